"""Every place where a card can lie, as a small number.

A place in a garden is `at(seat, slot)`. A Plot's slot is its category, and the slot for markers
on a Victory Card is that card's number.
"""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards.card_types import CARDS, CATEGORIES, FIRST_VICTORY, NAMES, is_plant

HAND: Final = 60
VICTORY_ROW: Final = 61
FACE_DOWN: Final = 62

PLANT_DECK: Final = 384
SPECIALIST_DECK: Final = 385
COMPOST: Final = 386
RETIRED: Final = 387
IN_PLAY: Final = 388
FIRST_PILE: Final = 389
NOWHERE: Final = 391

_SHARED: Final[tuple[str, ...]] = (
    "plant_deck", "specialist_deck", "compost", "retired", "in_play", "pile/0", "pile/1",
)  # fmt: skip
_OWN: Final = {HAND: "hand", VICTORY_ROW: "victory", FACE_DOWN: "face_down"}
_SPELT: Final[dict[i64, str]] = {}


def at(seat: i64, slot: i64) -> i64:
    return seat << 6 | slot


def seat_of(place: i64) -> i64:
    return place >> 6


def slot_of(place: i64) -> i64:
    return place & 63


def in_garden(place: i64) -> bool:
    return place < PLANT_DECK


def is_plot(place: i64) -> bool:
    return in_garden(place) and slot_of(place) < CATEGORIES


def is_victory_card(place: i64) -> bool:
    return in_garden(place) and FIRST_VICTORY <= slot_of(place) < CARDS


def is_hand(place: i64) -> bool:
    return in_garden(place) and slot_of(place) == HAND


def deck_of(card: i64) -> i64:
    return PLANT_DECK if is_plant(card) else SPECIALIST_DECK


def discards_of(deck: i64) -> i64:
    return COMPOST if deck == PLANT_DECK else RETIRED


def back_name(deck: i64) -> str:
    return "plant" if deck == PLANT_DECK else "specialist"


def place_name(place: i64) -> str:
    """The spelling in positions and at the table. Markers travel with a Victory Card, so it has no seat."""
    name = _SPELT.get(place)
    if name is None:
        name = _SPELT[place] = _spell(place)
    return name


def _spell(place: i64) -> str:
    if not in_garden(place):
        return _SHARED[place - PLANT_DECK]
    if is_plot(place):
        return f"plot/{seat_of(place)}/{NAMES[slot_of(place)]}"
    if is_victory_card(place):
        return f"on/{NAMES[slot_of(place)]}"
    return f"{_OWN[slot_of(place)]}/{seat_of(place)}"
