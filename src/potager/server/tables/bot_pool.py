"""Bots think in other processes, one request each, so that none holds up a table that it is not at."""

import asyncio
import logging
import os
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import nullcontext, suppress

import msgspec
from msgspec.structs import replace

from potager.bots.hints import Hint
from potager.server import limits
from potager.server.tables.bot_worker import (
    LENGTH_BYTES,
    BotRequest,
    BotStep,
    HintRequest,
    WorkerReply,
    framed,
    think,
)

_IDLE_SECONDS = 60
# Most requests are quicker than starting a process, so a new one starts only after this long without.
_SPAWN_DELAY_SECONDS = 0.5
_log = logging.getLogger(__name__)
_REPLIES: msgspec.msgpack.Decoder[WorkerReply] = msgspec.msgpack.Decoder(WorkerReply)


class BotPool:
    def __init__(self) -> None:
        self._all: set[Process] = set()
        self._idle: asyncio.LifoQueue[tuple[Process, float]] = asyncio.LifoQueue()
        self._acquiring = asyncio.Lock()
        # Long requests queue among their own kind, so that some processes are always left for quick ones.
        self._searching = asyncio.Semaphore(limits.MAX_SEARCHES_AT_ONCE)
        self._hinting = asyncio.Semaphore(limits.MAX_HINTS_AT_ONCE)

    async def next_step(self, request: BotRequest, is_long: bool) -> BotStep:
        """The next step of the bot to move. One that fails or takes too long plays at random, this once."""
        async with self._searching if is_long else nullcontext():
            reply = await self._ask_with_retry(request, is_long)
        if reply.step is None:
            _log.error("The bot %s failed, and plays this step at random. %s", request.bot, reply.error)
            return await asyncio.to_thread(think, replace(request, bot="random"))
        if reply.step.wait:
            await asyncio.sleep(reply.step.wait)
        return reply.step

    async def hint(self, request: HintRequest, is_wanted: Callable[[], bool]) -> Hint | None:
        async with self._hinting:
            if not is_wanted():
                return None
            reply = await self._ask_with_retry(request, is_long=True)
        if reply.hint is None:
            _log.error("A hint failed. %s", reply.error)
        return reply.hint

    def stop_idle_workers(self) -> None:
        """One stays, so that a lone bot is never slow to answer."""
        idle = [self._idle.get_nowait() for _ in range(self._idle.qsize())]
        for worker, since in reversed(idle):
            if worker is not idle[0][0] and since < time.monotonic() - _IDLE_SECONDS:
                self._stop_worker(worker)
            else:
                self._idle.put_nowait((worker, since))

    async def close(self) -> None:
        workers = list(self._all)
        for worker in workers:
            self._stop_worker(worker)
        await asyncio.gather(*(worker.wait() for worker in workers))

    async def _ask_with_retry(self, request: BotRequest | HintRequest, is_long: bool) -> WorkerReply:
        for _ in range(2):  # It may have been killed from outside, through no fault of the bot's.
            try:
                return await self._ask(request, is_long)
            except TimeoutError:
                return WorkerReply(error=f"It thought for more than {limits.MAX_THINKING_SECONDS} seconds.")
            except (OSError, asyncio.IncompleteReadError, RuntimeError):
                _log.warning("A bot's process ended, or could not start.")
        return WorkerReply(error="Its process ended.")

    async def _ask(self, request: BotRequest | HintRequest, is_long: bool) -> WorkerReply:
        worker = await self._acquire_worker()
        assert worker.stdin is not None
        assert worker.stdout is not None
        try:
            async with asyncio.timeout(limits.MAX_THINKING_SECONDS):
                worker.stdin.write(framed(request))
                if is_long:
                    await self._start_spare()
                length = int.from_bytes(await worker.stdout.readexactly(LENGTH_BYTES))
                reply = _REPLIES.decode(await worker.stdout.readexactly(length))
        except BaseException:
            self._stop_worker(worker)
            raise
        self._idle.put_nowait((worker, time.monotonic()))
        return reply

    async def _acquire_worker(self) -> Process:
        async with self._acquiring:  # First come, first served.
            while self._all:
                try:
                    async with asyncio.timeout(_SPAWN_DELAY_SECONDS):
                        worker, _ = await self._idle.get()
                except TimeoutError:
                    if len(self._all) < limits.MAX_BOT_WORKERS:
                        break
                else:
                    if worker.returncode is None:
                        return worker
                    self._stop_worker(worker)
            return await self._start_worker()

    async def _start_spare(self) -> None:
        """Beside a long request, so that a quick one at another table need not wait for a process."""
        if self._idle.empty() and not self._acquiring.locked() and len(self._all) < limits.MAX_BOT_WORKERS:
            async with self._acquiring:
                with suppress(OSError):
                    self._idle.put_nowait((await self._start_worker(), time.monotonic()))

    async def _start_worker(self) -> Process:
        worker = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "potager.server.tables.bot_worker"),
            stdin=PIPE,
            stdout=PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._all.add(worker)
        return worker

    def _stop_worker(self, worker: Process) -> None:
        self._all.discard(worker)
        with suppress(ProcessLookupError):
            worker.kill()
