"""Reads xlsx and ods."""

import io
import re
import zipfile

from potager.engine.errors import BadInput
from potager.sheets.grid import Grid
from potager.sheets.limits import MAX_UNPACKED_BYTES
from potager.sheets.workbook_survey import TOO_LARGE, OdsSurvey, Survey, Worksheet, XlsxSurvey

_XLSX_PART = re.compile(r"(xl/)?_rels/[^/]*\.rels|xl/(\w*sheets/)?(?!calcchain)[^/]+\.xml")
_ODS_PART = re.compile(r"mimetype|content\.xml|meta-inf/manifest\.xml")
_RETYPE = "Format the cell as text or as a number, and type it again."


def read_workbook(data: bytes) -> list[Grid]:
    try:
        return _read(data)
    except (BadInput, KeyboardInterrupt, SystemExit):
        raise
    # Zip, XML and calamine each have errors of their own, and a panic in calamine is not an Exception.
    except BaseException:
        raise BadInput(
            "The workbook is damaged, or locked with a password. Open it in a spreadsheet, and save it again."
        ) from None


def _read(data: bytes) -> list[Grid]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    parts, survey = _unpack(data)
    # calamine is given only the parts that were surveyed.
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, content in parts.items():
            archive.writestr(path, content)
    packed.seek(0)
    book = CalamineWorkbook.from_filelike(packed)
    grids = []
    for index, about in enumerate(book.sheets_metadata):
        if about.typ == SheetTypeEnum.WorkSheet:
            grid = Grid([], about.name, hidden=about.visible != SheetVisibleEnum.Visible)
            values = book.get_sheet_by_index(index).to_python(skip_empty_area=False)
            _fill(grid, [list(row) for row in values], survey.worksheets[about.name])
            grids.append(grid)
    return grids


def _unpack(data: bytes) -> tuple[dict[str, bytes], Survey]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        entries = {entry.filename.replace("\\", "/").lower(): entry for entry in archive.infolist()}
        is_xlsx = any(re.fullmatch(r"xl/workbook\d*\.xml", path) for path in entries)
        wanted = [entries[path] for path in entries if (_XLSX_PART if is_xlsx else _ODS_PART).fullmatch(path)]
        if sum(entry.file_size for entry in entries.values()) > MAX_UNPACKED_BYTES:
            raise BadInput(TOO_LARGE)
        if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in wanted):
            raise ValueError("no spreadsheet packs its files so")
        parts = {}
        for entry in wanted:
            with archive.open(entry) as stream:
                # The size that is declared may be a lie.
                parts[entry.filename] = stream.read(entry.file_size)
    if is_xlsx:
        return parts, XlsxSurvey(parts)
    if b"opendocument.spreadsheet" not in parts.get("mimetype", b""):
        raise BadInput(
            "This is a zip archive, but not an xlsx or ods workbook. Save the cards as one, or as CSV."
        )
    survey = OdsSurvey(parts["content.xml"])
    return parts | {"content.xml": survey.content}, survey


def _fill(grid: Grid, values: list[list[object]], worksheet: Worksheet) -> None:
    grid.spoilt = worksheet.spoilt
    grid.rows = [[""] * worksheet.width for _ in range(worksheet.height)]
    for index, row in enumerate(values):
        for place, value in enumerate(row):
            if value != "":
                grid.rows[index][place] = _text(value)
                if type(value) not in (str, int, float):
                    made = str(value).upper() if isinstance(value, bool) else f"a date or time, {value}"
                    grid.spoilt[index, place] = f"The spreadsheet has turned this cell into {made}. {_RETYPE}"
    # A cell merged downwards stands in each of its rows.
    reached: dict[int, int] = {}
    for top, bottom, place in sorted(worksheet.merges):
        if top >= reached.get(place, 0) and place < worksheet.width:
            reached[place] = bottom + 1
            for index in range(top + 1, min(bottom + 1, worksheet.height)):
                # An empty row stays empty: it is the lower half of a tall card or header.
                if any(grid.rows[index]):
                    grid.rows[index][place] = grid.rows[top][place]
                    if (top, place) in grid.spoilt:
                        grid.spoilt[index, place] = grid.spoilt[top, place]


def _text(value: object) -> str:
    """Numbers have the 15 digits that a spreadsheet shows, so a formula's 2.9999999999999996 is 3."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)
