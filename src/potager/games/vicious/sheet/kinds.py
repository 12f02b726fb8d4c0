"""The words that people, and the cards' own faces, have for each kind of card."""

import re
from typing import Final

from potager.abilities.grammar import Effect
from potager.engine.kit import Row
from potager.games.vicious.cards.card_types import KINDS, PLANT_NAMES
from potager.games.vicious.cards.triggers import ON_DRAWN, ON_PLAY
from potager.games.vicious.rules.spot_verbs import PlaceThis
from potager.games.vicious.sheet.idioms import STAYS
from potager.games.vicious.sheet.phrasing import says_of
from potager.sheets.spelling import name_key

_OTHER_WORDS: Final = {
    "goal": "(secret |hidden |private |personal )?(goal|objective|mission)",
    "vicious": "vicious victor(y|ie)",
    "victory": "victorie|victory point",
    "helper": "(lasting|permanent|ongoing) specialist",
    "event": "(garden|weather|global) event|weather",
}
_SAME_CATEGORIES: Final = {"vegetable": "produce", "veg": "produce", "wild bloom": "wild"}


def usual_category(cell: str) -> str:
    """The one of the box's that a cell means, or else the cell."""
    key = name_key(cell)
    single = key.removesuffix("s")
    return single if single in PLANT_NAMES else _SAME_CATEGORIES.get(single, key)


def says_it_stays(typed: str, effect: Effect) -> bool:
    """Whether a Specialist's words put it in a garden, or have it act later on."""
    heads = [says_of(each.trigger).does if each.trigger else None for each in effect if each.steps]
    return bool(heads) and (
        any(head not in (ON_PLAY, ON_DRAWN) for head in heads)
        or any(says_of(step.verb).does is PlaceThis for each in effect for step in each.steps)
        or re.match(STAYS, typed, re.IGNORECASE) is not None
    )


def with_usual_kind(row: Row) -> Row:
    """A face gives a Plant's category, or an event's deck, along with its kind."""
    words = re.sub(r"[ _-]+", " ", name_key(row.get("kind", "")))
    words = re.sub(r" cards?$", "", words)
    for kind in KINDS.values():
        if re.fullmatch(f"({kind}|{_OTHER_WORDS.get(kind, kind)})s?", words):
            return row | {"kind": kind}
    category = usual_category(row.get("category", ""))
    if (deck := re.fullmatch(r"event in the (plant|specialist) deck", words)) and category in ("", deck[1]):
        return row | {"kind": "event", "category": deck[1]}
    named = usual_category(re.sub(r" plants?$", "", words))
    if named and (named == category or (not category and named in PLANT_NAMES)):
        return row | {"kind": "plant", "category": named}
    return row
