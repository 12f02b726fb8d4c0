"""What a table does unasked: it plays its bots, passes windows, and gives a slow player's seat to a bot."""

import asyncio
import logging
import time

from potager.server.logs import short
from potager.server.protocol import Refusal
from potager.server.store import StoreError
from potager.server.tables.broadcaster import Broadcaster
from potager.server.tables.clock import Clock
from potager.server.tables.pending_moves import is_paused
from potager.server.tables.room_phase import ClientGroup
from potager.server.tables.table import Table

_log = logging.getLogger(__name__)
_FIRST_RETRY = 1
_SLOWEST_RETRY = 15
_SOON = 30  # A table whose next action is further off than this can leave memory, and be woken for it.


class AutoPlayer:
    def __init__(self, group: ClientGroup, table: Table, clock: Clock, broadcaster: Broadcaster) -> None:
        self.is_broken = False
        self._group = group
        self._table = table
        self._clock = clock
        self._broadcaster = broadcaster
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at: float | None = None
        self._work: asyncio.Task[None] | None = None
        self._retry = _FIRST_RETRY

    @property
    def is_busy(self) -> bool:
        due = self._due()
        return self._work is not None or (due is not None and due < time.time() + _SOON)

    def schedule_next(self) -> None:
        due = self._due() if self._work is None else None
        if due == self._timer_at:
            return
        if self._timer is not None:
            self._timer.cancel()
        self._timer, self._timer_at = None, due
        if due is not None:
            self._timer = asyncio.get_running_loop().call_later(max(0.0, due - time.time()), self._wake)

    def close(self) -> None:
        for pending in (self._timer, self._work):
            if pending is not None:
                pending.cancel()
        self._timer = None

    def _due(self) -> float | None:
        table = self._table
        if self.is_broken or is_paused(table.setup, table.progress):
            return None
        if not (self._group.clients or table.goes_on_unwatched(table.playing)):
            return None
        return 0.0 if table.waits_for == "server" else self._clock.due()

    def _wake(self) -> None:
        self._timer = self._timer_at = None
        self._work = asyncio.create_task(self._act_safely())

    async def _act_safely(self) -> None:
        try:
            await self._act()
            self._retry = _FIRST_RETRY
        except StoreError as error:
            _log.error("Table %s could not be saved: %s", short(self._table.id), error)
            message = f"The next move could not be saved ({error}). Trying again."
            self._group.send(Refusal(message, "unsaved"))
            await asyncio.sleep(self._retry)
            self._retry = min(2 * self._retry, _SLOWEST_RETRY)
        except Exception:
            _log.exception("Table %s failed.", short(self._table.id))
            self.is_broken = True
            self._group.send(Refusal("Something went wrong at this table. It is saved as it was.", "broken"))
        self._work = None
        self.schedule_next()

    async def _act(self) -> None:
        """A bot thinks without the lock, and its moves are dropped if the table has changed meanwhile."""
        table, revision = self._table, self._table.revision
        is_bots = table.waits_for == "server" and table.to_move not in table.playing
        moves = await table.think() if is_bots else None
        async with self._group.lock:
            due, seat = self._due(), table.to_move
            if table.revision != revision or seat is None or due is None or due > time.time():
                return
            if table.waits_for == "answer":
                await table.set_away([seat], "timed_out")
                await self._broadcaster.send_absence(seat)
            elif seat in table.playing:
                await self._broadcaster.send_events(await table.pass_window())
            elif moves is not None:
                await self._broadcaster.send_events(await table.play_bot(moves))
