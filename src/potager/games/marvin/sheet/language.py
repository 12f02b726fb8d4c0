"""The effect language of Marvin's Gardens, put together from its nouns, counts and verbs."""

from collections.abc import Sequence
from typing import Any, Final

from potager.abilities.grammar import COUNT, Opening
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.vocabulary import PHRASES, SYNONYMS
from potager.games.marvin.rules import (
    card_verbs,
    copy_verbs,
    deck_verbs,
    gardener_verbs,
    honey_verbs,
    pick_verbs,
    player_verbs,
    standing_verbs,
)
from potager.games.marvin.rules.verb import MarvinVerb
from potager.games.marvin.sheet.count_phrases import COUNTS
from potager.games.marvin.sheet.rewording import reword
from potager.model.abilities import Verb
from potager.model.language import Language, verbs_in
from potager.model.verbs import ChooseOne

# Of two that can read the same words, the earlier does.
VERBS: Final[list[Verb[Any]]] = [
    *verbs_in(
        gardener_verbs,
        card_verbs,
        honey_verbs,
        player_verbs,
        pick_verbs,
        deck_verbs,
        copy_verbs,
        standing_verbs,
    ),
    ChooseOne(),
]
_HARMS: Final = (gardener_verbs.Damage, player_verbs.PayHealth, honey_verbs.LoseHoney)
_BURDENS: Final = (
    gardener_verbs.Lose,
    card_verbs.MarkUp,
    card_verbs.Strengthen,
    standing_verbs.CostMore,
    standing_verbs.Stronger,
    standing_verbs.Forbid,
)
_STATES: Final = (
    standing_verbs.CostLess,
    standing_verbs.CostMore,
    standing_verbs.Weaker,
    standing_verbs.Stronger,
    standing_verbs.Forbid,
)


def _implied(opening: Opening) -> str:
    """A threat's harm goes on while it stays, and whatever else it says is its reward."""
    verb, kind = opening.step.verb.phrase.meaning, opening.kind
    if isinstance(verb, (honey_verbs.Worth, honey_verbs.WorthLess)):
        return "score"
    if isinstance(verb, card_verbs.ThisCostsLess):
        return "price"
    if isinstance(verb, standing_verbs.OfThis):
        return "while in zone"
    if isinstance(verb, _STATES) and kind in (c.KINDS[c.THREAT], c.KINDS[c.EFFECT]):
        # After another sentence, a kindness may be the rest of a reward.
        may_be_reward = opening.follows and kind == c.KINDS[c.THREAT] and not isinstance(verb, _BURDENS)
        if not (opening.states_duration or may_be_reward):
            return "while in zone"
    if opening.follows:
        return ""
    if isinstance(verb, player_verbs.Ignore):
        return "when attacked"
    if kind == c.KINDS[c.EFFECT]:
        return "end" if isinstance(verb, MarvinVerb) and any(verb.health_change(1)) else "zone"
    if kind == c.KINDS[c.THREAT]:
        return "end" if isinstance(verb, _HARMS) else "zone" if isinstance(verb, _BURDENS) else "beat"
    return "buy" if kind == c.KINDS[c.GNOME] else "play"


def language_of(verbs: Sequence[Verb[Any]]) -> Language:
    return Language(
        verbs,
        {**PHRASES, COUNT: COUNTS},
        synonyms=SYNONYMS,
        implied=_implied,
        subjects=("rivals", "all_cards"),
        reword=reword,
    )


LANGUAGE: Final = language_of(VERBS)
