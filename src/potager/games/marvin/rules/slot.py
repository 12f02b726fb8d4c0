"""A card lying face up."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.games.marvin.cards.card_types import IN_ZONE, ON_ARRIVE, Card
from potager.model.cards import Instance
from potager.model.modifiers import UNMODIFIED

NO_SERIAL: Final = -1  # Copies of a card without abilities need no telling apart.


@final
@mypyc_attr(acyclic=True)
class Slot(Instance):
    """A card in the Zone, in a hand or out, with what has happened to it this turn."""

    def __init__(self, card: Card, serial: i64) -> None:
        super().__init__(card.number, serial)
        self.card: Final = card
        self.own: i64 = card.number  # What it is in itself, while it is a copy of `card`.
        self.is_spent = False  # It has done something, so it can't be given up.
        self.turns: i64 = 0  # That it has begun out. For a threat, 1 once it has arrived.

    def copy(self) -> "Slot":
        twin = Slot(self.card, self.serial)
        twin.uses = self.uses
        twin.modifier = self.modifier
        twin.own = self.own
        twin.is_spent = self.is_spent
        twin.turns = self.turns
        return twin

    def wiped(self) -> "Slot":
        twin = Slot(self.card, self.serial)
        twin.turns = self.turns
        return twin

    def is_like(self, other: "Slot") -> bool:
        return (
            self.number == other.number
            and self.uses == other.uses
            and self.own == other.own
            and self.is_spent == other.is_spent
            and self.turns == other.turns
        )

    def acts_in_zone(self) -> bool:
        """At step 4, or as it arrives later."""
        card = self.card
        return card.has(IN_ZONE) or (card.has(ON_ARRIVE) and not card.is_played and self.turns == 0)

    def is_changed(self) -> bool:
        return self.uses != 0 or self.modifier is not UNMODIFIED or self.is_spent or self.own != self.number


def find(slots: list[Slot], serial: i64) -> i64:
    """The index of the slot with this serial, or -1."""
    for index, slot in enumerate(slots):
        if slot.serial == serial:
            return index
    return -1


def numbers(slots: list[Slot]) -> list[int]:
    return [slot.own for slot in slots]


def twin_of(hand: list[Slot], index: i64) -> i64:
    """The first card in the hand that this one is interchangeable with."""
    slot = hand[index]
    for earlier in range(index):
        if hand[earlier].is_like(slot):
            return earlier
    return index
