import io
import re
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from potager.games import kit
from potager.sheets.decks.files import read_bytes
from potager.sheets.decks.lists import DeckLists
from potager.sheets.limits import MAX_FAULTS, MAX_LINES, MAX_LIST_BYTES
from potager.sheets.names import Names
from potager.sheets.spelling import name_key, tidy

BUILDER = kit("nabis").deck_builder()
TRELLIS = "Grandad's Trellis"
DECK = {"Sativa": 22, TRELLIS: 4}


def lists(*names):
    return DeckLists(Names(names), ["plant"], 60)


def sound(text, reader=BUILDER):
    found = reader.read(text)
    assert found.faults == []
    return found


@pytest.mark.parametrize(
    "form",
    [
        *(
            "4 {}",
            "4x {}",
            "4X {}",
            "4 x {}",
            "4× {}",
            "4×{}",
            "4 × {}",
            "x4 {}",
            "4* {}",
            "(4) {}",
            "[4] {}",
        ),
        *("{} x4", "{} X4", "{} x 4", "{} ×4", "{}×4", "{} 4x", "{} (4)", "{} (x4)", "{} [4]", "{} 4"),
        *("{}, 4", "{}: 4", "{} - 4", "4 - {}", "4: {}", "4 copies of {}", "04 {}", "\uff14 {}"),
        *("4\t{}", "{}\t4", "\t 4 \xa0 {} \t", "4\u200b {}", "4,{}", "4;{}", '"4","{}"', "4.0,{}", "{},4,,"),
        *('"4 {}"', "4 {},,", "4,{},heirloom,green", "{}\theirloom\t4", "| 4 | {} |", ",4,{}"),
        *("- 4 {}", "* 4x {}", "• {} x4", "\uf0b7\t4 {}", "- [ ] 4 {}", "7. 4 {}", "7) {} x4", "4 **{}**"),
        *("4 {} (NAB) 123", "4 {} (nab)", "4 {} (M21) 12a *F*", "4 {} [Removal]", "4 {} *F*", "{} (NAB) x4"),
        *("4x {} (nab) 7 *F* [Ramp{{top}}] ^Have,#37d67a^", "4 [NAB] {}", "4 {}|NAB|1", "4 {} (NAB) NAB-12"),
        *(
            "4 {} // the best",
            "4 {} #" + " and so on" * 90,
            "4 {} # or 3",
            "4 {} #ramp #buff",
            "{} x4 // 2 more?",
            "4 {}.",
        ),
        *("{0}\n{0}\n2 {0}", "3 {0}\n\n{0} (NAB) 123", "1 {0}; 3 {0}", "1 {0}, 3 {0}", "4 {0}\n0 Wilt"),
    ],
)
def test_every_form_of_a_line(form):
    for name in (TRELLIS, "GRANDAD’S  trellis"):
        found = sound("22 Sativa\n" + form.format(name))
        assert (found.cards, found.notices) == (DECK, [])


@pytest.mark.parametrize(
    "heading",
    [
        *("Deck", "Deck:", "MAINBOARD", "Main Deck (26)", "[Main]", "Plants (20)", "Plants", "Canna: 22"),
        *("Pests & Pesticides (3)", "Creatures - 12", "Total: 26", "26 cards", "Removal:"),
        *("== Late game ==", "## Heirlooms", "// 4 Wilt", "#4 Wilt", "-----", "sep=,", "Deck: 26 cards"),
    ],
)
def test_headings_and_comments_are_passed_over(heading):
    found = sound(f"{heading}\n22 Sativa\n\n4 {TRELLIS}")
    assert (found.name, found.cards, found.notices) == ("", DECK, [])


@pytest.mark.parametrize(
    "top",
    ["Name: Big 3", "// NAME: Big 3", "Deck: Big 3", "About\nName Big 3\n\nDeck", "[metadata]\nName=Big 3"],
)
def test_a_deck_can_be_named(top):
    found = sound(f"{top}\n22 Sativa\n4 {TRELLIS}")
    assert (found.name, found.cards, found.notices) == ("Big 3", DECK, [])


def test_a_count_before_a_kind_is_a_heading_if_the_cards_add_up_to_it():
    assert sound(f"22 Canna\n22 Sativa\n\n4 Heirlooms\n4 {TRELLIS}").cards == DECK
    assert sound(f"22 Sativa\n22 lands\n\n4 {TRELLIS}\n4 other spells").cards == DECK


