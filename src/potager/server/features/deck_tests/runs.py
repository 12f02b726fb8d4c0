"""Tests wait their turn, run for as long as a tab is watching, and are then kept in memory."""

import asyncio
import logging
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from potager.server import limits
from potager.server.features.deck_tests.messages import DeckRun, Kind
from potager.server.features.lab.deck_figures import DeckFigures
from potager.server.features.lab.folder import STEM
from potager.server.features.lab.messages import LabProgress
from potager.server.features.lab.running import run
from potager.server.limits import Address, TooFast

# Writes a run's files in a folder, and returns its command's arguments.
LayOut = Callable[[Path], list[str]]
_SWEEP_SECONDS = 0.5
_log = logging.getLogger(__name__)


class RunKey(NamedTuple):
    player: str
    deck: str  # A digest of its cards and their set.
    kind: Kind


class _Job:
    def __init__(self, address: Address, tab: str) -> None:
        self.run = DeckRun()
        self.address = address
        self.tabs = {tab: time.monotonic()}  # When each last asked.
        self.task: asyncio.Task[None] | None = None

    @property
    def is_open(self) -> bool:
        return self.run.state in ("waiting", "running")

    def stop(self, why: str = "") -> None:
        if self.is_open and self.task:
            self.run.state, self.run.problem = "stopped", why
            self.task.cancel()


class DeckTests:
    def __init__(self) -> None:
        self._jobs: dict[RunKey, _Job] = {}  # The oldest first.
        self._tasks: set[asyncio.Task[None]] = set()
        # A test takes seconds to give a figure, so it does not wait behind suggestions.
        self._places = {kind: asyncio.Semaphore(most) for kind, most in limits.DECK_TESTS_AT_ONCE.items()}
        self._turns: WeakValueDictionary[tuple[str, Kind], asyncio.Semaphore] = WeakValueDictionary()

    def watch(self, player: str, tab: str, deck: str) -> None:
        """A run that loses its last tab to another deck is dropped."""
        for key, job in self._open().items():
            if key.player == player and key.deck == deck:
                job.tabs[tab] = time.monotonic()
            elif key.player == player and job.tabs.pop(tab, None) is not None and not job.tabs:
                self._jobs.pop(key).stop()

    def status(self, key: RunKey) -> DeckRun | None:
        job = self._jobs.get(key)
        if job is None or job.run.state != "waiting":
            return job.run if job else None
        waiting = [
            each for at, each in self._jobs.items() if at.kind == key.kind and each.run.state == "waiting"
        ]
        return replace(job.run, ahead=waiting.index(job))

    def needs_start(self, key: RunKey) -> bool:
        """The same deck would only give the same figures again."""
        return key not in self._jobs or self._jobs[key].run.state in ("stopped", "failed")

    def start(self, key: RunKey, tab: str, address: Address, lay_out: LayOut) -> None:
        if not self.needs_start(key):
            return
        open_jobs = self._open().values()
        if (
            sum(job.address == address for job in open_jobs)
            >= limits.MAX_DECK_TESTS_AN_ADDRESS * address.share
        ):
            most = limits.MAX_DECK_TESTS_AN_ADDRESS
            raise TooFast(
                f"Your address has {most} deck tests under way, which is the limit. Stop one first."
            )
        if sum(job.run.state == "waiting" for job in open_jobs) >= limits.MAX_DECK_TESTS_WAITING:
            raise TooFast(f"{limits.MAX_DECK_TESTS_WAITING} deck tests are waiting. Try again in a minute.")
        self._jobs.pop(key, None)
        over = [each for each, job in self._jobs.items() if not job.is_open]
        for each in over[: max(0, len(over) + 1 - limits.MAX_DECK_TESTS_KEPT)]:
            del self._jobs[each]
        job = self._jobs[key] = _Job(address, tab)
        job.task = asyncio.create_task(self._work(key.kind, job, lay_out))
        self._tasks.add(job.task)
        job.task.add_done_callback(self._tasks.discard)

    def stop(self, key: RunKey) -> None:
        if key in self._jobs:
            self._jobs[key].stop()

    async def sweep(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            for job in self._open().values():
                since = time.monotonic() - limits.DECK_TEST_ABANDONED_SECONDS
                job.tabs = {tab: asked for tab, asked in job.tabs.items() if asked > since}
                if not job.tabs:
                    job.stop("It was stopped while you were away.")

    async def close(self) -> None:
        for job in self._jobs.values():
            job.stop()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _open(self) -> dict[RunKey, _Job]:
        return {key: job for key, job in self._jobs.items() if job.is_open}

    async def _work(self, kind: Kind, job: _Job, lay_out: LayOut) -> None:
        # An address has one place in the queue at a time, so addresses take turns.
        turn = self._turns.setdefault((job.address.name, kind), asyncio.Semaphore(job.address.share))
        async with turn, self._places[kind]:
            job.run.state = "running"
            timer = asyncio.get_running_loop().call_later(
                limits.MAX_DECK_TEST_SECONDS,
                job.stop,
                f"It was stopped at this server’s limit of {limits.MAX_DECK_TEST_SECONDS // 60} minutes.",
            )
            try:
                with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                    await _play(job.run, await asyncio.to_thread(lay_out, Path(folder)), Path(folder))
            except Exception:
                _log.exception("A deck test failed.")
                job.run.state, job.run.problem = "failed", "The server could not run it. Try again."
            finally:
                timer.cancel()


async def _play(status: DeckRun, arguments: list[str], folder: Path) -> None:
    def on_progress(progress: LabProgress) -> None:
        status.progress = progress

    def on_figures(line: str) -> None:
        if status.state == "running":
            status.figures = msgspec.json.decode(line, type=DeckFigures)

    # With a page, its checkpoint is in this folder too, and goes with it.
    arguments += ["--json", "--progress=json", "--workers=1", f"--out={STEM}.html"]
    result = await run(arguments, folder, asyncio.Event(), on_progress, on_figures)
    if result.status == 0:
        with suppress(msgspec.DecodeError):
            status.figures, status.state = msgspec.json.decode(result.out, type=DeckFigures), "done"
            return
    status.state, status.problem = "failed", result.problem
    if result.status != 2:
        _log.error("A deck test ended with status %s: %s", result.status, result.errors)
