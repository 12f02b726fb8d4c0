"""The server's benchmarks run, and notice a move that is missing. No speed is checked here."""

import asyncio
import json
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.online.match import Failed, Match
from benchmarks.online.server import Server
from tests.hosting import run_in_thread

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="They read /proc.")


@pytest.mark.parametrize(
    ("command", "zero"),
    [
        ("load.py --tables 3 --seconds 1 --rate 10 --head-start 5", "errors"),
        ("crash.py --kills 2 --tables 6", "unresumable"),
    ],
)
@pytest.mark.slow
def test_a_short_run_loses_nothing(command, zero):
    folder = Path(__file__).parents[2] / "benchmarks"
    ran = subprocess.run([sys.executable, *command.split()], cwd=folder, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    figures = json.loads(ran.stdout)
    assert (figures["moves"] > 0, figures["lost"], figures[zero]) == (True, 0, 0)


def test_a_move_that_is_taken_off_the_disk_is_noticed(tmp_path):
    async def play(server):
        match = Match(server, "marvin", random.Random(1))
        await match.deal({})
        await match.move()
        await match.leave()
        assert match.lost() == 0
        server.kill()
        with closing(sqlite3.connect(tmp_path / "potager.sqlite3")) as db, db:
            db.execute("DELETE FROM entries WHERE number > 1")
            db.execute("UPDATE progress SET revision = 0, progress = json_set(progress, '$.revision', 0)")
        await asyncio.to_thread(server.start)
        assert match.lost() == 1
        with pytest.raises(Failed, match="came back changed"):
            await match.resume()
        await match.leave()

    server = Server(tmp_path)
    try:
        run_in_thread(play(server))
    finally:
        server.kill()
