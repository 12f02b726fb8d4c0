"""The `potager` command. Each subcommand is a module, and imports heavy things only when it runs."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from potager.cli import play, score, serve, sim
from potager.cli.game_flags import with_game_flags
from potager.engine.errors import BadInput

app = typer.Typer(
    help="Play, learn and playtest garden card games.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command(epilog="Example: potager serve --port 8080")(serve.serve)
app.command(epilog="Example: potager play vicious --players 3")(with_game_flags(play.play))
app.command(epilog="Example: potager score vicious position.json")(with_game_flags(score.score))
app.command(epilog="Example: potager sim vicious --games 100 --bots greedy,random")(with_game_flags(sim.sim))


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"potager {version('potager')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


def main() -> None:
    try:
        app()
    except BadInput as error:
        print(f"potager: {error}", file=sys.stderr)
        sys.exit(2)
