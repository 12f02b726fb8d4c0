"""Fits the network of `bots/network.py` to practice games, by temporal differences and Adam."""

import numpy as np

from potager.bots.weights import VERSION, Weights
from potager.lab.training.self_play import Floats, Positions

UNITS = 32
BATCH = 512
LAMBDA = 0.7  # How far a position is judged by those that followed it, and not just by the next.
DECAY = 0.2
_DIGITS = 5


class Scale:
    """Brings features to a common scale. A rare one is not blown up to match the rest."""

    def __init__(self, rows: Floats) -> None:
        self.mean = rows.mean(axis=0, dtype=np.float64).astype(np.float32)
        usual = np.abs(rows).sum(axis=0) / np.maximum(1, (rows != 0).sum(axis=0))
        spread = np.maximum(rows.std(axis=0), 0.25 * usual)
        self.factor = (1 / np.where(spread > 0, spread, np.inf)).astype(np.float32)

    def apply(self, rows: Floats) -> None:
        rows -= self.mean
        rows *= self.factor


class Trainer:
    def __init__(self, first: list[Positions], seed: int) -> None:
        self._random = np.random.default_rng(seed % (1 << 64))
        self._table = Scale(np.concatenate([part.table for part in first]))
        self._sides = Scale(np.concatenate([part.sides.reshape(-1, part.sides.shape[2]) for part in first]))
        shapes = [(len(self._table.mean), UNITS), (len(self._sides.mean), 2 * UNITS), (UNITS,), (UNITS,)]
        self._live = [self._random.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
        self._settled = [each.copy() for each in self._live]  # A running mean, which is less noisy.
        self._momenta = [np.zeros_like(each) for each in self._live]
        self._variances = [np.zeros_like(each) for each in self._live]
        self._steps = 0

    def take_in(self, positions: Positions) -> Positions:
        """Scales them, in place, for `learn` and `loss`."""
        self._table.apply(positions.table)
        self._sides.apply(positions.sides)
        return positions

    def learn(self, memory: list[Positions], rate: float) -> None:
        """One pass. The first goes by results alone, since no forecast is worth learning from yet."""
        batches = []
        for part in memory:
            targets = self._targets(part) if self._steps else part.wins
            order = self._random.permutation(np.flatnonzero(~part.strayed))
            batches += [(part, targets, order[at : at + BATCH]) for at in range(0, len(order), BATCH)]
        for index in self._random.permutation(len(batches)):
            part, targets, rows = batches[index]
            self._step(_gradients(self._live, part.table[rows], part.sides[rows], targets[rows]), rate)

    def loss(self, positions: Positions) -> float:
        """The cross-entropy of the forecasts against the games' results."""
        return float(-(positions.wins * np.log(self._chances(positions) + 1e-9)).sum(axis=1).mean())

    def weights(self, game: str) -> Weights:
        """For features as the game gives them."""
        table, sides, bias, output = (each.astype(np.float64) for each in self._settled)
        table *= self._table.factor[:, None]
        sides *= self._sides.factor[:, None]
        own, rivals = sides[:, :UNITS], sides[:, UNITS:]
        bias -= self._table.mean @ table + self._sides.mean @ (own + rivals)
        return Weights(
            VERSION, game, *(each.round(_DIGITS).tolist() for each in (table, own, rivals, bias, output))
        )

    def _chances(self, positions: Positions) -> Floats:
        chunks = (slice(at, at + 4096) for at in range(0, len(positions.table), 4096))
        return np.concatenate(
            [_forward(self._settled, positions.table[at], positions.sides[at])[1] for at in chunks]
        )

    def _targets(self, positions: Positions) -> Floats:
        """What came after a random move says nothing of the position before it."""
        chances, targets = self._chances(positions), positions.wins.copy()
        order = np.argsort(positions.to_go, kind="stable")
        for to_go, rows in enumerate(np.split(order, np.cumsum(np.bincount(positions.to_go))[:-1])):
            if to_go:
                targets[rows] = LAMBDA * targets[rows + 1] + (1 - LAMBDA) * chances[rows + 1]
            strays = rows[positions.strayed[rows]]
            targets[strays] = chances[strays]
        return targets

    def _step(self, gradients: list[Floats], rate: float) -> None:
        self._steps += 1
        stride = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        fresh = max(0.005, 5 / (self._steps + 4))
        for live, settled, momentum, variance, gradient in zip(
            self._live, self._settled, self._momenta, self._variances, gradients, strict=True
        ):
            momentum += 0.1 * (gradient - momentum)
            variance += 0.001 * (gradient * gradient - variance)
            live -= stride * momentum / (np.sqrt(variance) + 1e-6) + rate * DECAY * live
            settled += fresh * (live - settled)


def _forward(weights: list[Floats], table: Floats, sides: Floats) -> tuple[Floats, Floats]:
    """The hidden units, and each side's chance."""
    count, seats, width = sides.shape
    sums = (sides.reshape(-1, width) @ weights[1]).reshape(count, seats, -1)
    own, as_rival = sums[:, :, :UNITS], sums[:, :, UNITS:] / (seats - 1)
    shared = table @ weights[0] + weights[2] + as_rival.sum(axis=1)
    hidden = np.maximum(own - as_rival + shared[:, None], 0)
    ratings = (hidden.reshape(-1, UNITS) @ weights[3]).reshape(count, seats)
    odds = np.exp(ratings - ratings.max(axis=1, keepdims=True))
    return hidden, odds / odds.sum(axis=1, keepdims=True)


def _gradients(weights: list[Floats], table: Floats, sides: Floats, targets: Floats) -> list[Floats]:
    """Of the cross-entropy."""
    _, seats, width = sides.shape
    hidden, chances = _forward(weights, table, sides)
    errors = (chances - targets) / BATCH
    at_units = errors[:, :, None] * weights[3] * (hidden > 0)
    at_shared = at_units.sum(axis=1)
    at_sums = np.concatenate([at_units, (at_shared[:, None] - at_units) / (seats - 1)], axis=2)
    return [
        table.T @ at_shared,
        sides.reshape(-1, width).T @ at_sums.reshape(-1, 2 * UNITS),
        at_shared.sum(axis=0),
        errors.reshape(-1) @ hidden.reshape(-1, UNITS),
    ]
