"""On a busy server, moves are played in rounds.

Those of a round share one sync to disk, and find the code that they need still in the processor's cache.
"""

import asyncio

_ROUND_SECONDS = 0.015


class Rounds:
    def __init__(self) -> None:
        self._waiting: list[asyncio.Future[None]] = []
        self._next_at = 0.0
        self._lone_table = ""

    async def wait(self, table_id: str) -> None:
        """A table that has the server to itself never waits, but even it lets others go first."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            if table_id == self._lone_table or loop.time() >= self._next_at:
                self._lone_table, self._next_at = table_id, loop.time() + _ROUND_SECONDS
                await asyncio.sleep(0)
                return
            loop.call_at(self._next_at, self._begin)
        begun = loop.create_future()
        self._waiting.append(begun)
        await begun

    def _begin(self) -> None:
        waiting, self._waiting = self._waiting, []
        self._lone_table, self._next_at = "", asyncio.get_running_loop().time() + _ROUND_SECONDS
        for begun in waiting:
            if not begun.cancelled():
                begun.set_result(None)
