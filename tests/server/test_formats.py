"""What a release stored opens in every later one. Add a fixture for each version, and never edit one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import potager
from potager.server.store import Store
from tests.hosting import Host
from tests.server.client import sitting

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def host_of_version_1(tmp_path):
    with closing(sqlite3.connect(tmp_path / "potager.sqlite3")) as db:
        db.executescript((FIXTURES / "tables-v1.sql").read_text("utf-8"))
    host = Host(tmp_path)
    yield host
    host.kill()


def test_a_version_1_table_resumes_in_the_middle_of_a_choice(host_of_version_1):
    with sitting(host_of_version_1, "mid-choice") as ada:
        assert ada.first["names"] == ["Ada", "Bo"]
        assert ada.now["prompt"]["ask"] == "Landscaper: Move a second Plant, or stop."
        assert len(ada.now["log"]) == 14
        assert "Landscaper" in ada.undo()["scene"]["zones"]["hand/0"]
        ada.play_to_the_end()


def test_a_damaged_table_says_so_and_the_server_goes_on(host_of_version_1):
    with host_of_version_1.database() as db:
        db.execute("UPDATE progress SET progress = '{'")
    with sitting(host_of_version_1, "mid-choice") as ada:
        assert ada.first["message"].startswith("This table can’t be opened")
    with sitting(host_of_version_1, host_of_version_1.table("Ada")) as ada:
        assert ada.now["prompt"]


def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "potager.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(potager.BadInput, match="newer Potager"):
        Store(tmp_path)


def test_a_version_1_position_opens_whole():
    position = json.loads((FIXTURES / "vicious-position-v1.json").read_text("utf-8"))
    assert potager.load("vicious").from_position(position).position() == position
