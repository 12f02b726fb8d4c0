"""The routes that start, watch and stop studies. Only the host can change one, and its address shows it."""

import asyncio
import secrets
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec
from fastapi import APIRouter, FastAPI, Request, Response
from msgspec.structs import replace

from potager.engine.errors import BadInput, quoted
from potager.engine.kit import Kit, Row
from potager.engine.presenter import CardFace
from potager.files import write_whole
from potager.server.features.lab import limits
from potager.server.features.lab.checks import check_request, checked_game, deck_names
from potager.server.features.lab.commands import menu_arguments
from potager.server.features.lab.downloads import download_routes, site_of, workbook
from potager.server.features.lab.folder import STUDY_FORMAT, Side, sheet_path, write_decks
from potager.server.features.lab.host_access import HostAuth, host_key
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
from potager.server.features.lab.saved_decks import found_in, named_apart
from potager.server.features.lab.studies import Studies
from potager.server.features.sets.gallery import built_in_rows, gallery
from potager.server.http.addresses import ServerAddress
from potager.server.http.player_cookie import player_of
from potager.server.http.requests import Refused, json_response, read_json
from potager.server.http.work_queue import WorkQueue
from potager.server.limits import MAX_DECK_BYTES
from potager.server.registry import GameRegistry
from potager.server.store import Store, card_sets, library
from potager.server.store.data_folder import STUDIES
from potager.sheets.card_sets import write_sheet

_FANNED = 3
_Subject = TypeVar("_Subject", bound=Subject)


def lab_routes(
    data: Path, store: Store, registry: GameRegistry, server_address: ServerAddress | None
) -> APIRouter:
    root = data.absolute() / STUDIES
    studies = Studies(root, registry.names)
    auth = HostAuth(host_key(data))
    reading, listing = WorkQueue(), WorkQueue()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        studies.open()
        yield
        await studies.close()

    router = APIRouter(prefix="/api/lab", lifespan=lifespan)
    router.include_router(download_routes(studies, store, registry, server_address))

    async def sheet_at(request: Request, kit: Kit, source: str) -> tuple[StudiedSheet, list[Row]]:
        match source.split("/"):
            case ["built-in"]:
                return StudiedSheet("Built-in set", True), await asyncio.to_thread(built_in_rows, kit)
            case ["set", set_id]:
                found = await store.read(lambda db: card_sets.load_set(db, set_id))
                if found and found[0].game == kit.about.name:
                    return StudiedSheet(found[0].name, False), found[1]
            case ["study", study_id, ("cards" | "other") as named]:
                study = studies.find(study_id)
                side: Side = "cards" if named == "cards" else "other"
                if study.game == kit.about.name and (sheet := getattr(study, side)):
                    return sheet, await reading.run(request, studies.folder(study).rows, kit, side, sheet)
        raise Refused(
            404, f"{kit.about.title} has no card set at {quoted(source)}. It may have been deleted."
        )

    async def subject_of(
        request: Request, form: type[_Subject]
    ) -> tuple[_Subject, Kit, StudiedSheet, list[Row]]:
        auth.require_host(request)
        subject = await read_json(request, form, MAX_DECK_BYTES)
        kit = registry.kit(subject.game)
        sheet, rows = await sheet_at(request, kit, subject.cards)
        subject.decks = await reading.run(request, named_apart, kit, rows, subject.decks)
        return subject, kit, sheet, rows

    def shown(request: Request, study: LabStudy, status: int = 200) -> Response:
        return json_response(StudyView(study, studies.ahead_of(study), auth.is_host(request)), status)

    @router.get("")
    async def overview(request: Request) -> Response:
        is_host = auth.is_host(request)
        listed, unreadable = (studies.latest_first(), studies.unreadable) if is_host else ([], 0)
        # The list is asked for every few seconds, and shows no card.
        listed = [
            replace(
                each,
                printed=each.printed and replace(each.printed, copies={}),
                decks=[replace(deck, cards={}) for deck in each.decks],
            )
            for each in listed
        ]
        most = limits.MAX_GAMES, limits.MAX_VALUES, limits.MAX_TUNED, limits.MAX_DECKS
        usual = {name: await asyncio.to_thread(_search_games, registry.kit(name)) for name in registry.names}
        return json_response(LabOverview(is_host, listed, unreadable, *most, usual))

    @router.post("/menus")
    async def menus(request: Request) -> Response:
        subject, kit, sheet, rows = await subject_of(request, Subject)
        async with listing.turn(request):
            return json_response(await _menus(kit, subject, sheet, rows))

    @router.post("/decks")
    async def decks(request: Request) -> Response:
        """The names that a study would use: of the set's decks, and then of those that were sent."""
        subject, kit, _, rows = await subject_of(request, Subject)
        names = await reading.run(request, deck_names, kit, rows)
        return json_response(names + [deck.name for deck in subject.decks])

    @router.post("/studies")
    async def start(request: Request) -> Response:
        wanted, kit, cards, rows = await subject_of(request, StudyRequest)
        sheets: dict[Side, list[Row]] = {"cards": rows}
        other = None
        if wanted.other is not None:
            other, sheets["other"] = await sheet_at(request, kit, wanted.other)
        await reading.run(request, check_request, kit, wanted, sheets["cards"], sheets.get("other"))
        study = LabStudy(
            version=STUDY_FORMAT,
            id=secrets.token_hex(12),  # It names a folder, and some disks ignore letter case.
            created=time.time(),
            game=kit.about.name,
            options=wanted.options,
            plan=wanted.plan,
            cards=cards,
            other=other,
            site=site_of(request, server_address),
            decks=wanted.decks,
        )
        await studies.add(study, kit, sheets)
        return shown(request, study, 201)

    @router.get("/studies/{study_id}")
    async def watch(request: Request, study_id: str) -> Response:
        return shown(request, studies.find(study_id))

    @router.get("/studies/{study_id}/faces")
    async def faces(request: Request, study_id: str) -> Response:
        study = studies.find(study_id)
        kit = registry.kit(study.game)
        side = "other" if study.other and not study.printed else "cards"
        _, rows = await sheet_at(request, kit, f"study/{study.id}/{side}")
        return json_response(await reading.run(request, _faces, kit, study, rows))

    @router.get("/studies/{study_id}/decks")
    async def found_decks(request: Request, study_id: str) -> Response:
        study, player = studies.find(study_id), player_of(request)
        kit = registry.kit(study.game)
        _, rows = await sheet_at(request, kit, f"study/{study.id}/cards")
        found = await reading.run(request, found_in, studies.folder(study).result("json"), kit, rows)
        sets = await store.read(lambda db: card_sets.find_sets(db, library.listed(db, "set", player), player))
        for kept in [*sets, *card_sets.expansion_sets([study.game])]:
            is_like = kept.game == study.game and kept.name.startswith(study.cards.name)
            if is_like and (await sheet_at(request, kit, f"set/{kept.id}"))[1] == rows:
                found.card_set = kept.id
        return json_response(found)

    @router.get("/studies/{study_id}/sheets/{side}")
    async def sheet(request: Request, study_id: str, side: str) -> Response:
        kit = registry.kit(studies.find(study_id).game)
        found, rows = await sheet_at(request, kit, f"study/{study_id}/{side}")
        return workbook(await reading.run(request, write_sheet, kit, rows, "xlsx"), found.name)

    @router.post("/studies/{study_id}/stop")
    async def stop(request: Request, study_id: str) -> Response:
        auth.require_host(request)
        await studies.stop(study := studies.find(study_id))
        return shown(request, study)

    @router.post("/studies/{study_id}/resume")
    async def resume(request: Request, study_id: str) -> Response:
        auth.require_host(request)
        await studies.resume(study := studies.find(study_id))
        return shown(request, study)

    @router.delete("/studies/{study_id}")
    async def delete(request: Request, study_id: str) -> Response:
        auth.require_host(request)
        await studies.delete(study := studies.find(study_id))
        return shown(request, study)

    return router


