"""Who plays the batches: this process, a pool of processes, or a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from multiprocessing.connection import wait
from typing import Any


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Crew:
    """This process alone."""

    def appetite(self) -> int:
        """How many batches to keep handed out."""
        return 1

    def submit(self, work: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        future: Future[Any] = Future()
        future.set_result(work(*arguments))
        return future

    def close(self) -> None:
        """Drops any work in hand. A later `submit` starts afresh."""


class Processes(Crew):
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._pool: Executor | None = None

    def appetite(self) -> int:
        return 3 * self._workers

    def submit(self, work: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        if self._pool is None:
            self._heard, self._whistle = multiprocessing.Pipe(duplex=False)
            self._pool = ProcessPoolExecutor(self._workers, initializer=_start, initargs=(self._heard,))
        return self._pool.submit(work, *arguments)

    def close(self) -> None:
        if self._pool is not None:
            self._whistle.send_bytes(b"")
            self._pool.shutdown()
            self._pool = None
            self._heard.close()
            self._whistle.close()


def _start(whistle: Any) -> None:
    """A worker leaves Ctrl-C to the study, and ends when it is told to or the study is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def listen() -> None:
        wait([whistle, parent.sentinel])
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()


def hire(workers: int | None, cluster: str | None) -> Crew:
    workers = workers or usable_cores()
    if cluster is not None:
        from potager.lab.cluster import Cluster

        return Cluster(cluster, workers)
    return Crew() if workers == 1 else Processes(workers)