def test_a_title_and_a_heading_of_ones_own_are_taken_with_a_notice():
    found = sound(f"My green deck\n22 Sativa\nLate game (4)\n4 {TRELLIS}")
    assert (found.name, found.cards) == ("My green deck", DECK)
    assert [notice.line for notice in found.notices] == [1, 3]


@pytest.mark.parametrize(
    "aside",
    [
        *(
            "Sideboard\n3 Wilt",
            "\nSIDEBOARD (3):\n2 Wilt\n\nRepot",
            "// Sideboard\n3 Wilt",
            "Maybeboard\n3 Wilt",
        ),
        *("SB: 2 Wilt\nsb:1 Repot", "3 Wilt [Sideboard]", "3x Wilt (nab) 1 [Maybeboard{noDeck}]"),
        *("Sideboard\n3 No Such Card", "3,Wilt,sideboard"),
    ],
)
def test_a_sideboard_is_left_out_with_a_notice(aside):
    found = sound(f"22 Sativa\n4 {TRELLIS}\n{aside}")
    assert found.cards == DECK
    assert ["sideboard is left out: 3 cards" in notice.text for notice in found.notices] == [True]


def test_where_a_sideboard_ends():
    assert sound(f"Sideboard\n3 Wilt\nDeck\n22 Sativa\n4 {TRELLIS}").cards == DECK
    assert sound(f"22 Sativa\nMaybeboard (3)\n3 Wilt\nHeirlooms (4)\n4 {TRELLIS}").cards == DECK
    unsure = sound(f"22 Sativa\nSideboard\n3 Wilt\nHeirlooms\n4 {TRELLIS}")
    assert unsure.cards == {"Sativa": 22}
    assert str(unsure.notices[1]).startswith("Line 4: 'Heirlooms' is taken as part of the sideboard")


@pytest.mark.parametrize("separator", ",;\t")
def test_a_header_says_which_cell_is_the_count(separator):
    rows = [
        "Cost,Card Name,Qty,Board",
        "0,Sativa,22,main",
        f'3,"{TRELLIS}",4,',
        "1,Wilt,3,sideboard",
        ",Total,29,",
    ]
    assert sound("\n".join(rows).replace(",", separator)).cards == DECK


