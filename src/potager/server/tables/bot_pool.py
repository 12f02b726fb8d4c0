"""Bots think in other processes, one thought each, so that none holds up a table that it is not at."""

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
    Answer,
    HintQuestion,
    Question,
    Thought,
    framed,
    think,
)

_IDLE_SECONDS = 60
# Most thoughts are quicker than starting a process, so a new one starts only after this long without.
_PATIENCE = 0.5
_log = logging.getLogger(__name__)
_ANSWERS: msgspec.msgpack.Decoder[Answer] = msgspec.msgpack.Decoder(Answer)


class Thinkers:
    def __init__(self) -> None:
        self._all: set[Process] = set()
        self._idle: asyncio.LifoQueue[tuple[Process, float]] = asyncio.LifoQueue()
        self._hiring = asyncio.Lock()
        # Long thoughts queue among their own kind, so that some processes are always left for quick ones.
        self._searching = asyncio.Semaphore(limits.MAX_SEARCHES_AT_ONCE)
        self._hinting = asyncio.Semaphore(limits.MAX_HINTS_AT_ONCE)

    async def thought(self, question: Question, is_long: bool) -> Thought:
        """The next step of the bot to move. One that fails or takes too long plays at random, this once."""
        async with self._searching if is_long else nullcontext():
            answer = await self._answer(question, is_long)
        if answer.thought is None:
            _log.error("The bot %s failed, and plays this step at random. %s", question.bot, answer.fault)
            return await asyncio.to_thread(think, replace(question, bot="random"))
        if answer.thought.wait:
            await asyncio.sleep(answer.thought.wait)
        return answer.thought

    async def hint(self, question: HintQuestion, is_wanted: Callable[[], bool]) -> Hint | None:
        async with self._hinting:
            if not is_wanted():
                return None
            answer = await self._answer(question, is_long=True)
        if answer.hint is None:
            _log.error("A hint failed. %s", answer.fault)
        return answer.hint

    def dismiss_idle(self) -> None:
        """One stays, so that a lone bot is never slow to answer."""
        idle = [self._idle.get_nowait() for _ in range(self._idle.qsize())]
        for worker, since in reversed(idle):
            if worker is not idle[0][0] and since < time.monotonic() - _IDLE_SECONDS:
                self._dismiss(worker)
            else:
                self._idle.put_nowait((worker, since))

    async def close(self) -> None:
        workers = list(self._all)
        for worker in workers:
            self._dismiss(worker)
        await asyncio.gather(*(worker.wait() for worker in workers))

    async def _answer(self, question: Question | HintQuestion, is_long: bool) -> Answer:
        for _ in range(2):  # It may have been killed from outside, through no fault of the bot's.
            try:
                return await self._ask(question, is_long)
            except TimeoutError:
                return Answer(fault=f"It thought for more than {limits.MAX_THINKING_SECONDS} seconds.")
            except (OSError, asyncio.IncompleteReadError, RuntimeError):
                _log.warning("A bot's process ended, or could not start.")
        return Answer(fault="Its process ended.")

    async def _ask(self, question: Question | HintQuestion, is_long: bool) -> Answer:
        worker = await self._free_worker()
        assert worker.stdin is not None
        assert worker.stdout is not None
        try:
            async with asyncio.timeout(limits.MAX_THINKING_SECONDS):
                worker.stdin.write(framed(question))
                if is_long:
                    await self._hire_spare()
                length = int.from_bytes(await worker.stdout.readexactly(LENGTH_BYTES))
                answer = _ANSWERS.decode(await worker.stdout.readexactly(length))
        except BaseException:
            self._dismiss(worker)
            raise
        self._idle.put_nowait((worker, time.monotonic()))
        return answer

    async def _free_worker(self) -> Process:
        async with self._hiring:  # First come, first served.
            while self._all:
                try:
                    async with asyncio.timeout(_PATIENCE):
                        worker, _ = await self._idle.get()
                except TimeoutError:
                    if len(self._all) < limits.MAX_THINKERS:
                        break
                else:
                    if worker.returncode is None:
                        return worker
                    self._dismiss(worker)
            return await self._hire()

    async def _hire_spare(self) -> None:
        """Beside a long thought, so that a quick one at another table need not wait for a process."""
        if self._idle.empty() and not self._hiring.locked() and len(self._all) < limits.MAX_THINKERS:
            async with self._hiring:
                with suppress(OSError):
                    self._idle.put_nowait((await self._hire(), time.monotonic()))

    async def _hire(self) -> Process:
        worker = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "potager.server.tables.bot_worker"),
            stdin=PIPE,
            stdout=PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._all.add(worker)
        return worker

    def _dismiss(self, worker: Process) -> None:
        self._all.discard(worker)
        with suppress(ProcessLookupError):
            worker.kill()
