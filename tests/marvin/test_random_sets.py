"""Made-up sets that use the whole language keep every promise that the built-in set does."""

import random
from collections import Counter
from itertools import islice

import pytest

import potager
from tests.mangling import mangle
from tests.marvin.contest import GNOME
from tests.marvin.random_sets import VERBS, CheckedGame, play_random_game

SEEDS = range(8)


def test_every_decision_is_checked_in_a_few_games():
    assert all(play_random_game(seed) for seed in (0, 1, 7))


def test_random_sets_play_to_the_end_and_use_most_verbs():
    performed = set().union(*[play_random_game(seed, seed // 5, share=0.05) for seed in range(40)])
    assert len(performed) > 0.85 * len(VERBS)


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_a_mangled_position_or_view_is_refused_or_plays_on(seed):
    chooser, outcomes = random.Random(seed), Counter()
    strays = [None, True, -1, 0, 1, 2, 3, 10**12, 10**30, 0.5, "", "\ud800", [], {}, [[]], GNOME, [GNOME]]
    strays += ["Card 1", ["Card 4"], "opening", "gardening", "choosing", "removing", "over", "zone", "hand"]
    strays += ["lasting", "top", "played Coin", {"Old Oak": 2}, ["Old Oak"]]
    checked = CheckedGame(seed, share=0)
    game = checked.game
    for state in islice(checked.states(), 80):
        for stated in (state.position(), state.view(0)):
            mangle(stated["pending"] if chooser.random() < 0.5 else stated, chooser, strays)
            try:
                odd = game.sample(stated, 1) if "seat" in stated else game.from_position(stated)
            except potager.BadInput:
                outcomes["refused"] += 1
                continue
            outcomes["read"] += 1
            for _ in range(3):
                assert game.from_position(odd.position()).position() == odd.position()
                if not odd.is_over:
                    odd.apply(chooser.choice(odd.legal_moves()))
    assert set(outcomes) == {"read", "refused"}
