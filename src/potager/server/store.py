"""Tables and card sets on disk, in SQLite. A write is committed and synced before its call returns."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from potager.engine.errors import BadInput
from potager.engine.game import Json
from potager.engine.kit import Row
from potager.engine.passing import Passing
from potager.engine.records import Step
from potager.server.protocol import Seat, SetSummary

TABLE_FORMAT = 3
SET_FORMAT = 1
# Not a limit on all sets: nobody can delete one whose address is forgotten, so the server would fill up.
MOST_SETS_A_DAY = 1000
DAY = 24 * 60 * 60

# The database's `user_version` counts the steps that it has been through.
_MIGRATIONS = [
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        format INTEGER NOT NULL,
        setup TEXT NOT NULL,
        created REAL NOT NULL
    );
    CREATE TABLE progress (
        table_id TEXT PRIMARY KEY REFERENCES tables,
        revision INTEGER NOT NULL,
        progress TEXT NOT NULL,
        updated REAL NOT NULL
    );
    CREATE TABLE entries (
        table_id TEXT NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    );
    """,
    """
    CREATE TABLE card_sets (
        id TEXT PRIMARY KEY,
        format INTEGER NOT NULL,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        file_name TEXT NOT NULL,
        updated REAL NOT NULL,
        cards TEXT NOT NULL
    );
    """,
    """
    CREATE TABLE decks (
        id TEXT PRIMARY KEY,
        format INTEGER NOT NULL,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        card_set TEXT,
        cards TEXT NOT NULL,
        revision INTEGER NOT NULL,
        updated REAL NOT NULL,
        created REAL NOT NULL
    );
    CREATE INDEX decks_by_age ON decks (created);
    """,
]

_Result = TypeVar("_Result")


class StoreError(Exception):
    """The disk refused, or holds something unreadable. Nothing was changed."""


class Setup(Struct):
    """What never changes. A table keeps its own cards, so an edited sheet strands no game."""

    game: str
    options: Json
    cards: list[Row]
    seats: list[Seat]
    seed: int
    set_name: str | None = None  # Format 1 has none: its cards are always the built-in ones.


class UndoPoint(Struct):
    entries: int
    snapshot: Json


class Progress(Struct):
    """Where a table stands. The revision rises with every move and every undo."""

    revision: int
    entries: int
    snapshot: Json
    undo: list[UndoPoint]
    passing: dict[int, Passing] = {}  # By seat. Formats 1 and 2 have none.


