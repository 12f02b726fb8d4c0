"""On a busy server, moves are played in batches.

Those of a batch share one sync to disk, and find the code that they need still in the processor's cache.
"""

import asyncio
import time
from typing import NamedTuple

from potager.server.store import Store

_BATCH_SECONDS = 0.015


class _Waiter(NamedTuple):
    table_id: str
    game: str
    begun: asyncio.Future[None]


class MoveBatcher:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[_Waiter] = []
        self._beginning: asyncio.Task[None] | None = None
        self._next_at = 0.0
        self._last_tables: list[str] = []

    async def wait(self, table_id: str, game: str) -> None:
        """A table that has the server to itself is not slowed, but even it lets others go first."""
        if not self._waiting:
            at = 0.0 if self._last_tables == [table_id] else self._next_at
            self._beginning = asyncio.create_task(self._begin(at))
        begun = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiter(table_id, game, begun))
        await begun

    async def _begin(self, at: float) -> None:
        await asyncio.sleep(at - time.monotonic())
        # While a batch is played, the writer would have to wait for the interpreter after each statement.
        await self._store.written()
        waiting, self._waiting = self._waiting, []
        self._last_tables = [waiter.table_id for waiter in waiting]
        self._next_at = time.monotonic() + _BATCH_SECONDS
        for waiter in sorted(waiting, key=lambda waiter: waiter.game):
            if not waiter.begun.cancelled():
                waiter.begun.set_result(None)
