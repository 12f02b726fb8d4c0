"""Names and chat, as people come, go and change seats in a waiting room."""

import json

import pytest

from tests.server.client import connect_client
from tests.server.test_waiting_room import invite, names


def speakers(client):
    """The seat of each message, as the last whole chat gave it."""
    client.catch_up()
    chat, _ = json.JSONDecoder().raw_decode(client.heard, client.heard.rindex('{"type":"chat"'))
    assert chat["is_whole"]
    return {message["text"]: message["seat"] for message in chat["remarks"]}


def test_a_message_follows_its_speaker_from_seat_to_seat(server):
    table, token = invite(server, "Ada", None, None, None)
    with (
        connect_client(server, table, token) as ada,
        connect_client(server, table) as bo,
        connect_client(server, table) as cy,
    ):
        bo.do("sit", name="Bo")
        cy.do("sit", name="Cy")
        for client, text in (ada, "a"), (bo, "b"), (cy, "c"):
            client.do("say", text=text)
        ada.do("swap", seats=[0, 1])
        assert speakers(cy) == {"a": 1, "b": 0, "c": 2}
        bo.do("sit", name="Beau", seat=3)
        cy.do("stand", seat=2)
        assert speakers(ada) == {"a": 1, "b": 3, "c": -1}
        cy.do("sit", name="Bo", seat=2)
        ada.do("start", drop_free=True)
        assert speakers(bo) == {"a": 0, "b": 2, "c": -1}
    with connect_client(server, table, token) as again:
        assert speakers(again) == {"a": 0, "b": 2, "c": -1}


def test_people_at_one_screen_keep_their_own_messages(server):
    table, token = invite(server, "Ada", "Bo", None)
    with connect_client(server, table, token) as both:
        both.do("say", text="a")
        both.do("sit", name="Adele", seat=0)
        both.do("swap", seats=[0, 1])
        assert speakers(both) == {"a": 1}
        both.do("stand", seat=1)
        assert speakers(both) == {"a": -1}


@pytest.mark.parametrize(
    ("name", "cause"), [("\u3164", "can be seen"), ("A\u200bda", "Two seats"), ("you", "another name")]
)
def test_a_bad_name_is_refused_wherever_a_seat_is_named(server, name, cause):
    table, token = invite(server, "Ada", None)
    with connect_client(server, table, token) as ada, connect_client(server, table) as guest:
        assert cause in guest.do("sit", name=name)
        assert cause in ada.do("seat_bot", seat=1, name=name, bot="easy")
    refused = server.http.post(
        "/api/tables", json={"game": "marvin", "seats": [{"name": "Ada"}, {"name": name}]}
    )
    assert cause in refused.json()["message"]


def test_a_deck_that_is_brought_to_a_table_needs_a_name_that_can_be_seen(server):
    deck = {"name": "\u3164", "cards": {"Sativa": 60}}
    table, token = invite(server, "Ada", None, game="nabis")
    with connect_client(server, table, token) as ada:
        assert "can be seen" in ada.do("deck", seat=0, deck=deck)
    body = {"game": "nabis", "seats": [{"name": "Ada"}, {"name": "Bo"}], "options": {"decks": [deck, deck]}}
    assert "can be seen" in server.http.post("/api/tables", json=body).json()["message"]


def test_a_waiting_room_stored_with_such_names_still_fills_and_deals(server):
    table, token = invite(server, "Ada", "Bo", "Cy", None)
    with server.database() as db:
        db.execute(
            "UPDATE waiting_rooms SET waiting_room = "
            "json_set(waiting_room, '$.slots[1].name', ?, '$.slots[2].name', 'You') WHERE id = ?",
            ("Ada\u200b", table),
        )
    with connect_client(server, table, token) as ada, connect_client(server, table) as di:
        assert "Two seats" in di.do("sit", name="Ada")
        assert di.do("sit", name="Di") is None
        assert names(ada) == ["Ada", "Ada\u200b", "You", "Di"]
        assert ada.do("start") is None
