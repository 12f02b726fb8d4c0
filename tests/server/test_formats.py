"""What a release stored opens in every later one. Add a fixture for each version, and never edit one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import potager
from potager.server.http.player_cookie import COOKIE
from potager.server.store import Store
from tests.hosting import ServerProcess
from tests.server.client import connect_client
from tests.server.sheets import deal, keep

FIXTURES = Path(__file__).parents[1] / "fixtures"


def server_with(fixture, tmp_path):
    with closing(sqlite3.connect(tmp_path / "potager.sqlite3")) as db:
        db.executescript((FIXTURES / fixture).read_text("utf-8"))
    server = ServerProcess(tmp_path)
    yield server
    server.kill()


@pytest.fixture
def server_of_version_1(tmp_path):
    yield from server_with("tables-v1.sql", tmp_path)


@pytest.fixture
def server_of_version_2(tmp_path):
    yield from server_with("tables-v2.sql", tmp_path)


@pytest.fixture
def server_of_version_3(tmp_path):
    yield from server_with("tables-v3.sql", tmp_path)


@pytest.fixture
def server_of_version_4(tmp_path):
    yield from server_with("tables-v4.sql", tmp_path)


@pytest.fixture
def server_of_version_5(tmp_path):
    yield from server_with("tables-v5.sql", tmp_path)


def test_a_version_5_table_and_a_version_2_waiting_room_keep_their_hints(server_of_version_5):
    with connect_client(server_of_version_5, "hinted", "Ada") as ada:
        assert (ada.first["hints"], ada.first["is_online"]) == (True, True)
        assert ada.move("tend")["type"] == "update"
    with connect_client(server_of_version_5, "waiting", "Ada") as ada:
        assert (ada.first["hints"], ada.first["seats"][2]["bot"]) == (True, "hard")


def test_a_version_4_table_keeps_its_tokens_chat_and_timer_in_mid_choice(server_of_version_4):
    server = server_of_version_4
    with (
        connect_client(server, "among-friends", "Ada") as ada,
        connect_client(server, "among-friends", "Bo") as bo,
    ):
        ada.catch_up()
        bo.catch_up()
        assert (ada.first["held"], ada.first["is_host"], ada.first["timer"]) == ([0], True, 600)
        assert not ada.first["hints"]
        assert (ada.chat, bo.chat) == (["Good luck, 庭", "Go for herbs"], ["Good luck, 庭"])
        assert (ada.attendance["away"], bo.now["prompt"]) == ({"3": "resigned"}, None)
        assert ada.now["prompt"]["ask"] == "Landscaper: Choose a Plot to take from."
        assert ada.move("take produce from 2")["type"] == "update"
        assert "Landscaper" in ada.undo()["scene"]["zones"]["hand/0"]


def test_a_version_1_waiting_room_keeps_its_seats_and_can_be_dealt(server_of_version_4):
    with (
        connect_client(server_of_version_4, "waiting", "Ada") as ada,
        connect_client(server_of_version_4, "waiting") as bo,
    ):
        assert (ada.first["held"], ada.first["seats"][0]["deck"]) == ([0], "Hothouse")
        assert (bo.do("sit", name="Bo"), bo.do("start"), bo.chat) == (None, None, ["Come and play"])
        assert "Hothouse" in json.dumps(bo.log)


def test_a_version_3_table_keeps_its_stops_and_goes_on_passing(server_of_version_3):
    with connect_client(server_of_version_3, "blocking") as ada:
        assert ada.question().startswith("Choose blockers")
        assert ada.now["passing"]["stops"] == {"their_before_discard": "always"}
        assert ada.now["passing"]["until_my_turn"]
        ada.move("no block")
        assert ada.question().startswith("Bo is ending the turn")
        ada.play_to_the_end()


@pytest.fixture
def server_with_a_deck(tmp_path):
    yield from server_with("decks-v1.sql", tmp_path)


def test_a_version_1_deck_opens_whole_without_its_set(server_with_a_deck):
    deck = server_with_a_deck.http.get("/api/decks/moonlit-melon-deck").json()
    assert (deck["game"], deck["name"], deck["card_set"]) == ("nabis", "Moonlit 庭", "long-gone")
    assert deck["cards"] == {"Sativa": 22, "Moon Melon": 4, "Grandad's Trellis": 34}


@pytest.mark.parametrize(("damage", "cause"), [("format = 99", "newer Potager"), ("cards = '['", "damaged")])
def test_a_deck_that_cannot_be_opened_says_so_and_spoils_no_list(server_with_a_deck, damage, cause):
    with server_with_a_deck.database() as db:
        db.execute(f"UPDATE decks SET {damage}")
    assert cause in server_with_a_deck.http.get("/api/decks/moonlit-melon-deck").json()["message"]
    assert server_with_a_deck.http.get("/api/decks?ids=moonlit-melon-deck").json() == []


def test_a_version_1_table_resumes_in_the_middle_of_a_choice(server_of_version_1):
    with connect_client(server_of_version_1, "mid-choice") as ada:
        assert ada.first["names"] == ["Ada", "Bo"]
        assert ada.now["prompt"]["ask"] == "Landscaper: Move a second Plant, or stop."
        assert len(ada.now["log"]) == 14
        assert "Landscaper" in ada.undo()["scene"]["zones"]["hand/0"]
        ada.play_to_the_end()


def test_a_version_1_database_takes_sets_and_its_table_has_a_rematch(server_of_version_1):
    server = server_of_version_1
    assert deal(server, card_set=keep(server, "Mine")).json()["set_name"] == "Mine"
    assert deal(server, cards_of_table="mid-choice").json()["set_name"] is None
    assert server.http.get("/api/tables/mid-choice").json()["names"] == ["Ada", "Bo"]


def test_a_version_2_database_keeps_its_set_and_the_table_dealt_from_it(server_of_version_2):
    server = server_of_version_2
    [kept] = server.http.get("/api/sets?ids=moonlit").json()
    assert (kept["name"], kept["file_name"]) == ("Moonlit 庭", "mine.csv")
    cards = server.http.get("/api/sets/moonlit/gallery").json()["cards"]
    assert {("Moon Melon", 3), ("Pollinator", 7)} < {(card["name"], card["copies"]) for card in cards}
    assert deal(server, card_set="moonlit").status_code == 201
    assert server.http.get("/api/tables/by-moonlight").json()["set_name"] == "Moonlit 庭"
    with connect_client(server, "by-moonlight") as ada:
        assert "Moon Melon" in [card["name"] for card in ada.first["cards"]]
        ada.play_to_the_end()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("format = 99", "newer Potager"),
        ("cards = '['", "could not be used"),
        ("cards = '[]'", "can't be played"),
    ],
)
def test_a_set_that_cannot_be_opened_says_so(server_of_version_2, damage, cause):
    server = server_of_version_2
    with server.database() as db:
        db.execute(f"UPDATE card_sets SET {damage}")
    assert cause in server.http.get("/api/sets/moonlit/gallery").json()["message"]
    assert deal(server, card_set="moonlit").is_error


@pytest.fixture
def server_with_a_player(tmp_path):
    yield from server_with("players-v6.sql", tmp_path)


def test_a_version_6_database_keeps_what_its_player_owns(server_with_a_player):
    http, hidden = server_with_a_player.http, "m4i9m_myRQ-KlNrx"
    http.cookies.set(COOKIE, "Ada".ljust(32, "_"))
    owned = [
        (each["name"], each["owner"])
        for what in ("sets", "decks")
        for each in http.get(f"/api/{what}").json()
    ]
    assert owned == [("Moonlit 庭", "you"), ("Mine", "you")]
    [listed] = http.get("/api/player/tables").json()
    assert (listed["held"], listed["id"] == hidden) == ([0], False)
    with connect_client(server_with_a_player, hidden, "NmJkeI69bB1kZ9_AvI8PyAOR6c97TXT2") as ada:
        assert ada.first["held"] == [0]


def test_a_table_that_was_damaged_before_an_upgrade_spoils_no_other(tmp_path):
    with closing(sqlite3.connect(tmp_path / "potager.sqlite3")) as db:
        db.executescript((FIXTURES / "tables-v4.sql").read_text("utf-8"))
        db.executescript("UPDATE gatherings SET gathering = '{'")
        Store(tmp_path).close()
        assert db.execute("SELECT count(*) FROM credentials").fetchone() == (4,)


def test_a_damaged_table_says_so_and_the_server_goes_on(server_of_version_1):
    with server_of_version_1.database() as db:
        db.execute("UPDATE progress SET progress = '{'")
    with connect_client(server_of_version_1, "mid-choice") as ada:
        assert ada.first["message"].startswith("This table can’t be opened")
    with connect_client(server_of_version_1, server_of_version_1.table("Ada")) as ada:
        assert ada.now["prompt"]


def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "potager.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(potager.BadInput, match="newer Potager"):
        Store(tmp_path)


def test_a_version_1_position_opens_whole():
    position = json.loads((FIXTURES / "vicious-position-v1.json").read_text("utf-8"))
    written = potager.load("vicious").from_position(position).position()
    assert written == position | {"version": 2, "options": written["options"]}
