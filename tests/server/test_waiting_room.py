"""From an invitation to the deal, and on to a rematch."""

import pytest

from tests.server.client import connect_client


def invite(server, *names, game="vicious", **body):
    """A name of None is a friend's seat. Returns the table's id, and the host's token."""
    seats = [{"name": name or ""} for name in names]
    invited = [seat for seat, name in enumerate(names) if name is None]
    response = server.http.post(
        "/api/tables", json={"game": game, "seats": seats, "invited": invited, **body}
    )
    assert response.status_code == 201, response.text
    return response.json()["id"], response.json()["token"]


def names(client):
    client.catch_up()
    return [seat["name"] for seat in client.now["seats"]]


def test_a_friend_sits_down_and_each_gets_a_seat_of_their_own(server):
    table, token = invite(server, "Ada", None)
    with (
        connect_client(server, table, token) as ada,
        connect_client(server, table) as bo,
        connect_client(server, table) as cy,
    ):
        assert "still free" in ada.do("start")
        assert bo.do("sit", name="  Bo ") is None
        assert "Every seat has been taken" in cy.do("sit", name="Cy")
        assert "Only someone at the table" in cy.do("start")
        assert (names(ada), ada.attendance["present"], ada.attendance["watching"]) == (
            ["Ada", "Bo"],
            [0, 1],
            1,
        )
        bo.do("start")
        for client, seat in (ada, 0), (bo, 1), (cy, None):
            client.catch_up()
            hands = [zone for zone in client.now["scene"]["zones"] if zone.startswith("hand/")]
            assert (client.now["seat"], hands) == (seat, [] if seat is None else [f"hand/{seat}"])
        assert "seats are settled" in cy.do("sit", name="Cy")
    with connect_client(server, table, bo.token) as again:
        assert again.first["held"] == [1]
    with connect_client(server, table, additional_headers={"Authorization": f"Bearer {token}"}) as program:
        assert program.first["held"] == [0]


def test_the_host_deals_for_those_who_have_come(server):
    table, token = invite(server, "Ada", None, None, None, options={"first": 3})
    with connect_client(server, table, token) as ada, connect_client(server, table) as bo:
        assert "It takes two" in ada.do("start", drop_free=True)
        bo.do("sit", name="Bo", seat=3)
        assert "Only the host" in bo.do("start", drop_free=True)
        assert ada.do("start", drop_free=True) is None
        bo.catch_up()
        assert (bo.now["seat"], bo.now["to_move"], bo.attendance["present"]) == (1, 1, [0, 1])
    assert server.http.get(f"/api/tables/{table}").json()["names"] == ["Ada", "Bo"]


def test_teams_are_not_dealt_short(server):
    table, token = invite(server, "Ada", "Bo", "Cy", None, options={"teams": 2})
    with connect_client(server, table, token) as ada:
        assert "teams" in ada.do("start", drop_free=True).lower()
        assert names(ada) == ["Ada", "Bo", "Cy", None]


def test_tokens_are_neither_stored_nor_logged_nor_told_to_others(server):
    table, token = invite(server, "Ada", None)
    with connect_client(server, table, token) as ada, connect_client(server, table) as bo:
        bo.do("sit", name="Bo")
        ada.do("start")
    with server.database() as db:
        stored = "".join(db.iterdump())
    assert len(token) == len(bo.token) == 32
    assert table[:5] in server.log
    for secret in token, bo.token:
        assert secret not in stored + server.log + ada.heard + server.http.get(f"/api/tables/{table}").text
    assert table not in server.log


def test_a_waiting_room_outlives_a_kill(server):
    table, _ = invite(server, "Ada", None, None)
    with connect_client(server, table) as bo:
        bo.do("sit", name="Bo", seat=2)
        bo.do("say", text="Back soon")
        server.kill()
    server.start()
    with connect_client(server, table, bo.token) as again:
        assert (names(again), again.now["held"], again.chat) == (["Ada", None, "Bo"], [2], ["Back soon"])


