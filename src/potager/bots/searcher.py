"""The bot that searches, and how it shares out its time."""

import time
from typing import Final, NamedTuple, final

from potager.bots.evaluator import Evaluator
from potager.bots.search import Candidate, Search
from potager.bots.simple import Bot, best_rated
from potager.bots.weights import FirstWeights, Weights, evaluator_for
from potager.engine.game import Game, Json, State

UNLIMITED: Final = 1 << 40
_SHARE: Final = 0.25  # Of the turn's remaining time, for one decision.
_BRIEFEST: Final = 1e-6
_WORLDS_FOR_A_CHANCE: Final = 200  # Enough that it is steady to a point or two.


class Advice(NamedTuple):
    move: int
    chance: float  # That the seat wins, if it makes the move.


@final
class SearchBot(Bot):
    """Stops at whichever limit comes first. Seconds of 0.0 are no limit."""

    def __init__(
        self,
        seed: object,
        iterations: int,
        seconds: float = 0.0,
        turn_seconds: float = 0.0,
        weights: Weights | FirstWeights | None = None,
    ) -> None:
        super().__init__(seed)
        self._iterations = iterations
        self._seconds = seconds
        self._turn_seconds = turn_seconds
        self._weights = weights

    def advise(self, game: Game, view: Json) -> Advice:
        """The best move for the seat whose view this is, and its chance of winning."""
        best = self._search(game, self._imagined(game, view), min(self._iterations, _WORLDS_FOR_A_CHANCE))
        return Advice(best.move, max(0.0, min(best.chance, 1.0)))

    def _evaluator(self, game: Game, state: State) -> Evaluator:
        return evaluator_for(game, state, self._weights)

    def _shortlist(self, game: Game, state: State) -> list[int]:
        return best_rated(state) if state._is_crowded else [self._search(game, state, 0).move]

    def _search(self, game: Game, state: State, worlds: int) -> Candidate:
        evaluator, start = self._evaluator(game, state), time.monotonic()
        spent = self._turn_time[1] if self._turn_time[0] == state._turn else 0.0
        seconds = self._seconds
        if self._turn_seconds != 0.0:
            seconds = max(_BRIEFEST, min(seconds, _SHARE * (self._turn_seconds - spent)))
        best = Search(game, state, evaluator, self._chance, self._iterations, seconds).winner(worlds)
        self._turn_time = (state._turn, spent + time.monotonic() - start)
        return best
