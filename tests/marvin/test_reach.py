"""What published deck-builders do can be typed, as can what a designer writes without the docs."""

import csv
import random
import re
from pathlib import Path

import pytest

from tests.marvin.contest import KIT, ally, card, rows

OTHERS = rows(
    ally(name="Weed", count=0, cost=0, honey=-1),
    card("starter", name="Seed Packet", count=0),
    ally(name="Drone", tags="bee, vine"),
    ally(name="Old Oak"),
)
# A sample of forty cards, by what each does.
SAMPLE = """
play: gain 8 combat | with kin: draw 1 | once remove this: gain 4 combat
guard | defence 6 | once remove this: gain 5 combat
with kin: gain 1 vine card on deck
with kin: may destroy 1 lasting card; may replace chosen card
play: gain 3 combat | with kin: draw 1
play: heal 4; gain 5 combat; draw 2 | with kin: may destroy 1 lasting card
defence 5 | play: choose one: heal 3; or gain 2 combat | with kin: gain 2 combat
play: gain 2 combat; chosen rival discards 1 card from hand | with kin: gain 2 combat
guard | defence 6 | every tag
play: gain 6 combat; may destroy 1 lasting card | with kin: draw 1
play: gain 6 combat; draw 1 | with kin: draw 1
defence 6 | play: gain 3 combat | with kin: chosen rival discards 1 card from hand
play: become other vine card
defence 5 | play: gain 3 combat | with kin: draw 1
play: gain 1 card costing up to 5 in hand; put 1 card from hand on deck
play: gain 1 "Seed Packet" on deck; each rival puts 1 honey card from hand on deck
play: discard any number of cards from hand; draw X where X is that amount
play: remove up to 4 cards from hand
once pay 1 action: gain 2 purchase; gain 2 actions; gain 1 buy
score: worth 1 honey per 10 cards you own
play: draw 1; may put 1 card from discard on deck
play: draw 1 | first time you play "Seed Packet": gain 1 purchase
play: may remove 1 purchase card from hand; gain 1 purchase card costing up to 3 more in hand
play: draw 2 | when attacked: may ignore the attack
play: remove 1 card from hand; gain 1 card costing up to 2 more
play: draw 3
play: may play tool twice
play: beat 1 threat with strength up to 4 for free
play: gain 3 combat
play: gain 4 combat
play: gain 2 combat; draw 1 if at least 2 cards out
play: gain 3 purchase
beat: may replace chosen card; may remove 1 card from discard
play: beat 1 threat with strength up to 6 for free
lasting | play: gain 1 purchase | first time you play bee ally: gain 1 honey
lasting | once remove this: extra turn
play: discard 1 card from hand; if you do, draw 2
lasting | once: draw 1
play: gain 1 purchase; may remove 1 card from hand or discard
lasting | play: gain 1 purchase only for bee lasting cards
"""
# The harder of the other things that such games do.
FURTHER = """
play: choose one: gain 5 combat; or draw 1 per bee card played this turn
play: may next vine card you gain goes on deck
play: remove up to 2 cards from hand or discard; draw 1 per card moved
defence 8 | play: vine cards give 1 more combat
play: discard top 1 of deck; may put it in hand if at least 1 tool that it is
play: discard 1 card from hand per empty pile
play: each rival discards all but 3 cards from hand
play: each rival turns up 2; each rival removes 1 non bee card from those; each rival discards the rest
play: each rival turns up 2; gain 1 purchase card from each rival's top; discard the rest
play: each player turns up 1; discard any number of them
play: fill hand to 7 skipping tools
play: look at 2 of deck; remove any number of them; discard any number of them; order the rest
play: dig for 2 purchase cards in deck; put all purchase cards from those in hand; discard the rest
play: may discard your deck
play: draw 2; each rival gains 1 "Weed"
play: gain 1 honey per tag among lasting cards
lasting | once when you gain bee lasting card: may put it in hand
lasting | play: lasting cards count as bee
play: next lasting card costs 1 less
play: copy ally
rooted | beat: choose one: gain 1 card from zone; or beat 1 threat from zone for free
beat: each rival destroys all but 1 lasting card
beat: gain 1 random card from each rival's hand in hand
stock | beat: gain 1 honey
"""
with Path(__file__).with_name("designer_cards.csv").open(encoding="utf-8", newline="") as sheet:
    DESIGNED = [(row["kind"], row["typed"], row["kept"]) for row in csv.DictReader(sheet)]


