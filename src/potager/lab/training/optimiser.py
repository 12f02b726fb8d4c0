"""SOAP (Vyas and others, 2024): Adam, in the basis where a matrix's gradients are uncorrelated.

The inputs overlap a great deal, so plain Adam spends its steps on their mean, and needs far more games.
"""

from typing import NamedTuple

import numpy as np

from potager.bots.batch import Floats

_MOMENTUM = 0.85
_MEMORY = 0.97
_DAMPING = 0.01  # Of the mean variance. It keeps a weight that seldom has a gradient from leaping.
_STEPS_A_BASIS = 8


class Moments(NamedTuple):
    """Of one matrix's gradients. Where `left` is empty, the rows are taken as they are."""

    mean: Floats
    variance: Floats  # In the basis.
    left: Floats  # Covariances,
    right: Floats
    left_basis: Floats  # and their eigenvectors.
    right_basis: Floats


def no_moments(shape: tuple[int, ...], rotates_rows: bool) -> Moments:
    rows, columns = (1, *shape)[-2:]
    sides = rows if rotates_rows else 0, columns
    zeros = [np.zeros(each, np.float32) for each in [(rows, columns)] * 2 + [(side, side) for side in sides]]
    return Moments(*zeros, *(np.eye(side, dtype=np.float32) for side in sides))


def direction(before: Moments, gradient: Floats, step: int) -> tuple[Floats, Moments]:
    """Which way to go, at a scale of about 1, and the new moments. Steps count from 1."""
    matrix = np.atleast_2d(gradient)
    now = before._replace(
        mean=_blend(before.mean, matrix, _MOMENTUM, step),
        left=_blend(before.left, matrix @ matrix.T, _MEMORY, step) if len(before.left) else before.left,
        right=_blend(before.right, matrix.T @ matrix, _MEMORY, step),
    )
    if step % _STEPS_A_BASIS == 0 or step < _STEPS_A_BASIS:
        left, right = np.linalg.eigh(now.left)[1], np.linalg.eigh(now.right)[1]
        overlaps = np.square(now.left_basis.T @ left), np.square(now.right_basis.T @ right)
        now = now._replace(variance=_rotated(now.variance, *overlaps), left_basis=left, right_basis=right)
    basis = now.left_basis, now.right_basis
    variance = _blend(now.variance, np.square(_rotated(matrix, *basis)), _MEMORY, step)
    scaled = _rotated(now.mean, *basis) / np.sqrt(variance + _DAMPING * variance.mean() + 1e-20)
    return _rotated(scaled, basis[0].T, basis[1].T).reshape(gradient.shape), now._replace(variance=variance)


def _blend(average: Floats, latest: Floats, memory: float, step: int) -> Floats:
    found: Floats = average + (1 - memory) / (1 - memory**step) * (latest - average)
    found[np.abs(found) < 1e-24] = 0  # Tiny floats are slow.
    return found


def _rotated(matrix: Floats, left: Floats, right: Floats) -> Floats:
    return (left.T @ matrix if len(left) else matrix) @ right
