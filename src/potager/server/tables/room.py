"""The screens at a table. A room lets them in, takes their requests in turn, and keeps their chat."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from itertools import zip_longest

from potager.engine.errors import BadInput, IllegalMove
from potager.server import limits
from potager.server import protocol as p
from potager.server.limits import Allowance, TooFast
from potager.server.logs import short
from potager.server.names import checked_remark
from potager.server.store import StoreError, chat
from potager.server.tables import seat_tokens
from potager.server.tables.connection import Screen
from potager.server.tables.room_phase import Audience, House, Party
from potager.server.tables.table import Stale

_log = logging.getLogger(__name__)


class Room:
    def __init__(
        self,
        house: House,
        audience: Audience,
        party: Party,
        on_revoked: Callable[[list[str]], Awaitable[None]],
    ) -> None:
        """`on_revoked` is given the tables at which someone may have been signed out."""
        self.party = party
        self._on_revoked = on_revoked
        self.guests = 0  # Screens, and those on their way in.
        self._house = house
        self._audience = audience
        self._remarks: dict[int, Allowance] = {}  # By seat.

    async def join(self, screen: Screen) -> None:
        async with self._audience.lock:
            screen.key = await seat_tokens.admit(self._house.store, self._audience.table_id, screen)
            screen.seats = self.party.seats_of(screen.key)
            self._make_room_for(screen)
            self._audience.screens.append(screen)
            await self.party.greet(screen)
            await self._tell_chat([screen])
            self.party.tell_company()
        self.party.carry_on()

    def leave(self, screen: Screen) -> None:
        if screen in self._audience.screens:
            # A new list, as a change under way may be going through the old one.
            self._audience.screens = [each for each in self._audience.screens if each is not screen]
            self.party.tell_company()
        self.party.carry_on(screen)

    async def handle(self, screen: Screen, request: p.Request) -> None:
        """Others always go first, so that no flood of requests holds them up."""
        if type(request) is p.Move:
            await self._house.rounds.wait(self._audience.table_id, self.party.game)
        else:
            await asyncio.sleep(0)
        try:
            if isinstance(request, p.RenewToken):
                # Without the lock: every room that it bears on takes its own in turn.
                token, table_ids = await seat_tokens.renew(self._house, screen)
                await self._on_revoked(table_ids)
                screen.send(p.Seated(token))
            else:
                async with self._audience.lock:
                    if isinstance(request, p.Say):
                        await self._say(screen, request)
                    elif isinstance(request, p.AddToken):
                        screen.send(p.TokenAdded(await seat_tokens.add(self._house, screen)))
                    else:
                        await self._obey(screen, request)
        except Exception as error:
            screen.send(self._refusal(request, error))
        self.party.carry_on()

    async def sign_out_revoked(self) -> None:
        async with self._audience.lock:
            for screen in [each for each in self._audience.screens if each.key]:
                if not await seat_tokens.still_holds(self._house.store, screen):
                    screen.key, screen.seats = "", []
                    await self.party.greet(screen)
            self.party.tell_company()
        self.party.carry_on()

    async def _obey(self, screen: Screen, request: p.Request) -> None:
        before = self.party.names
        if (party := await self.party.obey(screen, request)) is not self.party:
            await self._turn_to(party)
        if any(old and old != new for old, new in zip_longest(before, party.names)):
            await self._tell_chat(self._audience.screens)  # Its speakers may have other seats now.

    def _refusal(self, request: p.Request, error: Exception) -> p.Refusal:
        table = short(self._audience.table_id)
        if isinstance(error, IllegalMove | BadInput):
            return p.Refusal(str(error), "stale" if isinstance(error, Stale) else "refused")
        if isinstance(error, TooFast):
            return p.Refusal(str(error), "too_fast")
        if isinstance(error, StoreError):
            _log.error("Table %s could not be saved: %s", table, error)
            outcome = "it was not sent" if isinstance(request, p.Say) else "it was not played"
            return p.Refusal(f"That could not be saved ({error}), so {outcome}.", "unsaved")
        _log.error("Table %s failed.", table, exc_info=error)
        return p.Refusal("Something went wrong with that. The table is saved as it was.", "broken")

    def _make_room_for(self, screen: Screen) -> None:
        """No crowd keeps a player out: their own oldest screen makes way."""
        others = [
            each for each in self._audience.screens if each.seats == screen.seats and not each.is_dropped
        ]
        if not screen.seats and len(others) >= limits.MAX_SPECTATORS:
            raise BadInput(f"This table has {limits.MAX_SPECTATORS} spectators, which is the limit.")
        if screen.seats and len(others) >= limits.MAX_SCREENS_A_TOKEN:
            message = f"This seat is open on {limits.MAX_SCREENS_A_TOKEN} newer screens. Reload to use this."
            others[0].send(p.Refusal(message, final=True))
            others[0].drop()

    async def _turn_to(self, party: Party) -> None:
        self.party = party
        for screen in list(self._audience.screens):
            await party.greet(screen)
        party.tell_company()

    async def _tell_chat(self, screens: list[Screen]) -> None:
        if self.party.is_guarded:
            remarks = await self._house.store.read(lambda db: chat.load_remarks(db, self._audience.table_id))
            for screen in screens:
                screen.send(p.Chat([remark for remark in remarks if _hears(screen, remark)], is_whole=True))

    async def _say(self, screen: Screen, request: p.Say) -> None:
        if not (screen.seats and self.party.is_guarded):
            raise BadInput("Only someone with a seat at a table of friends can chat.")
        seat = screen.seat if screen.seat in screen.seats and screen.seat is not None else screen.seats[0]
        team = next((team for team in self.party.teams if seat in team), None) if request.team else None
        if request.team and team is None:
            raise BadInput("You have no team to talk to.")
        remark = p.ChatMessage(
            seat, self.party.names[seat], checked_remark(request.text), team, round(time.time())
        )
        self._remarks.setdefault(screen.seats[0], Allowance(limits.REMARKS)).spend()
        await self._house.store.transact(lambda db: chat.add_remark(db, self._audience.table_id, remark))
        for each in self._audience.screens:
            if _hears(each, remark):
                each.send(p.Chat([remark], is_whole=False))


def _hears(screen: Screen, remark: p.ChatMessage) -> bool:
    return remark.team is None or any(seat in remark.team for seat in screen.seats)
