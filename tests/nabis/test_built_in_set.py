"""The built-in set has the make-up that it promises."""

import pytest

from potager.games.nabis.bot.card_values import benefit
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards import decks
from potager.games.nabis.rules.garden_verbs import Boost, Damage, PutCounters, Return, Sneak, Wake
from potager.games.nabis.rules.gardener_verbs import Draw, Mill
from potager.games.nabis.rules.pile_verbs import (
    AddExtraCanna,
    PreventCombat,
    Recover,
    RecoverThis,
    Replant,
)
from potager.games.nabis.sheet.reading import built_in

SET = built_in()
SPELLS = [card for card in SET.cards if card.kind != c.CANNA]
each_color = pytest.mark.parametrize("color", range(4), ids=c.COLORS)
each_deck = pytest.mark.parametrize("deck", SET.decks, ids=lambda deck: deck.name)


def of_color(color):
    return [card for card in SPELLS if card.cost[color] == card.total_cost]


def steps_of(cards):
    return [step for card in cards for ability in card.abilities for step in ability.steps]


def test_it_is_read_without_a_remark():
    assert (SET.checked.faults, SET.checked.notices) == ([], [])


def test_it_has_a_hundred_cards_that_differ_in_more_than_name():
    rows = [row for row in SET.checked.rows if row["kind"] not in ("canna", "deck")]
    designs = {tuple(row[key] for key in ("kind", "cost", "power", "toughness", "effect")) for row in rows}
    assert len(designs) == len(rows) >= 100


def test_every_cost_is_in_colours():
    assert [card.name for card in SPELLS if card.cost[c.ANY_COLOR] or not card.total_cost] == []


@each_color
def test_each_colour_has_every_kind_and_both_sorts_of_pest(color):
    assert {card.kind for card in SET.cards if card.color == color} == set(range(len(c.KINDS)))
    assert {card.fights for card in of_color(color) if card.kind == c.PEST} == {True, False}


@each_color
def test_each_colour_has_a_plant_at_every_cost_to_six(color):
    assert {card.total_cost for card in of_color(color) if card.kind == c.PLANT} >= set(range(1, 7))


@each_color
def test_each_colour_has_removal_tricks_engines_and_compost_play(color):
    cards = of_color(color)
    treatments = steps_of([card for card in cards if card.kind == c.TREATMENT])
    assert any(step.is_aimed and benefit(step, step.number) < -3 for step in treatments)
    assert any(isinstance(step.verb, (Boost, PutCounters, PreventCombat)) for step in treatments)
    assert len([card for card in cards if not card.fights and card.triggers & ~c.ON_PLAY.bit]) >= 4
    assert any(isinstance(step.verb, (Recover, Replant)) for step in steps_of(cards))


@pytest.mark.parametrize(
    ("color", "verbs"),
    [
        ("green", [PutCounters, AddExtraCanna]),
        ("black", [Recover, Replant, RecoverThis, Mill]),
        ("blue", [Return, Sneak, Draw]),
        ("red", [Wake, Damage]),
    ],
)
def test_each_colour_leads_in_its_own_way_of_playing(color, verbs):
    uses = {
        word: sum(isinstance(step.verb, tuple(verbs)) for step in steps_of(of_color(each)))
        for each, word in enumerate(c.COLORS)
    }
    assert uses.pop(color) >= 1.5 * max(uses.values())


def test_four_decks_have_one_colour_each_and_two_have_two():
    colors = [
        [color for color, count in enumerate(decks.canna_by_color(deck, SET.cards)) if count]
        for deck in SET.decks
    ]
    assert colors == [[0], [1], [2], [3], [0, 1], [2, 3]]


@each_deck
def test_each_deck_has_sixty_cards_and_no_more_than_four_of_a_card(deck):
    assert deck.size == 60
    assert decks.errors(deck, SET.cards, 4) + decks.warnings(deck, SET.cards) == []


def test_every_card_is_in_a_deck():
    assert {number for deck in SET.decks for number in deck.counts} == set(range(len(SET.cards)))
