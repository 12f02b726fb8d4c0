"""The write-ahead log is copied into the database file while writes go on."""

import asyncio
import sqlite3
from contextlib import closing

from potager.server.store import Store, checkpoints
from potager.server.store.database import FILE_NAME
from tests.hosting import run_apart
from tests.server.own_server import eventually


def test_writes_reach_the_database_file_itself_without_a_restart(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "_WRITES_BETWEEN", 5)

    def add(number):
        return lambda db: db.execute("INSERT INTO chat VALUES ('table', ?, 1, '')", (number,))

    async def write():
        await asyncio.gather(*(store.transact(add(number)) for number in range(5)))

    def in_the_file():
        copy = tmp_path / "without-its-log"
        copy.write_bytes((tmp_path / FILE_NAME).read_bytes())
        with closing(sqlite3.connect(copy)) as db:
            try:
                return db.execute("SELECT count(*) FROM chat").fetchone() == (5,)
            except sqlite3.DatabaseError:
                return False

    with closing(Store(tmp_path)) as store:
        assert not in_the_file()
        run_apart(write())
        eventually(in_the_file)
