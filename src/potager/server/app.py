"""The web app. docs/reference/protocol.md says which of its routes are public."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import lru_cache
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from potager.art import picture
from potager.bots import BOTS
from potager.bots.levels import LEVEL_WORDS, USUAL_LEVEL
from potager.engine.errors import BadInput
from potager.games import GAMES
from potager.records.schema import MAX_BYTES
from potager.server.features.daily.routes import daily_routes
from potager.server.features.deck_tests.routes import deck_test_routes
from potager.server.features.decks.routes import deck_routes
from potager.server.features.lab.routes import lab_routes
from potager.server.features.players.routes import player_routes
from potager.server.features.real_table.routes import real_table_routes
from potager.server.features.replays.routes import record_routes
from potager.server.features.sets.routes import set_routes
from potager.server.features.tutorials.routes import tutorial_routes
from potager.server.http.addresses import ServerAddress
from potager.server.http.host_names import HostNameMiddleware
from potager.server.http.player_cookie import PlayerCookie
from potager.server.http.rate_limits import RateLimitMiddleware
from potager.server.http.requests import Refused, address_of_caller, json_response
from potager.server.http.work_queue import THREADS
from potager.server.limits import TooFast
from potager.server.protocol import Lobby, Refusal
from potager.server.registry import GameRegistry
from potager.server.store import Store, StoreError
from potager.server.store.card_sets import expansion_sets
from potager.server.tables.room_phase import Services
from potager.server.tables.rooms import Rooms
from potager.server.tables.routes import table_routes
from potager.server.tables.sockets import SocketEndpoint
from potager.sheets.card_sets import MAX_FILE_BYTES

PAGE = Path(__file__).with_name("page")
_MAX_ART_NAME = 200
_PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_ART_HEADERS = {"Content-Security-Policy": "default-src 'none'", "Cache-Control": "max-age=86400"}
_picture = lru_cache(maxsize=1024)(picture)
_log = logging.getLogger(__name__)


def create_app(
    data: Path, games: Sequence[str] = GAMES, server_address: ServerAddress | None = None
) -> FastAPI:
    registry = GameRegistry(games)
    store = Store(data)
    services = Services(store, registry)
    rooms = Rooms(services)
    endpoint = SocketEndpoint(services, rooms)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
        await services.uptime.load()
        ticking = asyncio.create_task(services.uptime.run())
        sweeping = asyncio.create_task(rooms.sweep())
        yield
        sweeping.cancel()
        ticking.cancel()
        rooms.close()
        await services.bot_pool.close()
        store.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(GZipMiddleware)
    app.add_middleware(PlayerCookie, public_url=server_address.public_url if server_address else None)
    app.add_middleware(RateLimitMiddleware, rate_limiter=services.rate_limiter)
    app.add_middleware(endpoint.middleware)
    app.add_middleware(HostNameMiddleware, given=server_address.given_names if server_address else [])
    app.include_router(table_routes(services, rooms))
    app.include_router(player_routes(store))
    app.mount("/assets", StaticFiles(directory=PAGE / "assets", check_dir=False))
    app.include_router(set_routes(store, registry))
    app.include_router(record_routes(services))
    app.include_router(tutorial_routes(registry))
    app.include_router(real_table_routes(store, registry))
    app.include_router(daily_routes(services, rooms))
    app.include_router(deck_routes(store, registry))
    app.include_router(deck_test_routes(store, registry, services.rate_limiter))
    app.include_router(lab_routes(data, store, registry, server_address))

    @app.get("/healthz")
    async def health() -> Response:
        counts = {"Potager-Tables": str(len(rooms)), "Potager-Sockets": str(endpoint.open_sockets)}
        return Response("ok\n", headers=counts | {"Cache-Control": "no-store"}, media_type="text/plain")

    @app.get("/api/lobby")
    async def lobby(request: Request) -> Response:
        url, is_private = (
            server_address.url_for(address_of_caller(request)) if server_address else (None, False)
        )
        games = [registry.kit(name).about for name in registry.names]
        taught = [name for name in registry.names if registry.kit(name).lesson]
        most = MAX_FILE_BYTES, MAX_BYTES
        expansions = expansion_sets(registry.names)
        return json_response(
            Lobby(games, list(BOTS), LEVEL_WORDS, USUAL_LEVEL, *most, url, is_private, taught, expansions)
        )

    @app.get("/art/{kind}/{name:path}.svg")
    async def art(kind: str, name: str) -> Response:
        svg = _picture(name[:_MAX_ART_NAME], kind[:_MAX_ART_NAME])
        return Response(svg, media_type="image/svg+xml", headers=_ART_HEADERS)

    @app.get("/")
    @app.get("/cards/{name}")
    @app.get("/cards/{name}/{set_id}")
    @app.get("/costs/{name}")
    @app.get("/costs/{name}/{set_id}")
    @app.get("/daily")
    @app.get("/decks/{name}")
    @app.get("/decks/{name}/{set_id}")
    @app.get("/deck/{name}/{deck_id}")
    @app.get("/history")
    @app.get("/lab")
    @app.get("/lab/{name}")
    @app.get("/lab/{name}/{set_id}")
    @app.get("/study/{study_id}")
    @app.get("/learn/{name}")
    @app.get("/new/{name}")
    @app.get("/new/{name}/{set_id}")
    @app.get("/replay/{record_id}")
    @app.get("/rules/{name}")
    @app.get("/score/{name}")
    @app.get("/table/{name}")
    async def page(request: Request) -> Response:
        name = request.path_params.get("name")
        return _page(404 if name in GAMES and name not in registry.names else 200)

    @app.exception_handler(404)
    async def not_found(request: Request, _: Exception) -> Response:
        if "text/html" in request.headers.get("accept", ""):
            return _page(404)
        return json_response(Refusal("There is nothing at this address."), 404)

    @app.exception_handler(Refused)
    async def refused(_: Request, error: Refused) -> Response:
        return json_response(Refusal(str(error)), error.status)

    @app.exception_handler(BadInput)
    async def bad_input(_: Request, error: BadInput) -> Response:
        return json_response(Refusal(str(error)), 400)

    @app.exception_handler(TooFast)
    async def too_fast(_: Request, error: TooFast) -> Response:
        return json_response(Refusal(str(error), "too_fast"), 429)

    @app.exception_handler(StoreError)
    async def store_failed(_: Request, error: StoreError) -> Response:
        _log.error("The data folder could not be used: %s", error)
        return json_response(
            Refusal(f"The data folder could not be used: {error}. Nothing was changed.", "unsaved"), 503
        )

    return app


def _page(status: int) -> Response:
    index = PAGE / "index.html"
    if not index.exists():
        return Response(
            "The page is not built. In a checkout, run: make play\n", 503, media_type="text/plain"
        )
    return Response(index.read_bytes(), status, _PAGE_HEADERS, "text/html")
