"""The one way to run work in another process, on Pebble.

Compiled rules and bots hear no signal until they return, so work is stopped by killing its process.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any, Self, TypeVar

import pebble

from potager.engine.errors import BadInput

Item = TypeVar("Item")
Result = TypeVar("Result")

_ATTEMPTS = 3
_AHEAD = 8  # Items for each worker, so that one slow item holds up no other.
_POLL_SECONDS = 0.1
_FILES_EACH = 8
_SPARE_FILES = 400
_DEATHS = (pebble.ProcessExpired, BrokenExecutor)
_CAN_FORK = sys.platform == "linux"  # Elsewhere the system's own libraries don't survive it.
# Workers that were forked at once would hold each other's pipes open, and so outlive their parent.
_starting = threading.Lock()
_progress_pipe: Any = None  # In a worker.
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())
# Two threads for each worker wake this often. At the usual 0.1, a few hundred workers swamp their parent.
pebble.CONSTS.sleep_unit = 1


class WorkerDied(BadInput):
    """At every attempt."""


class Worker:
    """A process that does one piece of work at a time. If it dies, a new one does that work again.

    It is a Pebble pool of one. The processes of a larger pool share a pipe, which a killed one can jam.
    """

    def __init__(
        self,
        *,
        fork: bool = True,
        niceness: int = 0,
        preload: str = "potager",
        attempts: int = _ATTEMPTS,
        on_progress: Callable[[Any], None] | None = None,
    ) -> None:
        """Forking is quick, but a server must not: the worker would hold its sockets and its database.

        `on_progress` is given what the work passes to `report_progress`.
        """
        self.exit_code: int | None = None  # Of the last process to end.
        self._method = "fork" if fork and _CAN_FORK else "spawn"
        self._attempts, self._on_progress = attempts, on_progress
        pipe: tuple[Any, Any] = multiprocessing.Pipe(duplex=False) if on_progress else (None, None)
        self._reports, reporting = pipe
        self._settings = niceness, preload, reporting
        self._lock = threading.Lock()
        self._wake: Callable[[], object] = lambda: None
        self.is_closed = False
        self._running: tuple[pebble.ProcessPool, BaseProcess] | None = None
        with suppress(OSError, BrokenExecutor):  # The first call tries again, and says why.
            self._start()

    def call(self, work: Callable[..., Result], *arguments: Any) -> Result:
        answer: Future[Result] = Future()
        woken = threading.Event()
        self._wake = woken.set
        for _ in self._waits(work, arguments, answer):
            woken.wait(_POLL_SECONDS)
            woken.clear()
        return answer.result()

    async def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """As `call`. Cancelling it, as a timeout does, closes the worker."""
        answer: Future[Result] = Future()
        woken = asyncio.Event()
        self._wake = partial(asyncio.get_running_loop().call_soon_threadsafe, woken.set)
        try:
            for _ in self._waits(work, arguments, answer):
                with suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS):
                        await woken.wait()
                woken.clear()
        except asyncio.CancelledError:
            self.close()
            raise
        finally:
            self._wake = lambda: None  # The worker may outlast the event loop.
        return answer.result()

    def terminate(self) -> None:
        """Sends SIGTERM, for work that can stop in good order."""
        with self._lock:
            if self._running:
                self._running[1].terminate()

    def close(self) -> None:
        """Kills the process, and drops any work in hand."""
        with self._lock:
            self.is_closed = True
            self._stop()
        self._wake()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _waits(
        self, work: Callable[..., Result], arguments: tuple[Any, ...], answer: Future[Result]
    ) -> Iterator[None]:
        """Yields whenever its caller is to wait, and ends with `answer` set."""
        for attempt in range(self._attempts):
            if attempt:
                _log.warning("A worker process ended unexpectedly, and its work is done again.")
            cause = "A worker process ended unexpectedly. It may have run out of memory."
            try:
                future, process = self._schedule(work, arguments)
            except (OSError, BrokenExecutor) as error:
                cause = f"A worker process could not start: {error.__cause__ or error}."
            except RuntimeError:
                pass  # It died while it was idle.
            else:
                future.add_done_callback(lambda _: self._wake())
                while not future.done() and process.is_alive():
                    yield
                    self._pass_on_progress()
                self._pass_on_progress()
                if future.done() and not isinstance(future.exception(), _DEATHS):
                    answer.set_result(future.result())
                    return
            with self._lock:
                if self.is_closed:
                    raise asyncio.CancelledError
                self._stop()
        raise WorkerDied(cause)

    def _schedule(
        self, work: Callable[..., Result], arguments: tuple[Any, ...]
    ) -> tuple[Future[Result], BaseProcess]:
        with self._lock:
            if self.is_closed:
                raise asyncio.CancelledError
            pool, process = self._running or self._start()
            return pool.schedule(_do, (work, *arguments)), process

    def _pass_on_progress(self) -> None:
        while self._on_progress and self._reports.poll():
            self._on_progress(self._reports.recv())

    def _start(self) -> tuple[pebble.ProcessPool, BaseProcess]:
        context = _OneProcess(self._method)
        pool = pebble.ProcessPool(1, initializer=_prepare, initargs=self._settings, context=context)
        with _starting:
            # Or a new Python would take a random.py in the current folder for its own.
            os.putenv("PYTHONSAFEPATH", "1")
            try:
                _ = pool.active  # Starts it.
            finally:
                os.putenv("PYTHONSAFEPATH", os.environ.get("PYTHONSAFEPATH", ""))
        assert context.process is not None
        self._running = pool, context.process
        return self._running

    def _stop(self) -> None:
        if self._running:
            (pool, process), self._running = self._running, None
            pool.stop()  # type: ignore[no-untyped-call]
            process.kill()
            process.join()
            self.exit_code = process.exitcode
            threading.Thread(target=pool.join, daemon=True).start()  # Its threads are slow to notice.


class _OneProcess:
    """The multiprocessing context of a pool that is to break, and not to refill, when its process ends."""

    def __init__(self, method: str) -> None:
        self._context: Any = multiprocessing.get_context(method)
        self.Pipe, self.get_start_method = self._context.Pipe, self._context.get_start_method
        self.RLock: Any = _NoLock
        self.process: BaseProcess | None = None

    def Process(self, **settings: Any) -> BaseProcess:
        if self.process is not None:
            raise OSError("The process has ended.")
        process: BaseProcess = self._context.Process(**settings)
        self.process = process
        return process


class _NoLock:
    """One process needs none, and a killed parent would leak a real one."""

    def acquire(self, **_: object) -> bool:
        return True

    def release(self) -> None:
        pass


class Pool:
    """Workers that share a queue. Even a lone one is a process apart, so that it can be stopped."""

    def __init__(self, size: int) -> None:
        allow_open_files(size * _FILES_EACH)
        self.capacity = _AHEAD * size
        self._workers = [Worker() for _ in range(size)]
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(size)

    def submit(self, work: Callable[..., Result], *arguments: Any) -> Future[Result]:
        return self._threads.submit(self._call, work, arguments)

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """In order, and with only `capacity` items in hand."""
        waiting: deque[Future[Result]] = deque()
        for item in items:
            waiting.append(self.submit(work, item))
            if len(waiting) > self.capacity:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()

    def close(self) -> None:
        """Drops any work in hand."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()
        self._threads.shutdown()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _call(self, work: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
        worker = self._idle.get()
        try:
            return worker.call(work, *arguments)
        finally:
            self._idle.put(worker)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batches(numbers: range, size: int) -> Iterator[range]:
    return (numbers[start : start + size] for start in range(0, len(numbers), size))


def allow_open_files(count: int) -> None:
    """Systems often start a process with room for only 256 or 1,024."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count + _SPARE_FILES
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))


def report_progress(progress: object) -> None:
    """From work, to its worker's `on_progress`."""
    _progress_pipe.send(progress)


def follow_parent() -> None:
    """Leaves Ctrl-C to this process's parent, and ends when the parent does, however it ends."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        import fcntl

        # No thread runs beside compiled code, so the parent's pipe sends a fatal SIGIO as it closes.
        signal.signal(signal.SIGIO, signal.SIG_DFL)
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _prepare(niceness: int, preload: str, progress_pipe: Any) -> None:
    global _progress_pipe
    _progress_pipe = progress_pipe
    os.environ["PYTHONSAFEPATH"] = ""  # It was not meant for programs that the work starts.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    follow_parent()
    import_module(preload)
    if sys.platform != "win32":
        os.nice(niceness)


def _do(work: Callable[..., Result], *arguments: Any) -> Result:
    try:
        return work(*arguments)
    except SystemExit:  # Pebble would raise it in the parent.
        os._exit(1)
    finally:
        sys.stdout.flush()  # A user's own bot may have printed.
