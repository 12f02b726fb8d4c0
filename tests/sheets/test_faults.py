"""What is wrong with a file is named, with its place, and nothing is guessed."""

import datetime
import io
import zipfile

import pytest

from potager.sheets.card_sets import MAX_FILE_BYTES, write_sheet
from tests.sheets.making import (
    CARDS,
    CLEAN,
    HEADER,
    VICIOUS,
    look,
    ods,
    ods_cell,
    ods_row,
    only_fault,
    repacked,
    text,
    xlsx,
)

SHEET = "xl/worksheets/sheet1.xml"
TOP = ",".join(HEADER) + "\n"


def fig(name="Fig", count=1):
    return [HEADER, [name, "plant", "fruit", count, ""]]


def with_cells(xml):
    return repacked(xlsx(CLEAN), SHEET, lambda old: old.replace(b"</sheetData>", xml + b"</sheetData>"))


def archive(name, content):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(name, content)
    return out.getvalue()


def ods_count(cell):
    return ods(ods_row("Fig", "plant", "fruit", cell))


# Each file is made only when its test runs.
FAULTS = {
    "Row 2, column count: '1,000' could be 1 or 1000": lambda: fig(count="1,000"),
    "'2.000' could be 2 or 2000": lambda: fig(count="2.000"),
    "'2.5' is not a whole number": lambda: xlsx(fig(count=2.5)),
    "'-1' is not a whole number": lambda: fig(count=-1),
    "'201' is not a whole number from 0 to 200": lambda: fig(count=201),
    'LILY" is also in row 2': lambda: [
        *CLEAN,
        ["liar’s  LILY", "plant", "herb", 1],
    ],
    "Row 1, column count: Columns D and F both": lambda: [[*HEADER, "Count"], *CARDS],
    "Row 1, column E: There is no column 'cots'. Did you mean 'cost'?": lambda: [
        [*HEADER[:4], "cots"],
        *CARDS,
    ],
    "'Plant name'. Did you mean 'name'?": lambda: [["Plant name", *HEADER[1:]], *CARDS],
    "The header has no column 'name'": lambda: [line[1:] for line in CLEAN],
    "No header row": lambda: CARDS,
    "no cards beneath": lambda: [HEADER],
    "The file is empty": lambda: "",
    "Row 2: This row has 6 cells, and the header has 5": lambda: TOP + "Manure,victory,,1,3 herb,3 any",
    "Row 2: '3 herb, 3 any' is read as two cells": lambda: "name,cost,notes\nManure,3 herb, 3 any",
    "Row 2: 'Fig, Giant' is read as two cells": lambda: TOP + "Fig, Giant,plant,fruit,1,",
    "Row 2: A cell starts with a quotation mark": lambda: TOP + '"Fig,plant,fruit,1\n' + text(CARDS),
    "Row 3: A cell starts with a quotation mark": lambda: TOP + text(CARDS[:1]) + 'Manure,victory,,1,"3 any',
    "Row 3, column count: 'x'": lambda: "sep=;\n" + text([["Title\nof two lines"], *fig(count="x")], ";"),
    "Row 4, column count: 'x'": lambda: xlsx([[], [], *(["", *line] for line in fig(count="x"))]),
    "unprintable character, U+001B": lambda: fig("\x1b[31mFig"),
    "wrong encoding. Did you mean 'Crème'?": lambda: xlsx(fig("Crème".encode().decode("cp1252"))),
    "unprintable character, U+FFFD": lambda: fig("Cr\ufffdme"),
    "Row 2, column name: The cell shows the error #NAME?": lambda: fig("#NAME?"),
    "Row 2, column count: The cell shows an error": lambda: xlsx(fig(count="#DIV/0!")),
    "Row 2, column count: The cell has a formula with no saved value": lambda: xlsx(fig(count="=1+2")),
    "Row 2, column name: The spreadsheet has turned this cell into TRUE": lambda: xlsx(fig(True)),
    "into a date or time, 2020-05-01": lambda: xlsx(fig(datetime.date(2020, 5, 1))),
    "Row 5, column count: The cell has a formula": lambda: ods_count(
        '<table:table-cell table:formula="of:=1"/>'
    ),
    "Row 5, column count: The cell shows an error": lambda: ods_count(
        ods_cell("#REF!", 'office:string-value="" calcext:value-type="error"')
    ),
    "'Tab 1' and 'Tab 3' both have 'Manure', in rows 4 and 2": lambda: xlsx(CLEAN, [], fig("Manure")),
    "its text is damaged": lambda: text(CLEAN).encode("utf-16")[:-1],
    "an old Excel file": lambda: b"\xd0\xcf\x11\xe0" + bytes(600),
    "not a CSV, TSV, xlsx or ods": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    "not an xlsx or ods": lambda: archive("word/document.xml", "<a/>"),
    "damaged": lambda: xlsx(CLEAN)[:-300],
    "at most 5 MB": lambda: b"x" * (MAX_FILE_BYTES + 1),
    "unpack to at most 20 MB": lambda: archive("xl/workbook.xml", bytes(21_000_000)),
    "at most 2,000 rows of cards": lambda: [HEADER, *([f"Fig {number}"] for number in range(2001))],
    "at most 10,000 rows": lambda: TOP + "\n" * 10_000 + "Fig",
    "at most 200 columns": lambda: TOP + "," * 200 + "Fig",
    "at most 50 worksheets": lambda: xlsx(CLEAN, *[[]] * 50),
    "Row 2, column name: A cell may have at most 1,000 characters": lambda: fig("x" * 1001),
    "Row 2: A cell is far too long": lambda: fig("x" * 200_000),
}
VAST = {
    "far cell": lambda: with_cells(b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    "far row": lambda: with_cells(b'<row r="4000000000"><c><v>1</v></c></row>'),
    "wide area": lambda: with_cells(b'<row r="9000"><c r="GA9000"><v>1</v></c></row>'),
    "many strings": lambda: repacked(
        write_sheet(VICIOUS, [], "xlsx"),
        "xl/sharedStrings.xml",
        lambda xml: xml.replace(b'uniqueCount="', b'uniqueCount="99999999999'),
    ),
    "repeated rows": lambda: ods(ods_row("x", attributes='table:number-rows-repeated="1000000000"')),
    "repeated cells": lambda: ods(ods_row(ods_cell("x", 'table:number-columns-repeated="1000000000"'))),
    "repeated spaces": lambda: ods(ods_row(ods_cell('<text:s text:c="2000000000"/>'))),
    "repeated text": lambda: ods(ods_row("x" * 100_000, attributes='table:number-rows-repeated="9000"')),
    "gap": lambda: ods(ods_row(attributes='table:number-rows-repeated="1000000"') + ods_row("x")),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named(cause):
    assert cause in only_fault(look(FAULTS[cause]()))


@pytest.mark.parametrize("file", VAST)
def test_a_small_file_that_declares_a_vast_sheet_is_refused(file):
    data = VAST[file]()
    assert len(data) < 10_000
    assert "at most" in only_fault(look(data))


@pytest.mark.parametrize(
    ("name", "encoding"), [("Лук", "cp1251"), ("Jabłko", "cp1250"), ("Liar’s", "mac-roman"), ("白菜", "gbk")]
)
def test_another_code_page_has_a_notice_that_shows_the_name_as_read(name, encoding):
    [notice] = look(text(fig(name)).encode(encoding)).notices
    assert f"line 2 has '{name.encode(encoding).decode('cp1252')}'" in notice.cause


@pytest.mark.parametrize("name", ["Chuť", "Chuťe"])
def test_text_that_fits_no_encoding_is_refused(name):
    assert "unknown encoding" in only_fault(look(text(fig(name)).encode("cp1250")))


def test_a_file_that_is_partly_utf_8_names_its_garbled_cell():
    data = text(fig("Crème")).encode() + "Piña,plant,fruit,1".encode("cp1252")
    assert "Did you mean 'Crème'?" in only_fault(look(data))


def test_all_faults_come_at_once_in_order():
    report = look(
        [
            ["name", "kind", "count", "cots"],
            ["Manur", "victory", 1, "3 any"],
            ["Terrarium", "victry", "many", "3 hreb"],
            ["#REF!", "plant", 1, ""],
        ]
    )
    assert [(fault.row, fault.column) for fault in report.faults] == [
        (1, "D"), (2, "name"), (3, "kind"), (3, "count"), (3, "cost"), (4, "name"), (4, "category"),
    ]  # fmt: skip
    for nearest in ["cost", "Manure", "victory", "herb"]:
        assert any(f"Did you mean {nearest!r}?" in fault.cause for fault in report.faults)


def test_a_panic_in_calamine_is_a_fault(monkeypatch):
    class Panicking:
        @staticmethod
        def from_filelike(_):
            raise type("PanicException", (BaseException,), {})

    monkeypatch.setattr("python_calamine.CalamineWorkbook", Panicking)
    assert "damaged" in only_fault(look(xlsx(CLEAN)))
