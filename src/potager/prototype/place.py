"""A zone as it lies on a table: a shared one, or one seat's."""

from typing import Final, final

from mypy_extensions import i64

from potager.model.zones import EVERYONE, Zone


@final
class Place:
    def __init__(self, zone: Zone, owner: i64, holds: str) -> None:
        self.zone: Final = zone
        self.owner: Final = owner
        self.holds: Final = holds
        self.name: Final = zone.path(owner)
        self.viewers: Final[i64] = zone.viewers(owner)
        self.is_open: Final = self.viewers == EVERYONE

    def shows(self, viewer: i64) -> bool:
        return self.zone.shows(self.owner, viewer)

    def admits(self, held_as: str) -> bool:
        """`held_as` is a card's kind if some zone holds that kind, and otherwise empty."""
        return self.holds == held_as or (self.is_open and not self.holds)
