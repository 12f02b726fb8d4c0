"""A disk, a table, a bot or a client goes wrong. Nothing is lost, and the other tables play on."""

import json
import os
import signal
import socket
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from tests.duels import SEEDLING, TREATMENT, duel
from tests.server.client import connect_client
from tests.server.own_server import eventually, in_memory, own_server, summary
from tests.server.test_online import END_TURN
from tests.server.test_table import BOT, POSITION, stored

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs prlimit and /proc.")


@pytest.fixture
def server(tmp_path):
    with own_server(tmp_path, clock={"_RECONNECT_SECONDS": 0}) as running:
        yield running


@contextmanager
def full_disk(server):
    """The system refuses the server any write past a file's first page, which leaves room for its log."""
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4000, usual[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


def plays_on(server):
    """Another table takes a person's turn, and then a bot's."""
    with connect_client(server, server.table("Ada", BOT, position=POSITION)) as ada:
        ada.move(*END_TURN)
        assert ada.question()


def bot_workers(server):
    """Its other child is the resource tracker of multiprocessing."""
    children = psutil.Process(server.process.pid).children()
    return [child.pid for child in children if "resource_tracker" not in " ".join(child.cmdline())]


def bot_worker_pid(server):
    """The one process in which the server's bots think."""
    plays_on(server)
    [pid] = bot_workers(server)
    return pid


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


def test_a_full_disk_refuses_moves_chat_and_tables_until_there_is_room(server):
    table = server.online_table("Ada", "Bo", position=POSITION)
    with connect_client(server, table, "Ada") as ada, connect_client(server, table, "Bo") as bo:
        ada.move("plant fruit")
        before = stored(server, table)
        with full_disk(server):
            for refusal in ada.move("plant herb"), ada.undo():
                assert refusal["code"] == "unsaved"
                assert "disk is full" in refusal["message"]
            assert "not sent" in ada.do("say", text="Anyone there?")
            assert server.http.post(
                "/api/tables", json={"game": "vicious", "seats": [{"name": "Cy"}]}
            ).is_server_error
            with connect_client(server, table, "Ada") as again:
                assert (again.now["scene"], again.now["prompt"]) == (ada.now["scene"], ada.now["prompt"])
            bo.catch_up()
            assert (bo.now["revision"], bo.chat, stored(server, table)) == (1, [], before)
        assert ada.move("plant herb")["revision"] == 2
        assert ada.do("say", text="There") is None
    assert "could not be saved" in server.log
    server.kill()
    server.start()
    with connect_client(server, table, "Bo") as bo:
        bo.catch_up()
        assert (bo.size("plot/0/herb"), bo.chat) == (1, ["There"])


def set_write_version(server, version):
    """SQLite only reads a file whose write version it doesn't know. Unlike a file's mode, that binds root."""
    with (server.data / "potager.sqlite3").open("r+b") as file:
        file.seek(18)
        file.write(bytes([version]))


def test_a_read_only_database_refuses_moves_and_keeps_the_table_until_it_takes_writes(server):
    table = server.online_table("Ada", "Bo", position=POSITION)
    with connect_client(server, table, "Ada") as ada:
        scene = ada.move("plant fruit")["scene"]
    server.kill()
    before = stored(
        server, table
    )  # As the last connection closes, all that is stored goes into the one file.
    set_write_version(server, 3)
    server.start()
    with connect_client(server, table, "Ada") as ada:
        refusal = ada.move("plant herb")
        assert refusal["code"] == "unsaved"
        assert "read-only" in refusal["message"]
        assert refusal["message"].endswith("a readonly database), so it was not played.")
        with connect_client(server, table, "Ada") as again:
            assert (again.now["revision"], again.now["scene"]) == (1, scene)
        assert stored(server, table) == before
        set_write_version(server, 2)
        assert ada.move("plant herb")["revision"] == 2
    assert stored(server, table) != before


def test_a_bot_waits_for_room_on_the_disk(server):
    table = server.table("Ada", BOT, position=POSITION | {"turn": 1})
    with full_disk(server), connect_client(server, table) as ada:
        assert ada.read()["code"] == "unsaved"
        assert summary(server, table)["to_move"] is None
    with connect_client(server, table) as ada:
        eventually(lambda: ada.read() and ada.now["prompt"])
        assert ada.size("hand/0") == 4


def test_a_damaged_table_keeps_no_other_from_being_woken(server):
    damaged = server.online_table("Ada", "Bo", timer=1000)
    sound = server.online_table("Ada", "Bo", timer=1000)
    eventually(lambda: due_times(server) > 1 and in_memory(server, "Tables") == 0)
    with server.database() as db:
        db.execute(
            "UPDATE progress SET progress = json_set(progress, '$.snapshot', 7), due = 0 WHERE table_id = ?",
            (damaged,),
        )
    run_out_the_timer(server, sound)
    eventually(lambda: summary(server, sound)["away"])
    with connect_client(server, damaged, "Ada") as ada:
        assert (ada.first["final"], "damaged" in ada.first["message"]) == (True, True)
    assert damaged not in server.log


def due_times(server):
    with server.database() as db:
        return db.execute("SELECT min(due) FROM progress").fetchone()[0]


def run_out_the_timer(server, table):
    with server.database() as db:
        db.execute(
            "UPDATE progress SET due = 1, progress = json_set(progress, '$.deadline', 1) WHERE table_id = ?",
            (table,),
        )


def test_an_idle_table_leaves_memory_and_is_woken_for_its_timer(server):
    table = server.online_table("Ada", "Bo", position=POSITION, timer=1000)
    with connect_client(server, table, "Ada") as ada:
        ada.move("plant fruit")
        assert (in_memory(server, "Tables"), in_memory(server, "Sockets")) == (1, 1)
    eventually(lambda: in_memory(server, "Tables") == in_memory(server, "Sockets") == 0)
    assert due_times(server) == pytest.approx(time.time() + 1000, abs=100)
    run_out_the_timer(server, table)
    eventually(lambda: summary(server, table)["to_move"] == 1)
    assert summary(server, table)["away"] == {"0": "timed_out"}
    eventually(lambda: in_memory(server, "Tables") == 0)


def test_a_bot_that_thinks_for_long_holds_up_nothing_else_and_may_be_killed(server):
    stuck = bot_worker_pid(server)
    os.kill(stuck, signal.SIGSTOP)
    try:
        with connect_client(server, server.online_table("Ada", BOT, position=POSITION), "Ada") as ada:
            waiting = ada.move(*END_TURN)["revision"]
            plays_on(server)
            assert ada.do("say", text="Take your time") is None
            assert ada.now["revision"] == waiting
            os.kill(stuck, signal.SIGKILL)
            assert ada.question()
    finally:
        if not has_ended(stuck):
            os.kill(stuck, signal.SIGKILL)
    assert "A worker process ended" in server.log
    assert "at random" not in server.log


def test_a_bot_that_runs_out_of_time_is_ended_and_its_step_is_played_at_random(tmp_path):
    with own_server(tmp_path, limits={"MAX_THINKING_SECONDS": 0}) as server:
        plays_on(server)
        assert "thought for more than 0 seconds" in server.log
        eventually(lambda: not bot_workers(server))


def test_a_bot_that_crashes_has_its_step_played_at_random(server):
    table = server.table("Ada", BOT, position=POSITION)
    with server.database() as db:
        db.execute("UPDATE tables SET setup = json_set(setup, '$.seats[1].bot', 'retired')")
    with connect_client(server, table) as ada:
        ada.move(*END_TURN)
        assert ada.question()
    assert "The bot retired failed" in server.log


def test_bots_share_a_process_when_no_more_may_start(tmp_path):
    with own_server(
        tmp_path, limits={"MAX_BOT_WORKERS": 1}, bot_pool={"_SPAWN_DELAY_SECONDS": 0.01}
    ) as server:
        one, other = (server.table("Ada", BOT, position=POSITION | {"turn": 1}) for _ in range(2))
        with connect_client(server, one) as ada, connect_client(server, other) as cy:
            assert ada.question()
            assert cy.question()
        assert len(bot_workers(server)) == 1


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM])
def test_bots_processes_leave_with_the_server(server, ending):
    pid = bot_worker_pid(server)
    server.process.send_signal(ending)
    eventually(lambda: has_ended(pid))
    server.process.wait()
    assert "Traceback" not in server.log


