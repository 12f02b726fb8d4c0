"""Who plays the batches: a pool of processes, or a Dask cluster."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Protocol

from potager.lab.workers import Pool


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Executor(Protocol):
    def capacity(self) -> int:
        """How many batches to keep handed out."""

    def submit(self, work: Callable[..., Any], *arguments: Any) -> "Future[Any]": ...

    def close(self) -> None:
        """Drops any work in hand. A later `submit` starts afresh."""


class ProcessExecutor:
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._pool: Pool | None = None

    def capacity(self) -> int:
        return 3 * self._workers

    def submit(self, work: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        if self._pool is None:
            self._pool = Pool(self._workers)
        return self._pool.submit(work, *arguments)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.close()
            self._pool = None


def new_executor(workers: int, cluster: str | None, game: str, bot: str) -> Executor:
    if cluster is not None:
        from potager.lab.cluster import Cluster

        return Cluster(cluster, workers, game, bot)
    return ProcessExecutor(workers)
