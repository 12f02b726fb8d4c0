"""Hints at a table. Each is worked out once, without the table's lock, for the screens that ask."""

import asyncio

from potager.bots.hints import Hint
from potager.engine.errors import IllegalMove
from potager.server import limits
from potager.server.protocol import Hinted, Refusal
from potager.server.tables.bot_worker import HintQuestion
from potager.server.tables.connection import Screen
from potager.server.tables.room_phase import House
from potager.server.tables.table import Table


class Hinter:
    def __init__(self, house: House, table: Table) -> None:
        self._house = house
        self._table = table
        self._revision = -1  # That of the hint, or of the work on it.
        self._hint: Hint | None = None
        self._askers: set[Screen] = set()
        self._work: set[asyncio.Task[None]] = set()

    def ask(self, screen: Screen) -> None:
        """For a screen whose question it is."""
        table = self._table
        if table.setup.daily:
            raise IllegalMove("The daily deal is played without hints.")
        if not table.has_hints:
            raise IllegalMove("The host has not allowed hints at this table.")
        if self._revision != table.revision:
            self._house.addresses.spend(screen.address, limits.HINTS)
            self._revision, self._hint, self._askers = table.revision, None, set()
            question = HintQuestion(table.box.label, bytes(table.progress.snapshot), table.names)
            work = asyncio.create_task(self._work_out(question, table.revision))
            self._work.add(work)
            work.add_done_callback(self._work.discard)
        if self._hint is None:
            self._askers.add(screen)
        else:
            screen.send(Hinted(table.revision, self._hint.steps, self._hint.chance))

    def close(self) -> None:
        for work in self._work:
            work.cancel()

    async def _work_out(self, question: HintQuestion, revision: int) -> None:
        table = self._table
        hint = await self._house.thinkers.hint(question, lambda: table.revision == revision)
        if table.revision != revision:
            return
        askers, self._askers, self._hint = self._askers, set(), hint
        if hint is None:
            self._revision = -1
        for screen in askers:
            if screen.seat != table.to_move:  # It has been signed out meanwhile.
                continue
            if hint is None:
                screen.send(Refusal("No hint could be worked out. Try again.", "broken"))
            else:
                screen.send(Hinted(revision, hint.steps, hint.chance))
