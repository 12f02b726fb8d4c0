"""Short records in which Ada throws away a game that is hers, whatever the network makes of it."""

from functools import cache
from typing import NamedTuple

import potager
from benchmarks.review import Planted
from potager.games import kit
from potager.records.recorder import Recorder
from potager.records.review.reviewing import review
from potager.records.schema import record_of
from potager.records.starts import beginning, start_of
from tests.duels import DEAR, under_attack


class Table(NamedTuple):
    game: str
    options: dict
    position: dict
    moves: list[str]  # Greedy plays the rest.


def _last_turn(*gardeners):
    return {"turn": 0, "token": 1, "gardeners": list(gardeners)}


def _plots(**sizes):
    return {"plots": {name: {"plants": size} for name, size in sizes.items()}}


def _last_attack():
    """Bo's deck is empty, so he loses unless this attack gets through."""
    position = under_attack(ada=())
    position["pending"] = {"phase": "blockers", "has_attacked": True}
    position["players"][0] |= {"hp": 1, "deck": [DEAR, "Sativa"] * 4}
    position["players"][1] |= {"deck": []}
    return position


_HAND = {"hand": ["fruit", "herb", "herb"]}
_RIVAL = {"hand": ["flower", "Botanist"]}
_LAST_PURCHASE = {
    "garden_deck": [],
    "zone": ["Toad Warden"],
    "players": [
        {"hand": ["Egg Money", "Seed Packet"], "deck": ["Seed Packet", "Old Hoe", "Hand Trowel"]},
        {"deck": ["Wren Lookout", "Seed Packet", "Old Hoe", "Hand Trowel"]},
    ],
}
TABLES = {
    "vicious": Table("vicious", {"players": 2}, _last_turn(_HAND, _RIVAL), ["end turn"]),
    "marvin": Table("marvin", {"players": 2}, _LAST_PURCHASE, ["tend", "end turn"]),
    "nabis": Table("nabis", {"players": 2}, _last_attack(), ["no block"]),
    "teams": Table(
        "vicious", {"players": 4, "teams": 2}, _last_turn(_HAND, _RIVAL, _plots(herb=2), {}), ["end turn"]
    ),
    "solo": Table(
        "vicious",
        {"players": 1},
        _last_turn({"hand": ["Landscaper"], **_plots(fruit=3, herb=1)}, _plots(flower=3)),
        ["use Landscaper", "pay herb", "take fruit from 1"],
    ),
}


def record_from(game, position, moves):
    game_kit, greedy, left = kit(game.name), potager.bot("greedy", seed=1), list(moves)
    start = start_of(game_kit, game, position)
    recorder = Recorder(game_kit, game, *beginning(game_kit, game, 0, start))
    while not (state := recorder.presenter.state).is_over:
        recorder.play([left.pop(0) if left else state.move_text(greedy._choose_at(game, state))])
    names = ["Ada", "Bo", "Cy", "Di"][: game.players] + game_kit.automata(game)
    return record_of(
        game_kit, game, recorder.presenter, recorder.steps, 0, names, [None] * game.players, start
    )


@cache
def blunder_at(table):
    name, options, position, moves = TABLES[table]
    return Planted(record_from(potager.load(name, **options), position, moves), seat=0, turn=1, cost=1.0)


@cache
def review_at(table):
    return review(blunder_at(table).record)
