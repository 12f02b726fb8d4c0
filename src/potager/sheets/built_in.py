"""Reads the sheets that come with the games. Users' sheets go through `reading`."""

import csv
import io

from potager.engine.kit import Row


def read_rows(text: str) -> list[Row]:
    """One row a card, keyed by the header row."""
    return list(csv.DictReader(io.StringIO(text), restval=""))
