"""Each limit, made small, and a household at the real ones. A proxy on 127.0.0.1 names the addresses."""

import itertools
import json
from contextlib import ExitStack, suppress

import pytest
from websockets import ConnectionClosed

from potager.server import limits
from potager.server.limits import MAX_SOCKET_BYTES, Rate, RateLimiter, TokenBucket, TooFast, address_of
from tests.server.client import connect_client
from tests.server.own_server import eventually, in_memory, own_server
from tests.server.sheets import ADDITIONS, deal, keep, send

NEW = {"game": "vicious", "seats": [{"name": "Ada"}, {"name": ""}], "invited": [1]}
SMALL = {
    "MAX_SOCKETS": 8,
    "MAX_SOCKETS_AN_ADDRESS": 2,
    "MAX_SPECTATORS": 3,
    "MAX_CLIENTS_A_TOKEN": 2,
    "MAX_CHAT_MESSAGES": 2,
    "MAX_REFUSED_IN_A_ROW": 3,
    "MAX_SET_BYTES_IN_PLAY": 1000,
    "MESSAGES": Rate("messages", 20, 0),
    "CHAT_MESSAGES": Rate("chat messages", 3, 0),
    "CONNECTIONS": Rate("connections", 4, 0),
    "REQUESTS": Rate("requests", 6, 0),
    "NEW_TABLES": Rate("new tables", 2, 0),
    "SEAT_CHANGES": Rate("changes of seats", 2, 0),
    "UPLOADS": Rate("uploads", 2, 0),
}
_HOMES = itertools.count(1)


def a_home():
    """Only a header: nothing is ever sent to this address."""
    return {"X-Forwarded-For": f"203.0.113.{next(_HOMES)}"}


@pytest.fixture(scope="module")
def strict_server(tmp_path_factory):
    with own_server(tmp_path_factory.mktemp("strict"), limits=SMALL) as running:
        yield running


@pytest.fixture
def strict(strict_server):
    eventually(lambda: in_memory(strict_server, "Sockets") == 0)
    return strict_server


@pytest.fixture
def sit():
    with ExitStack() as stack:
        yield lambda *place, home=None: stack.enter_context(connect_client(*place, additional_headers=home))


@pytest.mark.parametrize(
    ("rate", "ask"),
    [
        ("REQUESTS", lambda server, home: server.http.get("/api/lobby", headers=home)),
        ("NEW_TABLES", lambda server, home: server.http.post("/api/tables", json=NEW, headers=home)),
        ("UPLOADS", lambda server, home: send(server, "previews", ADDITIONS, headers=home)),
    ],
)
def test_an_address_has_its_share_of_requests(strict, rate, ask):
    home = a_home()
    assert all(ask(strict, home).is_success for _ in range(SMALL[rate].at_once))
    refused = ask(strict, home)
    assert (refused.status_code, refused.json()["code"]) == (429, "too_fast")
    assert SMALL[rate].refusal in refused.json()["message"]
    assert ask(strict, a_home()).is_success
    assert strict.http.get("/healthz", headers=home).is_success


def test_an_address_has_its_share_of_connections(strict, sit):
    table, home = strict.online_table("Ada", "Bo"), a_home()
    firsts = [sit(strict, table, "Ada", home=home).first for _ in range(2)]
    assert [first["type"] for first in firsts] == ["welcome"] * 2
    assert "One address may have 2" in sit(strict, table, "Bo", home=home).first["message"]
    home = a_home()
    for _ in range(4):
        eventually(lambda: in_memory(strict, "Sockets") == 2)
        with connect_client(strict, table, "Bo", additional_headers=home) as bo:
            assert bo.first["type"] == "welcome"
    assert "Too many connections" in sit(strict, table, "Bo", home=home).first["message"]


def test_a_full_server_says_so_and_is_worth_trying_again(strict, sit):
    firsts = [sit(strict, strict.table("Ada")).first for _ in range(9)]
    assert [first["type"] for first in firsts] == ["welcome"] * 8 + ["refusal"]
    assert (firsts[8]["code"], firsts[8]["final"]) == ("too_fast", False)


def test_no_crowd_keeps_a_player_out(strict, sit):
    table = strict.online_table("Ada", "Bo")
    assert "3 spectators" in [sit(strict, table) for _ in range(4)][-1].first["message"]
    oldest, _, newest = (sit(strict, table, "Ada") for _ in range(3))
    assert newest.now["prompt"]
    assert oldest.read()["final"]


def test_a_flood_is_refused_and_then_hung_up_on(strict, sit):
    ada, replies = sit(strict, strict.table("Ada")), []
    with suppress(ConnectionClosed):
        while len(replies) < 100:
            replies.append(ada.send({"type": "ping"}).get("code"))
    assert replies == [None] * 20 + ["too_fast"] * 4


