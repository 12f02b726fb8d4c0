"""The effect language of Marvin's Gardens, put together from its nouns, counts and verbs."""

from typing import Final

from potager.abilities.grammar import COUNT
from potager.games.marvin.cards.vocabulary import PHRASES
from potager.games.marvin.rules import card_verbs, counts, gardener_verbs
from potager.model.language import Language, verbs_in

LANGUAGE: Final = Language(verbs_in(gardener_verbs, card_verbs), {**PHRASES, COUNT: counts.PHRASES})
