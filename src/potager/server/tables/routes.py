"""The routes that make tables and list them. Playing goes over the socket."""

from contextlib import nullcontext, suppress

from fastapi import APIRouter, Request, Response
from msgspec.structs import asdict

from potager.engine.errors import BadInput
from potager.server import limits, tokens
from potager.server.http.player_cookie import player_of
from potager.server.http.requests import (
    Refused,
    address_of_caller,
    json_response,
    read_json,
    require_our_page,
)
from potager.server.http.work_queue import WorkQueue
from potager.server.limits import MAX_DECK_BYTES, MAX_SOCKET_BYTES
from potager.server.protocol import Created, MyTables, NewTable, TableSummary
from potager.server.store import StoreError, library
from potager.server.tables import dealing
from potager.server.tables.room_phase import Services
from potager.server.tables.rooms import Rooms
from potager.server.tables.table import Table


def table_routes(services: Services, rooms: Rooms) -> APIRouter:
    router = APIRouter(prefix="/api")
    store, queue = services.store, WorkQueue()

    async def summary(table_id: str, credential: str) -> TableSummary:
        found, updated, key, replay_id = await rooms.read(table_id, credential)
        if not isinstance(found, Table):
            names = [slot.name for slot in found.slots]
            held = tokens.held_by(key, [slot.key for slot in found.slots])
            return TableSummary(
                table_id, found.game, names, [], False, updated, found.set_name, held, waiting=True
            )
        setup, state = found.setup, found.presenter.state
        return TableSummary(
            id=table_id,
            game=setup.game,
            names=found.names,
            scores=state.scores(),
            over=state.is_over,
            updated=updated,
            set_name=setup.set_name,
            held=found.seats_of(key),
            to_move=found.to_move if found.waits_for == "answer" else None,
            winners=state.winners(),
            away=found.progress.away,
            rematch=found.progress.rematch if found.is_online else None,
            replay=replay_id if state.is_over else None,
        )

    async def one(table_id: str, credential: str) -> Response:
        try:
            return json_response(await summary(table_id, credential))
        except BadInput as error:
            raise Refused(404, str(error)) from None

    async def several(wanted: dict[str, str]) -> Response:
        """By table, a credential. Tables that can't be opened are left out."""
        found = []
        for table_id, credential in wanted.items():
            with suppress(BadInput):
                found.append(await summary(table_id, credential))
        return json_response(found)

    @router.post("/tables")
    async def new_table(request: Request) -> Response:
        require_our_page(request)
        wanted = await read_json(request, NewTable, MAX_DECK_BYTES)
        services.rate_limiter.spend(address_of_caller(request), limits.NEW_TABLES)
        try:
            # An uploaded set can be slow to parse.
            async with queue.turn(request) if wanted.card_set or wanted.cards_of_table else nullcontext():
                table_id, token = await dealing.create(store, services.registry, wanted, player_of(request))
        except StoreError as error:
            raise Refused(503, f"The table could not be saved: {error}.") from None
        return json_response(
            Created(**asdict(await summary(table_id, tokens.hashed(token))), token=token), 201
        )

    @router.get("/tables/{table_id}")
    async def table_summary(table_id: str) -> Response:
        return await one(table_id, "")

    @router.post("/my-tables")
    async def my_tables(request: Request) -> Response:
        """A read, but tokens don't belong in an address."""
        require_our_page(request)
        given = (await read_json(request, MyTables, MAX_SOCKET_BYTES)).tokens
        return await several({table_id: tokens.hashed(token or "") for table_id, token in given.items()})

    @router.get("/player/tables")
    async def players_tables(request: Request) -> Response:
        player = player_of(request)
        return await several(
            dict.fromkeys(await store.read(lambda db: library.listed_tables(db, player)), player)
        )

    @router.get("/player/tables/{table_id}")
    async def players_table(request: Request, table_id: str) -> Response:
        return await one(table_id, player_of(request))

    return router