def test_the_host_arranges_seats_and_teams_and_a_guest_only_their_own(server):
    table, token = invite(server, "Ada", None, None, None, options={"teams": 2})
    with connect_client(server, table, token) as ada, connect_client(server, table) as bo:
        assert ada.now["teams"] == [[0, 2], [1, 3]]
        assert "Two seats are called" in bo.do("sit", name="ADA")
        assert "Ada has that seat" in bo.do("sit", name="Bo", seat=0)
        assert "no seat 9" in bo.do("sit", name="Bo", seat=9)
        bo.do("sit", name="Bo")
        bo.do("sit", name="Bobo", seat=2)
        assert "Only the host" in bo.do("swap", seats=[0, 2])
        assert "Only the host" in bo.do("seat_bot", seat=1, name="Al", bot="greedy")
        assert "not your seat" in bo.do("stand", seat=0)
        assert "no bot called" in ada.do("seat_bot", seat=1, name="Al", bot="sage")
        assert "Bobo has that seat" in ada.do("seat_bot", seat=2, name="Al", bot="greedy")
        ada.do("seat_bot", seat=1, name="Al", bot="greedy")
        ada.do("swap", seats=[2, 3])
        assert (names(bo), bo.now["held"]) == (["Ada", "Al", None, "Bobo"], [3])
        ada.do("stand", seat=3)
        assert (names(bo), bo.now["held"]) == (["Ada", "Al", None, None], [])


def test_each_player_brings_a_deck_and_a_bad_one_is_refused(server):
    table, token = invite(server, "Ada", None, game="nabis")
    with connect_client(server, table, token) as ada, connect_client(server, table) as bo:
        bo.do("sit", name="Bo")
        assert "needs at least 60" in bo.do("deck", seat=1, deck={"name": "Thin", "cards": {"Auto": 5}})
        assert bo.do("deck", seat=1, deck={"name": "Mine", "cards": {"Auto": 61}}) is None
        assert "not your seat" in ada.do("deck", seat=1, deck="Hothouse")
        ada.do("deck", seat=0, deck="hothouse")
        assert [seat["deck"] for seat in ada.now["seats"]] == ["Hothouse", "Mine"]
        bo.do("start")
        assert set(bo.now["scene"]["zones"]["hand/1"]) == {"Auto"}


@pytest.mark.parametrize(
    ("body", "cause"),
    [({"seed": 5}, "takes no seed"), ({"invited": [2]}, "from 0 to 1"), ({"timer": 1}, "timer")],
)
def test_a_bad_invitation_is_refused(server, body, cause):
    sent = {"game": "marvin", "seats": [{"name": "Ada"}, {"name": ""}], "invited": [1]} | body
    assert cause in server.http.post("/api/tables", json=sent).json()["message"]


def test_my_tables_says_whose_move_it_is_and_leaves_out_what_is_gone(server):
    waiting, token = invite(server, "Ada", None)
    dealt = server.online_table("Ada", "Bo")
    sent = {"tokens": {waiting: token, "gone": None, dealt: "Bo"}}
    found = server.http.post("/api/my-tables", json=sent).json()
    assert [(each["waiting"], each["held"], each["to_move"]) for each in found] == [
        (True, [0], None),
        (False, [1], 0),
    ]


def test_a_rematch_is_one_waiting_room_in_which_the_same_tokens_hold_the_same_seats(server):
    table = server.online_table("Ada", "Bo", game="nabis", position={"players": [{"hp": 0}, {}]}, timer=60)
    with (
        connect_client(server, table, "Ada") as ada,
        connect_client(server, table, "Bo") as bo,
        connect_client(server, table) as cy,
    ):
        assert "Only someone who played" in cy.do("rematch")
        following = bo.send({"type": "rematch"})["table"]
        ada.catch_up()
        assert ada.attendance["rematch"] == ada.send({"type": "rematch"})["table"] == following
    with connect_client(server, following, "Ada") as ada:
        assert (names(ada), ada.now["held"], ada.now["timer"]) == (["Ada", "Bo"], [0], 60)
