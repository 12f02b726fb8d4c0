"""What every HTTP request passes first: the rate limit of its address."""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from potager.server import limits
from potager.server.http.requests import address_of_caller, json_response
from potager.server.limits import RateLimiter, TooFast
from potager.server.protocol import Refusal

_UPLOADS = ("/api/previews", "/api/sets", "/api/records")


class RateLimitMiddleware:
    def __init__(self, app: ASGIApp, rate_limiter: RateLimiter) -> None:
        self._app = app
        self._rate_limiter = rate_limiter

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http" and scope["path"].startswith("/api/"):
            is_upload = scope["method"] in ("POST", "PUT") and scope["path"].startswith(_UPLOADS)
            try:
                address = address_of_caller(HTTPConnection(scope))
                self._rate_limiter.spend(address, limits.UPLOADS if is_upload else limits.REQUESTS)
            except TooFast as error:
                app = json_response(Refusal(str(error), "too_fast"), 429)
        await app(scope, receive, send)
