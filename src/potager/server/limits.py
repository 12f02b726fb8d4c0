"""How much a server takes, and how fast. docs/reference/hosting.md lists these."""

import time
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple

MAX_MESSAGE_BYTES = 16_384
MAX_SOCKET_BYTES = 65_536  # An attack names each of its cards.
MAX_NAME_LENGTH = 24
MAX_CHAT_LENGTH = 500
MAX_SOCKETS = 10_000
MAX_SOCKETS_AN_ADDRESS = 300
MAX_SPECTATORS = 100
MAX_CLIENTS_A_TOKEN = 10
MAX_UNSENT_BYTES = 2_000_000
MAX_CHAT_MESSAGES = 2000
MAX_REFUSED_IN_A_ROW = 100  # For coming too fast. Then the socket closes.
MAX_SILENT_SECONDS = 60  # For which a client may take nothing of what it is sent.
MAX_DECK_BYTES = 1_200_000  # Room for two decks that each hold every card of the largest set.
MAX_SET_BYTES_IN_PLAY = 10_000_000  # The text of uploaded sets, once for each choice of options.
MAX_THINKING_SECONDS = 60
# More than there are cores, so that a few slow bots can't keep the others waiting.
MAX_BOT_WORKERS = 16
MAX_SEARCHES_AT_ONCE = 8
MAX_HINTS_AT_ONCE = 4
MAX_REVIEWS_AT_ONCE = 2
MAX_REVIEWS_WAITING = 20
MAX_REVIEWS_KEPT = 500
MAX_REVIEW_SECONDS = 300
REVIEW_ABANDONED_SECONDS = 20  # One that nobody has asked after for so long loses its turn.
# The deck builder's tests and suggestions. Each has one worker, below the priority of all else.
DECK_TEST_GAMES = {"test": 2_400, "suggest": 15_000}
DECK_TESTS_AT_ONCE = {"test": 2, "suggest": 1}
MAX_DECK_TESTS_WAITING = 20
MAX_DECK_TESTS_AN_ADDRESS = 6  # Running or waiting.
MAX_DECK_TESTS_KEPT = 500
MAX_DECK_TEST_SECONDS = 300
DECK_TEST_ABANDONED_SECONDS = 20
# This computer's own programs, such as a benchmark, get this many times an address's share.
LOCAL_SHARE = 100


class Rate(NamedTuple):
    what: str
    at_once: int
    a_minute: int

    @property
    def refusal(self) -> str:
        return f"Too many {self.what}: the limit is {self.at_once} at once, then {self.a_minute} a minute."


MESSAGES = Rate("messages", 1000, 6000)
CHAT_MESSAGES = Rate("chat messages", 20, 60)
# By address.
CONNECTIONS = Rate("connections", 600, 600)
REQUESTS = Rate("requests", 1000, 3000)
NEW_TABLES = Rate("new tables", 100, 5)
SEAT_CHANGES = Rate("changes of seats", 200, 120)
HINTS = Rate("hints", 60, 60)
REVIEWS = Rate("new reviews", 20, 4)
DECK_TESTS = Rate("new deck tests", 30, 4)
UPLOADS = Rate("uploads", 100, 30)


class TooFast(Exception):
    pass


class TokenBucket:
    """It fills at a steady rate, up to what may be spent at once."""

    def __init__(self, rate: Rate, share: int = 1) -> None:
        self._rate = rate
        self._most = self._left = float(rate.at_once * share)
        self._a_second = rate.a_minute * share / 60
        self._then = time.monotonic()

    @property
    def is_full(self) -> bool:
        return self._refilled() == self._most

    def spend(self) -> None:
        if self._refilled() < 1:
            raise TooFast(f"{self._rate.refusal} Wait a moment, and try again.")
        self._left -= 1

    def _refilled(self) -> float:
        now = time.monotonic()
        self._left, self._then = min(self._most, self._left + (now - self._then) * self._a_second), now
        return self._left


class Address(NamedTuple):
    name: str
    share: int


def address_of(host: str) -> Address:
    """An IPv6 household has a whole network to itself."""
    try:
        parsed = ip_address(host)
    except ValueError:
        return Address(host[:64], 1)
    if isinstance(parsed, IPv6Address):
        parsed = parsed.ipv4_mapped or parsed
    if parsed.is_loopback:
        return Address("local", LOCAL_SHARE)
    return Address(str(parsed if parsed.version == 4 else ip_network((int(parsed), 64), strict=False)), 1)


class RateLimiter:
    """A token bucket for each rate, for each address that has called lately."""

    def __init__(self) -> None:
        self._buckets: dict[tuple[str, Rate], TokenBucket] = {}
        self._tidy_at = 1000

    def spend(self, address: Address, rate: Rate) -> None:
        if len(self._buckets) > self._tidy_at:
            self._buckets = {key: each for key, each in self._buckets.items() if not each.is_full}
            self._tidy_at = 2 * len(self._buckets) + 1000
        if (address.name, rate) not in self._buckets:
            self._buckets[address.name, rate] = TokenBucket(rate, address.share)
        self._buckets[address.name, rate].spend()
