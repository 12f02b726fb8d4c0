"""Random games on made-up sets. benchmarks/random_sets.py plays thousands."""

import json
import random

import potager
from potager.games.vicious.rules.board import RESOLVING
from tests.vicious.random_sets import KIT, eager, play_random_game, random_set


def test_a_game_is_checked_at_every_decision():
    assert play_random_game(1)


def test_games_on_other_sets_end_with_every_card():
    performed = set().union(*[play_random_game(seed, seed // 6, share=0.05) for seed in range(24)])
    assert len(performed) > 10


def damaged(value, chooser, spares):
    if isinstance(value, dict | list) and value and chooser.random() < 0.85:
        key = chooser.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = damaged(value[key], chooser, spares)
        return value
    return chooser.choice(spares)


def damage_positions(seed, tries):
    """Returns how many were refused. The others are played on."""
    chooser, refused = random.Random(seed), 0
    game = KIT.load({"players": 3}, random_set(chooser))
    names = [row["name"] for row in KIT.card_rows(game) if row["name"].startswith("New")]
    state = game.new(seed)
    while tries:
        state = game.new(chooser.randrange(999)) if state.is_over else state
        state.apply(eager(state, chooser))
        if state._board.phase is not RESOLVING:
            continue
        tries -= 1
        position = json.loads(json.dumps(state.position()))
        spares = [
            None,
            0,
            1,
            2,
            9,
            [],
            "plot/1/herb",
            "hand/0",
            "in_play",
            "plant_deck",
            "victory/1/Manure",
            "herb",
            chooser.choice(names),
        ]
        position["effects"]["resolving"] = damaged(position["effects"]["resolving"], chooser, spares)
        position["effects"] = (
            damaged(position["effects"], chooser, spares) if tries % 3 == 0 else position["effects"]
        )
        try:
            other = game.from_position(position)
        except potager.BadInput:
            refused += 1
            continue
        presenter = KIT.presenter(other)
        for _ in range(8):
            if not other.is_over:
                presenter.prompt("ABC")
                presenter.play(eager(other, chooser))
    return refused


def test_a_damaged_position_is_refused_or_playable():
    assert 0 < damage_positions(1, 60) < 60
