"""The routes for owners of a box: the score pad, and printed costs that are typed over our stand-ins."""

import time

from fastapi import APIRouter, Request, Response
from msgspec.structs import replace

from potager.engine.errors import BadInput, quoted
from potager.engine.events import plain
from potager.engine.kit import Kit, Row
from potager.engine.presenter import verdict
from potager.server.features.real_table.messages import CheckedCosts, PadEntry, PadResult, TypedCosts
from potager.server.features.sets.gallery import built_in_rows
from potager.server.http.player_cookie import player_of
from potager.server.http.requests import Refused, json_response, read_json, require_our_page
from potager.server.http.work_queue import WorkQueue
from potager.server.protocol import SetSummary
from potager.server.registry import GameRegistry
from potager.server.store import Store, card_sets

_SET_NAME = "My box"


def real_table_routes(store: Store, registry: GameRegistry) -> APIRouter:
    router = APIRouter(prefix="/api")
    queue = WorkQueue()

    async def chosen(game: str, set_id: str | None) -> tuple[SetSummary | None, list[Row]]:
        if set_id is None:
            return None, built_in_rows(registry.kit(game))
        found = await store.read(lambda db: card_sets.load_set(db, set_id))
        if found is None or found[0].game != game:
            raise Refused(404, card_sets.SET_GONE)
        return found

    async def typed_over(request: Request) -> tuple[SetSummary, list[Row], dict[str, str]]:
        require_our_page(request)
        typed = await read_json(request, TypedCosts)
        old, rows = await chosen(typed.game, typed.card_set)
        rows, faults = await queue.run(request, _with_costs, registry.kit(typed.game), rows, typed.costs)
        # It comes from no file.
        summary = old or SetSummary("", typed.game, _SET_NAME, "", 0)
        return replace(summary, updated=time.time()), rows, faults

    @router.post("/score-pad")
    async def score(request: Request) -> Response:
        require_our_page(request)
        entry = await read_json(request, PadEntry)
        _, rows = await chosen(entry.game, entry.card_set)
        options = entry.options | {"players": len(entry.names)}
        loaded = await queue.run(request, registry.load, entry.game, options, rows)
        sheet, doubts = loaded.kit.count_up(loaded.game, entry.position)
        names = entry.names + loaded.kit.automata(loaded.game)
        return json_response(PadResult(names, sheet, plain(verdict(sheet), names, None), doubts))

    @router.post("/costs")
    async def check(request: Request) -> Response:
        *_, faults = await typed_over(request)
        return json_response(CheckedCosts(faults))

    @router.post("/sets/costs")
    async def keep(request: Request) -> Response:
        summary, rows, faults = await typed_over(request)
        if faults:
            return json_response(CheckedCosts(faults))
        kept = await store.transact(lambda db: card_sets.keep_set(db, summary, rows, player_of(request)))
        return json_response(CheckedCosts({}, kept))

    return router


def _with_costs(kit: Kit, rows: list[Row], costs: dict[str, str]) -> tuple[list[Row], dict[str, str]]:
    """The rows, and each card's fault. A cost read off the card is no stand-in, even if it equals ours."""
    if strangers := costs.keys() - {row["name"] for row in rows}:
        raise BadInput(f"The set has no card called {quoted(min(strangers))}.")
    checked = kit.check_rows(
        [_priced(row, costs[row["name"]]) if row["name"] in costs else row for row in rows]
    )
    faults: dict[str, str] = {}
    for fault in checked.faults:
        if fault.index is None:
            raise BadInput(fault.text)
        faults.setdefault(rows[fault.index]["name"], fault.text)
    return checked.rows, faults


def _priced(row: Row, cost: str) -> Row:
    label = row.get("stand-in", "")
    return row | {"cost": cost, "stand-in": "" if label == "cost" else label}
