"""The routes of the deck builder's tests. A run is known by its cards, so it is never another deck's."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import msgspec
from fastapi import APIRouter, FastAPI, Request, Response

from potager.engine.decks import Counts
from potager.engine.errors import BadInput
from potager.engine.kit import Kit, Row
from potager.files import write_whole
from potager.server import limits
from potager.server.features.deck_tests.messages import DeckRuns, DeckWatch, Kind
from potager.server.features.deck_tests.runs import DeckTests, RunKey
from potager.server.http.player_cookie import player_of
from potager.server.http.requests import (
    Refused,
    address_of_caller,
    json_response,
    read_json,
    require_our_page,
)
from potager.server.http.work_queue import WorkQueue
from potager.server.limits import RateLimiter
from potager.server.registry import GameRegistry
from potager.server.store import Store, card_sets
from potager.sheets.card_sets import write_sheet


def deck_test_routes(store: Store, registry: GameRegistry, rate_limiter: RateLimiter) -> APIRouter:
    tests, queue = DeckTests(), WorkQueue()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(tests.sweep())
        yield
        sweeping.cancel()
        await tests.close()

    router = APIRouter(prefix="/api", lifespan=lifespan)

    async def start(request: Request, key: RunKey, watch: DeckWatch, kit: Kit, set_id: str) -> None:
        address, rows = address_of_caller(request), None
        rate_limiter.spend(address, limits.DECK_TESTS)
        if set_id:
            if (loaded := await store.read(lambda db: card_sets.load_set(db, set_id))) is None:
                raise Refused(404, card_sets.SET_GONE)
            rows = loaded[1]
        listed = await queue.run(request, _deck_list, kit, rows, watch.cards)
        tests.start(key, watch.tab, address, partial(_lay_out, key.kind, kit, rows, listed))

    @router.post("/games/{game}/deck-tests")
    async def watch(request: Request, game: str, card_set: str = "") -> Response:
        require_our_page(request)
        sent, player = await read_json(request, DeckWatch, limits.MAX_DECK_BYTES), player_of(request)
        kit, uploaded = registry.kit(game), 0.0
        if card_set:
            found = await store.read(lambda db: card_sets.find_sets(db, [card_set], player))
            if not found or found[0].game != game:
                raise Refused(404, card_sets.SET_GONE)
            uploaded = found[0].updated
        deck = hashlib.sha256(
            msgspec.json.encode([game, card_set, uploaded, sent.cards], order="sorted")
        ).hexdigest()
        keyed = partial(RunKey, player, deck)
        tests.watch(player, sent.tab, deck)
        if sent.stop:
            tests.stop(keyed(sent.stop))
        if sent.start and tests.needs_start(keyed(sent.start)):
            await start(request, keyed(sent.start), sent, kit, card_set)
        return json_response(DeckRuns(tests.status(keyed("test")), tests.status(keyed("suggest"))))

    @router.delete("/deck-tests/{tab}")
    async def leave(request: Request, tab: str) -> Response:
        require_our_page(request)
        tests.watch(player_of(request), tab, "")
        return json_response({})

    return router


def _deck_list(kit: Kit, rows: list[Row] | None, cards: Counts) -> str:
    builder = kit.deck_builder(rows)
    if errors := builder.legality(cards, None).errors:
        raise BadInput(f"This deck can't be played. {errors[0]}")
    return builder.write("This deck", dict(sorted(cards.items())))


def _lay_out(kind: Kind, kit: Kit, rows: list[Row] | None, listed: str, folder: Path) -> list[str]:
    write_whole(folder / "deck.txt", listed.encode())
    arguments = ["lab", kind, kit.about.name, "./deck.txt", f"--games={limits.DECK_TEST_GAMES[kind]}"]
    if rows is not None:
        write_whole(folder / "cards.csv", write_sheet(kit, rows, "csv"))
        arguments.append("--cards=cards.csv")
    return arguments
