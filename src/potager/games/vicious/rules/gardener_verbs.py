"""The verbs that act on gardeners: their points, hands and turns."""

from typing import Final, final

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.rules import carrying, finding
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.counts import subjects
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.garden import NO_TAKING
from potager.games.vicious.rules.sheet_verb import SheetVerb, task
from potager.model import stack
from potager.model.abilities import Frame
from potager.model.board import NO_SEAT
from potager.model.zones import EVERYONE

MAX_POINTS: Final = 9999

# The `what` of `Points`.
PRINTED: Final = 1  # The card's own, from the column.
STOLEN: Final = 2
BY_SIZE: Final = 3  # Its first part while the Plot has fewer than `least`, and then its second.
MULTIPLIED: Final = 4  # These two are about the Plots of its part. scoring.py works them out.
RAISED: Final = 5
INSTEAD: Final = 6  # Of a Plant's own points.
# Of `ShowHand` and `PassHands`.
TO_ALL: Final = 1
BOTH_WAYS: Final = 1


@final
class Points(SheetVerb):
    def worth(self, board: Board, frame: Frame, amount: i64) -> i64:
        query, printed = self.query, board.card(frame.card).points
        if query.what == PRINTED:
            return amount * printed * len(subjects(board, frame, query))
        if query.what != BY_SIZE:
            return query.sign * amount
        stage = int(finding.size_of(board, frame.serial) >= query.least)
        return amount * (
            query.parts[stage].sign * query.parts[stage].number if stage < len(query.parts) else printed
        )

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        for seat in subjects(board, frame, self.query):
            points = self.worth(board, frame, self.share(board, frame, seat, amount))
            if self.query.what == STOLEN:
                victims = self.owners(board, frame, seat)
                for victim in victims:
                    _add_points(board, frame, victim, -points)
                points *= len(victims)
            _add_points(board, frame, seat, points)
        frame.amount = amount


def _add_points(board: Board, frame: Frame, seat: i64, points: i64) -> None:
    if points:
        holdings = board.holdings(seat)
        total = holdings.points + points
        size = board.capped(abs(total), MAX_POINTS, "extra points", frame.card)
        holdings.points = size if total > 0 else -size
        board.emit(
            ViciousEvent.SCORED if points > 0 else ViciousEvent.LOST_POINTS, seat, frame.card, abs(points)
        )


@final
class Choose(SheetVerb):
    """Only gives later steps their "that gardener" or "that Plot"."""

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        self.tell(board, frame)


@final
class ChooseCategory(SheetVerb):
    repeats = True

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        frame.ask([task(frame.seat)])

    def answers(self, board: Board, frame: Frame) -> list[int]:
        categories = CATEGORIES + (1 if board.options.set.further else 0)
        return [stack.option(number) for number in range(categories)]

    def option_text(self, board: Board, frame: Frame, number: i64) -> str:
        return board.card(number).title if number < CATEGORIES else board.options.set.further.title()

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        frame.it_card = _plant_of(stack.option_number(move))
        board.emit(ViciousEvent.NAMED, frame.seat, frame.it_card)


def _plant_of(option: i64) -> i64:
    return option if option < CATEGORIES else c.FURTHER


@final
class ShowHand(SheetVerb):
    """The hands of `whose`: to the ability's owner, or with TO_ALL to everyone."""

    def _holders(self, board: Board, frame: Frame) -> list[int]:
        actors = subjects(board, frame, self.query)
        return [
            seat for actor in actors for seat in self.owners(board, frame, actor) if board.gardens[seat].hand
        ]

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        return len(self._holders(board, frame)) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        for seat in self._holders(board, frame):
            carrying.show_hand(board, seat, EVERYONE if self.query.what else 1 << frame.seat)
            board.point_at(p.at(seat, p.HAND))
            board.emit(ViciousEvent.SHOWED_HAND if self.query.what else ViciousEvent.SAW_HAND, frame.seat)


@final
class PassHands(SheetVerb):
    """Each subject's hand goes to `to`. With BOTH_WAYS, that gardener's comes back."""

    def _passes(self, board: Board, frame: Frame) -> list[tuple[int, int]]:
        passes: list[tuple[int, int]] = []
        for actor in subjects(board, frame, self.query):
            for seat in self.receivers(board, frame, actor)[:1]:
                if seat != actor and finding.is_open(
                    board, frame, p.at(seat if self.query.what else frame.seat, p.HAND), NO_TAKING
                ):
                    passes += [(actor, seat), (seat, actor)] if self.query.what else [(actor, seat)]
        return passes

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        return any(board.gardens[giver].hand for giver, _ in self._passes(board, frame))

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        hands = [garden.hand.copy() for garden in board.gardens]
        for giver, taker in self._passes(board, frame):
            for card in hands[giver]:
                carrying.carry(board, card, p.at(giver, p.HAND), carrying.hand_for(board, taker, card))
            if hands[giver]:
                board.point_at(p.at(taker, p.HAND))
                board.emit(ViciousEvent.PASSED_HAND, giver)


@final
class Skip(SheetVerb):
    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        for seat in subjects(board, frame, self.query):
            board.holdings(seat).skips = 1
        self.tell(board, frame)


@final
class ExtraTurn(SheetVerb):
    """Only after one's own turn, and never after an extra one."""

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        return frame.seat == board.turn and not board.extras.extra_turn and not board.extras.in_extra_turn

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if self.has_work(board, frame, 0):
            board.extras.extra_turn = True
            self.tell(board, frame)


@final
class EndSeason(SheetVerb):
    """As if the gardener to move had taken the token, which nobody then gets."""

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        return board.ends_at == NO_SEAT

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if self.has_work(board, frame, 0):
            board.ends_at = board.turn
            self.tell(board, frame)
