"""What a board holds of play by hand, and the terms in which its steps are described. See by_hand.py."""

from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from potager.model.zones import EVERYONE, SeenBy, Zone

MAX_STEPS_A_TURN: Final = 100
MAX_STEPS_A_GAME: Final = 2000
MAX_DUE: Final = 100
MAX_COUNTERS: Final = 99
NEXT_HAND: Final = -1  # In place of how many cards are drawn.
SHARED: Final = -1  # In place of a seat.
FACE_DOWN: Final = -1  # In place of a card that its mover can't see.


@final
class ByHand:
    """Boards share one, so it is changed only as a fresh `copy`, and its lists are only ever replaced."""

    def __init__(self) -> None:
        self.due: list[tuple[int, int]] = []  # Each seat and card that waits for the controls, next first.
        self.has_acted = False  # For the first of those.
        self.looking_at = ""  # The key of a hidden place, and
        self.looked: i64 = 0  # how many of its top cards are being looked at.
        self.turn: i64 = 0  # The one that `steps_in_turn` counts.
        self.steps_in_turn: i64 = 0
        self.steps: i64 = 0
        self.counters: dict[tuple[str, int], int] = {}  # By a place's key and a card. No rule reads them.

    def copy(self) -> "ByHand":
        twin = ByHand()
        twin.due = self.due
        twin.has_acted = self.has_acted
        twin.looking_at = self.looking_at
        twin.looked = self.looked
        twin.turn = self.turn
        twin.steps_in_turn = self.steps_in_turn
        twin.steps = self.steps
        twin.counters = self.counters
        return twin

    def has_steps_left(self, turn: i64) -> bool:
        return self.steps < MAX_STEPS_A_GAME and (turn != self.turn or self.steps_in_turn < MAX_STEPS_A_TURN)


UNUSED: Final = ByHand()
# Of a bare copy of a board, such as a bot tries a move on. There, no card's words are ever played.
BLANK: Final = ByHand()


@final
class Place:
    """Somewhere that cards can be moved from or to. `code` is for the game's own use."""

    def __init__(self, zone: Zone, seat: int, name: str, code: int = 0, is_in_play: bool = False) -> None:
        self.zone: Final = zone
        self.seat: Final = seat
        self.name: Final = name
        self.code: Final = code
        self.is_in_play: Final = is_in_play  # Its cards take counters.
        self.key: Final = name if seat == SHARED else f"{seat + 1}'s {name}"
        self.is_deck: Final = zone.seen_by is SeenBy.NOBODY
        self.viewers: Final[i64] = zone.viewers(max(seat, 0))

    @property
    def is_open(self) -> bool:
        return self.viewers == EVERYONE


@final
class Pointed:
    """A card in its place. One that is `FACE_DOWN` is a deck's top, or any with this `back` in a hand."""

    def __init__(
        self, place: Place, index: int, card: int, spelt: str, note: str = "", back: str = ""
    ) -> None:
        self.place: Final = place
        self.index: Final = index
        self.card: Final = card
        self.spelt: Final = spelt
        self.note: Final = note  # What tells it from its copies.
        self.back: Final = back


@final
class Number:
    """One of a seat's, or of a card's, that can be changed. `code` is for the game's own use."""

    def __init__(
        self, name: str, value: int, least: int, most: int, code: int = 0, is_counter: bool = False
    ) -> None:
        self.name: Final = name
        self.value: Final = value
        self.least: Final = least
        self.most: Final = most
        self.code: Final = code
        self.is_counter: Final = is_counter


class Action(Enum):
    OPEN = "by hand"
    MOVE = "move"
    DRAW = "draw"
    LOOK = "look"
    SHOW = "show"
    SHUFFLE = "shuffle"
    NUMBER = "number"
    COUNTER = "counter"
    TAP = "tap"
    UNTAP = "untap"
    DONE = "done"


@final
class HandStep:
    """One thing that can be done by hand. Each action sets only what it needs."""

    def __init__(
        self,
        action: Action,
        spelling: str,
        source: Place | None = None,
        pointed: Pointed | None = None,
        target: Place | None = None,
        amount: int = 0,
    ) -> None:
        self.action: Final = action
        self.spelling: Final = spelling
        self.source: Final = source
        self.pointed: Final = pointed
        self.target: Final = target
        self.amount: Final = amount
        self.to_bottom = False
        self.number: Number | None = None
        self.seat = SHARED  # Whose number it is, unless it is a card's.


@final
class Deed:
    """A step that has been taken, for the narrator. Only `viewers` may be told its `cards`."""

    def __init__(self, step: HandStep, seat: int, card: int, cards: list[str], viewers: i64) -> None:
        self.step: Final = step
        self.seat: Final = seat
        self.card: Final = card  # Whose words are being played,
        self.title = ""  # and the name of its face.
        self.cards: Final = cards
        self.viewers: Final = viewers
        self.reveals = False
