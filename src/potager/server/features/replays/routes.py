"""The routes for records. An id is a finished table's replay id or its own, or an uploaded record's."""

import asyncio
import gzip
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import chain, count
from sqlite3 import Connection

import msgspec
from fastapi import APIRouter, FastAPI, Request, Response

from potager.engine.chance import checked_seed
from potager.engine.errors import BadInput
from potager.engine.game import Game, Json
from potager.engine.kit import Kit
from potager.engine.presenter import Presenter
from potager.engine.schemas import read_form
from potager.engine.steps import Step
from potager.records.reading import read_record
from potager.records.review.playing_on import start_at
from potager.records.review.replaying import Outdated
from potager.records.schema import MAX_BYTES, Record, encoded, packed, record_of
from potager.server import limits
from potager.server.features.replays.messages import KeptRecord, PlayedOn, PlayOn, RecordUpload, replay_of
from potager.server.features.replays.reviews import Reviews
from potager.server.features.replays.storage import delete_record, keep_record, load_record, unpacked
from potager.server.http.downloads import attachment
from potager.server.http.player_cookie import player_of
from potager.server.http.requests import (
    Refused,
    address_of_caller,
    json_response,
    read_body,
    read_json,
    require_our_page,
)
from potager.server.http.work_queue import WorkQueue
from potager.server.limits import MAX_NAME_LENGTH
from potager.server.names import is_taken
from potager.server.protocol import NewTable, Seat
from potager.server.registry import GameRegistry
from potager.server.store import library, tables
from potager.server.store.tables import Progress, Setup
from potager.server.tables.dealing import create_with_cards, seat_name
from potager.server.tables.room_phase import Services
from potager.server.tables.stand_ins import score_sheet

_MAX_FILE_NAME = 80


def record_routes(services: Services) -> APIRouter:
    store, registry, reviews = services.store, services.registry, Reviews()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await reviews.close()

    router = APIRouter(prefix="/api", lifespan=lifespan)
    queue = WorkQueue()  # One record at a time also keeps memory low.

    def offered(game: str) -> Kit:
        try:
            return registry.kit(game)
        except BadInput as error:
            raise Refused(404, str(error)) from None

    async def find(record_id: str) -> Record:
        if kept := await store.read(lambda db: load_record(db, record_id)):
            offered(kept.game)
            return await asyncio.to_thread(unpacked, kept)
        table_id = await store.read(lambda db: tables.table_id_of(db, record_id)) or record_id
        if table := await store.read(lambda db: tables.load_table(db, table_id)):
            setup, progress, _ = table
            kit = offered(setup.game)
            game, presenter = await asyncio.to_thread(_finished, kit, setup, progress)
            steps, notice = await store.read(
                lambda db: (tables.load_steps(db, table_id), tables.replay_notice_of(db, table_id))
            )
            record = await asyncio.to_thread(_table_record, kit, game, presenter, setup, progress, steps)
            return msgspec.structs.replace(record, set_name=setup.set_name, notice=notice)
        raise Refused(404, "There is no replay at this address.")

    @router.post("/records")
    async def upload(request: Request) -> Response:
        require_our_page(request)
        name = read_form(dict(request.query_params), RecordUpload, "The upload’s query").file_name
        data = await read_body(request, MAX_BYTES, "A record")
        async with queue.turn(request):
            record = await asyncio.to_thread(read_record, data, name)
            registry.kit(record.game)
            blob = await asyncio.to_thread(packed, record)
        record_id = secrets.token_urlsafe(12)

        def keep(db: Connection) -> None:
            keep_record(db, record_id, record.game, blob, name)
            library.own(db, "record", record_id, player_of(request))

        await store.transact(keep)
        return json_response(KeptRecord(record_id), 201)

    @router.delete("/records/{record_id}")
    async def delete(request: Request, record_id: str) -> Response:
        require_our_page(request)
        if (
            await store.read(lambda db: library.owner_of(db, "record", record_id, player_of(request)))
            != "you"
        ):
            raise Refused(403, "Only whoever uploaded a record can delete it.")
        await store.transact(lambda db: delete_record(db, record_id))
        reviews.forget(record_id)
        return json_response({})

    @router.get("/records/{record_id}")
    async def download(request: Request, record_id: str) -> Response:
        async with queue.turn(request):
            record = await find(record_id)
            response = await _sent(request, lambda: encoded(record))
        name = f"{registry.kit(record.game).about.title.replace(':', '')} - {', '.join(record.names)}"
        response.headers["Content-Disposition"] = attachment(name[:_MAX_FILE_NAME], "json")
        return response

    @router.get("/replays/{record_id}")
    async def replay(request: Request, record_id: str) -> Response:
        async with queue.turn(request):
            record = await find(record_id)
            shared_id = await store.read(lambda db: tables.replay_id_of(db, record_id)) or record_id
            return await _sent(request, lambda: msgspec.json.encode(replay_of(record, shared_id)))

    @router.post("/replays/{record_id}/review")
    async def review(request: Request, record_id: str) -> Response:
        """Starts the review if need be, and says how far it has got."""
        require_our_page(request)

        async def fetch() -> bytes:
            async with queue.turn(None):
                return await asyncio.to_thread(encoded, await find(record_id))

        if (status := reviews.status(record_id)) is None:
            services.rate_limiter.spend(address_of_caller(request), limits.REVIEWS)
            async with queue.turn(request):
                await find(record_id)  # Refuses a game that is still being played.
            reviews.start(record_id, fetch)
        return json_response(status or reviews.status(record_id))

    @router.post("/replays/{record_id}/tables")
    async def play_on(request: Request, record_id: str) -> Response:
        require_our_page(request)
        wanted = await read_json(request, PlayOn)
        services.rate_limiter.spend(address_of_caller(request), limits.NEW_TABLES)
        async with queue.turn(request):
            record = await find(record_id)
            table, start = await asyncio.to_thread(_table_from, registry, record, wanted)
            table_id, token = await create_with_cards(
                store, registry, table, player_of(request), record.cards, record.set_name, start
            )
        return json_response(PlayedOn(table_id, token), 201)

    return router


