"""Damage and HP, with the keywords, shields and triggers that bear on them."""

from typing import final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import extras, gardener_rules, selectors, triggers
from potager.games.nabis.rules.board import GONE, Board, Permanent
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.limits import MAX_AMOUNT
from potager.model.abilities import Frame
from potager.model.watch import AMOUNT_LIMIT


def _doubled(board: Board, seat: i64, rule: i64, amount: i64) -> i64:
    for _ in range(gardener_rules.from_statics(board, seat, rule)):
        amount = max(amount, board.capped(2 * amount, MAX_AMOUNT, AMOUNT_LIMIT))
    return amount


def gain_hp(board: Board, seat: i64, card: i64, amount: i64) -> i64:
    """Thanks to this card. Returns how much was gained."""
    if board.is_rich:
        if gardener_rules.is_under(board, seat, c.CANT_HEAL):
            return 0
        amount = _doubled(
            board, seat, c.HEALS_DOUBLE, amount + gardener_rules.from_statics(board, seat, c.HEALS_MORE)
        )
    board.player(seat).hp += int(amount)
    board.record(seat, extras.HP_GAINED, amount)
    triggers.tell_of_gardener(board, c.WHEN_HEALING, seat, amount)
    board.emit(NabisEvent.HEALED, seat, card, amount)
    return amount


def lose_hp(board: Board, seat: i64, amount: i64) -> None:
    board.player(seat).hp -= int(amount)
    if board.is_rich:
        board.record(seat, extras.HP_LOST, amount)
        triggers.tell_of_gardener(board, c.WHEN_LOSING_HP, seat, amount)


def dealer(board: Board, frame: Frame) -> Permanent:
    """The ability's card. One that is in no Garden deals damage as it is printed."""
    return board.find(frame.serial) or Permanent(board.card(frame.card), frame.seat, 0, GONE)


@final
class Blows:
    """Damage that is dealt at one moment. The log's line for it comes first, and then `finish`."""

    def __init__(self, board: Board, in_combat: bool) -> None:
        self._board = board
        self._in_combat = in_combat
        self._dealt: dict[Permanent, int] = {}
        self._healed: list[tuple[Permanent, int]] = []
        self._prevented = 0

    def to_fighter(self, source: Permanent, target: Permanent, amount: i64) -> i64:
        """Returns how much was dealt."""
        board = self._board
        if amount <= 0 or self._is_harmless(source):
            return 0
        if board.is_rich:
            amount = _doubled(board, source.seat, c.DEALS_DOUBLE, amount)
        wards = c.WARDED | c.ABSORB | (c.COMBAT_WARDED if self._in_combat else 0)
        stopped = amount
        if target.marks & wards == 0 and not selectors.is_protected(target, source.colors):
            stopped = min(amount, target.extras.prevents)
            if stopped:
                target.edit().prevents -= stopped
        elif target.marks & c.ABSORB:
            self._healed.append((target, amount))
        self._prevented += stopped
        amount -= stopped
        if amount:
            target.damage += amount
            board.is_settled = False
            if source.marks & c.DEATHTOUCH:
                target.edit().poisoned = True
            if board.is_rich:
                self._dealt[source] = self._dealt.get(source, 0) + amount
                triggers.tell(board, c.WHEN_DAMAGED, target, amount)
                if self._in_combat:
                    triggers.tell(board, c.WHEN_DAMAGED_IN_COMBAT, target, amount)
                if source.serial:
                    if source.card.has(c.NOTES_VICTIMS) and source.serial not in target.extras.hurt_by:
                        target.edit().hurt_by = [*target.extras.hurt_by, source.serial]
                    triggers.tell(board, c.WHEN_HURTING_FIGHTER, source, amount, -1, target)
        return amount

    def to_gardener(self, source: Permanent, seat: i64, amount: i64) -> i64:
        board, player = self._board, self._board.player(seat)
        if amount <= 0 or self._is_harmless(source):
            return 0
        if board.is_rich:
            amount = _doubled(board, source.seat, c.DEALS_DOUBLE, amount)
            is_sheltered = gardener_rules.is_under(board, seat, c.SHELTERED)
            armor = amount if is_sheltered else min(amount, gardener_rules.from_statics(board, seat, c.ARMOR))
            self._prevented += armor
            amount -= armor
        stopped = min(amount, player.extras.prevents)
        if stopped:
            player.edit().prevents -= stopped
            self._prevented += stopped
            amount -= stopped
        if amount:
            lose_hp(board, seat, amount)
            if self._in_combat:
                triggers.set_off(board, source, c.ON_HIT, None, amount, seat)
            if board.is_rich:
                self._dealt[source] = self._dealt.get(source, 0) + amount
                board.record(seat, extras.DAMAGE_TAKEN, amount)
                if self._in_combat:
                    triggers.tell(board, c.WHEN_ONE_HITS, source, amount, seat)
                if source.serial:
                    triggers.tell(board, c.WHEN_HURTING_PLAYER, source, amount, seat)
        return amount

    def _is_harmless(self, source: Permanent) -> bool:
        return self._in_combat and source.marks & c.HARMLESS != 0

    def finish(self) -> None:
        board = self._board
        if not board.is_rich:
            return
        if self._prevented:
            board.emit(NabisEvent.PREVENTED, board.turn, amount=self._prevented)
        for source, amount in self._dealt.items():
            if source.serial:
                triggers.tell(board, c.WHEN_DEALING, source, amount)
            if source.marks & c.LIFELINK:
                self._healed.append((source, amount))
        for source, amount in self._healed:
            gain_hp(board, source.seat, source.number, amount)
