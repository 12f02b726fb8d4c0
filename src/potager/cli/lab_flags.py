"""The flags that every study takes."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from potager.cli.game_flags import AsJson
from potager.engine.game import Json

MAX_GAMES = 10_000_000
AddedDecks = Annotated[
    list[str] | None,
    typer.Option(metavar="FILE", help="nabis: a deck list that joins the set's decks. May be repeated."),
]


class ProgressFormat(StrEnum):
    bar = "bar"
    json = "json"
    none = "none"


@dataclass
class Flags:
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE.html",
            help="The page. The JSON, CSV and sample games go beside it. Normally GAME-STUDY.html.",
        ),
    ] = None
    as_json: AsJson = False
    force: Annotated[
        bool, typer.Option("--force", help="Replace the files that are in the way, and keep no copy.")
    ] = False
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 0
    bot: Annotated[
        str, typer.Option(help="Who plays: greedy, search, easy, random, or your own as module:Class.")
    ] = "greedy"
    iterations: Annotated[
        int | None,
        typer.Option(min=1, max=100_000, help="The search bot's playouts a decision. Normally 30."),
    ] = None
    margin: Annotated[
        float,
        typer.Option(
            min=0, max=50, help="Flag a card that is so many points above typical, or half as many below."
        ),
    ] = 5.0
    check_games: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=MAX_GAMES,
            help="Games in which the search bot checks extreme verdicts. Normally as few as will do.",
        ),
    ] = None
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="How many processes to use. Normally one a core.")
    ] = None
    cluster: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Play on the Dask scheduler at this address, or on 'local'."),
    ] = None
    progress: Annotated[ProgressFormat, typer.Option(help="How to show progress, on standard error.")] = (
        ProgressFormat.bar
    )
    replay_link: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Where a sample game can be watched, with {file} for its name."),
    ] = None
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="Any of the game's options, by its name in Python."),
    ] = None
    add_deck: AddedDecks = None
    options: Json = field(default_factory=dict)  # The game's, from its own flags and from --option.


def with_lab_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Replace a command's `flags` parameter with one flag a field."""
    fields = [
        parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
        for parameter in inspect.signature(Flags).parameters.values()
    ]

    @wraps(command)
    def run(**arguments: Any) -> None:
        from potager.lab.rules import ADDED_DECKS
        from potager.lab.studies.numbers import read_value, split_setting

        flags = Flags(**{each.name: arguments.pop(each.name) for each in fields})
        for typed in flags.option or []:
            key, value = split_setting(typed, "--option", "players=3")
            flags.options[key] = read_value(value)
        if flags.add_deck:
            flags.options[ADDED_DECKS] = flags.add_deck
        command(flags=flags, **arguments)

    own = [each for each in inspect.signature(command).parameters.values() if each.name != "flags"]
    run.__signature__ = inspect.Signature(own + fields)  # type: ignore[attr-defined]
    return run
