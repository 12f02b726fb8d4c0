"""Puts the idioms of duelling card games into words that the language's patterns can read.

Each is a regular expression and what to write instead. None touches standard spelling or a quoted name.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Final

from potager.abilities.connectives import connectives
from potager.abilities.glossary import Bearer
from potager.abilities.grammar import Vocabulary
from potager.abilities.idioms import applied, compiled, outside_quotes, refuse
from potager.abilities.tokens import Tokenizer, stem
from potager.engine.errors import nearest
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.keywords import LAND_TYPES
from potager.games.nabis.sheet import idioms_of_heads, idioms_of_rulebook, idioms_of_steps
from potager.games.nabis.sheet.idiom_parts import BEARER, IN_CLAUSE, START, THIS

_GRANTED: Final = compiled(
    rf'{START}(?P<who>[^."\n|]+?)(?P<rest> gets? [^."\n|]+?,? and)? (?:has|have) '
    r'"(?P<ability>(?:when|[^"\n]*:)[^"\n]*)"\.?'
)
_TAP: Final = compiled(r"(?:\{T\}|\bT\b|\btap\b(?: this)?)(?=[,:])")
_UNKNOWN_NOUN: Final = re.compile(
    r"(?P<before>\b(?i:target|other|another|each|all|an?|by|your|friendly|enemy|of|more|attacking) |non-|"
    r"^|[.|\n] ?)"
    r"(?P<word>[A-Z][a-z]{2,})(?P<after> (?:creature|fighter|card|spell|[Pp]lant|permanent)s?\b| you "
    r"control\b|\b(?![-'] ?\w| [A-Z]))"
)
_COLORS: Final = ", ".join(c.COLORS[:-1]) + f" or {c.COLORS[-1]}"
_REFUSALS: Final = [
    (
        rf"\bcounter (?:target|that|an?) {IN_CLAUSE}*?(?:spell|ability|treatment)",
        "NABIS has no stack, so a card takes effect as it is played",
    ),
    (
        r"\{W\}|\b(?:non)?white\b(?! (?-i:[A-Z])[a-z]+ (?!creature|token))|\bplains(?:walk)?\b",
        f"NABIS has no white. Use {_COLORS}",
    ),
    (
        rf"can't be (?:targeted by|the target of|chosen by) {IN_CLAUSE}*?treatments?",
        "nothing keeps off Treatments alone. 'Have hexproof' keeps off all of your opponent's cards",
    ),
    (
        r"block an additional creature|block any number of|blocked by more than one",
        "each attacker has one blocker, and each blocker one attacker",
    ),
]


def reworded(text: str, bearer: Bearer, vocabulary: Vocabulary) -> str:
    text = _GRANTED.sub(_as_own_ability, text.translate(str.maketrans("“”„’−–\r", '"""\'--\n')))
    return outside_quotes(text, lambda words: _reworded(words, bearer, _known_words(vocabulary)))


def _reworded(text: str, bearer: Bearer, known: dict[str, str]) -> str:
    text = _with_this(text, bearer, known)
    refuse(_REFUSALS, text, lambda words: _is_the_sets(words, bearer))
    text = _with_basic_canna(text, bearer)
    if bearer.kind.strip().casefold() == c.KINDS[c.CANNA]:
        text = re.sub(r"(?i)^tap for 1 [a-z]+(?: or [a-z]+)*\.(?=\s|$)", "", text)  # Its colour says so.
    text = applied(idioms_of_rulebook.IDIOMS + idioms_of_heads.IDIOMS + idioms_of_steps.IDIOMS, text)
    return _UNKNOWN_NOUN.sub(_as_tag(bearer, known), text)


@cache
def _known_words(vocabulary: Vocabulary) -> dict[str, str]:
    """By their stems."""
    categories = [*vocabulary.categories.values(), *connectives(vocabulary).values()]
    patterns = [" ".join([each.pattern, each.text, *each.also]) for phrases in categories for each in phrases]
    text = re.sub(r"\{.*?\}", " ", " ".join([*patterns, *vocabulary.synonyms]))
    return {stem(word): word for word in re.findall(r"[a-z']+", text.casefold())}


