"""`potager serve`"""

import gc
import socket
import sys
from contextlib import suppress
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from potager.cli.game_flags import split
from potager.engine.errors import BadInput
from potager.games import GAMES

_USUAL_PORTS = range(8000, 8020)
DataFolder = Annotated[
    Path | None, typer.Option(help="The folder for saved games. Normally your user data folder.")
]


class LogLevel(StrEnum):
    debug = "debug"
    info = "info"
    warning = "warning"


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return given or user_data_path("potager", appauthor=False)


def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Normally the first free one from 8000.")
    ] = None,
    data: DataFolder = None,
    games: Annotated[
        str | None, typer.Option(help="Offer only these games, such as vicious,marvin. Normally all.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address for invitations, as behind a proxy.")
    ] = None,
    trust_proxy: Annotated[
        str, typer.Option(metavar="ADDRESSES", help="The proxies whose X-Forwarded-For is believed.")
    ] = "127.0.0.1,::1",
    log_level: Annotated[LogLevel, typer.Option(help="How much goes to standard error.")] = LogLevel.info,
) -> None:
    """Run the web app."""
    import uvicorn

    from potager.server.app import create_app
    from potager.server.features.lab.host_access import host_key
    from potager.server.http.addresses import ServerAddress, checked_url
    from potager.server.limits import MAX_SOCKET_BYTES, MAX_SOCKETS
    from potager.server.logs import start_logging
    from potager.server.registry import GameRegistry
    from potager.server.store.data_folder import locked, make_private, write_address
    from potager.workers import allow_open_files

    names = GameRegistry(GAMES if games is None else split(games)).names
    if not names:
        raise BadInput(f"--games names no game. Choose from: {', '.join(GAMES)}.")
    public_url = None if public_url is None else checked_url(public_url)
    start_logging(log_level)
    folder = data_folder(data)
    # Before listening, so that the same command given twice is told of the first server, not of its port.
    context.with_resource(locked(folder))
    make_private(folder)
    listener = _listen(host, _USUAL_PORTS if port is None else range(port, port + 1))
    bound_host, bound_port = listener.getsockname()[:2]
    server_address = ServerAddress(bound_host, bound_port, public_url, host)
    shown = "127.0.0.1" if host == "0.0.0.0" else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{bound_port}/"
    write_address(folder, address)
    allow_open_files(MAX_SOCKETS)
    config = uvicorn.Config(
        create_app(folder, names, server_address),
        forwarded_allow_ips=trust_proxy,
        log_level="warning",
        ws_per_message_deflate=False,
        # A message a little too long gets an answer; a far longer one closes the socket.
        ws_max_size=4 * MAX_SOCKET_BYTES,
        timeout_graceful_shutdown=3,
    )
    print(f"Potager is at {address}")
    if url := server_address.url():
        print(f"Friends can reach it at {url}/")
    if key := host_key(folder):
        print(f"The lab is at {public_url or address[:-1]}/lab#key={quote(key)} (keep this link to yourself)")
    print(f"Games are saved in {folder}. Press Ctrl-C to stop.", flush=True)
    _tune_the_interpreter()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _tune_the_interpreter() -> None:
    # What has been loaded so far stays for good, and a move's objects mostly go without the collector.
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
    # While a thread reads a large sheet, the event loop waits this long after each call to the system.
    sys.setswitchinterval(0.001)
    # Each new worker would import the `potager` script again, but not a package's __main__.
    sys.modules["__main__"].__spec__ = find_spec("potager.__main__")


def _listen(host: str, ports: range) -> socket.socket:
    """Listening comes first, so that the address works from the moment it is printed."""
    from potager.server.limits import MAX_SILENT_SECONDS

    for port in ports:
        try:
            listener = socket.create_server(
                (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
            )
        except (OSError, TypeError) as error:
            cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        else:
            # Accepted sockets inherit this. Without it, small replies wait 40 ms for each other.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            # Otherwise a socket that is closed with something unsent stays open until that is read.
            if hasattr(socket, "TCP_USER_TIMEOUT"):
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * MAX_SILENT_SECONDS)
            return listener
    raise BadInput(f"Can't listen on {host}, port {port}: {cause}. Try another --host or --port.")
