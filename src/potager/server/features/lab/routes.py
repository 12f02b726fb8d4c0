"""The routes that start, watch and stop studies. Only the host can change one, and its address shows it."""

import asyncio
import secrets
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import msgspec
from fastapi import APIRouter, FastAPI, Request, Response
from msgspec.structs import replace

from potager.engine.errors import BadInput, quoted
from potager.engine.kit import Kit, Row
from potager.engine.presenter import Card
from potager.files import write_whole
from potager.server.features.lab import limits
from potager.server.features.lab.checks import check_order, deck_names
from potager.server.features.lab.commands import menu_arguments
from potager.server.features.lab.downloads import download_routes, site_of, workbook
from potager.server.features.lab.folder import STUDY_FORMAT, Side, sheet_path
from potager.server.features.lab.host_access import Doorkeeper, host_key
from potager.server.features.lab.messages import (
    LabMenus,
    LabOverview,
    LabStudy,
    StudiedSheet,
    StudyRequest,
    StudyView,
    Subject,
)
from potager.server.features.lab.running import run
from potager.server.features.lab.studies import Studies
from potager.server.features.sets import storage as set_storage
from potager.server.features.sets.gallery import built_in_rows, gallery
from potager.server.http.addresses import Reach
from potager.server.http.requests import Refused, answer, read_json
from potager.server.http.work_queue import WorkQueue
from potager.server.registry import Shelf
from potager.server.store import Store
from potager.server.store.data_folder import STUDIES
from potager.sheets.card_sets import write_sheet

_FANNED = 3


