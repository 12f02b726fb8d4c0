"""Moves a card to the Garden of the Gardener who should control it."""

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import piles
from potager.games.nabis.rules.board import GARDEN, Board, Permanent
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.extras import Effect


def leave_combat(board: Board, permanent: Permanent) -> None:
    for blocker in board.defender.actors:
        if blocker.blocking == permanent.serial:
            blocker.blocking = -1
    permanent.attacking = permanent.blocked = False
    permanent.blocking = 0
    board.changed |= c.FIGURES


def hand_over(board: Board, old: Permanent) -> None:
    """It is the newest card there, so it takes a new serial, and all that pointed to it follows."""
    leave_combat(board, old)
    piles.lift(board, [old])
    new = board.new_permanent(1 - old.seat, old.number)
    new.tags, new.extras, new.modifier, new.uses = old.tags, old.edit(), old.modifier, old.uses
    new.tapped, new.drowsy, new.counters, new.damage = old.tapped, old.fights, old.counters, old.damage
    extras = new.extras
    extras.owner, extras.home = old.owner, old.seat if extras.home < 0 else extras.home
    if extras.owner == extras.home == new.seat:
        extras.owner = extras.home = -1
    board.player(new.seat).plant(new)
    _repoint(board, old.serial, new.serial)
    piles.report(board, new.number, GARDEN, old.seat, GARDEN, new.seat)
    board.emit(NabisEvent.CHANGED_SIDES, new.seat, new.number)


def _repoint(board: Board, old: i64, new: i64) -> None:
    for frame in board.frames + board.raised:
        frame.it = new if frame.it == old else frame.it
        frame.chosen = [new if each == old else each for each in frame.chosen]
    for permanent in board.permanents():
        if permanent.extras.bearer == old:
            permanent.edit().bearer = new
        if old in permanent.extras.hurt_by:
            permanent.edit().hurt_by = [new if each == old else each for each in permanent.extras.hurt_by]
        if permanent.extras.effects:
            permanent.edit().effects = [
                Effect(each.card, each.ability, each.at, each.times, each.seat, each.until, new)
                if each.source == old
                else each
                for each in permanent.extras.effects
            ]
