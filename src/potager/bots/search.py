"""Information-set search: moves race each other through the same sampled worlds."""

import math
import time
from typing import Final, final

from mypy_extensions import i64

from potager.bots.evaluator import Evaluator
from potager.bots.simple import best_rated
from potager.bots.solver import Solver
from potager.bots.tree import LOST, TRUST, WON, OutOfTime, Simulation, Tree
from potager.engine.chance import Chance
from potager.engine.game import Game, State

_TIE: Final = 0.001  # Moves that differ by less, in every world, are not worth telling apart.
_CERTAIN: Final = 24  # A move that wins in so many worlds, and fails in none, is taken at once.
_SURE: Final = 3.0  # Standard errors, by which a beaten move is behind.
_EARLY_TRUST: Final = 0.02  # More in the policy, after one world.
_FAVOUR: Final = 0.5  # Greedy's move is doubted so much less than the policy's first.
_AT_ONCE: Final = 48  # Playouts.
# Of a playout. It takes in the seat's next turn, since the network overrates a card that is held back.
_TURNS: Final = 3
_SOLVED_WORLDS: Final = 6
_SOLVED: Final = -3.0  # The doubt in a move that the solver has seen win.
_USUAL_RATE: Final = 4_500.0  # Playouts a second, by which a time is planned.


@final
class Candidate:
    """A legal move, and its result in each world so far."""

    def __init__(self, move: int, prior: float, chance: float) -> None:
        self.move: Final = move
        self.doubt = min(12.0, -math.log(prior + 1e-9))  # The policy's.
        self.results: Final[list[float]] = []
        self.mean = 0.0
        self.chance = chance
        self.wins: i64 = 0  # Within the turn,
        self.losses: i64 = 0  # and likewise.

    def add(self, simulation: Simulation) -> None:
        self.results.append(simulation.result)
        share = 1 / float(len(self.results))
        self.mean += share * (simulation.result - self.mean)
        self.chance += share * (simulation.chance - self.chance)
        self.wins += 1 if simulation.result == WON else 0
        self.losses += 1 if simulation.result == LOST else 0

    def always(self, count: i64) -> bool:
        return count > 0 and count == len(self.results)

    def standing(self) -> float:
        """The policy has a say, which shrinks as the results grow."""
        if self.always(self.wins) or self.always(self.losses):
            return self.mean + (1.0 if self.wins else -1.0) - 0.001 * self.doubt
        return self.mean - self.doubt * (TRUST + _EARLY_TRUST / float(max(1, len(self.results))))

    def error(self, other: "Candidate") -> float:
        """The standard error of the gap between the two, paired by world."""
        count, mean, squares = float(len(self.results)), self.mean - other.mean, 0.0
        for index, result in enumerate(self.results):
            off = result - other.results[index] - mean
            squares += off * off
        return math.sqrt(squares / count / (count - 1))


