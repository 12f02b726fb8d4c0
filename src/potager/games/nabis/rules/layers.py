"""Works out figures and marks in a set whose lasting effects depend on one another's order."""

from typing import final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import evasion, selectors, verb_base
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.extras import NO_EXTRAS, Effect
from potager.games.nabis.rules.verb_base import verb_of
from potager.model.abilities import Ability, Step, holds
from potager.model.modifiers import UNMODIFIED, Duration
from potager.model.selectors import Scope, Selector


@final
class _Static:
    def __init__(self, source: Permanent, ability: Ability, step: Step) -> None:
        self.source = source
        self.ability = ability
        self.step = step
        self.layer: i64 = verb_of(step).layer
        if self.layer != verb_base.APART and goes_by_figures(ability, step):
            self.layer = verb_base.AFTER_FIGURES
        elif self.layer in (verb_base.GRANTING, verb_base.REMOVING) and any(
            _reads_marks(each) for each in _selectors_of(ability, step)
        ):
            self.layer = verb_base.READING


def _selectors_of(ability: Ability, step: Step) -> list[Selector]:
    measures = step.measures() + ([] if ability.condition is None else [ability.condition])
    return [step.selector] + [each.selector for each in measures]


def goes_by_figures(ability: Ability, step: Step) -> bool:
    return any(each.reads(c.POWER) or each.reads(c.TOUGHNESS) for each in _selectors_of(ability, step))


def _reads_marks(selector: Selector) -> bool:
    details = selector.details
    if selector.state & (c.IS_RENOWNED | c.NOT_SLEEPY):
        return True
    return details is not None and (details.marks != 0 or any(_reads_marks(each) for each in details.inner()))


def work_out(board: Board) -> None:
    """In each layer, static abilities come first, and then effects in the order in which they resolved."""
    board.changed, board.is_settled = c.ALL_ELSE, False
    permanents = board.players[0].garden + board.players[1].garden
    statics: list[_Static] = []
    affected: list[Permanent] = []
    for permanent in permanents:
        _reset(board, permanent)
        if permanent.extras.effects:
            affected.append(permanent)
        if permanent.card.has(c.STATIC):
            for ability in permanent.card.abilities:
                if ability.trigger is c.STATIC:
                    statics += [_Static(permanent, ability, step) for step in ability.steps]
    for permanent in permanents:
        bearer = board.find(permanent.extras.bearer) if permanent.extras.bearer else None
        if bearer is not None:
            bearer.edit().attachments += 1
    for layer in range(verb_base.AFTER_FIGURES if statics or affected else 0):
        for static in statics:
            if static.layer == layer and (layer == 0 or static.source.marks & c.SILENCED == 0):
                _apply_static(board, static)
        for permanent in affected:
            for effect in permanent.extras.effects:
                if _layer_of(effect) == layer:
                    _apply_effect(effect, permanent)
        if layer == verb_base.SILENCING and board.options.set.animates:
            board.active.enlist_animated()
            board.defender.enlist_animated()
    for permanent in permanents:
        permanent.power += permanent.counters
        permanent.toughness += permanent.counters
        if permanent.modifier is not UNMODIFIED:
            permanent.power += permanent.power_boost
            permanent.toughness += permanent.toughness_boost
            permanent.marks |= permanent.modifier.marks
        if permanent.marks & c.SWITCHED:
            permanent.power, permanent.toughness = permanent.toughness, permanent.power
    for static in statics:
        if static.layer == verb_base.AFTER_FIGURES and static.source.marks & c.SILENCED == 0:
            _apply_static(board, static)
    for permanent in permanents:
        if permanent.marks & (c.MENACE | c.WALKS):
            board.changed |= c.FIGURES  # Tapping alone can change it, so it is always worked out again.
            permanent.marks |= c.UNBLOCKABLE if evasion.slips_through(board, permanent) else 0


def _layer_of(effect: Effect) -> i64:
    """A keyword that is given after it was taken away is had again."""
    layer = verb_of(effect.step).layer
    return verb_base.REMOVING if layer == verb_base.GRANTING else layer


def _reset(board: Board, permanent: Permanent) -> None:
    card, extras = permanent.card, permanent.extras
    permanent.power, permanent.toughness, permanent.marks = card.power, card.toughness, card.marks
    if extras is not NO_EXTRAS:
        permanent.tags, permanent.fights = card.tags | permanent.tags & c.TOKEN, card.fights
        extras.attachments, extras.ruler, extras.fleeting = 0, extras.home, 0
        extras.block_rules, extras.mana, extras.tag_names, extras.toll = [], [], [], 0
        extras.hurt_by = [serial for serial in extras.hurt_by if board.find(serial)]
        extras.effects = [each for each in extras.effects if each.source == 0 or board.find(each.source)]


def _apply_effect(effect: Effect, permanent: Permanent) -> None:
    before = permanent.marks
    verb_of(effect.step).apply(permanent, effect.step, effect.times, effect.seat)
    if effect.until is Duration.THIS_TURN:
        permanent.extras.fleeting |= permanent.marks & ~before


def _apply_static(board: Board, static: _Static) -> None:
    source, step = static.source, static.step
    seat, serial = source.seat, source.serial
    if holds(static.ability.condition, board, seat, serial) and holds(step.condition, board, seat, serial):
        times = step.amount(board, seat, serial)
        if times or static.layer == verb_base.SETTING:
            is_own = step.scope is Scope.THIS
            for permanent in [source] if is_own else selectors.members(board, step.selector, seat, serial):
                verb_of(step).apply(permanent, step, times, source.owner)
