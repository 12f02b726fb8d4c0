"""The built-in cards withstand decks that go straight for HP, and still open what was saved before."""

import random
from pathlib import Path

import pytest

import potager
from potager.games.nabis.sheet.reading import built_in
from potager.lab.arms import Arm, Candidate, Edition, Player
from potager.lab.batches import play_batch
from potager.lab.figures import share
from potager.lab.rules import playtest_of, read_rules
from potager.lab.studies.strongest.field import field_seatings

FIRST_RELEASE = Path(__file__).parents[1] / "fixtures" / "nabis-cards-first-release.csv"
# Each won 70% or more with the first release's cards.
RACERS = [
    ("burn", {"Auto": 20, "Sulphur Candle": 18, "Leaf Scorch": 22}),
    ("burn", {"Auto": 19, "Sulphur Candle": 19, "Bolt to Seed": 22}),
    ("rush", {"Sativa": 18, "Hungry Caterpillar": 22, "Growth Spurt": 20}),
    ("rush", {"Auto": 20, "Quick Radish": 16, "Wild Rocket": 7, "Hotbed": 17}),
]


def wins_against_the_six(style, deck, **options):
    rules = read_rules("nabis", options)
    editions = [Edition(rules, field_seatings(playtest_of(rules)))]
    (tally,) = play_batch(Arm("", 24, 1, editions, Player("greedy"), candidates=[Candidate(deck, style)]), 0)
    return share(tally.sum("wins", 0)).value


@pytest.mark.parametrize(("style", "deck"), RACERS)
def test_a_deck_that_only_races_wins_less_than_half(style, deck):
    assert wins_against_the_six(style, deck) < 0.5


def test_the_measure_sees_a_broken_card():
    assert wins_against_the_six(*RACERS[0], cards=FIRST_RELEASE) > 0.8


@pytest.mark.parametrize(
    "decks",
    [["Tall Order", "Rot and Return"], ["Still Waters", "Hothouse"], ["Forest Floor", "Fast and Fiery"]],
)
def test_a_position_from_the_first_release_opens_unchanged(decks):
    old, new, chooser = (
        potager.load("nabis", cards=FIRST_RELEASE, decks=decks),
        potager.load("nabis"),
        random.Random(1),
    )
    state = old.new(1)
    while not state.is_over:
        assert new.from_position(state.position()).position() == state.position()
        state.apply(chooser.choice(state.legal_moves()))


def test_no_card_has_lost_anything_that_a_position_can_rely_on():
    """With less toughness a fighter could die as its position opens. Abilities and steps go by number."""
    for old, new in zip(
        potager.load("nabis", cards=FIRST_RELEASE)._options.cards, built_in().cards, strict=True
    ):
        assert (new.name, new.kind, new.colors) == (old.name, old.kind, old.colors)
        assert new.toughness >= old.toughness
        for was, now in zip(old.abilities, new.abilities, strict=True):
            assert now.trigger == was.trigger
            assert [step.verb for step in now.steps][: len(was.steps)] == [step.verb for step in was.steps]
