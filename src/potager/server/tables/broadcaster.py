"""Sends each client its own updates, as a table in play changes."""

import logging

from potager.engine.events import Event
from potager.engine.passing import keeps_hand_up
from potager.server.logs import short
from potager.server.store import Store, tables
from potager.server.tables.client import Client
from potager.server.tables.clock import Clock
from potager.server.tables.pending_moves import is_paused
from potager.server.tables.room_phase import ClientGroup
from potager.server.tables.table import Table
from potager.server.tables.updates import UpdateBuilder, welcome

_log = logging.getLogger(__name__)


class Broadcaster:
    def __init__(self, store: Store, group: ClientGroup, table: Table, clock: Clock) -> None:
        self.passed_revision = (
            -1
        )  # The revision of a window that has been passed, and only waits out its time.
        self._store = store
        self._group = group
        self._table = table
        self._clock = clock

    def is_asked(self, client: Client) -> bool:
        """In a countdown, only a screen of one's own may show that there is something to play."""
        table = self._table
        if client.seat is None or client.seat != table.to_move:
            return False
        if table.waits_for != "countdown":
            return table.waits_for == "answer"
        window = table.presenter.window()
        is_open = len(client.seats) == 1 and self.passed_revision != table.revision
        return is_open and window is not None and table.passing(client.seat).asks(window)

    async def send_state(self, client: Client) -> None:
        client.seat = None
        client.seat = self._seat_to_show(client)
        client.send(welcome(self._table, client))
        await self.refresh([client])

    async def refresh(self, clients: list[Client]) -> None:
        """The table as it stands, with its whole log."""
        history = await self._store.read(lambda db: tables.load_sentences(db, self._table.id))
        builder = self._update_builder([])
        for client in clients:
            client.send(builder.update(client, self.is_asked(client), history))

    async def send_events(self, events: list[Event] | None) -> None:
        """With None, only the seat to move has anything to learn."""
        table, builder, switched = self._table, self._update_builder(events or []), []
        for client in self._group.clients if events is not None else self._group.holders(table.to_move):
            client.send(builder.update(client, self.is_asked(client)))
            if client.seat != (seat := self._seat_to_show(client)):
                client.seat = seat
                switched.append(client)
        if events and table.to_move is None:
            _log.info("Table %s is over.", short(table.id))
        if switched:
            await self.refresh(switched)

    def send_attendance(self) -> None:
        if self._table.setup.keys:
            attendance, progress = self._group.attendance(), self._table.progress
            attendance.away, attendance.rematch = progress.away, progress.rematch
            attendance.is_paused = is_paused(self._table.setup, progress)
            self._group.send(attendance)

    async def send_absence(self, seat: int) -> None:
        """A bot has taken this seat, or handed it back."""
        absence = self._table.progress.away.get(seat, "back")
        _log.info("Table %s, seat %s: %s.", short(self._table.id), seat, absence)
        self.send_attendance()
        await self.send_events([])

    def _update_builder(self, events: list[Event]) -> UpdateBuilder:
        return UpdateBuilder(self._table, events, self._clock.countdown, self._clock.seconds_left)

    def _seat_to_show(self, client: Client) -> int | None:
        """Where hands are secret, a shared screen shows none while it is passed on."""
        if len(client.seats) < 2:
            return client.seats[0] if client.seats else None
        table, about, seat = self._table, self._table.loaded.kit.about, client.seat
        if about.open_hands:
            return table.to_move if table.to_move in client.seats else seat
        if table.waits_for == "countdown":
            return seat if keeps_hand_up(about, table.presenter, seat) else None
        return seat if seat == table.to_move else None