def lab_routes(data: Path, store: Store, shelf: Shelf, reach: Reach | None) -> APIRouter:
    root = data.absolute() / STUDIES
    studies = Studies(root, shelf.names)
    door = Doorkeeper(host_key(data))
    reading, listing = WorkQueue(), WorkQueue()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        studies.open()
        yield
        await studies.close()

    router = APIRouter(prefix="/api/lab", lifespan=lifespan)
    router.include_router(download_routes(studies, store, shelf, reach))

    async def sheet_at(request: Request, box: Kit, source: str) -> tuple[StudiedSheet, list[Row]]:
        match source.split("/"):
            case ["built-in"]:
                return StudiedSheet("Built-in set", True), await asyncio.to_thread(built_in_rows, box)
            case ["set", set_id]:
                found = await store.read(lambda db: set_storage.load_set(db, set_id))
                if found and found[0].game == box.about.name:
                    return StudiedSheet(found[0].name, False), found[1]
            case ["study", study_id, ("cards" | "other") as named]:
                study = studies.find(study_id)
                side: Side = "cards" if named == "cards" else "other"
                if study.game == box.about.name and (sheet := getattr(study, side)):
                    return sheet, await reading.run(request, studies.folder(study).rows, box, side, sheet)
        raise Refused(
            404, f"{box.about.title} has no card set at {quoted(source)}. It may have been deleted."
        )

    def shown(request: Request, study: LabStudy, status: int = 200) -> Response:
        return answer(StudyView(study, studies.ahead_of(study), door.is_host(request)), status)

    @router.get("")
    async def desk(request: Request) -> Response:
        is_host = door.is_host(request)
        listed, unreadable = (studies.latest_first(), studies.unreadable) if is_host else ([], 0)
        # The list is asked for every few seconds, and shows no card.
        listed = [replace(each, printed=each.printed and replace(each.printed, copies={})) for each in listed]
        most = limits.MAX_GAMES, limits.MAX_VALUES, limits.MAX_TUNED
        return answer(LabOverview(is_host, listed, unreadable, *most))

    @router.post("/menus")
    async def menus(request: Request) -> Response:
        door.require_host(request)
        subject = await read_json(request, Subject)
        box = shelf.kit(subject.game)
        sheet, rows = await sheet_at(request, box, subject.cards)
        async with listing.turn(request):
            return answer(await _menus(box, subject, sheet, rows))

    @router.post("/decks")
    async def decks(request: Request) -> Response:
        door.require_host(request)
        subject = await read_json(request, Subject)
        box = shelf.kit(subject.game)
        _, rows = await sheet_at(request, box, subject.cards)
        return answer(await reading.run(request, deck_names, box, rows))

    @router.post("/studies")
    async def start(request: Request) -> Response:
        door.require_host(request)
        order = await read_json(request, StudyRequest)
        box = shelf.kit(order.game)
        sheets: dict[Side, list[Row]] = {}
        cards, sheets["cards"] = await sheet_at(request, box, order.cards)
        other = None
        if order.other is not None:
            other, sheets["other"] = await sheet_at(request, box, order.other)
        await reading.run(request, check_order, box, order, sheets["cards"], sheets.get("other"))
        study = LabStudy(
            version=STUDY_FORMAT,
            id=secrets.token_hex(12),  # It names a folder, and some disks ignore letter case.
            created=time.time(),
            game=box.about.name,
            options=order.options,
            plan=order.plan,
            cards=cards,
            other=other,
            site=site_of(request, reach),
        )
        await studies.add(study, box, sheets)
        return shown(request, study, 201)

    @router.get("/studies/{study_id}")
    async def watch(request: Request, study_id: str) -> Response:
        return shown(request, studies.find(study_id))

    @router.get("/studies/{study_id}/faces")
    async def faces(request: Request, study_id: str) -> Response:
        study = studies.find(study_id)
        box = shelf.kit(study.game)
        side = "other" if study.other and not study.printed else "cards"
        _, rows = await sheet_at(request, box, f"study/{study.id}/{side}")
        return answer(await reading.run(request, _faces, box, study, rows))

    @router.get("/studies/{study_id}/sheets/{side}")
    async def sheet(request: Request, study_id: str, side: str) -> Response:
        box = shelf.kit(studies.find(study_id).game)
        found, rows = await sheet_at(request, box, f"study/{study_id}/{side}")
        return workbook(await reading.run(request, write_sheet, box, rows, "xlsx"), found.name)

    @router.post("/studies/{study_id}/stop")
    async def stop(request: Request, study_id: str) -> Response:
        door.require_host(request)
        await studies.stop(study := studies.find(study_id))
        return shown(request, study)

    @router.post("/studies/{study_id}/resume")
    async def resume(request: Request, study_id: str) -> Response:
        door.require_host(request)
        await studies.resume(study := studies.find(study_id))
        return shown(request, study)

    @router.delete("/studies/{study_id}")
    async def delete(request: Request, study_id: str) -> Response:
        door.require_host(request)
        await studies.delete(study := studies.find(study_id))
        return shown(request, study)

    return router


def _faces(box: Kit, study: LabStudy, rows: list[Row]) -> list[Card]:
    """The cards that a study flags, or a few that it printed, the designer's own first."""
    cards = gallery(box, rows).cards
    if study.printed:
        printed = [card for card in cards if card.name in study.printed.copies]
        chosen = sorted(printed, key=lambda card: card.change is None)[:_FANNED][::-1]
    else:
        names = study.outcome.too_strong + study.outcome.too_weak if study.outcome else []
        chosen = [card for name in names for card in cards if card.name == name]
    return [card.face for card in chosen if card.face]


async def _menus(box: Kit, subject: Subject, sheet: StudiedSheet, rows: list[Row]) -> LabMenus:
    """The numbers that can be varied and the measures that can be aimed at."""

    def lay_out(folder: Path) -> None:
        box.load(subject.options, rows)
        path = folder / sheet_path("cards", sheet)
        path.parent.mkdir()
        write_whole(path, write_sheet(box, rows, "csv"))

    arguments = menu_arguments(box.about.name, sheet, subject.options)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, suppress(TimeoutError):
        await asyncio.to_thread(lay_out, Path(folder))
        async with asyncio.timeout(limits.MAX_LISTING_SECONDS):
            ending = await run(arguments, Path(folder), asyncio.Event(), lambda _: None)
        if ending.status:
            raise BadInput(ending.problem)
        return msgspec.json.decode(ending.out, type=LabMenus)
    raise Refused(503, "The server is too busy to list this set’s numbers. Try again in a while.")
