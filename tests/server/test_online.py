"""A table whose people are at screens of their own."""

import time

import pytest

from tests.duels import SEEDLING, TREATMENT, duel
from tests.server.client import connect_client
from tests.server.own_server import eventually, summary
from tests.server.test_table import POSITION

END_TURN = ("end turn", "draw plant")


def test_only_the_token_of_the_seat_to_move_can_move(server):
    table = server.online_table("Ada", "Bo", position=POSITION)
    for token, cause in (None, "You are watching"), ("guess", "You are watching"), ("Bo", "It is Ada’s move"):
        with connect_client(server, table, token) as other:
            assert cause in other.move("plant fruit")["message"]
            assert "Only the person to move" in other.send({"type": "look", "seat": 0})["message"]
            assert "not your seat" in other.do("resign", seat=0)
    with connect_client(server, table, "Ada") as ada:
        assert ada.move("plant fruit")["revision"] == 1
        assert ada.move("plant fruit", revision=0)["code"] == "stale"


def test_undo_says_what_stops_it(server):
    table = server.online_table("Ada", "Bo", position=POSITION)
    with connect_client(server, table, "Ada") as ada, connect_client(server, table, "Bo") as bo:
        assert "start of the turn" in ada.now["undo_stop"]
        ada.move("plant fruit")
        ada.undo()
        bo.catch_up()
        assert (bo.size("plot/0/fruit"), len(bo.now["log"])) == (0, 1)
        ada.move("use Curmudgeon", "pay flower", "steal specialist from 2")
        assert "last card revealed" in ada.undo()["message"]
    stops = {"their_after_play": "always"}
    table = server.online_table("Ada", "Bo", game="nabis", position=duel([SEEDLING]), stops=stops)
    with connect_client(server, table, "Ada") as ada, connect_client(server, table, "Bo") as bo:
        ada.move(f"play {SEEDLING}")
        bo.question()
        bo.move("pass")
        ada.question()
        assert "another player has moved" in ada.undo()["message"]


def test_team_chat_reaches_the_team_alone_now_and_later(server):
    table = server.online_table("Ada", "Bo", "Cy", "Di", teams=2)
    with (
        connect_client(server, table, "Ada") as ada,
        connect_client(server, table, "Bo") as bo,
        connect_client(server, table) as watcher,
    ):
        ada.do("say", text="<b>Good</b>\n\x1bluck")
        ada.do("say", text="Go for herbs", team=True)
        assert "1 to 500 characters" in ada.do("say", text="x" * 501)
        assert "Only someone with a seat" in watcher.do("say", text="Psst")
        bo.catch_up()
        assert bo.chat == watcher.chat == ["<b>Good</b> luck"]
    for token, hears in ("Cy", True), ("Di", False):
        with connect_client(server, table, token) as late:
            late.catch_up()
            assert ("herbs" in late.heard) == hears


def test_attendance_is_who_is_connected(server):
    table = server.online_table("Ada", "Bo")
    with connect_client(server, table, "Ada") as ada:
        with connect_client(server, table, "Bo"), connect_client(server, table):
            eventually(
                lambda: (
                    ada.catch_up() or (ada.attendance["present"], ada.attendance["watching"]) == ([0, 1], 1)
                )
            )
        eventually(
            lambda: ada.catch_up() or (ada.attendance["present"], ada.attendance["watching"]) == ([0], 0)
        )


def test_a_bot_plays_for_someone_who_resigns_until_they_take_the_seat_back(server):
    table = server.online_table("Ada", "Bo", position=POSITION)
    with connect_client(server, table, "Ada") as ada, connect_client(server, table, "Bo") as bo:
        ada.do("resign", seat=0)
        bo.question()
        assert bo.attendance["away"] == {"0": "resigned"}
    with connect_client(server, table, "Ada") as ada, connect_client(server, table, "Bo") as bo:
        ada.catch_up()
        assert ada.attendance["away"] == {"0": "resigned"}
        ada.do("resume", seat=0)
        bo.catch_up()
        while bo.now["prompt"]:
            bo.move(*bo.now["prompt"]["choices"][-1]["moves"])
        assert ada.question()


