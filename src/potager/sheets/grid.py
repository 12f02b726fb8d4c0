"""The cells of a file, before any is known to be a card, and what can be said of a place among them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from potager.engine.errors import BadInput, quoted
from potager.sheets.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS

TOO_MANY_CELLS = f"A file may have at most {MAX_CELLS:,} cells. Keep the cards in a file of their own."


class Finding(Struct, omit_defaults=True):
    """A fault or a notice. The row is as a spreadsheet numbers it; without one, it is about the file."""

    row: int | None
    column: str
    cause: str
    card: str = ""  # The name in that row.

    def __str__(self) -> str:
        place = [f"row {self.row}"] if self.row else []
        place += [f"column {self.column}"] if self.column else []
        text = ", ".join(place)
        return f"{text[0].upper()}{text[1:]}: {self.cause}" if text else self.cause


class Place(NamedTuple):
    """A row, as a spreadsheet numbers it. Its worksheet is named only if several were read."""

    worksheet: str
    row: int | None

    def finding(self, column: str, cause: str, card: str = "") -> Finding:
        where = f" (Worksheet {quoted(self.worksheet)})" if self.worksheet else ""
        return Finding(self.row, column, cause + where, card)


@dataclass
class Grid:
    """A worksheet or a text file. Rows and columns count from 0, and rows may differ in length."""

    rows: list[list[str]]
    title: str = ""
    hidden: bool = False
    # Why a cell's value can't be trusted.
    spoilt: dict[tuple[int, int], str] = field(default_factory=dict)
    # Only of a text file: what parts its cells, and each row as it was typed.
    separator: str = ""
    typed: list[str] = field(default_factory=list)
    faults: list[Finding] = field(default_factory=list)
    notices: list[Finding] = field(default_factory=list)


def check_extent(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise BadInput(f"A sheet may have at most {MAX_ROWS:,} rows, and this one goes further.")
    if columns > MAX_COLUMNS:
        raise BadInput(f"A sheet may have at most {MAX_COLUMNS} columns, and this one goes further.")


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
