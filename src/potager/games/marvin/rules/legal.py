"""The moves that are legal now."""

from typing import Final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules import resolve, verbs
from potager.games.marvin.rules.board import CHOOSING, GARDENING, OPENING, REMOVING, Board
from potager.games.marvin.rules.slot import Slot

_ONLY_TEND: Final = [m.TEND]
_ONLY_HEAL: Final = [m.HEAL]
_TEND_OR_HEAL: Final = [m.TEND, m.HEAL]


def legal_moves(board: Board) -> list[int]:
    """The list may be shared, so it must not be changed."""
    if board.step == GARDENING:
        return _gardening(board)
    if board.step == OPENING:
        health = board.player.health
        if health == 0:
            return _ONLY_HEAL
        return _TEND_OR_HEAL if health < board.options.full_health else _ONLY_TEND
    if board.step == CHOOSING:
        return _choosing(board)
    if board.step == REMOVING:
        return _removing(board)
    return []


def can_remove(board: Board) -> bool:
    for card in board.player.discard:
        if card != board.options.set.gnome:
            return True
    return False


def _removing(board: Board) -> list[int]:
    moves, previous = [], -1
    for card in sorted(board.player.discard):
        if card != previous and card != board.options.set.gnome:
            moves.append(m.move(m.REMOVE, card))
        previous = card
    moves.append(m.STOP_REMOVING)
    return moves


def has_gnome_honey(board: Board) -> bool:
    return board.honey(board.player.trophies) >= board.options.gnome_requires


def _gardening(board: Board) -> list[int]:
    purchase, combat, moves = board.ledger.purchase, board.ledger.combat, []
    # Copies in the Zone are separate moves, because its order decides what resolves and withers first.
    for index, slot in enumerate(board.zone):
        card = slot.face
        if card.is_played:
            if board.price(slot) <= purchase and _is_for_sale(board, card):
                moves.append(m.move(m.BUY, index))
            continue
        if card.kind == c.THREAT and board.price(slot) <= combat:
            moves.append(m.move(m.BEAT, index))
        if card.has(c.USED):
            _add_uses(board, m.USE_IN_ZONE, index, slot, moves)
    hand = board.player.hand
    for index, slot in enumerate(hand):
        if slot.face.has(c.USED) and slot.face.is_played and twin_of(hand, index) == index:
            _add_uses(board, m.USE_IN_HAND, index, slot, moves)
    moves.append(m.END_TURN)
    return moves


def _is_for_sale(board: Board, card: c.Card) -> bool:
    return has_gnome_honey(board) if card.kind == c.GNOME else card.tags & c.FOR_SALE != 0


def twin_of(hand: list[Slot], index: i64) -> i64:
    """The first card in the hand that this one is interchangeable with."""
    slot = hand[index]
    for earlier in range(index):
        if hand[earlier].card == slot.card and hand[earlier].uses == slot.uses:
            return earlier
    return index


def _add_uses(board: Board, verb: i64, index: i64, slot: Slot, moves: list[int]) -> None:
    ledger = board.ledger
    for number, ability in enumerate(slot.face.abilities):
        if ability.trigger != c.USED or slot.times_used(number) >= ability.times:
            continue
        is_useful = False
        for way, (purchase, combat) in enumerate(ability.payments):
            if purchase <= ledger.purchase and combat <= ledger.combat:
                is_useful = is_useful or (
                    board.holds(ability.condition)
                    and verbs.would_act(board, ability.steps[0], slot.card, slot.serial)
                )
                if not is_useful:
                    break
                moves.append(m.move(verb, index, number, way))


def _choosing(board: Board) -> list[int]:
    if board.frames[-1].left > 0:
        return [m.TURN_AWAY, m.KEEP]
    step = resolve.current_step(board)
    moves = [m.move(m.CHOOSE, index) for index in verbs.targets(board, step)] if step.chosen else [m.ACCEPT]
    if step.optional:
        moves.append(m.DECLINE)
    return moves
