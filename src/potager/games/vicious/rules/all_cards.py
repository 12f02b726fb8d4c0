"""Every Specialist and Victory Card: one for each class with a name in these modules."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards.card_types import MAX_FURTHER, PLANT_NAMES
from potager.games.vicious.rules import discounts, markers, specialists, vicious_cards, victory_cards
from potager.games.vicious.rules.verb import CardVerb
from potager.model.language import verbs_in

# Deals and observations follow this order, so a card may be added but not moved.
VERBS: Final = [
    verb
    for verb in verbs_in(markers, specialists, discounts, victory_cards, vicious_cards, having="name")
    if isinstance(verb, CardVerb)
]
NAMES: Final = [*PLANT_NAMES, *[""] * MAX_FURTHER, *[verb.name for verb in VERBS]]


def number_of(card: type[CardVerb]) -> i64:
    return NAMES.index(card.name)
