"""Plays arms with an executor, keeps what is done, and can be stopped at any moment."""

import heapq
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict

from potager.engine.errors import BadInput
from potager.files import write_whole
from potager.lab.arms import Arm
from potager.lab.batches import play_batch
from potager.lab.checkpoints import Checkpoint, Progress, load_checkpoint
from potager.lab.executors import Executor
from potager.lab.rules import digest
from potager.lab.tally import Tally

_SECONDS_BETWEEN_SAVES = 5.0


class Status(NamedTuple):
    stage: str
    done: int
    total: int
    seconds_left: float | None


class _Batch(NamedTuple):
    arm: Arm
    number: int
    progress: Progress


class Runner:
    def __init__(
        self,
        executor: Executor,
        planned: int,
        path: Path | None = None,
        watch: Callable[[Status], None] | None = None,
    ) -> None:
        self.planned = planned
        self.is_stopped = False
        self.played: list[tuple[Arm, list[Tally]]] = []
        self.games = 0
        self.check_games = 0  # The search bot's, which come on top of those that were planned.
        self._executor, self._path, self._watch = executor, path, watch
        self._checkpoint = Checkpoint() if path is None else load_checkpoint(path)
        self.is_resumed = bool(self._checkpoint.arms)
        self._began = self._saved = time.monotonic()
        self._games_now = 0  # Since this process took the study up.
        self._stage, self._is_check = "", False

    def stop(self) -> None:
        """Safe in a signal's handler. From now on, `play` returns what is done and plays no more."""
        self.is_stopped = True

    def play(self, stage: str, arms: list[Arm], is_check: bool = False) -> list[list[Tally]]:
        """For each arm, a tally for each edition."""
        self._stage, self._is_check = stage, is_check
        progress = [
            self._checkpoint.arms.setdefault(_name_of(arm), Progress([Tally() for _ in arm.editions]))
            for arm in arms
        ]
        self.played += [(arm, each.tallies) for arm, each in zip(arms, progress, strict=True)]
        self._count(sum(tally.games for each in progress for tally in each.tallies))
        # Arms advance side by side, so that a study which is cut short has something of each.
        queue = heapq.merge(*map(_undone, arms, progress), key=lambda batch: batch.number / batch.arm.batches)
        try:
            self._work_through(queue)
        except BaseException:
            self.save()
            raise
        return [each.tallies for each in progress]

    def _work_through(self, queue: Iterator[_Batch]) -> None:
        in_hand: dict[Future[list[Tally]], _Batch] = {}
        while not self.is_stopped:
            self._tell()
            for batch in islice(queue, self._executor.capacity - len(in_hand)):
                in_hand[self._executor.submit(play_batch, batch.arm, batch.number)] = batch
            if not in_hand:
                return
            for future in wait(in_hand, 0.25, FIRST_COMPLETED).done:
                error = "The work was cancelled." if future.cancelled() else future.exception()
                if error is None:
                    self._add(in_hand.pop(future), future.result())
                elif not self.is_stopped:
                    raise BadInput(f"The workers failed, so the study stops and can be resumed: {error}")
            if time.monotonic() - self._saved > _SECONDS_BETWEEN_SAVES:
                self.save()

    def _add(self, batch: _Batch, tallies: list[Tally]) -> None:
        batch.progress.add(batch.number, tallies)
        games = sum(tally.games for tally in tallies)
        self._count(games)
        self._games_now += games

    def _count(self, games: int) -> None:
        if self._is_check:
            self.check_games += games
        else:
            self.games += games

    def _tell(self) -> None:
        if self._watch is not None:
            spent, left = time.monotonic() - self._began, max(0, self.planned - self.games)
            seconds = spent * left / self._games_now if self._games_now and spent > 1 else None
            self._watch(Status(self._stage, self.games, self.planned, seconds))

    def save(self) -> None:
        if self._path is not None:
            write_whole(self._path, msgspec.json.encode(self._checkpoint))
        self._saved = time.monotonic()


def _name_of(arm: Arm) -> str:
    """Lists that an arm has no use for are left out, so that adding one changes no other arm's name."""
    return digest({key: value for key, value in asdict(arm).items() if value not in ([], {})})


def _undone(arm: Arm, progress: Progress) -> Iterator[_Batch]:
    ahead = set(progress.ahead)
    return (
        _Batch(arm, number, progress) for number in range(progress.done, arm.batches) if number not in ahead
    )
