"""The games, by name."""

from difflib import get_close_matches
from importlib import import_module

from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import Game
from potager.engine.kit import Kit
from potager.games.added import added_games

BUILT_IN = ("vicious", "marvin", "nabis")


def _names() -> tuple[str, ...]:
    return (*BUILT_IN, *added_games(BUILT_IN).names)


GAMES = _names()


def check_added_games() -> None:
    if fault := added_games(BUILT_IN).fault:
        raise BadInput(fault)


def kit(name: object) -> Kit:
    if name not in BUILT_IN and name not in _names():
        check_added_games()
        raise BadInput(f"There is no game called {quoted(name)}.{suggestion(name, _names())}")
    found: Kit = import_module(f"potager.games.{name}.kit").KIT
    return found


def load(name: str, **options: object) -> Game:
    """The game of this name with these options, or `BadInput` naming the one that is wrong.

    `cards` is the path of a sheet that replaces the card set, and `extra_cards` of one that adds to it.
    """
    box = kit(name)
    given = {key: options.pop(key, None) for key in ("cards", "extra_cards")}
    # The game itself can't suggest these two, as it never sees them.
    for key in options:
        if get_close_matches(key, given, cutoff=0.85):
            raise BadInput(f"{box.about.title} has no option {quoted(key)}.{suggestion(key, given)}")
    if all(path is None for path in given.values()):
        return box.load_with_files(options)
    # The sheet readers are slow to import.
    from potager.cards.files import as_path, read_set

    paths = {key: as_path(key, path) for key, path in given.items() if path is not None}
    game = box.load_with_files(options, read_set(box, paths.get("cards"), paths.get("extra_cards")))
    game._sheets = {key: str(path.absolute()) for key, path in paths.items()}
    return game
