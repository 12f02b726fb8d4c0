"""A table's WebSocket."""

import asyncio
from contextlib import suppress

import msgspec
from fastapi import WebSocket, WebSocketDisconnect

from potager.engine.errors import BadInput
from potager.server.protocol import MOST_SOCKET_BYTES, Refusal, Reply, Request
from potager.server.room import Rooms, Screen
from potager.server.store import StoreError

_REQUESTS: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


async def attend(socket: WebSocket, rooms: Rooms, table_id: str) -> None:
    await socket.accept()
    try:
        room = await rooms.enter(table_id)
    except BadInput as error:
        await _turn_away(socket, str(error))
        return
    screen = Screen()
    sender = asyncio.create_task(_send_all(socket, screen))
    try:
        await room.join(screen)
        while (message := await socket.receive())["type"] == "websocket.receive":
            request = _read(message.get("text") or message.get("bytes") or "")
            if isinstance(request, Refusal):
                screen.send(request)
            else:
                await room.handle(screen, request)
    except StoreError as error:
        await _turn_away(socket, f"This table can’t be opened: {error}.")
    finally:
        sender.cancel()
        rooms.leave(room, screen)


def _read(message: str | bytes) -> Request | Refusal:
    if len(message) > MOST_SOCKET_BYTES:
        return Refusal(f"A message may be at most {MOST_SOCKET_BYTES} bytes long.")
    try:
        return _REQUESTS.decode(message)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        return Refusal(f"That message was not understood: {str(error)[:200]}.")


async def _send(socket: WebSocket, reply: Reply) -> None:
    await socket.send_text(msgspec.json.encode(reply).decode())


async def _send_all(socket: WebSocket, screen: Screen) -> None:
    # Starlette raises RuntimeError for a send that comes just after the close.
    with suppress(WebSocketDisconnect, RuntimeError):
        while (reply := await screen.outbox.get()) is not None:
            await _send(socket, reply)
        await socket.close()


async def _turn_away(socket: WebSocket, message: str) -> None:
    await _send(socket, Refusal(message, final=True))
    await socket.close()
