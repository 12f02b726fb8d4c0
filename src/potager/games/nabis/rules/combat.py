"""Attacking, blocking and combat damage."""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import evasion, extras, fighters, piles, triggers
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.damage import Blows
from potager.games.nabis.rules.evasion import can_meet as can_meet
from potager.games.nabis.rules.events import NabisEvent
from potager.model.events import Common
from potager.model.modifiers import change

_EARLY: Final = c.FIRST_STRIKE | c.DOUBLE_STRIKE


def can_attack(permanent: Permanent) -> bool:
    return permanent.fights and not (
        permanent.tapped
        or (permanent.drowsy and permanent.marks & c.HASTE == 0)
        or permanent.marks & (c.CANT_ATTACK | c.DEFENDER) != 0
    )


def can_block(board: Board, permanent: Permanent) -> bool:
    return permanent.blocking == 0 and evasion.could_block(board, permanent)


def can_be_blocked(permanent: Permanent) -> bool:
    return permanent.attacking and not permanent.blocked and not permanent.marks & c.UNBLOCKABLE


def able_blockers(board: Board, attacker: Permanent) -> list[Permanent]:
    return [each for each in board.defender.actors if can_block(board, each) and can_meet(attacker, each)]


def asked_about(board: Board, pairs: dict[int, int]) -> list[int]:
    """The places of the attackers that the rules would ask about, given these blockers' places for them."""
    spare = [each for each in board.defender.actors if can_block(board, each)]
    found: list[int] = []
    for attacker in board.active.actors:
        is_open = attacker.place >= board.cursor and can_be_blocked(attacker)
        if is_open and any(can_meet(attacker, each) for each in spare):
            found.append(attacker.place)
            if attacker.place in pairs:
                spare.remove(board.defender.garden[pairs[attacker.place]])
    return found


def obliged(board: Board) -> list[Permanent]:
    """Those that must attack, and can."""
    return [each for each in board.active.actors if each.marks & c.MUST_ATTACK != 0 and can_attack(each)]


def send_attackers(board: Board) -> None:
    if board.is_rich:
        for permanent in obliged(board):
            permanent.attacking = True
    attackers = [permanent for permanent in board.active.actors if permanent.attacking]
    if board.is_rich and len(attackers) == 1 and attackers[0].marks & c.NOT_ALONE:
        attackers[0].attacking = False
        board.emit(NabisEvent.STAYED_BACK, board.turn, attackers[0].number)
        return
    for permanent in attackers:
        board.active.set_tapped(permanent, permanent.marks & c.VIGILANCE == 0)
        board.point_at(permanent)
    if board.is_rich:
        board.record(board.turn, extras.ATTACKERS, len(attackers))
        triggers.tell_of_gardener(board, c.WHEN_ATTACKING, board.turn, len(attackers))
        if len(attackers) == 1:
            triggers.tell(board, c.WHEN_ALONE, attackers[0])
    triggers.set_off_each(board, attackers, c.ON_ATTACK, c.WHEN_ONE_ATTACKS)
    board.changed |= c.ATTACKING
    fighters.refresh(board)
    board.emit(NabisEvent.ATTACKED, board.turn)


def seek_attacker(board: Board) -> bool:
    """Move the cursor to the next attacker that could be blocked, if there is one."""
    for attacker in board.active.actors:
        if attacker.place >= board.cursor and can_be_blocked(attacker):
            board.cursor = attacker.place
            if not board.is_rich:
                return any(can_block(board, permanent) for permanent in board.defender.actors)
            if able_blockers(board, attacker):
                return True
    return False


def block(board: Board, blocker: Permanent) -> None:
    attacker = board.active.garden[board.cursor]
    attacker.blocked = True
    blocker.blocking = attacker.serial


def blocker_of(board: Board, attacker: Permanent) -> Permanent | None:
    if attacker.blocked:
        for blocker in board.defender.actors:
            if blocker.blocking == attacker.serial:
                return blocker
    return None


def _blockers(board: Board) -> dict[int, Permanent]:
    """By the attacker's serial."""
    return {permanent.blocking: permanent for permanent in board.defender.actors if permanent.blocking > 0}


def _unblock(board: Board, blocker: Permanent) -> None:
    attacker = board.find(blocker.blocking)
    if attacker is not None:
        attacker.blocked = False
    blocker.blocking = 0


