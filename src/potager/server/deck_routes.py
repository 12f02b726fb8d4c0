"""The routes of the deck builder. A deck's id is made by the page, so that a resent save acts once."""

import asyncio
import re

from fastapi import APIRouter, Request, Response
from msgspec.structs import replace

from potager.cards.deck_files import read_bytes
from potager.cards.limits import MOST_LIST_BYTES
from potager.engine.decks import MOST_DECK_NAME_LENGTH, DeckBox
from potager.engine.errors import BadInput
from potager.server.deck_protocol import MOST_DECK_BYTES, DeckEdit, DeckQuery, ReadList, WrittenList
from potager.server.exchange import Refused, answer, read_body, read_json, require_our_page
from potager.server.names import checked_name
from potager.server.shelf import Shelf
from potager.server.store import Store, sets
from potager.server.store.decks import delete_deck, find_decks, load_deck, save_deck

_DECK_ID = re.compile(r"[A-Za-z0-9_-]{16,64}")
_BOXES_KEPT = 8


def deck_routes(store: Store, shelf: Shelf) -> APIRouter:
    router = APIRouter(prefix="/api")
    # A deck is studied after every touch, and a large set is slow to parse.
    boxes: dict[tuple[str, float], DeckBox] = {}
    # One list at a time, so that they can't take every thread from the bots.
    reading = asyncio.Lock()

    async def box_of(game: str, set_id: str) -> DeckBox:
        """Without an id, that of the built-in set."""
        kit = shelf.kit(game)
        if not set_id:
            return kit.deck_box()
        for kept in await store.read(lambda db: sets.find_sets(db, [set_id])):
            if kept.game != game:
                raise BadInput(f"That set is for {shelf.kit(kept.game).about.title}.")
            box = boxes.pop((set_id, kept.updated), None)
            if box is None and (loaded := await store.read(lambda db: sets.load_set(db, set_id))):
                box = await asyncio.to_thread(kit.deck_box, loaded[1])
            if box:
                boxes[set_id, kept.updated] = box
                if len(boxes) > _BOXES_KEPT:
                    del boxes[next(iter(boxes))]
                return box
        raise Refused(404, "That card set is not here. It may have been deleted: choose another.")

    @router.get("/games/{game}/catalogue")
    async def catalogue(game: str, card_set: str = "") -> Response:
        return answer((await box_of(game, card_set)).catalogue)

    @router.post("/games/{game}/study")
    async def study(request: Request, game: str, card_set: str = "") -> Response:
        require_our_page(request)
        box, deck = await box_of(game, card_set), await read_json(request, DeckQuery, MOST_DECK_BYTES)
        return answer(await asyncio.to_thread(box.study, deck.cards, deck.max_copies))

    @router.post("/games/{game}/read-list")
    async def read_list(request: Request, game: str, card_set: str = "") -> Response:
        require_our_page(request)
        box, data = await box_of(game, card_set), await read_body(request, MOST_LIST_BYTES, "A deck list")
        async with reading:
            return answer(ReadList(*await asyncio.to_thread(read_bytes, box, data)))

    @router.post("/games/{game}/write-list")
    async def write_list(request: Request, game: str, card_set: str = "") -> Response:
        require_our_page(request)
        box, deck = await box_of(game, card_set), await read_json(request, DeckQuery, MOST_DECK_BYTES)
        return answer(WrittenList(await asyncio.to_thread(box.write, deck.name, deck.cards)))

    @router.get("/decks")
    async def decks(ids: str = "") -> Response:
        return answer(await store.read(lambda db: find_decks(db, ids.split(","))))

    @router.get("/decks/{deck_id}")
    async def deck(deck_id: str) -> Response:
        if found := await store.read(lambda db: load_deck(db, deck_id)):
            return answer(found)
        raise Refused(404, "There is no deck at this address. It may have been deleted.")

    @router.put("/decks/{deck_id}")
    async def save(request: Request, deck_id: str) -> Response:
        require_our_page(request)
        sent = await read_json(request, DeckEdit, MOST_DECK_BYTES)
        if not _DECK_ID.fullmatch(deck_id):
            raise BadInput("A deck's id is 16 to 64 letters, digits, dashes and underscores.")
        shelf.kit(sent.game).deck_box()
        edit = replace(sent, name=checked_name(sent.name, "The deck", MOST_DECK_NAME_LENGTH))
        return answer(await store.transact(lambda db: save_deck(db, deck_id, edit)))

    @router.delete("/decks/{deck_id}")
    async def delete(request: Request, deck_id: str) -> Response:
        require_our_page(request)
        await store.transact(lambda db: delete_deck(db, deck_id))
        return answer({})

    return router
