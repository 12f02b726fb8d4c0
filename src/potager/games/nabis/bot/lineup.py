"""Fighters as they would be in a combat, with the abilities that combat sets off counted in."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.games.nabis.bot.card_values import Traits, standing
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import combat, selectors
from potager.games.nabis.rules.board import Board, Permanent, Player
from potager.games.nabis.rules.extras import NO_EXTRAS
from potager.games.nabis.rules.garden_verbs import Boost, Damage, PutCounters, Sneak, Weaken
from potager.model.abilities import Ability, Step, holds
from potager.model.selectors import Scope, Side


@final
@mypyc_attr(acyclic=True)
class Fighter:
    def __init__(self, permanent: Permanent, traits: Traits, next_turn: bool) -> None:
        self.permanent = permanent
        self.place = permanent.place
        self.power: int = permanent.power - (permanent.power_boost if next_turn else 0)
        self.toughness: int = permanent.toughness - (
            permanent.toughness_boost if next_turn else permanent.damage
        )
        self.marks = permanent.marks & ~permanent.modifier.marks if next_turn else permanent.marks
        self.loss = max(0.2, standing(permanent, traits) - traits.once[c.ON_DEATH.number])  # If it dies.
        self.hit = traits.once[c.ON_HIT.number]
        self.thorns = traits.once[c.ON_BLOCKED.number]
        self.bonus = 0.0  # For attacking or blocking at all.
        self.partner: Fighter | None = None  # An attacker's blocker.
        self.is_busy = False  # A blocker that has an attacker.

    @property
    def is_unblockable(self) -> bool:
        return self.marks & c.UNBLOCKABLE != 0


_SAFE: Final = c.INDESTRUCTIBLE | c.WARDED | c.COMBAT_WARDED | c.ABSORB
_EARLY: Final = c.FIRST_STRIKE | c.DOUBLE_STRIKE


def kills(one: Fighter, other: Fighter) -> bool:
    """If they meet in combat."""
    if (one.marks | other.marks) < c.FLYING and other.permanent.extras is NO_EXTRAS:
        return one.power >= other.toughness
    if other.marks & _EARLY and not one.marks & _EARLY and _is_lethal(other, one, 1):
        return False
    return _is_lethal(one, other, 2 if one.marks & c.DOUBLE_STRIKE else 1)


def _is_lethal(one: Fighter, other: Fighter, blows: int) -> bool:
    extras = other.permanent.extras
    if one.marks & c.HARMLESS or other.marks & _SAFE or extras.shields:
        return False
    dealt = 0 if selectors.is_protected(other.permanent, one.permanent.colors) else one.power * blows
    return dealt - extras.prevents >= (
        min(1, other.toughness) if one.marks & c.DEATHTOUCH else other.toughness
    )


def can_meet(attacker: Fighter, blocker: Fighter) -> bool:
    return (attacker.marks | blocker.marks) < c.FLYING or combat.can_meet(
        attacker.permanent, blocker.permanent
    )


def spill(attacker: Fighter, blocker: Fighter) -> int:
    """What trample carries past the blocker."""
    return max(0, attacker.power - blocker.toughness) if attacker.marks & c.TRAMPLE else 0


def attackers(board: Board, seat: i64, traits: list[Traits], next_turn: bool) -> list[Fighter]:
    """Those that could attack, the most powerful first."""
    found = []
    for permanent in board.player(seat).actors:
        if permanent.fights and (next_turn or combat.can_attack(permanent)):
            fighter = Fighter(permanent, traits[permanent.number], next_turn)
            if not fighter.marks & (c.CANT_ATTACK | c.DEFENDER):
                fighter.bonus = 0.5 * traits[permanent.number].once[c.ON_ATTACK.number]
                found.append(fighter)
    _foresee(board, seat, traits, found, True)
    return _by_power(found)


def under_way(board: Board, traits: list[Traits], first: int) -> list[Fighter]:
    """Those that are attacking and not yet blocked, from this place in the Garden on."""
    found = []
    for permanent in board.active.actors:
        if permanent.attacking and not permanent.blocked:
            fighter = Fighter(permanent, traits[permanent.number], False)
            if permanent.place < first:
                fighter.marks |= c.UNBLOCKABLE
            found.append(fighter)
    return _by_power(found)


def blockers(board: Board, seat: i64, traits: list[Traits], next_turn: bool) -> list[Fighter]:
    player, found = board.player(seat), []
    untaps = next_turn and is_vigilant(player, traits)
    for permanent in player.actors:
        card = permanent.card
        if permanent.fights and (untaps or not permanent.tapped) and permanent.blocking == 0:
            fighter = Fighter(permanent, traits[permanent.number], next_turn)
            if not fighter.marks & c.CANT_BLOCK and (card.kind != c.PEST or board.options.pests_block):
                fighter.bonus = 0.5 * traits[permanent.number].once[c.ON_BLOCK.number]
                found.append(fighter)
    _foresee(board, seat, traits, found, False)
    return found


def is_vigilant(player: Player, traits: list[Traits]) -> bool:
    for permanent in player.actors:
        if traits[permanent.number].is_vigilant:
            return True
    return False


def _by_power(fighters: list[Fighter]) -> list[Fighter]:
    """An insertion sort: the lists are short, and a key function is slow when compiled."""
    for index in range(len(fighters)):
        fighter, at = fighters[index], index
        fighter.power = max(0, fighter.power) if fighter.toughness > 0 else 0
        while at > 0 and fighters[at - 1].power < fighter.power:
            fighters[at] = fighters[at - 1]
            at -= 1
        fighters[at] = fighter
    return fighters


def _foresee(board: Board, seat: i64, traits: list[Traits], fighters: list[Fighter], attack: bool) -> None:
    """As if all of them went into combat."""
    if fighters:
        for player in board.players:
            for source in player.actors:
                if traits[source.number].alters_combat:
                    for ability in source.card.abilities:
                        if holds(ability.condition, board, source.seat, source.serial):
                            _apply(board, source, ability, source.seat == seat, fighters, attack)


def _apply(
    board: Board, source: Permanent, ability: Ability, is_own: bool, fighters: list[Fighter], attack: bool
) -> None:
    side, trigger = Side.YOURS if is_own else Side.ENEMY, ability.trigger
    is_set_off = False
    if trigger == (c.ON_ATTACK if attack else c.ON_BLOCK):
        for fighter in fighters:
            is_set_off = is_set_off or fighter.permanent is source
    watches = attack and trigger is c.WHEN_ONE_ATTACKS and ability.watched.side is side
    for step in ability.steps:
        if step.is_aimed:
            return
        lasts = trigger is c.STATIC and step.selector.state & (c.ATTACKING if attack else c.BLOCKING) != 0
        if isinstance(step.verb, (Boost, Weaken, PutCounters, Damage, Sneak)) and (
            is_set_off or watches or lasts
        ):
            amount = step.amount(board, source.seat, source.serial)
            for fighter in fighters:
                if amount and _reaches(step, ability, source, side, fighter.permanent):
                    _change(fighter, step, amount)


def _reaches(step: Step, ability: Ability, source: Permanent, side: Side, permanent: Permanent) -> bool:
    if step.scope is Scope.THIS:
        return permanent is source
    if step.scope is Scope.IT:
        return ability.trigger is c.WHEN_ONE_ATTACKS and permanent.card.fits(ability.watched)
    selector = step.selector
    is_spared = selector.state & c.OTHER != 0 and permanent is source
    is_on_side = selector.side is side or selector.side is Side.EITHER
    return step.scope is Scope.ALL and is_on_side and not is_spared and permanent.card.fits(selector)


def _change(fighter: Fighter, step: Step, amount: int) -> None:
    if isinstance(step.verb, Sneak):
        fighter.marks |= c.UNBLOCKABLE
    elif isinstance(step.verb, Damage):
        fighter.toughness -= amount
    elif isinstance(step.verb, PutCounters):
        fighter.power += amount
        fighter.toughness += amount
    else:
        fighter.power += step.modifier.of(c.POWER) * amount
        fighter.toughness += step.modifier.of(c.TOUGHNESS) * amount