@cache
def _search_games(kit: Kit) -> int:
    return kit.playtest({}, kit.load({})).search_games


def _faces(kit: Kit, study: LabStudy, rows: list[Row]) -> list[CardFace]:
    """The cards that a study flags, or a few that it printed, the designer's own first."""
    cards = gallery(kit, rows).cards
    if study.printed:
        printed = [card for card in cards if card.name in study.printed.copies]
        chosen = sorted(printed, key=lambda card: card.change is None)[:_FANNED][::-1]
    else:
        names = study.outcome.too_strong + study.outcome.too_weak if study.outcome else []
        chosen = [card for name in names for card in cards if card.name == name]
    return [card.face for card in chosen if card.face]


async def _menus(kit: Kit, subject: Subject, sheet: StudiedSheet, rows: list[Row]) -> LabMenus:
    """The numbers that can be varied and the measures that can be aimed at."""

    def lay_out(folder: Path) -> None:
        checked_game(kit, subject.options, rows, subject.decks)
        write_decks(folder, kit, rows, subject.decks)
        path = folder / sheet_path("cards", sheet)
        path.parent.mkdir()
        write_whole(path, write_sheet(kit, rows, "csv"))

    arguments = menu_arguments(subject, sheet)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, suppress(TimeoutError):
        await asyncio.to_thread(lay_out, Path(folder))
        async with asyncio.timeout(limits.MAX_LISTING_SECONDS):
            ending = await run(arguments, Path(folder), asyncio.Event(), lambda _: None)
        if ending.status:
            raise BadInput(ending.problem)
        return msgspec.json.decode(ending.out, type=LabMenus)
    raise Refused(503, "The server is too busy to list this set’s numbers. Try again in a while.")