def _correct_blocks(board: Board) -> None:
    """An attacker that must be blocked takes the oldest spare fighter, or else one from another attacker."""
    luring = [each for each in board.active.actors if each.attacking and each.marks & c.MUST_BE_BLOCKED]
    for attacker in luring:
        able = able_blockers(board, attacker) or [
            each
            for each in _blockers(board).values()
            if can_meet(attacker, each) and board.find(each.blocking) not in luring
        ]
        if able and can_be_blocked(attacker):
            _unblock(board, able[0])
            attacker.blocked, able[0].blocking = True, attacker.serial
            board.emit(NabisEvent.HAD_TO_BLOCK, 1 - board.turn, able[0].number)
    blockers = list(_blockers(board).values())
    if len(blockers) == 1 and blockers[0].marks & c.NOT_ALONE:
        _unblock(board, blockers[0])
        board.emit(NabisEvent.STAYED_BACK, 1 - board.turn, blockers[0].number)


def send_blockers(board: Board) -> None:
    if board.is_rich:
        _correct_blocks(board)
    board.changed |= c.BLOCKING
    fighters.refresh(board)
    blockers = _blockers(board)
    for attacker in board.active.actors:
        blocker = blockers.get(attacker.serial) if attacker.blocked else None
        if blocker is not None:
            board.point_at(attacker)
            board.point_at(blocker)
            triggers.set_off(board, attacker, c.ON_BLOCKED, blocker)
            triggers.set_off(board, blocker, c.ON_BLOCK, attacker)
            if board.is_rich:
                triggers.tell(board, c.WHEN_ONE_IS_BLOCKED, attacker)
                triggers.tell(board, c.WHEN_ONE_BLOCKS, blocker)
        elif board.is_rich and attacker.attacking and not attacker.blocked:
            triggers.tell(board, c.WHEN_UNBLOCKED, attacker)
    if blockers:
        board.emit(NabisEvent.BLOCKED, 1 - board.turn)


def deal_damage(board: Board) -> None:
    """All at once. The dead leave before the fighters stand down, while boosts for fighting still hold."""
    if not board.combat_prevented:
        early: list[Permanent] = []
        if board.is_rich:
            early = [each for each in board.active.actors + board.defender.actors if each.marks & _EARLY]
        if early:
            _strike(board, early, True)
        if not (early and (board.active.has_lost or board.defender.has_lost)):
            _strike(board, early, False)
    if board.is_rich:
        _remove_doomed(board)
    _stand_down(board)
    board.emit(Common.CARDS_MOVED, board.turn)


def _remove_doomed(board: Board) -> None:
    sacrificed = [each for each in board.permanents() if each.marks & c.SACRIFICED_AFTER_COMBAT]
    piles.sacrifice(board, sacrificed)
    destroyed = fighters.unsaved(
        board, [each for each in board.permanents() if each.marks & c.DESTROYED_AFTER_COMBAT]
    )
    piles.compost(board, destroyed)
    if sacrificed or destroyed:
        board.emit(NabisEvent.DIED, board.turn)


def _power(permanent: Permanent, early: list[Permanent], is_first: bool) -> i64:
    """That it strikes with in this round."""
    if early and (permanent in early) != is_first and (is_first or permanent.marks & c.DOUBLE_STRIKE == 0):
        return 0
    return max(0, permanent.power)


def _strike(board: Board, early: list[Permanent], is_first: bool) -> None:
    total, blockers, blows = 0, _blockers(board), Blows(board, True)
    for attacker in board.active.actors:
        if attacker.attacking:
            power = _power(attacker, early, is_first)
            blocker = blockers.get(attacker.serial) if attacker.blocked else None
            spill = power if not attacker.blocked or attacker.marks & c.TRAMPLE else 0
            if blocker is not None:
                lethal = 1 if attacker.marks & c.DEATHTOUCH else max(0, blocker.toughness - blocker.damage)
                spill = max(0, spill - lethal)
                blows.to_fighter(attacker, blocker, power - spill)
                blows.to_fighter(blocker, attacker, _power(blocker, early, is_first))
            total += int(blows.to_gardener(attacker, 1 - board.turn, spill))
    if total:
        board.emit(NabisEvent.HIT, board.turn, amount=total)
    blows.finish()
    fighters.settle(board)


def _stand_down(board: Board) -> None:
    """Toughness given for fighting lasts as long as the damage does, or it would save nobody."""
    hurt = []
    for player in board.players:
        for permanent in player.actors:
            if permanent.damage and (permanent.attacking or permanent.blocking != 0):
                hurt.append((permanent, permanent.toughness))
            permanent.attacking = permanent.blocked = False
            permanent.blocking = 0
    board.changed |= c.ATTACKING | c.BLOCKING
    fighters.refresh(board)
    for permanent, toughness in hurt:
        if toughness > permanent.toughness:
            permanent.modify(change(c.TOUGHNESS, toughness - permanent.toughness))
            permanent.toughness = toughness
