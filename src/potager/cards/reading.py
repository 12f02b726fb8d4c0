"""From a file's bytes to its rows, for a game's columns. What the cells mean is for the game to review."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from potager.cards.encoding import ungarbled
from potager.cards.grid import Finding, Grid, column_letters
from potager.cards.header import Header, find_header, heading_key
from potager.cards.limits import MOST_CARDS, MOST_CELL_LENGTH, MOST_FILE_BYTES, MOST_LIST_CELL_LENGTH
from potager.cards.spelling import name_key, tidy
from potager.cards.text_files import read_text
from potager.cards.workbooks import read_workbook
from potager.engine.errors import BadInput, quoted
from potager.engine.kit import Row

OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Excel file (xls), or one locked with a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text document",
    b"<?xml": "an XML document",
    b"\x1f\x8b": "a compressed archive",
}
_ERROR_VALUE = re.compile(r"#(REF!|N/A|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:5\d\d")
_UNPRINTABLE = re.compile("[\0-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")
_AMOUNT = re.compile(r"\d+ [^\W\d]+")


@dataclass
class Sheet:
    """Each row is keyed by its number, and has only the columns that the file has."""

    columns: list[str] = field(default_factory=list)
    rows: dict[int, Row] = field(default_factory=dict)
    faults: list[Finding] = field(default_factory=list)
    notices: list[Finding] = field(default_factory=list)


def read_sheet(data: bytes, columns: Sequence[str]) -> Sheet:
    """A file that can't be read has a fault and no rows."""
    try:
        grids = _grids(data, columns)
        if len(grids) == 1 and grids[0].faults and not find_header(grids[0].rows, columns):
            return Sheet(faults=grids[0].faults)
        return _read(*_choose(grids, columns))
    except BadInput as error:
        return Sheet(faults=[Finding(None, "", str(error))])


def _grids(data: bytes, columns: Sequence[str]) -> list[Grid]:
    """The content tells the format, as extensions lie."""
    if len(data) > MOST_FILE_BYTES:
        raise BadInput(f"A card sheet may be at most {MOST_FILE_BYTES // 10**6} MB, and this file is larger.")
    if not data.strip():
        raise BadInput("The file is empty.")
    for start, what in OTHER_FORMATS.items():
        if data.startswith(start):
            raise BadInput(f"This is {what}. Save the cards as xlsx, ods or CSV.")
    return read_workbook(data) if data.startswith((b"PK\3\4", b"PK\5\6")) else [read_text(data, columns)]


def _choose(grids: list[Grid], columns: Sequence[str]) -> tuple[Grid, Header]:
    found = [(grid, header) for grid in grids if (header := find_header(grid.rows, columns))]
    if not found:
        raise BadInput(f"No header row was found. Put one above the cards, with: {', '.join(columns)}.")

    def promise(grid: Grid, header: Header) -> tuple[bool, ...]:
        filled = any(any(row) for row in grid.rows[header.index + 1 :])
        return filled, "name" in header.places, len(header.places) - len(header.faults) > 1, not grid.hidden

    best = max(promise(*each) for each in found)
    found = [each for each in found if promise(*each) == best]
    if len(found) > 1:
        titles = " and ".join(quoted(grid.title) for grid, _ in found)
        raise BadInput(
            f"The worksheets {titles} each look like a card sheet. Put the cards on one, and hide the others."
        )
    grid, header = found[0]
    if len(grids) > 1:
        grid.notices.append(Finding(None, "", f"Only the worksheet {quoted(grid.title)} was read."))
    return grid, header


def _read(grid: Grid, header: Header) -> Sheet:
    sheet = Sheet(list(header.places), {}, grid.faults + header.faults, grid.notices)
    if "name" not in header.places:
        sheet.faults.append(Finding(header.index + 1, "", "The header has no column 'name'."))
        return sheet
    numbers: dict[str, int] = {}
    for count, index in enumerate(_card_rows(grid, header)):
        if count == MOST_CARDS:
            raise BadInput(f"A sheet may have at most {MOST_CARDS:,} rows of cards, and this one has more.")
        if cause := _split_cell(grid, header, index):
            sheet.faults.append(Finding(index + 1, "", cause))
            continue
        row = {column: _cell(grid, index, column, place, sheet) for column, place in header.places.items()}
        first = numbers.setdefault(name_key(row["name"]), index + 1)
        if row["name"] and first != index + 1:
            cause = f"{quoted(row['name'])} is also in row {first}. Keep one row, or rename one."
            sheet.faults.append(Finding(index + 1, "name", cause))
        else:
            sheet.rows[index + 1] = row
    if not sheet.rows and not sheet.faults:
        sheet.faults.append(Finding(None, "", "There are no cards beneath the header row."))
    sheet.notices += _unread_columns(grid, header)
    return sheet