def checked(cells):
    """A set with a card for each kind and cell."""
    cards = [card(kind, cell, f"Card {at}", tags="bee") for at, (kind, cell) in enumerate(cells)]
    return KIT.check_rows([*cards, *OTHERS])


def kept(cells):
    found = checked(cells)
    assert [(cells[fault.index], fault.text) for fault in found.faults] == []
    return [row["effect"] for row in found.rows[: len(cells)]]


@pytest.mark.parametrize(("lines", "count"), [(SAMPLE, 40), (FURTHER, 24)], ids=["sample", "further"])
def test_published_abilities_can_be_typed_and_their_text_types_back(lines, count):
    cells = [("threat" if "beat:" in cell else "ally", cell) for cell in lines.strip().splitlines()]
    assert (len(cells), kept(cells)) == (count, [cell for _, cell in cells])
    faces = KIT.cards(KIT.load({}, checked(cells).rows))
    assert kept([(kind, face.text) for (kind, _), face in zip(cells, faces, strict=False)]) == kept(cells)


def test_what_a_designer_writes_is_read_with_its_meaning():
    assert kept([(kind, typed) for kind, typed, _ in DESIGNED]) == [meant for _, _, meant in DESIGNED]


@pytest.mark.parametrize(
    ("cell", "advice"),
    [
        ("Each opponent discards a card or takes 2 damage.", "can't be automated"),
        ("Swap decks with an opponent.", "can't be automated"),
        ("Draw a crad.", "The nearest that can be read is 'play: draw 1'"),
        ("Discard it.", "has no card for 'it' to be"),
        ("Put the rest back in any order.", "Begin with 'look at 3 of deck'"),
        ("That player discards a card.", "Use 'chosen rival'"),
        ("Gain X combat.", "Add 'where X is'"),
        ("Worth 1 honey per ally in your hand.", "Count cards 'you own'"),
        ("When attacked, discard a threat in the Zone.", "works only in your own turn"),
    ],
)
def test_a_refusal_says_what_to_do(cell, advice):
    [fault] = checked([("ally", cell)]).faults
    assert advice in fault.text


def test_a_name_or_a_tag_is_not_taken_for_another_games_word():
    cards = [
        ally("Gain a Gold. +2 Gold. Draw a card for each Monster in your hand."),
        ally(name="Gold", tags="monster"),
    ]
    found = KIT.check_rows([*cards, *OTHERS]).rows[0]["effect"]
    assert found == 'play: gain 1 "Gold"; gain 2 purchase; draw 1 per monster card in hand'


def test_a_face_has_its_tags_and_reminders():
    face = KIT.cards(KIT.load({}, checked([("tool", "defence 3")]).rows))[0]
    assert (face.type_line, face.figures["defence"], face.reminders[0][:8]) == ("Tool — Bee", 3, "Defence:")


def test_a_mangled_sheet_has_faults_or_can_be_played():
    chooser = random.Random(3)
    texts = [typed for _, typed, _ in DESIGNED]
    texts += (SAMPLE + FURTHER).split("\n")
    words = [word for text in texts for word in re.findall(r"\w+|\S", text)] + [*'"“\n\\$\ue000\0', r"\1"]
    cells = []
    for _ in range(200):
        own = re.findall(r"\w+|\S", chooser.choice(texts))[:40]
        at = chooser.randrange(len(own) + 1)
        own[at : at + chooser.randint(0, 2)] = chooser.choices(words, k=chooser.randint(0, 2))
        cells.append((chooser.choice(["ally", "ally", "threat", "effect"]), " ".join(own)))
    found = checked(cells)
    faulty = {fault.index for fault in found.faults}
    sound = [row for at, row in enumerate(found.rows) if at not in faulty]
    assert (50 < len(faulty) < 190, KIT.check_rows(sound).rows) == (True, sound)
    state = KIT.load({"length": "long"}, sound).new(seed=1)
    while not state.is_over:
        state.apply(chooser.choice(state.legal_moves()))
