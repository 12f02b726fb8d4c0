"""What a room is about: a table that waits to be dealt, or one in play."""

import asyncio
from abc import ABC, abstractmethod

from potager.server.limits import Addresses
from potager.server.protocol import Attendance, Reply, Request
from potager.server.registry import Shelf
from potager.server.store import Store
from potager.server.tables.bot_pool import Thinkers
from potager.server.tables.connection import Screen
from potager.server.tables.rounds import Rounds
from potager.server.tables.uptime import Uptime


class House:
    """What all of a server's rooms share."""

    def __init__(self, store: Store, shelf: Shelf) -> None:
        self.store = store
        self.shelf = shelf
        self.thinkers = Thinkers()
        self.addresses = Addresses()
        self.rounds = Rounds(store)
        self.uptime = Uptime(store)


class Audience:
    """The screens at one table, and the lock by which changes to it take turns."""

    def __init__(self, table_id: str) -> None:
        self.table_id = table_id
        self.screens: list[Screen] = []
        self.lock = asyncio.Lock()

    def holders(self, seat: int | None) -> list[Screen]:
        return [screen for screen in self.screens if seat in screen.seats]

    def send(self, reply: Reply) -> None:
        for screen in self.screens:
            screen.send(reply)

    def company(self) -> Attendance:
        present = sorted({seat for screen in self.screens for seat in screen.seats})
        return Attendance(present, len([screen for screen in self.screens if not screen.seats]))


class Party(ABC):
    """Its methods are called with the audience's lock held."""

    def __init__(self, house: House, audience: Audience) -> None:
        self._house = house
        self._audience = audience

    @property
    @abstractmethod
    def game(self) -> str: ...

    @property
    @abstractmethod
    def names(self) -> list[str]: ...

    @property
    @abstractmethod
    def is_guarded(self) -> bool:
        """Whether its seats are held by tokens."""

    @property
    def teams(self) -> list[list[int]]:
        return []

    @property
    def is_busy(self) -> bool:
        """Whether it has work in hand or soon to come, so that it should stay in memory."""
        return False

    @property
    def is_broken(self) -> bool:
        """Whether its own next move failed. That is tried again when somebody comes."""
        return False

    @abstractmethod
    def seats_of(self, key: str) -> list[int]: ...

    @abstractmethod
    async def greet(self, screen: Screen) -> None:
        """Tell a screen of the audience all that it may know."""

    @abstractmethod
    async def obey(self, screen: Screen, request: Request) -> "Party":
        """Returns the party that the room is about from now on."""

    def tell_company(self) -> None:
        self._audience.send(self._audience.company())

    def carry_on(self, left: Screen | None = None) -> None:  # noqa: B027
        """Plan what happens next by itself. It needs no lock."""

    def close(self) -> None:  # noqa: B027
        """The room is leaving memory."""
