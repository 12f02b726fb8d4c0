"""What a game says of its table, so that it can be played by hand. Each has one in rules/by_hand.py."""

from typing import Generic, TypeVar

from mypy_extensions import i64

from potager.model import memory
from potager.model.board import Board
from potager.model.by_hand_state import Number, Place, Pointed
from potager.model.memory import Memory
from potager.model.zones import EVERYONE

B = TypeVar("B", bound=Board)


class Controls(Generic[B]):
    """A change is made as the game's own rules would make it, and reports the cards that move."""

    def is_calm(self, board: B) -> bool:
        """Whether the rules have nothing half done, so that the controls can be offered."""
        raise NotImplementedError

    def settle(self, board: B) -> None:
        """Do what the rules do after any change, and run on to their next decision."""
        raise NotImplementedError

    def cards_out(self, board: B) -> list[int]:
        """Those whose words the seat to move could play at will now, if they have any."""
        raise NotImplementedError

    def warning(self, board: B, card: int) -> str:
        """For whoever is about to play one of those."""
        return ""

    def places(self, board: B) -> list[Place]:
        raise NotImplementedError

    def cards(self, board: B, place: Place) -> list[int]:
        """Top card last. The list is not to be changed."""
        raise NotImplementedError

    def fits(self, board: B, pointed: Pointed, target: Place) -> bool:
        """Whether it can go there. Of a card that is `FACE_DOWN`, only its place and back may be read."""
        raise NotImplementedError

    def is_shown(self, source: Place, target: Place) -> bool:
        """Whether a card that goes between these hidden places is shown to all, as views would tell."""
        return False

    def move(self, board: B, source: Place, index: int, target: Place, viewers: i64) -> None:
        """To the top of `target`. From a deck it is always the top card. `viewers` see its face."""
        raise NotImplementedError

    def arrange(self, board: B, deck: Place, cards: list[int]) -> None:
        """Put a deck's own cards in this order."""
        raise NotImplementedError

    def can_draw(self, board: B, deck: Place, hand: Place) -> int:
        """How many at most: 0 unless this hand draws from this deck, and `NEXT_HAND` if it has yet to."""
        raise NotImplementedError

    def draw(self, board: B, deck: Place, hand: Place, count: int) -> None:
        raise NotImplementedError

    def numbers(self, board: B, seat: int) -> list[Number]:
        raise NotImplementedError

    def change(self, board: B, seat: int, number: Number, amount: int) -> None:
        raise NotImplementedError

    def card_numbers(self, board: B, place: Place, index: int) -> list[Number]:
        """Of a card in a place that `is_in_play`, as are all that follow with an index."""
        return []

    def change_card(self, board: B, place: Place, index: int, number: Number, amount: int) -> None:
        raise NotImplementedError

    def has_counters(self, place: Place) -> bool:
        """Whether those numbers include counters for any use. If not, `ByHand` keeps some."""
        return False

    def is_tapped(self, board: B, place: Place, index: int) -> bool | None:
        """None if it is never tapped."""
        return None

    def set_tapped(self, board: B, place: Place, index: int, is_tapped: bool) -> None:
        raise NotImplementedError

    def note(self, board: B, place: Place, index: int) -> str:
        """A few words on what has happened to a card that all can see."""
        return ""

    def likeness(self, board: B, place: Place, index: int) -> object:
        """Equal for copies with the same note that are interchangeable."""
        return None

    def title(self, board: B, card: int) -> str:
        """The name of its face."""
        return board.card(card).name

    def back(self, board: B, card: int) -> str:
        """What it is called by those who see only its back."""
        return "card"


def lose_sight(seen: Memory, card: int, alike: list[int], viewers: i64) -> None:
    """A card has left a hand. Those who didn't see it know only that it was one of those `alike`."""
    memory.forget(seen, card, viewers)
    for other in sorted(set(alike)):
        memory.forget(seen, other, EVERYONE ^ viewers)
