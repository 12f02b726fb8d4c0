"""The verbs that act on a Gardener, or on a deck, a hand or a Compost.

Each class here with a spelling is part of the language.
"""

from typing import Final, final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import fighters, limits, piles, selectors, triggers
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import COMPOST, DECK, HAND, Board
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.verb import NabisVerb
from potager.model.abilities import Ability, Frame, Step
from potager.model.cards import NO_CARD
from potager.model.selectors import Selector

_NOT_IN_A_GARDEN: Final = "asks what a card is doing, and cards in the Compost or the deck do nothing."


@final
class Heal(NabisVerb):
    spelling = "heal {number}"
    also = ("gain {number} hp",)
    wording = "gain {0} HP"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.player(frame.seat).hp += int(amount)
        board.emit_for(frame, NabisEvent.HEALED, amount)
        triggers.set_off_all(board, frame.seat, c.WHEN_HEALING)


@final
class Draw(NabisVerb):
    spelling = "draw {number}"
    also = ("draw {number} [card|cards]",)
    wording = "draw [a card|{0} cards]"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if piles.draw(board, frame.seat, amount):
            board.emit_for(frame, NabisEvent.OWNER_DREW)


@final
class OpponentDraws(NabisVerb):
    spelling = "opponent draws {number}"
    wording = "make your opponent draw [a card|{0} cards]"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if piles.draw(board, 1 - frame.seat, amount):
            board.emit_for(frame, NabisEvent.OPPONENT_DREW)


class FromDeck(NabisVerb):
    """It takes out a card that fits at random, which tells nothing of the deck's order."""

    def take(self, board: Board, frame: Frame) -> i64:
        deck, selector = board.player(frame.seat).deck, frame.step.selector
        places = [index for index, card in enumerate(deck) if board.card(card).fits(selector)]
        return deck.pop(places[board.chance.below(len(places))]) if places else NO_CARD

    def would_change(self, board: Board, frame: Frame) -> bool:
        return selectors.count_in(board, board.player(frame.seat).deck, frame.step.selector, 1) > 0

    def cards_searched(self, board: Board) -> i64:
        return len(board.active.deck) + len(board.defender.deck)

    def fault(self, step: Step, ability: Ability) -> str:
        return _NOT_IN_A_GARDEN if step.selector.state else ""


@final
class Find(FromDeck):
    spelling = "find {group}"
    wording = "draw a random {0} from your deck"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        card = self.take(board, frame)
        if card != NO_CARD:
            board.player(frame.seat).hand.append(card)
            board.moved(frame.seat, card, DECK, HAND)
            board.emit_for(frame, NabisEvent.OWNER_DREW)


class CannaFromDeck(FromDeck):
    def prepare(self, step: Step) -> None:
        step.selector = Selector(1 << c.CANNA)

    def add(self, board: Board, frame: Frame, tapped: bool) -> bool:
        card = self.take(board, frame)
        if card != NO_CARD:
            board.player(frame.seat).set_tapped(piles.arrive(board, frame.seat, card, DECK), tapped)
            fighters.refresh(board)
            board.emit_for(frame, NabisEvent.CANNA_FOUND)
        return card != NO_CARD


@final
class AddCanna(CannaFromDeck):
    spelling = "add canna"
    wording = "add a random Canna from your deck as this turn’s one"

    def can_act(self, board: Board, frame: Frame) -> bool:
        return not board.player(frame.seat).canna_added

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if self.can_act(board, frame):
            board.player(frame.seat).canna_added = self.add(board, frame, False)


@final
class AddExtraCanna(CannaFromDeck):
    spelling = "add extra canna"
    wording = "add a random extra Canna from your deck, tapped"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        self.add(board, frame, True)


