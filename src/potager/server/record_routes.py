"""The routes for records. An id is that of a finished table, or of a record that was uploaded."""

import asyncio
import gzip
import secrets
from collections.abc import Callable

import msgspec
from fastapi import APIRouter, Request, Response

from potager.engine.errors import BadInput
from potager.engine.forms import read_form
from potager.engine.game import Game
from potager.engine.kit import Kit
from potager.engine.records import Step
from potager.engine.stage import Stage
from potager.records.form import MOST_BYTES, Record, encoded, packed, record_of
from potager.records.mending import mended
from potager.records.reading import read_record
from potager.server.exchange import Refused, answer, read_body, require_our_page
from potager.server.names import attachment
from potager.server.replay_protocol import KeptRecord, RecordUpload, replay_of
from potager.server.shelf import Shelf
from potager.server.store import Store
from potager.server.store.records import keep_record, load_record, unpacked
from potager.server.store.tables import Progress, Setup, load_steps, load_table

_MOST_FILE_NAME = 80


def record_routes(store: Store, shelf: Shelf) -> APIRouter:
    router = APIRouter(prefix="/api")
    # One record at a time, so that they can take neither every thread nor much memory.
    working = asyncio.Lock()

    def offered(game: str) -> Kit:
        try:
            return shelf.kit(game)
        except BadInput as error:
            raise Refused(404, str(error)) from None

    async def find(record_id: str) -> Record:
        if kept := await store.read(lambda db: load_record(db, record_id)):
            offered(kept.game)
            return await asyncio.to_thread(unpacked, kept)
        if table := await store.read(lambda db: load_table(db, record_id)):
            setup, progress, _ = table
            box = offered(setup.game)
            game, stage = await asyncio.to_thread(_finished, box, setup, progress)
            steps = await store.read(lambda db: load_steps(db, record_id))
            return await asyncio.to_thread(_table_record, box, game, stage, setup, steps)
        raise Refused(404, "There is no replay at this address.")

    @router.post("/records")
    async def upload(request: Request) -> Response:
        require_our_page(request)
        name = read_form(dict(request.query_params), RecordUpload, "The upload’s query").file_name
        data = await read_body(request, MOST_BYTES, "A record")
        async with working:
            record = await asyncio.to_thread(read_record, data, name)
            shelf.kit(record.game)
            blob = await asyncio.to_thread(packed, record)
        record_id = secrets.token_urlsafe(12)
        await store.transact(lambda db: keep_record(db, record_id, record.game, blob))
        return answer(KeptRecord(record_id), 201)

    @router.get("/records/{record_id}")
    async def download(request: Request, record_id: str) -> Response:
        async with working:
            record = await find(record_id)
            response = await _sent(request, lambda: encoded(record))
        name = f"{shelf.kit(record.game).about.title.replace(':', '')} - {', '.join(record.names)}"
        response.headers["Content-Disposition"] = attachment(name[:_MOST_FILE_NAME], "json")
        return response

    @router.get("/replays/{record_id}")
    async def replay(request: Request, record_id: str) -> Response:
        async with working:
            record = await find(record_id)
            return await _sent(request, lambda: msgspec.json.encode(replay_of(record)))

    return router


def _finished(box: Kit, setup: Setup, progress: Progress) -> tuple[Game, Stage]:
    game = box.load(setup.options, setup.cards)
    stage = box.restore(game, msgspec.json.decode(progress.snapshot))
    if not stage.state.is_over:
        raise Refused(409, "This game is still being played. Its record and replay come when it is over.")
    return game, stage


def _table_record(box: Kit, game: Game, stage: Stage, setup: Setup, steps: list[Step]) -> Record:
    steps, notice = mended(box, game, setup.seed, steps, stage, setup.start)
    names = [seat.name for seat in setup.seats] + box.automata(game)
    bots = [seat.bot for seat in setup.seats]
    record = record_of(box, game, stage, steps, setup.seed, names, bots, setup.start)
    return msgspec.structs.replace(record, set_name=setup.set_name, notice=notice)


async def _sent(request: Request, write: Callable[[], bytes]) -> Response:
    """Compressed here, as the middleware would do it on the event loop."""
    body = await asyncio.to_thread(write)
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        body = await asyncio.to_thread(gzip.compress, body, 6)
        headers["Content-Encoding"] = "gzip"
    return Response(body, 200, headers, "application/json")
