"""OpenSpiel's Python ISMCTS as a Potager bot that thinks for a given CPU time.

The search and its random rollouts are OpenSpiel's own. Needs the `openspiel` extra.
"""

import math
import random
import sys
import time
from contextlib import suppress
from typing import Any

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from potager import Game
from potager.engine.game import Json
from potager.envs.openspiel import SpielGame, SpielState

# Returns run from -1 to 1, so this is the 0.7 that is usual for ISMCTS on wins from 0 to 1.
UCT_C = math.sqrt(2)
# The first simulation only makes the root, so it takes a second to try a move.
MIN_SIMULATIONS = 2


class Ismcts:
    def __init__(self, seed: int, seconds: float) -> None:
        self.seconds = seconds
        self.simulations = 0  # Over all its decisions.
        self.searches = 0  # Decisions that were not forced.
        self._chance = random.Random(seed)
        self._game: Game | None = None
        self._spiel: SpielGame
        self._bot: Any

    def choose(self, game: Game, view: Json) -> int:
        state = game.sample(view, self._chance.getrandbits(32))
        moves = state.legal_moves()
        if len(moves) == 1:
            return moves[0]
        if game is not self._game:
            self._take_up(game)
        deadline, made = time.process_time() + self.seconds, 0
        root = self._spiel.wrap(state)

        def resample(state: SpielState, player: int) -> SpielState:
            """OpenSpiel counts simulations and has no clock, but it calls this before each."""
            nonlocal made
            if made >= MIN_SIMULATIONS and time.process_time() >= deadline:
                raise TimeoutError
            made += 1
            return state.resample_from_infostate(player, self._chance.random)

        self._bot.set_resampler(resample)
        with suppress(TimeoutError):
            self._bot.run_search(root)
        self.simulations += made
        self.searches += 1
        return self._spiel._setup.actions.moves(state)[self._best_action()]

    def _take_up(self, game: Game) -> None:
        self._game, self._spiel = game, SpielGame.of(game)
        # A rollout asks only for `choice`, at which Python's generator is many times quicker than NumPy's.
        rollouts = mcts.RandomRolloutEvaluator(random_state=self._chance)
        chance = np.random.RandomState(self._chance.getrandbits(32))
        self._bot = ismcts.ISMCTSBot(self._spiel, rollouts, UCT_C, sys.maxsize, random_state=chance)

    def _best_action(self) -> int:
        """The most visited, as OpenSpiel has it. Ties go by value, or a short search would play at random."""
        tried = self._bot._root_node.child_info
        return int(max(tried, key=lambda action: (tried[action].visits, tried[action].value())))