@contextmanager
def never_reading(server, table):
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET /api/tables/{table}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        yield


def test_a_client_that_never_reads_is_dropped_and_holds_up_nobody(server):
    table = server.online_table("Ada", "Bo", position=POSITION)
    with server.database() as db:  # Every undo sends the whole log.
        long_line = json.dumps(["la" * 200_000])
        db.execute(
            "UPDATE entries SET entry = json_set(entry, '$.events[0].public.words', json(?))", [long_line]
        )
    with connect_client(server, table, "Ada") as ada, never_reading(server, table):
        eventually(lambda: ada.catch_up() or ada.attendance["watching"] == 1)
        while ada.attendance["watching"]:
            ada.move("plant fruit")
            assert ada.undo()["revision"] < 200
        plays_on(server)
        eventually(lambda: in_memory(server, "Sockets") == 1)


def test_taking_back_a_seat_that_was_never_left_does_not_wind_up_the_timer(server):
    with connect_client(
        server, server.online_table("Ada", "Bo", position=POSITION, timer=1000), "Ada"
    ) as ada:
        time.sleep(0.3)
        ada.do("resume", seat=0)
        ada.do("look", seat=0)
        assert ada.now["seconds_left"] <= 999.7


def test_a_tables_summary_does_not_tell_of_an_early_pass(server):
    table = server.online_table("Ada", "Bo", game="nabis", position=duel([SEEDLING], [TREATMENT]))
    with connect_client(server, table, "Bo") as bo, connect_client(server, table, "Ada") as ada:
        ada.move(f"play {SEEDLING}")
        bo.question()
        before = summary(server, table)
        assert bo.ask("until")["passing"]["until_my_turn"]
        assert summary(server, table) == before