def _is_the_sets(words: str, bearer: Bearer) -> bool:
    """Whether they are a tag, or part of a card's name."""
    glossary, word = bearer.glossary, words.strip().casefold()
    return glossary is not None and stem(word) in map(stem, glossary.tags)


def _with_this(text: str, bearer: Bearer, known: dict[str, str]) -> str:
    """A name that is also a word of the language, or a tag, is left for the patterns to tell apart."""
    name = bearer.name.replace("’", "'").strip()
    if not name or all(stem(word) in known for word in name.split()) or _is_the_sets(name, bearer):
        return text
    text = re.sub(rf"\bfor another (?={re.escape(name)})", "for a ", text)
    text = re.sub(
        rf"(?<![Cc]reate )\b(an?|another|each|other) (?={re.escape(name)}\b(?! token))",
        r"\1 card named ",
        text,
    )
    return re.sub(
        rf"(?<![\w'])(?<!named )(?<!called )(?<![Cc]reate a ){re.escape(name)}(?! token)(?! [A-Z])\b",
        "~",
        text,
    )


def _with_basic_canna(text: str, bearer: Bearer) -> str:
    colors = {word: c.COLORS[at] for at, word in enumerate(LAND_TYPES) if not _is_the_sets(word, bearer)}
    colors |= {word.casefold(): c.COLORS[at] for at, word in enumerate(c.BASIC_CANNA)}
    one = "|".join(colors)

    def plainer(found: re.Match[str]) -> str:
        listed = " or ".join(colors[word.casefold()] for word in found.groups()[1:] if word)
        return f"{found[1]}basic {listed} canna{'s' * found[0].endswith('s')}"

    before = r"\b((?:an?|each|target|of|all|another|other|more|per|no|enchant|two|three) )(?:basic )?"
    return re.sub(rf"(?i){before}({one})(?: or (?:an? )?({one}))?s?\b(?! (?-i:[A-Z])| token)", plainer, text)


def _as_own_ability(found: re.Match[str]) -> str:
    """An ability that a card gives to others is its own, about them."""
    who, ability = found["who"].strip(), found["ability"]
    if re.fullmatch(BEARER, who, re.IGNORECASE):
        ability = re.sub(
            THIS, who.casefold(), _TAP.sub("tap awake attached", ability, count=1), flags=re.IGNORECASE
        )
    elif re.search(r"s(?: you control)?$", who) and not re.search(
        r"\b(?:target|until|other)\b", who, re.IGNORECASE
    ):
        group = re.sub(r"(?i)^(?:all |your )+| you control$", "", who)
        mine = f"{group} you control"
        ability, taps = _TAP.subn(f"tap an awake {mine}", ability, count=1)
        if not taps:
            is_watched = ability.casefold().startswith("when") and not re.search(r"(?i)your|you control", who)
            ability = re.sub(
                THIS, f"a {group if is_watched else mine}", ability, count=1, flags=re.IGNORECASE
            )
        ability = re.sub(THIS, "it", ability, flags=re.IGNORECASE)
    else:
        return found[0]
    rest = f"{who}{found['rest'].removesuffix(' and').rstrip(',')}." if found["rest"] else ""
    return f"{found['start']}{rest} | {ability} | "


def _as_tag(bearer: Bearer, known: dict[str, str]) -> Callable[[re.Match[str]], str]:
    """A capitalised noun that nothing knows is a tag that no card has yet, unless it looks like a slip."""
    glossary = bearer.glossary

    def plainer(found: re.Match[str]) -> str:
        before, word, after = found["before"], found["word"], found["after"]
        is_opening = not before.strip(".|\n ")
        if glossary is None or stem(word) in known or (is_opening and not after) or before == "non-":
            return found[0]
        keys = Tokenizer({}).keys
        if any(keys(each)[:1] == (stem(word),) for each in [*glossary.tags, *glossary.names]):
            return found[0]
        if nearest(word.casefold(), [*known.values(), *glossary.tags], 80):
            return found[0]
        tag = re.sub(r"ves$", "f", re.sub(r"(?<=[^aeioub])ies$", "y", word.casefold()))
        tag = re.sub(r"(?<![su])s$", "", tag)
        noun = after if after not in ("", " you control") else f" card{'s' * (tag != word.casefold())}{after}"
        return f"{before}{noun.strip()} tagged {tag}"

    return plainer
