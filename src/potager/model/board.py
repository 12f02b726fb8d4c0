"""What the state of every game has. It is plain data, so that any decision can be copied or saved."""

from typing import Final, final

from mypy_extensions import i64

from potager.engine.chance import Chance
from potager.model.abilities import Frame, Trigger
from potager.model.by_hand_state import BLANK, MAX_DUE
from potager.model.cards import NO_CARD, Card, Instance
from potager.model.events import Common, EventType, Listener, Moved
from potager.model.watch import Watch
from potager.model.zones import Zone
from potager.sheets.names import Names

NO_SEAT: Final = -1


@final
class Phase:
    """A point in a turn. A game numbers its own from 0, in the order of its observations."""

    def __init__(self, number: i64, name: str, is_window: bool = False, is_over: bool = False) -> None:
        self.number: Final = number
        self.name: Final = name
        self.is_window: Final = is_window  # A chance to step in, which can be passed.
        self.is_over: Final = is_over


class Board:
    """A game adds its zones and counters, and a `copy` that starts with `copy_from`."""

    def __init__(self, seed: int, chance: Chance, phase: Phase) -> None:
        self.seed = seed
        self.chance = chance
        self.phase = phase
        self.turn: i64 = 0
        self.turns_taken: i64 = 0
        self.frames: Final[list[Frame]] = []  # The stack of abilities under way. The last resolves first.
        self.serials: i64 = 0  # How many have been given to instances.
        self.listener: Listener | None = None
        self.watch: Watch | None = None
        self.by_hand = BLANK  # A `State` sets it, and carries it over to its own copies.

    def copy(self) -> "Board":
        raise NotImplementedError

    def copy_from(self, other: "Board") -> None:
        self.give_turn(other.turn)
        self.phase = other.phase
        self.turns_taken = other.turns_taken
        self.serials = other.serials
        for frame in other.frames:
            self.frames.append(frame.copy())

    @property
    def seats(self) -> int:
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        return self.phase.is_over

    @property
    def names(self) -> Names:
        """Of the set's cards."""
        raise NotImplementedError

    def card(self, number: i64) -> Card:
        raise NotImplementedError

    def source_of(self, frame: Frame) -> Instance | None:
        """The card whose ability this is, if it is still in play. It may be changed."""
        return None

    @property
    def asks_when_forced(self) -> bool:
        """Whether an ability's question is put even if it has only one answer."""
        return True

    def give_turn(self, seat: i64) -> None:
        self.turn = seat

    def offer_by_hand(self, seat: i64, card: Card) -> None:
        """A card has been played. If it has words after `manual:`, this seat is to get the controls."""
        if card.manual and self.by_hand is not BLANK and len(self.by_hand.due) < MAX_DUE:
            self.by_hand = self.by_hand.copy()
            self.by_hand.due = [*self.by_hand.due, (seat, card.number)]

    def cue_by_hand(self, seat: i64, card: Card, trigger: Trigger) -> None:
        """The same, at a moment that its words may speak of."""
        if card.cues & trigger.bit:
            self.offer_by_hand(seat, card)

    def named(self, cards: list[int]) -> list[str]:
        spelt = self.names.spelt
        return [spelt[card] for card in cards]

    def moved(self, seat: i64, card: i64, source: Zone, target: Zone, index: i64 = 0) -> None:
        """Report a move between zones that are this seat's or shared."""
        if self.listener is not None:
            self.listener.moved(Moved(card, source, seat, target, seat, index))

    def emit(self, event: EventType, seat: i64, card: i64 = NO_CARD, amount: int = 0) -> None:
        if self.listener is not None:
            self.listener.happened(event, seat, card, amount)

    def reach_limit(self, most: int, what: str, card: i64 = NO_CARD) -> None:
        """Tell the lab that play has met a limit of ours, not the rulebook's: `most` of `what`."""
        if self.watch is not None:
            self.watch.on_limit(most, what, card)

    def capped(self, amount: i64, most: i64, what: str, card: i64 = NO_CARD) -> i64:
        """`amount`, within such a limit."""
        if amount <= most:
            return amount
        self.reach_limit(most, what, card)
        return most

    def emit_for(self, frame: Frame, event: EventType = Common.STEP_RESOLVED, amount: int = 0) -> None:
        """Emit what an ability did."""
        self.emit(event, frame.seat, frame.card, amount)
