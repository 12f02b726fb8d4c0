"""Middleware that answers only to this computer's own names and addresses.

Any site can point its own name at a home server, and a browser would then take the two for one origin.
"""

import logging
import socket
import time
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from potager.server.http.addresses import own_addresses
from potager.server.http.requests import json_response
from potager.server.protocol import Refusal

# What home networks add to a computer's name. Nobody can register a name under these.
_HOME_DOMAINS = ("", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal")
_FRESH_SECONDS = 2
_REFUSAL = Refusal(
    "This server does not answer to that name. If it is the server’s own, start it with --public-url."
)
_log = logging.getLogger(__name__)


class HostNameMiddleware:
    def __init__(self, app: ASGIApp, given: list[str]) -> None:
        """`given` are the names that the host has typed."""
        self._app = app
        self._given = given
        self._names: set[str] = set()
        self._listed = -float("inf")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or self._is_ours(Headers(scope=scope).get("host", "localhost")):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await json_response(_REFUSAL, 403)(scope, receive, send)

    def _is_ours(self, host: str) -> bool:
        name = _name_in(host)
        if name in self._names or _is_local(name):
            return True
        # A laptop moves between networks.
        if time.monotonic() > self._listed + _FRESH_SECONDS:
            self._names, self._listed = _own_names(self._given), time.monotonic()
            if name not in self._names:
                _log.warning("A request under another name was refused. Behind a proxy, give --public-url.")
        return name in self._names


def _name_in(host: str) -> str:
    try:
        return "" if "@" in host else _standard(urlsplit(f"//{host}").hostname or "")
    except ValueError:
        return ""


def _standard(name: str) -> str:
    """As a browser sends it."""
    try:
        return str(ip_address(name))
    except ValueError:
        name = name.lower().removesuffix(".")
        return name if name.isascii() else name.encode("idna").decode()


def _is_local(name: str) -> bool:
    try:
        return ip_address(name).is_loopback or ip_address(name).is_unspecified
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")


def _own_names(given: list[str]) -> set[str]:
    computer = socket.gethostname()
    at_home = [computer.partition(".")[0] + domain for domain in _HOME_DOMAINS]
    return {_standard(name) for name in [*given, computer, *at_home, *own_addresses()] if name}
