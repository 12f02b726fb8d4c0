"""A disk, a table, a bot or a client goes wrong. Nothing is lost, and the other tables play on."""

import json
import os
import signal
import socket
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from benchmarks.online.server import family
from tests.duels import SEEDLING, TREATMENT, duel
from tests.server.client import connect_client
from tests.server.own_server import eventually, in_memory, own_server, summary
from tests.server.test_online import END_TURN
from tests.server.test_table import BOT, POSITION, stored

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs prlimit and /proc.")


@pytest.fixture
def host(tmp_path):
    with own_server(tmp_path, clock={"_RECONNECT_SECONDS": 0}) as running:
        yield running


@contextmanager
def full_disk(host):
    """The system refuses the server any write past a file's first page, which leaves room for its log."""
    usual = resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (4000, usual[1]))
    yield
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, usual)


def plays_on(host):
    """Another table takes a person's turn, and then a bot's."""
    with connect_client(host, host.table("Ada", BOT, position=POSITION)) as ada:
        ada.move(*END_TURN)
        assert ada.question()


def bot_worker_pid(host):
    """The one process in which the server's bots think."""
    plays_on(host)
    [pid] = family(host.process.pid)[1:]
    return pid


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


def test_a_full_disk_refuses_moves_chat_and_tables_until_there_is_room(host):
    table = host.online_table("Ada", "Bo", position=POSITION)
    with connect_client(host, table, "Ada") as ada, connect_client(host, table, "Bo") as bo:
        ada.move("plant fruit")
        before = stored(host, table)
        with full_disk(host):
            for refusal in ada.move("plant herb"), ada.undo():
                assert refusal["code"] == "unsaved"
                assert "disk is full" in refusal["message"]
            assert "not sent" in ada.do("say", text="Anyone there?")
            assert host.http.post(
                "/api/tables", json={"game": "vicious", "seats": [{"name": "Cy"}]}
            ).is_server_error
            with connect_client(host, table, "Ada") as again:
                assert (again.now["scene"], again.now["prompt"]) == (ada.now["scene"], ada.now["prompt"])
            bo.catch_up()
            assert (bo.now["revision"], bo.chat, stored(host, table)) == (1, [], before)
        assert ada.move("plant herb")["revision"] == 2
        assert ada.do("say", text="There") is None
    assert "could not be saved" in host.log
    host.kill()
    host.start()
    with connect_client(host, table, "Bo") as bo:
        bo.catch_up()
        assert (bo.size("plot/0/herb"), bo.chat) == (1, ["There"])


def set_write_version(host, version):
    """SQLite only reads a file whose write version it doesn't know. Unlike a file's mode, that binds root."""
    with (host.data / "potager.sqlite3").open("r+b") as file:
        file.seek(18)
        file.write(bytes([version]))


def test_a_read_only_database_refuses_moves_and_keeps_the_table_until_it_takes_writes(host):
    table = host.online_table("Ada", "Bo", position=POSITION)
    with connect_client(host, table, "Ada") as ada:
        scene = ada.move("plant fruit")["scene"]
    host.kill()
    before = stored(host, table)  # As the last connection closes, all that is stored goes into the one file.
    set_write_version(host, 3)
    host.start()
    with connect_client(host, table, "Ada") as ada:
        refusal = ada.move("plant herb")
        assert refusal["code"] == "unsaved"
        assert "read-only" in refusal["message"]
        assert refusal["message"].endswith("a readonly database), so it was not played.")
        with connect_client(host, table, "Ada") as again:
            assert (again.now["revision"], again.now["scene"]) == (1, scene)
        assert stored(host, table) == before
        set_write_version(host, 2)
        assert ada.move("plant herb")["revision"] == 2
    assert stored(host, table) != before


def test_a_bot_waits_for_room_on_the_disk(host):
    table = host.table("Ada", BOT, position=POSITION | {"turn": 1})
    with full_disk(host), connect_client(host, table) as ada:
        assert ada.read()["code"] == "unsaved"
        assert summary(host, table)["to_move"] is None
    with connect_client(host, table) as ada:
        eventually(lambda: ada.read() and ada.now["prompt"])
        assert ada.size("hand/0") == 4


def test_a_damaged_table_keeps_no_other_from_being_woken(host):
    damaged = host.online_table("Ada", "Bo", timer=1000)
    sound = host.online_table("Ada", "Bo", timer=1000)
    eventually(lambda: due_times(host) > 1 and in_memory(host, "Tables") == 0)
    with host.database() as db:
        db.execute(
            "UPDATE progress SET progress = json_set(progress, '$.snapshot', 7), due = 0 WHERE table_id = ?",
            (damaged,),
        )
    run_out_the_timer(host, sound)
    eventually(lambda: summary(host, sound)["away"])
    with connect_client(host, damaged, "Ada") as ada:
        assert (ada.first["final"], "damaged" in ada.first["message"]) == (True, True)
    assert damaged not in host.log


def due_times(host):
    with host.database() as db:
        return db.execute("SELECT min(due) FROM progress").fetchone()[0]


