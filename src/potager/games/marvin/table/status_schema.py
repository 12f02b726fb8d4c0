"""The shape of the status. Records hold it, so a field that is added needs a default."""

from typing import ClassVar

from msgspec import Struct

from potager.engine.presenter import Status
from potager.games.marvin.positions.fields import MAX_IN_A_PILE


class SlotStatus(Struct):
    card: str
    price: int  # As things stand.
    damage: int  # That it will do at the end of the turn.
    uses_left: int | None  # None if it has no ability to use.


class PlayerStatus(Struct):
    score: int
    health: int
    trophy_honey: int
    deck: int
    discard: int
    discard_top: str | None
    trophies: int
    removed: int


class MarvinStatus(Status):
    round: int
    last_turn: bool
    full_health: int
    gnome_requires: int
    garden_deck: int
    garden_discard: int
    garden_discard_top: str | None
    zone: list[SlotStatus | None]  # None is a gap.
    scouted: str | None
    hand: list[SlotStatus]
    players: list[PlayerStatus]
    purchase: int
    combat: int
    damage: int
    healing: int
    health_after: int  # If the turn ended now.
    removals: int
    needed_kinds: ClassVar[tuple[str, ...]] = ("gnome",)

    def seat_count(self) -> int:
        return len(self.players)

    def cards(self) -> list[str | None]:
        lying = [slot.card for slot in [*self.zone, *self.hand] if slot is not None]
        return [*lying, self.scouted, self.garden_discard_top, *(each.discard_top for each in self.players)]

    def fault(self) -> str:
        return "it has more gaps than a Zone has room for" if self.zone.count(None) > MAX_IN_A_PILE else ""
