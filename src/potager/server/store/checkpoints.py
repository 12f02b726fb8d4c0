"""Copying the write-ahead log into the database file. Left to SQLite, it would hold up a commit."""

import sqlite3
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress

_WRITES_BETWEEN = 120  # Little and often, as commits share the disk with it.
_COPIES_A_LOG = 12
MOST_LOGGED_PAGES = 10_000  # Large writes can come to this first, and then SQLite steps in.


class Checkpoints:
    def __init__(self, db: sqlite3.Connection, writer: Executor) -> None:
        self._db = db
        self._writer = writer
        self._thread = ThreadPoolExecutor(1, "store-checkpoints")
        self._writes = 0
        self._copies = 0

    def count(self, writes: int) -> None:
        self._writes += writes
        if self._writes >= _WRITES_BETWEEN:
            self._writes = 0
            self._thread.submit(self._catch_up)

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()

    def _catch_up(self) -> None:
        self._copy()
        self._copies += 1
        if self._copies % _COPIES_A_LOG == 0:
            # The log starts afresh only once all of it is copied, so the last is done between two commits.
            self._writer.submit(self._copy).result()

    def _copy(self) -> None:
        with suppress(sqlite3.Error):  # The log keeps it all, and a write will report the disk's fault.
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
