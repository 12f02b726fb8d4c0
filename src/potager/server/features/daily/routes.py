"""The routes for the daily deal and for a player's history."""

import asyncio
import secrets
from datetime import date

from fastapi import APIRouter, Request, Response

from potager.engine.errors import BadInput
from potager.engine.passing import checked_stops
from potager.server import limits, tokens
from potager.server.features.daily import deals as daily
from potager.server.features.daily.messages import (
    AskResults,
    DailyTry,
    Deal,
    DealtDaily,
    NewDaily,
    Result,
    Today,
)
from potager.server.features.daily.results import result_of
from potager.server.http.player_cookie import player_of
from potager.server.http.requests import address_of_caller, answer, read_json, require_our_page
from potager.server.names import is_taken, look_alike
from potager.server.registry import Box
from potager.server.store import tables
from potager.server.store.waiting_rooms import Chair, Gathering
from potager.server.tables import dealing
from potager.server.tables.room_phase import House
from potager.server.tables.rooms import Rooms
from potager.server.tables.table import Table


def solo_routes(house: House, rooms: Rooms) -> APIRouter:
    router = APIRouter(prefix="/api")

    async def box_of(day: date, game: str) -> Box:
        return await asyncio.to_thread(daily.box_of, house.shelf, day, game)

    async def result(table_id: str) -> Result | None:
        try:
            table, updated = await rooms.read(table_id)
        except BadInput:
            return None
        if not isinstance(table, Table) or (found := result_of(table, updated)) is None:
            return None
        found.replay = await house.store.read(lambda db: tables.replay_id_of(db, table_id))
        if table.setup.daily is not None:
            sentences = await house.store.read(lambda db: tables.load_sentences(db, table_id))
            turns = sum(each.opens_turn and each.actor == 0 for each in sentences)
            found.daily = DailyTry(table.setup.daily, turns, table.progress.undos)
        return found

    @router.get("/daily")
    async def today() -> Response:
        moment, deals = daily.now(), []
        for game in house.shelf.names:
            box = await box_of(moment.date(), game)
            rival = [*box.kit.automata(box.game), daily.LEVEL][0]
            deals.append(Deal(game, rival, box.game.options["decks"] if box.kit.about.has_decks else []))
        return answer(Today(moment.date().isoformat(), daily.seconds_left(moment), deals))

    @router.post("/daily")
    async def deal(request: Request) -> Response:
        require_our_page(request)
        wanted, day = await read_json(request, NewDaily), daily.now().date()
        house.addresses.spend(address_of_caller(request), limits.NEW_TABLES)
        box, token = await box_of(day, wanted.game), tokens.new_token()
        key, table_id = tokens.hashed(token), secrets.token_urlsafe(12)
        chairs = _chairs(box, wanted, key)
        await dealing.register(house.store, token, player_of(request))
        gathering = Gathering(wanted.game, box.game.options, box.rows, None, chairs, key, None, False)
        seed = daily.seed_of(day, wanted.game)
        await dealing.deal(house.store, box, table_id, gathering, seed, daily=day.isoformat())
        return answer(DealtDaily(table_id, token, day.isoformat()), 201)

    @router.post("/results")
    async def results(request: Request) -> Response:
        """Tables that have no result are left out."""
        require_our_page(request)
        ids = dict.fromkeys((await read_json(request, AskResults)).ids)
        return answer([found for table_id in ids if (found := await result(table_id))])

    return router


def _chairs(box: Box, wanted: NewDaily, key: str) -> list[Chair]:
    name = dealing.seat_name(0, wanted.name)
    if is_taken(name, box.kit.automata(box.game)):
        name = f"Our {name}"  # The deal has no form on which to choose another.
    rivals = [each for each in daily.RIVALS if not look_alike(each, name)]
    person = Chair(name, None, key, stops=checked_stops(box.kit.about, wanted.stops))
    return [person, *(Chair(each, daily.LEVEL) for each in rivals[: box.game.players - 1])]
