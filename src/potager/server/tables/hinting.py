"""Hints at a table. Each is worked out once, without the table's lock, for the clients that ask."""

import asyncio

from potager.bots.hints import Hint
from potager.engine.errors import IllegalMove
from potager.server import limits
from potager.server.protocol import Hinted, Refusal
from potager.server.tables.bot_worker import HintRequest
from potager.server.tables.client import Client
from potager.server.tables.room_phase import Services
from potager.server.tables.table import Table


class HintProvider:
    def __init__(self, services: Services, table: Table) -> None:
        self._services = services
        self._table = table
        self._revision = -1  # That of the hint, or of the work on it.
        self._hint: Hint | None = None
        self._askers: set[Client] = set()
        self._work: set[asyncio.Task[None]] = set()

    def ask(self, client: Client) -> None:
        """For a client whose question it is."""
        table = self._table
        if table.setup.daily:
            raise IllegalMove("The daily deal is played without hints.")
        if not table.has_hints:
            raise IllegalMove("The host has not allowed hints at this table.")
        if self._revision != table.revision:
            self._services.rate_limiter.spend(client.address, limits.HINTS)
            self._revision, self._hint, self._askers = table.revision, None, set()
            request = HintRequest(table.loaded.spec, bytes(table.progress.snapshot), table.names)
            work = asyncio.create_task(self._work_out(request, table.revision))
            self._work.add(work)
            work.add_done_callback(self._work.discard)
        if self._hint is None:
            self._askers.add(client)
        else:
            client.send(Hinted(table.revision, self._hint.steps, self._hint.chance, self._hint.why))

    def close(self) -> None:
        for work in self._work:
            work.cancel()

    async def _work_out(self, request: HintRequest, revision: int) -> None:
        table = self._table
        hint = await self._services.bot_pool.hint(request, lambda: table.revision == revision)
        if table.revision != revision:
            return
        askers, self._askers, self._hint = self._askers, set(), hint
        if hint is None:
            self._revision = -1
        for client in askers:
            if client.seat != table.to_move:  # It has been signed out meanwhile.
                continue
            if hint is None:
                client.send(Refusal("No hint could be worked out. Try again.", "broken"))
            else:
                client.send(Hinted(revision, hint.steps, hint.chance, hint.why))
