"""A table in play, as it takes requests."""

import logging

from potager.engine.errors import BadInput, IllegalMove
from potager.engine.events import Event
from potager.server import limits, tokens
from potager.server import protocol as p
from potager.server.logs import short
from potager.server.store import StoreError
from potager.server.tables import dealing
from potager.server.tables.auto_player import AutoPlayer
from potager.server.tables.broadcaster import Broadcaster
from potager.server.tables.client import Client
from potager.server.tables.clock import Clock
from potager.server.tables.hinting import HintProvider
from potager.server.tables.room_phase import ClientGroup, RoomPhase, Services
from potager.server.tables.table import Table

_log = logging.getLogger(__name__)


class PlayingPhase(RoomPhase):
    def __init__(self, services: Services, group: ClientGroup, table: Table) -> None:
        super().__init__(services, group)
        self.table = table
        self._clock = Clock(table, group, services.uptime)
        self._broadcaster = Broadcaster(services.store, group, table, self._clock)
        self._auto_player = AutoPlayer(group, table, self._clock, self._broadcaster)
        self._hint_provider = HintProvider(services, table)

    @property
    def game(self) -> str:
        return self.table.setup.game

    @property
    def names(self) -> list[str]:
        return self.table.names

    @property
    def is_guarded(self) -> bool:
        return bool(self.table.setup.keys)

    @property
    def teams(self) -> list[list[int]]:
        return self.table.loaded.kit.teams(self.table.loaded.game)

    @property
    def is_busy(self) -> bool:
        return self._auto_player.is_busy

    @property
    def is_broken(self) -> bool:
        return self._auto_player.is_broken

    def seats_of(self, key: str) -> list[int]:
        return self.table.seats_of(key)

    def send_attendance(self) -> None:
        self._broadcaster.send_attendance()

    def schedule_next(self, left: Client | None = None) -> None:
        if left is not None:
            self._clock.note_leaving(left)
        self._auto_player.schedule_next()

    async def note_due(self) -> None:
        await self.table.note_due(self._clock.deadline)

    def close(self) -> None:
        self._auto_player.close()
        self._hint_provider.close()

    async def send_state(self, client: Client) -> None:
        table = self.table
        self._auto_player.is_broken = False
        self._clock.note_arrival(client)
        await self._broadcaster.send_state(client)
        late = [seat for seat in client.seats if table.progress.away.get(seat) == "timed_out"]
        if late and not client.is_idle:
            try:
                await self._set_away(late, None)
            except StoreError as error:
                _log.error("Table %s could not hand a seat back: %s", short(table.id), error)

    async def handle(self, client: Client, request: p.Request) -> RoomPhase:
        table = self.table
        match request:
            case p.Move():
                self._check_asked(client, request.revision)
                await self._broadcaster.send_events(await self._move(request))
            case p.PassUntil():
                seat = self._check_asked(client, request.revision)
                await self._broadcaster.send_events(await table.pass_until_my_turn(seat))
            case p.Draft():
                self._check_asked(client, request.revision)
                client.send(p.Drafted(table.revision, table.prompt(request.draft)))
            case p.Undo():
                await table.undo(self._check_asked(client, request.revision))
                await self._broadcaster.refresh(self._group.clients)
            case p.AskHint():
                self._check_asked(client, request.revision)
                self._hint_provider.ask(client)
            case p.Look():
                is_to_answer = request.seat == table.to_move and table.waits_for == "answer"
                if request.seat not in client.seats or not is_to_answer:
                    raise IllegalMove("Only the person to move can look at their hand.")
                client.seat = request.seat
                await self._broadcaster.refresh([client])
            case p.Ready():
                is_current = request.revision == table.revision and request.seat == client.seat
                if is_current and self._may_hold(client):
                    self._clock.note_shown()
            case p.Hold():
                if request.revision != table.revision or not self._may_hold(client):
                    raise IllegalMove("That chance to step in has gone by.")
                await table.hold(table.presenter.state.to_move)
                await self._broadcaster.send_events([])
            case p.SetStops() | p.StopPassing():
                await self._change_settings(client.seat, request)
            case p.Resign() | p.Resume() | p.Replace():
                await self._change_absence(client, request)
            case p.Rematch():
                await self._rematch(client, dealing.checked_bot(request.bot))
            case _:
                raise BadInput("The cards have been dealt, so the seats are settled.")
        return self

    def _may_hold(self, client: Client) -> bool:
        return self.table.waits_for == "countdown" and self.table.to_move in client.seats

    def _check_asked(self, client: Client, revision: int) -> int:
        if not client.seats and self.table.to_move is not None:
            raise IllegalMove("You are watching, and hold no seat at this table.")
        seat = self.table.check_turn(client.seat, revision)
        if not self._broadcaster.is_asked(client):
            raise IllegalMove("This window passes by itself, unless you step in.")
        return seat

    async def _move(self, request: p.Move) -> list[Event] | None:
        """A pass that comes before its countdown ends is held back, or its haste would give away the hand."""
        table = self.table
        window, state = table.presenter.window(), table.presenter.state
        is_early = window is not None and table.waits_for == "countdown"
        if window and is_early and state.parse_move(request.moves[0]) == state.parse_move(window.passing):
            self._broadcaster.passed_revision = table.revision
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
        for client in self._group.clients:
            if client.seat == seat:
                client.send(p.Settings(table.passing(seat)))
        if table.waits_for != waited_for:
            await self._broadcaster.send_events([])

    async def _change_absence(self, client: Client, request: p.Resign | p.Resume | p.Replace) -> None:
        table = self.table
        if table.to_move is None:
            raise IllegalMove("The game is over.")
        if table.setup.daily:
            raise IllegalMove("No bot can play the daily deal for you. It will wait until you come back.")
        if isinstance(request, p.Replace):
            if not client.key or client.key != table.setup.host:
                raise IllegalMove("Only the host can have a bot play for someone else.")
            if request.seat not in table.playing or self._group.holders(request.seat):
                raise IllegalMove("A bot can only be put in for a person who is not connected.")
        elif request.seat not in client.seats:
            raise IllegalMove("That is not your seat.")
        elif isinstance(request, p.Resume) and request.seat not in table.progress.away:
            return  # A second click does nothing, and least of all winds up the timer.
        absence: p.Absence = "resigned" if isinstance(request, p.Resign) else "timed_out"
        await self._set_away([request.seat], None if isinstance(request, p.Resume) else absence)

    async def _set_away(self, seats: list[int], absence: p.Absence | None) -> None:
        await self.table.set_away(seats, absence)
        await self._broadcaster.send_absence(seats[0])

    async def _rematch(self, client: Client, bot: str | None) -> None:
        table, services = self.table, self._services
        if table.to_move is not None:
            raise IllegalMove("The game is not over yet.")
        if self.is_guarded and not client.seats and client.key != table.setup.host:
            raise IllegalMove("Only someone who played can ask for a rematch.")
        if bot and table.is_online:
            raise IllegalMove("Among friends, the host chooses the bots in the waiting room.")
        token = None if self.is_guarded else tokens.new_token()
        if table.progress.rematch is None or not table.is_online:
            services.rate_limiter.spend(client.address, limits.NEW_TABLES)
            host = await dealing.register(services.store, token, client.player) if token else client.key
            await table.note_rematch(
                await dealing.rematch(services.store, services.registry, table, host, bot)
            )
            self.send_attendance()
        assert table.progress.rematch is not None
        client.send(p.Moved(table.progress.rematch, token))
