"""Lines of a deck list that are rows of a table: CSV, TSV, or pasted from a spreadsheet."""

import csv
from collections.abc import Sequence
from typing import NamedTuple

from potager.sheets.decks.parts import Part, part_named, part_of_categories
from potager.sheets.limits import MAX_COLUMNS
from potager.sheets.names import Names
from potager.sheets.spelling import heading_key, tidy

_SEPARATORS = "\t,;|"
# The likeliest first.
_NAME_HEADINGS = ("cardname", "card", "name", "simplename", "productname", "title", "cards")
_COUNT_HEADINGS = (
    "count", "quantity", "qty", "copies", "amount", "totalquantity", "quantityx", "totalqty",
    "mainqty", "main", "maindeck", "mainboard", "#", "number", "num", "no", "n",
)  # fmt: skip
_PART_HEADINGS = ("board", "section", "zone", "category", "categories", "part", "location")
_TICKS = ("true", "yes", "y", "x", "1")
_MIN_EXPORTED_CELLS = 5


class Columns(NamedTuple):
    """Where a table puts things."""

    separator: str
    name_at: int
    count_at: int
    parts_at: list[int]  # Cells that name a part of the deck.
    ticks_at: dict[int, Part]  # Cells that say yes or no, under a part's name.

    def pick(self, typed: str) -> tuple[str, str, Part | None]:
        """A row's name, count and part of the deck."""
        row = dict(enumerate(cells(typed, self.separator)))
        parts = [part for at, part in self.ticks_at.items() if row.get(at, "").casefold() in _TICKS]
        named = (part_of_categories(row[at]) for at in self.parts_at if at in row)
        parts += [part for part in named if part and part != "main"]
        return row.get(self.name_at, ""), row.get(self.count_at, ""), parts[0] if parts else None

    def runs_on(self, typed: str) -> bool:
        """Whether the line ends inside a quoted cell."""
        return typed.count('"') % 2 == 1 and self.separator + '"' in self.separator + typed


def cells(typed: str, separator: str) -> list[str]:
    row = next(csv.reader([typed], delimiter=separator, skipinitialspace=True), [])
    return [tidy(cell) for cell in row[:MAX_COLUMNS]]


def rows(typed: str) -> list[list[str]]:
    """The line's filled cells, for each separator that it has."""
    return [list(filter(None, cells(typed, each))) for each in _SEPARATORS if each in typed]


def header(typed: str) -> Columns | None:
    if not any(word in typed.casefold() for word in _NAME_HEADINGS):
        return None
    for separator in (each for each in _SEPARATORS if each in typed):
        keys = [heading_key(cell) or cell for cell in cells(typed, separator)]
        name, count = (
            next((keys.index(word) for word in words if word in keys), None)
            for words in (_NAME_HEADINGS, _COUNT_HEADINGS)
        )
        if name is not None and count is not None:
            ticks: dict[int, Part] = {
                at: part
                for at, key in enumerate(keys)
                if (part := part_named(key.removeprefix("is"))) and part != "main"
            }
            parts = [at for at, key in enumerate(keys) if key in _PART_HEADINGS]
            # Beside a count for the main deck, a sideboard's column has counts too.
            return Columns(separator, name, count, parts, {} if "main" in keys[count] else ticks)
    return None


def headless(lines: Sequence[str], names: Names) -> Columns | None:
    """A wide export with no header, as Archidekt's can be: counts, which repeat as no id would; names."""
    table = [cells(line, ",") for line in lines if line.count(",") >= _MIN_EXPORTED_CELLS - 1]
    is_whole = len(table) == sum(bool(line.strip()) for line in lines)
    if not is_whole or not all(len(row) >= _MIN_EXPORTED_CELLS and row[0].isdecimal() for row in table):
        return None
    if len({row[0] for row in table}) == len(table) or all(names.find(row[1]) is None for row in table):
        return None
    return Columns(",", 1, 0, list(range(2, max(map(len, table)))), {})
