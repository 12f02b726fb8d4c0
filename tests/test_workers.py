"""Work in other processes outlives a worker, and no worker outlives its parent."""

import os
import signal
import subprocess
import sys
from multiprocessing.connection import Connection
from pathlib import Path

import psutil
import pytest
from typer.testing import CliRunner

from potager import workers
from potager.cli import app
from potager.workers import Pool, Worker, WorkerDied, report_progress

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Its workers must be forked.")
LARGE = b"x" * 1_000_000
do = workers._do


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch, pebbles):
    monkeypatch.chdir(tmp_path)


def is_first_time(name):
    try:
        Path(f"{name}.died").touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def be_killed():
    os.kill(os.getpid(), signal.SIGKILL)


def be_killed_while_answering():
    def send(pipe, data):
        os.write(pipe.fileno(), data[:1000])
        if len(data) > 1000:
            be_killed()

    Connection._send = send


def exit_quietly():
    os._exit(0)


def answer_after(death):
    if is_first_time("answer"):
        death()
    return LARGE


@pytest.mark.parametrize("death", [be_killed, be_killed_while_answering, exit_quietly, sys.exit])
def test_however_a_worker_dies_its_work_is_done_again(death):
    before = psutil.Process().children()
    with Pool(2) as pool:
        assert list(pool.map(answer_after, [death] * 4)) == [LARGE] * 4
    assert set(psutil.Process().children()) <= set(before)


def test_a_worker_that_dies_while_idle_is_replaced():
    with Worker() as worker:
        first = worker.call(os.getpid)
        os.kill(first, signal.SIGKILL)
        assert worker.call(os.getpid) != first


def test_work_that_always_kills_its_worker_is_given_up_and_other_work_goes_on():
    with Worker() as worker:
        with pytest.raises(WorkerDied, match="ended unexpectedly"):
            worker.call(be_killed)
        assert (worker.exit_code, worker.call(abs, -1)) == (-signal.SIGKILL, 1)


def test_an_error_of_the_work_is_no_death():
    with Worker() as worker:
        pid = worker.call(os.getpid)
        with pytest.raises(FileNotFoundError):
            worker.call(os.stat, "missing")
        assert worker.call(os.getpid) == pid


def test_a_servers_worker_has_low_priority_reports_progress_and_imports_nothing_from_the_folder():
    Path("signal.py").write_text("raise SystemExit")
    heard = []
    with Worker(fork=False, niceness=1, on_progress=heard.append) as worker:
        worker.call(report_progress, 0.5)
        assert (heard, worker.call(os.nice, 0)) == ([0.5], min(19, os.nice(0) + 1))


def do_and_die_once(work, *arguments):
    result = do(work, *arguments)
    if is_first_time(getattr(work, "func", work).__name__):
        be_killed()
    return result


@pytest.mark.parametrize(
    "command",
    [
        "sim pebbles --games 30 --workers 2 --json",
        "train pebbles --games 10 --workers 2 --force --out out.json",
        "lab report pebbles --games 30 --only seats --workers 2 --out out.html",
        "review games/pebbles-000001.json.gz --json",
    ],
)
def test_a_command_that_loses_workers_gives_the_same_result(monkeypatch, command):
    def run(command):
        ran = CliRunner().invoke(app, command, catch_exceptions=False)
        assert ran.exit_code == 0
        return ran.output, {path: path.read_bytes() for path in Path().glob("out.*")}

    run("sim pebbles --games 1 --records games")
    unharmed = run(command)
    monkeypatch.setattr(workers, "_do", do_and_die_once)
    assert run(command) == unharmed
    assert list(Path().glob("*.died"))


STUCK = """
import os
class Stuck:
    def choose(self, game, view):
        print(os.getpid(), flush=True)
        sum(range(10**12))  # As compiled code does, it keeps the interpreter's lock and hears no signal.
"""


@pytest.mark.parametrize(
    ("command", "ending", "status"),
    [
        ("sim pebbles --bots stuck.py:Stuck,random --workers 1", signal.SIGINT, 130),
        ("lab report pebbles --bot stuck.py:Stuck --workers 2", signal.SIGINT, 130),
        ("sim pebbles --bots stuck.py:Stuck,random --workers 2", signal.SIGKILL, -signal.SIGKILL),
    ],
)
def test_workers_end_with_their_parent_even_in_a_decision_that_never_ends(command, ending, status):
    Path("stuck.py").write_text(STUCK)
    with psutil.Popen([sys.executable, "-m", "potager", *command.split()], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        children = parent.children()
        try:
            parent.send_signal(ending)
            parent.communicate(timeout=60)  # Each worker holds the pipe open for as long as it lives.
            assert parent.returncode == status
        finally:
            for process in filter(psutil.Process.is_running, [parent, *children]):
                process.kill()
