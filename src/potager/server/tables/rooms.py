"""The tables in memory: those that somebody is at, and those with work in hand. The rest are only on disk."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from potager.engine.errors import BadInput
from potager.games import kit
from potager.server.limits import TooFast
from potager.server.logs import short
from potager.server.store import StoreError, tables, waiting_rooms
from potager.server.store.tables import Progress, Setup
from potager.server.store.waiting_rooms import Gathering
from potager.server.tables import dealing
from potager.server.tables.connection import Screen
from potager.server.tables.playing import Play
from potager.server.tables.room import Room
from potager.server.tables.room_phase import Audience, House, Party
from potager.server.tables.table import Table
from potager.server.tables.waiting_room import WaitingRoom

_log = logging.getLogger(__name__)
_SWEEP_SECONDS = 1
_REST_SECONDS = 600  # Before a table that could not go on is woken again.
_SHORT_REST_SECONDS = 15  # The same, where the fault was not the table's own.


class Rooms:
    def __init__(self, house: House) -> None:
        self._house = house
        self._open: dict[str, Room] = {}
        self._opening: dict[str, asyncio.Task[Room]] = {}
        self._resting: dict[str, float] = {}

    def __len__(self) -> int:
        return len(self._open)

    async def read(self, table_id: str) -> tuple[Table | Gathering, float]:
        """A copy of a table as it is stored, and when it last changed."""
        with _explained(table_id):
            found = await self._house.store.read(
                lambda db: tables.load_table(db, table_id) or waiting_rooms.load_gathering(db, table_id)
            )
            if found is not None:
                if (game := found[0].game) not in self._house.shelf.names:
                    title = kit(game).about.title
                    raise BadInput(f"the host has left {title} off this server. The game is still saved")
                if len(found) == 2:
                    return found
                # Reading a large card set takes long enough to hold up the other tables.
                return await asyncio.to_thread(self._table, table_id, found[0], found[1]), found[2]
        raise BadInput("There is no table at this address.")

    async def enter(self, table_id: str) -> Room:
        """Tables open side by side, so that a slow one keeps nobody from another."""
        while (room := self._open.get(table_id)) is None:
            if table_id not in self._opening:
                self._opening[table_id] = asyncio.create_task(self._open_room(table_id))
            await asyncio.shield(self._opening[table_id])
        room.guests += 1
        return room

    def leave(self, room: Room, screen: Screen) -> None:
        room.guests -= 1
        room.leave(screen)

    async def sweep(self) -> None:
        """For as long as the server runs, wake the tables that are due, and put away those that are idle."""
        while True:
            try:
                now = time.time()
                self._resting = {table_id: until for table_id, until in self._resting.items() if until > now}
                self._put_away()
                self._house.thinkers.dismiss_idle()
                for table_id in await self._house.store.read(lambda db: tables.due_tables(db, time.time())):
                    if not any(table_id in each for each in (self._open, self._opening, self._resting)):
                        await self._wake(table_id)
            except Exception:
                _log.exception("The tables that are due could not be woken.")
            await asyncio.sleep(_SWEEP_SECONDS)

    def close(self) -> None:
        for room in self._open.values():
            room.party.close()

    async def _sign_out_revoked(self, table_ids: list[str]) -> None:
        for table_id in table_ids:
            if room := self._open.get(table_id):
                await room.sign_out_revoked()

    def _put_away(self) -> None:
        for table_id, room in list(self._open.items()):
            if not room.guests and not room.party.is_busy:
                room.party.close()
                del self._open[table_id]
                if room.party.is_broken:
                    self._resting[table_id] = time.time() + _REST_SECONDS

    async def _wake(self, table_id: str) -> None:
        """It waits for no table's lock, and a table that fails keeps no other from being woken."""
        try:
            room = await self.enter(table_id)
            try:
                party = room.party
                party.carry_on()
                if isinstance(party, Play) and room.guests == 1 and not party.is_busy:
                    await party.note_due()
            finally:
                room.guests -= 1
        except (BadInput, StoreError, TooFast) as error:
            _log.warning("Table %s is due, and can't go on for now. %s", short(table_id), error)
            rest = _REST_SECONDS if isinstance(error, BadInput) else _SHORT_REST_SECONDS
            self._resting[table_id] = time.time() + rest

    def _table(self, table_id: str, setup: Setup, progress: Progress) -> Table:
        house = self._house
        box = house.shelf.box(setup.game, setup.options, setup.cards)
        return Table(house.store, house.thinkers, table_id, box, setup, progress)

    async def _open_room(self, table_id: str) -> Room:
        try:
            found, _ = await self.read(table_id)
            house, audience = self._house, Audience(table_id)
            party: Party
            if isinstance(found, Table):
                party = Play(house, audience, found)
            else:
                with _explained(table_id):
                    party = WaitingRoom(house, audience, found, await dealing.box_for(house.shelf, found))
            self._open[table_id] = Room(house, audience, party, self._sign_out_revoked)
            return self._open[table_id]
        finally:
            del self._opening[table_id]


@contextmanager
def _explained(table_id: str) -> Iterator[None]:
    try:
        yield
    except (StoreError, BadInput) as error:
        raise BadInput(f"This table can’t be opened: {str(error).rstrip('.')}.") from None
    except TooFast:
        raise
    except Exception:
        _log.exception("Table %s is damaged.", short(table_id))
        raise BadInput("This table can’t be opened: what was saved is damaged.") from None
