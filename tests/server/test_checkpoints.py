"""One connection commits and checkpoints, so the two never overlap."""

import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from potager.server.store import Store
from potager.server.store.backup import back_up
from potager.server.store.data_folder import DATABASE
from tests.hosting import run_in_thread


def add(number, size=0):
    return lambda db: db.execute("INSERT INTO chat VALUES ('table', ?, 1, ?)", (number, "x" * size))


def test_the_log_is_copied_into_the_file_and_stays_short(tmp_path):
    async def write():
        for number in range(12):
            await store.transact(add(number, 1_000_000))

    with closing(Store(tmp_path)) as store:
        run_in_thread(write())
        assert (
            (tmp_path / f"{DATABASE}-wal").stat().st_size < 6_000_000 < (tmp_path / DATABASE).stat().st_size
        )


def test_no_connection_but_the_writer_is_able_to_checkpoint(tmp_path, monkeypatch):
    opened, connect = [], sqlite3.connect

    def noting(*arguments, **settings):
        opened.append(connect(*arguments, **settings))
        return opened[-1]

    monkeypatch.setattr(sqlite3, "connect", noting)
    with closing(Store(tmp_path)) as store:
        writer = run_in_thread(store.transact(lambda db: db))
        size = (tmp_path / DATABASE).stat().st_size
        opened.remove(writer)
        assert opened
        for db in opened:
            with suppress(sqlite3.OperationalError):
                db.execute("PRAGMA wal_checkpoint").fetchall()
        assert (tmp_path / DATABASE).stat().st_size == size
        writer.execute("PRAGMA wal_checkpoint").fetchall()
        assert (tmp_path / DATABASE).stat().st_size > size


def test_a_backup_reads_a_killed_servers_log_and_does_not_checkpoint_it(tmp_path):
    with closing(Store(tmp_path / "live")) as store:
        run_in_thread(store.transact(add(1)))
        killed = shutil.copytree(tmp_path / "live", tmp_path / "killed")
    before = (killed / DATABASE).read_bytes()
    back_up(killed, tmp_path / "copy", replace=False)
    assert (killed / DATABASE).read_bytes() == before
    with closing(sqlite3.connect(tmp_path / "copy")) as db:
        assert db.execute("SELECT count(*) FROM chat").fetchone() == (1,)


@pytest.mark.parametrize(("setting", "value"), [("fullfsync", 1), ("synchronous", 2)])
def test_a_commit_is_synced_past_the_drives_cache(tmp_path, setting, value):
    with closing(Store(tmp_path)) as store:
        assert run_in_thread(store.transact(lambda db: db.execute(f"PRAGMA {setting}").fetchone())) == (
            value,
        )
