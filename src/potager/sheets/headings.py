"""Other headings that are read as a game's columns. docs/reference/card-sheets.md lists them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from potager.engine.errors import nearest
from potager.sheets.spelling import heading_key, name_key

# The likeliest first.
_SYNONYMS = {
    "name": "title card",
    "kind": "type typeline",
    "family": "subtype",
    "category": "subtype planttype",
    "count": "quantity qty copies amount duplication duplications duplicates dupes dups frequency howmany "
    "multiplicity multiples repeat repeats",
    "effect": "ability abilities rules rule text oracle",
    "cost": "price mana manacost castingcost",
    "honey": "points pts score vp vps victory victorypoints",
    "purchase": "purchasing buy buying coins money gold",
    "combat": "attack atk fight",
    "strength": "health hp toughness defense defence",
    "power": "attack atk strength pow",
    "toughness": "defense defence def health hp",
    "deck list": "list cardlist",
}
# These have other uses too, so the cells beneath them decide.
_LOOSE_SYNONYMS = {
    "kind": "category class",
    "family": "type category class",
    "category": "type class suit family",
    "color": "faction element",
    "count": "# number num no nr n",
    "effect": "description desc body action actions special power powers skill",
}
# Words that add nothing to a heading, as in "Card name", "No. of copies" or "Combat value".
_FILLERS = {"card", "cards", "of", "in", "per", "the", "number", "num", "no"}
_ENDINGS = {"value", "points", "power", "text"}
_COUNT_PHRASE = re.compile(
    r"(number|num|no)?ofcards|(number|num|no)cards|(number|num|no|cards|count|copies|qty)?(in|per)deck|deckcount"
)
_NOTES = re.compile(
    r"note|comment|\b(remarks?|feedback|todo|ideas?|old|previous|prev|original|former|draft|proposed)\b"
)
# About a card's looks, its place in a list or its playtests, or a figure that is plainly no count.
_OTHER_MATTERS = re.compile(
    r"\b(flavou?r|lore|quote|art|artist|artwork|image|img|picture|icon|file|filename|path|url|font|background"
    r"|border|frame|back|layout|template|width|height|size|x|y|rotation|id|index|unnamed|serial|collector|row"
    r"|page|order|sort|player|age|year|version|revision|set|expansion|game|owner|author|tier|level|rank|rarity"
    r"|rating|win|rate|vote|average|word|value|weight|damage|speed|range|difficulty|priority)s?\b"
)
_NUMBERED_EFFECT = re.compile(r"(effect|ability|text|rules?)(text)?([1-9]|[abc]|one|two|three)")
_PLAYERS = re.compile(r"(?:for)?(\d)p(?:layers?)?|p(?:layers?)?(\d)")


def _words(heading: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", heading[:100])
    return re.findall(r"[^\W_]+", name_key(spaced).replace("colour", "color"))


def says_notes(heading: str) -> bool:
    return _NOTES.search(" ".join(_words(heading))) is not None


def is_aside(heading: str) -> bool:
    """Whether the heading itself says that its column is none of the game's."""
    words = _words(heading)
    is_other = _OTHER_MATTERS.search(" ".join(words)) and not {"copies", "qty", "quantity"} & set(words)
    return bool(is_other) or says_notes(heading)


def is_numbered_effect(heading: str) -> bool:
    return _NUMBERED_EFFECT.fullmatch(heading_key(heading)) is not None


@lru_cache(maxsize=1024)
def meanings(heading: str, columns: tuple[str, ...]) -> dict[str, int]:
    """The columns that this heading plainly stands for, each with its rank among their synonyms."""
    if says_notes(heading):
        return {}
    words = _words(re.sub(r"(?<=.)[(\[].*[)\]]", "", heading))
    core = [word for word in words if word not in _FILLERS]
    keys = {"".join(words), "".join(core)}
    if len(core) > 1 and core[-1] in _ENDINGS:
        keys.add("".join(core[:-1]))
    if _COUNT_PHRASE.fullmatch("".join(words)):
        keys.add("count")
    if players := _PLAYERS.fullmatch("".join(words)):
        keys.add(f"{players[1] or players[2]}players")
    if is_numbered_effect(heading):
        keys.add("effect")
    found = {}
    for column in columns:
        synonyms = [heading_key(column), heading_key(column) + "s", *_SYNONYMS.get(column, "").split()]
        if ranks := [rank for rank, word in enumerate(synonyms) if word in keys]:
            found[column] = ranks[0]
    return found


def might_mean(heading: str, column: str) -> bool:
    key = heading_key(heading).removeprefix("card") or heading.strip()
    return key in _LOOSE_SYNONYMS.get(column, "").split()


def misspelt(heading: str, columns: Sequence[str]) -> str | None:
    """The column that a heading is nearly, or holds as one of its two words."""
    if is_aside(heading):
        return None
    known = {heading_key(column): column for column in columns}
    words = _words(heading)
    guesses = [nearest(heading_key(heading), known, 75), *(words if len(words) == 2 else [])]
    return next((known[guess] for guess in guesses if guess in known), None)
