"""The games, by name."""

from importlib import import_module

from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import Game
from potager.engine.kit import Kit

GAMES = ("vicious",)


def kit(name: object) -> Kit:
    if name not in GAMES:
        raise BadInput(f"There is no game called {quoted(name)}.{suggestion(name, GAMES)}")
    found: Kit = import_module(f"potager.games.{name}.kit").KIT
    return found


def load(name: str, **options: object) -> Game:
    """The game of this name with these options, or `BadInput` naming the one that is wrong."""
    return kit(name).load(options)
