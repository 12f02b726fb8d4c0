"""Finds the header row."""

from collections.abc import Sequence
from typing import NamedTuple

from potager.sheets.headings import meanings, misspelt
from potager.sheets.spelling import heading_key

# How far down a header is looked for.
HEADER_DEPTH = 100
_MAX_CANDIDATES = 5


class Header(NamedTuple):
    row: int  # From 0.
    known: int  # How many of the game's columns it seems to have.
    exact: int  # How many of those are spelt as the game spells them.


def find_header(rows: list[list[str]], columns: Sequence[str]) -> Header | None:
    """The row that has a name column and most of the others. Those above it are titles."""
    keys = [{heading_key(cell) for cell in row if cell} for row in rows[:HEADER_DEPTH]]
    exact = [len(row & set(map(heading_key, columns))) for row in keys]
    # Synonyms and near misses are slow to find, so only the likeliest rows are read in full.
    likely = sorted((at for at in range(len(keys)) if keys[at]), key=lambda at: -exact[at])
    headers = []
    for at in likely[:_MAX_CANDIDATES]:
        cells = [cell for cell in rows[at] if cell]
        meant = [next(iter(meanings(cell[:100], tuple(columns))), None) for cell in cells]
        known = {column or misspelt(cell, columns) for cell, column in zip(cells, meant, strict=True)} - {
            None
        }
        if len(known) > 1 or "name" in meant:
            headers.append(Header(at, len(known), exact[at]))
    return max(headers, key=lambda header: (header.known, header.exact), default=None)
