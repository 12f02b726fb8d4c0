"""A table's WebSocket. docs/reference/protocol.md describes what is said on it.

It is plain ASGI, in front of the routes, as every layer between would be paid for at each message.
"""

import asyncio
import logging
import re
from collections import Counter
from contextlib import suppress

import msgspec
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from potager.engine.errors import BadInput
from potager.server import limits, tokens
from potager.server.http.player_cookie import player_of
from potager.server.http.requests import address_of_caller, is_our_page
from potager.server.limits import MAX_SOCKET_BYTES, Address, TooFast
from potager.server.logs import short
from potager.server.protocol import Ping, Pong, Refusal, Request
from potager.server.store import StoreError
from potager.server.tables.client import Client
from potager.server.tables.room import Room
from potager.server.tables.room_phase import Services
from potager.server.tables.rooms import Rooms

# A browser can set no header on a socket but this list, and an address would put the token in logs.
SUBPROTOCOL = "potager.1"
_TOKEN_PREFIX = "token."
_PATH = re.compile(r"/api/tables/([^/]+)/socket")
_CLOSING_SECONDS = 5

_log = logging.getLogger(__name__)
_REQUESTS: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


class SocketEndpoint:
    def __init__(self, services: Services, rooms: Rooms) -> None:
        self._services = services
        self._rooms = rooms
        self._sockets: Counter[str] = Counter()
        self.open_sockets = 0

    def middleware(self, app: ASGIApp) -> ASGIApp:
        async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
            await (self._serve if scope["type"] == "websocket" else app)(scope, receive, send)

        return dispatch

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection, path = HTTPConnection(scope), _PATH.fullmatch(scope["path"])
        await receive()
        if path is None or not is_our_page(connection):
            if path is not None:
                _log.warning("Another site's page was refused a socket. Behind a proxy, pass on Host.")
            await send({"type": "websocket.close"})
            return
        offered = scope.get("subprotocols", [])
        await send(
            {"type": "websocket.accept", "subprotocol": SUBPROTOCOL if SUBPROTOCOL in offered else None}
        )
        address = address_of_caller(connection)
        token_hash = tokens.hashed(_token(connection, offered))
        client = Client(token_hash, player_of(connection), address, "idle" in connection.query_params)
        sender = asyncio.create_task(_send_all(send, client))
        self._sockets[address.name] += 1
        self.open_sockets += 1
        try:
            self._check_limits(address)
            await self._serve_room(receive, client, path[1])
        except TooFast as error:
            client.send(Refusal(str(error), "too_fast"))
        except BadInput as error:
            client.send(Refusal(str(error), final=True))
        except Exception as error:
            _log.error("Table %s could not be shown.", short(path[1]), exc_info=error)
            cause = error if isinstance(error, StoreError) else "something went wrong on the server"
            client.send(Refusal(f"This table can’t be opened: {cause}.", "broken", final=True))
        finally:
            self._sockets.subtract([address.name])
            if not self._sockets[address.name]:
                del self._sockets[address.name]
            self.open_sockets -= 1
            client.drop()
            await asyncio.wait([sender], timeout=_CLOSING_SECONDS)
            sender.cancel()

    def _check_limits(self, address: Address) -> None:
        if self.open_sockets > limits.MAX_SOCKETS:
            raise TooFast(f"This server has {limits.MAX_SOCKETS:,} connections, which is its limit.")
        if self._sockets[address.name] > limits.MAX_SOCKETS_AN_ADDRESS * address.share:
            raise TooFast(
                f"One address may have {limits.MAX_SOCKETS_AN_ADDRESS} connections. Close some tabs."
            )
        self._services.rate_limiter.spend(address, limits.CONNECTIONS)

    async def _serve_room(self, receive: Receive, client: Client, table_id: str) -> None:
        room = await self._rooms.enter(table_id)
        try:
            await room.join(client)
            _log.debug("Table %s: a screen for seats %s came.", short(table_id), client.seats)
            # In a task of its own, a message does not wake each layer of the app above this.
            await asyncio.create_task(_listen(receive, client, room))
        finally:
            self._rooms.leave(room, client)
            _log.debug("Table %s: a screen for seats %s left.", short(table_id), client.seats)


def _token(connection: HTTPConnection, offered: list[str]) -> str:
    listed = [each.removeprefix(_TOKEN_PREFIX) for each in offered if each.startswith(_TOKEN_PREFIX)]
    return listed[0] if listed else connection.headers.get("authorization", "").removeprefix("Bearer ")


async def _listen(receive: Receive, client: Client, room: Room) -> None:
    refused = 0
    while (message := await client.unless_dropped(receive)) and message["type"] == "websocket.receive":
        try:
            client.messages.spend()
        except TooFast as error:
            if (refused := refused + 1) > limits.MAX_REFUSED_IN_A_ROW:
                raise
            client.send(Refusal(str(error), "too_fast"))
            continue
        refused = 0
        request = _read(message.get("text") or message.get("bytes") or "")
        if isinstance(request, Refusal | Ping):
            client.send(Pong() if isinstance(request, Ping) else request)
            await asyncio.sleep(0)  # A flood that is already buffered would otherwise never yield.
        else:
            await room.handle(client, request)


def _read(message: str | bytes) -> Request | Refusal:
    if len(message) > MAX_SOCKET_BYTES:
        return Refusal(f"A message may be at most {MAX_SOCKET_BYTES} bytes long.", "not_understood")
    try:
        return _REQUESTS.decode(message)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        return Refusal(f"That message was not understood: {str(error)[:200]}.", "not_understood")


async def _send_all(send: Send, client: Client) -> None:
    # uvicorn raises the first for a client that has gone, and the second just after a close.
    with suppress(OSError, RuntimeError):
        while (text := await client.next_message()) is not None:
            await send({"type": "websocket.send", "text": text})
        await send({"type": "websocket.close"})
