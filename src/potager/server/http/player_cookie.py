"""A player is a browser, known by the secret in its cookie. There is no sign-up.

Any well-formed secret is taken. Browsers share cookies between ports, so a server that replaced one that it
did not know would sign the player out of another Potager on the same computer.
"""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from potager.server import tokens
from potager.server.http.requests import is_our_page

COOKIE = "potager-player"
_SECRET = re.compile(r"[A-Za-z0-9_-]{32}")
_LIFETIME = 400 * 24 * 60 * 60  # The longest that browsers allow. Each visit starts it afresh.
_NOT_PERSONAL = ("/assets/", "/art/", "/healthz")


def player_of(connection: HTTPConnection) -> str:
    """The hash of the caller's secret. It is empty only for a socket without a cookie."""
    return tokens.hashed(connection.scope.get(COOKIE) or _secret_of(connection))


def is_returning(connection: HTTPConnection) -> bool:
    """Whether the caller has kept a cookie."""
    return bool(_secret_of(connection))


class PlayerCookie:
    """Middleware that gives a newcomer a secret, and renews the cookie with each page."""

    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and not scope["path"].startswith(_NOT_PERSONAL):
            connection = HTTPConnection(scope)
            known = _secret_of(connection)
            scope[COOKIE] = known or tokens.new_token()
            # Another site's form is sent without our cookie, and must not replace it.
            if is_our_page(connection) and not (known and scope["path"].startswith("/api/")):
                send = self._setting_cookie(connection, send)
        await self._app(scope, receive, send)

    def _setting_cookie(self, connection: HTTPConnection, send: Send) -> Send:
        cookie = f"{COOKIE}={connection.scope[COOKIE]}; Max-Age={_LIFETIME}; Path=/; HttpOnly; SameSite=Lax"
        if connection.url.is_secure or self._public_url == f"https://{connection.headers.get('host')}":
            cookie += "; Secure"

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.append("Set-Cookie", cookie)
                headers.append("Cache-Control", "private")
            await send(message)

        return send_with_cookie


def _secret_of(connection: HTTPConnection) -> str:
    secret = connection.cookies.get(COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else ""
