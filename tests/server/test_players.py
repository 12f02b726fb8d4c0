"""A player is a cookie. It owns seats, sets, decks and uploads, and a link lets others only look and copy."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from potager.server.http.player_cookie import COOKIE
from potager.server.tokens import hashed
from tests.hosting import ServerProcess
from tests.server.client import connect_client
from tests.server.sheets import ADDITIONS, keep, send

FIXTURES = Path(__file__).parents[1] / "fixtures"
ENDING = {"gardeners": [{"victory": ["Manure", "Terrarium", "Greenhouse"]}, {}], "token": 0}
DECK = {"game": "nabis", "name": "Mine", "card_set": None, "cards": {"Sativa": 20}, "revision": 0}


class Browser:
    def __init__(self, server):
        self.server, self.tokens = server, {}
        self.http = httpx.Client(base_url=server.url, trust_env=False, timeout=60)
        self.http.get("/api/lobby")

    @property
    def secret(self):
        return self.http.cookies[COOKIE]

    def at(self, table, token=""):
        return connect_client(
            self.server, table, token, additional_headers={"Cookie": f"{COOKIE}={self.secret}"}
        )

    def make(self, **more):
        seats = [{"name": "Ada"}, {"name": "Bo"}]
        return self.http.post("/api/tables", json={"game": "vicious", "seats": seats} | more).json()

    def listed(self, what):
        return [each["id"] for each in self.http.get(f"/api/{what}").json()]

    def seats(self):
        return {each["id"]: each["held"] for each in self.http.get("/api/player/tables").json()}


@pytest.fixture
def ada(server):
    return Browser(server)


@pytest.fixture
def bo(server):
    return Browser(server)


def finish(*clients):
    while clients[0].now["to_move"] is not None:
        for client in clients:
            client.catch_up()
            if prompt := client.now["prompt"]:
                client.do("move", revision=client.now["revision"], moves=prompt["choices"][-1]["moves"])


def held(server, table, token):
    return server.http.post("/api/my-tables", json={"tokens": {table: token}}).json()[0]["held"]


def test_the_cookie_is_out_of_reach_of_scripts_and_other_sites_and_is_stored_hashed(server, ada):
    cookie = ada.http.get("/").headers["set-cookie"]
    assert {f"{COOKIE}={ada.secret}", "HttpOnly", "SameSite=Lax"} < set(cookie.split("; "))
    assert int(re.search(r"Max-Age=(\d+)", cookie)[1]) > 365 * 24 * 60 * 60
    elsewhere = httpx.post(f"{server.url}/", headers={"Origin": "https://example.org"}, trust_env=False)
    assert "set-cookie" not in elsewhere.headers
    made = ada.make()
    keep(ada, "Mine")
    with server.database() as db:
        stored = "\n".join(db.iterdump())
    assert [each in stored for each in (hashed(ada.secret), ada.secret, made["token"])] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("more", [{}, {"guarded": False}, {"guarded": True}])
def test_a_tables_address_holds_no_seat(server, ada, bo, more):
    made = ada.make(**more)
    for connection, seats in (ada.at(made["id"]), [0, 1]), (bo.at(made["id"]), []):
        with connection as client:
            assert client.first["held"] == seats
    assert (held(server, made["id"], made["token"]), held(server, made["id"], None)) == ([0, 1], [])
    assert (ada.seats(), bo.seats()) == ({made["id"]: [0, 1]}, {})


def test_a_seat_that_is_taken_is_the_players_in_every_tab(ada, bo):
    table = ada.make(invited=[1])["id"]
    with bo.at(table) as one, bo.at(table) as other:
        one.do("sit", name="Bo")
        other.catch_up()
        assert one.now["held"] == other.now["held"] == [1]
    assert (ada.seats(), bo.seats()) == ({table: [0]}, {table: [1]})


def test_a_private_link_moves_a_seat_but_never_costs_a_player_their_own(server, ada, bo):
    table, phone = ada.make(invited=[1])["id"], Browser(server)
    with bo.at(table) as guest, ada.at(table) as hers:
        guest.do("sit", name="Bo")
        hers.catch_up()
        link = hers.send({"type": "add_token"})["token"]
    for browser in phone, bo:
        with browser.at(table, link) as client:
            assert client.first["held"] == [0]
    assert (phone.seats(), bo.seats()) == ({table: [0]}, {table: [1]})
    with Browser(server).at(table) as stranger:
        assert stranger.do("add_token") == stranger.do("renew_token") == "This screen holds no token."


@pytest.mark.parametrize("is_dealt", [False, True])
def test_a_renewed_token_is_the_only_one_in_the_rematch_too(server, ada, bo, is_dealt):
    table = server.online_table("Ada", "Bo", position=ENDING)
    with ada.at(table, "Ada") as hers, connect_client(server, table, "Bo") as his:
        finish(hers, his)
        rematch = hers.send({"type": "rematch"})["table"]
        with bo.at(rematch, "Ada") as thief:
            if is_dealt:
                thief.do("start")
            hers.do("renew_token")
            assert thief.do("say", text="Still here").startswith("Only someone with a seat")
    for each in table, rematch:
        assert [held(server, each, token) for token in ("Ada", hers.token, "Bo")] == [[], [0], [1]]
    assert (ada.seats(), bo.seats()) == ({table: [0], rematch: [0]}, {})


def test_taking_a_finished_game_off_the_list_keeps_the_seat_in_its_rematch(server, ada):
    table = server.online_table("Ada", "Bo", position=ENDING)
    with ada.at(table, "Ada") as hers, connect_client(server, table, "Bo") as his:
        finish(hers, his)
        ada.http.delete(f"/api/player/tables/{table}")
        assert ada.seats() == {}
        rematch = his.send({"type": "rematch"})["table"]
    assert ada.seats() == {rematch: [0]}
    ada.http.put(f"/api/player/tables/{table}")
    assert ada.seats() == {rematch: [0], table: [0]}


def test_a_replays_id_opens_the_record_and_nothing_else(server, bo):
    table = server.online_table("Ada", "Bo", position=ENDING)
    assert server.http.get(f"/api/tables/{table}").json()["replay"] is None
    with connect_client(server, table, "Ada") as hers, connect_client(server, table, "Bo") as his:
        hers.do("say", text="Between us")
        finish(hers, his)
    replay = server.http.get(f"/api/tables/{table}").json()["replay"]
    assert server.http.get(f"/api/replays/{table}").json()["id"] == replay
    for path in "records", "replays":
        found = bo.http.get(f"/api/{path}/{replay}")
        assert found.json()["names"] == ["Ada", "Bo"]
        assert not any(secret in f"{replay}{found.text}{found.headers}" for secret in (table, "Between us"))
    assert bo.http.get(f"/api/tables/{replay}").status_code == 404
    assert "not here" in bo.make(cards_of_table=replay)["message"]
    with bo.at(replay) as client:
        assert client.first["message"] == "There is no table at this address."


def test_a_link_to_a_set_lets_others_look_play_and_copy(ada, bo):
    mine = keep(ada, "Mine")
    at, before = f"/api/sets/{mine}", ada.http.get(f"/api/sets/{mine}/gallery").json()
    changes = [
        bo.http.delete(at),
        bo.http.patch(at, json={"name": "His"}),
        send(bo, f"sets/{mine}", ADDITIONS, "PUT"),
    ]
    assert [each.status_code for each in changes] == [403] * 3
    costs = {"game": "vicious", "costs": {"Manure": "3 herb"}, "card_set": mine}
    priced = bo.http.post("/api/sets/costs", json=costs).json()["kept"]["id"]
    copy = bo.http.post(f"{at}/copies", json={"name": "His"}).json()["id"]
    assert bo.http.get(f"{at}/gallery").json() == bo.http.get(f"/api/sets/{copy}/gallery").json() == before
    assert bo.make(card_set=mine)["set_name"] == "Mine"
    assert (ada.listed("sets"), bo.listed("sets")) == ([mine], [copy, priced])
    bo.http.put(f"/api/player/sets/{mine}")
    assert [each["owner"] for each in bo.http.get("/api/sets").json()] == ["you", "you", "other"]
    assert ada.http.delete(at).is_success
    assert bo.listed("sets") == [copy, priced]


def test_a_link_to_a_deck_lets_others_only_look(ada, bo):
    at = f"/api/decks/{ada.secret[::-1]}"
    saved = ada.http.put(at, json=DECK).json()
    assert bo.http.put(at, json=DECK | {"name": "His", "revision": 1}).status_code == 403
    assert bo.http.delete(at).status_code == 403
    assert bo.http.put(at, json=DECK).json() == bo.http.get(at).json() == saved | {"owner": "other"}
    assert (ada.listed("decks"), bo.listed("decks")) == ([saved["id"]], [])
    assert ada.http.delete(at).is_success
    assert (ada.listed("decks"), bo.http.get(at).status_code) == ([], 404)


def test_an_upload_is_listed_for_its_owner_who_alone_can_delete_it(ada, bo):
    record = (FIXTURES / "marvin-record-v1.json.gz").read_bytes()
    uploaded = ada.http.post("/api/records?file_name=Sunday.json", content=record).json()["id"]
    at = f"/api/records/{uploaded}"
    assert (ada.listed("player/records"), bo.listed("player/records")) == ([uploaded], [])
    assert (bo.http.delete(at).status_code, bo.http.get(at).status_code) == (403, 200)
    assert (ada.http.delete(at).status_code, bo.http.get(at).status_code) == (200, 404)


@pytest.fixture
def old_server(tmp_path):
    """Its table has no tokens, and its set no owner."""
    with closing(sqlite3.connect(tmp_path / "potager.sqlite3")) as db:
        db.executescript((FIXTURES / "tables-v2.sql").read_text("utf-8"))
    server = ServerProcess(tmp_path)
    yield server
    server.kill()


def test_what_was_stored_without_an_owner_is_taken_over_and_edited_as_a_copy(old_server):
    ada, bo = Browser(old_server), Browser(old_server)
    hidden, seats = old_server.online_table("Ada", "Bo"), old_server.online_table("Cy", "Di")
    lists = {"tables": ["by-moonlight", "gone"], "sets": ["moonlit"], "decks": ["gone"]}
    lists["seats"] = [
        {"table": table, "token": token, "hidden": table == hidden}
        for table, token in [(hidden, "Ada"), (seats, "Di"), ("by-moonlight", "Cy")]
    ]
    without_cookie = httpx.post(f"{old_server.url}/api/player/take-over", json=lists, trust_env=False)
    assert without_cookie.json()["ids"] == []
    for browser in ada, bo:
        taken = browser.http.post("/api/player/take-over", json=lists).json()["ids"]
        assert taken == [hidden, seats, "by-moonlight", "moonlit"]
    assert ada.seats() == {"by-moonlight": [0], seats: [1]}
    assert ada.http.get(f"/api/player/tables/{hidden}").json()["held"] == [0]

    before = ada.http.get("/api/sets/moonlit/gallery").json()
    assert ada.http.delete("/api/sets/moonlit").status_code == 403
    renamed = ada.http.patch("/api/sets/moonlit", json={"name": "Hers"}).json()
    replaced = send(bo, "sets/moonlit", ADDITIONS, "PUT").json()
    assert (ada.listed("sets"), bo.listed("sets")) == ([renamed["id"]], [replaced["id"]])
    for each in "moonlit", renamed["id"]:
        assert bo.http.get(f"/api/sets/{each}/gallery").json() == before

    with ada.at("by-moonlight") as client:
        client.play_to_the_end()
        moved = client.send({"type": "rematch"})
    assert [held(old_server, moved["table"], token) for token in (moved["token"], None)] == [[0], []]
    assert (ada.seats()[moved["table"]], moved["table"] in bo.seats()) == ([0], False)


def test_opening_a_table_again_writes_nothing_until_its_bookmark_could_be_dropped(server, ada, bo):
    own, other = ada.make()["id"], bo.make()["id"]
    ada.http.put(f"/api/player/tables/{other}")
    with server.database() as db:
        db.execute("BEGIN IMMEDIATE")  # A write would now be refused.
        assert [ada.http.put(f"/api/player/tables/{each}").status_code for each in (own, other)] == [200, 200]
        newer = [(hashed(ada.secret), f"table {number}") for number in range(29)]
        db.executemany("INSERT INTO library VALUES (?, 'table', ?, 'bookmark')", newer)
        db.execute("COMMIT")
    for each in other, bo.make()["id"]:
        ada.http.put(f"/api/player/tables/{each}")
    assert other in ada.seats()
