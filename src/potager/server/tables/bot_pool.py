"""Bots think in other processes, one request each, so that none holds up a table that it is not at."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import TypeVar

from msgspec.structs import replace

from potager.bots.hints import Hint
from potager.server import limits
from potager.server.tables.bot_worker import BotRequest, BotStep, HintRequest, find_hint, think
from potager.workers import Worker

_Request = TypeVar("_Request")
_Answer = TypeVar("_Answer")

_NICENESS = 10
_IDLE_SECONDS = 60
# Most requests are quicker than starting a process, so a new one starts only after this long without.
_SPAWN_DELAY_SECONDS = 0.5
_log = logging.getLogger(__name__)


class BotPool:
    def __init__(self) -> None:
        self._all: set[Worker] = set()
        self._idle: asyncio.LifoQueue[tuple[Worker, float]] = asyncio.LifoQueue()
        self._acquiring = asyncio.Lock()
        # Long requests queue among their own kind, so that some processes are always left for quick ones.
        self._searching = asyncio.Semaphore(limits.MAX_SEARCHES_AT_ONCE)
        self._hinting = asyncio.Semaphore(limits.MAX_HINTS_AT_ONCE)

    async def next_step(self, request: BotRequest, is_long: bool) -> BotStep:
        """The next step of the bot to move. One that fails or takes too long plays at random, this once."""
        async with self._searching if is_long else nullcontext():
            step = await self._ask(f"The bot {request.bot}", think, request, is_long)
        if step is None:
            _log.error("The bot %s plays this step at random.", request.bot)
            return await asyncio.to_thread(think, replace(request, bot="random"))
        if step.wait:
            await asyncio.sleep(step.wait)
        return step

    async def hint(self, request: HintRequest, is_wanted: Callable[[], bool]) -> Hint | None:
        async with self._hinting:
            return await self._ask("A hint", find_hint, request, is_long=True) if is_wanted() else None

    def stop_idle_workers(self) -> None:
        """One stays, so that a lone bot is never slow to answer."""
        idle = [self._idle.get_nowait() for _ in range(self._idle.qsize())]
        for worker, since in reversed(idle):
            if worker is not idle[0][0] and since < time.monotonic() - _IDLE_SECONDS:
                self._stop_worker(worker)
            else:
                self._idle.put_nowait((worker, since))

    async def close(self) -> None:
        for worker in list(self._all):
            self._stop_worker(worker)

    async def _ask(
        self, who: str, work: Callable[[_Request], _Answer], request: _Request, is_long: bool
    ) -> _Answer | None:
        """None if it fails, and the log says why."""
        worker, answer = await self._acquire_worker(), None
        if is_long:  # Once this request is on its way.
            asyncio.get_running_loop().call_soon(self._start_spare)
        try:
            async with asyncio.timeout(limits.MAX_THINKING_SECONDS):
                answer = await worker.run(work, request)
        except TimeoutError:
            _log.error("%s failed. It thought for more than %s seconds.", who, limits.MAX_THINKING_SECONDS)
        except Exception:
            _log.exception("%s failed.", who)
        finally:
            if worker.is_closed:
                self._all.discard(worker)
            else:
                self._idle.put_nowait((worker, time.monotonic()))
        return answer

    async def _acquire_worker(self) -> Worker:
        async with self._acquiring:  # First come, first served.
            while self._all:
                try:
                    async with asyncio.timeout(_SPAWN_DELAY_SECONDS):
                        worker, _ = await self._idle.get()
                        return worker
                except TimeoutError:
                    if len(self._all) < limits.MAX_BOT_WORKERS:
                        break
            return self._start_worker()

    def _start_spare(self) -> None:
        """Beside a long request, so that a quick one at another table need not wait for a process."""
        if self._idle.empty() and not self._acquiring.locked() and len(self._all) < limits.MAX_BOT_WORKERS:
            self._idle.put_nowait((self._start_worker(), time.monotonic()))

    def _start_worker(self) -> Worker:
        worker = Worker(fork=False, niceness=_NICENESS, preload=think.__module__)
        self._all.add(worker)
        return worker

    def _stop_worker(self, worker: Worker) -> None:
        self._all.discard(worker)
        worker.close()
