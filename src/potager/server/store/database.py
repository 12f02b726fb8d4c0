"""The database file. A write is committed and synced before its call returns.

Only the writer's connection may checkpoint, which SQLite has it do as part of a commit. Before 3.51.3, a
checkpoint that overlaps another connection's commit can corrupt the file: sqlite.org/wal.html#walresetbug.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from potager.engine.errors import BadInput
from potager.server.store.backup_files import unpack
from potager.server.store.data_folder import DATABASE
from potager.server.store.migrations import migrate

DAY = 24 * 60 * 60
_CACHE_KB = 8000  # Enough for the pages that several hundred tables write again and again.

_DISK_ERRORS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR)

_Result = TypeVar("_Result")
_Work = Callable[[sqlite3.Connection], Any]


class StoreError(Exception):
    """The disk refused, or holds something unreadable. Nothing was changed."""


def check_format(stored: int, current: int, what: str) -> None:
    """Opening the database has upgraded every row that it could."""
    if stored > current:
        raise StoreError(f"{what} was saved by a newer Potager")
    if stored < current:
        raise StoreError(
            f"{what} could not be upgraded when the server started, as the server’s log explains"
        )


def as_text(value: Any) -> str:
    return msgspec.json.encode(value).decode()


class Store:
    """One thread writes and another reads, so that neither holds up the event loop or the other."""

    def __init__(self, folder: Path) -> None:
        path = folder / DATABASE
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)  # It holds the hidden cards of open games.
            self._writing = _connect_to_write(path)
            migrate(self._writing, path)
            unpack(self._writing, folder)
            self._reading = connect_to_read(path)
        except (OSError, sqlite3.Error) as error:
            raise BadInput(f"Games can't be kept in {path}: {error}.") from None
        self._path = path
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._reader = ThreadPoolExecutor(1, "store-reader")
        self._waiting: list[tuple[_Work, asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._under_way: asyncio.Future[list[Any]] | None = None

    def close(self) -> None:
        self._reader.shutdown()
        self._writer.shutdown()
        self._reading.close()
        self._writing.close()

    async def read(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """`work` sees the database as it stood at one moment."""
        loop = asyncio.get_running_loop()
        results = await loop.run_in_executor(self._reader, _in_transaction, self._reading, "BEGIN", [work])
        result: _Result = results[0]
        return result

    async def transact(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """All of `work` or none. It may be run twice, so it must change nothing but the database."""
        done: asyncio.Future[_Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def written(self) -> None:
        """Waits for the commit that is under way, if one is, and for no later one."""
        if self._under_way is not None and not self._under_way.done():
            await asyncio.wait([self._under_way])

    async def _flush(self) -> None:
        """Writes that arrive during one sync share the next."""
        while batch := self._waiting:
            self._waiting = []
            works = [work for work, _ in batch]
            self._under_way = asyncio.get_running_loop().run_in_executor(self._writer, self._write, works)
            outcomes = await self._under_way
            for (_, done), outcome in zip(batch, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)

    def _write(self, works: list[_Work]) -> list[Any]:
        """If one fails, each is tried alone, unless the file is locked and each would wait as long."""
        try:
            return self._commit(works)
        except Exception as error:
            if len(works) == 1 or _code_of(error.__cause__) == sqlite3.SQLITE_BUSY:
                return [error] * len(works)
        return [self._write([work])[0] for work in works]

    def _commit(self, works: list[_Work]) -> list[Any]:
        try:
            return _in_transaction(self._writing, "BEGIN IMMEDIATE", works)
        except StoreError as error:
            if _code_of(error.__cause__) != sqlite3.SQLITE_READONLY:
                raise
        # A connection that has found its file read-only never looks again.
        with suppress(sqlite3.Error):
            self._writing, stale = _connect_to_write(self._path), self._writing
            stale.close()
        return _in_transaction(self._writing, "BEGIN IMMEDIATE", works)


def _code_of(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def connect_to_read(path: Path) -> sqlite3.Connection:
    """It can't checkpoint, not even on closing."""
    uri = f"{path.absolute().as_uri()}?mode=ro"
    return sqlite3.connect(uri, uri=True, check_same_thread=False, isolation_level=None)


def _connect_to_write(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, check_same_thread=False, isolation_level=None)
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # On a Mac, a plain sync stops at the drive's cache.
    db.execute(f"PRAGMA cache_size = -{_CACHE_KB}")
    return db


def _in_transaction(db: sqlite3.Connection, begin: str, works: list[_Work]) -> list[Any]:
    try:
        db.execute(begin)
        with db:
            return [work(db) for work in works]
    except (sqlite3.Error, msgspec.DecodeError) as error:
        is_disk = _code_of(error) in _DISK_ERRORS
        cause = f"the server’s disk is full, read-only or failing: {error}" if is_disk else str(error)
        raise StoreError(cause) from error
