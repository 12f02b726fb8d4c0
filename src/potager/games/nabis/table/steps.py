"""A step in its card's words, as it is being done."""

import re
from dataclasses import replace
from typing import Final

from potager.abilities import grammar
from potager.games.nabis.cards.vocabulary import PHRASES
from potager.games.nabis.sheet.wording import step_text
from potager.model.abilities import Frame

TARGETS: Final = "{targets}"
_STAND_IN: Final = "\0"
_PAST: Final = {
    "add": "added",
    "give": "gave",
    "keep": "kept",
    "make": "made",
    "mark": "marked",
    "pick": "picked",
    "put": "put",
    "remove": "removed",
    "stop": "stopped",
    "switch": "switched",
    "turn": "turned",
}


def with_x(frame: Frame, text: str) -> str:
    step = frame.step  # mypyc miscompiles a property that only one side of a conditional expression reads.
    return re.sub(r"\bX\b", str(frame.x), text) if frame.x and not step.source.x else text


def told(frame: Frame, has_targets: bool) -> str:
    """What follows the card's name in the log, with `TARGETS` for the cards that it acted on."""
    source = replace(frame.step.source, optional=False, condition=None)
    parts = tuple(_for_targets(part) if has_targets else part for part in source.verb.parts)
    text = with_x(frame, step_text(replace(source, verb=grammar.Term(source.verb.phrase, parts))))
    if has_targets and _STAND_IN not in text:
        text += f" ({_STAND_IN})"
    first, _, rest = text.replace(_STAND_IN, TARGETS).partition(" ")
    if first in ("prevent", "regenerate"):  # The harm is yet to come.
        return f" will {first} {rest}"
    return f" {_PAST[first]} {rest}" if first in _PAST else f": {first} {rest}".rstrip()


def _for_targets(part: grammar.Part) -> grammar.Part:
    if isinstance(part, tuple) and len(part) == 1 and part[0].phrase in PHRASES["target"]:
        return (grammar.Term(replace(part[0].phrase, text=_STAND_IN), part[0].parts),)
    return part