class FromCompost(NabisVerb):
    """Its owner chooses a card in the Compost."""

    aims = True

    def can_act(self, board: Board, frame: Frame) -> bool:
        return selectors.count_in(board, board.player(frame.seat).compost, frame.step.selector, 1) > 0

    def choices(self, board: Board, frame: Frame) -> list[int]:
        return m.by_card(
            m.TAKE, selectors.among(board, board.player(frame.seat).compost, frame.step.selector)
        )

    def fault(self, step: Step, ability: Ability) -> str:
        return _NOT_IN_A_GARDEN if step.selector.state else ""


@final
class Recover(FromCompost):
    spelling = "recover chosen {group}"
    wording = "return a {0} from your Compost to hand"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        piles.recover(board, frame.seat, m.index_of(move))
        board.emit_for(frame, NabisEvent.RECOVERED)


@final
class RecoverThis(NabisVerb):
    spelling = "recover this"
    wording = "return this from your Compost to hand"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if frame.card in board.player(frame.seat).compost:
            piles.recover(board, frame.seat, frame.card)
            board.emit_for(frame, NabisEvent.RECOVERED)

    def fault(self, step: Step, ability: Ability) -> str:
        return "" if ability.trigger is c.ON_DEATH else "works only after 'dies:'."


@final
class Replant(FromCompost):
    spelling = "replant chosen {group}"
    wording = "replant a {0} from your Compost"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        seat, card = frame.seat, m.index_of(move)
        if not limits.has_room(board.player(seat), board.card(card)):
            board.emit(NabisEvent.NO_ROOM, seat, card)
            return
        piles.take_from_compost(board, seat, card)
        frame.it = piles.arrive(board, seat, card, COMPOST).serial
        fighters.refresh(board)
        board.emit_for(frame, NabisEvent.REPLANTED)

    def fault(self, step: Step, ability: Ability) -> str:
        if not step.selector.state and step.selector.tags & (1 << c.CANNA | 1 << c.TREATMENT):
            return "works only on Plants, Heirlooms, Pests and Pesticides. Name one of those."
        return super().fault(step, ability)


@final
class Mill(NabisVerb):
    spelling = "mill {number}"
    wording = "compost the top [card|{0} cards] of your deck"

    def would_change(self, board: Board, frame: Frame) -> bool:
        return len(board.player(frame.seat).deck) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if piles.mill(board, frame.seat, amount):
            board.emit_for(frame, NabisEvent.OWNER_MILLED)


@final
class MillOpponent(NabisVerb):
    spelling = "mill opponent {number}"
    wording = "compost the top [card|{0} cards] of the enemy deck"

    def would_change(self, board: Board, frame: Frame) -> bool:
        return len(board.player(1 - frame.seat).deck) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if piles.mill(board, 1 - frame.seat, amount):
            board.emit_for(frame, NabisEvent.OPPONENT_MILLED)


class FromHand(NabisVerb):
    """Its chooser composts cards from the hand, one by one."""

    repeats = True

    def can_act(self, board: Board, frame: Frame) -> bool:
        return len(board.player(self.chooser(board, frame)).hand) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        frame.left = min(amount, len(board.player(self.chooser(board, frame)).hand))

    def choices(self, board: Board, frame: Frame) -> list[int]:
        return m.by_card(m.COMPOST, board.player(self.chooser(board, frame)).hand)

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        piles.discard(board, self.chooser(board, frame), m.index_of(move))


@final
class Discard(FromHand):
    spelling = "discard {number}"
    wording = "discard [a card|{0} cards]"


@final
class OpponentDiscards(FromHand):
    spelling = "opponent discards {number}"
    wording = "make your opponent discard [a card|{0} cards]"

    def chooser(self, board: Board, frame: Frame) -> i64:
        return 1 - frame.seat


@final
class PreventCombat(NabisVerb):
    spelling = "prevent combat damage"
    wording = "prevent all combat damage this turn"

    def would_change(self, board: Board, frame: Frame) -> bool:
        return not board.combat_prevented

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.combat_prevented = True
        board.emit_for(frame, NabisEvent.COMBAT_PREVENTED)
