"""Who waits for a batch, and in what order they go."""

import asyncio
import threading
from contextlib import closing

import pytest

from potager.server.store import Store
from potager.server.tables import move_batcher
from tests.hosting import run_in_thread


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as opened:
        yield opened


def goes_at_once(store, *tables):
    async def arrive():
        batcher, went = move_batcher.MoveBatcher(store), []
        for table in tables:
            waiting = asyncio.create_task(batcher.wait(table, "nabis"))
            for _ in range(10):
                await asyncio.sleep(0)
            went.append(waiting.done())
        return went

    return run_in_thread(arrive())


@pytest.mark.parametrize(
    ("tables", "went"), [("aaa", [True, True, True]), ("abac", [True, False, False, False])]
)
def test_only_a_table_that_has_the_server_to_itself_never_waits(store, monkeypatch, tables, went):
    monkeypatch.setattr(move_batcher, "_BATCH_SECONDS", 3600)
    assert goes_at_once(store, *tables) == went


def test_a_batch_lets_all_in_by_game_and_then_in_order_though_one_has_left(store):
    async def arrive():
        batcher, went = move_batcher.MoveBatcher(store), []

        async def move(table):
            await batcher.wait(table, "marvin" if table == "d" else "nabis")
            went.append(table)

        moves = [asyncio.create_task(move(table)) for table in "abcd"]
        await asyncio.sleep(0)
        moves[2].cancel()
        await asyncio.wait(moves, timeout=30)
        return went

    assert run_in_thread(arrive()) == ["d", "a", "b"]


def test_a_batch_waits_for_the_commit_that_is_under_way(store):
    began, may_end = threading.Event(), threading.Event()

    def slow(db):
        began.set()
        may_end.wait(30)

    async def arrive():
        writing = asyncio.create_task(store.transact(slow))
        await asyncio.to_thread(began.wait, 30)
        waiting = asyncio.create_task(move_batcher.MoveBatcher(store).wait("a", "nabis"))
        for _ in range(10):
            await asyncio.sleep(0)
        went_early = waiting.done()
        may_end.set()
        await asyncio.wait_for(asyncio.gather(writing, waiting), 30)
        return went_early

    assert not run_in_thread(arrive())
