"""One Gardener's fighters, counted up for the network."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import combat, evasion
from potager.games.nabis.rules.board import Board, Permanent

STRONGEST: Final = 12


def toughness_left(permanent: Permanent) -> i64:
    return permanent.toughness - permanent.damage


def kills(one: Permanent, other: Permanent) -> bool:
    return one.power > 0 and (one.power >= toughness_left(other) or one.marks & c.DEATHTOUCH != 0)


@final
class Muster:
    def __init__(self, board: Board, seat: i64) -> None:
        self.fighters: Final[list[Permanent]] = []
        self.blockers: Final[list[Permanent]] = []  # That could block now.
        self.attackers: Final[list[Permanent]] = []  # That could attack, now or else in their next turn.
        self.hardest_blow: i64 = 0  # Of a blocker.
        self.stoutest: i64 = 0
        self.stops_flyers = False
        self.is_due: Final[bool] = seat == board.turn and (not board.has_attacked or board.cursor > 0)
        for each in board.player(seat).actors:
            if not each.fights:
                continue
            self.fighters.append(each)
            if evasion.could_block(board, each):
                self.blockers.append(each)
                self.hardest_blow = max(self.hardest_blow, 99 if each.marks & c.DEATHTOUCH else each.power)
                self.stoutest = max(self.stoutest, toughness_left(each))
                self.stops_flyers = self.stops_flyers or each.marks & (c.FLYING | c.REACH) != 0
            if combat.can_attack(each) if self.is_due else each.marks & (c.CANT_ATTACK | c.DEFENDER) == 0:
                self.attackers.append(each)

    def lets_by(self, attacker: Permanent) -> bool:
        marks = attacker.marks
        return (
            not self.blockers
            or marks & c.UNBLOCKABLE != 0
            or (marks & c.FLYING != 0 and not self.stops_flyers)
        )

    def spares(self, attacker: Permanent) -> bool:
        """Whether no block of its would kill it."""
        return self.lets_by(attacker) or self.hardest_blow < toughness_left(attacker)

    def lets_through(self, attackers: list[Permanent], blockers: i64) -> i64:
        """The damage of an attack by all of these, if so many blockers stop the strongest."""
        by_power = vec[i64]([0] * (STRONGEST + 1))
        damage: i64 = 0
        for each in attackers:
            if self.lets_by(each):
                damage += max(each.power, 0)
            else:
                by_power[max(0, min(each.power, STRONGEST))] += 1
        for power in range(STRONGEST, 0, -1):
            stopped = min(blockers, by_power[power])
            blockers -= stopped
            damage += power * (by_power[power] - stopped)
        return damage
