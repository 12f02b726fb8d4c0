"""The games' options as flags, shared by every command that loads a game."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from potager.engine.game import Json
from potager.games import GAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

_FLAGS: dict[str, tuple[Any, str]] = {
    "players": (int | None, "How many play. In vicious, 1 is solo against Fern."),
    "first": (int | None, "The seat that starts: 0 is Player 1. Normally chosen by chance."),
    "cards": (Path | None, "A card sheet to play with in place of the built-in set."),
    "extra_cards": (Path | None, "A card sheet whose rows add to the set, or change its cards."),
    "expansion": (bool, "Add the game's expansion to the set."),
    "length": (str | None, "marvin: short, medium or long."),
    "decks": (
        list[str] | None,
        "nabis: two decks' names or deck-list files, as A,B. Or give the flag twice.",
    ),
    "max_copies": (int | None, "nabis: the most copies of a card in a deck, Canna apart. Normally no limit."),
    "redraw": (bool, "nabis: the house rule of one free redraw of the opening hand."),
    "no_pests_block": (bool, "nabis: Pests attack, but can't block."),
    "teams": (int | None, "vicious: how many teams."),
    "victories_to_end": (int | None, "vicious: Victory Cards that end the season. Normally 3."),
    "vicious_victories": (bool, "vicious: add all eight Vicious Victory Cards."),
    "vicious_cards": (str | None, "vicious: add only these Vicious Victory Cards, with commas between."),
    "stacked_markers": (bool, "vicious: the house rule that markers may share a Plot or card."),
    "stashing": (bool, "vicious: the house rule to draw up to four and hold up to seven."),
    "fern": (str | None, "vicious: Fern's variations, with commas between, such as head_start,no_redraw."),
}


def flag(key: str, **limits: Any) -> Any:
    return typer.Option(f"--{key.replace('_', '-')}", help=_FLAGS[key][1], **limits)


def split(names: str) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()]


def with_game_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Replace a command's `options` parameter with one flag an option."""

    @wraps(command)
    def run(**arguments: Any) -> None:
        given = {key: arguments.pop(key) for key in _FLAGS}
        options: Json = {
            key: value for key, value in given.items() if value is not None and value is not False
        }
        if "fern" in options:
            options["fern"] = split(options["fern"])
        if "vicious_cards" in options:
            options["vicious_victories"] = split(options.pop("vicious_cards"))
        if len(options.get("decks", ())) == 1:
            options["decks"] = split(options["decks"][0])
        if options.pop("no_pests_block", False):
            options["pests_block"] = False
        command(options=options, **arguments)

    own = [
        parameter
        for parameter in inspect.signature(command).parameters.values()
        if parameter.name != "options"
    ]
    flags = [
        inspect.Parameter(
            key,
            inspect.Parameter.KEYWORD_ONLY,
            default=False if kind is bool else None,
            annotation=Annotated[kind, flag(key)],
        )
        for key, (kind, _) in _FLAGS.items()
    ]
    run.__signature__ = inspect.Signature(own + flags)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in own + flags}
    return run
