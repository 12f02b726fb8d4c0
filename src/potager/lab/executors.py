"""Who plays the batches: a pool of processes, or a Dask cluster. Each plays again what a lost worker had."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager
from typing import Any, Protocol

from potager.workers import Pool


class Executor(Protocol):
    capacity: int  # How many batches to keep handed out.

    def submit(self, work: Callable[..., Any], *arguments: Any) -> Future[Any]: ...


def new_executor(workers: int, cluster: str | None, game: str, bot: str) -> AbstractContextManager[Executor]:
    """Leaving it drops any work in hand."""
    if cluster is None:
        return Pool(workers)
    from potager.lab.cluster import Cluster

    return Cluster(cluster, workers, game, bot)
