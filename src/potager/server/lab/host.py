"""Tells the server's host from its guests."""

import logging
import os
import secrets
from pathlib import Path

from fastapi import Request

from potager.server.exchange import Refused, address_of_caller, require_our_page
from potager.server.reach import Reach

_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")
_LEAST_KEY_LENGTH = 20
_log = logging.getLogger(__name__)


class Doorkeeper:
    """The host sits at the server's computer, or has the key that lies in its data folder."""

    def __init__(self, key_file: Path, reach: Reach | None) -> None:
        self._key_file = key_file
        # Behind a proxy every visitor may seem to be at this computer.
        self._trusts_loopback = reach is not None and reach.public_url is None
        self._key = b""

    def cut_key(self) -> None:
        try:
            if not self._key_file.exists() or len(self._read_key()) < _LEAST_KEY_LENGTH:
                self._key_file.unlink(missing_ok=True)
                with os.fdopen(os.open(self._key_file, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
                    print(secrets.token_urlsafe(24), file=file)
            self._key = self._read_key()
        except OSError as error:
            _log.warning("The lab has no host key: %s", error.strerror)

    def is_host(self, request: Request) -> bool:
        shown = request.headers.get("potager-host-key", "").encode()
        has_key = bool(self._key) and secrets.compare_digest(shown, self._key)
        return has_key or (self._trusts_loopback and _is_at_this_computer(request))

    def require_host(self, request: Request) -> None:
        require_our_page(request)
        if not self.is_host(request):
            raise Refused(403, "Only this server’s host can run the lab.")

    def _read_key(self) -> bytes:
        return self._key_file.read_bytes().strip()


def _is_at_this_computer(request: Request) -> bool:
    """The name matters too, as another site can point its own name at 127.0.0.1."""
    host = request.headers.get("host", "").lower()
    name = host if host.endswith("]") else host.rsplit(":", 1)[0]
    return (
        address_of_caller(request).name == "local"
        and name in ("127.0.0.1", "localhost", "[::1]")
        and not any(header in request.headers for header in _PROXY_HEADERS)
    )
