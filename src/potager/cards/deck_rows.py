"""Lines of a deck list that are rows of a table: CSV, TSV, or pasted from a spreadsheet."""

import csv
from typing import NamedTuple

from potager.cards.header import heading_key
from potager.cards.limits import MOST_COLUMNS
from potager.cards.spelling import tidy

_SEPARATORS = "\t,;|"
_NAME_HEADINGS = ("cardname", "card", "name", "title", "cards")
_COUNT_HEADINGS = ("count", "quantity", "qty", "copies", "amount", "number", "no", "n")
_PART_HEADINGS = ("board", "section", "zone", "category", "sideboard")


class Columns(NamedTuple):
    """Where a header row puts things."""

    separator: str
    name_at: int
    count_at: int
    part_at: int | None

    def pick(self, typed: str) -> tuple[str, str, str]:
        """A row's name, count and part of the deck."""
        row = dict(enumerate(cells(typed, self.separator)))
        part = "" if self.part_at is None else row.get(self.part_at, "")
        is_ticked = part.casefold() in ("true", "yes")  # Under the heading "sideboard".
        return row.get(self.name_at, ""), row.get(self.count_at, ""), "sideboard" if is_ticked else part


def cells(typed: str, separator: str) -> list[str]:
    row = next(csv.reader([typed], delimiter=separator, skipinitialspace=True), [])
    return [tidy(cell) for cell in row[:MOST_COLUMNS]]


def rows(typed: str) -> list[list[str]]:
    """The line's filled cells, for each separator that it has."""
    return [list(filter(None, cells(typed, each))) for each in _SEPARATORS if each in typed]


def header(typed: str) -> Columns | None:
    if not any(word in typed.casefold() for word in _NAME_HEADINGS):
        return None
    for separator in (each for each in _SEPARATORS if each in typed):
        keys = ["count" if cell == "#" else heading_key(cell) for cell in cells(typed, separator)]
        name, count, part = (
            next((keys.index(word) for word in words if word in keys), None)
            for words in (_NAME_HEADINGS, _COUNT_HEADINGS, _PART_HEADINGS)
        )
        if name is not None and count is not None:
            return Columns(separator, name, count, part)
    return None
