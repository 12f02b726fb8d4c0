"""A table's WebSocket. docs/protocol.md describes what is said on it."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress

import msgspec
from fastapi import WebSocket, WebSocketDisconnect

from potager.engine.errors import BadInput
from potager.server import limits, tokens
from potager.server.exchange import address_of_caller, is_our_page
from potager.server.limits import Address, TooFast
from potager.server.logs import short
from potager.server.party import House
from potager.server.protocol import MOST_SOCKET_BYTES, Ping, Pong, Refusal, Request
from potager.server.room import Room
from potager.server.rooms import Rooms
from potager.server.screen import Screen
from potager.server.store import StoreError

# A browser can set no header on a socket but this list, and an address would put the token in logs.
SUBPROTOCOL = "potager.1"
_TOKEN_PREFIX = "token."
_MOST_REFUSED_IN_A_ROW = 100
_TO_SAY_GOODBYE = 5

_log = logging.getLogger(__name__)
_REQUESTS: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


class Door:
    def __init__(self, house: House, rooms: Rooms) -> None:
        self._house = house
        self._rooms = rooms
        self._sockets: Counter[str] = Counter()
        self.open_sockets = 0

    async def attend(self, socket: WebSocket, table_id: str) -> None:
        if not is_our_page(socket):
            _log.warning(
                "A socket from another site's page was refused. Behind a proxy, pass the Host header on."
            )
            await socket.close()
            return
        offered = socket.scope.get("subprotocols", [])
        await socket.accept(SUBPROTOCOL if SUBPROTOCOL in offered else None)
        address = address_of_caller(socket)
        screen = Screen(tokens.key_of(_token(socket, offered)), address)
        sender = asyncio.create_task(_send_all(socket, screen))
        self._sockets[address.name] += 1
        self.open_sockets += 1
        try:
            self._check_limits(address)
            await self._stay(socket, screen, table_id)
        except TooFast as error:
            screen.send(Refusal(str(error), "too_fast"))
        except BadInput as error:
            screen.send(Refusal(str(error), final=True))
        except Exception as error:
            _log.error("Table %s could not be shown.", short(table_id), exc_info=error)
            cause = error if isinstance(error, StoreError) else "something went wrong on the server"
            screen.send(Refusal(f"This table can’t be opened: {cause}.", "broken", final=True))
        finally:
            self._sockets.subtract([address.name])
            if not self._sockets[address.name]:
                del self._sockets[address.name]
            self.open_sockets -= 1
            screen.drop()
            await asyncio.wait([sender], timeout=_TO_SAY_GOODBYE)
            sender.cancel()

    def _check_limits(self, address: Address) -> None:
        if self.open_sockets > limits.MOST_SOCKETS:
            raise TooFast(f"This server has {limits.MOST_SOCKETS:,} connections, which is its limit.")
        if self._sockets[address.name] > limits.MOST_SOCKETS_AN_ADDRESS * address.share:
            raise TooFast(
                f"One address may have {limits.MOST_SOCKETS_AN_ADDRESS} connections. Close some tabs."
            )
        self._house.addresses.spend(address, limits.CONNECTIONS)

    async def _stay(self, socket: WebSocket, screen: Screen, table_id: str) -> None:
        room = await self._rooms.enter(table_id)
        try:
            await room.join(screen)
            _log.debug("Table %s: a screen for seats %s came.", short(table_id), screen.seats)
            await _listen(socket, screen, room)
        finally:
            self._rooms.leave(room, screen)
            _log.debug("Table %s: a screen for seats %s left.", short(table_id), screen.seats)


def _token(socket: WebSocket, offered: list[str]) -> str:
    listed = [each.removeprefix(_TOKEN_PREFIX) for each in offered if each.startswith(_TOKEN_PREFIX)]
    return listed[0] if listed else socket.headers.get("authorization", "").removeprefix("Bearer ")


async def _listen(socket: WebSocket, screen: Screen, room: Room) -> None:
    refused = 0
    while (message := await socket.receive())["type"] == "websocket.receive" and not screen.is_dropped:
        try:
            screen.messages.spend()
        except TooFast as error:
            if (refused := refused + 1) > _MOST_REFUSED_IN_A_ROW:
                raise
            screen.send(Refusal(str(error), "too_fast"))
            continue
        refused = 0
        request = _read(message.get("text") or message.get("bytes") or "")
        if isinstance(request, Refusal | Ping):
            screen.send(Pong() if isinstance(request, Ping) else request)
        else:
            await room.handle(screen, request)
        await asyncio.sleep(0)  # A flood that is already buffered would otherwise never yield.


def _read(message: str | bytes) -> Request | Refusal:
    if len(message) > MOST_SOCKET_BYTES:
        return Refusal(f"A message may be at most {MOST_SOCKET_BYTES} bytes long.", "not_understood")
    try:
        return _REQUESTS.decode(message)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        return Refusal(f"That message was not understood: {str(error)[:200]}.", "not_understood")


async def _send_all(socket: WebSocket, screen: Screen) -> None:
    # Starlette raises RuntimeError for a send that comes just after the close.
    with suppress(WebSocketDisconnect, RuntimeError):
        while (text := await screen.next_message()) is not None:
            await socket.send_text(text)
        await socket.close()
