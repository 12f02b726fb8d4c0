"""A Dask cluster as a crew. Dask plays again any batch that a lost worker had."""

import logging
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from potager.engine.errors import BadInput, quoted
from potager.lab.crews import Crew
from potager.lab.savings import code_stamp

try:
    import distributed
except ModuleNotFoundError:
    raise BadInput('--cluster needs Dask. In a clone of Potager, run: pip install ".[cluster]"') from None

LOCAL = "local"
_SECONDS_TO_CONNECT = 5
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
        silence_logs=logging.CRITICAL,
    )


class Cluster(Crew):
    def __init__(self, address: str, workers: int) -> None:
        self._address, self._workers = address, workers
        self._own: Any = None
        self._client: Any = None
        self._connect()

    def _connect(self) -> None:
        dask: Any = distributed
        if self._address == LOCAL:
            self._own = self._start_own()
        try:
            self._client = dask.Client(
                self._own or self._address, timeout=_SECONDS_TO_CONNECT, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise BadInput(f"No Dask scheduler answers at {quoted(self._address)}: {error}") from None
        try:
            strangers = [
                name for name, stamp in self._client.run(code_stamp).items() if stamp != code_stamp()
            ]
        except Exception as error:
            self.close()
            raise BadInput(f"The cluster's workers can't run Potager: {error}") from None
        if strangers:
            self.close()
            raise BadInput(
                f"The worker at {strangers[0]} has another version of Potager, so its games would differ."
            )
        self._executor = self._client.get_executor(pure=False)
        self._threads = sum(self._client.nthreads().values())

    def _start_own(self) -> Any:
        """Its workers inherit a deafness to Ctrl-C, which the study answers for them."""
        if threading.current_thread() is not threading.main_thread():
            return local_cluster(self._workers)
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            return local_cluster(self._workers)
        finally:
            signal.signal(signal.SIGINT, usual)

    def appetite(self) -> int:
        """A cluster that scales with its load may have no workers yet."""
        return max(16, 4 * int(self._threads))

    def submit(self, work: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        if self._client is None:
            self._connect()
        future: Future[Any] = self._executor.submit(work, *arguments)
        return future

    def close(self) -> None:
        for each in (self._client, self._own):
            if each is not None:
                each.close()
        self._client = self._own = None
