"""The screens at a table. A room takes their requests in turn, runs the bots, and tells each its share."""

import asyncio
import logging

from potager.engine.errors import BadInput, IllegalMove
from potager.engine.events import Event
from potager.engine.passing import keeps_hand_up
from potager.games import kit
from potager.server import updates
from potager.server.protocol import (
    Draft,
    Drafted,
    Hold,
    Look,
    Move,
    PassUntil,
    Ready,
    Refusal,
    Reply,
    Request,
    SetStops,
    Settings,
    StopPassing,
    Undo,
)
from potager.server.shelf import Shelf
from potager.server.store import Store, StoreError
from potager.server.table import Table

_log = logging.getLogger(__name__)
_RETRY_SECONDS = 5
_GRACE_SECONDS = 0.2  # For a touch at the very end of a countdown to arrive.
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
        self._countdown: asyncio.Task[None] | None = None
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
        async with self._lock:
            try:
                await self._obey(screen, request)
            except (IllegalMove, BadInput) as error:
                screen.send(Refusal(str(error)))
            except StoreError as error:
                _log.error("A move could not be saved: %s", error)
                screen.send(Refusal(f"That could not be saved ({error}), so it was not played."))
        self._wake_bots()

    @property
    def work(self) -> list[asyncio.Task[None]]:
        """The tasks that may yet write to the table."""
        return [task for task in (self.bots, self._countdown) if task is not None and not task.done()]

    async def _obey(self, screen: Screen, request: Request) -> None:
        table = self.table
        match request:
            case Move():
                await self._tell(
                    await table.move(screen.seat, request.revision, request.moves, request.touched)
                )
            case PassUntil():
                await self._tell(await table.pass_until_my_turn(screen.seat, request.revision))
            case Draft():
                screen.send(
                    Drafted(table.revision, table.prompt(screen.seat, request.revision, request.draft))
                )
            case Look():
                if request.seat != table.asked:
                    raise IllegalMove("Only the person to move can look at their hand.")
                screen.seat = request.seat
                await self._refresh(screen)
            case Undo():
                await table.undo(screen.seat, request.revision)
                for each in list(self.screens):
                    await self._refresh(each)
            case Ready():
                is_current = (request.revision, request.seat) == (table.revision, screen.seat)
                if is_current and table.waits_for == "countdown":
                    self._start_countdown()
            case Hold():
                await table.hold(request.revision)
                await self._tell([])
            case SetStops() | StopPassing():
                await self._change_settings(screen.seat, request)

    async def _change_settings(self, seat: int | None, request: SetStops | StopPassing) -> None:
        table, asked = self.table, self.table.asked
        if seat is None:
            raise IllegalMove("Stops belong to a seat, and this screen shows none.")
        if isinstance(request, SetStops):
            await table.set_stops(seat, request.stops)
        else:
            await table.stop_passing(seat)
        for screen in self.screens:
            if screen.seat == seat:
                screen.send(Settings(table.passing(seat)))
        if table.asked != asked:
            await self._tell([])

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
        if table.waits_for == "countdown":
            return seat if keeps_hand_up(table.kit.about, table.stage, seat) else None
        return seat if seat == table.to_move else None

    def _start_countdown(self) -> None:
        """It starts afresh for each screen that shows it, so that no bar on a screen outlasts it."""
        if self._countdown is not None:
            self._countdown.cancel()  # It isn't saving, as the lock is ours.
        self._countdown = asyncio.create_task(self._count_down(self.table.revision))

    async def _count_down(self, revision: int) -> None:
        table = self.table
        await asyncio.sleep(updates.COUNTDOWN_SECONDS + _GRACE_SECONDS)
        while True:
            try:
                async with self._lock:
                    if self.screens and table.revision == revision and table.waits_for == "countdown":
                        await self._tell(await table.time_out())
                        self._wake_bots()
                return
            except StoreError as error:
                await self._wait_for_the_disk("The pass", error)

    def _wake_bots(self) -> None:
        if self.table.waits_for == "server" and (self.bots is None or self.bots.done()):
            self.bots = asyncio.create_task(self._run_bots())

    async def _run_bots(self) -> None:
        """Bots play, and windows pass, only while someone watches, so nobody misses a turn."""
        while self.screens and self.table.waits_for == "server":
            try:
                run = await self.table.think()
                async with self._lock:
                    if await self.table.commit(run):
                        await self._tell(run.events)
            except StoreError as error:
                await self._wait_for_the_disk("The bot’s turn", error)

    async def _wait_for_the_disk(self, what: str, error: StoreError) -> None:
        _log.error("%s could not be saved: %s", what, error)
        for screen in self.screens:
            screen.send(Refusal(f"{what} could not be saved ({error}). Trying again."))
        await asyncio.sleep(_RETRY_SECONDS)


class Rooms:
    """The tables that somebody is at. The others are only on disk."""

    def __init__(self, store: Store, shelf: Shelf) -> None:
        self._store = store
        self._shelf = shelf
        self._open: dict[str, Room] = {}
        self._door = asyncio.Lock()

    async def read(self, table_id: str) -> tuple[Table, float]:
        """A table as it is stored, and when it last changed."""
        try:
            found = await self._store.load(table_id)
            if found is not None:
                setup, progress, updated = found
                if setup.game not in self._shelf.names:
                    title = kit(setup.game).about.title
                    raise BadInput(f"the host has left {title} off this server. The game is still saved")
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
        self._close_if_empty(room)

    def _close_if_empty(self, room: Room) -> None:
        if room.guests or self._open.get(room.table.id) is not room:
            return
        if room.work:  # A second copy of the table must not open while a move is being saved.
            room.work[0].add_done_callback(lambda _: self._close_if_empty(room))
        else:
            del self._open[room.table.id]
