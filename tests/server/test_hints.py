"""Hints and levels, through the socket."""

import json
import os
from contextlib import ExitStack

import pytest

from potager.bots import LEVELS
from potager.bots.pauses import WINDOW_SECONDS, TimeSpent
from potager.games import GAMES, kit
from potager.server.limits import Rate
from potager.server.registry import GameRegistry
from potager.server.tables.bot_worker import BotRequest, BotStep, think
from tests.duels import SEEDLING, TREATMENT, duel
from tests.server.client import connect_client
from tests.server.own_server import eventually, own_server
from tests.server.test_secrets import cards_of, twins
from tests.server.test_table import BOT, POSITION

LIMITS = {"HINTS": Rate("hints", 2, 0), "MAX_BOT_WORKERS": 3, "MAX_SEARCHES_AT_ONCE": 1}
# Each process of the server runs this first. No clock stops this Expert, so it thinks alike each time.
# It notes each call in a file, and waits while there is a file called hold.
STEADY_EXPERT = """
import pathlib, time
import potager.bots.explanations

def expert(seed):
    here = pathlib.Path(__file__).parent
    with (here / "bot_calls").open("a") as calls:
        calls.write(".")
    while (here / "hold").exists():
        time.sleep(0.01)
    return potager.bot("search", seed, iterations=1)

potager.bots.BOTS["expert"] = expert
potager.bots.explanations.WORLDS = 2
"""


@pytest.fixture(scope="session")  # Browser tests are run among these, which would end a module's.
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("hints")
    (data / "sitecustomize.py").write_text(STEADY_EXPERT)
    (data / "bot_calls").touch()
    with ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("PYTHONPATH", str(data), prepend=os.pathsep)
            running = stack.enter_context(own_server(data, limits=LIMITS))
        yield running


def bot_calls(server):
    return len((server.data / "bot_calls").read_text())


@pytest.fixture
def hold(server):
    (server.data / "hold").touch()
    yield server.data / "hold"
    (server.data / "hold").unlink(missing_ok=True)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow("vicious")
def test_cards_that_a_seat_cannot_see_never_change_its_hint(server, name):
    cards, hints = cards_of(name), []
    game = kit(name).load({"players": 2, "first": 0}, cards)
    for seed in range(2):
        seat = game.from_position(twins(name, game, 0, seed)[0]).to_move
        for position in twins(name, game, seat, seed)[:2]:
            stops = {stop.key: "always" for stop in kit(name).about.stops}
            table = server.online_table(
                "0", "1", game=name, cards=cards, position=position, stops=stops, hints=True
            )
            with connect_client(server, table, str(seat)) as client:
                hints.append(client.ask("hint"))
                assert client.move(*(move for step in hints[-1]["steps"] for move in step["moves"]))[
                    "revision"
                ]
    assert hints[0::2] == hints[1::2]
    assert all(0 <= hint["chance"] <= 1 and hint["why"] for hint in hints)


def test_only_the_client_that_asks_at_its_own_decision_gets_a_hint(server):
    table = server.online_table("Ada", "Bo", position=POSITION, hints=True)
    with (
        connect_client(server, table, "Ada") as ada,
        connect_client(server, table, "Ada") as twin,
        connect_client(server, table, "Bo") as bo,
        connect_client(server, table) as watcher,
    ):
        before = bot_calls(server)
        assert bo.ask("hint")["message"] == "It is Ada’s move."
        assert "You are watching" in watcher.ask("hint")["message"]
        assert ada.send({"type": "hint", "revision": 7})["code"] == "stale"
        hint = ada.ask("hint")
        for other in twin, bo, watcher:
            other.catch_up()
            assert "hinted" not in other.heard
        assert (hint["type"], twin.ask("hint"), bot_calls(server)) == ("hinted", hint, before + 1)


