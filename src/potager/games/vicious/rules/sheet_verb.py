"""What the verbs of the effect language have in common. Each step has a verb of its own, with its query.

A step may first be aimed at one gardener or Plot. Its further questions are tasks, kept as the frame's
`choosers`: each is the gardener who acts and the place that it is about. A question in two parts keeps its
first answer in the frame's `x`.
"""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards import query as q
from potager.games.vicious.cards.query import Query
from potager.games.vicious.rules import finding
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.counts import count, gardeners_meant, subjects
from potager.games.vicious.rules.events import ViciousEvent
from potager.model.abilities import NO_ANSWER, Frame, Verb
from potager.model.board import NO_SEAT
from potager.model.stack import ACCEPT, DECLINE
from potager.model.watch import AMOUNT_LIMIT

_ACTOR_BITS: Final = 3
_OFFER: Final = p.IN_PLAY  # In place of the place of a task.


def task(actor: i64, place: i64 = p.NOWHERE) -> i64:
    return place << _ACTOR_BITS | actor


def actor_of(task: i64) -> i64:
    return task & (1 << _ACTOR_BITS) - 1


def place_of(task: i64) -> i64:
    return task >> _ACTOR_BITS


def is_offer(frame: Frame) -> bool:
    """Whether the task in hand is a subject's yes or no to those that follow."""
    return frame.left > 0 and place_of(frame.choosers[0]) == _OFFER


class SheetVerb(Verb[Board]):
    def __init__(self, query: Query) -> None:
        self.query: Final = query

    def chosen_gardener(self) -> i64:
        """The words for the gardener whom it is aimed at, or 0."""
        query = self.query
        for who in [query.who, query.whose, query.to]:
            if who & q.CHOSEN:
                return who
        return 0

    def chooses_spot(self) -> bool:
        return self.query.pick == q.CHOSEN

    def is_aimed(self) -> bool:
        return self.chosen_gardener() != 0 or self.chooses_spot()

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        """Once it is aimed. With an `amount`, whether so much can be done. It reads no rival's hand."""
        return len(subjects(board, frame, self.query)) > 0

    def answers(self, board: Board, frame: Frame) -> list[int]:
        """To the task in hand."""
        return []

    def could_ask(self, board: Board, frame: Frame) -> bool:
        """Whether a position's frame has tasks, and a first answer, that this verb could have set."""
        return not frame.x and all(place_of(each) in (p.NOWHERE, _OFFER) for each in frame.choosers)

    def automatic(self, board: Board, frame: Frame, moves: list[int]) -> i64:
        """The answer that needs no asking, if there is one."""
        step = frame.step
        stops_later = (
            self.repeats and step.may_stop and not (frame.left or step.optional) and self.query.picks == 1
        )
        return moves[0] if len(moves) == 1 + int(stops_later) else NO_ANSWER

    def can_act(self, board: Board, frame: Frame) -> bool:
        return len(self._aims(board, frame)) > 0 if frame.step.is_aimed else self.has_work(board, frame, 0)

    def can_pay(self, board: Board, frame: Frame, amount: i64) -> bool:
        return self.can_act(board, frame) if frame.step.is_aimed else self.has_work(board, frame, amount)

    def chooser(self, board: Board, frame: Frame) -> i64:
        return (
            actor_of(frame.choosers[0])
            if frame.choosers and (is_offer(frame) or not self.query.you_choose)
            else frame.seat
        )

    def choices(self, board: Board, frame: Frame) -> list[int]:
        if is_offer(frame):
            return [ACCEPT, DECLINE]
        return self.answers(board, frame) if frame.left else self._aims(board, frame)

    def _aims(self, board: Board, frame: Frame) -> list[int]:
        query = self.query
        if self.chooses_spot():
            seats = self.owners(board, frame, frame.seat)
            moves = [m.move(m.CHOOSE, place) for place in finding.spots(board, frame, query, seats)]
        else:
            seats = finding.gardeners(board, frame, self.chosen_gardener() & q.SIDE, frame.seat)
            moves = [m.move(m.NAME, 0, seat) for seat in seats]
        found: list[int] = []
        for move in moves:
            probe = frame.copy()
            probe.it = self.aim(board, probe, move)
            amount = frame.step.amount_in(board, probe) if frame.step.is_cost else 0
            if not frame.excludes(probe.it) and self.has_work(board, probe, amount):
                found.append(move)
        return found

    def aim(self, board: Board, frame: Frame, move: i64) -> i64:
        if m.type_of(move) == m.NAME:
            frame.player = m.where_of(move)
            return p.at(frame.player, p.VICTORY_ROW) if self.query.picks > 1 else frame.it
        if p.seat_of(m.what_of(move)) != frame.seat or frame.player == NO_SEAT:
            frame.player = p.seat_of(m.what_of(move))
        return m.what_of(move)

    def owners(self, board: Board, frame: Frame, actor: i64) -> list[int]:
        """Those whose things it acts on."""
        return gardeners_meant(board, frame, self.query, "whose", self.query.whose, actor)

    def receivers(self, board: Board, frame: Frame, actor: i64) -> list[int]:
        return gardeners_meant(board, frame, self.query, "to", self.query.to, actor)

    def share(self, board: Board, frame: Frame, actor: i64, amount: i64) -> i64:
        """The step's amount for one of its subjects."""
        per = self.query.per
        if per is None:
            return amount
        amount *= max(count(board, frame, per, actor), 0) // self.query.every
        return board.capped(amount, frame.step.max_amount, AMOUNT_LIMIT, frame.card)

    def spots(self, board: Board, frame: Frame, actor: i64) -> list[int]:
        """The Plots and Victory Cards that it acts on, once it is aimed."""
        if self.chooses_spot():
            return [frame.it] if finding.exists(board, frame.it) else []
        return finding.spots(board, frame, self.query, self.owners(board, frame, actor))

    def ask(self, frame: Frame, tasks: list[int]) -> None:
        """A subject who `may` is first asked whether to."""
        asked: list[int] = []
        for each in tasks:
            if self.query.may and (not asked or actor_of(asked[-1]) != actor_of(each)):
                asked.append(task(actor_of(each), _OFFER))
            asked.append(each)
        frame.ask(asked)

    def hold(self, frame: Frame, move: i64) -> None:
        """Keep this answer, and ask the second part of the question."""
        frame.x = move
        frame.amount -= 1
        frame.left += 1
        frame.choosers = [frame.choosers[0], *frame.choosers]

    def tell(self, board: Board, frame: Frame) -> None:
        """In the card's own words."""
        is_aimed = frame.step.is_aimed or self.query.pick == q.IT
        if is_aimed and frame.player != NO_SEAT:
            is_spot = self.query.pick != q.UNSAID and finding.exists(board, frame.it)
            board.point_at(frame.it if is_spot else p.at(frame.player, p.VICTORY_ROW))
            board.emit_for(frame, ViciousEvent.AIMED)
        else:
            board.emit_for(frame)
