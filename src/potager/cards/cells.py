"""Reads the cells of a set's rows for a game. A bad cell is noted, and the reading goes on."""

import re
from collections.abc import Sequence

from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.kit import Remark, Review, Row


class Cells:
    """One row. Each cell that is read well is rewritten in its standard spelling."""

    def __init__(self, review: Review, index: int) -> None:
        self._review = review
        self._index = index
        self.row = review.rows[index]

    def fault(self, column: str, text: str) -> None:
        self._review.faults.append(Remark(self._index, column, text))

    def notice(self, column: str, text: str) -> None:
        self._review.notices.append(Remark(self._index, column, text))

    def text(self, column: str) -> str:
        return self.row.get(column, "")

    def number(self, column: str, least: int, most: int, default: int | None = None) -> int:
        """Without a default, an empty cell is a fault. After a fault, the answer is `least`."""
        cell = self.text(column)
        if not cell and default is not None:
            return default
        if not re.fullmatch(r"[0-9]{1,9}", cell) or not least <= int(cell) <= most:
            found = quoted(cell) if cell else "An empty cell"
            self.fault(column, f"{found} is not a whole number from {least} to {most}.")
            return least
        self.row[column] = str(int(cell))
        return int(cell)

    def word(self, column: str, known: Sequence[str], default: str | None = None) -> str:
        """One of `known`, in any letter case. After a fault, the answer is empty."""
        cell = self.text(column)
        if not cell and default is not None:
            return default
        for word in known:
            if word.casefold() == cell.casefold():
                self.row[column] = word
                return word
        found = f"{quoted(cell)} is not known here." if cell else "The cell is empty."
        self.fault(column, found + suggestion(cell, known))
        return ""


def open_review(rows: list[Row], columns: Sequence[str]) -> tuple[Review, list[Cells]]:
    """A review of a copy of the rows, and a reader for each."""
    review = Review([{column: row.get(column, "") for column in columns} for row in rows])
    return review, [Cells(review, index) for index in range(len(rows))]


def refuse_faults(review: Review) -> None:
    """For rows that should already have been reviewed."""
    if review.faults:
        raise BadInput(f"The card set can't be played: {review.faults[0].text}")
