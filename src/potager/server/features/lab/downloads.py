"""The routes for a study's files. They hold users' text, so a browser may run nothing in them."""

import asyncio
import hashlib
import html
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, RedirectResponse

from potager.records.reading import read_record
from potager.records.schema import packed
from potager.server.features.lab.commands import replay_link, tool_of
from potager.server.features.lab.folder import STEM, TABLETOP
from potager.server.features.lab.messages import LabStudy
from potager.server.features.lab.studies import Studies
from potager.server.features.replays.storage import keep_record, load_record
from potager.server.http.addresses import ServerAddress
from potager.server.http.downloads import MEDIA_TYPES, attachment
from potager.server.http.requests import Refused, address_of_caller
from potager.server.http.work_queue import WorkQueue
from potager.server.registry import GameRegistry
from potager.server.store import Store

_HEADERS = {
    # It has our origin so that the page can measure it, which is safe as long as it can run no script.
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src 'self' data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'self'; "
        "sandbox allow-same-origin allow-downloads allow-popups allow-popups-to-escape-sandbox"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# Otherwise the middleware would compress a large file again, on the event loop.
_AS_IT_IS = {"Content-Encoding": "identity"}
_FILE_WORDS = {
    "compare": "comparison",
    "tune": "tuning",
    "test": "deck test",
    "suggest": "suggestions",
    "print": "cards",
}


def site_of(request: Request, server_address: ServerAddress | None) -> str:
    return (server_address and server_address.url_for(address_of_caller(request))[0]) or str(
        request.base_url
    ).rstrip("/")


def workbook(data: bytes, name: str) -> Response:
    return Response(
        data, 200, _HEADERS | {"Content-Disposition": attachment(name, "xlsx")}, MEDIA_TYPES["xlsx"]
    )


def download_routes(
    studies: Studies, store: Store, registry: GameRegistry, server_address: ServerAddress | None
) -> APIRouter:
    router = APIRouter(prefix="/studies/{study_id}")
    queue = WorkQueue()

    def result(study: LabStudy, ending: str) -> Path:
        if ending in study.downloads and (path := studies.folder(study).result(ending)).is_file():
            return path
        raise Refused(404, "This study has no such file.")

    def member(study_id: str, folder: str, name: str) -> Path:
        if path := studies.folder(studies.find(study_id)).member(folder, name):
            return path
        raise Refused(404, "This study has no such file.")

    @router.get("/report")
    async def report(study_id: str) -> Response:
        page = await asyncio.to_thread(result(studies.find(study_id), "html").read_bytes)
        return Response(page, 200, _HEADERS, "text/html")

    @router.get("/files/{ending}")
    async def download(request: Request, study_id: str, ending: str) -> Response:
        study = studies.find(study_id)
        path = result(study, ending)
        name = _file_name(study, registry.kit(study.game).about.title, ending)
        headers = _HEADERS | {"Content-Disposition": attachment(name, ending)}
        if ending != "html":
            return FileResponse(path, 200, headers | _AS_IT_IS, MEDIA_TYPES[ending])
        # Its links to replays must lead back here from wherever it is saved.
        link, page = replay_link(study), await asyncio.to_thread(path.read_bytes)
        whole = html.escape(site_of(request, server_address)) + link
        return Response(page.replace(link.encode(), whole.encode()), 200, headers, "text/html")

    @router.get("/pictures/{name}.png")
    async def picture(study_id: str, name: str) -> Response:
        return FileResponse(member(study_id, TABLETOP, f"{name}.png"), 200, _HEADERS | _AS_IT_IS, "image/png")

    @router.get("/replays/{name}")
    async def replay(request: Request, study_id: str, name: str) -> Response:
        """The game joins the server's records, once, under an id that does not give away the study's."""
        path = member(study_id, f"{STEM}-replays", name)
        async with queue.turn(request):
            data = await asyncio.to_thread(path.read_bytes)
            record_id = hashlib.sha256(study_id.encode() + data).hexdigest()[:24]
            if not await store.read(lambda db: load_record(db, record_id)):
                record = await asyncio.to_thread(read_record, data, name)
                blob = await asyncio.to_thread(packed, record)
                await store.transact(lambda db: keep_record(db, record_id, record.game, blob))
        return RedirectResponse(f"/replay/{record_id}", 303)

    return router


def _file_name(study: LabStudy, title: str, ending: str) -> str:
    subject = title.replace(":", "") if study.cards.is_built_in else study.cards.name
    tool = tool_of(study)
    what = {"xlsx": "tuned", "zip": "for Tabletop Simulator"}.get(ending) or _FILE_WORDS.get(tool, tool)
    return f"{subject} {what}"
