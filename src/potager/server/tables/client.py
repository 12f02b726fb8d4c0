"""One WebSocket connection to a table."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from potager.server import limits
from potager.server.limits import Address, TokenBucket
from potager.server.packing import as_json
from potager.server.protocol import Reply

_Message = TypeVar("_Message")


class Client:
    def __init__(self, token_hash: str, player: str, address: Address, is_idle: bool) -> None:
        # A token comes first, so that one tab can play a friend's seat.
        self.credential = token_hash or player
        self.player = player
        self.key = ""  # What its credential stands for at this table.
        self.address = address
        self.is_idle = is_idle  # It came back by itself, so its person may still be away.
        self.seats: list[int] = []  # Those that its key holds. With several, the screen is passed around.
        self.seat: int | None = None  # The one whose hand it shows.
        self.messages = TokenBucket(limits.MESSAGES)
        self.is_dropped = False
        self._outbox: deque[bytes] = deque()
        self._unsent = 0
        self._wakeup: asyncio.Future[None] | None = None
        self._listener: asyncio.Task[Any] | None = None

    def send(self, reply: Reply) -> None:
        """It never waits. A client that has fallen too far behind is dropped, and can come back."""
        if self._unsent > limits.MAX_UNSENT_BYTES:
            self._outbox.clear()
            self.drop()
        if not self.is_dropped:
            message = as_json(reply)
            self._outbox.append(message)
            self._unsent += _weight(message)
            self._wake_sender()

    def drop(self) -> None:
        """The socket closes after what is in the outbox."""
        if self._listener is not None and not self.is_dropped:
            self._listener.cancel()
        self.is_dropped = True
        self._wake_sender()

    async def unless_dropped(self, receive: Callable[[], Awaitable[_Message]]) -> _Message | None:
        """Only this wait is cut short by a drop. A request in hand is seen through."""
        if self.is_dropped:
            return None
        self._listener = listener = asyncio.current_task()
        try:
            return await receive()
        except asyncio.CancelledError:
            if self.is_dropped and listener is not None and not listener.uncancel():
                return None
            raise
        finally:
            self._listener = None

    async def next_message(self) -> str | None:
        while not self._outbox:
            if self.is_dropped:
                return None
            self._wakeup = asyncio.get_running_loop().create_future()
            await self._wakeup
        message = self._outbox.popleft()
        self._unsent -= _weight(message)
        return message.decode()

    def _wake_sender(self) -> None:
        if self._wakeup is not None and not self._wakeup.done():
            self._wakeup.set_result(None)


def _weight(message: bytes) -> int:
    """A large set, a long log and a long chat come together, and must not drop a client as it arrives."""
    return min(len(message), limits.MAX_UNSENT_BYTES // 4)
