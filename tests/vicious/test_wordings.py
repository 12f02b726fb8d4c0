"""What a sheet may say: a designer's own words, anything that is printed, and nonsense."""

import csv
import random
import re
from pathlib import Path

import pytest

import potager
from potager.abilities.parser import parse
from potager.abilities.wording import card_text, spelling
from potager.games.vicious.cards.card_types import is_placed
from potager.games.vicious.sheet.building import Built
from potager.games.vicious.sheet.entries import CLASSES
from potager.games.vicious.sheet.heads import with_usual_heads
from potager.games.vicious.sheet.language import VOCABULARY
from tests.abilities.phrases import every_phrase, phrases_in
from tests.vicious.random_sets import KINDS, Designer
from tests.vicious.table import me, rival
from tests.vicious.typed import FURTHER, KIT, box, card, checked, table

WORDINGS = list(csv.DictReader(Path(__file__).with_name("wordings.csv").read_text("utf-8").splitlines()))


def faults(*cards):
    return [fault.text for fault in checked(*cards).faults]


def test_a_designers_words_are_read_as_they_are_meant():
    cards = [card(each["kind"], each["typed"], f"Card {at}") for at, each in enumerate(WORDINGS)]
    result = checked(*cards)
    assert result.faults == []
    assert [row["effect"] for row in result.rows[len(box()) :]] == [each["kept"] for each in WORDINGS]


def test_a_built_in_card_with_its_own_words_is_unchanged():
    for options in ({}, {"players": 1}):
        texts = {face.name: face.text for face in KIT.cards(KIT.load(options))}
        result = KIT.check_rows([row | {"effect": texts[row["name"]]} for row in box()])
        assert (result.faults, result.rows) == ([], box())


def test_a_new_card_with_a_built_in_cards_words_plays_as_that_card():
    verbs = [verb for number, verb in CLASSES.items() if not is_placed(number)]
    kinds = {kind: word for word, kind in KINDS.items()}
    cards = [card(kinds[verb.kind], verb.text, f"New {verb.name}", cost="1 any") for verb in verbs]
    game = table(cards, me(hand=["New Weedledee"], won=["New Garden Gloves"], fruit=3), rival())
    assert game.play("use New Weedledee", "pay fruit", "ban 2").rival.banned == ["plant"]
    assert game.state.scores()[0] == 8 + 2 + 2


def test_a_whole_face_types_back_with_its_reminders():
    game = potager.load("vicious", expansion=True)
    rows, faces = KIT.card_rows(game), {face.name: face for face in KIT.cards(game)}
    printed = [
        row | {"effect": "\n".join([face.text, *[f"({each})" for each in face.reminders or ()]])}
        for row in rows
        for face in [faces[row["name"]]]
    ]
    result = KIT.check_rows(printed)
    assert (result.faults, result.rows) == ([], rows)


def test_most_built_in_words_can_be_part_of_a_longer_effect():
    kinds = {kind: word for word, kind in KINDS.items()}
    cards = [
        card(kinds[verb.kind], f"Gain 1 point.\n{verb.text}", f"New {verb.name}") for verb in CLASSES.values()
    ]
    result = checked(*cards)
    refused = {result.rows[fault.index]["name"].removeprefix("New ") for fault in result.faults}
    assert refused == {"Pollinator", "Pestilence", "Bird Bath", "Landscaper", "Dubious Apple"}


def test_a_built_in_card_can_be_given_another_effect():
    rows = [
        row | {"effect": "Draw 2 Plants.", "cost": "free"} if row["name"] == "Botanist" else row
        for row in box()
    ]
    state = KIT.load({}, rows).from_position({"gardeners": [me(hand=["Botanist"]), rival()]})
    state.apply(state.parse_move("use Botanist"))
    assert len(state.position()["gardeners"][0]["hand"]) == 2


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (card("plant", "When this is harvested, draw a card."), "Say 'when this is composted'"),
        (card("plant", "Victory Cards cost you 1 less."), "make a helper"),
        (card("victory", "Worth 12 points instead if you have no Herbs."), "keeps its points"),
        (card("specialist", "Discard a card for each Herb, plus one."), "step of its own"),
        (card("victory", "Worth nothing if you have no Herbs."), "keeps its points"),
        (card("plant", "Sings at dawn.", category="herb"), "change its category to a word of your own"),
        (card("specialist", "Opponents can't plant."), "Say how long"),
        (card("specialist", "That player discards a card."), "choose a rival"),
        (card("specialist", "Take a Plant."), "Say where from"),
        (card("specialist", "Cancel a Specialist."), "can't be automated.*manual:"),
        (card("specialist", "Drwa 2 Plants."), "nearest that can be read is 'play: draw 2 plants'"),
        (card("victory", "Your Herb Plot is worth 3 extra points."), "for each card there"),
        (card("victory", "static: your resupply is 1 card larger per herb in your hand"), "give a hand away"),
        (card("goal", "Draw a card."), "only scores"),
        (card("goal", "Have 3 Herbs.", points=""), "Say what this goal scores"),
        (card("event", "Draw a card.", cost="1 any"), "Nobody pays"),
        (card("plant", "Worth 2.", category="herb"), "all play alike"),
    ],
)
def test_a_fault_says_what_to_do(row, cause):
    (fault,) = faults(row)
    assert re.search(cause, fault)


