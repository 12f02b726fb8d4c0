"""The legal moves, as the network reads them."""

from typing import Final

from mypy_extensions import i64

from potager.engine.inputs import NOTHING, Inputs
from potager.games.nabis.bot.muster import Muster, kills, toughness_left
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import combat, legal
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board, Permanent, Player
from potager.model.pending import answered_step, write_option

_TYPES: Final = 24
_PRICE_FACTS: Final = 6


def write_moves(board: Board, moves: list[int], own: Muster, other: Muster, inputs: Inputs) -> None:
    seat = legal.to_move(board)
    player = board.player(seat)
    move: i64
    for move in moves:
        kind, index = m.type_of(move), m.index_of(move)
        permanent = m.permanent_of(board, seat, move) if m.ATTACK_WITH <= kind <= m.PAY_WITH else None
        card = permanent.number if permanent is not None else index if kind > m.PAY else NOTHING
        ability = m.ability_used(board, seat, move) if kind == m.USE or kind >= m.USE_IN_HAND else None
        if ability is not None:
            inputs.move(card, inputs.step(card, ability.number, ability.cost_steps))
        elif kind == m.BLOCK_WITH:
            inputs.move(card, board.active.garden[board.cursor].number)
        else:
            inputs.move(card, answered_step(board, inputs, move))
        inputs.pick(kind, _TYPES)
        write_option(inputs, move)
        if kind == m.PAY:
            _color(board, player, index, inputs)
        elif ability is not None:
            _price(board, player, NOTHING, ability.costs[m.payment_of(move)].total, m.x_of(move), inputs)
        elif permanent is None and card != NOTHING:
            _price(board, player, card, board.card(card).total_cost, m.x_of(move), inputs)
        else:
            inputs.skip(_PRICE_FACTS)
        if permanent is not None:
            _permanent(board, permanent, inputs)
            _fight(board, permanent, other if permanent.seat == seat else own, inputs)
            if kind == m.ATTACK_WITH:
                _passed_over(board, permanent, own, other, inputs)


def _color(board: Board, player: Player, color: i64, inputs: Inputs) -> None:
    """Of Canna that pays or is added: how much of it there is, and how much the hand asks for."""
    wanted: i64 = 0
    for number in player.hand:
        wanted = max(wanted, board.card(number).price.of(color))
    inputs.skip(_PRICE_FACTS - 2)
    inputs.count(player.ready.of(color), 2)
    inputs.flag(player.ready.of(color) < wanted)


def _price(board: Board, player: Player, card: i64, price: i64, x: i64, inputs: Inputs) -> None:
    """And how much of what is then left the rest of the hand could use."""
    if card != NOTHING and board.card(card).pile >= 0:
        _color(board, player, board.card(card).pile, inputs)
        return
    left = player.ready.total - price - x
    sums: i64 = 1  # A bit for each total.
    skipped = card
    for number in player.hand:
        held = board.card(number)
        if number == skipped:
            skipped = NOTHING
        elif 0 < held.total_cost <= min(left, 20) and player.ready.covers(held.price):
            sums = (sums | sums << held.total_cost) & 0xF_FFFF
    spent = max(0, min(left, 19))
    while not sums >> spent & 1:
        spent -= 1
    inputs.count(price + x, 3)
    inputs.count(x, 2)
    inputs.count(left, 3)
    inputs.count(left - spent, 2)
    inputs.skip(2)


def _permanent(board: Board, permanent: Permanent, inputs: Inputs) -> None:
    left = toughness_left(permanent)
    inputs.flag(permanent.fights)
    inputs.count(permanent.power, 3)
    inputs.count(left, 3)
    inputs.count(permanent.counters, 2)
    inputs.count(permanent.card.total_cost, 3)
    inputs.flag(permanent.tapped)
    inputs.flag(permanent.is_sleepy)
    inputs.flag(permanent.attacking)
    inputs.flag(permanent.blocked or permanent.blocking != 0)
    inputs.flag(permanent.marks & (c.UNBLOCKABLE | c.FLYING) != 0)
    inputs.flag(permanent.marks & c.CANT_BLOCK != 0)
    if board.frames and board.frames[-1].at >= 0 and permanent.fights:
        frame = board.frames[-1]
        step = frame.step
        amount, change = step.number, step.modifier.of(c.TOUGHNESS)
        if step.per is not None and not step.recalls:
            amount = step.amount_in(board, frame)
        inputs.flag(amount >= left)
        inputs.flag(left + change <= 0)
        inputs.count(max(-3, min(amount - left, 3)), 2)
    else:
        inputs.skip(3)


def _fight(board: Board, permanent: Permanent, enemy: Muster, inputs: Inputs) -> None:
    """Against the fighter that it meets, or else against those that it might."""
    met = board.find(permanent.blocking)
    if permanent.blocked:
        met = combat.blocker_of(board, permanent)
    elif board.phase is b.DECLARING_BLOCKERS and permanent.seat != board.turn and not board.frames:
        met = board.active.garden[board.cursor]
    if met is None:
        inputs.skip(5)
    else:
        inputs.flag(kills(permanent, met))
        inputs.flag(kills(met, permanent))
        inputs.count(max(-3, min(met.power - toughness_left(permanent), 3)), 2)
        inputs.count(max(-3, min(permanent.power - toughness_left(met), 3)), 2)
        inputs.count(met.power + met.toughness - permanent.power - permanent.toughness, 4)
    outcomes: i64 = 0  # A bit for each of: neither dies, the enemy does, this does, both do.
    is_attacker = permanent.seat == board.turn
    if permanent.fights and not (is_attacker and enemy.lets_by(permanent)):
        for each in enemy.blockers if is_attacker else enemy.attackers:
            outcomes |= 1 << (1 if kills(permanent, each) else 0) + (2 if kills(each, permanent) else 0)
    for outcome in range(4):
        inputs.flag(outcomes >> outcome & 1 != 0)
    walls: i64 = 0  # Enemies that it would stop and outlive, if it stayed at home.
    for each in enemy.fighters:
        walls += 0 if kills(each, permanent) or each.marks & c.UNBLOCKABLE else 1
    inputs.count(walls, 2)


def _passed_over(board: Board, permanent: Permanent, own: Muster, other: Muster, inputs: Inputs) -> None:
    """Attackers are declared oldest first, so this one leaves the older ones at home."""
    count: i64 = 0
    safe: i64 = 0
    unblockable: i64 = 0
    power: i64 = 0
    for each in own.attackers:
        if board.cursor <= each.place < permanent.place:
            count, power = count + 1, power + each.power
            safe += each.power if other.spares(each) else 0
            unblockable += each.power if other.lets_by(each) else 0
    inputs.flag(count == 0)
    inputs.count(power, 3)
    inputs.count(safe, 3)
    inputs.count(unblockable, 3)
