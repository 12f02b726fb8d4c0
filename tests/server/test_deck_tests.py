"""The deck builder's tests: who sees one, when it stops, and its limits."""

import asyncio

import httpx
import pytest

from potager.server import limits
from potager.server.features.deck_tests import runs
from potager.server.features.deck_tests.runs import DeckTests, RunKey
from potager.server.limits import Address, TooFast
from tests.hosting import run_in_thread
from tests.server.test_deck_routes import MELONS, SPROUTS


def watch(client, cards=SPROUTS, tab="one", **order):
    return client.post("/api/games/nabis/deck-tests", json={"tab": tab, "cards": cards, **order})


def state(*terms, **order):
    return (watch(*terms, **order).json()["test"] or {}).get("state")


def test_a_run_is_one_players_and_lasts_while_a_tab_shows_its_cards(server):
    me, edited = server.http, SPROUTS | {"Sativa": 23}
    assert state(me, start="test") == "waiting"
    with httpx.Client(base_url=server.url, trust_env=False) as stranger:
        assert state(stranger, stop="test") is None
    assert state(me, tab="two") in ("waiting", "running")
    assert state(me, edited) is None
    assert state(me, tab="two", stop="test") == "stopped"
    assert state(me, tab="two", start="test") == "waiting"
    assert state(me, edited, tab="two") is None
    assert state(me) is None


@pytest.mark.parametrize(("cards", "cause"), [({"Sativa": 5}, "at least 60"), (MELONS, "Moon Melon")])
def test_a_deck_that_cannot_be_played_is_refused_with_the_cause(server, cards, cause):
    refused = watch(server.http, cards, start="suggest")
    assert (refused.status_code, cause in refused.json()["message"]) == (400, True)


def test_addresses_take_turns_within_their_limits_and_a_run_does_not_outlast_them(monkeypatch):
    async def forever(*_):
        await asyncio.Event().wait()

    monkeypatch.setattr(runs, "_play", forever)
    monkeypatch.setattr(runs, "_SWEEP_SECONDS", 0)
    tests = DeckTests()

    def start(who, deck):
        tests.start(key := RunKey(who, str(deck), "test"), "tab", Address(who, 1), lambda _: [])
        return key

    async def reaches(key, wanted):
        async with asyncio.timeout(30):
            while tests.status(key).state != wanted:
                await asyncio.sleep(0.01)
        return tests.status(key)

    async def visit():
        greedy = [start("Ada", deck) for deck in range(limits.MAX_DECK_TESTS_AN_ADDRESS)]
        with pytest.raises(TooFast, match="6 deck tests under way"):
            start("Ada", "one more")
        second, third = start("Bo", 0), start("Cy", 0)
        await reaches(second, "running")
        assert [tests.status(key).state for key in (*greedy[:2], third)] == ["running", "waiting", "waiting"]

        monkeypatch.setattr(limits, "MAX_DECK_TEST_SECONDS", 0)
        tests.stop(greedy[0])
        assert "this server’s limit" in (await reaches(third, "stopped")).problem

        monkeypatch.setattr(limits, "DECK_TEST_ABANDONED_SECONDS", 0)
        sweeping = asyncio.create_task(tests.sweep())
        assert "while you were away" in (await reaches(second, "stopped")).problem
        sweeping.cancel()
        await tests.close()

    run_in_thread(visit())
