"""When a table in play does something by itself: passes a window, or gives a slow player's seat to a bot."""

import time

from potager.server.tables.client import Client
from potager.server.tables.room_phase import ClientGroup
from potager.server.tables.table import Table
from potager.server.tables.uptime import Uptime

SHARED_COUNTDOWN = 2.0
ONLINE_COUNTDOWN = 3.0
_GRACE = 0.2  # For a touch at the very end of a countdown to arrive.
_MAX_CATCHING_UP = 8.0  # For a client to show what led up to a window.
_RECONNECT_SECONDS = 20.0


class Clock:
    """None of its times depends on what a hand holds."""

    def __init__(self, table: Table, group: ClientGroup, uptime: Uptime) -> None:
        self._table = table
        self._group = group
        self._uptime = uptime
        self._last_seen: dict[int, float] = {}
        self._revision = -1
        self._since = 0.0
        self._shown: float | None = None

    @property
    def countdown(self) -> float | None:
        if self._table.waits_for != "countdown":
            return None
        return SHARED_COUNTDOWN if not self._table.is_online else ONLINE_COUNTDOWN

    @property
    def deadline(self) -> float | None:
        """Nobody runs out of time for the server having been down."""
        table = self._table
        if table.waits_for != "answer" or table.progress.deadline is None or table.setup.timer is None:
            return None
        timer, uptime = table.setup.timer, self._uptime
        last_move = table.progress.deadline - timer
        return max(uptime.after(last_move, timer), uptime.since + min(timer, _RECONNECT_SECONDS))

    @property
    def seconds_left(self) -> float | None:
        deadline = self.deadline
        return None if deadline is None else round(10 * max(0.0, deadline - time.time())) / 10

    def note_leaving(self, client: Client) -> None:
        self._last_seen |= dict.fromkeys(client.seats, time.time())

    def note_shown(self) -> None:
        """A shared screen's countdown starts afresh each time, so that no bar on a screen outlasts it."""
        self._catch_up()
        if self._shown is None or not self._table.is_online:
            self._shown = time.time()

    def due(self) -> float | None:
        table, countdown = self._table, self.countdown
        if countdown is None:
            return self.deadline
        self._catch_up()
        assert table.to_move is not None
        if not self._group.holders(table.to_move):
            gone = max(self._last_seen.get(table.to_move, 0), self._uptime.since)
            return gone + _RECONNECT_SECONDS if table.goes_on_unwatched(table.playing) else None
        if self._shown is not None:
            return self._shown + countdown + _GRACE
        return self._since + _MAX_CATCHING_UP + countdown if table.is_online else None

    def note_arrival(self, client: Client) -> None:
        """Whoever comes back to a window gets all of it."""
        if self._group.holders(self._table.to_move) == [client]:
            self._revision = -1

    def _catch_up(self) -> None:
        if self._revision != self._table.revision:
            self._revision, self._since, self._shown = self._table.revision, time.time(), None
