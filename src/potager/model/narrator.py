"""Turns what the rules report into the events that a table shows.

A game gives a sentence for each type of event. It may use `who` and `whose` for the event's seat, its `card`
and `amount`, the `cards` that moved, the `step` in hand, and whatever the game's `field` adds. A card that
moved is named only to those who saw it leave or arrive.
"""

from collections.abc import Mapping
from typing import Any, Final, Generic, TypeVar, final

from mypy_extensions import i64

from potager.abilities.wording import step_text
from potager.engine.abridging import MoveEvents
from potager.engine.events import (
    NOBODY,
    TURN,
    CardName,
    Event,
    Narration,
    Shift,
    Words,
    counted,
    filled,
    listed,
    so_many,
)
from potager.model.board import Board
from potager.model.by_hand_state import Deed
from potager.model.by_hand_words import deed_words
from potager.model.events import Common, EventType, Listener, Moved
from potager.model.zones import EVERYONE, SeenBy, seats_in

B = TypeVar("B", bound=Board)

_COMMON: Final[dict[EventType, str]] = {
    Common.TURN_BEGAN: TURN,
    Common.CARDS_MOVED: "",
    Common.BY_HAND: "{who}{deed}",
    Common.STEP_RESOLVED: "{card}: {step}{which}.",
}


@final
class Report:
    """All that the rules said of one event."""

    def __init__(self, event: EventType, seat: int, card: int, amount: int, moves: list[Moved]) -> None:
        self.event: Final = event
        self.seat: Final = seat
        self.card: Final = card
        self.amount: Final = amount
        self.moves: Final = moves


class Narrator(Listener, Generic[B]):
    def __init__(self, board: B, sentences: Mapping[EventType, str]) -> None:
        self.board: Final = board
        self.moves: list[Moved] = []  # Since the last event.
        self._sentences: Final = {**_COMMON, **sentences}
        self._events: Final = MoveEvents(self.status)
        self._insiders: i64 = 0  # Who saw the secrets among the moves.
        self._deed: Deed | None = None  # While it is being told.

    def status(self) -> Any:
        raise NotImplementedError

    def shift(self, moved: Moved, is_insider: bool) -> Shift:
        """How the table shows a move, to those who are told the event's secrets or to the others."""
        name = self.board.names.spelt[moved.card] if self.shows(moved, is_insider) else self.back(moved)
        return Shift(name, moved.source.path(moved.seat), moved.target.path(moved.target_seat))

    def back(self, moved: Moved) -> str:
        """The name of the face that stands for a card that is not shown."""
        return ""

    def insiders(self, report: Report) -> i64:
        """The viewers who are told more than the others."""
        return self._insiders

    def reveals(self, report: Report) -> bool:
        """Whether somebody learned something, so that it can't be undone."""
        if report.event is Common.TURN_BEGAN or self.board.is_over:
            return True
        if self._deed is not None:
            return self._deed.reveals
        return any(moved.source.seen_by is SeenBy.NOBODY for moved in report.moves)

    def may_leave_out(self, report: Report) -> bool:
        """Whether this is one of a chain's many steps, which are only counted past a limit."""
        return len(self.board.frames) > 0 and report.event is not Common.CARDS_MOVED

    def cards_shown(self) -> int:
        """About how many a status lists."""
        return 0

    def field(self, name: str, report: Report, is_insider: bool) -> Words:
        match name:
            case "card":
                return [self.name(report.card)]
            case "amount":
                return [str(report.amount)]
            case "cards":
                return self.cards(report.moves, is_insider)
            case "deed":
                deed = self._deed
                assert deed is not None
                return deed_words(deed, is_insider or deed.viewers == EVERYONE)
            case "which":
                return [" (", *self.cards(report.moves, is_insider), ")"] if report.moves else []
            case "step":
                return [step_text(self.board.frames[-1].step.source).removeprefix("you may ")]
        raise KeyError(name)

    def name(self, card: int) -> CardName:
        return CardName(self.board.names.spelt[card])

    def shows(self, moved: Moved, is_insider: bool) -> bool:
        return not moved.is_secret or (is_insider and moved.viewers != 0)

    def cards(self, moves: list[Moved], is_insider: bool) -> Words:
        """As in "A ×2, B and 3 cards"."""
        shown: list[int] = [moved.card for moved in moves if self.shows(moved, is_insider)]
        parts = [counted(self.board.named(shown))] if shown else []
        if len(shown) < len(moves):
            parts.append([so_many(len(moves) - len(shown), "card")])
        return listed(parts) or ["nothing"]

    def moved(self, moved: Moved) -> None:
        if moved.is_secret and moved.viewers:
            if self._insiders not in (0, moved.viewers):  # An event has only one private narration.
                self.happened(Common.CARDS_MOVED, moved.seat, moved.card, 0)
            self._insiders = moved.viewers
        self.moves.append(moved)

    def happened(self, event: EventType, seat: i64, card: i64, amount: int) -> None:
        report = Report(event, seat, card, amount, self.moves)
        if self.may_leave_out(report) and not self._events.has_room(self.cards_shown()):
            self._events.leave_out(seat, self.reveals(report))
        else:
            self.add(self.event(report))
        self.moves, self._insiders = [], 0

    def played_by_hand(self, deed: Deed) -> None:
        if deed.cards and deed.viewers == EVERYONE:
            self._insiders = 0
            for moved in self.moves:
                moved.is_shown = True
        if self.moves:
            self.happened(Common.CARDS_MOVED, deed.seat, deed.card, 0)
        self._deed, self._insiders = deed, 0 if deed.viewers == EVERYONE else deed.viewers
        self.happened(Common.BY_HAND, deed.seat, deed.card, 0)
        self._deed = None

    def event(self, report: Report) -> Event:
        seen_by = seats_in(self.insiders(report))
        return Event(
            actor=report.seat,
            public=self.narration(report, False),
            status=self.status(),
            private=self.narration(report, True) if seen_by else None,
            seen_by=seen_by,
            opens_turn=report.event is Common.TURN_BEGAN,
            reveals=self.reveals(report),
        )

    def sentence(self, report: Report) -> str:
        return self._sentences[report.event]

    def narration(self, report: Report, is_insider: bool) -> Narration:
        words = filled(self.sentence(report), report.seat, lambda name: self.field(name, report, is_insider))
        return Narration(
            words, [self.shift(each, is_insider) for each in report.moves if not each.has_stayed]
        )

    def add(self, event: Event) -> None:
        self._events.add(event)

    def say(self, words: Words) -> None:
        """A line that no rule reported, such as one about the set-up."""
        self.add(Event(NOBODY, Narration(words, []), self.status()))

    def take_events(self) -> list[Event]:
        """Those since the last time. A verb may have moved cards and said nothing."""
        if self.moves:
            self.happened(Common.CARDS_MOVED, self.moves[0].seat, self.moves[0].card, 0)
        return self._events.take()
