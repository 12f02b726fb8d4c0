"""Processes that play games, and can be ended at any moment.

Even a lone worker is a process apart, since compiled rules and bots hear no signal until they return.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

from potager.engine.errors import BadInput

Spread = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]
_AHEAD = 8  # Items for each worker, so that one slow item holds up no other.


class Pool:
    """Unlike ProcessPoolExecutor, it gives each worker a pipe of its own, so a kill can't jam the rest."""

    def __init__(self, workers: int) -> None:
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        self._processes = []
        for _ in range(workers):
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.Process(target=_serve, args=[theirs])
            process.start()
            theirs.close()
            self._processes.append((process, ours))
            self._idle.put(ours)
        self._threads = ThreadPoolExecutor(workers)

    def submit(self, work: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        """It fails with `BrokenExecutor` if its worker dies."""
        return self._threads.submit(self._call, work, arguments)

    def close(self) -> None:
        """Drops any work in hand."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process, _ in self._processes:
            process.kill()
        self._threads.shutdown()
        for process, pipe in self._processes:
            process.join()
            pipe.close()

    def _call(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        pipe = self._idle.get()
        try:
            pipe.send((work, arguments))
            result, error = pipe.recv()
        except (EOFError, OSError):
            raise BrokenExecutor("A worker process ended unexpectedly.") from None
        finally:
            self._idle.put(pipe)
        if error is not None:
            raise error
        return result


def _serve(pipe: Connection) -> None:
    """A worker leaves Ctrl-C to its parent, and ends if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    answer: tuple[Any, Exception | None]
    while True:
        work, arguments = pipe.recv()
        try:
            answer = work(*arguments), None
            sys.stdout.flush()  # A user's own bot may have printed.
        except Exception as error:
            error.add_note(f"In a worker: {traceback.format_exc()}")
            answer = None, error
        pipe.send(answer)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def result_of(future: "Future[Any]") -> Any:
    try:
        return future.result()
    except BrokenExecutor as error:
        raise BadInput(f"{error} It may have run out of memory.") from None


@contextmanager
def spread_over(workers: int) -> Iterator[Spread]:
    """A `map` that keeps its order."""

    def spread(work: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
        waiting: deque[Future[Any]] = deque()
        for item in items:
            waiting.append(pool.submit(work, item))
            if len(waiting) > _AHEAD * workers:
                yield result_of(waiting.popleft())
        while waiting:
            yield result_of(waiting.popleft())

    with closing(Pool(workers)) as pool:
        yield spread


def batches(numbers: range, size: int) -> Iterator[range]:
    return (numbers[start : start + size] for start in range(0, len(numbers), size))
