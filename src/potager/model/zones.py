"""The places where cards lie, and who can see into each."""

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import i64

# A set of viewers has a bit for each seat, and one for spectators.
SPECTATOR: Final = 15
EVERYONE: Final = (1 << SPECTATOR + 1) - 1


class SeenBy(Enum):
    ALL = auto()
    OWNER = auto()
    NOBODY = auto()


@final
class Zone:
    """A kind of place. Unless it is shared, each seat has its own."""

    def __init__(self, name: str, seen_by: SeenBy, is_shared: bool = False) -> None:
        self.name: Final = name
        self.seen_by: Final = seen_by
        self.is_shared: Final = is_shared

    def path(self, seat: i64) -> str:
        """Its name at the table."""
        return self.name if self.is_shared else f"{self.name}/{seat}"

    def viewers(self, seat: i64) -> i64:
        """Those who see into this seat's."""
        if self.seen_by is SeenBy.ALL:
            return EVERYONE
        return 1 << seat if self.seen_by is SeenBy.OWNER and not self.is_shared else 0

    def shows(self, seat: i64, viewer: i64) -> bool:
        return self.viewers(seat) >> viewer & 1 != 0


def topmost(pile: list[int], card: i64) -> i64:
    """The index of the copy nearest the top."""
    index: i64 = len(pile) - 1
    while pile[index] != card:
        index -= 1
    return index


def viewer_of(seat: int | None) -> i64:
    return SPECTATOR if seat is None else seat


def seats_in(viewers: i64) -> list[int]:
    return [seat for seat in range(SPECTATOR) if viewers >> seat & 1]
