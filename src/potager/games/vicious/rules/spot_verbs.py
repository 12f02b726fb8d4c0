"""The verbs that act on Plots and Victory Cards, and on the card itself."""

from typing import final

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.query import Query
from potager.games.vicious.rules import carrying, effects, finding
from potager.games.vicious.rules import garden as g
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.counts import host_of, subjects
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.extras import LOOSE, Helper
from potager.games.vicious.rules.gardening import can_place
from potager.games.vicious.rules.places import at, seat_of, slot_of
from potager.games.vicious.rules.sheet_verb import SheetVerb, task
from potager.model.abilities import Frame


@final
class Mark(SheetVerb):
    """Puts the marker `what` on spots. It comes from the Retired Pile, or else the Specialist deck."""

    def _open(self, board: Board, frame: Frame) -> list[int]:
        return [
            place
            for actor in subjects(board, frame, self.query)
            for place in self.spots(board, frame, actor)
            if p.is_spot(place)
            and not (board.card(frame.card).kind == c.EVENT and board.guards(place) & g.NO_EVENTS)
            and can_place(board, self.query.what, board.gardens[seat_of(place)], board.spot(place))
        ]

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        return len(self._open(board, frame)) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        marker = self.query.what
        for place in dict.fromkeys(self._open(board, frame)):
            source = p.RETIRED if marker in board.pile(p.RETIRED) else p.SPECIALIST_DECK
            if marker not in board.pile(source):
                board.emit(ViciousEvent.NONE_LEFT, frame.seat, marker)
                return
            board.move_card(marker, source, place)
            if source == p.SPECIALIST_DECK:
                carrying.shuffle(board, source)
            board.emit(ViciousEvent.PLACED, frame.seat)
            board.note(t.ON_MARK, frame.seat, marker, place)
            carrying.after_gaining(board, marker, place)


@final
class Swap(SheetVerb):
    """Its two parts are what is swapped: Plots of one category, Victory Cards, or a Plant each."""

    repeats = True

    def _side(self, board: Board, frame: Frame, part: Query) -> list[int]:
        seats = finding.gardeners(board, frame, (part.whose or q.ANYONE) & q.SIDE, frame.seat)
        if part.sorts & q.PLANTS:
            found = finding.in_gardens(board, frame, part, seats)
            places = sorted({place for card, place in found if card < c.WILD})
        else:
            places = [place for place in finding.spots(board, frame, part, seats) if p.is_spot(place)]
        return [place for place in places if finding.is_open(board, frame, place, g.NO_TAKING)]

    def _partners(self, board: Board, frame: Frame, one: i64) -> list[int]:
        found: list[int] = []
        for other in self._side(board, frame, self.query.parts[-1]):
            if seat_of(one) == seat_of(other) or p.is_plot(one) != p.is_plot(other):
                continue
            if self.query.parts[0].sorts & q.PLANTS:
                targets = [at(seat_of(other), slot_of(one)), at(seat_of(one), slot_of(other))]
                if slot_of(one) != slot_of(other) and all(_takes(board, frame, each) for each in targets):
                    found.append(other)
            elif not p.is_plot(one) or slot_of(one) == slot_of(other):
                found.append(other)
        return found

    def _firsts(self, board: Board, frame: Frame) -> list[int]:
        return [
            one for one in self._side(board, frame, self.query.parts[0]) if self._partners(board, frame, one)
        ]

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        return len(self._firsts(board, frame)) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        frame.ask([task(frame.seat)])

    def answers(self, board: Board, frame: Frame) -> list[int]:
        places = self._partners(board, frame, m.what_of(frame.x)) if frame.x else self._firsts(board, frame)
        return [m.move(m.CHOOSE, place) for place in places]

    def could_ask(self, board: Board, frame: Frame) -> bool:
        return not frame.x or frame.x in [m.move(m.CHOOSE, place) for place in self._firsts(board, frame)]

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        if not frame.x:
            self.hold(frame, move)
            return
        held, frame.x = frame.x, 0
        effects.swap_as(board, frame.seat, m.what_of(held), m.what_of(move))


def _takes(board: Board, frame: Frame, plot: i64) -> bool:
    return finding.is_open(board, frame, plot, g.NO_GIVING) and not board.guards(plot) & g.NO_ADDING


