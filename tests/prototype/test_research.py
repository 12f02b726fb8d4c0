"""Any prototype is a PettingZoo and an OpenSpiel game. tests/envs/test_encodings.py checks more."""

import numpy as np
import pyspiel
import pytest
from pettingzoo.test import api_test, seed_test

import potager
from potager.envs import openspiel
from potager.envs.pettingzoo import env
from potager.prototype import Move
from potager.prototype.encoding import SPARE_ACTIONS, encoding
from tests.envs.test_encodings import laid_out, legal_names, seen
from tests.prototype.sandbox import Table, sandbox

TABLES = [("pebbles", 2), ("nibblers", 4)]
pytestmark = pytest.mark.usefixtures("nibblers")


@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_the_libraries_own_tests_pass(name, players):
    api_test(env(name, players=players), num_cycles=100)
    seed_test(lambda: env(name, players=players), num_cycles=8)
    pyspiel.random_sim_test(openspiel.load(name, players=players), num_sims=1, serialize=True, verbose=False)


def test_seats_count_from_the_agent_and_it_observes_what_it_remembers():
    zones = {"hand/1": ["Trowel"], "burrow/0": ["Slug"], "burrow/1": ["Mole"], "burrow/2": ["Crow"]}
    table = laid_out("nibblers", {"turn": 1, "zones": zones}, "use Trowel (hand/me)", players=3)
    assert (legal_names(table), seen(table, "player_1")["card/Trowel"]) == ({"choose +1", "choose +2"}, 1)
    for name in "choose +2", "accuse +1, Wasp":
        table.step(table.action_names.index(name))
    assert (table.agent_selection, seen(table, "player_0")["about/Wasp"]) == ("player_0", 1)
    assert seen(table, "player_1")["cards/burrow/+2/Slug"] == 1
    assert not any("Slug" in name for name in seen(table, "player_2"))
    assert np.count_nonzero(table.observe("player_1")["action_mask"]) == 0


def test_a_move_that_random_games_never_meet_takes_a_spare_action():
    def moves(self, board):
        return [Move("pass"), *(Move("spend", option=str(n)) for n in range(board.counters["seeds"][0]))]

    game = sandbox(moves=moves, play=lambda self, board, move: board.end_game())
    actions = encoding(game).actions

    def names(seeds):
        state = Table(game, {"counters": {"seeds": [seeds, 0, 0]}}).state
        return [actions.names[action] for action in actions.moves(state)]

    assert names(2) == ["pass", "other move 1", "other move 2"]
    with pytest.raises(potager.BadInput, match=f"more than 64 legal moves .* 'spend {SPARE_ACTIONS}'"):
        names(SPARE_ACTIONS + 1)
