from fractions import Fraction
from itertools import combinations, permutations, product

import pytest

import potager
from potager.games import kit
from potager.games.nabis.deck_builder.odds import chances, covering

CARDS = [
    {"name": name, "kind": "heirloom", "cost": cost}
    for name, cost in [("Trug", "1 green"), ("Barrow", "2 green, 1 black")]
]
BUILDER = kit("nabis").deck_builder(CARDS)
OTHER = 4


def covers(canna, cost):
    return all(have >= need for have, need in zip(canna, cost, strict=False)) and sum(canna) >= sum(cost)


def can_pay(order, hand, turn, cost):
    """Tries every way of adding at most one Canna a turn, from the cards drawn by then."""
    for added in product(*[[None, *range(min(hand + each, len(order)))] for each in range(1, turn + 1)]):
        places = [place for place in added if place is not None]
        garden = [order[place] for place in set(places)]
        if covers([garden.count(color) for color in range(4)], cost):
            return True
    return False


@pytest.mark.parametrize(
    "cost",
    [[0, 0, 0, 0, 0], [1, 0, 0, 0, 0], [2, 0, 0, 1, 0], [1, 0, 0, 0, 2], [0, 0, 0, 0, 2], [0, 0, 1, 0, 0]],
)
def test_the_odds_equal_those_of_every_shuffle_played_in_every_way(cost):
    deck, hand, turns = [0, 0, 3, 1, OTHER, OTHER, OTHER], 1, 3
    orders = set(permutations(deck))
    tried = [
        Fraction(sum(can_pay(order, hand, turn, cost) for order in orders), len(orders))
        for turn in range(1, turns + 1)
    ]
    assert chances([2, 1, 0, 1], len(deck), cost, hand, turns) == tried


def test_four_colours_and_a_deck_that_runs_out():
    deck, cost = [0, 0, 1, 1, 2, 2, 3, *[OTHER] * 7], [1, 1, 1, 1, 1]
    found = chances([2, 2, 2, 1], len(deck), cost, 4, 12)
    for turn in (5, 7, 12):
        hands = list(combinations(deck, min(4 + turn, len(deck))))
        enough = sum(covers([hand.count(color) for color in range(4)], cost) for hand in hands)
        assert found[turn - 1] == Fraction(enough, len(hands))


def test_the_rules_deal_as_the_odds_assume():
    game = potager.load("nabis", first=0)
    state = game.new(seed=1)
    while not any(state.move_text(move).startswith("end") for move in state.legal_moves()):
        state.apply(state.legal_moves()[0])
    assert len(state.position()["players"][0]["hand"]) == BUILDER.catalogue.hand_size + 1


def test_one_garden_for_every_cost():
    assert covering([[2, 0, 0, 0, 0], [1, 1, 0, 0, 0]]) == [2, 1, 0, 0, 0]
    assert covering([[1, 0, 0, 0, 3], [0, 2, 0, 0, 0]]) == [1, 2, 0, 0, 1]


def test_a_study():
    cards = {"Sativa": 13, "Indica": 11, "Trug": 24, "Barrow": 12}
    study = BUILDER.study(cards, None)
    assert (study.verdict.errors, study.verdict.warnings, study.colors) == ([], [], ["green", "black"])
    assert (study.curve, study.mean_cost) == ([0, 24, 0, 12, 0, 0, 0, 0], pytest.approx(60 / 36))
    assert [(need.symbols, need.most, need.sources) for need in study.needs] == [(48, 2, 13), (12, 1, 11)]
    at_random, every, unbroken, trug, barrow = (row.chances for row in study.odds)
    none_in_eight = Fraction(1)
    for drawn in range(8):
        none_in_eight *= Fraction(47 - drawn, 60 - drawn)
    assert trug[0] == float(1 - none_in_eight)
    assert barrow[1] == 0 < barrow[2]
    assert every == barrow
    assert at_random == pytest.approx(
        [(2 * one + three) / 3 for one, three in zip(trug, barrow, strict=True)]
    )
    assert unbroken[3] == float(chances([24, 0, 0, 0], 60, [4, 0, 0, 0, 0], 7, 4)[3])


def test_a_deck_that_is_half_built_is_taken_as_sixty_cards():
    half, whole = (BUILDER.study({"Sativa": 20, "Trug": copies}, None) for copies in (1, 40))
    assert half.odds[0].chances == whole.odds[0].chances
    assert ("filled up to 60" in half.assumes, "filled up" in whole.assumes) == (True, False)
