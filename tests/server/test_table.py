"""A table, through its socket."""

import pytest

from tests.server.client import connect_client

BOT = ("Bo", "greedy")
POSITION = {
    "gardeners": [
        {"hand": ["fruit", "herb", "Landscaper", "Curmudgeon"], "plots": {"flower": {"plants": 3}}},
        {"hand": ["Florist"], "plots": {"produce": {"plants": 3}}},
    ]
}


@pytest.fixture
def table(server):
    return server.table("Ada", BOT, position=POSITION)


def stored(server, table):
    with server.database() as db:
        progress = db.execute(
            "SELECT revision, progress FROM progress WHERE table_id = ?", (table,)
        ).fetchall()
        return progress, db.execute("SELECT entry FROM entries WHERE table_id = ?", (table,)).fetchall()


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"type": "move", "revision": 0, "moves": ["plant flower"]}, "'plant flower' is not a legal move"),
        ({"type": "move", "revision": 0, "moves": ["plant fruit", "plant fruit"]}, "not a legal move"),
        (
            {"type": "move", "revision": 0, "moves": ["end turn", "draw plant", "end turn"]},
            "after the end of your turn",
        ),
        ({"type": "move", "revision": 7, "moves": ["plant fruit"]}, "The table has changed"),
        ({"type": "move", "revision": 0, "moves": []}, "length >= 1"),
        ({"type": "move", "revision": "0", "moves": ["end turn"]}, "revision"),
        ({"type": "move", "revision": 0, "moves": ["\ud800"]}, "not understood"),
        ({"type": "undo", "revision": 0}, "nothing to undo"),
        ({"type": "look", "seat": 1}, "Only the person to move"),
        ({"type": "cheat"}, "not understood"),
        ("{", "not understood"),
        (b"\xff\xfe", "not understood"),
        pytest.param("[" * 5000, "not understood", id="deep"),
        pytest.param(" " * 70_000, "at most 65536 bytes", id="long"),
    ],
)
def test_a_bad_message_is_refused_and_changes_nothing(server, table, message, cause):
    before = stored(server, table)
    with connect_client(server, table) as ada:
        assert cause in ada.send(message)["message"]
        assert stored(server, table) == before
        assert ada.move("plant fruit")["revision"] == 1
        assert ada.size("plot/0/fruit") == 1


def test_a_move_sent_from_two_tabs_is_played_once(server, table):
    with connect_client(server, table) as one, connect_client(server, table) as other:
        one.move("end turn")
        assert other.read()["revision"] == 1
        assert "The table has changed" in other.move("draw plant", revision=0)["message"]


def test_undo_goes_back_an_action_at_a_time_and_stops_at_a_reveal(server, table):
    with connect_client(server, table) as ada:
        start = ada.now["scene"]
        ada.move("plant fruit")
        planted = ada.now["scene"]
        for move in ["use Landscaper", "pay flower", "take produce from 2", "stop"]:
            ada.move(move)
        assert ada.undo()["scene"] == planted
        assert ada.undo()["scene"] == start
        assert len(ada.now["log"]) == 1

        ada.move("plant herb")
        ada.move("use Curmudgeon", "pay flower", "steal specialist from 2")
        assert not ada.now["can_undo"]
        ada.move("plant fruit")
        ada.undo()
        assert "nothing to undo" in ada.undo()["message"]
        assert "Florist" in ada.now["scene"]["zones"]["hand/0"]


def test_a_bots_hand_and_the_seed_are_never_sent(server):
    def heard(hand, deck):
        bo = {"hand": hand, "banned": ["harvest"]}
        position = {"seed": 987654321, "gardeners": [{"hand": ["Botanist"] * 4}, bo], "specialist_deck": deck}
        with connect_client(server, server.table("Ada", BOT, position=position, seed=987654321)) as ada:
            ada.move("end turn")
            return ada.heard

    one = heard(["Florist", "Beebeard"], ["Bumpkin", "Landscaper"])
    assert one == heard(["Bumpkin", "Landscaper"], ["Florist", "Beebeard"])
    assert "987654321" not in one


def test_a_shared_screen_is_sent_no_hand_until_its_owner_looks(server):
    with connect_client(server, server.table("Ada", "Bo", position=POSITION)) as client:
        assert not [zone for zone in client.now["scene"]["zones"] if zone.startswith("hand/")]
        assert "It is Ada’s move" in client.move("end turn")["message"]
        client.send({"type": "look", "seat": 0})
        client.move("end turn", "draw plant")
        assert (client.read()["seat"], client.now["prompt"]) == (None, None)
        assert client.send({"type": "look", "seat": 1})["scene"]["zones"]["hand/1"] == ["Florist"]


def test_an_acknowledged_move_survives_a_kill(server, table):
    with connect_client(server, table) as ada:
        ada.move("use Landscaper", "pay flower", "take produce from 2")
        server.kill()
    server.start()
    with connect_client(server, table) as again:
        assert (again.now["scene"], again.now["prompt"]) == (ada.now["scene"], ada.now["prompt"])
        again.undo()
        assert again.size("plot/1/produce") == 3


def test_a_move_that_cannot_be_stored_is_not_played(server, table):
    with connect_client(server, table) as ada, server.database() as db:
        db.execute(
            "CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'disk is full'); END"
        )
        refusal = ada.move("plant fruit")
        db.execute("DROP TRIGGER full")
        assert refusal["message"] == "That could not be saved (disk is full), so it was not played."
        assert ada.move("plant fruit")["revision"] == 1


def test_bots_finish_a_game_and_then_no_move_is_taken(server):
    with connect_client(server, server.table(("Al", "greedy"), BOT)) as watcher:
        watcher.play_to_the_end()
        assert watcher.now["verdict"].endswith(("won.", "shared the win."))
        assert watcher.move("end turn")["message"] == "The game is over."
