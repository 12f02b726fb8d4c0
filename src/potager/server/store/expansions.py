"""Each game's built-in set with its expansion, which can be named wherever an uploaded set can."""

from functools import cache

from potager.engine.kit import Row
from potager.games import BUILT_IN, kit
from potager.sheets.files import read_set

GAME_OF = {f"{game}-expansion": game for game in BUILT_IN}


@cache
def rows_of(game: str) -> list[Row]:
    return read_set(kit(game), None, None, expansion=True)
