"""The screens at a table. A room takes their requests in turn, runs the bots, and tells each its share."""

import asyncio
import logging

from potager.engine.errors import BadInput, IllegalMove
from potager.engine.events import Event
from potager.server import updates
from potager.server.protocol import Draft, Drafted, Look, Move, Refusal, Reply, Request
from potager.server.store import Store, StoreError
from potager.server.table import Table

_log = logging.getLogger(__name__)
_BOT_RETRY_SECONDS = 5
_MOST_UNSENT = 1000


class Screen:
    """One connection. It sees one seat's hand, or none."""

    def __init__(self) -> None:
        self.seat: int | None = None
        # None means that it fell too far behind, and should be dropped.
        self.outbox: asyncio.Queue[Reply | None] = asyncio.Queue()

    def send(self, reply: Reply) -> None:
        if self.outbox.qsize() <= _MOST_UNSENT:
            self.outbox.put_nowait(reply if self.outbox.qsize() < _MOST_UNSENT else None)


class Room:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.screens: set[Screen] = set()
        self.guests = 0  # Screens, and those on their way in.
        self.bots: asyncio.Task[None] | None = None
        self._lock = asyncio.Lock()

    async def join(self, screen: Screen) -> None:
        async with self._lock:
            people = self.table.people
            screen.seat = people[0] if len(people) == 1 else self._holder(None)
            screen.send(await asyncio.to_thread(updates.welcome, self.table))
            await self._refresh(screen)
            self.screens.add(screen)
        self._wake_bots()

    async def handle(self, screen: Screen, request: Request) -> None:
        table = self.table
        async with self._lock:
            try:
                if isinstance(request, Move):
                    await self._tell(
                        await table.move(screen.seat, request.revision, request.moves, request.touched)
                    )
                elif isinstance(request, Draft):
                    prompt = table.prompt(screen.seat, request.revision, request.draft)
                    screen.send(Drafted(table.revision, prompt))
                elif isinstance(request, Look):
                    if request.seat != table.to_move or request.seat not in table.people:
                        raise IllegalMove("Only the person to move can look at their hand.")
                    screen.seat = request.seat
                    await self._refresh(screen)
                else:
                    await table.undo(screen.seat, request.revision)
                    for each in list(self.screens):
                        await self._refresh(each)
            except IllegalMove as error:
                screen.send(Refusal(str(error)))
            except StoreError as error:
                _log.error("A move could not be saved: %s", error)
                screen.send(Refusal(f"That could not be saved ({error}), so it was not played."))
        self._wake_bots()

    async def _refresh(self, screen: Screen) -> None:
        screen.send(updates.update(self.table, screen.seat, [], await self.table.history()))

    async def _tell(self, events: list[Event]) -> None:
        table = self.table
        for screen in list(self.screens):
            screen.send(updates.update(table, screen.seat, events))
            if len(table.people) > 1 and screen.seat != self._holder(screen.seat):
                screen.seat = self._holder(screen.seat)
                await self._refresh(screen)

    def _holder(self, seat: int | None) -> int | None:
        """The seat that a shared screen shows. Where hands are secret, none while it is passed on."""
        table = self.table
        if table.kit.about.open_hands:
            return table.to_move if table.to_move in table.people else seat
        return seat if seat == table.to_move else None

    def _wake_bots(self) -> None:
        if self.table.bot_to_move and (self.bots is None or self.bots.done()):
            self.bots = asyncio.create_task(self._run_bots())

    async def _run_bots(self) -> None:
        """Bots play only while someone watches, so nobody misses a turn."""
        while self.screens and self.table.bot_to_move:
            try:
                stage, entry = await asyncio.to_thread(self.table.think)
                async with self._lock:
                    await self.table.commit(stage, entry, [])
                    await self._tell(entry.events)
            except StoreError as error:
                _log.error("A bot's turn could not be saved: %s", error)
                for screen in self.screens:
                    screen.send(Refusal(f"The bot’s turn could not be saved ({error}). Trying again."))
                await asyncio.sleep(_BOT_RETRY_SECONDS)


class Rooms:
    """The tables that somebody is at. The others are only on disk."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: dict[str, Room] = {}
        self._door = asyncio.Lock()

    async def read(self, table_id: str) -> tuple[Table, float]:
        """A table as it is stored, and when it last changed."""
        try:
            found = await self._store.load(table_id)
            if found is not None:
                setup, progress, updated = found
                # Reading a large card set takes long enough to hold up the other tables.
                return await asyncio.to_thread(Table, self._store, table_id, setup, progress), updated
        except (StoreError, BadInput) as error:
            raise BadInput(f"This table can’t be opened: {str(error).rstrip('.')}.") from None
        raise BadInput("There is no table at this address.")

    async def enter(self, table_id: str) -> Room:
        async with self._door:
            if table_id not in self._open:
                table, _ = await self.read(table_id)
                self._open[table_id] = Room(table)
            room = self._open[table_id]
            room.guests += 1
            return room

    def leave(self, room: Room, screen: Screen) -> None:
        room.screens.discard(screen)
        room.guests -= 1
        if room.bots is None or room.bots.done():
            self._close_if_empty(room)
        else:  # A second copy of the table must not open while a turn is being saved.
            room.bots.add_done_callback(lambda _: self._close_if_empty(room))

    def _close_if_empty(self, room: Room) -> None:
        if not room.guests and self._open.get(room.table.id) is room:
            del self._open[room.table.id]
