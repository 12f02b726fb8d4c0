"""A Dask cluster as an executor. Dask plays again any batch that a lost worker had."""

import asyncio
import logging
import pickle
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from potager.engine.errors import BadInput, quoted
from potager.lab.stamps import code_stamps

try:
    import distributed
except ModuleNotFoundError:
    raise BadInput('--cluster needs Dask. In a clone of Potager, run: pip install ".[cluster]"') from None

LOCAL = "local"
_SECONDS_TO_CONNECT = 5
_SECONDS_TO_CLOSE = 1
_FOLLOW_PARENT = "from potager.workers import follow_parent\nfollow_parent()"
_ANY_PORT = "127.0.0.1:0"


def local_cluster(workers: int) -> Any:
    """Dask's servers would otherwise listen on every interface, even with the dashboard off."""
    dask: Any = distributed
    return dask.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": _ANY_PORT},
        preload=[_FOLLOW_PARENT],
        silence_logs=logging.CRITICAL,
    )


class _Code(NamedTuple):
    """What the study runs, which any process that takes part must have too."""

    game: str
    bot: str
    stamps: dict[str, str]

    def check(self) -> None:
        for part, stamp in code_stamps(self.game, self.bot).items():
            if stamp != self.stamps.get(part):
                raise BadInput(f"It has another version of {part}.")

    def run(self, work: Callable[..., Any], *arguments: Any) -> Any:
        """A worker may join at any time, so each batch is checked."""
        self.check()
        return work(*arguments)


@dataclass
class _Call:
    """To unpickle it is to make the call. A worker that lacks our code then fails the task and says why.

    If Dask unpickled our functions itself, such a worker would leave, and the study wait for ever. The
    scheduler only passes the bytes on, and so needs no Potager.
    """

    function: Callable[..., Any]
    arguments: tuple[Any, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return self.function, self.arguments


class Cluster:
    def __init__(self, address: str, workers: int, game: str, bot: str) -> None:
        dask: Any = distributed
        self._code = _Code(game, bot, code_stamps(game, bot))
        self._own = local_cluster(workers) if address == LOCAL else None
        try:
            self._client = dask.Client(
                self._own or address, timeout=_SECONDS_TO_CONNECT, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise BadInput(f"No Dask scheduler answers at {quoted(address)}: {error}") from None
        try:
            self._check()
        except BaseException:
            self.close()
            raise
        self._executor = self._client.get_executor(pure=False)
        # A cluster that scales with its load may have no workers yet.
        self.capacity = max(16, 4 * sum(self._client.nthreads().values()))

    def _check(self) -> None:
        for worker in self._client.nthreads():
            try:
                self._client.run(self._code.check, workers=[worker])
            except Exception as error:
                if worker in self._client.nthreads():  # One that has just left does no harm.
                    raise _unfit(worker, error) from None

    def submit(self, work: Callable[..., Any], *arguments: Any) -> Future[Any]:
        task = pickle.dumps(_Call(self._code.run, (work, *arguments)))
        future: Future[Any] = self._executor.submit(pickle.loads, task)
        return future

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        try:
            if isinstance(error, Exception) and self._client.status != "running":
                raise BadInput(
                    "The Dask scheduler has gone, so the study stops and can be resumed."
                ) from None
            if isinstance(error, BadInput):
                self._check()  # To name a worker that joined late, and failed.
        finally:
            self.close()

    def close(self) -> None:
        self._client.close()
        if self._own is not None:
            self._own.sync(_end_workers, self._own)
            self._own.close()


async def _end_workers(cluster: Any) -> None:
    """Dask would wait some seconds for one that is in a long game."""
    closing = [nanny.close(timeout=_SECONDS_TO_CLOSE) for nanny in cluster.workers.values()]
    await asyncio.gather(*closing, return_exceptions=True)


def _unfit(worker: str, error: Exception) -> BadInput:
    cause = str(error) if isinstance(error, BadInput) else f"It has no Potager, or another version ({error})."
    return BadInput(
        f"The worker at {worker} needs the same Potager as this command. {cause} "
        "Mend that, and start it again."
    )
