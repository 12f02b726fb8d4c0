"""Whether a decision was a mistake. It is given the seat's view, so no hidden card can sway it."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from potager.bots.tree import Simulation, Tree
from potager.bots.weights import evaluator_for
from potager.engine.chance import seeded
from potager.engine.game import Game, Json, State

Line = tuple[int, ...]  # Moves of one seat, after which every seat makes the network's choice.

MIN_COST = 0.05
_SURE_COST = 0.025  # A mistake is sure to cost this much, by so many standard errors.
_SURE = 3.0
# In each round, the worlds that all have met by its end, and how many go on.
_ROUNDS = ((3, 12), (8, 4), (24, 2), (48, 1))
_TURNS = 2
_MAX_CANDIDATES = 80
_BATCH = 48
_MAX_WORLDS = 384
_STEADY = 0.01  # The standard error at which a cost is known well enough.


class Assessment(NamedTuple):
    better: Line
    played_chance: float
    better_chance: float
    error: float

    @property
    def cost(self) -> float:
        return round(self.better_chance - self.played_chance, 2)


def assess(
    game: Game, view: Json, played: Sequence[int], then: Sequence[int], is_open: bool, seed: int
) -> Assessment | None:
    """None unless another way was clearly better.

    `then` is what the seat went on to do before it learned anything. The decision `is_open` if the seat
    could go on, and had learned nothing.
    """
    trial = _Trial(game, game.sample(view, seed), seed)
    own = list(dict.fromkeys([tuple(played), (*played, *then)]))
    better = _screened(trial, own, _other_ways(trial, played))
    if better is None:
        return None
    if is_open and trial.allows(later := (*played, *better)):
        own.append(later)  # What can still be done has not been missed yet.
    return _confirmed(trial, own, better)


class _Trial:
    """Plays lines out in the same worlds, so that luck cancels between them."""

    def __init__(self, game: Game, state: State, seed: int) -> None:
        self.state = state
        self._game = game
        self._chance = seeded(seed)
        self.evaluator = evaluator_for(game, state)
        self._tree = Tree(self.evaluator, state, _TURNS, game._layout().margin, 0.0)

    def allows(self, line: Line) -> bool:
        return self._followed(self.state, line)[1] == len(line)

    def run(self, results: dict[Line, list[float]], worlds: int) -> None:
        """Adds to each line its result in so many worlds that it has not met."""
        begun: dict[Line, list[Simulation]] = {line: [] for line in results}
        for _ in range(worlds):
            world = self._game._resample(self.state, self.state.to_move, self._chance.below(1 << 32))
            starts: dict[Line, State] = {(): world}
            for line, found in begun.items():
                found.append(self._begin(starts, line))
        self._tree.run([each for found in begun.values() for each in found])
        for line, found in begun.items():
            results[line] += [each.chance for each in found]

    def _begin(self, starts: dict[Line, State], line: Line) -> Simulation:
        if (start := starts.get(line[:-1])) is None:
            start, count = self._followed(starts[()], line[:-1])
            if count < len(line) - 1:
                return self._begin(starts, line[:count])
            starts[line[:-1]] = start
        if not self._can_make(start, line[-1]):  # Which a hidden card may decide.
            return self._begin(starts, line[:-1])
        return self._tree.begin(start, 0, line[-1])

    def _followed(self, world: State, line: Line) -> tuple[State, int]:
        state = world.copy()
        for count, move in enumerate(line):
            if not self._can_make(state, move):
                return state, count
            state.apply(move)
        return state, len(line)

    def _can_make(self, state: State, move: int) -> bool:
        is_ours = state.to_move == self.state.to_move and state._turn == self.state._turn
        return is_ours and move in state._moves()


def _other_ways(trial: _Trial, played: Sequence[int]) -> list[Line]:
    """Each way to depart from what was played, at any of its steps. The likeliest come first."""
    state, ways = trial.state.copy(), []
    for step, made in enumerate(played):
        moves = state._moves()
        if made not in moves:
            break
        if len(moves) > 1:
            ratings = trial.evaluator.evaluate([state]).policy
            order = sorted(range(len(moves)), key=lambda index: -ratings[index])
            ways += [
                (rank, (*played[:step], moves[at])) for rank, at in enumerate(order) if moves[at] != made
            ]
        state.apply(made)
    return [line for _, line in sorted(ways, key=lambda way: way[0])][:_MAX_CANDIDATES]


def _screened(trial: _Trial, own: list[Line], field: list[Line]) -> Line | None:
    """The one way worth a closer look. Having been picked for its results, it is flattered by them."""
    results: dict[Line, list[float]] = {line: [] for line in own + field}
    met = 0
    for worlds, places in _ROUNDS:
        if not field:
            return None
        results = {line: results[line] for line in own + field}
        trial.run(results, worlds - met)
        met = worlds
        ours = max((results[line] for line in own), key=sum)
        gaps = {line: _gap(results[line], ours) for line in field}
        # A few worlds that happen to agree understate the error.
        field = [line for line, (gap, error) in gaps.items() if gap + 2 * error + 0.1 / met >= MIN_COST]
        field = sorted(field, key=lambda line: -round(gaps[line][0], 9))[:places]
    return field[0] if field else None


def _confirmed(trial: _Trial, own: list[Line], better: Line) -> Assessment | None:
    """In fresh worlds, against the best that can be made of what was played."""
    results: dict[Line, list[float]] = {line: [] for line in [*own, better]}
    while True:
        trial.run(results, _BATCH)
        ours, worlds = max((results[line] for line in own), key=sum), len(results[better])
        gap, error = _gap(results[better], ours)
        if gap + 2 * error < MIN_COST or error <= _STEADY or worlds >= _MAX_WORLDS:
            break
    if gap < MIN_COST or gap - _SURE * error < _SURE_COST:
        return None
    # In whole points, so that the three figures that are shown agree.
    return Assessment(better, round(sum(ours) / worlds, 2), round(sum(results[better]) / worlds, 2), error)


def _gap(ones: list[float], others: list[float]) -> tuple[float, float]:
    return mean_and_error([one - other for one, other in zip(ones, others, strict=True)])


def mean_and_error(values: list[float]) -> tuple[float, float]:
    return fmean(values), stdev(values) / math.sqrt(len(values))
