"""How an extended set's cards are played, stay out, and are carried from one turn to the next."""

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import piles, watchers
from potager.games.marvin.rules.board import DISCARD, HAND, LASTING, Board
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.player import PLAYED
from potager.games.marvin.rules.slot import Slot, find
from potager.games.marvin.rules.verb import place_mark
from potager.model.modifiers import Duration


def wake(board: Board) -> None:
    """The hand has been laid out. The cards that are out join it, with whatever was kept for this turn."""
    player = board.player
    for index in range(len(player.lasting)):
        slot = board.writable_slot(LASTING, index)
        slot.turns += 1
        if slot.card.marks & c.LASTING:
            piles.join_pools(board, slot)
        board.waiting.append(slot)
    board.emit(MarvinEvent.TENDED, board.turn)
    if player.saved_purchase or player.saved_combat:
        board.ledger.purchase += player.saved_purchase
        board.ledger.combat += player.saved_combat
        player.saved_purchase = player.saved_combat = 0
        board.emit(MarvinEvent.SAVINGS_SPENT, board.turn)
    watchers.set_off_due(board)


def play_card(board: Board, slot: Slot) -> None:
    """One that has been waiting, in the hand or out. What is set off last resolves first."""
    board.stop_waiting(slot)
    card = slot.card
    if slot.turns == 0:
        if card.lasts:
            _put_out(board, slot)
        if watchers.announce(board, PLAYED, slot, place_mark(HAND)):
            watchers.spend(board, slot)
    if slot.turns == 0 or card.marks & c.LASTING:
        watchers.set_off(board, slot, c.ON_PLAY)
    if slot.turns <= 1:
        watchers.set_off(board, slot, c.NEXT_TURN if slot.turns else c.ON_ARRIVE)


def _put_out(board: Board, slot: Slot) -> None:
    player = board.player
    index = find(player.hand, slot.serial)
    if index >= 0 and len(player.lasting) < c.MAX_IN_HAND:
        player.hand = player.hand[:index] + player.hand[index + 1 :]
        player.lasting = [*player.lasting, slot]
        if len(player.lasting) == c.MAX_IN_HAND:
            board.reach_limit(c.MAX_IN_HAND, "cards out", slot.own)
        board.moved(board.turn, slot.own, HAND, LASTING, index)
        board.emit(MarvinEvent.PUT_OUT, board.turn)


def close_turn(board: Board, following: i64) -> None:
    player = board.player
    player.last_deeds = board.ledger.deeds
    spent = [index for index, slot in enumerate(player.lasting) if slot.turns + 1 >= slot.card.lasts]
    for index in reversed(spent):
        piles.move_own(board, LASTING, index, DISCARD)
    if spent:
        board.emit(MarvinEvent.RAN_OUT, board.turn)
    board.standing = [
        each
        for each in board.standing
        if each.step.duration is Duration.FOR_GOOD
        or (each.step.duration is Duration.UNTIL_YOUR_NEXT_TURN and each.frame.seat != following)
    ]