def test_a_hint_holds_up_no_table_and_is_dropped_when_its_own_moves_on(server, hold):
    with connect_client(server, server.table("Ada", BOT, position=POSITION)) as ada:
        before = bot_calls(server)
        assert ada.do("hint", revision=0) is None
        eventually(lambda: bot_calls(server) > before)
        assert ada.move("plant fruit")["revision"] == 1
        with connect_client(server, server.table("Cy", BOT, position=POSITION | {"turn": 1})) as cy:
            assert cy.question()
        hold.unlink()
        assert ada.ask("hint")["revision"] == 1
        ada.catch_up()
        assert ada.heard.count("hinted") == 1


def test_hints_are_limited_but_one_can_be_seen_again(server):
    table = server.table("Ada", BOT, position=POSITION)
    with connect_client(server, table, additional_headers={"X-Forwarded-For": "203.0.113.1"}) as ada:
        for move in "plant fruit", "plant herb":
            assert [ada.ask("hint")["type"] for _ in range(3)] == ["hinted"] * 3
            ada.move(move)
        assert "Too many hints: the limit is 2" in ada.ask("hint")["message"]


@pytest.mark.parametrize("allowed", [False, True])
def test_among_friends_the_host_says_whether_there_are_hints(server, allowed):
    request = {
        "game": "marvin",
        "seats": [{"name": "Ada"}, {"name": ""}],
        "invited": [1],
        "options": {"first": 0},
    }
    made = server.http.post("/api/tables", json=request).json()
    with connect_client(server, made["id"], made["token"]) as ada, connect_client(server, made["id"]) as bo:
        bo.do("sit", name="Bo")
        assert "Only the host" in bo.do("allow_hints", allowed=True)
        assert not bo.now["hints"]
        ada.do("allow_hints", allowed=allowed)
        bo.catch_up()
        assert bo.now["hints"] == allowed
        ada.do("start")
        assert ada.ask("hint").get("message") == (
            None if allowed else "The host has not allowed hints at this table."
        )


def test_a_rematch_can_be_against_another_level(server):
    assert tuple(server.http.get("/api/lobby").json()["levels"]) == LEVELS
    with connect_client(server, server.table("Ada", ("Bo", "random"), victories_to_end=1)) as ada:
        ada.play_to_the_end()
        assert "no bot called" in ada.do("rematch", bot="os:system")
        with connect_client(server, ada.send({"type": "rematch", "bot": "hard"})["table"]) as again:
            assert [seat["bot"] for seat in again.first["seats"]] == [None, "hard"]


def test_a_bot_is_asked_at_a_window_whatever_it_holds(server):
    for hand in [TREATMENT], []:
        table = server.table("Ada", ("Bo", "expert"), game="nabis", position=duel(["Sativa"], hand))
        with connect_client(server, table) as ada:
            before = bot_calls(server)
            ada.move("play Sativa")
            assert bot_calls(server) > before


def test_a_crowd_of_experts_holds_up_no_quick_bot(server, hold):
    position = POSITION | {"turn": 1}
    with ExitStack() as stack:
        for bot in "expert", "expert", "expert", "normal":
            ada = stack.enter_context(
                connect_client(server, server.table("Ada", ("Bo", bot), position=position))
            )
        assert ada.question()


def step_at(position, time_spent=None) -> BotStep:
    loaded = GameRegistry().load("nabis", {}, None)
    snapshot = json.dumps(loaded.kit.presenter(loaded.game.from_position(position)).snapshot()).encode()
    return think(BotRequest(loaded.spec, snapshot, "expert", 1, time_spent))


def test_a_bot_that_can_only_pass_is_waited_for_and_thinks_no_further():
    position = duel(mine=[{"name": SEEDLING, "attacking": True, "tapped": True}], theirs=[SEEDLING])
    position["pending"] = {"phase": "after_attackers", "priority": 1, "passes": 1, "has_attacked": True}
    step = step_at(position)
    assert (step.moves, 0 < step.wait <= WINDOW_SECONDS) == (["pass"], True)


def test_a_turns_time_is_counted_from_one_step_to_the_next():
    turn, spent = step_at(duel(["Sativa"]), TimeSpent((0, 4.9))).time_spent.turn_time
    assert (turn, spent > 4.9) == (0, True)
