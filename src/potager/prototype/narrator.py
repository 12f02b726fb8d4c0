"""Tells a prototype's own sentences through the model's narrator."""

from enum import auto
from typing import TYPE_CHECKING, Any, Final, final

from mypy_extensions import i64

from potager.engine.errors import quoted
from potager.engine.events import Mention, Narration, Words
from potager.model.cards import NO_CARD
from potager.model.events import Common, EventType, Moved
from potager.model.narrator import Narrator, Report
from potager.model.zones import SeenBy, Zone
from potager.prototype.mistakes import mistake

if TYPE_CHECKING:
    from potager.prototype.board import Board

# A card that is shown is reported as going to one of these, though it stays where it is.
_TO_ONE: Final = Zone("shown", SeenBy.OWNER)
_TO_ALL: Final = Zone("shown", SeenBy.ALL)


class Own(EventType):
    TOLD = auto()


def shown(card: int, zone: Zone, owner: int, to: int | None) -> Moved:
    return Moved(card, zone, owner, _TO_ALL if to is None else _TO_ONE, to or 0, 0)


def _is_only_shown(moved: Moved) -> bool:
    return moved.target is _TO_ONE or moved.target is _TO_ALL


@final
class PrototypeNarrator(Narrator["Board"]):
    def __init__(self, board: "Board") -> None:
        super().__init__(board, {})
        self._sentence = ""
        self._fields: dict[str, object] = {}
        self._reveals = False

    def status(self) -> Any:
        return self.board.rules._status(self.board)

    def reveal(self) -> None:
        self._reveals = True

    def tell(self, sentence: str, fields: dict[str, object]) -> None:
        self._sentence, self._fields = sentence, fields
        self.happened(Own.TOLD, self.board.seat, NO_CARD, 0)

    def finish_move(self) -> None:
        """So that what a move revealed is known even if it told nothing."""
        if self.moves or self._reveals:
            self.tell("", {})

    def happened(self, event: EventType, seat: i64, card: i64, amount: int) -> None:
        if event is Common.TURN_BEGAN and self.moves:
            self.tell("", {})
        super().happened(event, self.board.seat if event is Common.CARDS_MOVED else seat, card, amount)
        self._reveals = False

    def reveals(self, report: Report) -> bool:
        """A card that the mover could see already may be taken back."""
        board = self.board
        if self._reveals or report.event is Common.TURN_BEGAN or board.is_over:
            return True
        movers = 1 << board.turn | 1 << board.seat
        return any(
            _is_only_shown(moved) or (moved.viewers != 0 and movers & ~moved.source.viewers(moved.seat) != 0)
            for moved in report.moves
        )

    def may_leave_out(self, report: Report) -> bool:
        return not self.board.is_over and super().may_leave_out(report)

    def sentence(self, report: Report) -> str:
        return self._sentence if report.event is Own.TOLD else super().sentence(report)

    def field(self, name: str, report: Report, is_insider: bool) -> Words:
        if report.event is not Own.TOLD or name == "cards":
            return super().field(name, report, is_insider)
        if name not in self._fields:
            raise mistake(f"the sentence {quoted(self._sentence)} is told without its {quoted(name)}.")
        value = self._fields[name]
        return [value] if isinstance(value, Mention) else [str(value)]

    def narration(self, report: Report, is_insider: bool) -> Narration:
        shifts = [self.shift(moved, is_insider) for moved in report.moves if not _is_only_shown(moved)]
        return Narration(super().narration(report, is_insider).words, shifts)
