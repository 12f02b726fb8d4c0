"""From a file's bytes to its rows, for a game's columns. What the cells mean is for the game to check."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from potager.abilities.grammar import MAX_TYPED_LENGTH
from potager.engine.errors import BadInput, quoted
from potager.engine.kit import Kit, Row
from potager.sheets.columns import Columns
from potager.sheets.examples import examples_of
from potager.sheets.grid import Finding, Grid, Place
from potager.sheets.header import find_header
from potager.sheets.limits import MAX_CARDS, MAX_CELL_LENGTH, MAX_FILE_BYTES, MAX_LIST_CELL_LENGTH
from potager.sheets.markup import plain
from potager.sheets.spelling import heading_key, name_key, tidy
from potager.sheets.text_files import read_text
from potager.sheets.workbooks import read_workbook
from potager.sheets.worksheets import CardTable, card_tables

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
_TOTALS = ("total", "totals", "totalcards", "grandtotal", "subtotal", "sum")


class Fault(NamedTuple):
    """As a `Finding`, with its worksheet still apart from its cause."""

    place: Place
    column: str
    cause: str


@dataclass
class Sheet:
    """Each row has only the columns that its worksheet has."""

    rows: dict[Place, Row] = field(default_factory=dict)
    # What each worksheet's title says of its new cards, in the order in which they were read.
    implied: dict[str, Row] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    notices: list[Finding] = field(default_factory=list)


def unreadable(cause: str) -> Sheet:
    return Sheet(faults=[Fault(Place("", None), "", cause)])


def read_sheet(data: bytes, kit: Kit) -> Sheet:
    """A file that can't be read has a fault and no rows."""
    try:
        grids = _grids(data, kit.columns)
        if len(grids) == 1 and grids[0].faults and not find_header(grids[0].rows, kit.columns):
            return Sheet(faults=_placed("", grids[0].faults))
        tables = card_tables(grids, kit.columns, examples_of(kit))
        sheet = Sheet()
        if len(grids) > 1:
            titles = ", ".join(quoted(table.grid.title) for table in tables)
            read = f"The worksheets {titles} were" if len(tables) > 1 else f"Only the worksheet {titles} was"
            sheet.notices.append(Finding(None, "", f"{read} read."))
        places: dict[str, Place] = {}
        for table in tables:
            _read(table, table.grid.title if len(tables) > 1 else "", sheet, places)
    except BadInput as error:
        return unreadable(str(error))
    if not sheet.rows and not sheet.faults:
        return unreadable("There are no cards beneath the header row.")
    return sheet


def _placed(worksheet: str, findings: list[Finding]) -> list[Fault]:
    return [Fault(Place(worksheet, each.row), each.column, each.cause) for each in findings]


def _grids(data: bytes, columns: Sequence[str]) -> list[Grid]:
    """The content tells the format, as extensions lie."""
    if len(data) > MAX_FILE_BYTES:
        raise BadInput(f"A card sheet may be at most {MAX_FILE_BYTES // 10**6} MB, and this file is larger.")
    if not data.strip():
        raise BadInput("The file is empty.")
    for start, what in OTHER_FORMATS.items():
        if data.startswith(start):
            raise BadInput(f"This is {what}. Save the cards as xlsx, ods or CSV.")
    return read_workbook(data) if data.startswith((b"PK\3\4", b"PK\5\6")) else [read_text(data, columns)]


def _read(table: CardTable, worksheet: str, sheet: Sheet, places: dict[str, Place]) -> None:
    """Adds a worksheet's rows to the sheet. `places` has the names so far, by their keys."""
    grid, columns = table.grid, table.columns
    sheet.implied[worksheet] = table.implied
    sheet.faults += _placed(worksheet, grid.faults + columns.faults)
    sheet.notices += [
        Place(worksheet, None).finding("", each.cause) for each in grid.notices + columns.notices
    ]
    if "name" not in columns.places:
        sheet.faults.append(
            Fault(Place(worksheet, columns.header + 1), "", "The header has no column 'name'.")
        )
        return
    indexes = _card_rows(grid, columns)
    if len(sheet.rows) + len(indexes) > MAX_CARDS:
        raise BadInput(f"A sheet may have at most {MAX_CARDS:,} rows of cards, and this one has more.")
    for index in indexes:
        place = Place(worksheet, index + 1)
        if cause := _split_cell(grid, columns, index):
            sheet.faults.append(Fault(place, "", cause))
            continue
        row: Row = {}
        for column, at in [*columns.places.items(), *(("effect", at) for at in columns.more_effects)]:
            text, cause = _cell(grid, index, column, at)
            row[column] = "\n".join(filter(None, [row.get(column), text]))
            sheet.faults += [Fault(place, column, cause)] if cause else []
        first = places.setdefault(name_key(row["name"]), place)
        if not row["name"] or first == place or (index, columns.places["name"]) in grid.spoilt:
            sheet.rows[place] = row
        elif first.worksheet == worksheet:
            cause = f"{quoted(row['name'])} is also in row {first.row}. Keep one row, or rename one."
            sheet.faults.append(Fault(place, "name", cause))
        else:
            raise BadInput(
                f"The worksheets {quoted(first.worksheet)} and {quoted(worksheet)} both have "
                f"{quoted(row['name'])}, in rows {first.row} and {place.row}. "
                "Keep one row, or hide one worksheet."
            )


