"""Damaged positions and views are either refused with BadInput or can be played to the end."""

import json
import random
from collections import Counter
from functools import cache

import pytest

import potager
from tests.vicious.table import CATEGORIES

SETUPS = [
    {"players": 1, "vicious_victories": True, "fern": ["plants_wilds"]},
    {"players": 2, "vicious_victories": True, "stacked_markers": True, "victories_to_end": 5},
    {"players": 4, "teams": 2, "vicious_victories": True, "stashing": True, "victories_to_end": 5},
]
WORDS = [
    *CATEGORIES, "wild", "wild as herb", "plant", "harvest", "plot/0/herb", "plot/1/fruit", "plant_deck",
    "gardening", "buying", "paying", "using", "placing", "resupplying", "over",
    "Pollinator", "Pestilence", "Bird Bath", "Beebeard", "Landscaper", "Curmudgeon", "Herbalist",
    "Greenhouse", "Manure", "Terrarium", "Dubious Apple", "Mister Bumbles",
]  # fmt: skip
JUNK = [None, True, -1, 0, 1, 2, 3, 999, 2**70, 0.5, "", "nonsense", [], {}, [[]], [None]]


@cache
def specimens():
    """One state from random play for each set-up, step and card being used."""
    found = {}
    for index, options in enumerate(SETUPS):
        game, chooser = potager.load("vicious", **options), random.Random(index)
        for seed in range(6):
            state = game.new(seed=seed)
            while not state.is_over:
                state.apply(chooser.choice(state.legal_moves()))
                pending = state.view(None)["pending"]
                found[index, pending["step"], pending["card"]] = game, state.copy()
    return list(found.values())


def slots(data):
    """Every container and key inside some JSON."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], (dict, list)):
            yield from slots(data[key])


def mutated(data, chooser):
    """A few changes, most of them of the right type, so that they get past the first checks."""
    for _ in range(chooser.randint(1, 2)):
        parts = [data, data, data.get("pending"), data.get("gardeners")]
        places = [
            slot for part in [chooser.choice(parts)] if isinstance(part, (dict, list)) for slot in slots(part)
        ]
        holder, key = chooser.choice(
            [slot for slot in places if isinstance(slot[0], dict)] or [(data, "turn")]
        )
        old, kind = holder.get(key), chooser.random()
        if kind < 0.15:
            holder[key] = json.loads(json.dumps(chooser.choice(JUNK)))
        elif kind < 0.3:
            holder.pop(key, None)
        elif isinstance(old, list):
            old[chooser.randint(0, len(old)) :] = chooser.choices(WORDS, k=chooser.randint(0, 1))
        elif isinstance(old, bool):
            holder[key] = not old
        elif isinstance(old, int) or key in ("token", "ends_at"):
            holder[key] = chooser.randint(0, 3)
        else:
            holder[key] = chooser.choice(WORDS)
    return data


def play_to_the_end(game, state, chooser):
    for step in range(100_000):
        if step < 4:
            assert game.from_position(state.position()).position() == state.position()
        if state.is_over:
            break
        state.apply(chooser.choice(state.legal_moves()))
    assert state.winners()


def from_position(game, state, chooser):
    return game.from_position(mutated(state.position(), chooser))


def from_view(game, state, chooser):
    return game.sample(mutated(state.view(chooser.choice([0, 1, None])), chooser), 1)


@pytest.mark.parametrize("read", [from_position, from_view])
def test_a_mutation_is_refused_or_can_be_played(read):
    outcomes = Counter()
    for seed in range(600):
        chooser = random.Random(seed)
        game, state = chooser.choice(specimens())
        try:
            accepted = read(game, state, chooser)
        except potager.BadInput:
            outcomes["refused"] += 1
        else:
            play_to_the_end(game, accepted, chooser)
            outcomes["played"] += 1
    assert min(outcomes["refused"], outcomes["played"]) > 60, outcomes


def test_the_specimens_cover_every_step():
    steps = {state.position()["pending"]["step"] for _, state in specimens()}
    assert steps == {"gardening", "buying", "paying", "using", "placing", "resupplying", "over"}
