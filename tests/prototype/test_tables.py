"""A decision out of turn, at a table on a server."""

from potager.records.reading import read_record
from tests.server.client import connect_client

ZONES = {"hand/0": ["Trowel", "Rake"], "hand/1": ["Trug", "Sieve"], "hand/2": ["Lantern"]}
POSITION = {"zones": ZONES | {"burrow/0": ["Slug"], "burrow/1": ["Mole"], "burrow/2": ["Crow"]}}


def test_a_timer_undo_secrets_and_a_restart(nibblers_server):
    server = nibblers_server
    # A bot answers for whoever runs out of time, and the timer is theirs, not the accuser's.
    asked = {
        "zones": {"burrow/1": ["Mole"]},
        "phase": "ending the turn",
        "questions": [{"seat": 1, "text": "?", "about": "Mole"}],
    }
    table = server.online_table("Ada", "Bo", game="nibblers", timer=1, position=asked)
    with connect_client(server, table, "Ada") as ada:
        assert ada.until(lambda now: now["to_move"] is None)["sheet"]["winners"] == [0]
    record = read_record(server.http.get(f"/api/records/{table}").content, "download")
    assert [(step.seat, step.stand_in) for step in record.steps[1:]] == [(1, "normal")]

    table = server.online_table("Ada", "Bo", ("Cy", "greedy"), game="nibblers", position=POSITION)
    with connect_client(server, table, "Ada") as ada, connect_client(server, table, "Bo") as bo:
        ada.move("use Trowel")
        assert ada.undo()["scene"]["zones"]["hand/0"] == ["Rake", "Trowel"]
        ada.move("use Trowel")
        assert ada.move("choose player 3")["scene"]["zones"]["known/burrow/2"] == ["Crow"]
        bo.question()
        assert "Crow" not in str([bo.log, bo.now["scene"], bo.now["beats"]])
        bo.move("accuse player 1, Wasp")
        assert (bo.now["to_move"], bo.now["can_undo"]) == (0, False)
    server.kill()
    server.start()
    with connect_client(server, table, "Ada") as ada:
        assert ada.question().startswith("You are accused.")
        assert ada.now["scene"]["zones"]["known/burrow/2"] == ["Crow"]
        assert ada.move("stand firm")["scene"]["status"]["counters"]["points"][0] == 3