@final
class Search:
    def __init__(
        self, game: Game, state: State, evaluator: Evaluator, chance: Chance, iterations: i64, seconds: float
    ) -> None:
        """Seconds of 0.0 are no limit."""
        self._game: Final = game
        self._state: Final = state
        self._chance: Final = chance
        self._iterations: Final = iterations
        self._seconds: Final = seconds
        self._start: Final = time.monotonic() if seconds else 0.0
        self._budget: Final[i64] = min(iterations, i64(int(seconds * _USUAL_RATE))) if seconds else iterations
        turns = 1 if self._budget < 10 else _TURNS
        deadline = self._start + seconds if seconds else 0.0
        self._tree: Final = Tree(evaluator, state, turns, game._layout().margin, deadline)
        self._has_no_policy: Final = evaluator.plays_out()
        self._worlds: i64 = 0
        self._played: i64 = 0
        found = evaluator.evaluate([state])
        own = found.chances[state._side(state.to_move)]
        self._all: Final = [Candidate(move, found.policy[at], own) for at, move in enumerate(state._moves())]
        self._racing = sorted(self._all, key=_doubt)

    def winner(self, worlds: i64) -> Candidate:
        """Each round has an equal share of the budget, and halves the candidates.

        An easy race ends after a few worlds, so the winner then plays on alone until it has met `worlds`.
        """
        try:
            self._solve()
            self._race()
            while len(self._racing[0].results) < worlds:
                self._play(min(_AT_ONCE, worlds - len(self._racing[0].results)), self._racing[:1])
        except OutOfTime:
            pass
        return self._racing[0]

    def _solve(self) -> None:
        solver = Solver(self._tree, self._state, 40 + 4 * min(self._budget, 5000))
        for _ in range(_SOLVED_WORLDS if len(self._all) > 1 else 0):
            at = solver.winning_move(self._world())
            if at < 0:
                break
            self._all[at].doubt = _SOLVED
        self._racing.sort(key=_doubt)

    def _race(self) -> None:
        width = self._field()
        spare, self._racing = self._racing[width:], self._racing[:width]
        rounds, last, spent = max(1, int(width - 1).bit_length()), 0.0, self._spent()
        at_once = max(min(self._budget, 12), min(_AT_ONCE, self._budget // 4))
        may_win = self._racing[0].doubt == _SOLVED
        while may_win or (len(self._racing) > 1 and spent + last <= 1.001):
            self._play(max(1, at_once // len(self._racing)), self._racing)
            last, spent = self._spent() - spent, self._spent()
            self._racing.sort(key=_behind)
            leader = self._racing[0]
            may_win = leader.always(leader.wins)
            if may_win and leader.wins >= _CERTAIN:
                return
            if not may_win:
                del self._racing[max(2, -(-width >> int(spent * float(rounds)))) :]
                self._drop_the_beaten()
        if self._budget > 1:
            self._escape(spare)

    def _field(self) -> i64:
        """How many of the likeliest moves race."""
        if self._budget < 2:
            return 1
        self._favour(best_rated(self._state)[0])
        most = self._budget // 2 if self._has_no_policy else i64(int(math.sqrt(float(self._budget) / 2)))
        width = min(len(self._racing), max(2, most))
        while self._racing[width - 1].doubt > self._racing[0].doubt + 2 * math.log(float(self._budget + 1)):
            width -= 1
        return width

    def _favour(self, move: int) -> None:
        """Greedy plays as people do, so its move takes a tie. It also covers the network's blind spots."""
        least = self._racing[0].doubt
        for each in self._racing:
            if each.move == move and least != _SOLVED:
                each.doubt = least - _FAVOUR
        self._racing.sort(key=_doubt)

    def _escape(self, spare: list[Candidate]) -> None:
        """If the winner always loses within the turn, any move that does not is better."""
        while spare and self._racing[0].always(self._racing[0].losses):
            tried, spare = spare[:_AT_ONCE], spare[_AT_ONCE:]
            self._play(2, tried)
            self._racing = sorted([self._racing[0], *tried], key=_behind)

    def _spent(self) -> float:
        """The share of the budget."""
        share = float(self._played) / float(self._iterations)
        return max(share, (time.monotonic() - self._start) / self._seconds) if self._seconds else share

    def _play(self, worlds: i64, candidates: list[Candidate]) -> None:
        simulations: list[Simulation] = []
        for _ in range(worlds):
            world = self._world()
            simulations += [self._tree.begin(world, self._worlds, each.move) for each in candidates]
        self._tree.run(simulations)
        self._played += len(simulations)
        usual = sum([each.mean for each in candidates], 0.0)
        if not candidates[0].results:
            usual = sum([each.result for each in simulations], 0.0) / float(worlds)
        for first in range(0, len(simulations), len(candidates)):
            own = simulations[first : first + len(candidates)]
            luck = (sum([each.result for each in own], 0.0) - usual) / float(len(own))
            for index, simulation in enumerate(own):
                simulation.back_up(luck)
                candidates[index].add(simulation)

    def _world(self) -> State:
        self._worlds += 1
        return self._game._resample(self._state, self._state.to_move, self._chance.below(1 << 32))

    def _drop_the_beaten(self) -> None:
        leader, worlds = self._racing[0], float(len(self._racing[0].results))
        if worlds >= 4:
            errors = _SURE * (1 + 16 / (worlds * worlds))
            self._racing[1:] = [
                each
                for each in self._racing[1:]
                if leader.mean - each.mean + TRUST * (each.doubt - leader.doubt) + _TIE
                < errors * leader.error(each)
            ]


def _doubt(candidate: Candidate) -> float:
    return candidate.doubt


def _behind(candidate: Candidate) -> float:
    return -candidate.standing()
