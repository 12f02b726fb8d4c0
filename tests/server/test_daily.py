"""The daily deal, and the results from which a browser keeps a history."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest

from potager.games import GAMES, kit
from potager.records.starts import start_of
from potager.server.features.daily import deals
from potager.server.registry import GameRegistry
from tests.server.client import connect_client
from tests.server.own_server import own_server
from tests.server.test_formats import FIXTURES
from tests.server.test_starts import positions, started

DAY = date(2026, 3, 14)


class Stopped:
    """A clock, as `own_server` is to write it."""

    def __init__(self, moment):
        self.moment = moment

    def __repr__(self):
        return f"lambda: deals.datetime.fromisoformat('{self.moment}+00:00')"


@pytest.fixture(scope="module")
def morning(tmp_path_factory):
    with own_server(tmp_path_factory.mktemp("morning"), deals={"now": Stopped(f"{DAY}T00:00")}) as server:
        yield server


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    data = tmp_path_factory.mktemp("night")
    with closing(sqlite3.connect(data / "potager.sqlite3")) as db:
        db.executescript((FIXTURES / "tables-v7.sql").read_text("utf-8"))
    with own_server(data, deals={"now": Stopped(f"{DAY}T23:59")}) as server:
        yield server


def dealt(server, game, name="Ada"):
    response = server.http.post("/api/daily", json={"game": game, "name": name})
    assert response.status_code == 201, response.text
    return response.json()["id"], response.json()["token"]


def results(server, *ids):
    return server.http.post("/api/results", json={"ids": ids}).json()


def first_choice(client):
    return next(choice["moves"] for choice in client.now["prompt"]["choices"] if choice["moves"])


def test_a_days_seed_is_fixed_and_days_and_games_differ():
    assert deals.seed_of(DAY, "vicious") == 26464544782670
    days = [date(2026, 3, day) for day in range(1, 15)]
    assert len({deals.seed_of(day, game) for day in days for game in GAMES}) == len(days) * len(GAMES)
    registry = GameRegistry()
    pairs = {tuple(deals.daily_game(registry, day, "nabis").game.options["decks"]) for day in days}
    assert len(pairs) > 5
    assert all(mine != theirs for mine, theirs in pairs)


def test_servers_offer_the_same_deals_all_day(morning, night):
    early, late = morning.http.get("/api/daily").json(), night.http.get("/api/daily").json()
    assert (early["day"], early["seconds_left"], late["seconds_left"]) == ("2026-03-14", 86400, 60)
    assert early["deals"] == late["deals"]
    assert [deal["rival"] for deal in early["deals"]] == ["Fern", "normal", "normal"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow("vicious", "nabis")
def test_the_same_moves_meet_the_same_game_on_another_server_however_they_are_sent(morning, night, game):
    table, token = dealt(morning, game)
    with connect_client(morning, table, token) as ada:
        ada.play_to_the_end()
    other, token = dealt(night, game)
    has_undone = False
    with connect_client(night, other, token) as again:
        while again.until(lambda now: now["prompt"] or now["to_move"] is None)["prompt"]:
            moves = first_choice(again)
            for move in moves:
                assert again.move(move)["type"] == "update"
            has_undone = has_undone or again.undo()["type"] == "update"
    assert has_undone
    assert again.now["scene"] == ada.now["scene"]
    assert again.now["sheet"] == ada.now["sheet"]

    [result], [second] = results(morning, table), results(night, other)
    assert [result["score"], result["rival_score"]] == ada.now["sheet"]["totals"]
    assert result["outcome"] == {(0,): "won", (1,): "lost"}[tuple(ada.now["sheet"]["winners"])]
    assert (result["daily"]["day"], result["daily"]["undos"]) == ("2026-03-14", 0)
    assert second["daily"]["turns"] == result["daily"]["turns"] > 3


def test_nobody_gets_help_or_a_result_before_the_end(morning):
    table, token = dealt(morning, "marvin", "hazel")
    with connect_client(morning, table, token) as hazel:
        hazel.question()
        assert (hazel.first["hints"], hazel.first["names"]) == (False, ["hazel", "Rowan"])
        assert hazel.ask("hint")["message"] == "The daily deal is played without hints."
        assert hazel.do("resign", seat=0).startswith("No bot can play the daily deal for you.")
    assert results(morning, table, "nothing") == []


def test_a_player_may_share_the_name_of_the_rules_rival(morning):
    table, _ = dealt(morning, "vicious", "Fern")
    assert morning.http.get(f"/api/tables/{table}").json()["names"] == ["Our Fern", "Fern"]


@pytest.mark.parametrize(
    ("body", "cause"), [({"game": "chess", "name": "Ada"}, "chess"), ({"game": "nabis", "name": " "}, "name")]
)
def test_a_wrong_request_says_why(morning, body, cause):
    response = morning.http.post("/api/daily", json=body)
    assert (response.status_code, cause in response.json()["message"]) == (400, True)


def test_a_game_counts_under_its_strongest_rival_and_to_resign_is_to_lose(server):
    ahead = {"gardeners": [{"victory": ["Manure", "Terrarium", "Greenhouse"]}, {}, {}], "token": 0}
    table = server.table("Ada", ("Bo", "easy"), ("Cy", "greedy"), position=ahead)
    with connect_client(server, table) as ada:
        ada.do("resign", seat=0)
        ada.until(lambda now: now["to_move"] is None)
    [result] = results(server, table, table)
    assert result["score"] > result["rival_score"]
    assert [result[key] for key in ("rival", "seats", "outcome", "daily")] == ["normal", 3, "lost", None]


def test_games_between_people_or_from_a_position_have_no_result(server):
    game, found = positions("marvin")
    tables = [started(server, "marvin", start_of(kit("marvin"), game, found[-3])), server.table("Ada", "Bo")]
    server.lay_out(
        tables[1], {"gardeners": [{"victory": ["Manure", "Terrarium", "Greenhouse"]}, {}], "token": 0}
    )
    with connect_client(server, tables[0]) as ada:
        ada.play_to_the_end()
    with connect_client(server, tables[1]) as both:
        both.do("resign", seat=0)
        both.do("resign", seat=1)
        both.until(lambda now: now["to_move"] is None)
    assert results(server, *tables) == []


def test_a_version_7_table_is_still_its_days_deal_and_keeps_its_undos(night):
    with connect_client(night, "daily", "Ada") as ada:
        assert not ada.first["hints"]
        ada.play_to_the_end()
    [result] = results(night, "daily")
    assert (result["rival"], result["daily"]["day"], result["daily"]["undos"]) == ("Fern", "2026-03-14", 1)
