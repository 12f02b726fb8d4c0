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
from potager.server.http.requests import address_of_caller, json_response, read_json, require_our_page
from potager.server.names import is_taken, look_alike
from potager.server.registry import LoadedGame
from potager.server.store import tables
from potager.server.store.waiting_rooms import SeatSlot, UndealtTable
from potager.server.tables import dealing
from potager.server.tables.room_phase import Services
from potager.server.tables.rooms import Rooms
from potager.server.tables.table import Table


def daily_routes(services: Services, rooms: Rooms) -> APIRouter:
    router = APIRouter(prefix="/api")

    async def daily_game(day: date, game: str) -> LoadedGame:
        return await asyncio.to_thread(daily.daily_game, services.registry, day, game)

    async def result(table_id: str) -> Result | None:
        try:
            table, updated, _, replay_id = await rooms.read(table_id)
        except BadInput:
            return None
        if not isinstance(table, Table) or (found := result_of(table, updated)) is None:
            return None
        found.replay = replay_id
        if table.setup.daily is not None:
            sentences = await services.store.read(lambda db: tables.load_sentences(db, table_id))
            turns = sum(each.opens_turn and each.actor == 0 for each in sentences)
            found.daily = DailyTry(table.setup.daily, turns, table.progress.undos)
        return found

    @router.get("/daily")
    async def today() -> Response:
        moment, deals = daily.now(), []
        for game in services.registry.names:
            loaded = await daily_game(moment.date(), game)
            rival = [*loaded.kit.automata(loaded.game), daily.LEVEL][0]
            deals.append(
                Deal(game, rival, loaded.game.options["decks"] if loaded.kit.about.has_decks else [])
            )
        return json_response(Today(moment.date().isoformat(), daily.seconds_left(moment), deals))

    @router.post("/daily")
    async def deal(request: Request) -> Response:
        require_our_page(request)
        wanted, day = await read_json(request, NewDaily), daily.now().date()
        services.rate_limiter.spend(address_of_caller(request), limits.NEW_TABLES)
        loaded, token = await daily_game(day, wanted.game), tokens.new_token()
        key, table_id = tokens.hashed(token), secrets.token_urlsafe(12)
        slots = _slots(loaded, wanted, key)
        await dealing.register(services.store, token, player_of(request))
        undealt = UndealtTable(wanted.game, loaded.game.options, loaded.rows, None, slots, key, None, False)
        seed = daily.seed_of(day, wanted.game)
        await dealing.deal(services.store, loaded, table_id, undealt, seed, daily=day.isoformat())
        return json_response(DealtDaily(table_id, token, day.isoformat()), 201)

    @router.post("/results")
    async def results(request: Request) -> Response:
        """Tables that have no result are left out."""
        require_our_page(request)
        ids = dict.fromkeys((await read_json(request, AskResults)).ids)
        return json_response([found for table_id in ids if (found := await result(table_id))])

    return router


def _slots(loaded: LoadedGame, wanted: NewDaily, key: str) -> list[SeatSlot]:
    name = dealing.seat_name(0, wanted.name)
    if is_taken(name, loaded.kit.automata(loaded.game)):
        name = f"Our {name}"  # The deal has no form on which to choose another.
    rivals = [each for each in daily.RIVALS if not look_alike(each, name)]
    person = SeatSlot(name, None, key, stops=checked_stops(loaded.kit.about, wanted.stops))
    return [person, *(SeatSlot(each, daily.LEVEL) for each in rivals[: loaded.game.players - 1])]
