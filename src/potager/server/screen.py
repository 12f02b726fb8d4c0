"""One connection to a table."""

import asyncio
from collections import deque

import msgspec

from potager.server import limits
from potager.server.limits import Address, Allowance
from potager.server.protocol import Reply

_ENCODER = msgspec.json.Encoder()


class Screen:
    def __init__(self, key: str, address: Address) -> None:
        self.key = key
        self.address = address
        self.seats: list[int] = []  # Those that its key holds. With several, the screen is passed around.
        self.seat: int | None = None  # The one whose hand it shows.
        self.messages = Allowance(limits.MESSAGES)
        self.is_dropped = False
        self._outbox: deque[bytes] = deque()
        self._unsent = 0
        self._stirred = asyncio.Event()

    def send(self, reply: Reply) -> None:
        """It never waits. A screen that has fallen too far behind is dropped, and can come back."""
        if self._unsent > limits.MOST_UNSENT_BYTES:
            self._outbox.clear()
            self.drop()
        if not self.is_dropped:
            self._outbox.append(_ENCODER.encode(reply))
            self._unsent += len(self._outbox[-1])
            self._stirred.set()

    def drop(self) -> None:
        """The socket closes after what is in the outbox."""
        self.is_dropped = True
        self._stirred.set()

    async def next_message(self) -> str | None:
        while not self._outbox:
            if self.is_dropped:
                return None
            self._stirred.clear()
            await self._stirred.wait()
        self._unsent -= len(self._outbox[0])
        return self._outbox.popleft().decode()
