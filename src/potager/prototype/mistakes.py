"""Errors in a designer's rules."""

from inspect import currentframe
from pathlib import Path
from traceback import walk_stack
from typing import Generic, NoReturn, TypeVar

from potager.engine.errors import BadInput, quoted, suggestion

V = TypeVar("V")


def mistake(cause: str) -> BadInput:
    """It names the line in a game's folder that is being run, if one is."""
    for call, line in walk_stack(currentframe()):
        if call.f_globals.get("__name__", "").startswith("potager.games."):
            file = Path(call.f_code.co_filename).name
            return BadInput(f"A mistake in the rules, at line {line} of {file}: {cause}")
    return BadInput(f"A mistake in the rules: {cause}")


class ByName(dict[str, V], Generic[V]):
    """A dict that says what a missing name could have been."""

    noun = "name"

    def __missing__(self, name: str) -> NoReturn:
        raise mistake(f"there is no {self.noun} {quoted(name)}.{suggestion(name, self)}")


class Zones(ByName[V]):
    noun = "zone"


class Counters(ByName[V]):
    noun = "counter"


class Cards(ByName[V]):
    noun = "card called"


class Figures(ByName[V]):
    noun = "figure"


class Settings(ByName[V]):
    noun = "setting"


class Triggers(ByName[V]):
    noun = "trigger"
