"""Guesses how changes that have not been tried would measure, from those that have."""

from collections.abc import Iterator
from itertools import count, islice

import numpy as np
from numpy.typing import NDArray

# How many steps each number has moved from where it was, up or down.
Steps = tuple[int, ...]

_MAX_CANDIDATES = 50_000
_SLACK = 0.02  # In steps: how far a try may be wrong. It keeps a repeated one from breaking the fit.


def size(steps: Steps) -> int:
    return sum(map(abs, steps))


def candidates(reaches: list[range]) -> list[Steps]:
    """From the smallest change up."""

    def of_size(total: int, rest: list[range]) -> Iterator[Steps]:
        if not rest:
            yield from [()] * (total == 0)
            return
        for step in sorted(rest[0], key=abs):
            if abs(step) <= total:
                yield from ((step, *others) for others in of_size(total - abs(step), rest[1:]))

    def all_sizes() -> Iterator[Steps]:
        for total in count():
            if not (found := list(islice(of_size(total, reaches), _MAX_CANDIDATES))):
                return
            yield from found

    return list(islice(all_sizes(), _MAX_CANDIDATES))


def guess(tried: list[Steps], values: list[list[float]], wanted: list[Steps]) -> NDArray[np.float64]:
    """A row of values for each wanted change. The first try must be no change.

    Each number's effect is a line drawn from try to try, and the effects add up. This is kriging with the
    kernel of a random walk.
    """
    known, results = np.array(tried), np.array(values)
    weights = np.linalg.solve(_likeness(known, known) + _SLACK * np.eye(len(tried)), results - results[0])
    guesses: NDArray[np.float64] = results[0] + _likeness(np.array(wanted), known) @ weights
    return guesses.round(9)


def _likeness(some: NDArray[np.int64], others: NDArray[np.int64]) -> NDArray[np.float64]:
    """The steps that two changes have in common."""
    shared = np.zeros((len(some), len(others)))
    for one, other in zip(some.T, others.T, strict=True):
        shared += np.minimum.outer(abs(one), abs(other)) * (np.multiply.outer(one, other) > 0)
    return shared
