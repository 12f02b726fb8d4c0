"""The tables in memory: those that somebody is at, and those with work in hand. The rest are only on disk."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection
from typing import NamedTuple

from potager.engine.errors import BadInput
from potager.games import kit
from potager.server.limits import TooFast
from potager.server.logs import short
from potager.server.store import StoreError, credentials, tables, waiting_rooms
from potager.server.store.tables import Progress, Setup
from potager.server.store.waiting_rooms import UndealtTable
from potager.server.tables import dealing
from potager.server.tables.client import Client
from potager.server.tables.playing import PlayingPhase
from potager.server.tables.room import Room
from potager.server.tables.room_phase import ClientGroup, RoomPhase, Services
from potager.server.tables.table import Table
from potager.server.tables.waiting_room import WaitingRoom

_log = logging.getLogger(__name__)
_SWEEP_SECONDS = 1
_RETRY_SECONDS = 600  # Before a table that could not go on is woken again.
_SHORT_RETRY_SECONDS = 15  # The same, where the error was not the table's own.

_Rows = tuple[Setup, Progress, float] | tuple[UndealtTable, float]


class StoredTable(NamedTuple):
    """A copy of a table as it is stored."""

    table: Table | UndealtTable
    updated: float
    key: str  # What the reader's credential holds there.
    replay_id: str | None


class Rooms:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._open: dict[str, Room] = {}
        self._opening: dict[str, asyncio.Task[Room]] = {}
        self._retry_at: dict[str, float] = {}

    def __len__(self) -> int:
        return len(self._open)

    async def read(self, table_id: str, credential: str = "") -> StoredTable:
        def load(db: Connection) -> tuple[_Rows | None, str, str | None]:
            rows = tables.load_table(db, table_id) or waiting_rooms.load_undealt(db, table_id)
            return rows, credentials.key_at(db, table_id, credential), tables.replay_id_of(db, table_id)

        with _explained(table_id):
            rows, key, replay_id = await self._services.store.read(load)
            if rows is not None:
                if (game := rows[0].game) not in self._services.registry.names:
                    title = kit(game).about.title
                    raise BadInput(f"the host has left {title} off this server. The game is still saved")
                if len(rows) == 2:
                    return StoredTable(*rows, key, replay_id)
                # Reading a large card set takes long enough to hold up the other tables.
                table = await asyncio.to_thread(self._table, table_id, rows[0], rows[1])
                return StoredTable(table, rows[2], key, replay_id)
        raise BadInput("There is no table at this address.")

    async def enter(self, table_id: str) -> Room:
        """Tables open side by side, so that a slow one keeps nobody from another."""
        while (room := self._open.get(table_id)) is None:
            if table_id not in self._opening:
                self._opening[table_id] = asyncio.create_task(self._open_room(table_id))
            await asyncio.shield(self._opening[table_id])
        room.client_count += 1
        return room

    def leave(self, room: Room, client: Client) -> None:
        room.client_count -= 1
        room.leave(client)

    async def sweep(self) -> None:
        """For as long as the server runs, wake the tables that are due, and evict those that are idle."""
        while True:
            try:
                now = time.time()
                self._retry_at = {
                    table_id: until for table_id, until in self._retry_at.items() if until > now
                }
                self._evict_idle()
                self._services.bot_pool.stop_idle_workers()
                for table_id in await self._services.store.read(
                    lambda db: tables.due_tables(db, time.time())
                ):
                    if not any(table_id in each for each in (self._open, self._opening, self._retry_at)):
                        await self._wake(table_id)
            except Exception:
                _log.exception("The tables that are due could not be woken.")
            await asyncio.sleep(_SWEEP_SECONDS)

    def close(self) -> None:
        for room in self._open.values():
            room.phase.close()

    async def _sign_out_revoked(self, table_ids: list[str]) -> None:
        for table_id in table_ids:
            if room := self._open.get(table_id):
                await room.sign_out_revoked()

    def _evict_idle(self) -> None:
        for table_id, room in list(self._open.items()):
            if not room.client_count and not room.phase.is_busy:
                room.phase.close()
                del self._open[table_id]
                if room.phase.is_broken:
                    self._retry_at[table_id] = time.time() + _RETRY_SECONDS

    async def _wake(self, table_id: str) -> None:
        """It waits for no table's lock, and a table that fails keeps no other from being woken."""
        try:
            room = await self.enter(table_id)
            try:
                phase = room.phase
                phase.schedule_next()
                if isinstance(phase, PlayingPhase) and room.client_count == 1 and not phase.is_busy:
                    await phase.note_due()
            finally:
                room.client_count -= 1
        except (BadInput, StoreError, TooFast) as error:
            _log.warning("Table %s is due, and can't go on for now. %s", short(table_id), error)
            delay = _RETRY_SECONDS if isinstance(error, BadInput) else _SHORT_RETRY_SECONDS
            self._retry_at[table_id] = time.time() + delay

    def _table(self, table_id: str, setup: Setup, progress: Progress) -> Table:
        services = self._services
        loaded = services.registry.load(setup.game, setup.options, setup.cards)
        return Table(services.store, services.bot_pool, table_id, loaded, setup, progress)

    async def _open_room(self, table_id: str) -> Room:
        try:
            found = (await self.read(table_id)).table
            services, group = self._services, ClientGroup(table_id)
            phase: RoomPhase
            if isinstance(found, Table):
                phase = PlayingPhase(services, group, found)
            else:
                with _explained(table_id):
                    phase = WaitingRoom(
                        services, group, found, await dealing.load_game_for(services.registry, found)
                    )
            self._open[table_id] = Room(services, group, phase, self._sign_out_revoked)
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
