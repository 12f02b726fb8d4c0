"""Writes a set's rows as a sheet to edit. No text in it is ever a formula."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable
from xml.sax.saxutils import escape

from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.kit import Kit, Row
from potager.sheets.markup import escaped
from potager.sheets.spelling import FORMULA_STARTS

_Lines = list[list[str]]
_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")
_ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"
_ODS_SPACES = {
    "office": "office:1.0",
    "table": "table:1.0",
    "text": "text:1.0",
    "style": "style:1.0",
    "fo": "xsl-fo-compatible:1.0",
}
_ODS_PREFIX = "urn:oasis:names:tc:opendocument:xmlns:"
_XML = '<?xml version="1.0" encoding="UTF-8"?>\n'


def write_sheet(kit: Kit, rows: list[Row], format: str) -> bytes:
    """`format` is one of `FORMATS`."""
    if format not in _WRITERS:
        raise BadInput(f"A card sheet can't be written as {quoted(format)}.{suggestion(format, FORMATS)}")
    lines = [[escaped(row.get(column, "")) for column in kit.columns] for row in rows]
    return _WRITERS[format]([list(kit.columns), *lines])


def as_csv(lines: Iterable[Iterable[object]], separator: str = ",") -> bytes:
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(map(_inert, line) for line in lines)
    # Without the mark, Excel reads the file in the machine's own encoding.
    return out.getvalue().encode("utf-8-sig", errors="replace")


def _inert(cell: object) -> object:
    return "'" + cell if isinstance(cell, str) and cell.lstrip().startswith(FORMULA_STARTS) else cell


def _widths(lines: _Lines) -> list[int]:
    """In characters. Longer cells wrap."""
    return [
        min(60, 3 + max(len(part) for cell in column for part in cell.split("\n")))
        for column in zip(*lines, strict=True)
    ]


def _xlsx(lines: _Lines) -> bytes:
    from xlsxwriter import Workbook

    out = io.BytesIO()
    with Workbook(out, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Cards")
        heading = book.add_format({"bold": True, "bottom": 1})
        number = book.add_format({"valign": "top"})
        # The text format keeps a cell from turning into a formula when it is edited.
        text = book.add_format({"valign": "top", "text_wrap": True, "num_format": "@"})
        sheet.freeze_panes(1, 1)
        for place, width in enumerate(_widths(lines)):
            sheet.set_column(place, place, width)
        for index, line in enumerate(lines):
            for place, cell in enumerate(line):
                if _NUMBER.fullmatch(cell):
                    sheet.write_number(index, place, int(cell), number)
                elif cell.startswith("<r>") and cell.endswith("</r>"):
                    # XlsxWriter would copy such a string into the file as XML.
                    sheet.write_rich_string(index, place, cell[:1], cell[1:2], cell[2:], text)
                elif cell:
                    sheet.write_string(index, place, cell, text if index else heading)
    return out.getvalue()


def _ods_cell(cell: str, style: str) -> str:
    value = f'"float" office:value="{cell}"' if _NUMBER.fullmatch(cell) else '"string"'
    paragraphs = "".join(f"<text:p>{escape(part)}</text:p>" for part in cell.split("\n"))
    full = f'<table:table-cell table:style-name="{style}" office:value-type={value}>{paragraphs}'
    return f"{full}</table:table-cell>" if cell else "<table:table-cell/>"


def _ods(lines: _Lines) -> bytes:
    widths = _widths(lines)
    spaces = " ".join(f'xmlns:{name}="{_ODS_PREFIX}{address}"' for name, address in _ODS_SPACES.items())
    styles = "".join(
        f'<style:style style:name="w{width}" style:family="table-column">'
        f'<style:table-column-properties style:column-width="{2 * width}mm"/></style:style>'
        for width in sorted(set(widths))
    )
    columns = "".join(f'<table:table-column table:style-name="w{width}"/>' for width in widths)
    cells = (
        "".join(_ods_cell(cell, "body" if at else "head") for cell in row) for at, row in enumerate(lines)
    )
    rows = "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
    content = (
        f'{_XML}<office:document-content {spaces} office:version="1.2"><office:automatic-styles>{styles}'
        '<style:style style:name="head" style:family="table-cell">'
        '<style:text-properties fo:font-weight="bold"/></style:style>'
        '<style:style style:name="body" style:family="table-cell">'
        '<style:table-cell-properties fo:wrap-option="wrap" style:vertical-align="top"/></style:style>'
        "</office:automatic-styles><office:body><office:spreadsheet>"
        f'<table:table table:name="Cards">{columns}{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    manifest = (
        f'{_XML}<manifest:manifest xmlns:manifest="{_ODS_PREFIX}manifest:1.0" manifest:version="1.2">'
        f'<manifest:file-entry manifest:full-path="/" manifest:media-type="{_ODS_TYPE}"/>'
        '<manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/>'
        "</manifest:manifest>"
    )
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", _ODS_TYPE, zipfile.ZIP_STORED)
        archive.writestr("content.xml", content)
        archive.writestr("META-INF/manifest.xml", manifest)
    return out.getvalue()


_WRITERS: dict[str, Callable[[_Lines], bytes]] = {
    "csv": as_csv,
    "tsv": lambda lines: as_csv(lines, "\t"),
    "xlsx": _xlsx,
    "ods": _ods,
}
FORMATS = tuple(_WRITERS)
