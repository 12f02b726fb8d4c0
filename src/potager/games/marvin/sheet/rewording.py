"""Puts a cell into words that the patterns can read, by the rules in `idioms.py`."""

import re
from typing import Final

from potager.abilities.glossary import Bearer
from potager.abilities.idioms import outside_quotes
from potager.engine.errors import BadInput
from potager.games.marvin.sheet import idioms, zone_idioms

_LOOKS: Final = idioms.pattern(r"\b(?:looks? at|reveals?|peek at) (?:the top|cards from)")
_PAID_FOR: Final = idioms.pattern(
    r"START(you may |you can )?((?:pay|spend|lose) NUM REST?|(?:take|suffer) NUM damage|"
    r"(?:TRASH|discard) (?:this(?: card)?|REST?)) to "
    r"(?=gain|get|draw|heal|deal|prevent|take|acquire|defeat|beat|destroy|discard|trash|remove|put|return|add|weaken|restore)"
)
_OF_TAKING: Final = idioms.pattern(
    r"START(?!REST(?::|\bwhen|\bonce\b|\btwice\b|\bend of|\bstart of|(?:last|previous) turn|each "
    r"turn|\bcosts\b))"
    r"(?=REST\b(?:if|for (?:each|every)|per|number "
    r"of)\bREST\b(?:bought|purchased|beaten|beat|defeated|acquired)\b)"
    r"(?!REST you have (?:beaten|defeated)END)\S"
)
_HAS_HEAD: Final = idioms.pattern(r":|\bwhen|\bonce\b|\btwice\b|\bif\b")
_THEIR_CHOICE: Final = idioms.pattern(
    r"\b(?:each|every|target|an?|all)(?: other)? RIVALs? (?:may\b|(?:must )?(?:either |chooses?\b)|"
    r"\w+ [^.;:,|\n]* or (?:takes?|loses?|discards?|gains?|draws?) (?:an?|NUM)\b)"
)
_MODES: Final = re.compile(r"((?:Choose|^choose) one ?[:—-])([^;|\n]*(?:;(?! or\b)[^;|\n]*)+)(?=; or\b)")


def _follows_a_head(found: re.Match[str]) -> bool:
    return bool(_HAS_HEAD.search(re.split(r"[|\n]", found.string[: found.start()])[-1]))


def _for_later(found: re.Match[str]) -> str:
    """Nothing has been bought or beaten as a hand is played, so the player says when this happens."""
    return found[0] if _follows_a_head(found) else f"| once: {found[0]}"


def _paid_for(found: re.Match[str]) -> str:
    """ "Pay 2 to draw" is the player's to use when they like, unless it goes on from a head."""
    if _follows_a_head(found):
        return found[0]
    is_of_cards = not re.match(r"pay|spend|lose|take|suffer|\w+ this", found[2], re.IGNORECASE)
    return f"you may {found[2]} to " if is_of_cards else f"| {found[2]}: "


def _in_our_nouns(text: str, bearer: Bearer) -> str:
    if not any(idioms.pattern(words).search(text) for words, _ in idioms.NOUNS):
        return text
    known = [bearer.name, *(bearer.glossary.names + bearer.glossary.tags if bearer.glossary else [])]
    folded = text.casefold()
    used = sorted((each for each in known if each and each.casefold() in folded), key=len, reverse=True)
    kept = "|".join(rf"(?<!\+\d )\b{re.escape(each)}(?:e?s)?\b" for each in used) or "(?!)"
    for words, meant in idioms.NOUNS:
        spans = [found.span() for found in re.finditer(kept, text, re.IGNORECASE)]
        for found in reversed(list(idioms.pattern(words).finditer(text))):
            if not any(start < found.end() and found.start() < end for start, end in spans):
                text = text[: found.start()] + found.expand(str(meant)) + text[found.end() :]
    return text


def reword(text: str, bearer: Bearer) -> str:
    return outside_quotes(text, lambda words: _reworded(words, bearer))


def _reworded(text: str, bearer: Bearer) -> str:
    text = _in_our_nouns(re.sub(r"[^\S\n]+", " ", text.replace("\r", "\n")).strip(), bearer)
    if _THEIR_CHOICE.search(text):
        raise BadInput(
            "A choice between effects that a rival makes can't be automated. "
            "Give one effect, such as 'each rival discards a card', or put 'manual:' before it."
        )
    text = _MODES.sub(lambda found: found[1] + found[2].replace(";", "; or"), text)
    by_kind = {
        "threat": zone_idioms.FOR_ZONE + zone_idioms.FOR_THREATS,
        "effect": zone_idioms.FOR_ZONE + zone_idioms.FOR_EFFECTS,
    }.get(bearer.kind, idioms.FOR_PLAYED)
    for words, meant in [
        *idioms.FOR_ALL,
        *(idioms.AFTER_LOOKING if _LOOKS.search(text) else idioms.WITHOUT_LOOKING),
        *by_kind,
    ]:
        text = idioms.pattern(words).sub(meant, text)
    text = _OF_TAKING.sub(_for_later, text) if by_kind is idioms.FOR_PLAYED else text
    return _PAID_FOR.sub(_paid_for, text)
