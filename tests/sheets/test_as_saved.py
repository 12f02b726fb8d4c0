"""A sheet as people save it gives the same cards as a clean one."""

import csv
import unicodedata

import pytest

from potager.games import kit
from potager.sheets.reading import read_sheet
from tests.sheets.making import CARDS, CLEAN, HEADER, cards_of, look, ods, ods_cell, ods_row, text, xlsx

EXPECTED = [[str(cell) for cell in card] for card in CARDS]
CSV = text(CLEAN)


def each_cell(change, lines=CLEAN):
    return [[change(cell) for cell in line] for line in lines]


def counts(pattern):
    return each_cell(lambda cell: pattern.format(cell) if isinstance(cell, int) else cell)


LAYOUTS = {
    "clean": CLEAN,
    "title": [["Name:", "My set"], ["Spring, 2; draft"], [], *CLEAN],
    "empty rows": [[], [""] * 5, HEADER, [], CARDS[0], [" ", "\xa0"], *CARDS[1:], [""] * 9],
    "empty columns": [["", *line[:2], "", *line[2:], ""] for line in CLEAN],
    "reversed columns": [line[::-1] for line in CLEAN],
    "headings": [["NAME", " Kind ", "Category:", "Count*", "CoSt"], *CARDS],
    "notes": [[*HEADER, "Notes", "old cost", "Notes"], *([*card, 'a, "b"\nc', "#REF!", 1] for card in CARDS)],
    "ragged": [HEADER, CARDS[0][:4], [*CARDS[1], "", ""], CARDS[2]],
    "header again": [HEADER, CARDS[0], HEADER, *CARDS[1:]],
    "comment": [HEADER, ["# Plants"], *CARDS],
    "spaces": each_cell(lambda cell: f" {cell}\xa0".replace(" ", " \xa0")),
    "zero width": each_cell(lambda cell: f"\u200b{cell}\u200d\ufeff\u200e"),
    "curly": each_cell(lambda cell: str(cell).replace("'", "’")),
    "decomposed": each_cell(lambda cell: unicodedata.normalize("NFD", str(cell))),
    "line breaks": each_cell(lambda cell: str(cell).replace(" ", "\n")),
    "letter case": [
        HEADER,
        ["LIAR`S LILY", "Plant", "FLOWER", 3],
        CARDS[1],
        [*CARDS[2][:4], "2 Herbs + 3 Any"],
    ],
    **{pattern: counts(pattern) for pattern in ["{}.0", "{},0", "{},00", "+{}", "0{}", "{:.2E}"]},
}
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
FILES = {
    **{encoding: CSV.encode(encoding) for encoding in ENCODINGS},
    **{repr(separator): text(CLEAN, separator) for separator in ";\t|"},
    **{repr(end): text(CLEAN, end=end) for end in ["\r\n", "\r", "\r\r\n"]},
    "sep": "\ufeffsep=;\r\n" + text(CLEAN, ";"),
    "odd sep": "sep=^\n" + text(CLEAN, "^"),
    "unicode text": text(CLEAN, "\t", "\r\n").encode("utf-16"),
    "curly 1252": CSV.replace("'", "’").encode("cp1252"),
    "all quoted": text(CLEAN, quoting=csv.QUOTE_ALL),
    "typed": CSV.replace(",", ", ").replace(",  ", ", "),
    "no last line end": CSV.rstrip(),
    "mark as text": CSV.encode("utf-8-sig")[:3].decode("cp1252") + CSV,
    "padded": CSV + "\x1a\0\0",
    "a million empty rows": CSV + ",,,\n" * 1_000_000,
    "notes tab": xlsx([], [["Name", "Ada"], ["Read me"]], CLEAN),
    "hidden twin": xlsx(
        CLEAN[:2], CLEAN, change=lambda book: setattr(book["Tab 1"], "sheet_state", "hidden")
    ),
    "merged title": xlsx([["My cards"], *CLEAN], change=lambda book: book["Tab 1"].merge_cells("A1:E1")),
    "merged kind": xlsx(CLEAN, change=lambda book: book["Tab 1"].merge_cells("B2:B3")),
    "rounding": xlsx(each_cell(lambda cell: 2.9999999999999996 if cell == 3 else cell)),
    "ods": ods(),
    "ods padded": ods(
        ods_row(
            '<table:table-cell table:number-columns-repeated="16384"/>',
            attributes='table:number-rows-repeated="1048000"',
        )
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "save", [text, lambda lines: text(lines, ";"), xlsx], ids=["csv", "semicolons", "xlsx"]
)
def test_any_layout(layout, save):
    assert cards_of(look(save(LAYOUTS[layout]))) == EXPECTED


@pytest.mark.parametrize("file", FILES)
def test_any_file(file):
    assert cards_of(look(FILES[file])) == EXPECTED


@pytest.mark.parametrize(
    "name", ["Лук", "白菜", "می\u200cخک", "👩\u200d🌾", "3.0", "12", "<b>&amp;", 'The "Fig"']
)
@pytest.mark.parametrize("save", [text, xlsx, lambda lines: text(lines).encode("utf-16-be")])
def test_names_in_any_script(name, save):
    assert look(save([HEADER, [name, "plant", "herb", 1]])).names == [name]


@pytest.mark.parametrize("name", ["Maçã", "Jäätelö", "Œillet d’Inde", "Süßholz", "¡Olé!", "Piña – Ñame"])
def test_windows_1252_is_read_with_a_notice(name):
    report = look(text([HEADER, [name, "plant", "herb", 1]]).encode("cp1252"))
    assert report.names == [name.replace("’", "'")]
    assert "Windows-1252" in report.notices[0].cause


@pytest.mark.parametrize("save", [text, xlsx])
def test_an_effect_keeps_its_line_breaks(save):
    data = save([["name", "effect"], ["Old\nHoe", " play: draw 1 \r\n\r\nend:  heal 1\n"]])
    sheet = read_sheet(data.encode() if isinstance(data, str) else data, kit("marvin"))
    assert list(sheet.rows.values()) == [{"name": "Old Hoe", "effect": "play: draw 1\nend: heal 1"}]


def test_an_ods_comment_is_not_part_of_its_cell():
    comment = "<office:annotation><text:p>Too strong?</text:p></office:annotation>"
    name = ods_cell("Big<text:s/>Fig").replace("<text:p>", comment + "<text:p>")
    assert cards_of(look(ods(ods_row(name, "plant", "fruit", "2"))))[-1] == [
        "Big Fig",
        "plant",
        "fruit",
        "2",
        "",
    ]


def test_columns_that_are_not_read_are_named():
    report = look([[*HEADER, "Artist", ""], [*CARDS[0], "Ada", "?"]])
    assert [notice.cause for notice in report.notices] == [
        "These columns are taken for notes: 'Artist', G (no heading)."
    ]
