"""A verb as a designer writes one: by names and `Move`s, where the model's stack has numbers."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple

from potager.abilities.grammar import Term
from potager.model import abilities as model
from potager.model import stack
from potager.model.abilities import Frame
from potager.model.language import meanings
from potager.model.selectors import Scope
from potager.prototype.board import Board
from potager.prototype.moves import Move

_FIRST_ANSWER = stack.DECLINE + 1
_DECLINE = Move("decline")


class Slot(Enum):
    ZONE = auto()
    COUNTER = auto()


@dataclass(frozen=True)
class Named:
    """The meaning of a phrase that names one of the game's zones or counters."""

    slot: Slot
    name: str
    whose: str = ""  # For a zone that each seat has: "owner", or "player" for the step's `{player}`.

    def at(self, owner: int, player: int) -> str:
        return f"{self.name}/{owner if self.whose == 'owner' else player}" if self.whose else self.name


class Step(NamedTuple):
    """What a verb's words come to, for one player. The ability's owner is `board.seat`."""

    card: str  # Whose ability this is.
    amount: int  # The `{number}`, after `per`, or 1.
    seat: int  # The `{player}`, or else the owner.
    zones: tuple[str, ...]
    counter: str
    move: Move  # The answer, for a verb that has `moves`.

    @property
    def zone(self) -> str:
        return self.zones[0]


class Verb(model.Verb[Board]):
    """It has a `spelling` and a `wording`, and `play`. One that asks has `moves` too."""

    asks_player: ClassVar[bool] = False  # Its `{player}` answers, and not the ability's owner.
    reveals: ClassVar[bool] = True  # It may give away a secret without moving a card, so undo stops at it.

    def __init_subclass__(cls) -> None:
        cls.repeats = cls.moves is not Verb.moves

    def moves(self, board: Board, step: Step) -> list[Move]:
        """The answers. It is asked `step.amount` times, or until there are none, and each is played."""
        return []

    def play(self, board: Board, step: Step) -> None:
        raise NotImplementedError

    # The rest is for the stack. "It" is the chosen player's seat, from 1, and `choosers` are the players
    # for whom answers are still to come.

    def can_act(self, board: Board, frame: Frame) -> bool:
        players = board.rivals_of(frame.seat) if frame.step.is_aimed else _players(board, frame)
        return any(not self.repeats or self._moves(board, frame, seat) for seat in players)

    def chooser(self, board: Board, frame: Frame) -> int:
        return frame.choosers[0] if frame.choosers and self.asks_player else frame.seat

    def choices(self, board: Board, frame: Frame) -> list[int]:
        return list(self.answers(board, frame))

    def answers(self, board: Board, frame: Frame) -> dict[int, Move]:
        if not frame.left:
            return {_FIRST_ANSWER + seat: Move("choose", seat=seat) for seat in board.rivals_of(frame.seat)}
        seat = _asked_about(frame)
        return dict(enumerate([] if seat in board.out else self._moves(board, frame, seat), _FIRST_ANSWER))

    def aim(self, board: Board, frame: Frame, move: int) -> int:
        return move - _FIRST_ANSWER + 1

    def perform(self, board: Board, frame: Frame, amount: int, move: int) -> None:
        if self.repeats:
            players = [seat for seat in _players(board, frame) if self._moves(board, frame, seat)]
            frame.ask([seat for seat in players for _ in range(amount)])
        else:
            for seat in _players(board, frame):
                self._play(board, frame, _step(board, frame, seat)._replace(amount=amount))

    def repeat(self, board: Board, frame: Frame, move: int) -> None:
        seat = _asked_about(frame)
        answer = self._moves(board, frame, seat)[move - _FIRST_ANSWER]
        self._play(board, frame, _step(board, frame, seat)._replace(move=answer))
        if frame.left and not self._moves(board, frame, seat):  # Were it passed over, "it" would be lost.
            frame.choosers = [seat, *(other for other in frame.choosers if other != seat)]
            frame.left = len(frame.choosers) - 1

    def _moves(self, board: Board, frame: Frame, seat: int) -> list[Move]:
        return board.checked_moves(self.moves(board, _step(board, frame, seat)))

    def _play(self, board: Board, frame: Frame, step: Step) -> None:
        """If it tells nothing, the log has the card's own words."""
        told = board.lines_told
        if self.reveals and board.listener is not None:
            board.reveal()
        if not board.is_over:
            self.play(board, step)
            if board.lines_told == told:
                board.emit_for(frame)


def answers(board: Board) -> dict[int, Move]:
    """Those of the ability that is waiting, each by its number on the stack."""
    frame = board.frames[-1]
    verb: Any = frame.step.verb
    found = (
        verb.answers(board, frame) if frame.left or frame.step.is_aimed else {stack.ACCEPT: Move("accept")}
    )
    # In a sample that was made for another seat, the one that is asked may hold nothing that fits.
    if not found or (frame.step.optional and not frame.left):
        return found | {stack.DECLINE: _DECLINE}
    return dict(found)


def _asked_about(frame: Frame) -> int:
    return frame.choosers[0] if frame.choosers else frame.seat


def _players(board: Board, frame: Frame) -> list[int]:
    match frame.step.scope:
        case Scope.CHOSEN | Scope.IT:
            return [frame.it - 1] if frame.it and frame.it - 1 not in board.out else []
        case Scope.ALL:
            return board.rivals_of(frame.seat)
    return [frame.seat]


def named_in(term: Term) -> list[Named]:
    return [meaning for meaning, _ in meanings(term) if isinstance(meaning, Named)]


def _step(board: Board, frame: Frame, seat: int) -> Step:
    named = named_in(frame.step.source.verb)
    return Step(
        card=board.card(frame.card).name,
        amount=frame.step.amount(board, frame.seat, 0),
        seat=seat,
        zones=tuple(each.at(frame.seat, seat) for each in named if each.slot is Slot.ZONE),
        counter=next((each.name for each in named if each.slot is Slot.COUNTER), ""),
        move=Move(""),
    )
