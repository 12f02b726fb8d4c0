import asyncio
from types import SimpleNamespace

from potager.server.http.requests import Refused
from potager.server.http.work_queue import WorkQueue
from tests.hosting import run_in_thread


def caller(address, has_left=False):
    async def is_disconnected():
        return has_left

    return SimpleNamespace(client=SimpleNamespace(host=address), is_disconnected=is_disconnected)


def test_addresses_take_turns_and_nothing_is_done_for_a_client_that_has_left():
    done = []

    async def crowd():
        queue = WorkQueue()
        asked = [("greedy", caller("192.0.2.1"))] * 3 + [("gone", caller("192.0.2.2", has_left=True))]
        asked.append(("other", caller("192.0.2.3")))
        work = [queue.run(request, done.append, name) for name, request in asked]
        return await asyncio.gather(*work, return_exceptions=True)

    assert [type(each) for each in run_in_thread(crowd()) if each] == [Refused]
    assert done == ["greedy", "other", "greedy", "greedy"]
