"""Windows that the server passes, for one person and between two."""

import json

import pytest

from potager.server.registry import GameRegistry
from potager.server.store import Store
from potager.server.tables.room_phase import Services
from potager.server.tables.rooms import Rooms
from tests.duels import BOT, SEEDLING, TREATMENT, duel, unanswerable, under_attack
from tests.hosting import run_in_thread
from tests.server.client import connect_client
from tests.server.test_table import stored


def at(server, position, rival=BOT, **stops):
    return connect_client(server, server.table("Ada", rival, game="nabis", position=position, stops=stops))


def is_own_turn(ask):
    return "nothing more to do" in ask or "end your turn" in ask


def test_a_player_with_nothing_to_play_is_not_asked_and_the_passes_are_stored(server):
    table = server.table("Ada", BOT, game="nabis", position=duel())
    with connect_client(server, table) as ada:
        ada.move("end turn")
        assert is_own_turn(ada.question())
        assert (
            ada.now["revision"] == 2
        )  # Her turn's end and the bot's turn, each with the passes that follow.
    entries = [json.loads(text) for (text,) in stored(server, table)[1][1:]]
    assert [(entry["seat"], *entry["moves"]) for entry in entries] == [
        (0, "end turn"),
        (1, "pass"),
        (0, "pass"),
        (1, "end turn"),
        (0, "pass"),
        (1, "pass"),
    ]


@pytest.mark.parametrize(
    ("hand", "when", "is_asked"),
    [
        ([TREATMENT], "able", True),
        ([], "able", False),
        ([], "always", True),
        ([TREATMENT], "never", False),
    ],
)
def test_a_stop_decides_who_is_asked(server, hand, when, is_asked):
    with at(server, duel(hand), their_after_draw=when, their_before_discard="never") as ada:
        ada.move("end turn")
        assert ada.question().startswith("Bo has drawn") == is_asked


def test_stops_are_stored_and_leave_the_question_and_the_revision_alone(server):
    table = server.table("Ada", BOT, game="nabis", position=duel([TREATMENT], turn=1, phase="after_draw"))
    with connect_client(server, table) as ada:
        ada.send({"type": "stops", "stops": {"their_after_draw": "never"}})
        ada.send({"type": "stops", "stops": {"their_before_discard": "never"}})
    with connect_client(server, table) as ada:
        assert ada.now["passing"]["stops"] == {"their_after_draw": "never", "their_before_discard": "never"}
        assert (ada.now["revision"], ada.now["can_pass_until"]) == (0, True)
        ada.move("pass")
        assert is_own_turn(ada.question())
        ada.move("end turn")
        assert is_own_turn(ada.question())


def test_bad_stops_are_refused(server):
    with at(server, duel()) as ada:
        refusal = ada.send({"type": "stops", "stops": {"their_after_drew": "never"}})
        assert "Did you mean 'their_after_draw'?" in refusal["message"]
        assert "not understood" in ada.send({"type": "stops", "stops": {"their_after_draw": "no"}})["message"]
        assert "somebody else’s" in ada.ask("until")["message"]
        assert "gone by" in ada.ask("hold")["message"]
    body = {"game": "marvin", "seats": [{"name": "Ada"}, {"name": "Bo"}], "stops": {"soon": "never"}}
    assert "has no stop 'soon'" in server.http.post("/api/tables", json=body).json()["message"]


def test_passing_until_my_turn_stops_for_blocks_and_for_always_and_then_ends(server):
    with at(server, under_attack(), their_after_damage="always") as ada:
        ada.ask("until")
        assert ada.question().startswith("Choose blockers")
        ada.move("no block")
        assert ada.question().startswith("Combat is over")
        ada.move("pass")
        assert is_own_turn(ada.question())
        assert not ada.now["passing"]["until_my_turn"]
        ada.move("end turn")
        assert ada.question().startswith("Bo has drawn")


def test_passing_until_my_turn_can_be_cancelled(server):
    with at(server, under_attack()) as ada:
        assert ada.ask("until")["passing"]["until_my_turn"]
        assert not ada.send({"type": "stop_passing"})["passing"]["until_my_turn"]
        ada.move("no block")
        assert ada.question().startswith("Damage comes next")


