"""The routes for card sets. A sheet comes as the body of a request, and is never written to a file."""

import time

from fastapi import APIRouter, Request, Response
from msgspec import structs

from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.kit import Kit, Row
from potager.engine.schemas import read_form
from potager.server.features.sets.gallery import built_in_rows, gallery
from potager.server.features.sets.messages import (
    MAX_SET_NAME_LENGTH,
    Preview,
    Rename,
    SheetNote,
    Upload,
)
from potager.server.http.downloads import MEDIA_TYPES, attachment
from potager.server.http.player_cookie import player_of
from potager.server.http.requests import Refused, json_response, read_body, read_json, require_our_page
from potager.server.http.work_queue import WorkQueue
from potager.server.names import checked_name
from potager.server.protocol import SetSummary
from potager.server.registry import GameRegistry
from potager.server.store import Store, card_sets, library
from potager.sheets.card_sets import MAX_FILE_BYTES, Report, examine, write_sheet
from potager.sheets.writing import FORMATS

_NO_SET = "There is no card set at this address. It may have been deleted."


def set_routes(store: Store, registry: GameRegistry) -> APIRouter:
    router = APIRouter(prefix="/api")
    queue = WorkQueue()

    async def read_sheet(request: Request, upload: Upload) -> Report:
        kit = registry.kit(upload.game)
        data = await read_body(request, MAX_FILE_BYTES, "A sheet")
        return await queue.run(request, examine, kit, data, upload.file_name, upload.use)

    async def save(request: Request, kept: SetSummary, rows: list[Row]) -> SetSummary:
        kept = structs.replace(kept, updated=time.time())
        return await store.transact(lambda db: card_sets.keep_set(db, kept, rows, player_of(request)))

    async def keep(request: Request, upload: Upload, set_id: str) -> SetSummary:
        name = _set_name(upload.name)
        report = await read_sheet(request, upload)
        if report.faults:
            raise BadInput(f"A sheet with faults can’t be kept. The first: {report.faults[0].cause}")
        return await save(request, SetSummary(set_id, upload.game, name, upload.file_name, 0), report.rows)

    async def find(request: Request, set_id: str) -> SetSummary:
        if found := await store.read(lambda db: card_sets.find_sets(db, [set_id], player_of(request))):
            registry.kit(found[0].game)  # The set of a game that is left off is kept as it is.
            return found[0]
        raise Refused(404, _NO_SET)

    async def find_to_edit(request: Request, set_id: str) -> SetSummary:
        require_our_page(request)
        if (found := await find(request, set_id)).owner == "other":
            raise Refused(403, "This set is not yours to change. Make a copy of it.")
        return found

    async def download(request: Request, kit: Kit, rows: list[Row], name: str, ending: str) -> Response:
        if ending not in FORMATS:
            raise Refused(404, f"There is no format {quoted(ending)}.{suggestion(ending, FORMATS)}")
        headers = {
            "Content-Disposition": attachment(name, ending),
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-store",
        }
        return Response(
            await queue.run(request, write_sheet, kit, rows, ending), 200, headers, MEDIA_TYPES[ending]
        )

    async def load(set_id: str) -> tuple[SetSummary, list[Row]]:
        if found := await store.read(lambda db: card_sets.load_set(db, set_id)):
            return found
        raise Refused(404, _NO_SET)

    @router.post("/previews")
    async def preview(request: Request) -> Response:
        upload = _upload(request)
        report = await read_sheet(request, upload)
        shown = (
            None
            if report.faults
            else await queue.run(request, gallery, registry.kit(upload.game), report.rows)
        )
        faults, notices = (
            [SheetNote(each.row, each.column, each.cause, each.card) for each in notes]
            for notes in (report.faults, report.notices)
        )
        return json_response(Preview(report.use, faults, notices, shown))

    @router.get("/games/{game}/gallery")
    async def built_in_gallery(request: Request, game: str) -> Response:
        kit = registry.kit(game)
        return json_response(await queue.run(request, gallery, kit, built_in_rows(kit)))

    @router.get("/games/{game}/sheet.{ending}")
    async def built_in_sheet(request: Request, game: str, ending: str) -> Response:
        kit = registry.kit(game)
        return await download(request, kit, built_in_rows(kit), f"{kit.about.title} cards", ending)

    @router.get("/sets")
    async def summaries(request: Request, ids: str | None = None) -> Response:
        """Those that are named, or else the player's list."""
        player = player_of(request)
        wanted = (
            await store.read(lambda db: library.listed(db, "set", player)) if ids is None else ids.split(",")
        )
        found = await store.read(lambda db: card_sets.find_sets(db, wanted, player))
        return json_response([each for each in found if each.game in registry.names])

    @router.post("/sets")
    async def add(request: Request) -> Response:
        return json_response(await keep(request, _upload(request), ""), 201)

    @router.post("/sets/{set_id}/copies")
    async def copy(request: Request, set_id: str) -> Response:
        require_our_page(request)
        name = _set_name((await read_json(request, Rename)).name)
        copied = structs.replace(await find(request, set_id), id="", name=name)
        return json_response(await save(request, copied, (await load(set_id))[1]), 201)

    @router.put("/sets/{set_id}")
    async def replace(request: Request, set_id: str) -> Response:
        upload, old = _upload(request), await find_to_edit(request, set_id)
        if old.game != upload.game:
            raise BadInput(f"That set is for {registry.kit(old.game).about.title}.")
        return json_response(await keep(request, upload, set_id))

    @router.patch("/sets/{set_id}")
    async def rename(request: Request, set_id: str) -> Response:
        old = await find_to_edit(request, set_id)
        name = _set_name((await read_json(request, Rename)).name)
        if old.owner == "nobody":
            return json_response(
                await save(request, structs.replace(old, name=name), (await load(set_id))[1])
            )
        await store.transact(lambda db: card_sets.rename_set(db, set_id, name))
        return json_response(await find(request, set_id))

    @router.delete("/sets/{set_id}")
    async def delete(request: Request, set_id: str) -> Response:
        require_our_page(request)
        if (old := await find(request, set_id)).owner != "you":
            raise Refused(403, "This set is not yours to delete.")
        await store.transact(lambda db: card_sets.delete_set(db, set_id))
        return json_response(old)

    @router.get("/sets/{set_id}/gallery")
    async def kept_gallery(request: Request, set_id: str) -> Response:
        kept, rows = await load(set_id)
        return json_response(await queue.run(request, gallery, registry.kit(kept.game), rows))

    @router.get("/sets/{set_id}/sheet.{ending}")
    async def kept_sheet(request: Request, set_id: str, ending: str) -> Response:
        kept, rows = await load(set_id)
        return await download(request, registry.kit(kept.game), rows, kept.name, ending)

    return router


def _upload(request: Request) -> Upload:
    require_our_page(request)
    return read_form(dict(request.query_params), Upload, "The upload’s query")


def _set_name(typed: str) -> str:
    return checked_name(typed, "The set", MAX_SET_NAME_LENGTH)
