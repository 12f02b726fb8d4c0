"""The games, by name."""

import json
from difflib import get_close_matches
from functools import lru_cache
from importlib import import_module
from typing import Any

from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import Game, Json
from potager.engine.kit import Kit, Row
from potager.engine.options import flag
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
    `expansion=True` adds the game's expansion, whose decks are played unless `decks` names others.
    """
    game_kit = kit(name)
    given = {key: options.pop(key, None) for key in ("cards", "extra_cards")}
    expansion = flag({"expansion": options.pop("expansion", False)}, "expansion")
    # The game itself can't suggest these, as it never sees them.
    known = [*given, "expansion"]
    for key in options:
        if get_close_matches(key, known, cutoff=0.85):
            raise BadInput(f"{game_kit.about.title} has no option {quoted(key)}.{suggestion(key, known)}")
    if not expansion and all(path is None for path in given.values()):
        return game_kit.load_with_files(options)
    # The sheet readers are slow to import.
    from potager.sheets.files import as_path, read_set

    paths = {key: as_path(key, path) for key, path in given.items() if path is not None}
    rows = read_set(game_kit, paths.get("cards"), paths.get("extra_cards"), expansion)
    if expansion and game_kit.expansion and game_kit.expansion.decks and options.get("decks") is None:
        options["decks"] = list(game_kit.expansion.decks)
    game = game_kit.load_with_files(options, rows)
    game._sheets = {key: str(path.absolute()) for key, path in paths.items()}
    game._sheets |= {"expansion": True} if expansion else {}
    return game


def reduce_game(game: Game) -> tuple[Any, ...]:
    """For pickle: a game's options and the cards themselves, since a sheet may change or be elsewhere."""
    return _restore_game, (game.name, game._rule_options(), kit(game.name).card_rows(game), game._sheets)


def _restore_game(name: str, options: Json, card_rows: list[Row], sheets: Json | None) -> Game:
    return _load_once(json.dumps([name, options, card_rows, sheets]))


@lru_cache(maxsize=16)
def _load_once(parts: str) -> Game:
    """Every pickled state brings its game, and reading the cards costs far more than the state does."""
    name, options, card_rows, sheets = json.loads(parts)
    game = kit(name).load(options, card_rows)
    game._sheets = sheets
    return game
