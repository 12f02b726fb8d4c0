"""The routes. Those under /api and /art serve our own page, and change with it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import lru_cache
from pathlib import Path

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from potager.art import picture
from potager.bots import BOTS
from potager.cards.card_sets import MOST_FILE_BYTES
from potager.engine.errors import BadInput
from potager.games import GAMES
from potager.server.deck_protocol import MOST_DECK_BYTES
from potager.server.deck_routes import deck_routes
from potager.server.exchange import Refused, answer, is_our_page, read_json, require_our_page
from potager.server.protocol import Lobby, NewTable, Refusal, TableSummary
from potager.server.room import Rooms
from potager.server.set_routes import set_routes
from potager.server.shelf import Shelf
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


def create_app(data: Path, games: Sequence[str] = GAMES) -> FastAPI:
    shelf = Shelf(games)
    store = Store(data)
    rooms = Rooms(store, shelf)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        store.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(GZipMiddleware)
    app.mount("/assets", StaticFiles(directory=PAGE / "assets", check_dir=False))
    app.include_router(set_routes(store, shelf))
    app.include_router(deck_routes(store, shelf))

    @app.get("/healthz")
    async def health() -> Response:
        return Response("ok\n", media_type="text/plain")

    @app.get("/api/lobby")
    async def lobby() -> Response:
        return answer(Lobby([shelf.kit(name).about for name in shelf.names], list(BOTS), MOST_FILE_BYTES))

    async def summary(table_id: str) -> TableSummary:
        table, updated = await rooms.read(table_id)
        setup, state = table.setup, table.stage.state
        return TableSummary(
            table_id, setup.game, table.names, state.scores(), state.is_over, updated, setup.set_name
        )

    @app.post("/api/tables")
    async def new_table(request: Request) -> Response:
        require_our_page(request)
        try:
            table_id = await create_table(store, shelf, await read_json(request, NewTable, MOST_DECK_BYTES))
        except StoreError as error:
            raise Refused(503, f"The table could not be saved: {error}.") from None
        return answer(await summary(table_id), 201)

    @app.get("/api/tables/{table_id}")
    async def table_summary(table_id: str) -> Response:
        try:
            return answer(await summary(table_id))
        except BadInput as error:
            return answer(Refusal(str(error)), 404)

    @app.websocket("/api/tables/{table_id}/socket")
    async def table_socket(socket: WebSocket, table_id: str) -> None:
        if is_our_page(socket):
            await attend(socket, rooms, table_id)
        else:
            await socket.close()

    @app.get("/art/{kind}/{name:path}.svg")
    async def art(kind: str, name: str) -> Response:
        svg = _picture(name[:_MOST_ART_NAME], kind[:_MOST_ART_NAME])
        return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "max-age=86400"})

    @app.get("/")
    @app.get("/cards/{name}")
    @app.get("/cards/{name}/{set_id}")
    @app.get("/decks/{name}")
    @app.get("/decks/{name}/{set_id}")
    @app.get("/deck/{name}/{deck_id}")
    @app.get("/new/{name}")
    @app.get("/new/{name}/{set_id}")
    @app.get("/rules/{name}")
    @app.get("/table/{name}")
    async def page(request: Request) -> Response:
        name = request.path_params.get("name")
        return _page(404 if name in GAMES and name not in shelf.names else 200)

    @app.exception_handler(404)
    async def not_found(request: Request, _: Exception) -> Response:
        if "text/html" in request.headers.get("accept", ""):
            return _page(404)
        return answer(Refusal("There is nothing at this address."), 404)

    @app.exception_handler(Refused)
    async def refused(_: Request, error: Refused) -> Response:
        return answer(Refusal(str(error)), error.status)

    @app.exception_handler(BadInput)
    async def bad_input(_: Request, error: BadInput) -> Response:
        return answer(Refusal(str(error)), 400)

    @app.exception_handler(StoreError)
    async def store_failed(_: Request, error: StoreError) -> Response:
        return answer(Refusal(f"The data folder could not be used: {error}. Nothing was changed."), 503)

    return app


def _page(status: int) -> Response:
    index = PAGE / "index.html"
    if not index.exists():
        return Response(
            "The page is not built. In a checkout, run: make play\n", 503, media_type="text/plain"
        )
    return Response(index.read_bytes(), status, _PAGE_HEADERS, "text/html")
