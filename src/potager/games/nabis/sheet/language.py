"""NABIS's effect language, put together from its nouns, counts and verbs."""

from typing import Final

from potager.abilities.grammar import COUNT, Opening
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.vocabulary import PHRASES, SYNONYMS
from potager.games.nabis.rules import (
    board_verbs,
    compost_verbs,
    count_phrases,
    deck_verbs,
    dividing_verbs,
    garden_verbs,
    gardener_verbs,
    lasting_verbs,
    mana_verbs,
    marking_verbs,
    pile_verbs,
    prices,
    ruling_verbs,
    unless_verbs,
)
from potager.games.nabis.rules.limits import MAX_AMOUNT
from potager.games.nabis.rules.verb_base import NOT_LASTING, NabisVerb
from potager.games.nabis.sheet.idioms import reworded
from potager.model import verbs
from potager.model.language import Language, selector_of, verbs_in
from potager.model.selectors import Scope

_FOUND: Final = verbs_in(
    garden_verbs,
    gardener_verbs,
    pile_verbs,
    lasting_verbs,
    marking_verbs,
    board_verbs,
    deck_verbs,
    compost_verbs,
    dividing_verbs,
    ruling_verbs,
    mana_verbs,
    prices,
    verbs,
    unless_verbs,  # After the plain "choose one", which is what a bare "or" stands for.
)
VERBS: Final = list({type(verb): verb for verb in _FOUND}.values())  # One module may import another's.


def _implied(opening: Opening) -> str:
    verb = opening.step.verb.phrase.meaning
    if isinstance(verb, (prices.Pricing, marking_verbs.ArrivingWith)):
        return "static"
    if opening.kind.strip().casefold() == c.KINDS[c.TREATMENT]:
        return "" if opening.follows else "play"
    selector = selector_of(opening.step.verb)
    is_steady = selector.scope in (Scope.THIS, Scope.ALL) and not selector.state & c.AT_RANDOM
    is_steady |= selector.scope is Scope.IT and opening.step.condition is not None and not opening.follows
    is_steady |= isinstance(verb, ruling_verbs.Ruling)
    can_last = isinstance(verb, NabisVerb) and verb.layer != NOT_LASTING
    can_last &= not isinstance(verb, (marking_verbs.ForGood, marking_verbs.Giving))
    return "static" if can_last and is_steady and not opening.states_duration else ""


LANGUAGE: Final[Language] = Language(
    VERBS,
    {**PHRASES, COUNT: count_phrases.PHRASES},
    MAX_AMOUNT,
    synonyms=SYNONYMS,
    implied=_implied,
    subjects=("target", "player"),
    unstated_times=0,
    reword=lambda text, bearer: reworded(text, bearer, LANGUAGE.vocabulary),
)
