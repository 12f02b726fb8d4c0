"""The idioms of a further Plant's own points. They are applied after those of idioms.py."""

import re
from typing import Final

from potager.abilities.idioms import Plainer
from potager.engine.errors import BadInput

_IT_IS: Final = r"\b(?:it|this|this plant|this card)(?: is|'s)"
_ALONE: Final = (
    r"(?:alone|by itself|on its own|(?:the|your) only (?!herb|fruit|flower|produce)\w+\b)"
    r"(?: in (?:its|this|the|your) (?:\w+ )?plot| there)?(?! in| \w+ in)"
    r"|(?:the|your) only (?!plant|card|herb|fruit|flower|produce)\w+ in your garden"
)
_HARVESTED: Final = re.compile(
    r"\b(?:when(?:ever)?|if|after|on) (?:(?:this|it)(?: card| plant)?(?: is|'s) harvested|harvested|harvest\b"
    r"|you harvest (?:this|it)\b(?! turn| round| season| game))",
    re.IGNORECASE,
)

IDIOMS: Final[list[tuple[str, Plainer]]] = [
    (r"^(?!score|enter|static|play)[a-z]+: (?=worth |when )", ""),  # A label.
    (r"\beach (?!is\b)\w+(?: (?:here|in it|in (?:this|the) plot))? (?:is worth|scores)", "worth"),
    (r"\bin which case\b", "then"),
    (r"(\bworth \S+(?: points?)?) instead of -?\d+", r"\1"),
    (r"(^|[.|\n] *)(?:scores |(?=[-−]?\d+ (?:points?|vp)\b))", r"\1worth "),
    (r"\b(worth \S+(?: points?)?),? (?:or|but) (?=[-−]?\d)", r"\1. Worth "),
    (r"\b(worth \S+(?: points?)?),? plus (?=\d)", r"\1. Worth +"),
    (rf"{_IT_IS} (?:the|your) only (?:plant|card) in your garden", "you have at most 1 plant"),
    (rf"{_IT_IS} not (?:{_ALONE})", "this plot has at least 2 plants"),
    (rf"{_IT_IS} (?:{_ALONE})", "this plot has at most 1 plant"),
]


def check(text: str) -> None:
    if _HARVESTED.search(text):
        raise BadInput(
            "Only Plants of the box's categories are harvested, and those have no effects. "
            "Say 'when this is composted', 'when this is stolen' or 'when you plant this'."
        )
