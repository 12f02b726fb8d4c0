"""Reading requests and answering them, for every route."""

from typing import TypeVar

import msgspec
from fastapi import Request, Response
from fastapi.requests import HTTPConnection
from starlette.requests import ClientDisconnect

from potager.server.limits import MAX_MESSAGE_BYTES, Address, address_of

_Form = TypeVar("_Form")


class Refused(Exception):
    """A request that is turned down, with an HTTP status. `BadInput` stands for 400."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, {"Cache-Control": "no-store"}, "application/json")


def is_our_page(connection: HTTPConnection) -> bool:
    """Browsers name the site that sent a request. Programs name none, and are welcome."""
    origin = connection.headers.get("origin")
    return origin is None or origin.partition("://")[2] == connection.headers.get("host")


def address_of_caller(connection: HTTPConnection) -> Address:
    """Behind a trusted proxy, uvicorn has already put the forwarded address here."""
    return address_of(connection.client.host if connection.client else "")


def require_our_page(request: Request) -> None:
    if not is_our_page(request):
        raise Refused(403, "That can only be done from Potager’s own page.")


async def read_body(request: Request, most: int, what: str) -> bytes:
    """Refused as soon as the body is known to be too long, whether or not it states its length."""
    too_long = Refused(413, f"{what} may be at most {most} bytes long.")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_long
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise too_long
    except ClientDisconnect:
        raise Refused(400, f"{what} was cut short.") from None
    return bytes(body)


async def read_json(request: Request, form: type[_Form], most: int = MAX_MESSAGE_BYTES) -> _Form:
    body = await read_body(request, most, "A request")
    try:
        return msgspec.json.decode(body, type=form)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise Refused(400, f"That request was not understood: {str(error)[:200]}.") from None
