"""`potager serve`"""

import socket
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from potager.cli.game_flags import split
from potager.engine.errors import BadInput
from potager.games import GAMES

_USUAL_PORTS = range(8000, 8020)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Normally the first free one from 8000.")
    ] = None,
    data: Annotated[
        Path | None, typer.Option(help="The folder for saved games. Normally your user data folder.")
    ] = None,
    games: Annotated[
        str | None, typer.Option(help="Offer only these games, such as vicious,marvin. Normally all.")
    ] = None,
) -> None:
    """Run the web app."""
    import uvicorn
    from platformdirs import user_data_path

    from potager.server.app import create_app
    from potager.server.protocol import MOST_SOCKET_BYTES

    names = GAMES if games is None else split(games)
    if not names:
        raise BadInput(f"--games names no game. Choose from: {', '.join(GAMES)}.")
    listener = _listen(host, _USUAL_PORTS if port is None else range(port, port + 1))
    folder = data or user_data_path("potager", appauthor=False)
    config = uvicorn.Config(
        create_app(folder, names),
        log_level="warning",
        ws_per_message_deflate=False,
        # A message a little too long gets an answer; a far longer one closes the socket.
        ws_max_size=4 * MOST_SOCKET_BYTES,
        timeout_graceful_shutdown=3,
    )
    shown = "127.0.0.1" if host == "0.0.0.0" else f"[{host}]" if ":" in host else host
    print(f"Potager is at http://{shown}:{listener.getsockname()[1]}/")
    print(f"Games are saved in {folder}. Press Ctrl-C to stop.", flush=True)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _listen(host: str, ports: range) -> socket.socket:
    """Listening comes first, so that the address works from the moment it is printed."""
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
            return listener
    raise BadInput(f"Can't listen on {host}, port {port}: {cause}. Try another --host or --port.")
