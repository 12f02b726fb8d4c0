"""The clients at a table. A room lets them in, takes their requests in turn, and keeps their chat."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from itertools import zip_longest

from potager.engine.errors import BadInput, IllegalMove
from potager.server import limits
from potager.server import protocol as p
from potager.server.limits import TokenBucket, TooFast
from potager.server.logs import short
from potager.server.names import checked_chat_text
from potager.server.store import StoreError, chat
from potager.server.tables import seat_tokens
from potager.server.tables.client import Client
from potager.server.tables.room_phase import ClientGroup, RoomPhase, Services
from potager.server.tables.table import StaleRevision

_log = logging.getLogger(__name__)


class Room:
    def __init__(
        self,
        services: Services,
        group: ClientGroup,
        phase: RoomPhase,
        on_revoked: Callable[[list[str]], Awaitable[None]],
    ) -> None:
        """`on_revoked` is given the tables at which someone may have been signed out."""
        self.phase = phase
        self._on_revoked = on_revoked
        self.client_count = 0  # Including those that are still joining.
        self._services = services
        self._group = group
        self._chat_buckets: dict[int, TokenBucket] = {}  # By seat.

    async def join(self, client: Client) -> None:
        async with self._group.lock:
            client.key = await seat_tokens.admit(self._services.store, self._group.table_id, client)
            client.seats = self.phase.seats_of(client.key)
            self._make_room_for(client)
            self._group.clients.append(client)
            await self.phase.send_state(client)
            await self._send_chat([client])
            self.phase.send_attendance()
        self.phase.schedule_next()

    def leave(self, client: Client) -> None:
        if client in self._group.clients:
            # A new list, as a change under way may be going through the old one.
            self._group.clients = [each for each in self._group.clients if each is not client]
            self.phase.send_attendance()
        self.phase.schedule_next(client)

    async def handle(self, client: Client, request: p.Request) -> None:
        """Others always go first, so that no flood of requests holds them up."""
        if type(request) is p.Move:
            await self._services.move_batcher.wait(self._group.table_id, self.phase.game)
        else:
            await asyncio.sleep(0)
        try:
            if isinstance(request, p.RenewToken):
                # Without the lock: every room that it bears on takes its own in turn.
                token, table_ids = await seat_tokens.renew(self._services, client)
                await self._on_revoked(table_ids)
                client.send(p.Seated(token))
            else:
                async with self._group.lock:
                    if isinstance(request, p.Say):
                        await self._say(client, request)
                    elif isinstance(request, p.AddToken):
                        client.send(p.TokenAdded(await seat_tokens.add(self._services, client)))
                    else:
                        await self._pass_to_phase(client, request)
        except Exception as error:
            client.send(self._refusal(request, error))
        self.phase.schedule_next()

    async def sign_out_revoked(self) -> None:
        async with self._group.lock:
            for client in [each for each in self._group.clients if each.key]:
                if not await seat_tokens.still_holds(self._services.store, client):
                    client.key, client.seats = "", []
                    await self.phase.send_state(client)
            self.phase.send_attendance()
        self.phase.schedule_next()

    async def _pass_to_phase(self, client: Client, request: p.Request) -> None:
        before = self.phase.names
        if (phase := await self.phase.handle(client, request)) is not self.phase:
            await self._set_phase(phase)
        if any(old and old != new for old, new in zip_longest(before, phase.names)):
            await self._send_chat(self._group.clients)  # Its speakers may have other seats now.

    def _refusal(self, request: p.Request, error: Exception) -> p.Refusal:
        table = short(self._group.table_id)
        if isinstance(error, IllegalMove | BadInput):
            return p.Refusal(str(error), "stale" if isinstance(error, StaleRevision) else "refused")
        if isinstance(error, TooFast):
            return p.Refusal(str(error), "too_fast")
        if isinstance(error, StoreError):
            _log.error("Table %s could not be saved: %s", table, error)
            outcome = "it was not sent" if isinstance(request, p.Say) else "it was not played"
            return p.Refusal(f"That could not be saved ({error}), so {outcome}.", "unsaved")
        _log.error("Table %s failed.", table, exc_info=error)
        return p.Refusal("Something went wrong with that. The table is saved as it was.", "broken")

    def _make_room_for(self, client: Client) -> None:
        """No crowd keeps a player out: their own oldest client makes way."""
        others = [each for each in self._group.clients if each.seats == client.seats and not each.is_dropped]
        if not client.seats and len(others) >= limits.MAX_SPECTATORS:
            raise BadInput(f"This table has {limits.MAX_SPECTATORS} spectators, which is the limit.")
        if client.seats and len(others) >= limits.MAX_CLIENTS_A_TOKEN:
            message = f"This seat is open on {limits.MAX_CLIENTS_A_TOKEN} newer screens. Reload to use this."
            others[0].send(p.Refusal(message, final=True))
            others[0].drop()

    async def _set_phase(self, phase: RoomPhase) -> None:
        self.phase = phase
        for client in list(self._group.clients):
            await phase.send_state(client)
        phase.send_attendance()

    async def _send_chat(self, clients: list[Client]) -> None:
        if self.phase.is_guarded:
            messages = await self._services.store.read(
                lambda db: chat.load_messages(db, self._group.table_id)
            )
            for client in clients:
                client.send(
                    p.Chat([message for message in messages if _hears(client, message)], is_whole=True)
                )

    async def _say(self, client: Client, request: p.Say) -> None:
        if not (client.seats and self.phase.is_guarded):
            raise BadInput("Only someone with a seat at a table of friends can chat.")
        seat = client.seat if client.seat in client.seats and client.seat is not None else client.seats[0]
        team = next((team for team in self.phase.teams if seat in team), None) if request.team else None
        if request.team and team is None:
            raise BadInput("You have no team to talk to.")
        message = p.ChatMessage(
            seat, self.phase.names[seat], checked_chat_text(request.text), team, round(time.time())
        )
        self._chat_buckets.setdefault(client.seats[0], TokenBucket(limits.CHAT_MESSAGES)).spend()
        await self._services.store.transact(lambda db: chat.add_message(db, self._group.table_id, message))
        for each in self._group.clients:
            if _hears(each, message):
                each.send(p.Chat([message], is_whole=False))


def _hears(client: Client, message: p.ChatMessage) -> bool:
    return message.team is None or any(seat in message.team for seat in client.seats)
