"""NABIS's effect language, put together from its nouns, counts and verbs."""

from typing import Final

from potager.abilities.grammar import COUNT
from potager.games.nabis.cards.vocabulary import PHRASES
from potager.games.nabis.rules import counts, garden_verbs, pile_verbs
from potager.games.nabis.rules.limits import MAX_AMOUNT
from potager.model.language import Language, verbs_in

LANGUAGE: Final = Language(verbs_in(garden_verbs, pile_verbs), {**PHRASES, COUNT: counts.PHRASES}, MAX_AMOUNT)
