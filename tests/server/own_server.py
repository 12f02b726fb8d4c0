"""A server for one test to itself, whose limits and delays can be made small."""

import sys
import time
from contextlib import contextmanager

from tests.hosting import ServerProcess

_PACKAGES = {
    "limits": "potager.server",
    "clock": "potager.server.tables",
    "bot_pool": "potager.server.tables",
    "deals": "potager.server.features.daily",
}


@contextmanager
def own_server(data, flags=(), **modules):
    """`limits={"MAX_SOCKETS": 3}` sets that constant of potager.server.limits."""
    lines = ["from potager.server.limits import Rate"]
    for module, constants in modules.items():
        lines.append(f"from {_PACKAGES[module]} import {module}")
        lines += [f"{module}.{name} = {value!r}" for name, value in constants.items()]
    server = ServerProcess(
        data, (sys.executable, "-c", "\n".join([*lines, "from potager.cli import main", "main()"])), flags
    )
    try:
        yield server
    finally:
        server.kill()


def eventually(measure, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := measure()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def in_memory(server, what):
    return int(server.http.get("/healthz").headers[f"Potager-{what}"])


def summary(server, table):
    return server.http.get(f"/api/tables/{table}").json()
