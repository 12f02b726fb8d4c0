"""Which blocker should meet which attacker. The bot blocks so, and expects its opponent to."""

from typing import Final

from potager.games.nabis.bot.card_values import life
from potager.games.nabis.bot.lineup import Fighter, can_meet, kills, spill

_BLOCKER_COST: Final = 0.01  # Of two blockers that do as well, the lesser goes.
_NEVER: Final = -1e6


def assign(attackers: list[Fighter], blockers: list[Fighter], hp: int) -> int:
    """Pair them up, and return the damage that gets through. The attackers come most powerful first."""
    through = 0
    for attacker in attackers:
        attacker.partner = None
        through += attacker.power
    for blocker in blockers:
        blocker.is_busy = False
    if not blockers:
        return through
    rate = _hp_rate(hp, through)
    through -= _block_for_gain(attackers, blockers, rate)
    return through if through < hp else _block_to_survive(attackers, blockers, hp, through, rate)


def refine(attackers: list[Fighter], blockers: list[Fighter], hp: int) -> None:
    """As `assign`, and then attackers swap blockers wherever that is better."""
    through = assign(attackers, blockers, hp)
    rate = _hp_rate(hp, sum([attacker.power for attacker in attackers]))
    able = [attacker for attacker in attackers if not attacker.is_unblockable]
    for one in able:
        for other in able:
            first, second = one.partner, other.partner
            if first is None or one is other:
                continue
            after = through + (one.power - other.power if second is None else 0)
            now = _gain(one, first, rate) + (0.0 if second is None else _gain(other, second, rate))
            swapped = _gain(other, first, rate) + (0.0 if second is None else _gain(one, second, rate))
            if swapped > now + _BLOCKER_COST and (after < hp or after <= through):
                one.partner, through = None, after
                _pair(other, first)
                if second is not None:
                    _pair(one, second)
    through -= _block_for_gain(attackers, blockers, rate)
    for attacker in able[::-1]:
        blocker = attacker.partner
        if blocker is not None and _free_gain(attacker, blocker, rate) < 0 and through + attacker.power < hp:
            attacker.partner, blocker.is_busy = None, False
            through += attacker.power


def exchange(attacker: Fighter, blocker: Fighter) -> float:
    """What the blocker's side gains by their meeting."""
    if not can_meet(attacker, blocker):
        return _NEVER
    won = (attacker.loss if kills(blocker, attacker) else 0.0) - attacker.thorns
    return won - blocker.loss if kills(attacker, blocker) else won


def _hp_rate(hp: int, damage: int) -> float:
    lost = max(1, min(hp - 1, damage))
    return (life(hp) - life(hp - lost)) / lost


def _gain(attacker: Fighter, blocker: Fighter, rate: float) -> float:
    spared = (attacker.power - spill(attacker, blocker)) * rate + attacker.hit
    return exchange(attacker, blocker) + spared + blocker.bonus - _BLOCKER_COST * blocker.loss


def _free_gain(attacker: Fighter, blocker: Fighter, rate: float) -> float:
    """While the game is not at stake, no blocker dies without taking its attacker along."""
    is_chump = kills(attacker, blocker) and not kills(blocker, attacker)
    return _NEVER if is_chump else _gain(attacker, blocker, rate)


def _pair(attacker: Fighter, blocker: Fighter) -> None:
    attacker.partner, blocker.is_busy = blocker, True


def _block_for_gain(attackers: list[Fighter], blockers: list[Fighter], rate: float) -> int:
    stopped = 0
    for attacker in attackers:
        if attacker.partner is None and not attacker.is_unblockable:
            best: Fighter | None = None
            most = 0.0
            for blocker in blockers:
                if not blocker.is_busy:
                    gain = _free_gain(attacker, blocker, rate)
                    if gain > most:
                        best, most = blocker, gain
            if best is not None:
                _pair(attacker, best)
                stopped += attacker.power - spill(attacker, best)
    return stopped


def _block_to_survive(
    attackers: list[Fighter], blockers: list[Fighter], hp: int, through: int, rate: float
) -> int:
    """Free blockers go first. Then those on the weakest attackers move to stronger ones."""
    weakest = len(attackers) - 1
    for attacker in attackers:
        if through < hp:
            break
        if attacker.partner is not None or attacker.is_unblockable or attacker.power == 0:
            continue
        best: Fighter | None = None
        most = _NEVER
        for blocker in blockers:
            if not blocker.is_busy and can_meet(attacker, blocker):
                gain = _gain(attacker, blocker, rate)
                if best is None or gain > most:
                    best, most = blocker, gain
        if best is None:
            while weakest > 0 and attackers[weakest].partner is None:
                weakest -= 1
            left = attackers[weakest]
            best = left.partner
            if best is None or left.power >= attacker.power:
                break
            if not can_meet(attacker, best):
                continue
            left.partner = None
            through += left.power - spill(left, best)
        _pair(attacker, best)
        through -= attacker.power - spill(attacker, best)
    return through
