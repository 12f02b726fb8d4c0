"""Reads card sheets into rows, and the cells that all games spell alike."""

import csv
import io
import re
from collections.abc import Sequence

from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.kit import Row


def read_rows(text: str) -> list[Row]:
    """One row a card, keyed by the header row."""
    return list(csv.DictReader(io.StringIO(text), restval=""))


def parse_count(cell: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", cell):
        raise BadInput(f"the count {quoted(cell)} is not a whole number from 0 to 999.")
    return int(cell)


def parse_cost(cell: str, icons: Sequence[str]) -> list[int]:
    """How many of each icon a cost such as `3 herb, 3 any` asks for. An empty cell is free."""
    amounts = [0] * len(icons)
    for part in cell.split(",") if cell else []:
        match = re.fullmatch(r"([0-9]{1,2}) (\w+)", part.strip())
        if not match:
            raise BadInput(f"the cost {quoted(cell)} is not of the form '3 {icons[0]}, 1 {icons[-1]}'.")
        if match[2] not in icons:
            raise BadInput(f"the cost names {quoted(match[2])}.{suggestion(match[2], icons)}")
        amounts[icons.index(match[2])] += int(match[1])
    return amounts
