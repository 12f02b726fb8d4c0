"""Why an ability that parses could never work on its card."""

from typing import Final

from potager.abilities.wording import head_spelling, step_spelling
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules.counts import CountersOnThis
from potager.games.nabis.rules.garden_verbs import (
    Damage,
    Modify,
)
from potager.games.nabis.rules.pile_verbs import Recover
from potager.games.nabis.rules.verb import verb_of
from potager.model.abilities import Ability, Measure, Step
from potager.model.selectors import Scope

_GARDENERS: Final = (Scope.CHOSEN_TARGET, Scope.OPPONENT, Scope.YOU, Scope.ALL_PLAYERS)
_WATCHING: Final = (c.WHEN_PLAYING, c.WHEN_ONE_DIES, c.WHEN_ONE_ATTACKS, c.WHEN_HEALING)
_CAN_FIGHT: Final = 1 << c.PLANT | 1 << c.PEST | c.FIGHTS | c.FIGHTING_PEST
_CIRCULAR: Final = "can't go by power after 'static:', which can itself change power."


def faults(card: Card) -> list[str]:
    found: list[str] = []
    for ability in card.abilities:
        cause = _head_fault(ability, card) or _count_fault(ability.condition, ability, card)
        if cause:
            found.append(f"'{head_spelling(ability.source)}:' {cause}")
            continue
        has_it = ability.trigger in (c.WHEN_PLAYING, c.WHEN_ONE_ATTACKS, c.ON_BLOCK, c.ON_BLOCKED)
        for step in ability.steps:
            cause = (
                _verb_fault(step, ability)
                or _target_fault(step, ability, card, has_it)
                or _count_fault(step.condition, ability, card)
                or _count_fault(step.per, ability, card)
            )
            if cause:
                found.append(f"'{step_spelling(step.source)}' {cause}")
            has_it = has_it or (step.is_aimed and not isinstance(step.verb, Recover))
    return found


def _head_fault(ability: Ability, card: Card) -> str:
    trigger = ability.trigger
    if card.kind == c.TREATMENT and trigger is not c.ON_PLAY:
        return "never happens on a Treatment, which is never in the Garden. Did you mean 'play:'?"
    if trigger in (c.ON_ATTACK, c.ON_BLOCK, c.ON_BLOCKED, c.ON_HIT) and not card.fights:
        return "never happens on a card with no power and toughness."
    if trigger is c.TAPPED_TO_USE and card.kind == c.CANNA:
        return "can't be on a Canna, which is tapped to pay costs."
    if not ability.trigger.is_used and ability.source.payments:
        return "happens by itself, so it can't have a price. Start with 'once pay' or 'tap pay' instead."
    if ability.times and not ability.trigger.is_used and trigger not in _WATCHING:
        return "takes no number of times."
    if trigger is c.WHEN_ONE_ATTACKS and not ability.watched.tags & _CAN_FIGHT:
        return "never happens: only fighters attack."
    if trigger is c.WHEN_ONE_DIES and ability.watched.tags == 1 << c.TREATMENT:
        return "never happens: a Treatment is never in a Garden."
    return ""


def _verb_fault(step: Step, ability: Ability) -> str:
    is_static = ability.trigger is c.STATIC
    if is_static and (not isinstance(step.verb, Modify) or step.optional):
        return "can't follow 'static:', which takes only boost, weaken, forbid and sneak, and no 'may'."
    if step.per is not None and not step.source.verb.numbers and not step.modifier.changes:
        return "has no number for 'per' to multiply."
    return _CIRCULAR if is_static and step.selector.reads(c.POWER) else verb_of(step).fault(step, ability)


def _count_fault(count: Measure | None, ability: Ability, card: Card) -> str:
    if count is None:
        return ""
    if isinstance(count.count, CountersOnThis) and (not card.fights or ability.trigger is c.ON_DEATH):
        return "counts counters, which only a fighter in the Garden has."
    return _CIRCULAR if ability.trigger is c.STATIC and count.selector.reads(c.POWER) else ""


def _target_fault(step: Step, ability: Ability, card: Card, has_it: bool) -> str:
    scope, for_fighters = step.scope, c.is_for_fighters(step.selector)
    if scope in _GARDENERS and not isinstance(step.verb, Damage):
        return "works only on cards, not on a Gardener."
    if ability.trigger is c.STATIC and scope not in (Scope.THIS, Scope.ALL):
        return "can't follow 'static:', which acts on 'this' or on 'all' of something."
    if scope is Scope.IT and not has_it:
        return "has no 'it'. Choose a card in an earlier step."
    if scope is Scope.THIS and (card.kind == c.TREATMENT or ability.trigger is c.ON_DEATH):
        return "can't work here: this card is not in the Garden."
    if scope is Scope.THIS and for_fighters and not card.fights:
        return "works only on a fighter, and this card has no power and toughness."
    if scope in (Scope.CHOSEN, Scope.ALL):
        if (
            for_fighters or step.selector.state & (c.ATTACKING | c.BLOCKING)
        ) and not step.selector.tags & _CAN_FIGHT:
            return "works only on fighters."
        if step.selector.tags == 1 << c.TREATMENT:
            return "acts on a Garden, and a Treatment is never in one."
    return ""
