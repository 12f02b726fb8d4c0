"""What hints and reviews say of a move. Nothing here rests on what the network likes."""

import re

import pytest

import potager
from potager.bots import explanations
from potager.bots.explanations import Explainer
from potager.bots.hints import HintStep, explained, way_of
from potager.bots.quick_player import QuickPlayer
from potager.games import kit
from tests.duels import CABBAGE, DEAR, SEEDLING, TREATMENT, duel, under_attack
from tests.records.review.planting import TABLES

NAMES = ["Ada", "Bo"]


@pytest.fixture(autouse=True)
def few_worlds(monkeypatch):
    monkeypatch.setattr(explanations, "WORLDS", 4)


def steps(*moves):
    return [HintStep(moves[0].capitalize(), list(moves), [])]


def told(name, position, played, better):
    game = potager.load(name, players=2)
    player = QuickPlayer(game, game.from_position(position).view(0), 1)
    ways = (way_of(player.start, steps(*moves)) for moves in (played, better))
    return Explainer(kit(name), kit(name).cards(game), player, NAMES).mistake(*ways)


def advised(name, position, *moves):
    game = potager.load(name, players=2)
    return explained(kit(name), game, game.from_position(position).view(0), NAMES, steps(*moves))


def test_a_block_is_weighed_against_the_damage():
    position = under_attack(ada=())
    position["pending"] = {"phase": "blockers", "has_attacked": True}
    position["players"][0]["hp"] = 9
    blocked, unblocked = told("nabis", position, [f"block with {SEEDLING}"], ["no block"])
    assert (f"You lose {SEEDLING}" in blocked, f"keep {SEEDLING}" in unblocked) == (True, True)


@pytest.mark.parametrize(("hidden", "hedge"), [(DEAR, "you win"), ("Morning Mist", "you (likely|may) win")])
def test_a_win_is_certain_only_if_no_card_that_the_rival_could_hold_stops_it(monkeypatch, hidden, hedge):
    """Bo holds no answer in fact, which Ada can't know."""
    monkeypatch.setattr(explanations, "WORLDS", 12)
    monkeypatch.setattr(QuickPlayer, "moves", lambda _, states: [first_move(each) for each in states])
    position = duel(mine=[SEEDLING])
    position["players"][1] |= {"hp": 1, "garden": ["Hybrid"] * 3, "deck": [hidden, DEAR, DEAR, DEAR]}
    _, attack = told("nabis", position, ["end turn"], [f"attack with {SEEDLING}", "attack"])
    assert re.search(hedge, attack, re.IGNORECASE)


def first_move(state):
    """It plays whatever it can."""
    return min(state._moves(), key=lambda move: not state.move_text(move).startswith("play"))


def test_a_card_that_is_left_is_said_to_go_to_the_rival(monkeypatch):
    def buys(_, states):
        return [
            min(each._moves(), key=lambda move: each.move_text(move)[:3] not in "buy end") for each in states
        ]

    monkeypatch.setattr(QuickPlayer, "moves", buys)
    rich = {"hand": ["Egg Money"] * 2, "deck": ["Egg Money"] * 5}
    position = {
        "zone": ["Toad Warden", *["Wild Boar"] * 5],
        "garden_deck": ["Wild Boar"] * 9,
        "players": [rich, {"deck": ["Egg Money"] * 5}],
    }
    left, bought = told("marvin", position, ["tend", "end turn"], ["tend", "buy Toad Warden"])
    assert left == "You leave 4 purchase unspent, and Bo will likely buy Toad Warden next turn."
    assert "gain 2 honey" in bought


def test_a_hint_names_an_alternative_even_after_a_forced_move():
    position = TABLES["marvin"].position | {"garden_deck": ["Wild Boar"] * 9}
    assert "With “End turn” instead, you leave 3 purchase unspent" in advised(
        "marvin", position, "tend", "buy Toad Warden"
    )


def test_a_treatment_that_wins_needs_no_alternative():
    position = duel([TREATMENT])
    position["players"][1]["hp"] = 1
    assert advised("nabis", position, f"play {TREATMENT}", "choose opponent").endswith(" win at once.")


def test_a_prototype_is_explained_with_no_words_of_its_own(pebbles):
    game = potager.load("pebbles", players=2, first=0)
    state = game.new(1)
    assert re.search(
        r"gain .*\d+ points?", advised("pebbles", state.position(), state.move_text(state._moves()[0]))
    )


def test_a_line_is_followed_past_the_rivals_window():
    game = potager.load("nabis")
    player = QuickPlayer(game, game.from_position(duel([SEEDLING], mine=[CABBAGE])).view(0), 1)
    line = tuple(map(player.start.parse_move, (f"play {SEEDLING}", f"attack with {CABBAGE}")))
    assert player.followed(player.start, line[:1])[0].to_move == 1
    assert player.followed(player.start, line)[1] == 2
