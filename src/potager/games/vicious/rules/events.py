"""What can happen in a game. table/sentences.py has the words for each."""

from enum import auto
from typing import Final, final

from mypy_extensions import i64

from potager.games.vicious.rules.places import seat_of, zone_of
from potager.model.events import EventType, Moved


class ViciousEvent(EventType):
    PLANTED = auto()
    HARVESTED = auto()
    BOUGHT = auto()
    PLAYED = auto()
    USED = auto()
    DISCARDED = auto()
    COMPOSTED = auto()
    DREW = auto()
    RESHUFFLED = auto()
    WILDS_STRANDED = auto()
    PLOT_EMPTIED = auto()
    TOKEN_TAKEN = auto()
    SEASON_ENDED = auto()

    # What a card did.
    TOOK = auto()
    STOLE = auto()
    GAVE = auto()
    PLACED = auto()
    MOVED = auto()
    SET_DOWN = auto()  # A card that was lifted from the place pointed at.
    RETIRED = auto()  # The same.
    DISPLACED = auto()
    TRADED_PLANTS = auto()
    SWAPPED_PLOTS = auto()
    SWAPPED_VICTORY_CARDS = auto()
    PLANTING_BANNED = auto()
    HARVESTING_BANNED = auto()

    # What only a sheet's cards do.
    STRUCK = auto()
    AIMED = auto()
    CHOSE_MODE = auto()
    NAMED = auto()
    DESTROYED = auto()
    PUT_AWAY = auto()
    SCORED = auto()
    LOST_POINTS = auto()
    LOOKED = auto()
    SEARCHED = auto()
    REVEALED = auto()
    SHOWED = auto()
    ORDERED = auto()
    SANK = auto()
    SHUFFLED = auto()
    SAW_HAND = auto()
    SHOWED_HAND = auto()
    PASSED_HAND = auto()
    NONE_LEFT = auto()
    ATTACHED = auto()
    FOLLOWED = auto()
    GAVE_UP = auto()
    SKIPPED = auto()

    # What happens only to Fern.
    COULD_NOT_PLANT = auto()
    COULD_NOT_HARVEST = auto()
    COULD_NOT_USE = auto()
    COULD_NOT_PLACE = auto()
    COMPOSTED_WILD = auto()
    LAID_FACE_DOWN = auto()
    HARVESTED_LAST = auto()
    TOOK_FROM_HAND = auto()
    REPLANTED = auto()
    LOST_PLANT = auto()


@final
class MovedBetweenPlaces(Moved):
    """A move from one place to another. With no card, it points at the place that an event is about."""

    def __init__(self, card: i64, source: i64, target: i64) -> None:
        super().__init__(card, zone_of(source), seat_of(source), zone_of(target), seat_of(target), 0)
        self.source_place: Final = source
        self.target_place = target
        self.name = ""  # The table gives each Plant its own.

    @property
    def has_stayed(self) -> bool:
        return self.source_place == self.target_place