@final
class TakePlot(SheetVerb):
    """All that lies in a Plot joins the taker's Plot of that category, but for markers that don't fit."""

    def _open(self, board: Board, frame: Frame) -> list[int]:
        return [
            plot
            for plot in self.spots(board, frame, frame.seat)
            if seat_of(plot) != frame.seat
            and finding.is_open(board, frame, plot, g.NO_TAKING)
            and _takes(board, frame, at(frame.seat, slot_of(plot)))
        ]

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        return len(self._open(board, frame)) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        for plot in self._open(board, frame):
            target = at(frame.seat, slot_of(plot))
            for card in finding.lying_on(board, plot):
                if c.is_plant(card):
                    board.note(t.ON_STEAL, frame.seat, card, plot)
                elif board.spot(target).bird_bath if card == c.BIRD_BATH else board.spot(target).markers:
                    continue
                board.move_card(card, plot, target)
            board.emit(ViciousEvent.TOOK, frame.seat)


def _helper_of(board: Board, frame: Frame) -> Helper | None:
    for helper in board.holdings(frame.seat).helpers:
        if helper.card == frame.card and host_of(frame.seat, helper.slot) == frame.serial:
            return helper
    return None


def move_helper(board: Board, seat: i64, helper: Helper, target: i64, slot: i64 = LOOSE) -> None:
    """This very copy, of which `Board.move_card` would take the newest."""
    helpers = board.holdings(seat).helpers
    helpers.remove(helper)
    board.land(helper.card, at(seat, p.HELPERS), target)
    if slot != LOOSE:
        board.holdings(seat_of(target)).helpers[-1] = Helper(helper.card, slot)


@final
class PlaceThis(SheetVerb):
    """Puts a helper on a spot, or a helper or Victory Card in the garden of `to`. It then works there."""

    def _target(self, board: Board, frame: Frame) -> i64:
        if self.query.pick == q.UNSAID:
            seats = self.receivers(board, frame, frame.seat)
            return at(seats[0], p.VICTORY_ROW) if seats else p.NOWHERE
        for place in self.spots(board, frame, frame.seat):
            if p.is_spot(place) and finding.is_open(board, frame, place, g.NO_GIVING):
                return place
        return p.NOWHERE

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        target = self._target(board, frame)
        if target == p.NOWHERE or not board.card(frame.card).is_victory:
            return target != p.NOWHERE
        place = finding.place_of_won(board, frame.card)
        is_elsewhere = place != p.NOWHERE and seat_of(place) != seat_of(target)
        return is_elsewhere and finding.is_open(board, frame, place, g.NO_TAKING)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        target, helper, actor = self._target(board, frame), _helper_of(board, frame), frame.seat
        if not self.has_work(board, frame, 0):
            return
        if board.card(frame.card).is_victory:
            board.hand_over(finding.place_of_won(board, frame.card), seat_of(target))
            board.emit(ViciousEvent.MOVED, actor)
            carrying.after_gaining(board, frame.card, target)
        elif helper is not None:
            slot = slot_of(target) if p.is_spot(target) else LOOSE
            move_helper(board, actor, helper, at(seat_of(target), p.HELPERS), slot)
            if seat_of(target) == actor:
                frame.serial = host_of(actor, slot)
            board.point_at(target)
            board.emit(ViciousEvent.ATTACHED, actor, frame.card)


@final
class GiveUpThis(SheetVerb):
    """A helper is retired. A Victory Card goes beneath the smaller pile."""

    is_cost = True

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        return _helper_of(board, frame) is not None or finding.exists(board, at(frame.seat, frame.card))

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        helper = _helper_of(board, frame)
        if helper is not None:
            move_helper(board, frame.seat, helper, p.RETIRED)
        elif self.has_work(board, frame, 0):
            is_first = len(board.pile(p.FIRST_PILE)) <= len(board.pile(p.SECOND_PILE))
            pile = p.FIRST_PILE if is_first else p.SECOND_PILE
            carrying.carry(board, frame.card, at(frame.seat, frame.card), pile)
            if board.pile(pile)[-1:] == [frame.card]:
                board.pile(pile).insert(0, board.pile(pile).pop())
        else:
            return
        board.emit(ViciousEvent.GAVE_UP, frame.seat)


@final
class AddCounters(SheetVerb):
    """On the card itself. With a `sign` of -1 it takes them off."""

    is_cost = True

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        return self.query.sign > 0 or board.extras.counters.get(frame.card, 0) >= max(amount, 1)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        counters = board.extras.counters
        total = board.capped(
            counters.pop(frame.card, 0) + self.query.sign * amount, 999, "counters on a card", frame.card
        )
        if total > 0:
            counters[frame.card] = total
        self.tell(board, frame)
