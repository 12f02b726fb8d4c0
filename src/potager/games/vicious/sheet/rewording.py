"""The idioms whose plain words have to be worked out."""

import re
from typing import Final

from potager.abilities.matcher import NUMBER_WORDS
from potager.engine.errors import BadInput
from potager.games.vicious.cards.card_types import PLANT_NAMES, WILD

_ABOUT_SIZE: Final = [
    "worth",
    "score",
    "scores",
    "is",
    "are",
    "each",
    "every",
    "one",
    "it",
    "its",
    "they",
    "this",
    "the",
    "a",
    "your",
    "you",
    "have",
    "has",
    "there",
    "plot",
    "reaches",
    "reach",
    "contains",
    "holds",
    "grows",
    "to",
    "size",
    "at",
    "least",
    "or",
    "more",
    "cards",
    "card",
    "plants",
    "plant",
    "points",
    "point",
    "vp",
    "in",
    "of",
    "them",
    "these",
    "until",
    "unless",
    "if",
    "once",
    "when",
    "with",
    "then",
    "after",
    "that",
    "afterwards",
    "otherwise",
    "instead",
    "but",
    "and",
    "which",
    "case",
]
_OTHER_THINGS: Final = re.compile(
    "herb|flow|frui|prod|wild|poll|pest|vict|help|spec|no|fewe|less|exac|than|only|most|per|for|hand"
)


def _value(number: str) -> int:
    word = number.casefold()
    return int(word) if word.isdecimal() else NUMBER_WORDS.index(word) + 1 if word in NUMBER_WORDS else 1


def by_size(found: re.Match[str]) -> str:
    """The many ways to say that a Plant costs points until its Plot is large enough."""
    text = re.sub(r"[−–]|\b(?:minus|negative) ", "-", found[0].casefold())
    others = {word[:4] for word in re.findall(r"[a-z]+", text) if word not in _ABOUT_SIZE}
    size = re.search(r"\b(until|unless|if|once|when|with)\b[a-z ]+(\d+)", text)
    values = [each for each in re.finditer(r"-?\d+", text) if not (size and each.end() == size.end())]
    is_own = not others or (len(others) == 1 and not _OTHER_THINGS.match(min(others)))  # The category's name.
    adds = re.search(r"\d (?:points? )?more|extra|additional|bonus|^[^-]*\+\d[^-]*$", text)
    if adds or not (size and is_own and len(values) == 2):
        return found[0]
    low, high = sorted(values, key=lambda each: int(each[0]))
    if size[1] in ("until", "unless"):
        is_growing = low.start() < size.start() < high.start()
    else:
        is_apart = low.start() < min(size.start(), high.start()) and re.search(
            r"[.;]|\bor\b|\bbut\b", text[low.end() : size.start()]
        )
        is_growing = bool(is_apart or re.search(r"otherwise[a-z, ]*$", text[: low.start()]))
    return f"worth {low[0]} until its plot has {size[2]} cards and then {high[0]}" if is_growing else found[0]


def capped(found: re.Match[str]) -> str:
    """ "2 points for each Herb, up to 6" is at most 6 points, so 3 Herbs."""
    each, most = _value(found[1]), int(found[3])
    if not each or most % each:
        raise BadInput(f"The limit of {most} must be a multiple of {each}.")
    return f"{found[1]}{found[2]} counting no more than {most // each}"


def the_difference(found: re.Match[str]) -> str:
    """ "Worth 12 instead of 8" is 4 more."""
    if found[2] is None:
        raise BadInput("This kind of card keeps its points. Say how many it adds: 'worth 4 more points'.")
    added = int(found[1]) - int(found[2])
    return f"worth {abs(added)} points {'less' if added < 0 else 'more'}"


def drawing_more(found: re.Match[str]) -> str:
    """Left alone, the "plus one" after some cards would be a point."""
    if re.search("point|gain|score", found[2], re.IGNORECASE):
        return found[0]
    deck = re.match(r"(?:that many|\S+) (plant|specialist)", found[2], re.IGNORECASE)
    return f"{found[1]} {found[2]}, then {found[1]} {found[3]} {deck[1] if deck else 'card'}"


def only(found: re.Match[str]) -> str:
    others = [name for name in PLANT_NAMES[:WILD] if name not in found[1].casefold()]
    return f"no {' or '.join(others)}" if others else found[0]


def the_other_way(found: re.Match[str]) -> str:
    return f"if you have {'fewer' if found[1].casefold() == 'more' else 'more'} {found[2]} than a rival"


def by_garden(found: re.Match[str]) -> str:
    return f"with the {'fewest' if found[1].casefold() == 'smallest' else 'most'} plants"
