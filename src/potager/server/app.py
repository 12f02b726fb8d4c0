"""The routes. Those under /api and /art serve our own page, and change with it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache
from pathlib import Path

import msgspec
from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.requests import HTTPConnection
from fastapi.staticfiles import StaticFiles

from potager.art import picture
from potager.bots import BOTS
from potager.engine.errors import BadInput
from potager.games import GAMES, kit
from potager.server.protocol import MOST_MESSAGE_BYTES, Lobby, NewTable, Refusal, TableSummary
from potager.server.room import Rooms
from potager.server.sockets import attend
from potager.server.store import Store, StoreError
from potager.server.table import create_table

PAGE = Path(__file__).with_name("page")
_MOST_ART_NAME = 200
_PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_picture = lru_cache(maxsize=1024)(picture)


def create_app(data: Path) -> FastAPI:
    store = Store(data)
    rooms = Rooms(store)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        store.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(GZipMiddleware)
    app.mount("/assets", StaticFiles(directory=PAGE / "assets", check_dir=False))

    @app.get("/healthz")
    async def health() -> Response:
        return Response("ok\n", media_type="text/plain")

    @app.get("/api/lobby")
    async def lobby() -> Response:
        return _json(Lobby([kit(name).about for name in GAMES], list(BOTS)))

    async def summary(table_id: str) -> TableSummary:
        table, updated = await rooms.read(table_id)
        state = table.stage.state
        return TableSummary(table_id, table.setup.game, table.names, state.scores(), state.is_over, updated)

    @app.post("/api/tables")
    async def new_table(request: Request) -> Response:
        if not _is_our_page(request):
            return _json(Refusal("Tables can only be made from Potager’s own page."), 403)
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > MOST_MESSAGE_BYTES:
                return _json(Refusal(f"A request may be at most {MOST_MESSAGE_BYTES} bytes long."), 413)
        try:
            return _json(
                await summary(await create_table(store, msgspec.json.decode(body, type=NewTable))), 201
            )
        except BadInput as error:
            return _json(Refusal(str(error)), 400)
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            return _json(Refusal(f"That request was not understood: {str(error)[:200]}."), 400)
        except StoreError as error:
            return _json(Refusal(f"The table could not be saved: {error}."), 503)

    @app.get("/api/tables/{table_id}")
    async def table_summary(table_id: str) -> Response:
        try:
            return _json(await summary(table_id))
        except BadInput as error:
            return _json(Refusal(str(error)), 404)

    @app.websocket("/api/tables/{table_id}/socket")
    async def table_socket(socket: WebSocket, table_id: str) -> None:
        if _is_our_page(socket):
            await attend(socket, rooms, table_id)
        else:
            await socket.close()

    @app.get("/art/{kind}/{name:path}.svg")
    async def art(kind: str, name: str) -> Response:
        svg = _picture(name[:_MOST_ART_NAME], kind[:_MOST_ART_NAME])
        return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "max-age=86400"})

    @app.get("/")
    @app.get("/new/{name}")
    @app.get("/rules/{name}")
    @app.get("/table/{name}")
    async def page() -> Response:
        return _page(200)

    @app.exception_handler(404)
    async def not_found(request: Request, _: Exception) -> Response:
        if "text/html" in request.headers.get("accept", ""):
            return _page(404)
        return _json(Refusal("There is nothing at this address."), 404)

    return app


def _page(status: int) -> Response:
    index = PAGE / "index.html"
    if not index.exists():
        return Response(
            "The page is not built. In a checkout, run: make play\n", 503, media_type="text/plain"
        )
    return Response(index.read_bytes(), status, _PAGE_HEADERS, "text/html")


def _json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, {"Cache-Control": "no-store"}, "application/json")


def _is_our_page(connection: HTTPConnection) -> bool:
    """Browsers name the site that sent a request. Programs name none, and are welcome."""
    origin = connection.headers.get("origin")
    return origin is None or origin.partition("://")[2] == connection.headers.get("host")
