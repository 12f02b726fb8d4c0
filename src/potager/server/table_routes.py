"""The routes that make tables and list them. Playing goes over the socket."""

from fastapi import APIRouter, Request, Response
from msgspec.structs import asdict

from potager.engine.errors import BadInput
from potager.server import dealing, limits, tokens
from potager.server.deck_protocol import MOST_DECK_BYTES
from potager.server.exchange import Refused, address_of_caller, answer, read_json, require_our_page
from potager.server.party import House
from potager.server.protocol import MOST_SOCKET_BYTES, Created, MyTables, NewTable, TableSummary
from potager.server.rooms import Rooms
from potager.server.store import StoreError
from potager.server.table import Table


def table_routes(house: House, rooms: Rooms) -> APIRouter:
    router = APIRouter(prefix="/api")

    async def summary(table_id: str, token: str | None = None) -> TableSummary:
        found, updated = await rooms.read(table_id)
        key = tokens.key_of(token or "")
        if not isinstance(found, Table):
            names = [chair.name for chair in found.chairs]
            held = tokens.held_by(key, [chair.key for chair in found.chairs])
            return TableSummary(
                table_id, found.game, names, [], False, updated, found.set_name, held, waiting=True
            )
        setup, state = found.setup, found.stage.state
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
        )

    @router.post("/tables")
    async def new_table(request: Request) -> Response:
        require_our_page(request)
        wanted = await read_json(request, NewTable, MOST_DECK_BYTES)
        house.addresses.spend(address_of_caller(request), limits.NEW_TABLES)
        try:
            table_id, token = await dealing.create(house.store, house.shelf, wanted)
        except StoreError as error:
            raise Refused(503, f"The table could not be saved: {error}.") from None
        return answer(Created(**asdict(await summary(table_id, token)), token=token), 201)

    @router.get("/tables/{table_id}")
    async def table_summary(table_id: str) -> Response:
        try:
            return answer(await summary(table_id))
        except BadInput as error:
            raise Refused(404, str(error)) from None

    @router.post("/my-tables")
    async def my_tables(request: Request) -> Response:
        """A read, but tokens don't belong in an address. Tables that can't be opened are left out."""
        require_our_page(request)
        found = []
        for table_id, token in (await read_json(request, MyTables, MOST_SOCKET_BYTES)).tokens.items():
            try:
                found.append(await summary(table_id, token))
            except BadInput:
                continue
        return answer(found)

    return router