def test_all_faults_come_at_once_with_their_lines_and_the_nearest_card():
    found = BUILDER.read("22 Sativaa\r\n\r\n4 Wilt\r\nUprot x3 (NAB) 1\r\nrepott\r\n")
    assert list(map(str, found.faults)) == [
        "Line 1: There is no card called 'Sativaa'. Did you mean 'Sativa'?",
        "Line 4: There is no card called 'Uprot'. Did you mean 'Uproot'?",
        "Line 5: There is no card called 'repott'. Did you mean 'Repot'?",
    ]
    assert (found.cards, found.unread) == ({"Wilt": 4}, 26)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        *((f"{count} Wilt", "is not a count") for count in ("-2", "2.5", "2-3", "1,000", "5001", "9" * 50)),
        ("4 Wilt x2", "two counts"),
        ("4. Wilt", "could be 1 of 'Wilt' or 4 of 'Wilt'"),
        ("4,Wilt,1", "more than one number"),
        ("4,Wilt,2,Repot", "more than one card"),
        ("12 Canna", "no card called 'Canna'"),
        ("Wilts (22)", "Did you mean 'Wilt'"),
        ("Wilts", "Did you mean 'Wilt'"),
        ("4 Nothing Like It", "no card called 'Nothing Like It'"),
        ("9" * 500 + " Wilt", "no card called"),
        ("x" * 1001, "at most 1,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_unclear_is_named_and_never_guessed(line, cause):
    found = BUILDER.read(f"{line}\n22 Sativa")
    assert found.cards == {"Sativa": 22}
    assert [(fault.line, cause in fault.text) for fault in found.faults] == [(1, True)]


def test_two_decks_in_one_list_are_not_added_up():
    assert "A second deck" in BUILDER.read(BUILDER.write("A", DECK) + BUILDER.write("B", DECK)).faults[0].text


ODD_NAMES = ["Sideboard", "Deck", "Plants (20)", "#1 Fan", "// Slash", "7 Year Itch", "Model X4", "SB: Tag"]
ODD_NAMES += ["Oak (Old) 12", "Oak [Big]", "Salt, Pepper", "Name: Rose", "1999", "A; B", "- Dash", "???"]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_name_that_looks_like_something_else_is_still_a_card(name):
    reader = lists("Oak", *ODD_NAMES)
    for line in (f"3 {name}", f"3x {name} // why not", f"{name} x3", f"{name}\n{name}\n{name}"):
        assert sound(f"{line}\n2 Oak", reader).cards == {name: 3, "Oak": 2}


def test_a_line_that_fits_two_things_is_a_fault():
    assert "4 of 'Oak'" in lists("Oak", "4 Oak").read("4 Oak").faults[0].text
    assert "a card or a heading" in lists("Oak", "Sideboard").read("2 Oak\nSideboard\n1 Oak").faults[0].text
    assert "a card or a heading" in lists("Oak", "Plants").read("Plants (2)\n2 Oak").faults[0].text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_as_saved(encoding, line_end):
    text = line_end.join(["• 22× Sativa", "", "4 Grandad’s Trellis", ""])
    found = read_bytes(BUILDER, text.encode(encoding))[1]
    assert (found.cards, found.faults, found.notices) == (DECK, [], [])


def test_the_manuals_list():
    manual = (Path(__file__).parents[3] / "docs/reference/decks.md").read_text("utf-8")
    found = sound(re.search("```deck\n(.*?)```", manual, re.DOTALL)[1])
    assert (found.name, found.cards) == ("Sprouts", {"Sativa": 22, "Eager Seedling": 30, "Stout Cabbage": 8})


def test_a_workbook():
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in [("Card", "Copies"), *DECK.items()]:
        book.active.append(row)
    book.save(out)
    assert read_bytes(BUILDER, out.getvalue())[1].cards == DECK


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "has no cards"),
        (b"Sideboard\n4 Wilt", "has no cards"),
        (b"{\\rtf1 4 Wilt}", "rich text document. Save it as plain text"),
        (b"\x89PNG\r\n\x1a\n\0\0\1", "not a text file"),
        (b"4 Wilt\n" * (MAX_LINES + 1), "at most 6,000 lines"),
        (b" " * (MAX_LIST_BYTES + 1), "at most 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_deck_list(data, cause):
    [fault] = read_bytes(BUILDER, data)[1].faults
    assert cause in fault.text


def test_the_reading_stops_after_many_faults():
    faults = BUILDER.read("4 Wult\n" * 5000).faults
    assert (len(faults), "stopped here" in faults[-1].text) == (MAX_FAULTS + 1, True)


PIECES = ["Oak", "4", "04", "x", "4x", "x4", "(4)", "(NAB)", "[Sideboard]", "*F*", "//", "#", "Name:", "SB:"]
PIECES += ["Sideboard", "Deck", "Plants", "count", "name", ",", ";", '"', "'", "-", ".", "|", " ", " ", " "]
TRICKY = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join)
NAMES = st.one_of(TRICKY, TRICKY, st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=20))


@settings(max_examples=120, deadline=None, derandomize=True)
@given(
    st.data(), st.lists(NAMES.map(tidy).filter(name_key), min_size=1, max_size=8, unique_by=name_key), NAMES
)
@pytest.mark.slow
def test_an_export_reads_back_as_the_same_deck_whatever_the_names(data, names, title):
    cards = {name: data.draw(st.sampled_from([1, 4, 44, 5000])) for name in names}
    # The set also has the cards that the plainest lines could be mistaken for.
    rivals = [tidy(f"{copies}{x} {name}") for name, copies in cards.items() for x in ("", "x")]
    known = {name_key(name): name for name in [*data.draw(st.lists(st.sampled_from(rivals))), *names]}
    reader = lists(*known.values())
    found = sound(reader.write(title, cards), reader)
    assert (list(found.cards.items()), found.notices) == (list(cards.items()), [])


@settings(max_examples=120, deadline=None, derandomize=True)
@given(st.lists(st.one_of(TRICKY, st.text(max_size=30)), max_size=8).map("\n".join))
def test_any_text_gives_cards_or_faults(text):
    found = lists("Oak", "Deck").read(text)
    assert found.cards or found.faults
    assert set(found.cards) <= {"Oak", "Deck"}
    assert all(copies > 0 for copies in found.cards.values())
