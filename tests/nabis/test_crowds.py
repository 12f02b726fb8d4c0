"""With hundreds of cards out, the bots still play sensibly, and each decision costs no more than before."""

import sys

import pytest

import potager
from potager.games.nabis.bot import large_boards
from tests.nabis.duel import card, growing, load, nabis, plant, side, treatment

WEED = plant("play: draw 2", "Weed", cost="", power=0)
WHIM = treatment("play: draw 2", "Whim", cost="")
HEAP = ["Rock"] * 401


def decide(table, bot="greedy"):
    """Until the other seat is asked something, or the turn ends."""
    state, seat, made = table.state, table.state.to_move, []
    while not state.is_over and state.to_move == seat and made[-1:] != ["end turn"]:
        move = potager.bot(bot, seed=1).choose(table.game, state.view(seat))
        made.append(state.move_text(move))
        state.apply(move)
    return made


def calls_in_a_turn(cards, size):
    """Python's own, from a point at which half of each deck is gone."""
    name = cards["name"]
    half = [name] * (size // 2)
    out = {"compost": half, "garden": [name] * 100 * (cards["kind"] != "treatment")}
    table = nabis(*[side(hand=[cards] * 7, deck=half) | out] * 2)
    state, bot, calls = table.state, potager.bot("expert", seed=1), []
    sys.setprofile(lambda *_: calls.append(1))
    try:
        while state._turn == 0:
            state.apply(bot._choose_at(table.game, state))
    finally:
        sys.setprofile(None)
    return len(calls)


@pytest.mark.skipif(not large_boards.__file__.endswith(".py"), reason="compiled calls can't be counted")
@pytest.mark.parametrize("cards", [WEED, WHIM, card("canna", name="Sativa")], ids=lambda row: row["name"])
def test_a_turn_costs_no_more_with_a_larger_deck(cards):
    assert calls_in_a_turn(cards, 5000) < 1.1 * calls_in_a_turn(cards, 1000)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_garden_stops_growing_and_the_game_ends(level):
    game = load(WEED)
    state = game.from_position({"players": [side(*["Weed"] * 70, hand=["Weed"], deck=["Weed"] * 99)] * 2})
    bot = potager.bot(level, seed=1)
    while not state.is_over:
        state.apply(bot._choose_at(game, state))
    assert [len(each["garden"]) for each in state.position()["players"]] == [100, 100]


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_it_attacks_with_all_when_that_wins(bot):
    table = nabis(side(*["Sprout"] * 80), side(*["Oak"] * 67))
    assert len(decide(table, bot)) == 81


def test_it_sends_only_those_that_sneak_when_the_rest_would_not_win():
    sneak = plant("static: sneak this", "Sneak")
    table = nabis(side(*["Sprout"] * 70, sneak), side(*["Oak"] * 67))
    assert decide(table)[:2] == ["attack with Sneak", "attack"]


@pytest.mark.parametrize(("hp", "blocks"), [(25, 0), (5, 1)])
def test_it_gives_up_a_blocker_only_to_survive(hp, blocks):
    attackers = [growing("Oak", attacking=True, tapped=True)] * 2
    defender = side(*[plant(name="Twig")] * 2, compost=HEAP, hp=hp)
    table = nabis(side(*attackers), defender, position={"pending": {"phase": "blockers"}})
    assert sum(move.startswith("block with") for move in decide(table)) == blocks


def test_it_plays_its_cards_but_none_that_would_lose_the_game():
    hand = ["Sativa", "Sprout", WHIM, treatment("play: draw 1; damage 3 to you", "Pact", cost="")]
    table = nabis(side(hand=hand, compost=HEAP, hp=3, deck=["Rock"] * 6))
    assert decide(table) == ["play Sativa", "play Sprout", "end turn"]
