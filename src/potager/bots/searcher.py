"""The bot that searches, and how it shares out its time."""

import time
from collections.abc import Callable
from typing import Final, NamedTuple, final

from potager.bots.network import Network
from potager.bots.search import Candidate, Search
from potager.bots.simple import Bot, best_rated
from potager.engine.game import Game, Json, State

UNLIMITED: Final = 1 << 40
_SHARE: Final = 0.25  # Of the turn's remaining time, for one decision.
_BRIEFEST: Final = 1e-6
_WORLDS_FOR_A_CHANCE: Final = 400  # Enough that it is steady to a point or two.


class Advice(NamedTuple):
    move: int
    chance: float  # That the seat wins, if it makes the move.


@final
class SearchBot(Bot):
    """Stops at whichever limit comes first. Seconds of 0.0 are no limit.

    So many `lapses` in a hundred decisions are greedy's. That makes a level between the two, where fewer
    playouts do not: a few dozen play as well as a thousand, and fewer still are worse than none.
    """

    def __init__(
        self,
        seed: object,
        network_for: Callable[[Game], Network],
        iterations: int,
        seconds: float = 0.0,
        turn_seconds: float = 0.0,
        lapses: int = 0,
    ) -> None:
        super().__init__(seed)
        self._network_for = network_for
        self._iterations = iterations
        self._seconds = seconds
        self._turn_seconds = turn_seconds
        self._lapses = lapses
        self._overrule_margin = 0.0

    def advise(self, game: Game, view: Json) -> Advice:
        """The best move for the seat whose view this is, and its chance of winning."""
        best = self._search(game, self._imagined(game, view), min(self._iterations, _WORLDS_FOR_A_CHANCE))
        return Advice(best.move, best.chance)

    def _shortlist(self, game: Game, state: State) -> list[int]:
        if state._is_crowded or (self._lapses and self._chance.below(100) < self._lapses):
            return best_rated(state)
        return [self._search(game, state, 0).move]

    def _search(self, game: Game, state: State, worlds: int) -> Candidate:
        network, start = self._network_for(game), time.monotonic()
        spent = self._turn_time[1] if self._turn_time[0] == state._turn else 0.0
        seconds = self._seconds
        if self._turn_seconds != 0.0:
            seconds = max(_BRIEFEST, min(seconds, _SHARE * (self._turn_seconds - spent)))
        search = Search(
            game, state, network, self._chance, start + seconds if seconds else 0.0, self._overrule_margin
        )
        best = search.winner(self._iterations, worlds)
        self._turn_time = (state._turn, spent + time.monotonic() - start)
        return best
