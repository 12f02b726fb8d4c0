"""The main deck is read from lists in the shapes that deck tools export."""

import io

import pytest
import xlsxwriter

from potager.games import kit
from potager.sheets.decks.files import read_bytes

BUILDER = kit("nabis").deck_builder()
DECK = {"Sativa": 24, "Grandad's Trellis": 12, "Wilt": 12, "Uproot": 12}
SIDE = {"Repot": 3, "Wilt": 1}


def each(form, cards=DECK):
    return "".join(form.format(n=copies, name=name) + "\n" for name, copies in cards.items())


def both(form, main, side):
    return each(form.replace("PART", main)) + each(form.replace("PART", side), SIDE)


def read(file):
    return read_bytes(BUILDER, file.encode() if isinstance(file, str) else file)[1]


def sound(file):
    found = read(file)
    assert found.faults == []
    return found


PLAIN, ARENA = "{n} {name}", "{n} {name} (NAB) 17"
MAIN, REST = each(PLAIN), each(PLAIN, SIDE)
COD, O8D = '<card number="{n}" name="{name}"/>', '<card qty="{n}" id="a-1">{name}</card>'
DEK = '<Cards CatID="7" Quantity="{n}" Sideboard="PART" Name="{name}"/>'
XML = '<?xml version="1.0" encoding="utf-8"?>\n'
EXPORTS = {
    "Arena": f"About\nName Mine\n\nCompanion\n1 Repot\n\nDeck\n{each(ARENA)}\nSideboard\n{each(ARENA, SIDE)}",
    "Arena, no headings": f"{each(ARENA)}\n{each(ARENA, SIDE)}",
    "Arena, no main heading": f"Commander\n1 Repot\n\nCompanion\n1 Repot\n\n{MAIN}\n{REST}",
    "Arena in French": f"Deck\n{MAIN}\nRéserve\n{REST}",
    "MTGO": f"{MAIN}\n\n{REST}\n".replace("\n", "\r\n"),
    "MTGO CSV": "Card Name,Quantity,ID #,Rarity,Set,Collector #,Premium,Sideboarded,\n"
    + both('"{name}",{n},88,Common,NAB,1/99,Yes,PART', "No", "Yes"),
    "MTGO dek": f"{XML}<Deck><NetDeckID>0</NetDeckID>{both(DEK, 'false', 'true')}</Deck>",
    "MTGO dek in UTF-16": f"{XML}<Deck>{both(DEK, 'False', 'True')}</Deck>".encode("utf-16"),
    "Cockatrice": f'\ufeff{XML}<cockatrice_deck version="1"><bannerCard>Repot</bannerCard>'
    f'<zone name="side">{each(COD, SIDE)}</zone><zone name="main">{each(COD)}</zone></cockatrice_deck>',
    "Cockatrice, annotated": f"// Mine\n\n// 60 Maindeck\n// 60 Plant\n{MAIN}\n\n// 4 Sideboard\n// 4 Pest\n"
    + each("SB: " + PLAIN, SIDE),
    "XMage": "NAME:Mine\nAUTHOR:Ada\n"
    + both("PART{n} [NAB:17a*] {name}", "", "SB: ")
    + f"LAYOUT MAIN:(1,1)(NONE,false,50)|({'[NAB:17],' * 200})\nLAYOUT SIDEBOARD:(0,0)(NONE,false,50)|",
    "OCTGN": f'<deck game="b-2"><section name="Main" shared="False">{each(O8D)}</section>'
    f'<section name="Sideboard">{each(O8D, SIDE)}</section><section name="Command Zone"/>'
    "<notes><![CDATA[4 Repot]]></notes></deck>",
    "Deckstats": f"//Main\n{each('{n} [NAB#17] {name} #!Foil')}1 Repot # !Commander\n\n//Maybeboard\n{REST}",
    "Deckstats CSV": "amount,card_name,is_foil,is_sideboard,set_id,comment\n"
    + both('{n},"{name}",1,PART,147,"Two\nlines"', "0", "1"),
    "Archidekt": "1x Repot (nab) 1 [Commander{top}]\n"
    + both("{n}x {name} (nab) 17 *F* [PART] ^Have,#37d67a^", "Tokens,Cut{{noDeck}}", "Cut{{noDeck}},Ramp"),
    "Archidekt, by category": f"Land\n24x Sativa\n\nMaybeboard\n{REST}\nRamp\n12x Grandad's Trellis\n\n"
    "Sorcery\n12x Wilt\n12x Uproot",
    "Archidekt CSV": "Quantity,Name,Edition Code,Category,Collector Number\n"
    + both("{n},{name},nab,PART,17", "Ramp", '"Maybeboard,Ramp"'),
    "Archidekt CSV, no header": both("{n},{name},Nabis,nab,PART,17", "Ramp", "Sideboard"),
    "Moxfield": f"{each('{n} {name} (PLST) NAB-17★ *E* #Ramp #!Mine')}\nSIDEBOARD:\n{REST}",
    "TappedOut CSV": "Board,Qty,Name,Printing,Commander\n" + both("PART,{n},{name},NAB,", "main", "maybe"),
    "TCGplayer": f"{each('{n} {name} (Extended Art) [NAB] 17')}\n{each('{n} {name} [NAB]', SIDE)}",
    "TCGplayer CSV": "Quantity,Name,Simple Name,Set,Card Number,Section\n"
    + both("{n},{name} (0017),{name},Nabis,17,PART", "Main", "Side"),
    "double-spaced": f"{MAIN}\n{REST}".replace("\n", "\n\n"),
}


