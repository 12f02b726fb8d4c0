"""Who waits for a round. The rounds here are so long that only those who don't wait ever get through."""

import asyncio

import pytest

from potager.server import rounds
from tests.hosting import run_apart


def goes_at_once(*tables):
    async def arrive():
        gate, went = rounds.Rounds(), []
        for table in tables:
            waiting = asyncio.create_task(gate.wait(table))
            for _ in range(5):
                await asyncio.sleep(0)
            went.append(waiting.done())
        return went

    return run_apart(arrive())


@pytest.mark.parametrize(
    ("tables", "went"), [("aaa", [True, True, True]), ("abac", [True, False, False, False])]
)
def test_only_a_table_that_has_the_server_to_itself_never_waits(monkeypatch, tables, went):
    monkeypatch.setattr(rounds, "_ROUND_SECONDS", 3600)
    assert goes_at_once(*tables) == went


def test_a_round_lets_all_in_together_and_in_order_though_one_has_left():
    async def arrive():
        gate, went = rounds.Rounds(), []

        async def move(table):
            await gate.wait(table)
            went.append(table)

        moves = [asyncio.create_task(move(table)) for table in "abcd"]
        await asyncio.sleep(0)
        moves[2].cancel()
        await asyncio.wait(moves, timeout=30)
        return went

    assert run_apart(arrive()) == ["a", "b", "d"]
