"""Attacking, blocking and combat damage."""

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import fighters, triggers
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.events import NabisEvent
from potager.model.events import Common
from potager.model.modifiers import change


def can_attack(permanent: Permanent) -> bool:
    return permanent.card.fights and not (
        permanent.tapped or permanent.drowsy or permanent.marks & c.CANT_ATTACK != 0
    )


def can_block(board: Board, permanent: Permanent) -> bool:
    if permanent.card.kind == c.PEST and not board.options.pests_block:
        return False
    return permanent.card.fights and not (
        permanent.tapped or permanent.blocking != 0 or permanent.marks & c.CANT_BLOCK != 0
    )


def can_be_blocked(permanent: Permanent) -> bool:
    return permanent.attacking and not permanent.blocked and not permanent.marks & c.UNBLOCKABLE


def send_attackers(board: Board) -> None:
    attackers = [permanent for permanent in board.active.actors if permanent.attacking]
    for permanent in attackers:
        permanent.tapped = True
        board.point_at(permanent)
    triggers.set_off_each(board, attackers, c.ON_ATTACK, c.WHEN_ONE_ATTACKS)
    board.changed |= c.ATTACKING
    fighters.refresh(board)
    board.emit(NabisEvent.ATTACKED, board.turn)


def seek_attacker(board: Board) -> bool:
    """Move the cursor to the next attacker that could be blocked, if there is one."""
    for attacker in board.active.actors:
        if attacker.place >= board.cursor and can_be_blocked(attacker):
            board.cursor = attacker.place
            return any(can_block(board, permanent) for permanent in board.defender.actors)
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


def send_blockers(board: Board) -> None:
    board.changed |= c.BLOCKING
    fighters.refresh(board)
    blockers = _blockers(board)
    for attacker in board.active.actors:
        blocker = blockers.get(attacker.serial) if attacker.blocked else None
        if blocker is not None:
            board.point_at(attacker)
            board.point_at(blocker)
            triggers.set_off(board, attacker, c.ON_BLOCKED, blocker.serial)
            triggers.set_off(board, blocker, c.ON_BLOCK, attacker.serial)
    if blockers:
        board.emit(NabisEvent.BLOCKED, 1 - board.turn)


def deal_damage(board: Board) -> None:
    """All at once. The dead leave before the fighters stand down, while boosts for fighting still hold."""
    if not board.combat_prevented:
        total, blockers = 0, _blockers(board)
        for attacker in board.active.actors:
            blocker = blockers.get(attacker.serial) if attacker.blocked else None
            if blocker is not None:
                blocker.damage += max(0, attacker.power)
                attacker.damage += max(0, blocker.power)
                board.is_settled = False
            elif attacker.attacking and not attacker.blocked and attacker.power > 0:
                total += int(attacker.power)
                triggers.set_off(board, attacker, c.ON_HIT)
        if total:
            board.defender.hp -= total
            board.emit(NabisEvent.HIT, board.turn, amount=total)
        fighters.settle(board)
    _stand_down(board)
    board.emit(Common.CARDS_MOVED, board.turn)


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
