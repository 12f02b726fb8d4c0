"""The training loop: rounds of practice games, each followed by learning from the latest games."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from threadpoolctl import threadpool_limits

from potager.bots.weights import Weights
from potager.lab.training.fitting import Trainer
from potager.lab.training.self_play import Positions, SelfPlaySetup, joined, play_games
from potager.workers import Pool, batches

Count = Callable[[int], None]  # Hears how many more are done.

_BATCH = 50
# Each round's share of the games, the turns in a hundred that are searched, and a rate for each pass.
_ROUNDS = [(0.9, 0, [0.004, 0.003, 0.003]), (0.1, 50, [0.002, 0.002, 0.001, 0.0005])]
PASSES = sum(len(rates) for _, _, rates in _ROUNDS)


def train(setup: SelfPlaySetup, games: int, pool: Pool, on_games: Count, on_passes: Count) -> Weights:
    """The result does not depend on the workers."""
    trainer: Trainer | None = None
    memory: list[Positions] = []
    played = 0
    # One thread, so that sums are made in one order.
    with threadpool_limits(1):
        for share, searching, rates in _ROUNDS:
            numbers = range(played, played + max(1, round(share * games)))
            fresh = _play_round(replace(setup, searching=searching), numbers, pool, on_games)
            played = numbers.stop
            trainer = trainer or Trainer(fresh, setup.seed)
            memory += [trainer.take_in(part) for part in fresh]
            for rate in rates:
                trainer.learn(memory, rate)
                on_passes(1)
            weights = trainer.weights(setup.game)
            setup = replace(setup, weights=weights)
    return weights


def _play_round(setup: SelfPlaySetup, numbers: range, pool: Pool, on_games: Count) -> list[Positions]:
    by_sides: dict[int, list[Positions]] = {}
    work = list(batches(numbers, _BATCH))
    for batch, parts in zip(work, pool.map(partial(play_games, setup), work), strict=True):
        for part in parts:
            by_sides.setdefault(part.sides.shape[1], []).append(part)
        on_games(len(batch))
    return [joined(by_sides.pop(sides)) for sides in sorted(by_sides)]
