"""Sheets in the shapes that designers and their tools give them."""

import io

import pytest
import xlsxwriter

from potager.games import kit
from potager.sheets.card_sets import write_sheet
from potager.sheets.limits import MAX_FAULTS
from tests.sheets.making import built_in, cards_of, look, ods, ods_cell, ods_row, only_fault, repacked, xlsx

MARVIN, NABIS = kit("marvin"), kit("nabis")
HEADER = ["name", "kind", "count", "cost", "purchase", "strength", "honey", "effect"]
MOLE = ["Kind Mole", "ally", "4", "5", "2", "", "1", "play: draw 1 | buy: heal 1"]
CROW = ["Rude Crow", "threat", "7", "", "", "3", "2", "end: damage 1"]
CARDS = [MOLE, CROW]


def marvin(file):
    return look(file, "extra", MARVIN)


def read(file):
    report = marvin(file)
    assert report.faults == []
    rows = {row["name"]: row for row in report.rows}
    return [[rows[name][column] for column in HEADER] for name in report.names]


def headed(column, heading):
    return [[heading if each == column else each for each in HEADER], *CARDS]


def without(*columns, lines=(HEADER, *CARDS)):
    return [
        [cell for cell, column in zip(line, HEADER, strict=True) if column not in columns] for line in lines
    ]


def beside(lines, *cells):
    return [[*line, cell] for line, cell in zip(lines, cells, strict=True)]


def tabs(**worksheets):
    def name_them(book):
        for sheet, title in zip(book.worksheets, worksheets, strict=True):
            sheet.title = title

    return xlsx(*worksheets.values(), change=name_them)


SYNONYMS = {
    "name": ["Title", "Card", "Card Name", "card_name", "CardTitle", "Name (EN)"],
    "kind": ["Type", "Card Type", "Category", "Class"],
    "count": ["Qty.", "Quantity", "Copies", "Duplication", "# of copies", "No. of cards", "num", "In deck"],
    "effect": ["Text", "Card Text", "Rules Text", "Ability", "Effects", "Description", "Body", "Power"],
    "cost": ["Price", "Card cost", "Cost (coins)"],
    "honey": ["Points", "VP", "Victory Points", "Honey value"],
    "purchase": ["Coins", "Purchase Power"],
    "strength": ["HP"],
}


@pytest.mark.parametrize(("column", "heading"), [(key, each) for key in SYNONYMS for each in SYNONYMS[key]])
def test_a_column_by_another_name(column, heading):
    assert read(headed(column, heading)) == CARDS
    assert f"{heading!r} as {column}" in marvin(headed(column, heading)).notices[0].cause


def test_every_column_by_another_name_beneath_a_title():
    header = ["Title", "Type", "Qty", "Price", "Coins", "HP", "VP", "Text"]
    assert read([["Title", "My set"], header, MOLE, header, CROW]) == CARDS


def test_the_other_games_columns():
    lines = [
        ["Card", "Type", "Mana Cost", "ATK", "DEF", "Rules"],
        ["Yam", "plant", "1 red", 2, 3, "play: heal 1"],
    ]
    row = look(lines, "extra", NABIS).rows[-1]
    assert [row[key] for key in ("cost", "power", "toughness", "effect")] == [
        "1 red",
        "2",
        "3",
        "play: heal 1",
    ]
    lines = [["Name", "Kind", "Type", "Copies"], ["Yam", "plant", "produce", "x2"]]
    assert cards_of(look(lines)) == [["Yam", "plant", "produce", "2", ""]]
    lines = [["Name", "2P", "3p", "4 player", "Players 5"], ["short game", 41, 42, 43, 44]]
    assert {"2 players": "41", "5 players": "44"}.items() <= next(
        row for row in marvin(lines).rows if row["name"] == "short game"
    ).items()


@pytest.mark.parametrize(
    "column",
    [
        ("Players", "2+", "3+"),
        ("Players", 2, 4),
        ("Player count", 2, 4),
        ("#", 1, 2),
        ("", 0, 1),
        ("Card ID", 31, 12),
        ("Tier", 2, 2),
        ("Font size", 9, 9),
        ("Image name", "a.png", "b.png"),
        ("Description", "It digs all night.", "It never says please."),
        ("Flavor text", "Draw a breath.", "Take a seat."),
        ("Old effect", "play: draw 2", "end: damage 3"),
        ("Count notes", 3, 3),
    ],
    ids=str,
)
def test_a_harmless_column_is_notes_even_where_the_sheet_lacks_counts_and_effects(column):
    assert [card[2::5] for card in read(beside(without("count", "effect"), *column))] == [["", ""]] * 2