def _table_from(registry: GameRegistry, record: Record, wanted: PlayOn) -> tuple[NewTable, Json]:
    players = len(record.bots)
    if wanted.seat >= players:
        raise BadInput(f"There is no seat {wanted.seat}; seats run from 0 to {players - 1}.")
    try:
        loaded = registry.load(record.game, record.options, record.cards)
    except BadInput as error:
        raise Outdated(str(error)) from None
    reshuffle = checked_seed(None) if wanted.reshuffle else None
    start = start_at(loaded.kit, loaded.game, record, wanted.line, wanted.seat, reshuffle)
    names = _seat_names(record.names[:players], loaded.kit.automata(loaded.game))
    seats = [Seat(name, None if seat == wanted.seat else wanted.bot) for seat, name in enumerate(names)]
    return NewTable(record.game, seats, record.options, stops=wanted.stops), start


def _seat_names(names: list[str], automata: list[str]) -> list[str]:
    """A record may have names that a table does not take: long ones, or the same one twice."""
    taken: list[str] = []
    for seat, name in enumerate(names):
        try:
            name = seat_name(seat, name[:MAX_NAME_LENGTH])
        except BadInput:
            name = ""
        others = ["", *taken, *automata]
        spares = (f"Player {number}" for number in count(seat + 1))
        taken.append(next(each for each in chain([name], spares) if not is_taken(each, others)))
    return taken


def _finished(kit: Kit, setup: Setup, progress: Progress) -> tuple[Game, Presenter]:
    game = kit.load(setup.options, setup.cards)
    presenter = kit.restore(game, msgspec.json.decode(progress.snapshot))
    if not presenter.state.is_over:
        raise Refused(409, "This game is still being played. Its record and replay come when it is over.")
    return game, presenter


def _table_record(
    kit: Kit, game: Game, presenter: Presenter, setup: Setup, progress: Progress, steps: list[Step]
) -> Record:
    names = [seat.name for seat in setup.seats] + kit.automata(game)
    bots = [seat.bot for seat in setup.seats]
    sheet = score_sheet(presenter, names, progress.away)
    return record_of(kit, game, presenter, steps, setup.seed, names, bots, setup.start, sheet)


async def _sent(request: Request, write: Callable[[], bytes]) -> Response:
    """Compressed here, as the middleware would do it on the event loop."""
    body = await asyncio.to_thread(write)
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        body = await asyncio.to_thread(gzip.compress, body, 6)
        headers["Content-Encoding"] = "gzip"
    return Response(body, 200, headers, "application/json")
