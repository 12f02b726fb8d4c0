"""A room's phase: a table that waits to be dealt, or one in play."""

import asyncio
from abc import ABC, abstractmethod

from potager.server.limits import RateLimiter
from potager.server.protocol import Attendance, Reply, Request
from potager.server.registry import GameRegistry
from potager.server.store import Store
from potager.server.tables.bot_pool import BotPool
from potager.server.tables.client import Client
from potager.server.tables.move_batcher import MoveBatcher
from potager.server.tables.uptime import Uptime


class Services:
    """What all of a server's rooms share."""

    def __init__(self, store: Store, registry: GameRegistry) -> None:
        self.store = store
        self.registry = registry
        self.bot_pool = BotPool()
        self.rate_limiter = RateLimiter()
        self.move_batcher = MoveBatcher(store)
        self.uptime = Uptime(store)


class ClientGroup:
    """The clients at one table, and the lock by which changes to it take turns."""

    def __init__(self, table_id: str) -> None:
        self.table_id = table_id
        self.clients: list[Client] = []
        self.lock = asyncio.Lock()

    def holders(self, seat: int | None) -> list[Client]:
        return [client for client in self.clients if seat in client.seats]

    def send(self, reply: Reply) -> None:
        for client in self.clients:
            client.send(reply)

    def attendance(self) -> Attendance:
        present = sorted({seat for client in self.clients for seat in client.seats})
        return Attendance(present, len([client for client in self.clients if not client.seats]))


class RoomPhase(ABC):
    """Its methods are called with the client group's lock held."""

    def __init__(self, services: Services, group: ClientGroup) -> None:
        self._services = services
        self._group = group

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
    async def send_state(self, client: Client) -> None:
        """Send a client all that it may know."""

    @abstractmethod
    async def handle(self, client: Client, request: Request) -> "RoomPhase":
        """Returns the room's phase from now on."""

    def send_attendance(self) -> None:
        self._group.send(self._group.attendance())

    def schedule_next(self, left: Client | None = None) -> None:  # noqa: B027
        """Plan what happens next by itself. It needs no lock."""

    def close(self) -> None:  # noqa: B027
        """The room is leaving memory."""
