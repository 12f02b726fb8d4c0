"""Tells the server's host from its guests, by the key in its data folder.

Where a request comes from proves nothing: behind a proxy, every visitor may seem to be at this computer.
"""

import logging
import secrets
from pathlib import Path

from fastapi import Request

from potager.files import write_whole
from potager.server.http.requests import Refused, require_our_page
from potager.server.store.data_folder import HOST_KEY

_MIN_KEY_LENGTH = 20
_log = logging.getLogger(__name__)


def host_key(data: Path) -> bytes:
    """It is made at the first call. Empty if the folder can't take it, and then nobody is the host."""
    path = data / HOST_KEY
    try:
        if not path.exists() or len(path.read_bytes().strip()) < _MIN_KEY_LENGTH:
            write_whole(path, f"{secrets.token_urlsafe(24)}\n".encode(), mode=0o600)
        return path.read_bytes().strip()
    except OSError as error:
        _log.warning("The lab has no host key: %s", error.strerror)
        return b""


class HostAuth:
    def __init__(self, key: bytes) -> None:
        self._key = key

    def is_host(self, request: Request) -> bool:
        shown = request.headers.get("potager-host-key", "").encode()
        return bool(self._key) and secrets.compare_digest(shown, self._key)

    def require_host(self, request: Request) -> None:
        require_our_page(request)
        if not self.is_host(request):
            raise Refused(403, "Only this server’s host can run the lab.")
