"""Bots think in other processes, so that none holds up a table that it is not at."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing.connection import wait

import potager
from potager.engine.records import Step
from potager.server.run import is_finished, play_into
from potager.server.shelf import Label, open_box

MOST_SECONDS = 60
# More than there are cores, so that a few slow bots can't keep the others waiting. They start as needed.
_MOST_WORKERS = max(4, min(16, 2 * (os.cpu_count() or 1)))
_log = logging.getLogger(__name__)


class Thinkers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def moves(self, label: Label, snapshot: bytes, bot: str, seed: int) -> list[str]:
        """The next step of the bot to move. One that fails or takes too long plays at random, this once."""
        for _ in range(2):  # A worker that dies takes the others' work with it.
            pool = self._pool = self._pool or _new_pool()
            try:
                return await asyncio.wrap_future(pool.submit(_think_in_time, label, snapshot, bot, seed))
            except (BrokenExecutor, OSError):
                _log.warning("A bot's process ended, or could not start.")
                pool.shutdown(wait=False)
                self._pool = None if self._pool is pool else self._pool
            except Exception:
                _log.exception("The bot %s failed.", bot)
                break
        return await asyncio.to_thread(_think, label, snapshot, "random", seed)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
        for worker in multiprocessing.active_children():
            worker.terminate()


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(_MOST_WORKERS, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    wait([parent.sentinel])
    os._exit(0)


def _think_in_time(label: Label, snapshot: bytes, bot: str, seed: int) -> list[str]:
    watchdog = threading.Timer(MOST_SECONDS, os._exit, [1])
    watchdog.start()
    try:
        return _think(label, snapshot, bot, seed)
    finally:
        watchdog.cancel()


def _think(label: Label, snapshot: bytes, name: str, seed: int) -> list[str]:
    box, bot = open_box(label), potager.bot(name, seed=seed)
    stage = box.restore(snapshot)
    seat = stage.state.to_move
    step = Step(seat, [], [])
    while not is_finished(stage, step):
        play_into(stage, step, bot.choose(box.game, stage.state.view(seat)))
    return step.moves
