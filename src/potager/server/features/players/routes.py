"""The page's routes for a player's lists. Sets and decks are listed by their own routes."""

from sqlite3 import Connection
from typing import Literal

from fastapi import APIRouter, Request, Response

from potager.server import tokens
from potager.server.features.players.messages import BrowserLists, TakenOver
from potager.server.features.replays import storage as replay_storage
from potager.server.http.player_cookie import is_returning, player_of
from potager.server.http.requests import json_response, read_json, require_our_page
from potager.server.store import Store, credentials, library

_MAX_LIST_BYTES = 200_000
_Listed = Literal["table", "set", "deck"]


def player_routes(store: Store) -> APIRouter:
    router = APIRouter(prefix="/api/player")

    @router.put("/{kind}s/{item}")
    async def add(request: Request, kind: _Listed, item: str) -> Response:
        require_our_page(request)
        player = player_of(request)
        if await store.read(lambda db: library.needs_bookmark(db, kind, item, player)):
            await store.transact(lambda db: library.bookmark(db, kind, item, player))
        return json_response({})

    @router.delete("/{kind}s/{item}")
    async def remove(request: Request, kind: _Listed, item: str) -> Response:
        require_our_page(request)
        if kind == "table":
            await store.transact(lambda db: library.hide_table(db, item, player_of(request)))
        else:
            await store.transact(lambda db: library.unlist(db, kind, item, player_of(request)))
        return json_response({})

    @router.get("/records")
    async def uploads(request: Request) -> Response:
        return json_response(await store.read(lambda db: replay_storage.uploaded_by(db, player_of(request))))

    @router.post("/take-over")
    async def take_over(request: Request) -> Response:
        """A browser that keeps no cookie must go on keeping its own lists."""
        require_our_page(request)
        lists, player = await read_json(request, BrowserLists, _MAX_LIST_BYTES), player_of(request)
        taken = await store.transact(lambda db: _take_over(db, lists, player))
        return json_response(TakenOver(taken if is_returning(request) else []))

    return router


def _take_over(db: Connection, lists: BrowserLists, player: str) -> list[str]:
    """What is unknown here may belong to another data folder that is served at the same address."""
    taken = []
    for seat in lists.seats:
        if credentials.adopt(db, seat.table, tokens.hashed(seat.token), player):
            taken.append(seat.table)
            if seat.hidden:
                library.hide_table(db, seat.table, player)
    kinds: dict[_Listed, list[str]] = {"table": lists.tables, "set": lists.sets, "deck": lists.decks}
    for kind, items in kinds.items():
        taken += [item for item in reversed(items) if library.bookmark(db, kind, item, player)]
    return taken
