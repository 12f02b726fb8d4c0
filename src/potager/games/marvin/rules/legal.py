"""The moves that are legal now."""

from typing import Final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules import taking
from potager.games.marvin.rules.board import CHOOSING, GARDENING, LASTING, OPENING, REMOVING, STOCK, Board
from potager.games.marvin.rules.slot import Slot, twin_of
from potager.games.marvin.rules.watchers import MAX_SET_OFF
from potager.model import stack
from potager.model.abilities import Ability, Frame, holds_in
from potager.model.costs import Resources

_ONLY_TEND: Final = [m.TEND]
_ONLY_HEAL: Final = [m.HEAL]
_TEND_OR_HEAL: Final = [m.TEND, m.HEAL]


def legal_moves(board: Board) -> list[int]:
    """The list may be shared, so it must not be changed."""
    if board.phase is GARDENING:
        return _extended_gardening(board) if board.options.is_extended else _gardening(board)
    if board.phase is OPENING:
        health = board.player.health
        if health == 0:
            return _ONLY_HEAL
        return _TEND_OR_HEAL if health < board.options.full_health else _ONLY_TEND
    if board.phase is CHOOSING:
        return stack.choices(board)
    if board.phase is REMOVING:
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
        card = slot.card
        if card.is_played:
            if board.price(slot) <= purchase and _is_for_sale(board, card):
                moves.append(m.move(m.BUY, index))
            continue
        if card.kind == c.THREAT and board.price(slot) <= combat:
            moves.append(m.move(m.BEAT, index))
        if card.used_abilities:
            _add_uses(board, m.USE_IN_ZONE, index, slot, moves)
    hand = board.player.hand
    for index, slot in enumerate(hand):
        if slot.card.used_abilities and slot.card.is_played and twin_of(hand, index) == index:
            _add_uses(board, m.USE_IN_HAND, index, slot, moves)
    moves.append(m.END_TURN)
    return moves


def _extended_gardening(board: Board) -> list[int]:
    moves: list[int] = []
    for index, slot in enumerate(board.zone):
        if can_take(board, slot):
            moves.append(m.move(m.BUY if slot.card.is_played else m.BEAT, index))
        if not slot.card.is_played:
            _add_uses(board, m.USE_IN_ZONE, index, slot, moves)
    for slot in taking.stock_for_sale(board):
        if can_take(board, slot):
            moves.append(m.there(STOCK, m.move(m.BUY if slot.card.is_played else m.BEAT, slot.number)))
    for seat in board.rivals():
        out = board.players[seat].lasting
        for index, slot in enumerate(out):
            is_open = taking.is_exposed(board.players[seat], slot) and twin_of(out, index) == index
            if is_open and 0 < slot.card.defence <= board.ledger.combat:
                moves.append(m.there(LASTING, m.move(m.BEAT, index, seat)))
    for type, slots in (
        (m.USE_IN_HAND, board.player.hand),
        (m.there(LASTING, m.USE_IN_HAND), board.player.lasting),
    ):
        for index, slot in enumerate(slots):
            if slot.card.used_abilities and slot.card.is_played and twin_of(slots, index) == index:
                _add_uses(board, type, index, slot, moves)
    moves.append(m.END_TURN)
    return moves


def can_take(board: Board, slot: Slot) -> bool:
    is_offered = slot.card.kind == c.THREAT or _is_for_sale(board, slot.card)
    return (
        is_offered and not taking.why_barred(board, slot) and board.price(slot) <= taking.funds(board, slot)
    )


def _is_for_sale(board: Board, card: c.Card) -> bool:
    return has_gnome_honey(board) if card.kind == c.GNOME else card.tags & c.FOR_SALE != 0


def _add_uses(board: Board, type: i64, index: i64, slot: Slot, moves: list[int]) -> None:
    for ability in slot.card.used_abilities:
        if not slot.has_uses_left(ability) or board.ledger.set_off >= MAX_SET_OFF:
            continue
        is_useful = False
        for way, cost in enumerate(ability.costs):
            if board.ledger.covers(cost):
                is_useful = is_useful or _would_act(board, slot, ability)
                if not is_useful:
                    break
                if ability.cost_steps == 0 or _can_pay_both(board, slot, ability, cost):
                    moves.append(m.move(type, index, ability.number, way))


def _can_pay_both(board: Board, slot: Slot, ability: Ability, cost: Resources) -> bool:
    """A card that is given up takes its share of the pools, so what is paid from them comes first."""
    paid = board.copy()
    paid.ledger.pay(cost)
    frame = Frame(board.turn, slot.number, slot.serial, ability, 0)
    return stack.can_pay_actions(paid, frame)


def _would_act(board: Board, slot: Slot, ability: Ability) -> bool:
    """Whether its first step would change anything (M19)."""
    first_step = Frame(board.turn, slot.number, slot.serial, ability, 0)
    return holds_in(ability.condition, board, first_step) and stack.can_act(board, first_step)