def _card_rows(grid: Grid, columns: Columns) -> list[int]:
    """All but empty rows, comments, totals and repeats of the header."""
    found = []
    headings = dict(enumerate(map(heading_key, grid.rows[columns.header])))
    for index in range(columns.header + 1, len(grid.rows)):
        row = grid.rows[index]
        filled = {
            column: text
            for column, place in columns.places.items()
            if place < len(row) and row[place] and (text := tidy(row[place][: MAX_CELL_LENGTH + 1]))
        }
        comment = len(filled) == 1 and "".join(filled.values()).startswith("# ")
        repeat = len(filled) > 1 and all(
            heading_key(text) == headings.get(columns.places[column]) for column, text in filled.items()
        )
        total = heading_key(filled.get("name", "")) in _TOTALS and not filled.keys() & {"kind", "effect"}
        spoilt = any((index, place) in grid.spoilt for place in columns.places.values())
        if not total and (spoilt or (filled and not comment and not repeat)):
            found.append(index)
        if len(found) > MAX_CARDS:
            break
    return found


def _split_cell(grid: Grid, columns: Columns, index: int) -> str:
    """A separator typed inside a cell, without quotes, pushes the rest of its row to the right."""
    if not grid.separator:
        return ""
    row, width = grid.rows[index], len(grid.rows[columns.header])
    advice = f"If a cell has a {grid.separator!r} in it, put the cell in double quotes."
    if any(cell.strip() for cell in row[width:]):
        return f"This row has {len(row)} cells, and the header has {width}. {advice}"
    # The cells pushed out may be empty, but people type a space after a comma, and programs don't.
    gap = grid.separator + " "
    if gap in grid.typed[columns.header]:
        return ""
    for place in columns.places.values():
        pair = [cell.strip() for cell in row[place : place + 2]]
        if len(pair) == 2 and all(pair) and gap.join(pair) in grid.typed[index]:
            overlong = len(row) > max(width, len(grid.rows[index - 1]))
            if overlong or all(_AMOUNT.fullmatch(cell) for cell in pair):
                return f"{quoted(gap.join(pair))} is read as two cells. {advice}"
    return ""


def _cell(grid: Grid, index: int, column: str, place: int) -> tuple[str, str]:
    """Its text, and its fault if it has one."""
    row = grid.rows[index]
    raw = row[place] if place < len(row) else ""
    most = {"deck list": MAX_LIST_CELL_LENGTH, "effect": MAX_TYPED_LENGTH}.get(column, MAX_CELL_LENGTH)
    text = plain(column, raw[:most])
    if column == "deck list":  # A blank line can set a sideboard apart.
        text = "\n".join(map(tidy, text.replace("\r\r\n", "\n").splitlines())).strip()
    else:  # Line breaks part the abilities in an effect.
        text = tidy(text, keep_lines=column == "effect")
    cause = grid.spoilt.get((index, place), "")
    if len(raw.rstrip()) > most:
        cause = f"A cell may have at most {most:,} characters, and this has {len(raw):,}."
    elif _ERROR_VALUE.fullmatch(text):
        cause = f"The cell shows the error {text}. Mend its formula, or type a value."
    elif meant := _ungarbled(raw):
        cause = f"{quoted(text)} was garbled by a wrong encoding. Did you mean {quoted(meant)}?"
    elif odd := _UNPRINTABLE.search(text):
        cause = f"{quoted(text)} has a damaged or unprintable character, U+{ord(odd[0]):04X}. Type it again."
    return _UNPRINTABLE.sub("?", text[:most]), cause


def _ungarbled(cell: str) -> str:
    """What a cell said before a program opened its UTF-8 as Windows-1252; empty if that never happened."""
    if re.search("[\xc3\xd0\xd1]|\xe2\u20ac", cell):
        with suppress(UnicodeError):
            return cell.encode("cp1252").decode("utf-8")
    return ""
