"""Records of finished tables, and those that people upload."""

import gzip
import json
import time

import msgspec
import pytest

from potager.engine.steps import VisibleState
from potager.games import GAMES
from potager.records.reading import read_record
from potager.records.schema import MAX_BYTES
from potager.server.features.replays.storage import MAX_RECORDS_A_DAY
from potager.server.store.migrations.backfill import ESTIMATED
from tests.hosting import ServerProcess
from tests.records.making import fixture, fixture_json
from tests.server.client import connect_client
from tests.server.test_formats import server_with


def upload(server, data, **settings):
    return server.http.post("/api/records?file_name=mine.json", content=data, **settings)


def downloaded(server, record_id):
    response = server.http.get(f"/api/records/{record_id}")
    assert response.status_code == 200, response.text
    return read_record(response.content, "download")


def scenes_in(record, seat):
    visible = VisibleState()
    return [
        json.loads(msgspec.json.encode((visible := visible.after(step)).scene(seat))) for step in record.steps
    ]


def scenes_heard(client):
    decoder, at, scenes = json.JSONDecoder(), 0, []
    while at < len(client.heard):
        reply, at = decoder.raw_decode(client.heard, at)
        scenes += [reply["scene"]] if reply["type"] == "update" else []
    return scenes


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow("nabis")
def test_a_table_gives_its_record_only_once_it_is_over(server, game):
    table = server.table("Ada", ("Bo", "greedy"), game=game, seed=987654321)
    for route in ("records", "replays"):
        refused = server.http.get(f"/api/{route}/{table}")
        assert (refused.status_code, "still being played" in refused.text) == (409, True)
    with connect_client(server, table) as ada:
        ada.play_to_the_end()
    record = downloaded(server, table)
    assert (record.seed, record.names, record.bots) == (987654321, ["Ada", "Bo"], [None, "greedy"])
    assert (record.sheet.totals, record.notice) == (ada.now["sheet"]["totals"], "")
    scenes = scenes_in(record, 0)
    assert len(scenes_heard(ada)) > 10
    assert all(scene in scenes for scene in scenes_heard(ada))
    assert "Ada%2C%20Bo.json" in server.http.get(f"/api/records/{table}").headers["content-disposition"]
    assert server.http.get(f"/api/replays/{table}").json()["sheet"] == ada.now["sheet"]


def test_what_was_undone_is_not_in_the_record(server):
    table = server.table("Ada", ("Bo", "greedy"))
    with connect_client(server, table) as ada:
        ada.move(*ada.now["prompt"]["choices"][1]["moves"])
        first = ada.undo()["prompt"]["choices"][0]["moves"]
        ada.play_to_the_end()
    record = downloaded(server, table)
    assert (record.steps[1].moves, record.notice) == (first, "")


@pytest.fixture
def old_server(request, tmp_path):
    yield from server_with(request.param, tmp_path)


@pytest.mark.parametrize(
    ("old_server", "table", "notice"),
    [
        ("tables-v2.sql", "by-moonlight", ""),
        # These two were laid out from positions, so their seeds lead elsewhere.
        ("tables-v1.sql", "mid-choice", ESTIMATED),
        ("tables-v3.sql", "blocking", ESTIMATED),
    ],
    indirect=["old_server"],
    ids=["2", "1", "3"],
)
def test_a_table_of_an_older_format_has_a_whole_record(old_server, table, notice):
    with connect_client(old_server, table) as ada:
        ada.play_to_the_end()
    record = downloaded(old_server, table)
    assert record.notice == notice
    assert scenes_in(record, 0)[-1] == ada.now["scene"]


@pytest.mark.parametrize("game", GAMES)
def test_an_upload_comes_back_as_it_was(server, game):
    plain = gzip.decompress(fixture(game).read_bytes())
    for data in (fixture(game).read_bytes(), plain):
        record_id = upload(server, data).json()["id"]
        for encoding in ("gzip", "identity"):
            assert (
                server.http.get(f"/api/records/{record_id}", headers={"Accept-Encoding": encoding}).content
                == plain
            )
    assert server.http.get(f"/replay/{record_id}").status_code == 200


def test_a_bad_upload_is_refused_and_nothing_is_kept(tmp_path):
    server, good = (
        ServerProcess(tmp_path, flags=["--games", "vicious,marvin"]),
        fixture("marvin").read_bytes(),
    )
    try:
        for response, status, cause in [
            (upload(server, json.dumps(fixture_json("marvin") | {"seed": "x"})), 400, "mine.json, at seed"),
            (upload(server, bytes(MAX_BYTES + 1)), 413, "at most"),
            (upload(server, good, headers={"Origin": "http://elsewhere.example"}), 403, "own page"),
            (upload(server, fixture("nabis").read_bytes()), 400, "off this server"),
        ]:
            assert (response.status_code, cause in response.json()["message"]) == (status, True)
        with server.database() as db:
            assert db.execute("SELECT count(*) FROM records").fetchone() == (0,)
            rows = [(str(number), time.time()) for number in range(MAX_RECORDS_A_DAY)]
            db.execute("BEGIN")
            db.executemany("INSERT INTO records VALUES (?, 1, 'nabis', ?, '', '')", rows)
            db.execute("COMMIT")
        assert "Try again tomorrow" in upload(server, good).text
        for route in ("records", "replays"):
            refused = server.http.get(f"/api/{route}/0")
            assert (refused.status_code, "off this server" in refused.text) == (404, True)
    finally:
        server.kill()


def test_a_kept_record_of_version_1_opens_and_a_damaged_one_says_so(server):
    blob = fixture("nabis").read_bytes()
    with server.database() as db:
        rows = [("whole", 1, blob), ("cut", 1, blob[:100]), ("newer", 99, blob)]
        db.executemany("INSERT INTO records VALUES (?, ?, 'nabis', 0, ?, '')", rows)
    assert server.http.get("/api/replays/whole").json()["verdict"] == "Bot 1 won."
    assert "damaged" in server.http.get("/api/replays/cut").json()["message"]
    assert "newer Potager" in server.http.get("/api/replays/newer").json()["message"]
    assert server.http.get("/api/replays/none").status_code == 404