@pytest.mark.parametrize("tool", EXPORTS)
def test_the_main_deck_is_read_and_the_rest_is_named(tool):
    found = sound(EXPORTS[tool])
    assert found.cards == DECK
    assert any("sideboard is left out: 4 cards" in notice.text for notice in found.notices)


@pytest.mark.parametrize(
    ("text", "size"),
    [
        (f"{MAIN}{REST}".replace("\n", "\n\n"), 64),
        (f"{MAIN}\n16 Repot", 76),
        (f"{MAIN}\n15 Repot", 60),
        (f"{MAIN}\n2 No Such Card", 60),
        (f"23 Sativa\n36 Wilt\n\n{REST}", 63),
        (f"{MAIN}\nTreatments\n{REST}", 64),
        (f"{MAIN}\n// Late game\n{REST}", 64),
        (f"Deck (64)\n{MAIN}\n{REST}", 64),
        (f"{MAIN}\n{REST}\nSideboard\n1 Wilt", 64),
        (f"{MAIN}\nSideboard\n3 Repot\n\nAgainst pests:\n1 Wilt", 60),
        ("Commander\n1 Repot\n\nDeck\n59 Sativa", 60),
        ("Companion\n1 Repot\n\nDeck\n59 Sativa", 59),
    ],
)
def test_where_the_deck_ends(text, size):
    assert sum(sound(text).cards.values()) == size


def test_an_xml_deck_becomes_a_list_that_reads_the_same():
    name = "<deckname>Salt &amp; Pepper</deckname><bannerCard>"
    text, found = read_bytes(BUILDER, EXPORTS["Cockatrice"].replace("<bannerCard>", name).encode())
    assert (
        (found.name, found.cards)
        == (BUILDER.read(text).name, BUILDER.read(text).cards)
        == ("Salt & Pepper", DECK)
    )


@pytest.mark.parametrize(
    ("xml", "cause"),
    [
        (
            '<Deck><Cards Quantity="4" Name="Wult"/></Deck>',
            "There is no card called 'Wult'. Did you mean 'Wilt'?",
        ),
        ('<Deck><Cards Quantity="-4" Name="Wilt"/></Deck>', "'-4' is not a count of 'Wilt'"),
        ('<Deck><Cards CatID="7" Quantity="4"/></Deck>', "Card 1 of the file has no name"),
        ("<Deck>\n<Cards", "The XML is damaged at line 3"),
        ("<html/>", "This XML is not a deck"),
        (
            '<!DOCTYPE Deck [<!ENTITY a "Wilt">]><Deck><Cards Quantity="4" Name="&a;"/></Deck>',
            "This XML has a DOC",
        ),
    ],
)
def test_bad_xml(xml, cause):
    [fault] = read(XML + xml).faults
    assert str(fault).startswith(cause)


def workbook(**worksheets):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        for title, cards in worksheets.items():
            sheet = book.add_worksheet(title)
            for index, row in enumerate([("Card", "Qty"), *cards.items()]):
                sheet.write_row(index, 0, row)
    return out.getvalue()


def test_a_workbook_with_a_total_and_a_worksheet_for_the_sideboard():
    assert sound(workbook(Sideboard=SIDE, Mine=DECK | {"Total": "=SUM(B2:B5)"})).cards == DECK


def test_a_formulas_placeholder_is_no_count():
    [fault] = read(workbook(Mine=DECK | {"Repot": "=2+2"})).faults
    assert fault.text.startswith("Row 6, column B: The formula '=2+2' was never calculated")
