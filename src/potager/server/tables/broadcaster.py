"""Who is told what, as a table in play changes."""

import logging

from potager.engine.events import Event
from potager.engine.passing import keeps_hand_up
from potager.server.logs import short
from potager.server.store import Store, tables
from potager.server.tables.clock import Clock
from potager.server.tables.connection import Screen
from potager.server.tables.room_phase import Audience
from potager.server.tables.run import is_paused
from potager.server.tables.table import Table
from potager.server.tables.updates import Bulletin, welcome

_log = logging.getLogger(__name__)


class Teller:
    def __init__(self, store: Store, audience: Audience, table: Table, clock: Clock) -> None:
        self.let_go = -1  # The revision of a window that has been passed, and only waits out its time.
        self._store = store
        self._audience = audience
        self._table = table
        self._clock = clock

    def is_asked(self, screen: Screen) -> bool:
        """In a countdown, only a screen of one's own may show that there is something to play."""
        table = self._table
        if screen.seat is None or screen.seat != table.to_move:
            return False
        if table.waits_for != "countdown":
            return table.waits_for == "answer"
        window = table.presenter.window()
        is_open = len(screen.seats) == 1 and self.let_go != table.revision
        return is_open and window is not None and table.passing(screen.seat).asks(window)

    async def greet(self, screen: Screen) -> None:
        screen.seat = None
        screen.seat = self._seat_to_show(screen)
        screen.send(welcome(self._table, screen))
        await self.refresh([screen])

    async def refresh(self, screens: list[Screen]) -> None:
        """The table as it stands, with its whole log."""
        history = await self._store.read(lambda db: tables.load_sentences(db, self._table.id))
        bulletin = self._bulletin([])
        for screen in screens:
            screen.send(bulletin.update(screen, self.is_asked(screen), history))

    async def tell(self, events: list[Event] | None) -> None:
        """With None, only the seat to move has anything to learn."""
        table, bulletin, turned = self._table, self._bulletin(events or []), []
        for screen in self._audience.screens if events is not None else self._audience.holders(table.to_move):
            screen.send(bulletin.update(screen, self.is_asked(screen)))
            if screen.seat != (seat := self._seat_to_show(screen)):
                screen.seat = seat
                turned.append(screen)
        if events and table.to_move is None:
            _log.info("Table %s is over.", short(table.id))
        if turned:
            await self.refresh(turned)

    def tell_company(self) -> None:
        if self._table.setup.keys:
            company, progress = self._audience.company(), self._table.progress
            company.away, company.rematch = progress.away, progress.rematch
            company.is_paused = is_paused(self._table.setup, progress)
            self._audience.send(company)

    async def tell_absence(self, seat: int) -> None:
        """A bot has taken this seat, or handed it back."""
        absence = self._table.progress.away.get(seat, "back")
        _log.info("Table %s, seat %s: %s.", short(self._table.id), seat, absence)
        self.tell_company()
        await self.tell([])

    def _bulletin(self, events: list[Event]) -> Bulletin:
        return Bulletin(self._table, events, self._clock.countdown, self._clock.seconds_left)

    def _seat_to_show(self, screen: Screen) -> int | None:
        """Where hands are secret, a shared screen shows none while it is passed on."""
        if len(screen.seats) < 2:
            return screen.seats[0] if screen.seats else None
        table, about, seat = self._table, self._table.box.kit.about, screen.seat
        if about.open_hands:
            return table.to_move if table.to_move in screen.seats else seat
        if table.waits_for == "countdown":
            return seat if keeps_hand_up(about, table.presenter, seat) else None
        return seat if seat == table.to_move else None
