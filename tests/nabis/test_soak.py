"""Random games between the built-in decks end with no card made or lost."""

import json
import random

import pytest

import potager
from benchmarks import soak

GAMES = 100


def test_random_games_end_with_every_card(capsys):
    assert soak.main(["--game", "nabis", "--games", str(GAMES), "--seed", "1"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["game"], report["games"], report["failures"]) == ("nabis", GAMES, [])


def test_those_games_bring_every_pair_of_decks_together():
    pairs = {frozenset(soak.nabis_options(random.Random(seed))["decks"]) for seed in range(1, GAMES + 1)}
    assert len(pairs) == 21


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda one, other: one["deck"].pop(), "lost"),
        (lambda one, other: one["compost"].append("Sativa"), "made.*Sativa"),
        (lambda one, other: other["hand"].append(one["hand"].pop()), "lost.*seat 0"),
    ],
)
def test_the_check_notices_a_card_lost_or_made_or_changing_sides(damage, cause):
    position = potager.load("nabis").new(seed=1).position()
    box = soak.census(position)
    damage(*position["players"])
    with pytest.raises(soak.Broken, match=cause):
        soak.check_cards(position, box)