def run_out_the_timer(host, table):
    with host.database() as db:
        db.execute(
            "UPDATE progress SET due = 1, progress = json_set(progress, '$.deadline', 1) WHERE table_id = ?",
            (table,),
        )


def test_an_idle_table_leaves_memory_and_is_woken_for_its_timer(host):
    table = host.online_table("Ada", "Bo", position=POSITION, timer=1000)
    with connect_client(host, table, "Ada") as ada:
        ada.move("plant fruit")
        assert (in_memory(host, "Tables"), in_memory(host, "Sockets")) == (1, 1)
    eventually(lambda: in_memory(host, "Tables") == in_memory(host, "Sockets") == 0)
    assert due_times(host) == pytest.approx(time.time() + 1000, abs=100)
    run_out_the_timer(host, table)
    eventually(lambda: summary(host, table)["to_move"] == 1)
    assert summary(host, table)["away"] == {"0": "timed_out"}
    eventually(lambda: in_memory(host, "Tables") == 0)


def test_a_bot_that_thinks_for_long_holds_up_nothing_else_and_may_be_killed(host):
    stuck = bot_worker_pid(host)
    os.kill(stuck, signal.SIGSTOP)
    try:
        with connect_client(host, host.online_table("Ada", BOT, position=POSITION), "Ada") as ada:
            waiting = ada.move(*END_TURN)["revision"]
            plays_on(host)
            assert ada.do("say", text="Take your time") is None
            assert ada.now["revision"] == waiting
            os.kill(stuck, signal.SIGKILL)
            assert ada.question()
    finally:
        if not has_ended(stuck):
            os.kill(stuck, signal.SIGKILL)
    assert "A bot's process ended" in host.log
    assert "at random" not in host.log


def test_a_bot_that_runs_out_of_time_is_ended_and_its_step_is_played_at_random(tmp_path):
    with own_server(tmp_path, limits={"MAX_THINKING_SECONDS": 0}) as host:
        plays_on(host)
        assert "thought for more than 0 seconds" in host.log
        eventually(lambda: len(family(host.process.pid)) == 1)


def test_a_bot_that_crashes_has_its_step_played_at_random(host):
    table = host.table("Ada", BOT, position=POSITION)
    with host.database() as db:
        db.execute("UPDATE tables SET setup = json_set(setup, '$.seats[1].bot', 'retired')")
    with connect_client(host, table) as ada:
        ada.move(*END_TURN)
        assert ada.question()
    assert "The bot retired failed" in host.log


def test_bots_share_a_process_when_no_more_may_start(tmp_path):
    with own_server(tmp_path, limits={"MAX_BOT_WORKERS": 1}, bot_pool={"_SPAWN_DELAY_SECONDS": 0.01}) as host:
        one, other = (host.table("Ada", BOT, position=POSITION | {"turn": 1}) for _ in range(2))
        with connect_client(host, one) as ada, connect_client(host, other) as cy:
            assert ada.question()
            assert cy.question()
        assert len(family(host.process.pid)) == 2


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM])
def test_bots_processes_leave_with_the_server(host, ending):
    pid = bot_worker_pid(host)
    host.process.send_signal(ending)
    eventually(lambda: has_ended(pid))
    host.process.wait()
    assert "Traceback" not in host.log


@contextmanager
def never_reading(host, table):
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", host.port))
        deaf.sendall(
            f"GET /api/tables/{table}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        yield


def test_a_client_that_never_reads_is_dropped_and_holds_up_nobody(host):
    table = host.online_table("Ada", "Bo", position=POSITION)
    with host.database() as db:  # Every undo sends the whole log.
        long_line = json.dumps(["la" * 200_000])
        db.execute(
            "UPDATE entries SET entry = json_set(entry, '$.events[0].public.words', json(?))", [long_line]
        )
    with connect_client(host, table, "Ada") as ada, never_reading(host, table):
        eventually(lambda: ada.catch_up() or ada.attendance["watching"] == 1)
        while ada.attendance["watching"]:
            ada.move("plant fruit")
            assert ada.undo()["revision"] < 200
        plays_on(host)
        eventually(lambda: in_memory(host, "Sockets") == 1)


def test_taking_back_a_seat_that_was_never_left_does_not_wind_up_the_timer(host):
    with connect_client(host, host.online_table("Ada", "Bo", position=POSITION, timer=1000), "Ada") as ada:
        time.sleep(0.3)
        ada.do("resume", seat=0)
        ada.do("look", seat=0)
        assert ada.now["seconds_left"] <= 999.7


def test_a_tables_summary_does_not_tell_of_an_early_pass(host):
    table = host.online_table("Ada", "Bo", game="nabis", position=duel([SEEDLING], [TREATMENT]))
    with connect_client(host, table, "Bo") as bo, connect_client(host, table, "Ada") as ada:
        ada.move(f"play {SEEDLING}")
        bo.question()
        before = summary(host, table)
        assert bo.ask("until")["passing"]["until_my_turn"]
        assert summary(host, table) == before
