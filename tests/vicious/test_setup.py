"""The box and the deal."""

from collections import Counter

import pytest

import potager
from tests.vicious.box import PLANTS, SPECIALISTS, VICIOUS, VICTORY
from tests.vicious.table import CATEGORIES, me, payments, rival, vicious


def deal(seed=1, **options):
    return potager.load("vicious", **options).new(seed=seed).position()


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_everyone_is_dealt_three_plants_and_two_specialists(players):
    hands = [gardener["hand"] for gardener in deal(players=players)["gardeners"]]
    assert [(sum(card in PLANTS for card in hand), len(hand)) for hand in hands] == [(3, 5)] * players


def test_the_box_holds_80_plants_and_45_specialists():  # V1
    position = deal(players=3)
    held = [card for gardener in position["gardeners"] for card in gardener["hand"]]
    assert Counter(held + position["plant_deck"] + position["specialist_deck"]) == PLANTS | SPECIALISTS


@pytest.mark.parametrize(
    ("option", "added", "sizes"),
    [(False, [], [7, 7]), (True, list(VICIOUS), [11, 11]), (["Garden Decor"], ["Garden Decor"], [8, 7])],
)
def test_vicious_cards_are_shuffled_in_and_the_piles_split_evenly(option, added, sizes):  # V4
    first, second = deal(vicious_victories=option)["victory_piles"]
    assert [len(first), len(second)] == sizes
    assert sorted(first + second) == sorted([*VICTORY, *added])


def test_any_victory_card_can_be_on_top():  # V4
    tops = {pile[0] for seed in range(100) for pile in deal(seed, vicious_victories=True)["victory_piles"]}
    assert tops == {*VICTORY, *VICIOUS}


@pytest.mark.parametrize(("card", "cost"), (VICTORY | VICIOUS).items())
def test_the_cost_of_each_victory_card(card, cost):  # V3
    table = vicious(me(fruit=6, produce=6, flower=6, herb=6), rival(), piles=[card]).play(f"buy {card}")
    ways = payments(table)
    least = tuple(min(way.count(f"pay {category}") for way in ways) for category in CATEGORIES)
    assert least == cost[:4]
    assert {len(way) for way in ways} == {sum(cost)} == {6 if card in VICTORY else 5}


def test_the_first_gardener_is_chosen_or_random():  # V7
    assert {deal(seed, players=3, first=2)["turn"] for seed in range(20)} == {2}
    assert {deal(seed, players=3)["turn"] for seed in range(20)} == {0, 1, 2}


def test_a_game_without_a_seed_records_the_one_it_chose():
    game = potager.load("vicious")
    position = game.new().position()
    assert game.new(seed=position["seed"]).position() == position != game.new().position()


def test_options_can_be_read_back_and_loaded_again():
    game = potager.load("vicious", players=6, teams=3, vicious_victories=["Dubious Apple"], stashing=True)
    again = potager.load("vicious", **game.options)
    assert (again.players, again.options["teams"], again.options["stashing"]) == (6, 3, True)
    assert again.new(seed=4).position() == game.new(seed=4).position()


def test_unnamed_cards_lie_beneath_named_ones():
    table = vicious(me(), rival(), plant_deck=["wild", "herb"], specialist_deck=["Florist"], piles=["Manure"])
    assert (table.plant_deck[:2], len(table.plant_deck)) == (["wild", "herb"], 80)
    assert (table.specialist_deck[0], len(table.specialist_deck)) == ("Florist", 45)
    assert table.victory_piles[0][0] == "Manure"


def test_an_empty_position_is_an_empty_table():
    state = potager.load("vicious", players=3).from_position({})
    assert (state.to_move, state.scores()) == (0, [0, 0, 0])
    assert [state.move_text(move) for move in state.legal_moves()] == ["end turn"]


def test_a_typed_position_may_use_any_letter_case_and_stray_spaces():
    typed = {"hand": [" mother  nature", "Fruit"], "plots": {"Herb": {"plants": 2}}}
    gardener = potager.load("vicious").from_position({"gardeners": [typed]}).position()["gardeners"][0]
    assert (gardener["hand"], list(gardener["plots"])) == (["fruit", "Mother Nature"], ["herb"])
