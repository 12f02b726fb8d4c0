"""Finds the header row, and the game's columns in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from potager.cards.grid import Finding, column_letters
from potager.cards.spelling import name_key, tidy
from potager.engine.errors import quoted

# How far down a header is looked for.
HEADER_DEPTH = 100

_OTHER_WORDS = {
    "card": "name", "title": "name", "type": "kind",
    "copies": "count", "quantity": "count", "qty": "count", "amount": "count",
}  # fmt: skip


@dataclass
class Header:
    index: int
    places: dict[str, int] = field(default_factory=dict)
    # The headings that mean nothing to the game.
    others: dict[int, str] = field(default_factory=dict)
    faults: list[Finding] = field(default_factory=list)


def heading_key(heading: str) -> str:
    return re.sub(r"[\W_]", "", name_key(heading[:100])).replace("colour", "color")


def find_header(rows: list[list[str]], columns: Sequence[str]) -> Header | None:
    """The row that has a name column and most of the others. Those above it are titles."""
    known = {heading_key(column): column for column in columns}
    keys = [{heading_key(cell) for cell in row if cell} for row in rows[:HEADER_DEPTH]]
    # Near misses are slow to find, so only the likeliest rows are read in full.
    likely = sorted((at for at in range(len(keys)) if keys[at]), key=lambda at: -len(keys[at] & set(known)))
    headers = [_read(at, rows[at], known) for at in likely[:5]]
    headers = [
        header
        for header in headers
        if len(header.places) > 1 or ("name" in header.places and not header.faults)
    ]
    return max(headers, key=lambda header: len(header.places), default=None)


def _read(index: int, row: list[str], known: dict[str, str]) -> Header:
    header = Header(index)
    for place, cell in enumerate(row):
        column = known.get(heading_key(cell))
        if column is None:
            if heading := tidy(cell[:100]):
                header.others[place] = heading
        elif column in header.places:
            both = f"{column_letters(header.places[column])} and {column_letters(place)}"
            cause = f"Columns {both} both have this heading. Rename or delete one."
            header.faults.append(Finding(index + 1, column, cause))
        else:
            header.places[column] = place
    for place, heading in list(header.others.items()):
        missing = {key: column for key, column in known.items() if column not in header.places}
        if column := _meant(heading, missing):
            # It is read as that column, so that the faults beneath it are reported too.
            header.places[column] = place
            del header.others[place]
            cause = (
                f"There is no column {quoted(heading)}. Did you mean {column!r}? "
                "If it holds notes, put 'notes' in its heading."
            )
            header.faults.append(Finding(index + 1, column_letters(place), cause))
    return header


def _meant(heading: str, missing: dict[str, str]) -> str | None:
    key = heading_key(heading)
    if "note" in key or "comment" in key:
        return None
    words = re.findall(r"\w+", heading.casefold())
    guesses = [*get_close_matches(key, missing, n=1, cutoff=0.75), _OTHER_WORDS.get(key, "")]
    guesses += words if len(words) == 2 else []
    return next((missing[guess] for guess in guesses if guess in missing), None)