@pytest.mark.slow
def test_a_timer_and_the_bots_go_on_after_a_kill_with_nobody_there(server):
    table = server.online_table("Ada", ("Al", "greedy"), "Bo", timer=3)
    server.kill()
    server.start()
    eventually(lambda: summary(server, table)["away"] == {"0": "timed_out", "2": "timed_out"})
    assert not summary(server, table)["over"]  # With nobody left to play for, the bots wait.
    with connect_client(server, table, "Ada") as ada:
        ada.question()
        assert (ada.attendance["away"], 0 < ada.now["seconds_left"] <= 3) == ({"2": "timed_out"}, True)
        assert any(line["actor"] == 1 for line in ada.log)


def test_a_move_within_a_turn_starts_the_timer_afresh(server):
    table = server.online_table("Ada", "Bo", position=POSITION, timer=1000, seconds_left=500)
    with connect_client(server, table, "Ada") as ada:
        assert ada.now["seconds_left"] < 900 < ada.move("plant fruit")["seconds_left"]
        time.sleep(0.5)
        ada.do("look", seat=0)
        assert ada.now["seconds_left"] < ada.undo()["seconds_left"]


def test_the_host_can_put_a_bot_in_only_for_someone_who_is_not_there(server):
    table = server.online_table("Ada", "Bo", "Cy")
    with connect_client(server, table, "Ada") as ada, connect_client(server, table, "Bo") as bo:
        assert "Only the host" in bo.do("replace", seat=2)
        assert "not connected" in ada.do("replace", seat=1)
        assert ada.do("replace", seat=2) is None
        assert ada.attendance["away"] == {"2": "timed_out"}


def test_a_new_token_shuts_out_the_clients_that_had_the_old_one(server):
    table = server.online_table("Ada", "Bo")
    with connect_client(server, table, "Ada") as phone, connect_client(server, table, "Ada") as laptop:
        phone.do("renew_token")
        laptop.catch_up()
        assert (phone.now["seat"], laptop.now["seat"]) == (0, None)
    for token, held in ("Ada", []), (phone.token, [0]):
        with connect_client(server, table, token) as again:
            assert (again.first["held"], again.first["is_host"]) == (held, bool(held))


@pytest.mark.parametrize("answer", [{"type": "move", "moves": ["pass"]}, {"type": "until"}])
def test_an_early_pass_is_held_back(server, answer):
    table = server.online_table("Ada", "Bo", game="nabis", position=duel([SEEDLING], [TREATMENT]))
    with connect_client(server, table, "Bo") as bo, connect_client(server, table, "Ada") as ada:
        ada.move(f"play {SEEDLING}")
        assert bo.question().endswith("Play a Treatment?")
        assert "gone by" in ada.do("hold", revision=1)
        shown = time.monotonic()
        bo.socket.send('{"type": "ready", "revision": 1, "seat": 1}')
        assert bo.send(answer | {"revision": 1})["prompt"] is None
        assert ada.read()["revision"] == 2
        assert time.monotonic() - shown >= 3


def test_a_treatment_can_be_played_within_the_countdown_or_after_holding_it(server):
    table = server.online_table("Ada", "Bo", game="nabis", position=duel([SEEDLING], [TREATMENT] * 2))
    with connect_client(server, table, "Bo") as bo, connect_client(server, table, "Ada") as ada:
        ada.move(f"play {SEEDLING}")
        bo.question()
        assert bo.move(f"play {TREATMENT}", "choose opponent")["to_move"] == 0
        ada.catch_up()
        ada.ask("hold")
        ada.move("pass")
        bo.catch_up()
        assert (bo.now["to_move"], bo.now["countdown"]) == (1, 3)
        assert bo.ask("hold")["countdown"] is None
        assert bo.move("pass")["to_move"] == 0


def test_a_stop_set_to_never_takes_no_time(server):
    position = duel([SEEDLING], [TREATMENT])
    table = server.online_table(
        "Ada", "Bo", game="nabis", position=position, stops={"their_after_play": "never"}
    )
    with connect_client(server, table, "Ada") as ada:
        assert ada.move(f"play {SEEDLING}")["prompt"]