class Store:
    """One connection on one thread, so writes are ordered and never hold up the event loop."""

    def __init__(self, folder: Path) -> None:
        path = folder / "potager.sqlite3"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, check_same_thread=False)
            version = self._db.execute("PRAGMA user_version").fetchone()[0]
            if version > len(_MIGRATIONS):
                raise BadInput(f"{path} was written by a newer Potager. Upgrade to open it.")
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            for number, script in enumerate(_MIGRATIONS[version:], start=version + 1):
                self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
        except (OSError, sqlite3.Error) as error:
            raise BadInput(f"Games can't be kept in {path}: {error}.") from None
        self._thread = ThreadPoolExecutor(1, "store")

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()

    async def create(self, table_id: str, setup: Setup, progress: Progress, opening: Step) -> None:
        def write() -> None:
            now = time.time()
            self._db.execute(
                "INSERT INTO tables VALUES (?, ?, ?, ?)", (table_id, TABLE_FORMAT, _text(setup), now)
            )
            self._db.execute(
                "INSERT INTO progress VALUES (?, ?, ?, ?)",
                (table_id, progress.revision, _text(progress), now),
            )
            self._db.execute("INSERT INTO entries VALUES (?, 1, ?)", (table_id, _text(opening)))

        await self._transaction(write)

    async def advance(self, table_id: str, revision: int, progress: Progress, entries: list[Step]) -> None:
        """Go from `revision` to `progress`: add the entries, and drop those that it no longer counts."""

        def write() -> None:
            changed = self._db.execute(
                "UPDATE progress SET revision = ?, progress = ?, updated = ? "
                "WHERE table_id = ? AND revision = ?",
                (progress.revision, _text(progress), time.time(), table_id, revision),
            )
            if changed.rowcount != 1:
                raise StoreError("another server is using the same data folder")
            kept = progress.entries - len(entries)
            self._db.execute("DELETE FROM entries WHERE table_id = ? AND number > ?", (table_id, kept))
            self._db.executemany(
                "INSERT INTO entries VALUES (?, ?, ?)",
                [(table_id, number, _text(entry)) for number, entry in enumerate(entries, start=kept + 1)],
            )

        await self._transaction(write)

    async def load(self, table_id: str) -> tuple[Setup, Progress, float] | None:
        """A table's setup, its progress, and when that last changed."""

        def read() -> tuple[Setup, Progress, float] | None:
            row = self._db.execute(
                "SELECT format, setup, progress, updated FROM tables "
                "JOIN progress ON id = table_id WHERE id = ?",
                (table_id,),
            ).fetchone()
            if row is None:
                return None
            if row[0] > TABLE_FORMAT:
                raise StoreError("it was saved by a newer Potager")
            return msgspec.json.decode(row[1], type=Setup), msgspec.json.decode(row[2], type=Progress), row[3]

        return await self._transaction(read)

    async def entries(self, table_id: str) -> list[Step]:
        def read() -> list[Step]:
            rows = self._db.execute(
                "SELECT entry FROM entries WHERE table_id = ? ORDER BY number", (table_id,)
            )
            return [msgspec.json.decode(text, type=Step) for (text,) in rows]

        return await self._transaction(read)

    async def keep_set(self, kept: SetSummary, rows: list[Row]) -> None:
        """Add a set, or replace the one with this id."""

        def write() -> None:
            recent, replaced = self._db.execute(
                "SELECT total(updated > ?), total(id = ?) FROM card_sets", (kept.updated - DAY, kept.id)
            ).fetchone()
            if recent >= MOST_SETS_A_DAY and not replaced:
                raise BadInput(
                    f"This server takes at most {MOST_SETS_A_DAY:,} card sets a day. "
                    "Replace one of yours, or try again tomorrow."
                )
            self._db.execute(
                "INSERT OR REPLACE INTO card_sets VALUES (?, ?, ?, ?, ?, ?, ?)",
                (kept.id, SET_FORMAT, kept.game, kept.name, kept.file_name, kept.updated, _text(rows)),
            )

        await self._transaction(write)

    async def find_sets(self, set_ids: list[str]) -> list[SetSummary]:
        """Those that exist, the latest upload first."""

        def read() -> list[SetSummary]:
            rows = self._db.execute(
                "SELECT id, game, name, file_name, updated FROM card_sets "
                "WHERE id IN (SELECT value FROM json_each(?)) ORDER BY updated DESC",
                (_text(set_ids),),
            )
            return [SetSummary(*row) for row in rows]

        return await self._transaction(read)

    async def load_set(self, set_id: str) -> tuple[SetSummary, list[Row]] | None:
        def read() -> tuple[SetSummary, list[Row]] | None:
            row = self._db.execute(
                "SELECT format, cards, id, game, name, file_name, updated FROM card_sets WHERE id = ?",
                (set_id,),
            ).fetchone()
            if row is None:
                return None
            if row[0] > SET_FORMAT:
                raise StoreError("this set was saved by a newer Potager")
            return SetSummary(*row[2:]), msgspec.json.decode(row[1], type=list[Row])

        return await self._transaction(read)

    async def rename_set(self, set_id: str, name: str) -> None:
        await self._transaction(
            lambda: self._db.execute("UPDATE card_sets SET name = ? WHERE id = ?", (name, set_id)).close()
        )

    async def delete_set(self, set_id: str) -> None:
        await self._transaction(
            lambda: self._db.execute("DELETE FROM card_sets WHERE id = ?", (set_id,)).close()
        )

    async def transact(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        return await self._transaction(lambda: work(self._db))

    async def _transaction(self, work: Callable[[], _Result]) -> _Result:
        def run() -> _Result:
            try:
                with self._db:
                    return work()
            except (sqlite3.Error, msgspec.DecodeError) as error:
                raise StoreError(str(error)) from error

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)


def _text(value: Any) -> str:
    return msgspec.json.encode(value).decode()
