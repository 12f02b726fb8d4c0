"""A turn timer counts only the time for which the server has been up."""

import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from potager.server.store import Store
from potager.server.tables import uptime
from potager.server.tables.uptime import Uptime
from tests.hosting import run_in_thread
from tests.server.client import connect_client
from tests.server.own_server import eventually, own_server
from tests.server.test_failures import due_times
from tests.server.test_table import POSITION

HOUR = 3600


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=float(round(time.time()) + 10), time=lambda: clock.now)
    monkeypatch.setattr(uptime, "time", clock)
    return clock


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as opened:
        yield opened


def execute(store, statement):
    run_in_thread(store.transact(lambda db: db.execute(statement).fetchall()))


def started(store):
    execute(store, "INSERT OR IGNORE INTO progress VALUES ('timed', 0, '', 0, 0)")
    running = Uptime(store)
    run_in_thread(running.load())
    return running


def run_for(running, clock, seconds):
    for _ in range(seconds):
        clock.now += 1
        run_in_thread(running.save())


def test_no_time_between_a_kill_and_the_next_start_is_counted(store, clock):
    moved = clock.now + 2
    for seconds in 5, 4:
        run_for(started(store), clock, seconds)
        clock.now += HOUR
    running = started(store)
    assert running.after(moved, 60) == clock.now + 60 - 3 - 4
    assert running.after(moved, 2) == moved + 2
    assert running.after(clock.now + 1, 60) == clock.now + 61


def test_nor_is_the_time_for_which_the_computer_sleeps(store, clock):
    running, moved = started(store), clock.now
    run_for(running, clock, 3)
    clock.now += HOUR
    assert (running.after(moved, 60), running.since) == (clock.now + 57, clock.now)


def test_nor_the_time_for_which_the_disk_refuses_writes(store, clock):
    running, moved = started(store), clock.now
    run_for(running, clock, 3)
    execute(store, "CREATE TRIGGER full BEFORE INSERT ON uptime BEGIN SELECT raise(ABORT, 'full'); END")
    run_for(running, clock, 10)
    assert running.after(moved, 60) == clock.now + 57


def test_a_server_with_no_timer_to_keep_writes_nothing(store, clock):
    run_for(Uptime(store), clock, 3)
    assert run_in_thread(store.read(lambda db: db.execute("SELECT began FROM uptime").fetchall())) == [(0,)]


def test_after_a_day_down_a_player_has_the_time_that_they_had(tmp_path):
    with own_server(tmp_path) as server:
        table = server.online_table("Ada", "Bo", position=POSITION, timer=1000)
        server.kill()
        now = time.time()
        with server.database() as db:
            db.execute("DELETE FROM uptime")
            db.execute("INSERT INTO uptime VALUES (0, ?)", (now - 24 * HOUR,))
            db.execute(
                "UPDATE progress SET due = ?1, progress = json_set(progress, '$.deadline', ?1)",
                (now - 24 * HOUR + 400,),
            )
        server.start()
        eventually(lambda: due_times(server) > now + 399)
        with connect_client(server, table, "Ada") as ada:
            assert 300 < ada.now["seconds_left"] <= 400
        with server.database() as db:
            assert eventually(lambda: db.execute("SELECT 1 FROM uptime WHERE began > ?", (now,)).fetchall())
