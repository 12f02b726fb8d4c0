"""Tables that begin at a position, in place of a deal."""

import pytest

import potager
from potager.games import GAMES, kit
from potager.records.reading import read_record
from potager.records.starts import beginning, start_of
from potager.records.turns import turns
from potager.server.protocol import NewTable, Seat
from potager.server.registry import GameRegistry
from potager.server.store import Store
from potager.server.store.migrations.backfill import with_changes
from potager.server.tables import dealing
from tests.hosting import run_in_thread
from tests.records.making import FIXTURES
from tests.server.client import connect_client
from tests.server.test_formats import server_with
from tests.server.test_records import downloaded, upload

SEATS = [Seat("Ada"), Seat("Bo", "greedy")]


def positions(name):
    game, bot = potager.load(name, players=2), potager.bot("greedy", seed=1)
    state, found = game.new(5), []
    while not state.is_over:
        found += [state.position()] if state.to_move == 0 else []
        state.apply(bot.choose(game, state.view(state.to_move)))
    return game, [*found, state.position()]


def started(server, name, start, **more):
    store = Store(server.data)
    try:
        table, token = run_in_thread(
            dealing.create(store, GameRegistry(), NewTable(name, SEATS, **more), "", start)
        )
        server.tokens[table] = token
        return table
    finally:
        store.close()


@pytest.mark.parametrize("name", GAMES)
def test_a_table_plays_on_from_a_position_and_its_record_begins_there(server, name):
    game, found = positions(name)
    start = start_of(kit(name), game, found[-12])
    table = started(server, name, start, seed=1)
    with connect_client(server, table) as ada:
        assert ada.now["sheet"]["totals"] == game.from_position(found[-12]).scores()
        assert ada.log[1]["words"] == ["Play began from a set position."]
        ada.play_to_the_end()
    record = downloaded(server, upload(server, server.http.get(f"/api/records/{table}").content).json()["id"])
    assert (record.version, record.start["position"], record.notice) == (2, found[-12], "")
    assert server.http.get(f"/api/replays/{table}").json()["sheet"] == ada.now["sheet"]
    for step in record.steps:
        step.changes = None
    end = kit(name).restore(game, record.snapshot)
    known = {len(record.steps) - 1: end}
    assert with_changes(kit(name), game, record.seed, record.steps, known, record.start)[1] == ""


def test_a_start_that_cannot_be_played_says_why(server):
    game, found = positions("marvin")
    with pytest.raises(potager.BadInput, match="game is over"):
        started(server, "marvin", start_of(kit("marvin"), game, found[-1]))
    with pytest.raises(potager.BadInput, match="know every card"):
        started(server, "marvin", start_of(kit("marvin"), game, found[0]), invited=[1])
    with pytest.raises(potager.BadInput, match="start is damaged"):
        beginning(kit("marvin"), game, 1, {"gaps": []})


@pytest.fixture
def server_of_version_6(tmp_path):
    yield from server_with("tables-v6.sql", tmp_path)


def test_a_version_6_table_resumes_and_keeps_its_start(server_of_version_6):
    with connect_client(server_of_version_6, "set-position") as ada:
        ada.play_to_the_end()
    assert downloaded(server_of_version_6, "set-position").start["position"]["turns_taken"] > 0


def test_a_version_2_record_is_told_from_its_start():
    record = read_record((FIXTURES / "marvin-record-v2.json.gz").read_bytes(), "fixture")
    first = turns(record, None)[0]
    assert (first.title, first.lines[0]) == ("Ada’s turn", "Play began from a set position.")
    assert record.start["position"]["turns_taken"] > 0
