"""Information-set search: moves race each other through the same sampled worlds."""

import math
from typing import Final, final

from mypy_extensions import i64

from potager.bots.network import Network
from potager.bots.playouts import OutOfTime, Playouts
from potager.engine.chance import Chance
from potager.engine.game import Game, State

_TRUST: Final = 0.002  # The head start of greedy's move, so that noise alone doesn't overrule it.
_ABSURD: Final = -500.0  # A move that is rated below this is one that the rules of thumb rule out.
_SURE: Final = 4.0  # Standard errors behind the leader, at which a move is dropped.
_TIE: Final = 0.0005  # Moves that differ by less, in every world, are not worth telling apart.


@final
class Candidate:
    """A legal move, and its result in each world so far."""

    def __init__(self, move: int, head_start: float) -> None:
        self.move: Final = move
        self.head_start: Final = head_start
        self.results: list[float] = []
        self.total = 0.0
        self.chance = 0.0

    def add(self, result: float) -> None:
        self.results.append(result)
        self.total += result
        self.chance = self.total / float(len(self.results))

    def standing(self) -> float:
        return self.chance + self.head_start

    def doubt(self, other: "Candidate") -> float:
        """The standard error of the gap between the two, paired by world."""
        count, mean, squares = float(len(self.results)), self.chance - other.chance, 0.0
        for index, result in enumerate(self.results):
            off = result - other.results[index] - mean
            squares += off * off
        return math.sqrt(squares / count / (count - 1))


@final
class Search:
    def __init__(
        self,
        game: Game,
        state: State,
        network: Network,
        chance: Chance,
        deadline: float,
        overrule_margin: float = 0.0,
    ) -> None:
        """A move that the rules of thumb rule out must raise the chance of winning by `overrule_margin`."""
        self._game: Final = game
        self._state: Final = state
        self._chance: Final = chance
        self._playouts: Final = Playouts(
            network, state._side(state.to_move), state._turn + state._search_horizon, deadline
        )
        moves, ratings = state._moves(), state._ratings()
        order = sorted(range(len(moves)), key=lambda index: -ratings[index])
        self._candidates = [Candidate(moves[order[0]], _TRUST)]
        self._candidates += [
            Candidate(moves[at], -overrule_margin if ratings[at] < _ABSURD else 0.0) for at in order[1:]
        ]

    def winner(self, iterations: i64, worlds: i64) -> Candidate:
        """Each round has an equal share of the playouts, and halves the candidates.

        An easy race ends after a few worlds, so the winner then plays on alone until it has met `worlds`.
        """
        del self._candidates[max(2, iterations // 2) :]
        rounds: i64 = max(1, (len(self._candidates) - 1).bit_length())
        try:
            for number in range(rounds):
                self._run_round((iterations - self._playouts.count) // (rounds - number))
                self._candidates.sort(key=_behind)
                del self._candidates[(len(self._candidates) + 1) // 2 if number < rounds - 1 else 1 :]
                if len(self._candidates) == 1:
                    break
            best = self._candidates[0]
            while len(best.results) < worlds:
                best.add(self._playouts.play(self._world(), best.move))
        except OutOfTime:
            self._candidates.sort(key=_behind)
        return self._candidates[0]

    def _run_round(self, playouts: i64) -> None:
        start = self._playouts.count
        while (
            not self._candidates[0].results
            or self._playouts.count + len(self._candidates) <= start + playouts
        ):
            world = self._world()
            results = [self._playouts.play(world, candidate.move) for candidate in self._candidates]
            for index, candidate in enumerate(self._candidates):
                candidate.add(results[index])
            worlds = len(self._candidates[0].results)
            if worlds in (3, 5) or worlds % 8 == 0:
                self._drop_the_beaten(_SURE * (1 + 10 / float(worlds * worlds)))
                if len(self._candidates) == 1:
                    return

    def _world(self) -> State:
        return self._game._resample(self._state, self._state.to_move, self._chance.below(1 << 32))

    def _drop_the_beaten(self, errors: float) -> None:
        self._candidates.sort(key=_behind)
        leader = self._candidates[0]
        self._candidates[1:] = [
            candidate
            for candidate in self._candidates[1:]
            if leader.standing() - candidate.standing() + _TIE < errors * leader.doubt(candidate)
        ]


def _behind(candidate: Candidate) -> float:
    return -candidate.standing()