def test_no_cost_asks_for_the_further_category():
    (fault,) = faults(card("plant", ""), card("victory", "Draw a card.", "Ring", cost="3 Cactus, 2 any"))
    assert "can't be harvested" in fault


def test_a_kind_can_be_given_in_the_words_of_its_face():
    game = potager.load("vicious", expansion=True)
    rows, lines = KIT.card_rows(game), {face.name: face.type_line for face in KIT.cards(game)}
    result = KIT.check_rows([row | {"kind": lines[row["name"]].split(" — ")[0]} for row in rows])
    assert (result.faults, [row["kind"] for row in result.rows]) == ([], [row["kind"] for row in rows])
    words = ["objective", "Secret goals", "goal card"]
    assert faults(*[card("goal", "Have 3 Herbs.", word) | {"kind": word} for word in words]) == []


@pytest.mark.parametrize(
    "effect",
    [
        "Place on one of your Plots. Plants in this Plot cannot be stolen.",
        "Keep this in your garden. Victory Cards cost you 1 less.",
        "Whenever you plant, draw a card.",
    ],
)
def test_a_specialist_that_stays_is_a_helper(effect):
    result = checked(card("specialist", effect))
    assert (result.faults, result.rows) == ([], checked(card("helper", effect)).rows)
    assert [notice.column for notice in result.notices] == ["kind"]


def test_a_rewrite_that_is_offered_works():
    cards = [
        card(each["kind"], f"{each['typed'][:-1]} zestily.", f"Card {at}")
        for at, each in enumerate(WORDINGS[::6])
    ]
    cards += [
        card("specialist", "Remove all weevils from your garden."),
        card("goal", "Quickly draw a card.", "Goal"),
    ]
    result = checked(*cards)
    rewrites = [
        result.rows[fault.index] | {"effect": found[1]}
        for fault in result.faults
        if (found := re.search(r"nearest that can be read is '(.*)'\. ", fault.text))
    ]
    assert len(rewrites) > 10
    assert (checked(*rewrites).faults, checked(*rewrites).notices) == ([], [])


def test_a_set_has_one_category_of_its_own():
    assert "one category" in faults(card("plant", ""), card("plant", "", "Oak", category="tree"))[0]


def test_whatever_is_printed_types_back_as_the_same_effect():
    chooser, used = random.Random(1), set()
    designer = Designer(chooser, plainness=0.7)
    wanted = sorted(every_phrase(VOCABULARY), key=lambda phrase: phrase.pattern)
    examples = [(each.on, each.cell) for phrase in wanted for each in phrase.examples]
    made_up = [(kind, spelling(designer.effect_for(kind))) for kind in chooser.choices(list(KINDS), k=120)]
    for kind, cell in examples + made_up:
        effect = with_usual_heads(parse(VOCABULARY, cell, designer.bearer(kind)), KINDS[kind])
        try:
            Built(effect, KINDS[kind], FURTHER, set())
        except potager.BadInput:
            continue  # Its words attach otherwise than they were made up.
        again = with_usual_heads(parse(VOCABULARY, card_text(effect), designer.bearer(kind)), KINDS[kind])
        assert spelling(again) == spelling(effect), card_text(effect)
        used |= phrases_in(effect)
    assert {phrase.pattern for phrase in wanted if phrase.examples and phrase not in used} == set()


def mangled(chooser):
    words = [
        word
        for each in chooser.sample(WORDINGS, 2)
        for word in each[chooser.choice(["typed", "kept"])].split()
    ]
    odd = [
        "0",
        "999",
        "X",
        "-1",
        ":",
        "|",
        '"',
        "(",
        "manual:",
        "it",
        "other",
        "or",
        "if",
        "\\1",
        "\n",
        "٣",
        "9" * 30,
    ]
    for _ in range(chooser.randrange(4)):
        at = chooser.randrange(len(words))
        words[at : at + chooser.randrange(3)] = chooser.choice(
            [[], [chooser.choice(odd)], [chooser.choice(words)]]
        )
        words = words or odd[:1]
    return " ".join(words[: chooser.randint(1, len(words))])


def fuzzed(seed, count):
    """Faults are fine. It raises if the checker does, or if what it keeps can't be loaded."""
    chooser = random.Random(seed)
    cards = [
        card(chooser.choice(list(KINDS)), mangled(chooser), f"Card {at}")
        | {
            chooser.choice(KIT.columns[2:7]): chooser.choice(["", "-1", "herb", "x", "2", "plant"])
            for _ in range(at % 5 == 0)
        }
        for at in range(count)
    ]
    result = checked(*cards)
    faulty = {fault.index for fault in result.faults}
    kept = [
        row
        for at, row in enumerate(result.rows)
        if at not in faulty and row["category"] not in ("x", FURTHER)
    ]
    while orphans := {
        fault.index for fault in KIT.check_rows(kept).faults
    }:  # They named a row that has gone.
        kept = [row for at, row in enumerate(kept) if at not in orphans]
    return len(KIT.cards(KIT.load({}, kept))), len(faulty)


def test_nonsense_is_only_ever_a_fault():
    faces, faulty = fuzzed(1, 80)
    assert faces > len(KIT.cards(KIT.load({})))
    assert faulty > 25
