"""A table in play: it takes requests, runs its bots and timers, and tells each screen its share."""

import asyncio
import logging
import time

from potager.engine.errors import BadInput, IllegalMove
from potager.engine.events import Event
from potager.engine.passing import keeps_hand_up
from potager.server import dealing, limits, tokens
from potager.server import protocol as p
from potager.server.clock import Clock
from potager.server.logs import short
from potager.server.party import Audience, House, Party
from potager.server.screen import Screen
from potager.server.store import StoreError, tables
from potager.server.table import Table
from potager.server.updates import Bulletin, welcome

_log = logging.getLogger(__name__)
_RETRY_SECONDS = 5
_SOON = 30  # A table whose next alarm is further off than this can leave memory, and be woken for it.


class Play(Party):
    def __init__(self, house: House, audience: Audience, table: Table) -> None:
        super().__init__(house, audience)
        self.table = table
        self._clock = Clock(table, audience, house.opened)
        self._let_go = -1  # The revision of a window that has been passed, and only waits out its time.
        self._alarm: asyncio.TimerHandle | None = None
        self._work: asyncio.Task[None] | None = None

    @property
    def names(self) -> list[str]:
        return self.table.names

    @property
    def is_guarded(self) -> bool:
        return bool(self.table.setup.keys)

    @property
    def teams(self) -> list[list[int]]:
        return self.table.box.kit.teams(self.table.box.game)

    @property
    def is_busy(self) -> bool:
        due = self._due()
        return self._work is not None or (due is not None and due < time.time() + _SOON)

    def seats_of(self, key: str) -> list[int]:
        return self.table.seats_of(key)

    def company(self) -> p.Company:
        company, progress = super().company(), self.table.progress
        company.away, company.rematch = progress.away, progress.rematch
        return company

    async def greet(self, screen: Screen) -> None:
        table = self.table
        self.is_broken = False
        self._clock.note_arrival(screen)
        screen.seat = None
        screen.seat = self._seat_to_show(screen)
        screen.send(await asyncio.to_thread(welcome, table, screen))
        await self._refresh([screen])
        if late := [seat for seat in screen.seats if table.progress.away.get(seat) == "timed_out"]:
            try:
                await self._set_away(late, None)
            except StoreError as error:
                _log.error("Table %s could not hand a seat back: %s", short(table.id), error)

    async def obey(self, screen: Screen, request: p.Request) -> Party:
        table = self.table
        match request:
            case p.Move():
                self._check_asked(screen, request.revision)
                await self._tell(await self._move(request))
            case p.PassUntil():
                await self._tell(await table.pass_until_my_turn(self._check_asked(screen, request.revision)))
            case p.Draft():
                self._check_asked(screen, request.revision)
                screen.send(p.Drafted(table.revision, table.prompt(request.draft)))
            case p.Undo():
                await table.undo(self._check_asked(screen, request.revision))
                await self._refresh(self._audience.screens)
            case p.Look():
                if request.seat not in screen.seats or (request.seat, table.waits_for) != (
                    table.to_move,
                    "answer",
                ):
                    raise IllegalMove("Only the person to move can look at their hand.")
                screen.seat = request.seat
                await self._refresh([screen])
            case p.Ready():
                if (request.revision, request.seat) == (table.revision, screen.seat) and self._may_hold(
                    screen
                ):
                    self._clock.note_shown()
            case p.Hold():
                if request.revision != table.revision or not self._may_hold(screen):
                    raise IllegalMove("That chance to step in has gone by.")
                await table.hold(table.stage.state.to_move)
                await self._tell([])
            case p.SetStops() | p.StopPassing():
                await self._change_settings(screen.seat, request)
            case p.Resign() | p.Resume() | p.Replace():
                await self._change_hands(screen, request)
            case p.Rematch():
                await self._rematch(screen)
            case p.RenewToken():
                await self._renew_token(screen)
            case _:
                raise BadInput("The cards have been dealt, so the seats are settled.")
        return self

    def _may_hold(self, screen: Screen) -> bool:
        return self.table.waits_for == "countdown" and self.table.to_move in screen.seats

    def _is_asked(self, screen: Screen) -> bool:
        """In a countdown, only a screen of one's own may show that there is something to play."""
        table = self.table
        if screen.seat is None or screen.seat != table.to_move:
            return False
        if table.waits_for != "countdown":
            return table.waits_for == "answer"
        window = table.stage.window()
        is_open = len(screen.seats) == 1 and self._let_go != table.revision
        return is_open and window is not None and table.passing(screen.seat).asks(window)

    def _check_asked(self, screen: Screen, revision: int) -> int:
        if not screen.seats and self.is_guarded:
            raise IllegalMove("You are watching, and hold no seat at this table.")
        seat = self.table.check_turn(screen.seat, revision)
        if not self._is_asked(screen):
            raise IllegalMove("This window passes by itself, unless you step in.")
        return seat

    async def _move(self, request: p.Move) -> list[Event] | None:
        """A pass that comes before its countdown ends is held back, or its haste would tell on the hand."""
        table = self.table
        window, state = table.stage.window(), table.stage.state
        is_early = window is not None and table.waits_for == "countdown"
        if window and is_early and state.parse_move(request.moves[0]) == state.parse_move(window.passing):
            self._let_go = table.revision
            return None
        return await table.move(request.moves, request.touched)

    async def _change_settings(self, seat: int | None, request: p.SetStops | p.StopPassing) -> None:
        table, waited_for = self.table, self.table.waits_for
        if seat is None:
            raise IllegalMove("Stops belong to a seat, and this screen shows none.")
        if isinstance(request, p.SetStops):
            await table.set_stops(seat, request.stops)
        else:
            await table.stop_passing(seat)
        for screen in self._audience.screens:
            if screen.seat == seat:
                screen.send(p.Settings(table.passing(seat)))
        if table.waits_for != waited_for:
            await self._tell([])

    async def _change_hands(self, screen: Screen, request: p.Resign | p.Resume | p.Replace) -> None:
        table = self.table
        if table.to_move is None:
            raise IllegalMove("The game is over.")
        if isinstance(request, p.Replace):
            if not screen.key or screen.key != table.setup.host:
                raise IllegalMove("Only the host can have a bot play for someone else.")
            if request.seat not in table.playing or self._audience.holders(request.seat):
                raise IllegalMove("A bot can only be put in for a person who is not connected.")
        elif request.seat not in screen.seats:
            raise IllegalMove("That is not your seat.")
        absence: p.Absence = "resigned" if isinstance(request, p.Resign) else "timed_out"
        await self._set_away([request.seat], None if isinstance(request, p.Resume) else absence)

    async def _set_away(self, seats: list[int], absence: p.Absence | None) -> None:
        await self.table.set_away(seats, absence)
        _log.info("Table %s, seat %s: %s.", short(self.table.id), seats[0], absence or "back")
        self.tell_company()
        await self._tell([])

    async def _rematch(self, screen: Screen) -> None:
        table, house = self.table, self._house
        if table.to_move is not None:
            raise IllegalMove("The game is not over yet.")
        if self.is_guarded and not screen.seats and screen.key != table.setup.host:
            raise IllegalMove("Only someone who played can ask for a rematch.")
        if table.progress.rematch is None or not table.is_online:
            house.addresses.spend(screen.address, limits.NEW_TABLES)
            host = screen.key if self.is_guarded else ""
            await table.note_rematch(await dealing.rematch(house.store, house.shelf, table, host))
            self.tell_company()
        assert table.progress.rematch is not None
        screen.send(p.Moved(table.progress.rematch))

    async def _renew_token(self, screen: Screen) -> None:
        if not (self.is_guarded and screen.seats):
            raise IllegalMove("This screen holds no token.")
        old, token = screen.key, tokens.new_token()
        await self.table.change_key(old, tokens.key_of(token))
        screen.key = tokens.key_of(token)
        screen.send(p.Seated(token))
        for other in [each for each in self._audience.screens if each.key == old]:
            other.seats = []
            await self.greet(other)
        self.tell_company()

    def _bulletin(self, events: list[Event]) -> Bulletin:
        return Bulletin(self.table, events, self._clock.countdown, self._clock.seconds_left)

    async def _refresh(self, screens: list[Screen]) -> None:
        history = await self._house.store.read(lambda db: tables.load_sentences(db, self.table.id))
        bulletin = self._bulletin([])
        for screen in screens:
            screen.send(bulletin.update(screen, self._is_asked(screen), history))

    async def _tell(self, events: list[Event] | None) -> None:
        """With None, only the seat to move has anything to learn."""
        table, bulletin, turned = self.table, self._bulletin(events or []), []
        for screen in self._audience.screens if events is not None else self._audience.holders(table.to_move):
            screen.send(bulletin.update(screen, self._is_asked(screen)))
            if screen.seat != (seat := self._seat_to_show(screen)):
                screen.seat = seat
                turned.append(screen)
        if events and table.to_move is None:
            _log.info("Table %s is over.", short(table.id))
        if turned:
            await self._refresh(turned)

    def _seat_to_show(self, screen: Screen) -> int | None:
        """Where hands are secret, a shared screen shows none while it is passed on."""
        table, about, seat = self.table, self.table.box.kit.about, screen.seat
        if len(screen.seats) < 2:
            return screen.seats[0] if screen.seats else None
        if about.open_hands:
            return table.to_move if table.to_move in screen.seats else seat
        if table.waits_for == "countdown":
            return seat if keeps_hand_up(about, table.stage, seat) else None
        return seat if seat == table.to_move else None

    def carry_on(self, left: Screen | None = None) -> None:
        if left is not None:
            self._clock.note_leaving(left)
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None
        if self._work is None and (due := self._due()) is not None:
            self._alarm = asyncio.get_running_loop().call_later(max(0.0, due - time.time()), self._wake)

    async def wake(self) -> None:
        """The store says that it is due. If it is not, the store is put right."""
        async with self._audience.lock:
            table = self.table
            self.carry_on()
            if not self.is_busy:
                due = table.due(table.progress, table.stage)
                await self._house.store.transact(lambda db: tables.set_due(db, table.id, table.revision, due))

    def close(self) -> None:
        for pending in (self._alarm, self._work):
            if pending is not None:
                pending.cancel()

    def _due(self) -> float | None:
        table = self.table
        if self.is_broken or not (self._audience.screens or table.goes_on_unwatched(table.progress)):
            return None
        return 0.0 if table.waits_for == "server" else self._clock.due()

    def _wake(self) -> None:
        self._work = asyncio.create_task(self._act_safely())

    async def _act_safely(self) -> None:
        try:
            await self._act()
        except StoreError as error:
            _log.error("Table %s could not be saved: %s", short(self.table.id), error)
            self._warn(p.Refusal(f"The next move could not be saved ({error}). Trying again.", "unsaved"))
            await asyncio.sleep(_RETRY_SECONDS)
        except Exception:
            _log.exception("Table %s failed.", short(self.table.id))
            self.is_broken = True
            self._warn(p.Refusal("Something went wrong at this table. It is saved as it was.", "broken"))
        self._work = None
        self.carry_on()

    def _warn(self, refusal: p.Refusal) -> None:
        for screen in self._audience.screens:
            screen.send(refusal)

    async def _act(self) -> None:
        """A bot thinks without the lock, and its thought is dropped if the table has changed meanwhile."""
        table, revision = self.table, self.table.revision
        is_bots = table.waits_for == "server" and table.to_move not in table.playing
        moves = await table.think() if is_bots else None
        async with self._audience.lock:
            due = self._due()
            if table.revision != revision or table.to_move is None or due is None or due > time.time():
                return
            if table.waits_for == "answer":
                await self._set_away([table.to_move], "timed_out")
            elif table.to_move in table.playing:
                await self._tell(await table.pass_window())
            elif moves is not None:
                await self._tell(await table.play_bot(moves))
