"""Chooses the worksheets of a file that hold cards."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from potager.engine.errors import BadInput, quoted
from potager.engine.kit import Row
from potager.sheets.columns import Columns, find_columns
from potager.sheets.examples import Examples
from potager.sheets.grid import Grid
from potager.sheets.header import find_header

_UNUSED = re.compile(
    r"\b(old|cut|ideas?|drafts?|backups?|copy|archived?|scrap\w*|unused|retired|removed|rejected|graveyard)\b",
    re.IGNORECASE,
)


class CardTable(NamedTuple):
    grid: Grid
    columns: Columns
    implied: Row  # What its title says of its new cards.


def card_tables(grids: Sequence[Grid], columns: Sequence[str], examples: Examples) -> list[CardTable]:
    found = [
        CardTable(grid, find_columns(grid, header.row, columns, examples), examples.implied_by(grid.title))
        for grid in grids
        if (header := find_header(grid.rows, columns))
    ]
    if not found:
        raise BadInput(f"No header row was found. Put one above the cards, with: {', '.join(columns)}.")

    def rating(table: CardTable) -> tuple[bool, ...]:
        filled = any(any(row) for row in table.grid.rows[table.columns.header + 1 :])
        places = table.columns.places
        # One that only lacks its names is a fault, and not a summary of the others.
        has_cards = "name" in places or "effect" in places or bool(table.implied)
        return filled, has_cards, _is_plainly_cards(table, examples), not table.grid.hidden

    best = max(map(rating, found))
    found = [table for table in found if rating(table) == best]
    if not best[0] or not best[1]:
        return found[:1]
    unused = [table.grid.title for table in found if _UNUSED.search(table.grid.title)]
    if unused and len(found) > 1:
        raise BadInput(
            f"The worksheet {quoted(unused[0])} has cards, but its name suggests that they are not in use. "
            "Hide it to leave them out, or rename it to play them."
        )
    return found


def _is_plainly_cards(table: CardTable, examples: Examples) -> bool:
    """A list of components or playtesters can have a "Name" and a "Qty" or "Type" too."""
    places = table.columns.places
    has_figures = bool(places.keys() - {"name", "kind", "count", "effect"})
    if has_figures or len(table.columns.exact) > 1 or (table.implied and len(places) > 1):
        return True
    return any(
        examples.is_word("kind", cell) if column == "kind" else examples.is_ability(cell)
        for column in ("kind", "effect")
        if column in places
        for row in table.grid.rows[table.columns.header + 1 :]
        for cell in row[places[column] : places[column] + 1]
    )
