"""Puts idioms that no pattern can hold into plainer words. Standard spelling never gets here."""

import re
from functools import cache
from typing import Final

from potager.abilities.glossary import Bearer

_QUOTED: Final = re.compile(r'("[^"\n]*"|“[^”\n]*”)')
_IDIOMS: Final = [
    (
        r"\bthan (?:any|every|each|all) (?:other (?:players?|gardeners?|garden)|opponents?|rivals?)",
        "than anyone else",
    ),
]


@cache
def _compiled() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern, re.IGNORECASE), plain) for pattern, plain in _IDIOMS]


def plainer(text: str, bearer: Bearer) -> str:
    """Names in quotes are left alone."""
    parts = _QUOTED.split(text.replace("’", "'"))
    for at in range(0, len(parts), 2):
        for pattern, plain in _compiled():
            parts[at] = pattern.sub(plain, parts[at])
    return "".join(parts)
