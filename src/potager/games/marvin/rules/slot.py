"""A card lying face up."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.games.marvin.cards.card_types import Card

NO_SERIAL: Final = -1  # Copies of a card without abilities need no telling apart.


@final
@mypyc_attr(acyclic=True)
class Slot:
    """A face-up card in the Zone or a hand, with what has happened to it this turn."""

    def __init__(self, face: Card, serial: i64) -> None:
        self.face: Final = face
        self.card: Final[i64] = face.number
        self.serial: Final = serial  # Tells copies apart, for an ability under way.
        self.uses: i64 = 0  # Four bits an ability.
        self.shift: i64 = 0  # Added to its price or strength.
        self.prevented: i64 = 0

    def copy(self) -> "Slot":
        twin = Slot(self.face, self.serial)
        twin.uses = self.uses
        twin.shift = self.shift
        twin.prevented = self.prevented
        return twin

    def is_marked(self) -> bool:
        return self.uses != 0 or self.shift != 0 or self.prevented != 0

    def times_used(self, ability: i64) -> i64:
        return self.uses >> 4 * ability & 15

    def use(self, ability: i64) -> None:
        self.uses += 1 << 4 * ability
