"""Builds the files that the tests read."""

import csv
import io
import zipfile

import openpyxl

from potager.games import kit
from potager.sheets.card_sets import examine, write_sheet

VICIOUS = kit("vicious")
HEADER = ["name", "kind", "category", "count", "cost"]
CARDS = [
    ["Liar's Lily", "plant", "flower", 3, ""],
    ["Crème Brûlée", "plant", "fruit", 12, ""],
    ["Manure", "victory", "", 1, "2 herb, 3 any"],
]
CLEAN = [HEADER, *CARDS]


def built_in(game_kit=VICIOUS):
    return [dict(row) for row in game_kit.card_rows(game_kit.load({}))]


def text(lines, separator=",", end="\n", **dialect):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=end, **dialect).writerows(lines)
    return out.getvalue()


def xlsx(*worksheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, lines in enumerate(worksheets, start=1):
        sheet = book.create_sheet(f"Tab {number}")
        for line in lines:
            sheet.append([None if cell == "" else cell for cell in line])
    change(book)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def repacked(data, part, change):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return out.getvalue()


def ods(more=""):
    """The clean sheet, with these rows of XML beneath."""
    rows = [dict(zip(HEADER, map(str, card), strict=True)) for card in CARDS]
    end = b"</table:table>"
    return repacked(
        write_sheet(VICIOUS, rows, "ods"), "content.xml", lambda xml: xml.replace(end, more.encode() + end)
    )


def ods_row(*cells, attributes=""):
    spelt = (cell if cell.startswith("<") else ods_cell(cell) for cell in cells)
    return f"<table:table-row {attributes}>{''.join(spelt)}</table:table-row>"


def ods_cell(content, attributes=""):
    start = f'<table:table-cell office:value-type="string" {attributes}>'
    return f"{start}<text:p>{content}</text:p></table:table-cell>"


def look(file, use="extra", game_kit=VICIOUS):
    if isinstance(file, list):
        file = text(file)
    return examine(game_kit, file.encode() if isinstance(file, str) else file, "cards.csv", use)


def cards_of(report):
    assert report.faults == []
    rows = {row["name"]: row for row in report.rows}
    return [[rows[name][column] for column in HEADER] for name in report.names]


def only_fault(report):
    assert len(report.faults) == 1, report.faults
    assert report.rows == []
    return str(report.faults[0])
