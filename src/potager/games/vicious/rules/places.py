"""Every place where a card can lie, as a number that fits in a move.

A place in a garden is `at(seat, slot)`. A Plot's slot is its category, and the slot for markers
on a Victory Card is that card's number.
"""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards.card_types import PLANT_NAMES, is_plant
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.model.zones import SeenBy, Zone
from potager.sheets.names import Names

NOWHERE: Final = 0
PLANT_DECK: Final = 1
SPECIALIST_DECK: Final = 2
COMPOST: Final = 3
RETIRED: Final = 4
IN_PLAY: Final = 5
FIRST_PILE: Final = 6
SECOND_PILE: Final = 7
PAST_EVENTS: Final = 8

# A garden's other slots.
GOALS: Final = -6
HELPERS: Final = -5
FURTHER_PLOT: Final = -4
HAND: Final = -3
VICTORY_ROW: Final = -2
FACE_DOWN: Final = -1

_SEAT_BITS: Final = 3
_FIRST_PLOT: Final = 8  # Above the shared places and those six.

_SHARED: Final = {
    PLANT_DECK: Zone("plant_deck", SeenBy.NOBODY, True),
    SPECIALIST_DECK: Zone("specialist_deck", SeenBy.NOBODY, True),
    COMPOST: Zone("compost", SeenBy.ALL, True),
    RETIRED: Zone("retired", SeenBy.ALL, True),
    IN_PLAY: Zone("in_play", SeenBy.ALL, True),
    FIRST_PILE: Zone("pile/0", SeenBy.NOBODY, True),
    SECOND_PILE: Zone("pile/1", SeenBy.NOBODY, True),
    PAST_EVENTS: Zone("past_events", SeenBy.ALL, True),
}
_OWN: Final = {
    GOALS: Zone("goals", SeenBy.OWNER),
    HELPERS: Zone("helpers", SeenBy.ALL),
    FURTHER_PLOT: Zone("further", SeenBy.ALL),
    HAND: Zone("hand", SeenBy.OWNER),
    VICTORY_ROW: Zone("victory", SeenBy.ALL),
    FACE_DOWN: Zone("face_down", SeenBy.ALL),  # Everyone saw them in Fern's Plots.
}
_PLOTS: Final = Zone("plot", SeenBy.ALL)
_ON_VICTORY_CARDS: Final = Zone("on", SeenBy.ALL)


def at(seat: i64, slot: i64) -> i64:
    return slot + _FIRST_PLOT << _SEAT_BITS | seat


def seat_of(place: i64) -> i64:
    return place & (1 << _SEAT_BITS) - 1


def slot_of(place: i64) -> i64:
    return (place >> _SEAT_BITS) - _FIRST_PLOT


def in_garden(place: i64) -> bool:
    return place > PAST_EVENTS


def is_plot(place: i64) -> bool:
    return 0 <= slot_of(place) < CATEGORIES


def is_victory_card(place: i64) -> bool:
    return slot_of(place) >= CATEGORIES


def is_spot(place: i64) -> bool:
    """Whether markers can lie on it."""
    return slot_of(place) >= 0


def is_face_down(place: i64) -> bool:
    return PLANT_DECK <= place <= SPECIALIST_DECK or FIRST_PILE <= place <= SECOND_PILE


def is_hand(place: i64) -> bool:
    return slot_of(place) == HAND


def deck_of(card: i64) -> i64:
    return PLANT_DECK if is_plant(card) else SPECIALIST_DECK


def discards_of(deck: i64) -> i64:
    return COMPOST if deck == PLANT_DECK else RETIRED


def back_name(deck: i64) -> str:
    return "plant" if deck == PLANT_DECK else "specialist"


def zone_of(place: i64) -> Zone:
    if not in_garden(place):
        return _SHARED[place]
    return _PLOTS if is_plot(place) else _ON_VICTORY_CARDS if is_victory_card(place) else _OWN[slot_of(place)]


def path_of(place: i64, names: Names) -> str:
    """The spelling in positions and at the table. Markers travel with a Victory Card, so it has no seat."""
    if is_victory_card(place):
        return f"{_ON_VICTORY_CARDS.name}/{names.spelt[slot_of(place)]}"
    path = zone_of(place).path(seat_of(place))
    return f"{path}/{PLANT_NAMES[slot_of(place)]}" if is_plot(place) else path