def test_a_long_message_is_refused_and_a_far_longer_one_closes_the_socket(strict, sit):
    ada = sit(strict, strict.table("Ada"))
    assert f"at most {MAX_SOCKET_BYTES}" in ada.send(" " * (MAX_SOCKET_BYTES + 1))["message"]
    with pytest.raises(ConnectionClosed):
        ada.send(" " * 5 * MAX_SOCKET_BYTES)


def test_chat_has_a_pace_that_a_new_token_does_not_reset_and_keeps_its_latest(strict, sit):
    table = strict.online_table("Ada", "Bo")
    ada = sit(strict, table, "Ada")
    assert [ada.do("say", text=text) for text in "abc"] == [None] * 3
    ada.do("renew_token")
    assert "Too many chat messages" in ada.do("say", text="d")
    bo = sit(strict, table, "Bo")
    bo.do("say", text="e")
    assert bo.chat == ["b", "c", "e"]


def test_changes_of_seats_have_a_pace(strict, sit):
    guest = sit(strict, strict.http.post("/api/tables", json=NEW).json()["id"], home=a_home())
    assert [guest.do("sit", name=name) for name in ("Bo", "Cy")] == [None] * 2
    assert "Too many changes of seats" in guest.do("sit", name="Di")


def test_uploaded_cards_in_play_are_limited_and_the_built_in_ones_are_not(strict):
    mine = keep(strict, "Mine")
    with connect_client(strict, deal(strict, card_set=mine).json()["id"]):
        assert deal(strict, card_set=mine).is_success
        assert "uploaded cards" in deal(strict, card_set=mine, options={"stashing": True}).json()["message"]
        assert deal(strict, options={"stashing": True}).is_success
    eventually(lambda: in_memory(strict, "Tables") == 0)
    assert deal(strict, card_set=mine, options={"stashing": True}).is_success


def test_the_longest_chat_keeps_nobody_out(server):
    table = server.online_table("Ada", "Bo")
    message = json.dumps({"seat": 0, "name": "Ada", "text": "🌱" * 500, "team": None, "time": 0})
    with server.database() as db:
        rows = [(table, number, message) for number in range(limits.MAX_CHAT_MESSAGES)]
        db.execute("BEGIN")
        db.executemany("INSERT INTO chat VALUES (?, ?, 1, ?)", rows)
        db.execute("COMMIT")
    with connect_client(server, table, "Bo", max_size=None) as bo:
        bo.catch_up()
        assert len(bo.chat) == limits.MAX_CHAT_MESSAGES


def test_a_token_bucket_refills_but_only_to_its_capacity(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("potager.server.limits.time.monotonic", lambda: now[0])
    bucket = TokenBucket(Rate("knocks", 2, 60))
    for now[0], count in (0, 2), (1, 1), (1000, 2):
        for _ in range(count):
            bucket.spend()
        with pytest.raises(TooFast):
            bucket.spend()


def test_an_ipv6_network_is_one_address():
    addresses, once = RateLimiter(), Rate("knocks", 1, 0)
    for server in "2001:db8:0:1::1", "2001:db8:0:2::1", "192.0.2.1":
        addresses.spend(address_of(server), once)
    for server in "2001:db8:0:1::ffff", "::ffff:192.0.2.1":
        with pytest.raises(TooFast):
            addresses.spend(address_of(server), once)


@pytest.mark.slow
def test_a_household_of_six_with_four_tabs_each_meets_no_limit(server, sit):
    """An evening in a few seconds: three tables, sheets tried, every tab reloaded, and much talk."""
    home, everyone = a_home(), []
    for _ in range(10):
        assert send(server, "previews", ADDITIONS, headers=home).is_success
    for _ in range(3):
        request = NEW | {"seats": [{"name": "Ada"}] + [{"name": ""}] * 5, "invited": [1, 2, 3, 4, 5]}
        created = server.http.post("/api/tables", json=request, headers=home).json()
        table, guests = created["id"], [sit(server, created["id"], home=home) for _ in range(5)]
        assert not any(guest.do("sit", name=f"Guest {at}") for at, guest in enumerate(guests))
        assert guests[0].do("start") is None
        for token in [created["token"], *(guest.token for guest in guests)]:
            for _ in range(4):
                mine = server.http.post("/api/my-tables", json={"tokens": {table: token}}, headers=home)
                assert mine.is_success
                with connect_client(server, table, token, additional_headers=home) as reloaded:
                    assert reloaded.first["held"]
                    everyone.append(reloaded)
                everyone.append(sit(server, table, token, home=home))
                assert not any(everyone[-1].do("say", text=text) for text in ("Hello", "Your go", "Hm"))
    assert not any('"refusal"' in each.heard for each in everyone)
