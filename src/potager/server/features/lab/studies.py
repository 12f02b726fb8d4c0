"""The studies that a server keeps, and the queue in which they take turns."""

import asyncio
import logging
import shutil
import signal
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from potager.engine.kit import Kit, Row
from potager.server.features.lab import limits
from potager.server.features.lab.commands import study_arguments, tool_of
from potager.server.features.lab.folder import Side, StudyFolder
from potager.server.features.lab.messages import (
    LabOutcome,
    LabProgress,
    LabStudy,
    PrintOutcome,
    PrintPlan,
    TunePlan,
)
from potager.server.features.lab.running import CommandResult, run, workers
from potager.server.http.requests import Refused
from potager.server.store import StoreError

_INTERRUPTED = (130, -signal.SIGTERM)  # In good order, or before it could hear.
_log = logging.getLogger(__name__)


class _Job(NamedTuple):
    task: asyncio.Task[None]
    stop: asyncio.Event


class Studies:
    def __init__(self, root: Path, games: list[str]) -> None:
        self._root = root
        self._games = games
        self._kept: dict[str, LabStudy] = {}
        self._jobs: dict[str, _Job] = {}  # In the order of their turns.
        # Printing takes seconds, so it does not wait behind a study that takes an hour.
        self._turns = {"study": asyncio.Lock(), "printing": asyncio.Lock()}
        self._changing = asyncio.Lock()
        self.unreadable = 0

    def open(self) -> None:
        """What was under way when the server last ran goes on."""
        found = [StudyFolder(path).load() for path in self._root.glob("*/")]
        self.unreadable = found.count(None)
        for study in sorted(filter(None, found), key=lambda each: (each.state != "running", each.created)):
            if study.game in self._games:
                self._kept[study.id] = study
                if study.state in ("waiting", "running"):
                    self._enqueue(study)
                elif study.state == "stopping":
                    study.state = "stopped"

    async def close(self) -> None:
        tasks = [job.task for job in self._jobs.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def latest_first(self) -> list[LabStudy]:
        return sorted(self._kept.values(), key=lambda study: -study.created)

    def find(self, study_id: str) -> LabStudy:
        if study_id not in self._kept:
            raise Refused(404, "There is no study at this address. It may have been deleted.")
        return self._kept[study_id]

    def folder(self, study: LabStudy) -> StudyFolder:
        return StudyFolder(self._root / study.id)

    def ahead_of(self, study: LabStudy) -> int:
        queue = self._queue(study)
        return queue.index(study.id) if study.id in queue else 0

    async def add(self, study: LabStudy, kit: Kit, sheets: dict[Side, list[Row]]) -> None:
        async with self._changing:
            if len(self._kept) >= limits.MAX_KEPT:
                raise Refused(409, f"The lab keeps at most {limits.MAX_KEPT} studies. Delete an old one.")
            self._require_room(study)
            await asyncio.to_thread(self.folder(study).create, study, kit, sheets)
            self._kept[study.id] = study
            self._enqueue(study)

    async def stop(self, study: LabStudy) -> None:
        async with self._changing:
            if study.state == "running":
                study.state = "stopping"
                self._jobs[study.id].stop.set()
            elif study.state == "waiting":
                study.state = "stopped"
                self._jobs.pop(study.id).task.cancel()
            await self._save(study)

    async def resume(self, study: LabStudy) -> None:
        async with self._changing:
            if study.state in ("stopped", "failed") and study.id in self._kept:
                self._require_room(study)
                self._enqueue(study)
                await self._save(study)

    async def delete(self, study: LabStudy) -> None:
        async with self._changing:
            if study.id in self._jobs:
                raise Refused(409, "This study is under way. Stop it first.")
            await asyncio.to_thread(self.folder(study).delete)
            self._kept.pop(study.id, None)

    def _queue(self, study: LabStudy) -> list[str]:
        return [each for each in self._jobs if _lane(self._kept[each]) == _lane(study)]

    def _require_room(self, study: LabStudy) -> None:
        if len(self._queue(study)) > limits.MAX_WAITING:
            raise Refused(
                429,
                f"The queue is full: at most {limits.MAX_WAITING} can wait. Stop one, or let one finish.",
            )
        if shutil.disk_usage(self._root.parent).free < limits.MIN_FREE_BYTES:
            least = limits.MIN_FREE_BYTES // 10**6
            raise Refused(507, f"The server’s disk has under {least} MB free, which is kept for the tables.")

    def _enqueue(self, study: LabStudy) -> None:
        study.state, study.problem = "waiting", ""
        if study.progress:
            study.progress.seconds_left = None
        stop = asyncio.Event()
        self._jobs[study.id] = _Job(asyncio.create_task(self._work(study, stop)), stop)

    async def _save(self, study: LabStudy) -> None:
        """A study goes on though it can't be saved. At worst, a restart then does it again."""
        try:
            await asyncio.to_thread(self.folder(study).save, msgspec.json.encode(study))
        except StoreError as error:
            _log.error("Study %s could not be saved: %s", study.id[:5], error)

    async def _work(self, study: LabStudy, stop: asyncio.Event) -> None:
        def on_progress(progress: LabProgress) -> None:
            study.progress = progress

        folder = self.folder(study)
        async with self._turns[_lane(study)]:
            async with self._changing:
                study.state = "running"
                await self._save(study)
            try:
                result = await run(study_arguments(study, workers()), folder.path, stop, on_progress)
                study.downloads = await asyncio.to_thread(folder.collect_downloads)
            except (OSError, ValueError, StoreError) as error:
                result = CommandResult(2, b"", f"potager: The server could not run it: {_cause(error)}.")
            async with self._changing:
                _conclude(study, result)
                del self._jobs[study.id]
                # A system that shuts down may end the command first. It then goes on at the next start.
                if stop.is_set() or result.status not in _INTERRUPTED:
                    await self._save(study)


def _lane(study: LabStudy) -> str:
    return "printing" if isinstance(study.plan, PrintPlan) else "study"


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()


def _conclude(study: LabStudy, result: CommandResult) -> None:
    has_outcome = False
    with suppress(msgspec.DecodeError):
        if isinstance(study.plan, PrintPlan):
            study.printed = msgspec.json.decode(result.out, type=PrintOutcome)
        else:
            study.outcome = msgspec.json.decode(result.out, type=LabOutcome)
        has_outcome = True
    # Tuning that meets no target ends with 1, and still has a report.
    if has_outcome and (result.status == 0 or (result.status == 1 and isinstance(study.plan, TunePlan))):
        study.state = "done"
    elif study.state == "stopping" or result.status in _INTERRUPTED:
        study.state = "stopped"
    else:
        study.state, study.problem = "failed", result.problem
        if result.status != 2 or "potager: " not in result.errors:
            _log.error("Study %s ended with status %s: %s", study.id[:5], result.status, result.errors)
    _log.info("Study %s (%s): %s.", study.id[:5], tool_of(study), study.state)
