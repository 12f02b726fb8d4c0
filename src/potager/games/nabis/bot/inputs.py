"""A position, as the network reads it."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from potager.engine.inputs import Inputs, Layout
from potager.games.nabis.bot.move_inputs import write_moves
from potager.games.nabis.bot.muster import Muster, kills, toughness_left
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules import combat, legal
from potager.games.nabis.rules.board import Board, Player
from potager.model import cards
from potager.model.costs import Resources
from potager.model.pending import PENDING_CARD, write_pending

LAYOUT: Final = Layout(table=(28, 3), public=(80, 5), secret=(14, 2), move=61, margin=15.0)
_TO_BLOCK: Final = 2
# A seat's zones.
_FIGHTERS: Final = 0
_OTHERS: Final = 1
_IN_COMBAT: Final = 2
_COMPOST: Final = 3
_UNSEEN: Final = 4  # Hand and deck together, which follow from the deck list.
_HAND: Final = 0
_IN_REACH: Final = 1
_MARKS: Final[list[int]] = [
    c.UNBLOCKABLE, c.FLYING, c.TRAMPLE | c.MENACE, c.DEATHTOUCH, c.FIRST_STRIKE | c.DOUBLE_STRIKE, c.LIFELINK,
]  # fmt: skip
_SAMPLED: Final = 80  # Cards of a pile, so that a huge one costs no more.


def figures(card: cards.Card) -> dict[str, int]:
    assert isinstance(card, c.Card)
    found = {"cost": card.total_cost, "power": card.power, "toughness": card.toughness}
    found |= {
        c.KINDS[card.kind]: 3,
        "fights": 3 * card.fights,
        "costs X": card.costs_x,
        "quick": card.is_quick,
    }
    return found | {color: card.colors >> at & 1 for at, color in enumerate(c.COLORS)}


def write(board: Board, moves: list[int], inputs: Inputs) -> None:
    mover, musters = legal.to_move(board), [Muster(board, 0), Muster(board, 1)]
    inputs.begin(mover)
    _table(board, inputs)
    for seat in range(2):
        player = board.player(seat)
        inputs.public(seat)
        inputs.flag(seat == board.turn)
        inputs.flag(seat == mover)
        _gardener(player, inputs)
        owned = _canna(player, inputs)
        _garden(player, musters[seat], inputs)
        _attack(musters[seat], musters[1 - seat], board.player(1 - seat).hp, inputs)
        _combat(board, seat, inputs)
        inputs.secret()
        _hand(board, player, owned, seat == board.turn and not player.canna_added, inputs)
    write_moves(board, moves, musters[mover], musters[1 - mover], inputs)


def _table(board: Board, inputs: Inputs) -> None:
    write_pending(board, inputs)
    inputs.pick(board.phase.number, len(b.PHASES))
    inputs.note(math.sqrt(float(board.turns_taken)) / 3)
    inputs.count(board.owed, 2)
    inputs.flag(board.has_attacked)
    inputs.flag(board.combat_prevented)
    inputs.flag(board.passes > 0)
    inputs.flag(board.options.pests_block)
    inputs.flag(board.payer == board.turn and board.in_play != cards.NO_CARD)
    if not board.frames:
        inputs.card(PENDING_CARD, board.in_play)
    if board.phase is b.DECLARING_BLOCKERS and board.cursor < len(board.active.garden):
        attacker = board.active.garden[board.cursor]
        inputs.card(_TO_BLOCK, attacker.number)
        inputs.count(attacker.power, 3)
        inputs.count(toughness_left(attacker), 3)


def _gardener(player: Player, inputs: Inputs) -> None:
    hp, deck, hand = max(player.hp, 0), len(player.deck), len(player.hand)
    inputs.count(hp, 12)
    inputs.note(math.log(float(hp + 1)) - 2.5)
    inputs.note(4 / float(hp + 2))
    inputs.levels(6 - (hp + 1) // 2, 5)
    inputs.count(min(deck, 60), 30)
    inputs.note(4 / float(deck + 2))
    inputs.flag(deck == 0)
    inputs.count(hand, 3)
    inputs.flag(hand == 0)
    inputs.flag(hand > 7)
    for index in range(max(0, len(player.compost) - _SAMPLED), len(player.compost)):
        inputs.card(_COMPOST, player.compost[index], 0.15)
    if deck + hand <= _SAMPLED:
        weight = 3 / float(deck + hand + 1)
        inputs.pile(_UNSEEN, player.deck, weight)
        inputs.pile(_UNSEEN, player.hand, weight)
    else:
        unseen = sorted(player.deck + player.hand)
        for index in range(_SAMPLED):
            inputs.card(_UNSEEN, unseen[index * len(unseen) // _SAMPLED], 3 / _SAMPLED)


def _canna(player: Player, inputs: Inputs) -> Resources:
    owned = Resources(0, 0, 0, 0, 0)
    for permanent in player.garden:
        if permanent.card.pile >= 0:
            owned.add(permanent.card.pile, 1)
        elif permanent.card.mana:
            owned.add(c.ANY_COLOR, len(permanent.card.mana))
    inputs.levels(owned.total, 8)
    inputs.count(player.ready.total + len(player.extras.pool), 3)
    inputs.levels(player.ready.total, 3)
    inputs.flag(player.canna_added)
    return owned


def _garden(player: Player, muster: Muster, inputs: Inputs) -> None:
    power: i64 = 0
    toughness: i64 = 0
    boosts: i64 = 0
    damage: i64 = 0
    unused: i64 = 0
    by_figure = vec[i64]([0] * 12)
    for each in player.actors:
        inputs.card(_FIGHTERS if each.fights else _OTHERS, each.number, 0.5)
        unused += 1 if each.card.used_abilities and not each.tapped else 0
    for each in muster.fighters:
        power, toughness = power + max(each.power, 0), toughness + each.toughness
        boosts, damage = boosts + each.power_boost + each.toughness_boost, damage + each.damage
        for level in range(min(each.power, 6)):
            by_figure[level] += 1
        for level in range(min(each.toughness, 6)):
            by_figure[6 + level] += 1
    for index in range(12):
        inputs.count(by_figure[index], 2)
    inputs.count(power, 8)
    inputs.count(toughness, 8)
    inputs.count(boosts, 4)
    inputs.count(damage, 3)
    inputs.count(unused, 1)
    inputs.levels(len(muster.fighters), 3)
    inputs.count(len(muster.blockers), 2)
    inputs.count(min(muster.hardest_blow, 9), 3)
    inputs.count(muster.stoutest, 3)
    marks: i64
    for marks in _MARKS:
        having: i64 = 0
        for each in muster.fighters:
            having += each.power if each.marks & marks else 0
        inputs.count(having, 3)


def _attack(own: Muster, other: Muster, hp: i64, inputs: Inputs) -> None:
    """What its next attack could do, against the blockers as they stand."""
    safe: i64 = 0
    power: i64 = 0
    for each in own.attackers:
        power += max(each.power, 0)
        safe += max(each.power, 0) if other.spares(each) else 0
    through, left = other.lets_through(own.attackers, len(other.blockers)), float(max(hp, 1))
    inputs.flag(own.is_due)
    inputs.count(len(own.attackers), 2)
    inputs.count(power, 6)
    inputs.count(safe, 4)
    inputs.count(through, 4)
    inputs.note(min(1.5, float(power) / left))
    inputs.note(min(1.5, float(through) / left))
    inputs.levels(through - hp + 4, 4)
    inputs.flag(through >= hp and own.is_due)
    inputs.flag(power >= hp)
    inputs.note(min(1.5, float(other.lets_through(own.fighters, len(other.fighters))) / left))


def _combat(board: Board, seat: i64, inputs: Inputs) -> None:
    """What this seat stands to lose by the attacks and blocks declared so far."""
    fighting: i64 = 0
    dying: i64 = 0
    bulk: i64 = 0
    incoming: i64 = 0
    open_power: i64 = 0
    for attacker in board.active.actors if board.has_attacked else []:
        if not attacker.attacking:
            continue
        blocker = combat.blocker_of(board, attacker)
        own, other = (attacker, blocker) if seat == board.turn else (blocker, attacker)
        if own is not None:
            fighting += 1
            inputs.card(_IN_COMBAT, own.number, 0.5)
            if other is not None and kills(other, own) and not board.combat_prevented:
                dying, bulk = dying + 1, bulk + max(own.power, 0) + own.toughness
        if seat != board.turn and not attacker.blocked and not board.combat_prevented:
            incoming += max(attacker.power, 0)
            is_open = board.phase is not b.DECLARING_BLOCKERS or attacker.place >= board.cursor
            if is_open and board.phase is not b.AFTER_BLOCKERS and combat.can_be_blocked(attacker):
                open_power += max(attacker.power, 0)
    hp = board.player(seat).hp
    inputs.count(fighting, 2)
    inputs.count(dying)
    inputs.count(bulk, 5)
    inputs.count(incoming, 4)
    inputs.count(open_power, 4)
    inputs.note(min(1.5, float(incoming) / float(max(hp, 1))))
    inputs.flag(incoming >= hp)
    inputs.flag(incoming - open_power >= hp)


def _hand(board: Board, player: Player, owned: Resources, may_add: bool, inputs: Inputs) -> None:
    """By how soon each card can be paid for."""
    in_sight = owned.copy()
    for number in player.hand:
        if board.card(number).kind == c.CANNA:
            in_sight.add(board.card(number).color, 1)
    spare = in_sight.total - owned.total
    soon = in_sight.copy()
    soon.total = owned.total + min(spare, 1)
    by_wait = vec[i64]([0] * 6)
    for number in player.hand:
        card = board.card(number)
        inputs.card(_HAND, number, 0.5)
        if card.kind == c.CANNA:
            continue
        if player.ready.covers(card.price):
            by_wait[5 if card.is_quick else 4] += 1
        if soon.covers(card.price):
            inputs.card(_IN_REACH, number, 0.5)
            by_wait[0] += 1
        else:
            by_wait[1 if in_sight.covers(card.price) else 2 if card.total_cost > in_sight.total else 3] += 1
    for index in range(6):
        inputs.count(by_wait[index], 2)
    inputs.count(spare, 2)
    inputs.flag(spare > 0 and may_add)
    inputs.levels(in_sight.total - 1, 6)
