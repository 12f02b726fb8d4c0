"""Whether a decision was a mistake. It is given the seat's view, so no hidden card can sway it."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from potager.bots.quick_player import Line, QuickPlayer
from potager.bots.tree import Simulation
from potager.engine.game import Game, Json, State

Results = dict[Line, list[float]]  # Each line's chance, in each world so far.

MIN_COST = 0.05
_MIN_MISSED_WIN = 0.01
_SURE_COST = 0.025  # A mistake is sure to cost this much, by so many standard errors.
_SURE = 3.0
# In each round, the worlds that all have met by its end, and how many go on.
_ROUNDS = ((3, 8), (8, 4), (24, 2), (48, 1))
_MIN_WAYS, _MAX_WAYS = 2, 24
_MIN_ODDS = 0.05  # Of a way that is worth trying, by the network, against the move that was made.
_BATCH = 32
_MAX_WORLDS = 384
_STEADY = 0.01  # The standard error at which a cost is known well enough, unless a tenth of it is more.


class Assessment(NamedTuple):
    played: Line  # The best that can be made of what was played.
    better: Line
    played_chance: float
    better_chance: float
    error: float

    @property
    def cost(self) -> float:
        return round(self.better_chance - self.played_chance, 2)


def assess(
    game: Game, view: Json, played: Sequence[int], then: Sequence[int], seed: int
) -> Assessment | None:
    """None unless another way was clearly better.

    `then` is what the seat went on to do before it learned anything.
    """
    player = QuickPlayer(game, view, seed)
    own = list(dict.fromkeys([tuple(played), (*played, *then)]))
    if (winning := player.find_win()) is not None:
        if player.find_win(after=own[0]) is not None:
            return None
        if missed := _confirmed(player, own, (winning,)):
            return missed
    better = _screened(player, own, _other_ways(player, own[0]))
    if better is None:
        return None
    later = (*played, *better)
    if player.followed(player.start, later)[1] == len(later):
        own.append(later)  # What can still be done has not been missed yet.
    return _confirmed(player, own, better)


def _play(player: QuickPlayer, results: Results, worlds: int) -> None:
    """Adds each line's results in fresh worlds. All meet the same ones, so that luck cancels between them."""
    begun: dict[Line, list[Simulation]] = {line: [] for line in results}
    for _ in range(worlds):
        starts: dict[Line, State] = {(): player.world()}
        for line, found in begun.items():
            found.append(_begun(player, starts, line))
    player.tree.run([each for found in begun.values() for each in found])
    for line, found in begun.items():
        results[line] += [each.chance for each in found]


def _begun(player: QuickPlayer, starts: dict[Line, State], line: Line) -> Simulation:
    if (start := starts.get(line[:-1])) is None:
        start, count = player.followed(starts[()], line[:-1])
        if count < len(line) - 1:
            return _begun(player, starts, line[:count])
        starts[line[:-1]] = start
    if player.is_waiting(start, line[-1]):
        start = start.copy()
    if not player.ready_for(start, line[-1]):
        return _begun(player, starts, line[:-1])
    return player.tree.begin(start, 0, line[-1])


def _other_ways(player: QuickPlayer, played: Line) -> list[Line]:
    """The likeliest first. They are few where the network agrees with the player."""
    odds = player.departures(played)
    ways = sorted(odds, key=lambda line: -odds[line])
    return ways[:_MIN_WAYS] + [line for line in ways[_MIN_WAYS:_MAX_WAYS] if odds[line] >= _MIN_ODDS]


def _screened(player: QuickPlayer, own: list[Line], field: list[Line]) -> Line | None:
    """The one way worth a closer look. Having been picked for its results, it is flattered by them."""
    results: Results = {line: [] for line in own + field}
    met = 0
    for worlds, places in _ROUNDS:
        if not field:
            return None
        results = {line: results[line] for line in own + field}
        _play(player, results, worlds - met)
        met = worlds
        ours = max((results[line] for line in own), key=sum)
        field = [line for line in field if _may_gain(results[line], ours, MIN_COST)]
        field = sorted(field, key=lambda line: -round(sum(results[line]), 9))[:places]
        field[1:] = [line for line in field[1:] if _may_gain(results[line], results[field[0]], _SURE_COST)]
        if len(field) == 1 and not _may_gain(ours, results[field[0]], -MIN_COST):
            break
    return field[0] if field else None


def _may_gain(ones: list[float], others: list[float], least: float) -> bool:
    gap, error = _gap(ones, others)
    return gap + 2 * error + 0.1 / len(ones) >= least  # A few worlds that agree understate the error.


def _confirmed(player: QuickPlayer, own: list[Line], better: Line) -> Assessment | None:
    """In fresh worlds, against the best that can be made of what was played."""
    results: Results = {line: [] for line in [*own, better]}
    while True:
        _play(player, results, _BATCH)
        ours, worlds = max(own, key=lambda line: sum(results[line])), len(results[better])
        gap, error = _gap(results[better], results[ours])
        if gap + 2 * error < MIN_COST or error <= max(_STEADY, gap / 10) or worlds >= _MAX_WORLDS:
            break
    is_missed_win = min(results[better]) == 1.0 and gap >= _MIN_MISSED_WIN
    if not is_missed_win and (gap < MIN_COST or gap - _SURE * error < _SURE_COST):
        return None
    # In whole points, so that the three figures that are shown agree.
    return Assessment(ours, better, round(fmean(results[ours]), 2), round(fmean(results[better]), 2), error)


def _gap(ones: list[float], others: list[float]) -> tuple[float, float]:
    return mean_and_error([one - other for one, other in zip(ones, others, strict=True)])


def mean_and_error(values: list[float]) -> tuple[float, float]:
    return fmean(values), stdev(values) / math.sqrt(len(values))
