"""A card as the rules know it. Plants of one category are interchangeable, so they share a number."""

from typing import Any, Final, final

from mypy_extensions import i64

from potager.games.vicious.cards import query as q
from potager.games.vicious.cards.cost import FREE
from potager.model import cards
from potager.model.abilities import Ability, Verb
from potager.model.modifiers import UNMODIFIED

# The cards that a Plot counts. The others are numbered from here, in the order of rules/all_cards.py.
FRUIT: Final = 0
PRODUCE: Final = 1
FLOWER: Final = 2
HERB: Final = 3
WILD: Final = 4
FURTHER: Final = 5  # The first of the numbers kept for Plants of a sheet's further category.
MAX_FURTHER: Final = 6
POLLINATOR: Final = 11
PESTILENCE: Final = 12
BIRD_BATH: Final = 13
MAX_NEW_CARDS: Final = 1000
VICTORY_POINTS: Final = 8

PLANT_NAMES: Final[tuple[str, ...]] = ("fruit", "produce", "flower", "herb", "wild")
# How a Plant is spoken of when its own name isn't known or doesn't matter.
PLANT_TITLES: Final[tuple[str, ...]] = ("Fruit", "Produce", "Flower", "Herb", "Wild Bloom")

# Kinds, as bits.
PLANT: Final = 1
SPECIALIST: Final = 2
VICTORY: Final = 4
VICIOUS: Final = 8
ANY_VICTORY: Final = VICTORY | VICIOUS
HELPER: Final = 16
GOAL: Final = 32
EVENT: Final = 64
ANY_SPECIALIST: Final = SPECIALIST | HELPER  # All that has a Specialist's back and can be held.
STAYING: Final = ANY_VICTORY | HELPER
KINDS: Final = {
    PLANT: "plant",
    SPECIALIST: "specialist",
    VICTORY: "victory",
    VICIOUS: "vicious",
    HELPER: "helper",
    GOAL: "goal",
    EVENT: "event",
}

# What a Victory Card's modifier can change: one figure, and these marks.
RESUPPLY: Final = 0
IGNORES_PESTILENCE: Final = 1
DRAWS_FROM_ONE_DECK: Final = 2
PLANTS_OR_HARVESTS: Final = 4
PLOTS_UNPROTECTED: Final = 8
NO_BONUSES: Final = 16
PLANTS_SCORE_NOTHING: Final = 32
# Only a sheet's cards give these.
NO_HARVESTING: Final = 64
NO_BUYING: Final = 128
NO_RESUPPLY: Final = 256
HARVESTS_AFFLICTED: Final = 512
HAND_PROTECTED: Final = 1024
IGNORES_EVENTS: Final = 2048
BOONS: Final = IGNORES_PESTILENCE | HARVESTS_AFFLICTED | HAND_PROTECTED | IGNORES_EVENTS


@final
class Card(cards.Card):
    def __init__(self, number: i64, name: str, kind: i64, verb: Verb[Any], abilities: list[Ability]) -> None:
        super().__init__(number, name, kind, kind, abilities)
        self.verb: Final = verb  # The instance of its class: see rules/verb.py.
        self.title = PLANT_TITLES[number] if number <= WILD else name
        self.sorts: Final = _sorts(number, kind)
        self.is_usable = len(abilities) > 0
        self.is_added = False  # It has no row in cards.csv.
        self.is_used_by_rivals = False
        self.count: i64 = 0
        self.cost = FREE
        self.cost_to_use = FREE  # For a Specialist, that is its cost.
        self.discount: i64 = 0
        self.modifier = UNMODIFIED  # Of the garden that has it.
        self.points: i64 = VICTORY_POINTS if kind & ANY_VICTORY else 0
        self.is_typed = False  # Its abilities come from a sheet, and not from a class.
        self.watched: list[q.Query] = []  # What sets each of those off.
        self.scores_secretly = False  # By what a hand holds.
        self.is_among_plants = False  # Of an event: the deck that it is shuffled into,
        self.strikes_each = False  # and whether each gardener resolves it in turn.

    @property
    def is_victory(self) -> bool:
        return self.kind & ANY_VICTORY != 0

    @property
    def is_once_a_turn(self) -> bool:
        return self.is_usable and not self.is_typed and self.abilities[0].times == 1


def _sorts(number: i64, kind: i64) -> i64:
    if kind == PLANT:
        return 1 << min(number, FURTHER)
    if is_placed(number):
        return q.SPECIALISTS | q.POLLINATORS << number - POLLINATOR
    if kind & ANY_SPECIALIST:
        return q.SPECIALISTS | (q.HELPERS if kind == HELPER else 0)
    return (q.VICTORY_CARDS if kind & ANY_VICTORY else 0) | (q.VICIOUS_CARDS if kind == VICIOUS else 0)


def is_plant(card: i64) -> bool:
    """Whether it comes from the Plant deck, as Wild Blooms do."""
    return card < POLLINATOR


def is_marker(card: i64) -> bool:
    return card in (POLLINATOR, PESTILENCE)


def is_placed(card: i64) -> bool:
    """Whether it is a Specialist that stays in a garden."""
    return is_marker(card) or card == BIRD_BATH
