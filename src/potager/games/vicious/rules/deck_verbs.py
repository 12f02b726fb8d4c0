"""The verbs that draw from, look at and order the face-down piles."""

from typing import Final, final

from mypy_extensions import i64

from potager.games.vicious.cards import query as q
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.rules import carrying, finding
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.counts import subjects
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.gardening import claim_token, share_piles
from potager.games.vicious.rules.sheet_verb import SheetVerb, actor_of, task
from potager.model.abilities import NO_ANSWER, Frame
from potager.model.cards import NO_CARD
from potager.model.zones import topmost

# A `Look`'s `what`.
REVEAL: Final = 1
UNTIL_FOUND: Final = 2  # It reveals down to the first card that fits.


def piles_in(zone: i64) -> list[int]:
    if zone == q.VICTORY_PILE:
        return [p.FIRST_PILE, p.SECOND_PILE]
    if zone == q.PLANT_DECK or zone == q.SPECIALIST_DECK:
        return [p.PLANT_DECK if zone == q.PLANT_DECK else p.SPECIALIST_DECK]
    return [p.PLANT_DECK, p.SPECIALIST_DECK]


@final
class Draw(SheetVerb):
    """So many cards, or with ALL_BUT until the hand has so many. Given the choice, Fern draws Plants."""

    repeats = True

    def _decks(self, board: Board) -> list[int]:
        return [deck for deck in piles_in(self.query.zone) if board.can_draw(deck)]

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        return len(self._decks(board)) > 0 and super().has_work(board, frame, amount)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        tasks: list[int] = []
        for actor in subjects(board, frame, self.query):
            held = len(board.gardens[actor].hand) if self.query.quantity == q.ALL_BUT else 0
            tasks += [task(actor)] * max(self.share(board, frame, actor, amount) - held, 0)
        self.ask(frame, tasks)

    def answers(self, board: Board, frame: Frame) -> list[int]:
        moves = [m.move(m.DRAW, deck) for deck in self._decks(board)]
        return moves[:1] if board.gardens[actor_of(frame.choosers[0])].is_fern else moves

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        actor, deck = actor_of(frame.choosers[0]), m.what_of(move)
        if self.query.into == q.DISCARDS:
            board.draw_as(actor, deck, p.discards_of(deck), ViciousEvent.DESTROYED)
        else:
            carrying.draw_for(board, actor, deck)


class PileVerb(SheetVerb):
    """Asks which pile, if the words leave that open."""

    repeats = True

    def _piles(self, board: Board) -> list[int]:
        if self.query.zone == q.SEEN:
            return [] if board.extras.looking_at == p.NOWHERE else [board.extras.looking_at]
        return [pile for pile in piles_in(self.query.zone) if board.pile(pile)]

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        return len(self._piles(board)) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        frame.ask([task(frame.seat)])

    def answers(self, board: Board, frame: Frame) -> list[int]:
        return [m.move(m.CHOOSE, pile) for pile in self._piles(board)]


@final
class Look(PileVerb):
    """With an `into`, the cards are being drawn, so events among them strike."""

    def _piles(self, board: Board) -> list[int]:
        if not self.query.into:
            return super()._piles(board)
        return [deck for deck in piles_in(self.query.zone) if board.can_draw(deck)]

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.extras.looking_at, board.extras.beneath = p.NOWHERE, amount  # Until the pile is known.
        super().perform(board, frame, amount, move)

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        extras, pile = board.extras, m.what_of(move)
        if self.query.into:
            board.make_ready(frame.seat, pile, extras.beneath)
        extras.looking_at, extras.beneath = pile, max(len(board.pile(pile)) - extras.beneath, 0)
        if self.query.what == UNTIL_FOUND:
            places = [
                at
                for at, card in enumerate(board.pile(pile))
                if finding.fits(board, self.query, card, pile, frame.it_card)
            ]
            extras.beneath = max(places, default=0)
        is_public = self.query.what != 0
        for seat, each in enumerate(extras.holdings):
            if is_public or seat == frame.seat:
                each.unseen[pile] = min(each.unseen.get(pile, extras.beneath), extras.beneath)
        cards = finding.seen(board)
        frame.amount = len(cards)
        if self.query.what == UNTIL_FOUND:
            is_found = len(cards) > 0 and finding.fits(board, self.query, cards[0], pile, frame.it_card)
            frame.it_card = cards[0] if is_found else NO_CARD
        elif is_public and cards and not self.query.keeps_category:
            frame.it_card, frame.it = cards[-1], p.NOWHERE
        board.point_at(pile)
        board.emit(ViciousEvent.REVEALED if is_public else ViciousEvent.LOOKED, frame.seat, amount=len(cards))


@final
class Shuffle(PileVerb):
    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        carrying.shuffle(board, m.what_of(move))
        board.point_at(m.what_of(move))
        board.emit(ViciousEvent.SHUFFLED, frame.seat)


@final
class WinFree(PileVerb):
    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        pile = m.what_of(move)
        card = board.pile(pile)[-1]
        board.move_card(card, pile, p.at(frame.seat, p.VICTORY_ROW))
        board.extras.forget_below(pile, len(board.pile(pile)))
        share_piles(board)
        board.emit(ViciousEvent.TOOK, frame.seat)
        board.note(t.ON_WIN, frame.seat, card, p.at(frame.seat, card))
        claim_token(board, frame.seat)


@final
class Order(SheetVerb):
    """The cards that were looked at are chosen from the top down."""

    repeats = True

    def has_work(self, board: Board, frame: Frame, amount: i64) -> bool:
        return len(finding.seen(board)) > 1

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if self.has_work(board, frame, 0):
            for seat, each in enumerate(board.extras.holdings):
                if seat != frame.seat:
                    each.unseen.pop(board.extras.looking_at, 0)
            frame.ask([task(frame.seat)] * (len(finding.seen(board)) - 1))

    def answers(self, board: Board, frame: Frame) -> list[int]:
        unplaced = finding.seen(board)[: frame.left + 1]
        return [m.move(m.PICK, card, board.extras.looking_at) for card in sorted(set(unplaced))]

    def could_ask(self, board: Board, frame: Frame) -> bool:
        return super().could_ask(board, frame) and frame.left < max(len(finding.seen(board)), 1)

    def automatic(self, board: Board, frame: Frame, moves: list[int]) -> i64:
        return NO_ANSWER  # Else it would show that the cards are alike.

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        cards = board.pile(m.where_of(move))
        top = board.extras.beneath + frame.left + 1
        cards.insert(top, cards.pop(topmost(cards[: top + 1], m.what_of(move))))
        if not frame.left:
            board.point_at(m.where_of(move))
            board.emit(ViciousEvent.ORDERED, frame.seat)
