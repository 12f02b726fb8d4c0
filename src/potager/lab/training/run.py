"""A whole run of `potager train`: where it starts, how long it lasts, and whether it did any good."""

import json
import time
from collections.abc import Collection, Iterator
from pathlib import Path

from potager.bots.weights import Weights, check_game, read_weights, shipped_weights, weights_of
from potager.engine.errors import BadInput
from potager.engine.game import Game
from potager.games import kit
from potager.lab.training.checkpoint import Checkpoint
from potager.lab.training.loop import SHARES, Plan, begin, untrained
from potager.lab.training.practice import Course
from potager.lab.training.trials import Trial, play_trial
from potager.prototype.game import Prototype
from potager.workers import Pool

SHIPPED_GAMES = 250_000
ADAPTING_GAMES = 60_000
PROTOTYPE_GAMES = 20_000
_VARIED = 35  # Shares in a hundred, when the weights are to play any set.
_SAVE_SECONDS = 10
_TRIAL_DEALS = 1000


class Run:
    def __init__(
        self,
        game: Game,
        given: Collection[str],
        out: Path,
        games: int | None,
        seed: int,
        start: Path | None,
        is_fresh: bool,
    ) -> None:
        """Options that were not `given` vary."""
        self.game, layout = game.name, game._layout()
        fixed = {key: value for key, value in game._rule_options().items() if key in given}
        has_own_cards = any(value for key, value in (game._sheets or {}).items() if key in given)
        self._start = _start(game, start, has_own_cards and not is_fresh)
        is_prototype = isinstance(game, Prototype)
        usual = PROTOTYPE_GAMES if is_prototype else ADAPTING_GAMES if self._start else SHIPPED_GAMES
        self.games = games or usual
        varied = 0 if has_own_cards or is_prototype else _VARIED
        rows = json.dumps(kit(game.name).card_rows(game))
        self._course = Course(game.name, rows, json.dumps(fixed), seed, varied)
        self._plan = Plan(self._course, self.games, is_adapting=self._start is not None)
        self._before = self._start.network(layout) if self._start else None
        self.checkpoint = Checkpoint(out, layout, *self._course[:3], str(seed), self.games, self._start)
        self._progress = self.checkpoint.load() or begin(self._before or untrained(game.name, layout, seed))

    @property
    def played(self) -> int:
        return min(self.games, self._progress.rounds * self._plan.games_a_round)

    def practise(self, pool: Pool) -> Iterator[int]:
        """Yields how many games have been played."""
        saved = time.monotonic()
        while self._progress.rounds < self._plan.rounds:
            self._plan.play_round(self._progress, pool)
            if time.monotonic() - saved > _SAVE_SECONDS:
                self.checkpoint.save(self._progress)
                saved = time.monotonic()
            yield self.played

    def checked(self, pool: Pool) -> tuple[Weights, str]:
        """Adapted weights are kept only if they beat those that they came from."""
        network, count = self._progress.network, min(_TRIAL_DEALS, self.games // 4) // SHARES + 1
        trials = [Trial(self._course, number, count, network, self._before) for number in range(SHARES)]
        wins, games, even = map(sum, zip(*pool.map(play_trial, trials), strict=True))
        rival = "the weights that it started from" if self._start else "greedy"
        verdict = f"Without searching, the network won {wins / games:.1%} of {games:,} games against {rival}."
        if self._start and wins <= even:
            return self._start, f"{verdict} That is no gain, so those are kept."
        return weights_of(network, self.games + (self._start.games if self._start else 0)), verdict


def _start(game: Game, file: Path | None, adapts_shipped: bool) -> Weights | None:
    if file is None:
        shipped = shipped_weights(game) if adapts_shipped else None
        return shipped if isinstance(shipped, Weights) else None
    weights = read_weights(file)
    check_game(weights, game)
    if not isinstance(weights, Weights):
        raise BadInput(f"{file} is of version 1, which can be played but not trained further.")
    return weights
