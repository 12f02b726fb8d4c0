"""Two people at a table. They know only docs/reference/protocol.md, and choose at random."""

import asyncio
import random
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec import Raw, Struct
from websockets import ConnectionClosed, Subprotocol
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.online.server import Server

GAMES = ("vicious", "marvin", "nabis")
_PATIENCE = 60


class Failed(Exception):
    """The server refused, hung up or kept silent."""


class _Choice(Struct):
    moves: list[str]
    draft: str | None


class _Prompt(Struct):
    choices: list[_Choice]


class _Reply(Struct):
    """The fields that are needed, of any reply. The rest is skipped, which keeps the players light."""

    type: str
    revision: int = -1
    to_move: int | None = None
    prompt: _Prompt | None = None
    scene: Raw = Raw()
    token: str = ""
    message: str = ""


_REPLIES = msgspec.json.Decoder(_Reply)


class Match:
    def __init__(self, server: Server, game: str, chance: random.Random, with_bot: bool = False) -> None:
        self.game = game
        self.id = ""
        self.acknowledged: list[tuple[int, list[str]]] = []
        self.answered_at = 0.0  # When the last update came.
        self._server = server
        self._chance = chance
        self._with_bot = with_bot
        self._tokens = ["", ""]
        self._sockets: list[ClientConnection] = []
        self._readers: list[asyncio.Task[None]] = []
        self._last = [_Reply(""), _Reply("")]
        self._unacknowledged: tuple[int, list[str]] | None = None
        self._fault = ""
        self._news = asyncio.Event()

    @property
    def is_over(self) -> bool:
        return any(last.type == "update" and last.to_move is None for last in self._last)

    async def deal(self, stops: dict[str, str]) -> None:
        """The host makes a table, and a friend takes a seat at its address."""
        seats = [{"name": "Host"}, {"name": ""}] + [{"name": "Bot", "bot": "greedy"}] * self._with_bot
        body = {"game": self.game, "seats": seats, "invited": [1], "stops": stops, "timer": 3600}
        created = await asyncio.to_thread(self._server.ask, "/api/tables", body)
        self.id, self._tokens[0] = created["id"], created["token"]
        await self._connect()
        await self._send(1, type="sit", name="Friend", stops=stops)
        await self._until(lambda: bool(self._tokens[1]))
        await self._send(0, type="start")
        await self._until(lambda: all(last.type == "update" for last in self._last))

    async def resume(self) -> None:
        """Each comes back to the very cards and choices that they last saw, or to a later revision."""
        before, self._last = self._last, [_Reply(""), _Reply("")]
        await self._connect()
        await self._until(lambda: all(last.type == "update" for last in self._last))
        for then, now in zip(before, self._last, strict=True):
            is_changed = then.type == "update" and now.revision == then.revision and now != then
            if now.revision < then.revision or is_changed:
                raise Failed(f"Revision {then.revision} came back changed, as revision {now.revision}.")

    async def move(self) -> bool:
        """Returns once both have been sent what came of it, or with False if the game is over."""
        await self._until(lambda: self.is_over or self._asked() is not None)
        if (seat := self._asked()) is None:
            return False
        revision, choice = self._last[seat].revision, self._chance.choice(self._choices(seat))
        if not choice.moves:  # An attack or a block is put together first.
            asked = self._last[seat]
            await self._send(seat, type="draft", revision=revision, draft=choice.draft)
            await self._until(lambda: self._last[seat] is not asked)
            choice = next(each for each in self._choices(seat) if each.moves)
        self._unacknowledged = seat, choice.moves
        await self._send(seat, type="move", revision=revision, moves=choice.moves)
        await self._until(lambda: all(last.revision > revision for last in self._last))
        return True

    async def leave(self) -> None:
        for socket in self._sockets:
            socket.transport.close()
        await asyncio.gather(*self._readers)
        self._sockets, self._readers, self._unacknowledged, self._fault = [], [], None, ""

    def lost(self) -> int:
        """How many acknowledged moves are not on disk, in their order."""
        stored = iter(self._server.stored_moves(self.id))
        return sum(move not in stored for move in self.acknowledged)

    def _asked(self) -> int | None:
        latest = max(last.revision for last in self._last)
        asked = (seat for seat, last in enumerate(self._last) if last.prompt and last.revision == latest)
        return next(asked, None)

    def _choices(self, seat: int) -> list[_Choice]:
        prompt = self._last[seat].prompt
        assert prompt is not None
        return prompt.choices

    async def _connect(self) -> None:
        url = f"ws://127.0.0.1:{self._server.port}/api/tables/{self.id}/socket"
        for seat, token in enumerate(self._tokens):
            offered = [Subprotocol("potager.1"), Subprotocol(f"token.{token}")]
            socket = await connect(
                url, subprotocols=offered, proxy=None, ping_interval=None, open_timeout=_PATIENCE
            )
            self._sockets.append(socket)
            self._readers.append(asyncio.create_task(self._read(seat, socket)))

    async def _send(self, seat: int, **request: object) -> None:
        with suppress(ConnectionClosed):  # Its reader reports that.
            await self._sockets[seat].send(msgspec.json.encode(request), text=True)

    async def _read(self, seat: int, socket: ClientConnection) -> None:
        try:
            while True:
                self._note(seat, _REPLIES.decode(await socket.recv(decode=False)))
                self._news.set()
        except ConnectionClosed:
            self._fault = self._fault or "The socket closed."
            self._news.set()

    def _note(self, seat: int, reply: _Reply) -> None:
        if reply.type == "seated":
            self._tokens[seat] = reply.token
        elif reply.type == "refusal":
            self._fault = reply.message
        elif reply.type in ("update", "drafted"):
            # A move counts as acknowledged as soon as either of them has seen it.
            if self._unacknowledged and reply.revision > max(last.revision for last in self._last):
                self.acknowledged.append(self._unacknowledged)
                self._unacknowledged = None
            self._last[seat], self.answered_at = reply, time.perf_counter()

    async def _until(self, is_so: Callable[[], bool]) -> None:
        while not is_so():
            if self._fault:
                raise Failed(self._fault)
            self._news.clear()
            try:
                async with asyncio.timeout(_PATIENCE):
                    await self._news.wait()
            except TimeoutError:
                raise Failed(f"Nothing came for {_PATIENCE} seconds.") from None


def stops_by_game(server: Server) -> dict[str, dict[str, str]]:
    """Players stop when they are attacked. Other windows pass at once, as a countdown would idle a table."""
    return {
        game["name"]: {
            stop["key"]: "always" if stop["key"] == "their_after_attackers" else "never"
            for stop in game["stops"]
        }
        for game in server.ask("/api/lobby")["games"]
    }