def test_a_stop_that_is_set_while_the_bot_thinks_is_not_skipped(server):
    table_id = server.table("Ada", BOT, game="nabis", position=duel(turn=1))

    async def interrupt(services):
        table, *_ = await Rooms(services).read(table_id)
        moves = await table.think()
        await table.set_stops(0, {"their_before_discard": "always"})
        await table.play_bot(moves)
        await services.bot_pool.close()
        return table.presenter.window().stop, table.to_move, table.waits_for

    services = Services(Store(server.data), GameRegistry())
    assert run_in_thread(interrupt(services)) == ("their_before_discard", 0, "answer")
    services.store.close()


def test_a_card_can_be_taken_back_across_the_bots_pass(server):
    with at(server, duel([SEEDLING])) as ada:
        start = ada.now["scene"]
        assert ada.move(f"play {SEEDLING}")["can_undo"]
        assert ada.undo()["scene"] == start


def test_an_attack_can_be_taken_back_across_passes_but_not_across_the_bots_block(server):
    for blockers, can_undo in ([], True), ([SEEDLING], False):
        with at(server, duel(mine=[SEEDLING], theirs=blockers)) as ada:
            ada.move(f"attack with {SEEDLING}", "attack")
            assert is_own_turn(ada.question())
            assert ada.now["can_undo"] == can_undo


def test_undo_stops_at_a_draw(server):
    with at(server, duel([TREATMENT])) as ada:
        ada.move("end turn")
        assert ada.question().startswith("Bo has drawn")
        assert not ada.now["can_undo"]


def test_undo_lands_on_a_question_whatever_the_settings_have_become(server):
    with at(server, under_attack()) as ada:
        asked = ada.question()
        ada.ask("until")
        ada.send({"type": "stops", "stops": {"their_after_attackers": "never"}})
        assert ada.undo()["prompt"]["ask"] == asked
        assert not ada.now["passing"]["until_my_turn"]


def opened_window(client):
    client.send({"type": "look", "seat": 0})
    return client.move(f"play {SEEDLING}")


def test_between_people_a_window_looks_the_same_whatever_is_held(server):
    def heard(hand, deck):
        position = duel([SEEDLING], [hand])
        position["players"][1]["deck"].insert(0, deck)
        with at(server, position, "Bo") as client:
            window = opened_window(client)
            assert (window["countdown"], window["to_move"], window["seat"]) == (2, 1, 0)
            assert "hand/0" in window["scene"]["zones"]
            passed = client.ask("ready", seat=0)
            assert is_own_turn(passed["prompt"]["ask"])
            assert not passed["can_undo"]
            return client.heard

    assert heard(TREATMENT, "Sativa") == heard("Sativa", TREATMENT)


def test_stepping_in_holds_the_window_until_it_is_passed(server):
    table = server.table("Ada", "Bo", game="nabis", position=unanswerable())
    with connect_client(server, table) as client:
        opened_window(client)
        assert "Only the person to move" in client.send({"type": "look", "seat": 1})["message"]
        client.socket.send(json.dumps({"type": "ready", "revision": 1, "seat": 0}))
        assert client.ask("hold")["countdown"] is None
        assert client.read()["seat"] is None
        with pytest.raises(TimeoutError):
            client.socket.recv(timeout=2.6)
    with connect_client(server, table) as client:
        assert not client.send({"type": "look", "seat": 1})["can_undo"]
        client.move(f"play {TREATMENT}")
        client.move(*client.now["prompt"]["choices"][0]["moves"])
        assert client.question().endswith("You have no Treatment to play.")
        assert client.move("pass")["to_move"] == 0


def test_between_people_an_always_stop_hands_the_screen_over(server):
    with at(server, duel([SEEDLING]), "Bo", their_after_play="always") as client:
        assert opened_window(client)["countdown"] is None
        assert client.read()["seat"] is None
        assert client.send({"type": "look", "seat": 1})["prompt"]


def test_a_countdown_hides_the_hand_of_the_person_whose_turn_it_is_not(server):
    position = under_attack()
    position["pending"] = {"phase": "blockers", "has_attacked": True}
    with at(server, position, "Bo") as client:
        client.send({"type": "look", "seat": 0})
        client.move("no block")
        assert (client.read()["seat"], client.now["countdown"]) == (None, 2)


def test_a_countdown_cannot_be_cut_short(server):
    with at(server, duel(mine=[SEEDLING]), "Bo") as client:
        client.send({"type": "look", "seat": 0})
        window = client.move(f"attack with {SEEDLING}", "attack")
        assert (window["to_move"], window["seat"], window["prompt"]) == (0, 0, None)
        assert "passes by itself" in client.move("pass")["message"]
