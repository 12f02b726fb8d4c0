"""What is written reads back the same, and holds no formula."""

import csv
import io

import openpyxl
import pytest

from potager import BadInput
from potager.games import GAMES, kit
from potager.sheets.card_sets import FORMATS, write_sheet
from tests.sheets.making import VICIOUS, built_in, look

NAMES = [
    "=1+1",
    "+x",
    "-x",
    "@x",
    "'Tis",
    "007",
    "1e3",
    "TRUE",
    'a,"b";c',
    "<r>&</r>",
    "_x0041_",
    "{=A1}",
    "白菜",
]
ROWS = [{"name": name, "kind": "plant", "category": "herb", "count": "2"} for name in NAMES]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("game", GAMES)
def test_the_built_in_set_reads_back(game, format):
    game_kit = kit(game)
    report = look(write_sheet(game_kit, built_in(game_kit), format), None, game_kit)
    assert (report.use, report.faults, report.rows) == ("whole", [], built_in(game_kit))


@pytest.mark.parametrize("format", FORMATS)
def test_awkward_names_read_back(format):
    assert look(write_sheet(VICIOUS, ROWS, format)).names == NAMES


def test_csv_has_a_mark_and_no_formula():
    data = write_sheet(VICIOUS, ROWS, "csv")
    assert data.startswith(b"\xef\xbb\xbf")
    names = [line[0] for line in csv.reader(io.StringIO(data.decode("utf-8-sig")))]
    assert names[1:5] == ["'=1+1", "'+x", "'-x", "'@x"]


def test_xlsx_is_ready_to_edit():
    sheet = openpyxl.load_workbook(io.BytesIO(write_sheet(VICIOUS, ROWS + built_in(), "xlsx"))).active
    assert (sheet.freeze_panes, sheet["A1"].font.bold, sheet["D2"].value) == ("B2", True, 2)
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    assert sheet.column_dimensions["A"].width > len("Plotting Pomegranate")


def test_an_unknown_format_is_refused():
    with pytest.raises(BadInput, match="Did you mean 'xlsx'"):
        write_sheet(VICIOUS, ROWS, "xls")