def _card_rows(grid: Grid, header: Header) -> list[int]:
    """All but empty rows, comments and repeats of the header."""
    found = []
    for index in range(header.index + 1, len(grid.rows)):
        row = grid.rows[index]
        filled = {
            column: text
            for column, place in header.places.items()
            if place < len(row) and row[place] and (text := tidy(row[place][: MOST_CELL_LENGTH + 1]))
        }
        comment = len(filled) == 1 and "".join(filled.values()).startswith("# ")
        repeat = len(filled) > 1 and all(
            heading_key(text) == heading_key(key) for key, text in filled.items()
        )
        spoilt = any((index, place) in grid.spoilt for place in header.places.values())
        if spoilt or (filled and not comment and not repeat):
            found.append(index)
        if len(found) > MOST_CARDS:
            break
    return found


def _split_cell(grid: Grid, header: Header, index: int) -> str:
    """A separator typed inside a cell, without quotes, pushes the rest of its row to the right."""
    if not grid.separator:
        return ""
    row, width = grid.rows[index], len(grid.rows[header.index])
    advice = f"If a cell has a {grid.separator!r} in it, put the cell in double quotes."
    if any(cell.strip() for cell in row[width:]):
        return f"This row has {len(row)} cells, and the header has {width}. {advice}"
    # The cells pushed out may be empty, but people type a space after a comma, and programs don't.
    gap = grid.separator + " "
    if gap in grid.typed[header.index]:
        return ""
    for place in header.places.values():
        pair = [cell.strip() for cell in row[place : place + 2]]
        if len(pair) == 2 and all(pair) and gap.join(pair) in grid.typed[index]:
            overlong = len(row) > max(width, len(grid.rows[index - 1]))
            if overlong or all(_AMOUNT.fullmatch(cell) for cell in pair):
                return f"{quoted(gap.join(pair))} is read as two cells. {advice}"
    return ""


def _cell(grid: Grid, index: int, column: str, place: int, sheet: Sheet) -> str:
    row = grid.rows[index]
    raw = row[place] if place < len(row) else ""
    most = MOST_LIST_CELL_LENGTH if column == "deck list" else MOST_CELL_LENGTH
    # Line breaks part the abilities in an effect, and the cards of a deck.
    text = tidy(raw[:most], keep_lines=column in ("effect", "deck list"))
    cause = grid.spoilt.get((index, place))
    if len(raw.rstrip()) > most:
        cause = f"A cell may have at most {most:,} characters, and this has {len(raw):,}."
    elif _ERROR_VALUE.fullmatch(text):
        cause = f"The cell shows the error {text}. Mend its formula, or type a value."
    elif meant := ungarbled(raw):
        cause = f"{quoted(text)} was garbled by a wrong encoding. Did you mean {quoted(meant)}?"
    elif odd := _UNPRINTABLE.search(text):
        cause = f"{quoted(text)} has a damaged or unprintable character, U+{ord(odd[0]):04X}. Type it again."
    if cause:
        sheet.faults.append(Finding(index + 1, column, cause))
    return _UNPRINTABLE.sub("?", text[:most])


def _unread_columns(grid: Grid, header: Header) -> list[Finding]:
    filled = {
        place for row in grid.rows[header.index + 1 :] for place, cell in enumerate(row) if cell.strip()
    }
    names = [
        quoted(header.others[place]) if place in header.others else f"{column_letters(place)} (no heading)"
        for place in sorted(filled - set(header.places.values()))
    ]
    return [Finding(None, "", f"These columns are taken for notes: {', '.join(names)}.")] if names else []
