"""Reads CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from potager.engine.errors import BadInput
from potager.sheets.grid import TOO_MANY_CELLS, Finding, Grid, check_extent
from potager.sheets.header import HEADER_DEPTH, find_header
from potager.sheets.limits import MAX_CELLS, MAX_COLUMNS
from potager.sheets.text_encoding import decode

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\n])"?[,;\t ]*\n', re.IGNORECASE)
_NOT_TEXT = "This is not a CSV, TSV, xlsx or ods file, or its text is damaged or in an unknown encoding."
_SAVE_AGAIN = "Save it as xlsx, or as 'CSV UTF-8'."
_OPEN_QUOTE = 'A cell starts with a quotation mark (") that is not closed at its end.'


def read_text(data: bytes, columns: Sequence[str]) -> Grid:
    text, notice = decode(data, _NOT_TEXT, _SAVE_AGAIN)
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Excel does not show this line, so it is not a row.
    if declared := _SEPARATOR_LINE.match(text):
        text = text[declared.end() :]
    # The last row keeps its separators, but a million empty rows after it go.
    text = text[: (text + "\n").index("\n", len(text.rstrip(_SEPARATORS + " \n")))]
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda each: _fit(text, each, columns))
    grid = Grid([], separator=separator, notices=[Finding(None, "", notice)] if notice else [])
    cells = 0
    try:
        for row, typed in _records(text, separator):
            check_extent(len(grid.rows) + 1, len(row) if any(row[MAX_COLUMNS:]) else 0)
            cells += min(len(row), MAX_COLUMNS)
            if cells > MAX_CELLS:
                raise BadInput(TOO_MANY_CELLS)
            if not _quotes_close(typed, separator):
                grid.faults.append(Finding(len(grid.rows) + 1, "", _OPEN_QUOTE))
                row = []
            grid.rows.append(row[:MAX_COLUMNS])
            grid.typed.append(typed)
    except csv.Error:
        cause = "A cell is far too long, or starts with a quotation mark that is never closed."
        grid.faults.append(Finding(len(grid.rows) + 1, "", cause))
    return grid


def _records(text: str, separator: str) -> Iterator[tuple[list[str], str]]:
    """Each row's cells, and the text that they came from."""
    taken: list[str] = []

    def lines() -> Iterator[str]:
        for line in io.StringIO(text):
            taken.append(line)
            yield line

    for row in csv.reader(lines(), delimiter=separator, skipinitialspace=separator != " "):
        yield row, "".join(taken).removesuffix("\n")
        taken.clear()


def _fit(text: str, separator: str, columns: Sequence[str]) -> int:
    """How many of the game's columns this separator brings out."""
    rows: list[list[str]] = []
    try:
        for row, _ in islice(_records(text, separator), HEADER_DEPTH):
            rows.append(row[:MAX_COLUMNS])
    except csv.Error:
        pass
    header = find_header(rows, columns)
    return header.known if header else 0


def _quotes_close(typed: str, separator: str) -> bool:
    """An open quote swallows the rows after it, which the lenient reader passes over in silence."""
    if '"' not in typed or ("\n" not in typed and typed.count('"') % 2 == 0):
        return True
    snug = re.sub('" +', '"', typed)
    try:
        list(csv.reader([snug], delimiter=separator, skipinitialspace=separator != " ", strict=True))
    except csv.Error:
        return False
    return True
