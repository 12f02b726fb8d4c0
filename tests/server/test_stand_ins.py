"""While a bot plays for a person: when the table waits, and whose the moves and the win are."""

import time

import pytest

from potager.engine.events import plain
from potager.engine.presenter import ScoreSheet, verdict
from potager.records.reading import read_record
from potager.records.turns import turns
from tests.records.making import FIXTURES
from tests.server.client import connect_client
from tests.server.test_formats import server_with
from tests.server.test_records import downloaded
from tests.server.test_table import POSITION

AHEAD = {"gardeners": [{"victory": ["Manure", "Terrarium", "Greenhouse"]}, {}], "token": 0}


def sentences(client):
    return ["".join(w if isinstance(w, str) else w["card"] for w in line["words"]) for line in client.log]


def let_a_bot_move_elsewhere(server):
    """Whatever bots would do unasked at other tables, they have had the time to begin."""
    with connect_client(server, server.online_table("Cy", ("Al", "greedy"), first=1), "Cy") as cy:
        cy.question()
    time.sleep(0.2)


def test_with_every_person_away_the_table_waits_though_it_is_watched(server):
    table = server.online_table("Ada", "Bo", ("Al", "greedy"))
    with connect_client(server, table, "Ada") as ada:
        ada.do("replace", seat=1)
        ada.do("resign", seat=0)
        let_a_bot_move_elsewhere(server)
        ada.catch_up()
        assert (ada.now["revision"], ada.attendance["is_paused"]) == (0, True)
        with connect_client(server, table, "Bo") as bo:
            assert bo.question()
            assert not bo.attendance["is_paused"]


def test_a_table_whose_last_person_times_out_waits_with_their_tab_open(server):
    table = server.online_table("Ada", ("Al", "greedy"), timer=1)
    with connect_client(server, table, "Ada") as ada:
        while not (ada.attendance and ada.attendance["away"]):
            ada.read_any()
        let_a_bot_move_elsewhere(server)
        ada.do("resume", seat=0)
        assert (ada.now["revision"], ada.now["to_move"]) == (0, 0)


def test_someone_who_resigns_against_bots_sees_the_end_and_is_not_credited_with_it(server):
    table = server.online_table("Ada", ("Al", "greedy"), position=AHEAD)
    with connect_client(server, table, "Ada") as ada:
        ada.do("resign", seat=0)
        end = ada.until(lambda now: now["to_move"] is None)
    assert (end["verdict"], end["sheet"]["resigned"]) == ("You resigned, and your bot won.", [0])
    assert any(line.startswith("Your bot ") for line in sentences(ada))
    assert not any(line.startswith("You ") for line in sentences(ada))
    record = downloaded(server, table)
    assert (record.version, record.bots, record.sheet.resigned) == (3, [None, "greedy"], [0])
    assert {(step.seat, step.stand_in) for step in record.steps[1:]} == {(0, "normal"), (1, None)}


def test_a_turn_that_a_bot_finishes_is_told_in_two_parts(server):
    table = server.online_table("Ada", "Bo", position=POSITION)
    with connect_client(server, table, "Ada") as ada, connect_client(server, table, "Bo") as bo:
        ada.move("plant fruit")
        ada.do("resign", seat=0)
        bo.question()
    with connect_client(server, table, "Bo") as bo:
        planted = [line.partition(" planted ")[0] for line in sentences(bo) if " planted " in line]
    assert planted == ["Ada", "Ada’s bot"]


@pytest.mark.parametrize(
    ("winners", "teams", "reader", "words"),
    [
        ([0], [], 1, "Ada resigned, and Ada’s bot won."),
        ([1], [], 0, "Bo won."),
        ([0, 1], [], 0, "You resigned, and your bot and Bo shared the win."),
        ([0, 2], [[0, 2], [1, 3]], 2, "Ada resigned, and Ada’s bot and you won."),
    ],
)
def test_the_verdict_when_ada_has_resigned(winners, teams, reader, words):
    sheet = ScoreSheet([], [], teams, [], winners, [], resigned=[0])
    assert plain(verdict(sheet), ["Ada", "Bo", "Cy", "Di"], reader) == words


def test_a_version_3_record_tells_of_its_stand_in():
    record = read_record((FIXTURES / "vicious-record-v3.json.gz").read_bytes(), "fixture")
    assert plain(verdict(record.sheet), record.names, None) == "Ada resigned, and Ada’s bot won."
    assert any(line.startswith("Ada’s bot ") for turn in turns(record, None) for line in turn.lines)


@pytest.fixture
def server_of_version_8(tmp_path):
    yield from server_with("tables-v8.sql", tmp_path)


def test_a_version_8_table_keeps_its_stand_ins_steps(server_of_version_8):
    record = downloaded(server_of_version_8, "resigned")
    assert (record.steps[1].stand_in, record.sheet.resigned) == ("normal", [0])
