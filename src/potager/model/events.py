"""What the rules report as they go. It is data: a table's narrator finds the words."""

from enum import Enum, auto
from typing import Final

from mypy_extensions import i64, mypyc_attr

from potager.model.by_hand_state import Deed
from potager.model.zones import EVERYONE, Zone


class EventType(Enum):
    """A game lists its own in a subclass."""


class Common(EventType):
    TURN_BEGAN = auto()
    CARDS_MOVED = auto()  # And there is nothing to say about it.
    BY_HAND = auto()
    STEP_RESOLVED = auto()  # For a verb with no event of its own, which is then told in its card's words.


class Moved:
    """A card that went from one zone to another, or that an event is about if it stayed where it was.

    A game whose zones have parts says more in a subclass.
    """

    def __init__(
        self, card: i64, source: Zone, seat: i64, target: Zone, target_seat: i64, index: i64
    ) -> None:
        self.card: Final = card
        self.source = source
        self.seat: Final = seat
        self.target = target
        self.target_seat = target_seat
        self.index: Final = index  # Where it lay, in a zone where that shows.
        self.is_shown = False  # To everyone, wherever it went.

    @property
    def has_stayed(self) -> bool:
        return self.source is self.target and self.seat == self.target_seat

    @property
    def viewers(self) -> i64:
        """Those who saw its face, as it left or as it arrived."""
        if self.is_shown:
            return EVERYONE
        return self.source.viewers(self.seat) | self.target.viewers(self.target_seat)

    @property
    def is_secret(self) -> bool:
        return self.viewers != EVERYONE


@mypyc_attr(allow_interpreted_subclasses=True)
class Listener:
    """Hears what happens, to show it at a table. Bots and simulations play without one."""

    def moved(self, moved: Moved) -> None:
        raise NotImplementedError

    def happened(self, event: EventType, seat: i64, card: i64, amount: int) -> None:
        """The event includes the cards that have moved since the last one."""
        raise NotImplementedError

    def played_by_hand(self, deed: Deed) -> None:
        """It comes after the cards that it moved."""
