"""Applies a game's idioms: regular expressions that put a cell into words which its patterns can read."""

import re
from collections.abc import Callable, Iterable
from functools import cache

from potager.abilities.faults import BY_HAND
from potager.engine.errors import BadInput, quoted

Plainer = str | Callable[[re.Match[str]], str]

NAME = "[\ue000-\uf8ff]"  # Matches a name in quotes, within `outside_quotes`.

_QUOTED = re.compile(r'"[^"\n]*"|“[^”\n]*”')
_FIRST_STAND_IN = 0xE000
_STAND_IN = re.compile(NAME)


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """A stored set needs no idiom, so none is compiled until it is used."""
    return re.compile(pattern, re.IGNORECASE)


def applied(idioms: Iterable[tuple[str, Plainer]], text: str) -> str:
    for pattern, plainer in idioms:
        text = compiled(pattern).sub(plainer, text)
    return text


def outside_quotes(text: str, change: Callable[[str], str]) -> str:
    """`change` gets one private character in place of each name in quotes, so that no idiom touches it."""
    text = _STAND_IN.sub("?", text)
    names = list(dict.fromkeys(_QUOTED.findall(text)))
    text = _QUOTED.sub(lambda name: chr(_FIRST_STAND_IN + names.index(name[0])), text)
    return _STAND_IN.sub(lambda mark: names[ord(mark[0]) - _FIRST_STAND_IN], change(text.replace("’", "'")))


def refuse(
    refusals: Iterable[tuple[str, str]], text: str, is_allowed: Callable[[str], bool] | None = None
) -> None:
    """Each is a pattern for something that the game can't do, and the reason."""
    for pattern, cause in refusals:
        found = compiled(pattern).search(text)
        if found and not (is_allowed and is_allowed(found[0])):
            raise BadInput(f"{quoted(found[0].strip())} can't be automated: {cause}. {BY_HAND}")
