"""Reviews over HTTP, their queue, and tables that play on from a replay."""

import asyncio
import time

import msgspec
import psutil
import pytest

from potager.games import GAMES, kit
from potager.records.files import load_record
from potager.records.review.playing_on import start_at
from potager.records.review.replaying import game_of
from potager.records.schema import packed
from potager.server import limits
from potager.server.features.replays import reviews
from potager.server.features.replays.messages import Reviewing
from tests.hidden_cards import SECRETS
from tests.hosting import run_in_thread
from tests.records.making import fixture
from tests.records.review.planting import blunder_at, review_at
from tests.server.client import connect_client
from tests.server.test_records import downloaded, upload


def test_a_review_is_worked_out_once_and_then_kept(server):
    path = f"/api/replays/{upload(server, packed(blunder_at('solo').record)).json()['id']}/review"
    assert server.http.post(path).json()["review"] is None
    while (status := server.http.post(path).json())["review"] is None and not status["refusal"]:
        time.sleep(0.1)
    assert status["review"] == msgspec.to_builtins(review_at("solo"))
    assert server.http.post(path).json() == status


def test_a_review_whose_worker_is_killed_is_done_again():
    record = msgspec.json.encode(blunder_at("solo").record)

    async def harmed():
        review_queue, before = reviews.Reviews(), set(psutil.Process().children())
        review_queue.start("harmed", lambda: asyncio.sleep(0, record))
        while not (started := set(psutil.Process().children()) - before):
            await asyncio.sleep(0.01)
        max(started, key=lambda each: each.pid).kill()
        while (status := review_queue.status("harmed")).review is None and not status.refusal:
            await asyncio.sleep(0.05)
        return status

    assert run_in_thread(harmed()) == Reviewing(1.0, review=review_at("solo"))


def test_a_game_in_play_has_no_review_and_cannot_be_played_on_from(server):
    table = server.table("Ada", "Bo")
    for route in ("review", "tables", "review"):
        refused = server.http.post(f"/api/replays/{table}/{route}", json={"line": 1, "seat": 1})
        assert (refused.status_code, "still being played" in refused.text) == (409, True)
    assert server.http.post("/api/replays/nowhere/review").status_code == 404


def test_reviews_wait_their_turn_and_a_full_queue_refuses(monkeypatch):
    async def queue():
        gate, review_queue, begun = asyncio.Event(), reviews.Reviews(), []

        async def run(job, record):
            begun.append(record)
            await gate.wait()
            job.status = Reviewing(1.0, refusal="Too old.")

        monkeypatch.setattr(reviews, "_run", run)
        most = limits.MAX_REVIEWS_AT_ONCE + limits.MAX_REVIEWS_WAITING
        for number in range(most):
            review_queue.start(str(number), lambda: asyncio.sleep(0, b""))
        await asyncio.sleep(0.01)
        assert len(begun) == limits.MAX_REVIEWS_AT_ONCE
        assert review_queue.status(str(most - 1)).ahead == limits.MAX_REVIEWS_WAITING
        with pytest.raises(limits.TooFast, match="waiting already"):
            review_queue.start("one more", None)
        monkeypatch.setattr(limits, "REVIEW_ABANDONED_SECONDS", -1)  # Those who wait have gone away.
        gate.set()
        await asyncio.sleep(0.01)
        assert (len(begun), review_queue.status("0").refusal) == (limits.MAX_REVIEWS_AT_ONCE, "Too old.")
        assert review_queue.status(str(most - 1)) is None

    run_in_thread(queue())


def test_a_review_that_takes_too_long_is_stopped_and_can_be_asked_for_again(monkeypatch):
    async def overrun():
        review_queue = reviews.Reviews()
        review_queue.start("long", lambda: asyncio.sleep(60))
        await asyncio.sleep(0.01)
        return review_queue.status("long").refusal, review_queue.status("long")

    monkeypatch.setattr(limits, "MAX_REVIEW_SECONDS", 0)
    refusal, afterwards = run_in_thread(overrun())
    assert ("potager review" in refusal, afterwards) == (True, None)


@pytest.mark.parametrize("name", GAMES)
def test_playing_on_from_a_mistake_offers_the_better_move(server, name):
    record, mistake = blunder_at(name).record, review_at(name).mistakes[0]
    path = f"/api/replays/{upload(server, packed(record)).json()['id']}/tables"
    table = server.http.post(path, json={"line": mistake.line, "seat": mistake.seat, "bot": "easy"}).json()
    with connect_client(server, table["id"], table["token"]) as player:
        assert player.move(*mistake.better[0].moves)["type"] == "update"
        player.play_to_the_end()
    again = downloaded(server, table["id"])
    assert (again.names, again.bots[mistake.seat], again.bots[1 - mistake.seat]) == (
        record.names,
        None,
        "easy",
    )


@pytest.mark.parametrize("name", GAMES)
def test_dealing_afresh_changes_only_what_the_seat_has_not_seen(name):
    game_kit, record = kit(name), load_record(fixture(name))
    game = game_of(game_kit, record)
    kept, dealt = (
        game_kit.restore(game, start_at(game_kit, game, record, 30, 0, seed)).state for seed in (None, 1)
    )
    assert kept.view(0) == dealt.view(0)
    assert SECRETS[name].hidden(kept.position()) != SECRETS[name].hidden(dealt.position())


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        ({"line": 9000}, "The log has no line 9000"),
        ({"seat": 1}, "There is no seat 1"),
        ({"line": 0}, "line"),
    ],
)
def test_a_point_that_cannot_be_played_on_from_says_why(server, wanted, message):
    path = f"/api/replays/{upload(server, packed(blunder_at('solo').record)).json()['id']}/tables"
    refused = server.http.post(path, json={"line": 1, "seat": 0} | wanted)
    assert (refused.status_code, message in refused.json()["message"]) == (400, True)
