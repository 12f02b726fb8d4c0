"""Slow work for requests, one piece at a time, so that it can't take every thread from the tables."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from fastapi import Request

from potager.server.http.requests import Refused, address_of_caller

# Enough for every queue at once, with many to spare for tables. Python's default is 6 on two cores.
THREADS = 32

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class WorkQueue:
    """Addresses take turns, and the work of a client that has left is dropped."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._by_address: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, request: Request | None) -> AsyncIterator[None]:
        """Any body must have been read. With no request, the work is the server's own."""
        own = self._by_address.setdefault(address_of_caller(request).name if request else "", asyncio.Lock())
        async with own, self._lock:
            if request and await request.is_disconnected():
                raise Refused(408, "Nobody is waiting for this any more.")
            yield

    async def run(
        self,
        request: Request,
        work: Callable[_Arguments, _Result],
        /,
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> _Result:
        async with self.turn(request):
            return await asyncio.to_thread(work, *arguments, **keywords)
