"""Each side's chance as a turn begins: by the scores, or by weights of version 1."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from potager.engine.features import Features
from potager.engine.game import State


@final
class TurnValue:
    """One hidden layer rates each side, from the table, its own features and the mean of its rivals'.

    The same weights serve every side, so they serve any number of them. Each list but the last two has a
    row for each feature, of one weight for each hidden unit. Features beyond a list's end are ignored.
    """

    def __init__(
        self,
        table: list[list[float]],
        own: list[list[float]],
        rivals: list[list[float]],
        bias: list[float],
        output: list[float],
    ) -> None:
        self._units: Final[i64] = len(bias)
        self._table: Final = _joined(table)
        self._sides: Final = _joined([own[index] + rivals[index] for index in range(len(own))])
        self._bias: Final = vec[float](bias)
        self._output: Final = vec[float](output)

    def chances(self, state: State) -> list[float]:
        """Of each side, as a turn begins."""
        if self._units == 0:
            return _shares(_scaled_scores(state))
        features, units = state._features(), self._units
        shared = _weighed(features[0], self._table, units)
        sides = [_Sums(_weighed(side, self._sides, 2 * units)) for side in features[1:]]
        share = 1 / float(len(sides) - 1)
        for side in sides:
            for unit in range(units):
                shared[unit] += share * side.values[units + unit]
        ratings: list[float] = []
        for side in sides:
            rating, sums = 0.0, side.values
            for unit in range(units):
                level = self._bias[unit] + shared[unit] + sums[unit] - share * sums[units + unit]
                if level > 0.0:
                    rating += level * self._output[unit]
            ratings.append(rating)
        return _shares(ratings)


def by_scores() -> TurnValue:
    """For a game that has no weights. It goes by the scores alone, so its chances are only a guess."""
    return TurnValue([], [], [], [], [])


def _scaled_scores(state: State) -> list[float]:
    """Each side's score, on a scale where a lead of a quarter of the mean score makes the odds e to 1."""
    sides: dict[int, int] = {}
    for seat, score in enumerate(state.scores()):
        sides[state._side(seat)] = sides.get(state._side(seat), 0) + score
    scale = 1 + sum([abs(score) for score in sides.values()]) / (4 * len(sides))
    return [-math.inf if state._is_out(side) else sides[side] / scale for side in range(len(sides))]


def _shares(ratings: list[float]) -> list[float]:
    best = max(ratings)
    odds = [math.exp(rating - best) for rating in ratings]
    total = 0.0
    for each in odds:
        total += each
    return [each / total for each in odds]


@final
class _Sums:
    """A list can't hold a vec without boxing it."""

    def __init__(self, values: vec[float]) -> None:
        self.values: Final = values


def _joined(rows: list[list[float]]) -> vec[float]:
    return vec[float]([weight for row in rows for weight in row])


def _weighed(features: Features, weights: vec[float], width: i64) -> vec[float]:
    sums, values = vec[float]([0.0] * width), features.values
    for index in range(min(features.size, len(weights) // width)):
        value = values[index]
        if value != 0.0:
            row = index * width
            for unit in range(width):
                sums[unit] += value * weights[row + unit]
    return sums
