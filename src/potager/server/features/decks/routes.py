"""The routes of the deck builder. A deck's id is made by the page, so that a resent save acts once."""

import re

from fastapi import APIRouter, Request, Response
from msgspec.structs import replace

from potager.engine.decks import MAX_DECK_NAME_LENGTH, DeckBuilder
from potager.engine.errors import BadInput
from potager.server.features.decks.messages import DeckEdit, DeckQuery, ReadList, WrittenList
from potager.server.features.decks.storage import delete_deck, find_decks, load_deck, save_deck
from potager.server.http.player_cookie import player_of
from potager.server.http.requests import Refused, json_response, read_body, read_json, require_our_page
from potager.server.http.work_queue import WorkQueue
from potager.server.limits import MAX_DECK_BYTES
from potager.server.names import checked_name
from potager.server.registry import GameRegistry
from potager.server.store import Store, card_sets, library
from potager.sheets.decks.files import read_bytes
from potager.sheets.limits import MAX_LIST_BYTES

_DECK_ID = re.compile(r"[A-Za-z0-9_-]{16,64}")
_CACHED_DECK_BOXES = 8


def deck_routes(store: Store, registry: GameRegistry) -> APIRouter:
    router = APIRouter(prefix="/api")
    # A deck is studied after every touch, and a large set is slow to parse.
    deck_builders: dict[tuple[str, float], DeckBuilder] = {}
    queue = WorkQueue()

    async def deck_builder_of(request: Request, game: str, set_id: str) -> DeckBuilder:
        """Without an id, that of the built-in set."""
        kit = registry.kit(game)
        if not set_id:
            return kit.deck_builder()
        for kept in await store.read(lambda db: card_sets.find_sets(db, [set_id], player_of(request))):
            if kept.game != game:
                raise BadInput(f"That set is for {registry.kit(kept.game).about.title}.")
            deck_builder = deck_builders.pop((set_id, kept.updated), None)
            if deck_builder is None and (
                loaded := await store.read(lambda db: card_sets.load_set(db, set_id))
            ):
                deck_builder = await queue.run(request, kit.deck_builder, loaded[1])
            if deck_builder:
                deck_builders[set_id, kept.updated] = deck_builder
                if len(deck_builders) > _CACHED_DECK_BOXES:
                    del deck_builders[next(iter(deck_builders))]
                return deck_builder
        raise Refused(404, card_sets.SET_GONE)

    @router.get("/games/{game}/catalogue")
    async def catalogue(request: Request, game: str, card_set: str = "") -> Response:
        return json_response((await deck_builder_of(request, game, card_set)).catalogue)

    @router.post("/games/{game}/study")
    async def study(request: Request, game: str, card_set: str = "") -> Response:
        require_our_page(request)
        deck, deck_builder = (
            await read_json(request, DeckQuery, MAX_DECK_BYTES),
            await deck_builder_of(request, game, card_set),
        )
        return json_response(await queue.run(request, deck_builder.study, deck.cards, deck.max_copies))

    @router.post("/games/{game}/read-list")
    async def read_list(request: Request, game: str, card_set: str = "") -> Response:
        require_our_page(request)
        data = await read_body(request, MAX_LIST_BYTES, "A deck list")
        deck_builder = await deck_builder_of(request, game, card_set)
        return json_response(ReadList(*await queue.run(request, read_bytes, deck_builder, data)))

    @router.post("/games/{game}/write-list")
    async def write_list(request: Request, game: str, card_set: str = "") -> Response:
        require_our_page(request)
        deck, deck_builder = (
            await read_json(request, DeckQuery, MAX_DECK_BYTES),
            await deck_builder_of(request, game, card_set),
        )
        return json_response(WrittenList(await queue.run(request, deck_builder.write, deck.name, deck.cards)))

    @router.get("/decks")
    async def decks(request: Request) -> Response:
        player = player_of(request)
        return json_response(
            await store.read(lambda db: find_decks(db, library.listed(db, "deck", player), player))
        )

    @router.get("/decks/{deck_id}")
    async def deck(request: Request, deck_id: str) -> Response:
        if found := await store.read(lambda db: load_deck(db, deck_id, player_of(request))):
            return json_response(found)
        raise Refused(404, "There is no deck at this address. It may have been deleted.")

    @router.put("/decks/{deck_id}")
    async def save(request: Request, deck_id: str) -> Response:
        require_our_page(request)
        sent = await read_json(request, DeckEdit, MAX_DECK_BYTES)
        if not _DECK_ID.fullmatch(deck_id):
            raise BadInput("A deck's id is 16 to 64 letters, digits, dashes and underscores.")
        registry.kit(sent.game).deck_builder()
        edit = replace(sent, name=checked_name(sent.name, "The deck", MAX_DECK_NAME_LENGTH))
        return json_response(
            await store.transact(lambda db: save_deck(db, deck_id, edit, player_of(request)))
        )

    @router.delete("/decks/{deck_id}")
    async def delete(request: Request, deck_id: str) -> Response:
        require_our_page(request)
        await store.transact(lambda db: delete_deck(db, deck_id, player_of(request)))
        return json_response({})

    return router
