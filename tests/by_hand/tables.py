"""A game of each kind with cards that are played by hand, and a position in which Ada can play one."""

from collections import Counter
from functools import cache
from pathlib import Path

import potager
from benchmarks import soak
from potager.engine.events import plain
from potager.games import kit
from tests.nabis.random_sets import census as nabis_census

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]
BREW, TREE = "Odd Brew", "Odd Tree"
_DECK = {"Sativa": 44, BREW: 4, TREE: 4, "Stout Cabbage": 4, "Growth Spurt": 4}
OPTIONS = {
    "nabis": {"decks": [_DECK, _DECK]},
    "marvin": {"players": 3, "length": "short"},
    "vicious": {"players": 3},
}
POSITIONS = {
    "nabis": {
        "players": [
            {
                "hand": [BREW, "Growth Spurt"],
                "garden": ["Sativa", TREE],
                "deck": ["Ancient Oak", "Runner Bean", "Indica", *["Sativa"] * 5],
            },
            {"hand": ["Wilt", "Mandrake"], "garden": ["Stout Cabbage"], "deck": ["Indica"] * 9},
        ]
    },
    "marvin": {"players": [{"hand": [BREW], "deck": ["Honey Pot"] * 6}], "garden_deck": ["Honey Pot"] * 9},
    "vicious": {
        "gardeners": [
            {"hand": [BREW, "herb"], "plots": {"fruit": {"plants": 3}}},
            {"hand": ["flower", "Pollinator"], "plots": {"herb": {"plants": 1, "wilds": 1}}},
        ]
    },
}


def _in_every_place(state):
    board, controls = state._board, state._controls()
    return Counter(card for place in controls.places(board) for card in controls.cards(board, place))


CENSUS = {
    "nabis": lambda state: sum(nabis_census(state.position()), Counter()),
    "marvin": _in_every_place,
    "vicious": lambda state: soak.census(state.position()),
}


def sheet(name):
    return Path(__file__).with_name(f"{name}.csv")


@cache
def game_of(name):
    return potager.load(name, extra_cards=sheet(name), **OPTIONS[name])


class Table:
    """Keeps the log as each seat reads it."""

    def __init__(self, name, position=None):
        self.game = game_of(name)
        self.presenter = kit(name).presenter(self.game.from_position(position or POSITIONS[name]))
        self.state, self.events = self.presenter.state, []

    def play(self, *texts):
        for text in texts:
            self.events += self.presenter.play(self.state.parse_move(text))
        return self

    def log(self, seat):
        return [plain(event.told_to(seat).words, NAMES, seat) for event in self.events if event.public.words]

    def legal(self):
        return spellings(self.state)


def spellings(state):
    return [state.move_text(move) for move in state.legal_moves()]


def with_controls(name, more=None):
    """Ada has just played the Odd Brew."""
    table = Table(name, POSITIONS[name] | (more or {})).play(
        {"nabis": f"play {BREW}", "marvin": "tend", "vicious": f"use {BREW}"}[name]
    )
    return table.play("pay fruit") if "pay fruit" in table.legal() else table
