"""NABIS's effect language, put together from its nouns, counts and verbs."""

from typing import Final

from potager.abilities.grammar import COUNT, Opening
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.vocabulary import PHRASES, SYNONYMS
from potager.games.nabis.rules import (
    board_verbs,
    counts,
    deck_verbs,
    garden_verbs,
    gardener_verbs,
    lasting_verbs,
    mana_verbs,
    pile_verbs,
    prices,
)
from potager.games.nabis.rules.limits import MAX_AMOUNT
from potager.games.nabis.rules.verb_base import NOT_LASTING, NabisVerb
from potager.model import verbs
from potager.model.language import Language, selector_of, verbs_in
from potager.model.selectors import Scope

_FOUND: Final = verbs_in(
    garden_verbs,
    gardener_verbs,
    pile_verbs,
    lasting_verbs,
    board_verbs,
    deck_verbs,
    mana_verbs,
    prices,
    verbs,
)
VERBS: Final = list({type(verb): verb for verb in _FOUND}.values())  # One module may import another's.


def _implied(opening: Opening) -> str:
    verb = opening.step.verb.phrase.meaning
    if isinstance(verb, prices.Pricing):
        return "static"
    if opening.kind.strip().casefold() == c.KINDS[c.TREATMENT]:
        return "" if opening.follows else "play"
    selector = selector_of(opening.step.verb)
    is_steady = selector.scope in (Scope.THIS, Scope.ALL) and not selector.state & c.AT_RANDOM
    can_last = isinstance(verb, NabisVerb) and verb.layer != NOT_LASTING
    return "static" if can_last and is_steady and not opening.states_duration else ""


LANGUAGE: Final = Language(
    VERBS,
    {**PHRASES, COUNT: counts.PHRASES},
    MAX_AMOUNT,
    synonyms=SYNONYMS,
    implied=_implied,
    subjects=("target", "player"),
    unstated_times=9,
)
