"""The moves that are legal now."""

from potager.games.marvin import cards as c
from potager.games.marvin import moves as m
from potager.games.marvin import resolve, verbs
from potager.games.marvin.board import CHOOSING, GARDENING, OPENING, REMOVING, Board, Slot


def legal_moves(board: Board) -> list[int]:
    if board.step == GARDENING:
        return _gardening(board)
    if board.step == OPENING:
        health = board.player.health
        return (
            [m.HEAL] if health == 0 else [m.TEND, m.HEAL] if health < board.options.full_health else [m.TEND]
        )
    if board.step == CHOOSING:
        return _choosing(board)
    if board.step == REMOVING:
        return [*[m.move(m.REMOVE, card) for card in removable(board)], m.STOP_REMOVING]
    return []


def removable(board: Board) -> list[int]:
    return sorted({card for card in board.player.discard if board.card(card).kind != c.GNOME})


def has_gnome_honey(board: Board) -> bool:
    return board.honey(board.player.trophies) >= board.options.gnome_requires


def _gardening(board: Board) -> list[int]:
    pools, moves = board.ledger.pools, []
    # Copies in the Zone are separate moves, because its order decides what resolves and withers first.
    for index, slot in enumerate(board.zone):
        card = board.card(slot.card)
        if card.kind == c.THREAT and board.price(slot) <= pools[c.COMBAT]:
            moves.append(m.move(m.BEAT, index))
        elif _is_for_sale(board, card) and board.price(slot) <= pools[c.PURCHASE]:
            moves.append(m.move(m.BUY, index))
        if card.has(c.USED) and not card.is_played:
            _add_uses(board, m.USE_IN_ZONE, index, slot, moves)
    hand = board.player.hand
    for index, slot in enumerate(hand):
        card = board.card(slot.card)
        if card.has(c.USED) and card.is_played and twin_of(hand, index) == index:
            _add_uses(board, m.USE_IN_HAND, index, slot, moves)
    moves.append(m.END_TURN)
    return moves


def _is_for_sale(board: Board, card: c.Card) -> bool:
    return has_gnome_honey(board) if card.kind == c.GNOME else card.tags & c.FOR_SALE != 0


def twin_of(hand: list[Slot], index: int) -> int:
    """The first card in the hand that this one is interchangeable with."""
    for earlier in range(index):
        if hand[earlier].card == hand[index].card and hand[earlier].uses == hand[index].uses:
            return earlier
    return index


def _add_uses(board: Board, verb: int, index: int, slot: Slot, moves: list[int]) -> None:
    pools = board.ledger.pools
    for number, ability in enumerate(board.card(slot.card).abilities):
        if ability.trigger != c.USED or slot.times_used(number) >= ability.times:
            continue
        for way, (purchase, combat) in enumerate(ability.payments):
            if (
                purchase <= pools[c.PURCHASE]
                and combat <= pools[c.COMBAT]
                and board.holds(ability.condition)
                and verbs.would_act(board, ability.steps[0], slot.card, slot.serial)
            ):
                moves.append(m.move(verb, index, number, way))


def _choosing(board: Board) -> list[int]:
    if board.frames[-1].left > 0:
        return [m.TURN_AWAY, m.KEEP]
    step = resolve.current_step(board)
    moves = [m.move(m.CHOOSE, index) for index in verbs.targets(board, step)] if step.chosen else [m.ACCEPT]
    return [*moves, m.DECLINE] if step.optional else moves
