"""The routes for card sets. A sheet comes as the body of a request, and is never written to a file."""

import asyncio
import secrets
import time

from fastapi import APIRouter, Request, Response

from potager.cards.card_sets import MOST_FILE_BYTES, Report, examine, write_sheet
from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.forms import read_form
from potager.engine.kit import Kit, Row
from potager.server.exchange import Refused, answer, read_body, read_json, require_our_page
from potager.server.gallery import built_in_rows, gallery
from potager.server.names import attachment, checked_name
from potager.server.set_protocol import (
    MOST_SET_NAME_LENGTH,
    Gallery,
    Preview,
    Rename,
    SetSummary,
    SheetRemark,
    Upload,
)
from potager.server.shelf import Shelf
from potager.server.store import Store, sets

_MEDIA_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "ods": "application/vnd.oasis.opendocument.spreadsheet",
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
}
_NO_SET = "There is no card set at this address. It may have been deleted."


def set_routes(store: Store, shelf: Shelf) -> APIRouter:
    router = APIRouter(prefix="/api")
    # One uploaded set at a time, so that large ones can't take every thread from the tables.
    reading = asyncio.Lock()

    async def gallery_of(game: str, rows: list[Row]) -> Gallery:
        async with reading:
            return await asyncio.to_thread(gallery, shelf.kit(game), rows)

    async def read_sheet(request: Request, upload: Upload) -> Report:
        box = shelf.kit(upload.game)
        data = await read_body(request, MOST_FILE_BYTES, "A sheet")
        async with reading:
            return await asyncio.to_thread(examine, box, data, upload.file_name, upload.use)

    async def keep(request: Request, upload: Upload, set_id: str) -> SetSummary:
        name = _set_name(upload.name)
        report = await read_sheet(request, upload)
        if report.faults:
            raise BadInput(f"A sheet with faults can’t be kept. The first: {report.faults[0].cause}")
        kept = SetSummary(set_id, upload.game, name, upload.file_name, time.time())
        await store.transact(lambda db: sets.keep_set(db, kept, report.rows))
        return kept

    async def find(set_id: str) -> SetSummary:
        if found := await store.read(lambda db: sets.find_sets(db, [set_id])):
            shelf.kit(found[0].game)  # The set of a game that is left off is kept as it is.
            return found[0]
        raise Refused(404, _NO_SET)

    async def load(set_id: str) -> tuple[SetSummary, list[Row]]:
        if found := await store.read(lambda db: sets.load_set(db, set_id)):
            return found
        raise Refused(404, _NO_SET)

    @router.post("/previews")
    async def preview(request: Request) -> Response:
        upload = _upload(request)
        report = await read_sheet(request, upload)
        shown = None if report.faults else await gallery_of(upload.game, report.rows)
        faults, notices = (
            [SheetRemark(each.row, each.column, each.cause) for each in remarks]
            for remarks in (report.faults, report.notices)
        )
        return answer(Preview(report.use, faults, notices, shown))

    @router.get("/games/{game}/gallery")
    async def built_in_gallery(game: str) -> Response:
        box = shelf.kit(game)
        return answer(await asyncio.to_thread(gallery, box, built_in_rows(box)))

    @router.get("/games/{game}/sheet.{ending}")
    async def built_in_sheet(game: str, ending: str) -> Response:
        box = shelf.kit(game)
        return await _download(box, built_in_rows(box), f"{box.about.title} cards", ending)

    @router.get("/sets")
    async def summaries(ids: str = "") -> Response:
        found = await store.read(lambda db: sets.find_sets(db, ids.split(",")))
        return answer([each for each in found if each.game in shelf.names])

    @router.post("/sets")
    async def add(request: Request) -> Response:
        return answer(await keep(request, _upload(request), secrets.token_urlsafe(12)), 201)

    @router.put("/sets/{set_id}")
    async def replace(request: Request, set_id: str) -> Response:
        upload = _upload(request)
        old = await find(set_id)
        if old.game != upload.game:
            raise BadInput(f"That set is for {shelf.kit(old.game).about.title}.")
        return answer(await keep(request, upload, set_id))

    @router.patch("/sets/{set_id}")
    async def rename(request: Request, set_id: str) -> Response:
        require_our_page(request)
        await find(set_id)
        name = _set_name((await read_json(request, Rename)).name)
        await store.transact(lambda db: sets.rename_set(db, set_id, name))
        return answer(await find(set_id))

    @router.delete("/sets/{set_id}")
    async def delete(request: Request, set_id: str) -> Response:
        require_our_page(request)
        old = await find(set_id)
        await store.transact(lambda db: sets.delete_set(db, set_id))
        return answer(old)

    @router.get("/sets/{set_id}/gallery")
    async def kept_gallery(set_id: str) -> Response:
        kept, rows = await load(set_id)
        return answer(await gallery_of(kept.game, rows))

    @router.get("/sets/{set_id}/sheet.{ending}")
    async def kept_sheet(set_id: str, ending: str) -> Response:
        kept, rows = await load(set_id)
        async with reading:
            return await _download(shelf.kit(kept.game), rows, kept.name, ending)

    return router


def _upload(request: Request) -> Upload:
    require_our_page(request)
    return read_form(dict(request.query_params), Upload, "The upload’s query")


def _set_name(typed: str) -> str:
    return checked_name(typed, "The set", MOST_SET_NAME_LENGTH)


async def _download(box: Kit, rows: list[Row], name: str, ending: str) -> Response:
    if ending not in _MEDIA_TYPES:
        raise Refused(404, f"There is no format {quoted(ending)}.{suggestion(ending, _MEDIA_TYPES)}")
    headers = {
        "Content-Disposition": attachment(name, ending),
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }
    sheet = await asyncio.to_thread(write_sheet, box, rows, ending)
    return Response(sheet, 200, headers, _MEDIA_TYPES[ending])