def test_the_games_own_heading_wins():
    lines = beside(beside([HEADER, *CARDS], "Text", "Draw a card.", "end: damage 9"), "Qty", 9, 9)
    assert read(lines) == CARDS
    assert read(beside(headed("effect", "Description"), "Text", "It digs.", "It caws.")) == CARDS


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (headed("effect", "Wirkung"), "'Wirkung' seems to hold abilities, such as 'play: draw 1"),
        (headed("effect", ""), "H (no heading) seems to hold abilities"),
        (beside(without("effect"), "What it does", "Draw a card.", "Damage 1."), "seems to hold abilities"),
        (beside([HEADER, MOLE, [*CROW[:-1], ""]], "Menace", "", CROW[-1]), "move them to 'effect'"),
        (headed("count", "Anzahl"), "'Anzahl' has whole numbers, and the sheet gives no counts"),
        (beside(without("honey"), "VP", "★1", 2), "column honey: '★1' is not a whole number"),
        (headed("name", "Title")[:1], "no cards beneath"),
        (beside(without("count"), "Print run", 3, 4), "head it 'count'"),
        (beside(without("count"), "x", "x3", "x4"), "head it 'count'"),
        (headed("count", "Number"), "head it 'count'"),
        (headed("count", "Copies per set"), "head it 'count'"),
        (beside(headed("count", "Qty"), "Copies", 1, 1), "'Qty' and 'Copies' could each be 'count'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_column_that_would_be_missed_is_asked_about(lines, cause):
    assert cause in only_fault(marvin(lines))


def test_numbers_that_repeat_are_counts_and_not_ids():
    assert [card[2] for card in read(beside(without("count"), "#", 3, 3))] == ["3", "3"]


def test_a_column_for_each_ability():
    lines = beside(without("effect"), "Ability 1", "play: draw 1", CROW[-1])
    assert read(beside(lines, "Ability 2", "buy: heal 1", "")) == CARDS


@pytest.mark.parametrize(
    "effect",
    [
        *(f"play: draw 1{joint}buy: heal 1" for joint in (r"\n", r" \r\n ", "\\13\\", "<br>", "<BR />")),
        "<p><b>play:</b> draw 1</p><p>**buy:** heal 1</p>",
    ],
)
def test_a_layout_tools_markup(effect):
    assert read([HEADER, [r"Kind\nMole", *MOLE[1:-1], effect], CROW]) == CARDS


def test_a_stored_name_with_such_markup_survives_an_export():
    rows = MARVIN.check_rows(
        [*built_in(MARVIN), dict(zip(HEADER, [r"A\n<br>", *MOLE[1:]], strict=True))]
    ).rows
    assert look(write_sheet(MARVIN, rows, "csv"), "whole", MARVIN).rows == rows


def test_pandas_index_missing_values_and_a_total():
    lines = [[index, *(cell or "NaN" for cell in card)] for index, card in enumerate(CARDS)]
    assert read([["", *HEADER], *lines, ["", "Total", "", 11]]) == CARDS


def test_a_worksheet_for_each_kind():
    allies, threats = without("strength", lines=[HEADER, MOLE]), without("cost", lines=[HEADER, CROW])
    parts = [["Name", "Qty"], ["Dice", 2]]
    assert read(tabs(One=allies, Components=parts, Two=threats)) == CARDS
    allies, threats = (without("kind", lines=[HEADER, card]) for card in CARDS)
    assert read(tabs(Allies=allies, **{"Threat cards": threats})) == CARDS


def test_an_export_split_by_kind_is_the_same_whole_set():
    rows = MARVIN.check_rows(built_in(MARVIN)).rows
    columns = [column for column in MARVIN.columns if column != "kind"]
    by_kind = {row["kind"]: [columns] for row in rows}
    for row in rows:
        by_kind[row["kind"]].append([row[column] for column in columns])
    report = look(tabs(**by_kind), None, MARVIN)
    assert report.use == "whole"
    assert sorted(report.rows, key=str) == sorted(rows, key=str)


def test_a_worksheet_changes_only_its_own_columns_and_no_cards_kind():
    ally = next(
        row for row in MARVIN.check_rows(built_in(MARVIN)).rows if row["kind"] == "ally" and row["effect"]
    )
    report = marvin(tabs(Tools=[["name", "count"], [ally["name"], 9]], Threats=[HEADER, CROW]))
    assert ally | {"count": "9"} in report.rows


def test_a_fault_names_its_worksheet():
    fault = only_fault(marvin(tabs(Allies=[HEADER, MOLE], Threats=[HEADER, [*CROW[:2], "many", *CROW[3:]]])))
    assert fault.startswith("Row 2, column count: 'many'")
    assert fault.endswith("(Worksheet 'Threats')")


def test_a_worksheet_with_no_names_is_a_fault_unless_it_is_a_summary():
    nameless = without("name", lines=[HEADER, CROW])
    assert "no column 'name'" in only_fault(marvin(tabs(Allies=[HEADER, MOLE], Threats=nameless)))
    assert read(tabs(Cards=[HEADER, *CARDS], Summary=[["Kind", "Count"], ["ally", 4]])) == CARDS


def test_a_worksheet_of_cut_cards_is_asked_about():
    assert "'Cut' has cards" in only_fault(marvin(tabs(Cards=[HEADER, MOLE], Cut=[HEADER, CROW])))


def written(change):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for index, line in enumerate([[*HEADER, "notes"], *CARDS]):
            sheet.write_row(index, 0, line)
        change(book, sheet)
    return out.getvalue()


@pytest.mark.parametrize("mode", ["auto", "manual"])
def test_a_formulas_placeholder_is_no_value(mode):
    data = written(lambda book, sheet: (book.set_calc_mode(mode), sheet.write_formula("D2", "=2+3")))
    assert only_fault(marvin(data)).startswith("Row 2, column cost: The formula '=2+3' was never calculated")


def test_an_array_formula_leaves_a_placeholder_in_each_of_its_cells():
    report = marvin(written(lambda _, sheet: sheet.write_array_formula("G2:G3", "{=C2:C3}")))
    assert [(fault.row, "'=C2:C3'" in fault.cause) for fault in report.faults] == [(2, True), (3, True)]


def test_a_true_value_beside_placeholders_is_read():
    def change(_, sheet):
        sheet.write_formula("D2", "=2+3", None, 5)
        sheet.write_number("G2", 0)
        sheet.write_formula("I2", "=D2/C2")

    assert read(written(change)) == [[*MOLE[:6], "0", MOLE[7]], CROW]


def test_a_formula_that_a_spreadsheet_calculated_may_be_0():
    data = written(lambda _, sheet: sheet.write_formula("D2", "=5-5"))
    saved = repacked(data, "xl/workbook.xml", lambda xml: xml.replace(b' fullCalcOnLoad="1"', b""))
    assert read(saved)[0][3] == "0"


@pytest.mark.parametrize(
    "drawing",
    [
        "<draw:frame><draw:text-box><text:p>Too big?</text:p><text:p/></draw:text-box></draw:frame>",
        "<draw:g><draw:custom-shape><text:p>Too big?</text:p></draw:custom-shape><draw:line/></draw:g>",
        "<draw:rect><text:p>Too big?</text:p></draw:rect><draw:line/>",
        f"<draw:frame><table:table>{ods_row('Too big?')}</table:table></draw:frame>",
    ],
)
def test_a_drawing_is_not_part_of_the_ods_cell_that_anchors_it(drawing):
    before = ods_cell("Fig").replace("<text:p>", drawing + "<text:p>")
    after = ods_cell("plant").replace("</text:p>", "</text:p>" + drawing)
    alone = f"<table:table-cell>{drawing}</table:table-cell>"
    assert cards_of(look(ods(ods_row(before, after, "fruit", "2", alone))))[-1] == [
        "Fig",
        "plant",
        "fruit",
        "2",
        "",
    ]


@pytest.mark.parametrize("gap", ["<text:line-break/>", "<text:tab/>"])
def test_a_gap_within_an_ods_paragraph(gap):
    assert look(ods(ods_row(f"Big{gap}Fig", "plant", "fruit", "2"))).names[-1] == "Big Fig"


def deck_cell(cell):
    return look([["name", "kind", "deck list"], ["Mine", "deck", cell]], "extra", NABIS)


def test_a_blank_line_in_a_decks_cell_sets_a_sideboard_apart():
    assert deck_cell("30 Sativa\n30 Wilt\n\n2 Repot").rows[-1]["deck list"] == "30 Sativa; 30 Wilt"
    assert deck_cell("30 Sativa; 30 Wilt;\n2 Repot").rows[-1]["deck list"] == "30 Sativa; 30 Wilt; 2 Repot"


def test_misspelt_decks_cost_a_bounded_number_of_searches(monkeypatch):
    searches = []
    monkeypatch.setattr("potager.engine.errors.nearest", lambda *given: searches.append(given))
    cell = "; ".join(f"1 Wult {number}" for number in range(30))
    lines = [["name", "kind", "deck list"], *([f"Deck {number}", "deck", cell] for number in range(200))]
    assert "stopped here" in look(lines, "extra", NABIS).faults[-1].cause
    assert MAX_FAULTS <= len(searches) <= 2 * MAX_FAULTS
    searches.clear()
    assert deck_cell(f"60 Sativa; Sideboard; {cell}").faults == []
    assert searches == []
