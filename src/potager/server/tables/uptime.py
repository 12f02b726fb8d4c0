"""When the server has been up. Turn timers count no other time."""

import asyncio
import time
from bisect import bisect_right

from potager.server.store import Store, StoreError, tables, uptime
from potager.server.store.uptime import Span

_TICK_SECONDS = 1
_LONGEST_TICK = 5  # After a longer one, the computer has slept or the process was stopped.
# A kill loses the time since the last save, in the players' favour. Far from a deadline, a minute is little.
_NEAR_SECONDS = 3600
_FAR_SAVE_SECONDS = 60


class Uptime:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._earlier: list[Span] = []
        self._began = self._seen = self._saved = time.time()

    @property
    def since(self) -> float:
        """When the server last came up."""
        self._tick()
        return self._began

    def after(self, start: float, seconds: float) -> float:
        """The moment by which the server has been up for so long since `start`, if it stays up."""
        since = self.since
        for span in self._earlier[bisect_right(self._earlier, start, key=lambda each: each.ended) :]:
            start = max(start, span.began)
            if start + seconds <= span.ended:
                return start + seconds
            seconds -= span.ended - start
        return max(start, since) + seconds

    async def load(self) -> None:
        self._earlier = await self._store.read(uptime.load_spans)

    async def run(self) -> None:
        while True:
            await self.save()
            await asyncio.sleep(_TICK_SECONDS)

    async def save(self) -> None:
        """Only while some table has a time to keep, so that an idle server leaves the disk alone."""
        span = Span(self.since, self._seen)
        try:
            due = await self._store.read(tables.soonest_due)
            if due is None:
                return
            if due < span.ended + _NEAR_SECONDS or span.ended > self._saved + _FAR_SAVE_SECONDS:
                await self._store.transact(lambda db: uptime.save_span(db, span))
                self._saved = span.ended
        except StoreError:
            # A disk that refuses this refuses moves too, so for the players the server is down.
            self._begin_again(self._saved)

    def _tick(self) -> None:
        if time.time() > self._seen + _LONGEST_TICK:
            self._begin_again(self._seen)
        self._seen = time.time()

    def _begin_again(self, ended: float) -> None:
        if ended > self._began:
            self._earlier.append(Span(self._began, ended))
        self._began = self._seen = self._saved = time.time()
