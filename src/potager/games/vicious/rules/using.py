"""Buying a card or using one, from its payment to the end of its effect."""

from mypy_extensions import i64

from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.card_types import Card, is_placed
from potager.games.vicious.rules import lasting, payment, sheet_card
from potager.games.vicious.rules.board import BUYING, GARDENING, PAYING, RESOLVING, USING, Board
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.gardening import clear_empty_plots, win_victory_card
from potager.games.vicious.rules.places import IN_PLAY, deck_of, discards_of
from potager.games.vicious.rules.spendable import Spendable
from potager.games.vicious.rules.verb import verb_of
from potager.model import stack
from potager.model.abilities import NOT_BEGUN, Frame
from potager.model.board import NO_SEAT
from potager.model.cards import NO_CARD
from potager.model.events import Common


def is_waiting_for_last_turn(board: Board, card: Card) -> bool:
    return board.ends_at == NO_SEAT and verb_of(card).is_for_last_turn


def is_in_rival_garden(board: Board, card: Card) -> bool:
    """And in effect there. Even Fern's can be used against her (V35)."""
    return any(garden is not board.garden and garden.has_unafflicted(card.number) for garden in board.gardens)


def can_use_ability(board: Board, card: Card, spendable: Spendable) -> bool:
    """Of a Victory Card that is in effect."""
    if is_waiting_for_last_turn(board, card) or card.number in board.used:
        return False
    return payment.can_use(board, card, spendable)


def buy(board: Board, card: i64) -> None:
    board.phase = BUYING
    board.buying = card
    settle_if_paid(board)


def use(board: Board, card: Card) -> None:
    if card.is_victory:
        if card.is_once_a_turn:
            board.used = sorted([*board.used, card.number])
        board.emit_own(ViciousEvent.USED, card=card.number)
    else:
        board.move_card(card.number, board.hand, IN_PLAY)
        # One that stays in a garden is announced when it lands.
        board.emit_own(Common.CARDS_MOVED if is_placed(card.number) else ViciousEvent.PLAYED)
    if card.is_typed:
        board.buying = card.number  # Its frames come once it is paid for.
    else:
        board.frames.append(Frame(board.turn, card.number, 0, card.abilities[0], NOT_BEGUN))
    board.phase = PAYING
    settle_if_paid(board)


def settle_if_paid(board: Board) -> None:
    if len(board.paid) < payment.cost_due(board).total:
        return
    payment.harvest(board, board.paid)
    board.paid.clear()
    if board.has_effects:
        _note_paid(board)
    if board.phase is BUYING:
        win_victory_card(board, board.pile_of(board.buying))
        finish(board)
    elif not board.frames:
        sheet_card.begin(board, board.card(board.buying))
        board.phase, board.buying = RESOLVING, NO_CARD
    else:
        board.phase = USING
        resolve(board)


def _note_paid(board: Board) -> None:
    card = board.card(board.pending_card)
    if board.phase is BUYING or not card.is_victory:
        lasting.use_up(board, card.number)
        for played in board.pile(IN_PLAY):
            board.note(t.ON_SPECIALIST, board.turn, played)


def answer(board: Board, move: i64) -> None:
    stack.answer(board, move)
    resolve(board)


def resolve(board: Board) -> None:
    while board.frames:
        if not stack.advance(board):
            return
    finish(board)


def finish(board: Board) -> None:
    clear_table(board)
    board.phase = GARDENING
    board.buying = NO_CARD


def clear_table(board: Board) -> None:
    clear_empty_plots(board)
    in_play = board.pile(IN_PLAY)
    if in_play:
        while in_play:
            board.move_card(in_play[0], IN_PLAY, discards_of(deck_of(in_play[0])))
        board.emit_own(Common.CARDS_MOVED)
