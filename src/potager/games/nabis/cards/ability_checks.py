"""Why an ability that parses could never work on its card."""

from typing import Final

from potager.abilities.wording import head_spelling, step_spelling
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Ability, Card, Count, Step

_LASTING: Final = (c.BOOST, c.WEAKEN, c.FORBID_ATTACK, c.FORBID_BLOCK, c.SNEAK)
_GARDENERS: Final = (c.CHOSEN_TARGET, c.OPPONENT, c.YOU, c.BOTH_GARDENERS)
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
            has_it = has_it or (step.is_aimed and step.verb != c.RECOVER)
    return found


def _head_fault(ability: Ability, card: Card) -> str:
    trigger = ability.trigger
    if card.kind == c.TREATMENT and trigger != c.ON_PLAY:
        return "never happens on a Treatment, which is never in the Garden. Did you mean 'play:'?"
    if trigger in (c.ON_ATTACK, c.ON_BLOCK, c.ON_BLOCKED, c.ON_HIT) and not card.fights:
        return "never happens on a card with no power and toughness."
    if trigger == c.TAPPED_TO_USE and card.kind == c.CANNA:
        return "can't be on a Canna, which is tapped to pay costs."
    if not ability.is_used and ability.source.payments:
        return "happens by itself, so it can't have a price. Start with 'once pay' or 'tap pay' instead."
    if ability.times and not ability.is_used and trigger not in _WATCHING:
        return "takes no number of times."
    if trigger == c.WHEN_ONE_ATTACKS and not ability.group.mask & _CAN_FIGHT:
        return "never happens: only fighters attack."
    if trigger == c.WHEN_ONE_DIES and ability.group.mask == 1 << c.TREATMENT:
        return "never happens: a Treatment is never in a Garden."
    return ""


def _verb_fault(step: Step, ability: Ability) -> str:
    if ability.trigger == c.STATIC and (step.verb not in _LASTING or step.optional):
        return "can't follow 'static:', which takes only boost, weaken, forbid and sneak, and no 'may'."
    if step.verb == c.RECOVER_THIS and ability.trigger != c.ON_DEATH:
        return "works only after 'dies:'."
    if step.per is not None and not step.source.verb.numbers and step.verb not in (c.BOOST, c.WEAKEN):
        return "has no number for 'per' to multiply."
    if step.verb in (c.RECOVER, c.REPLANT, c.FIND) and step.group.state != c.ANYHOW:
        return "asks what a card is doing, and cards in the Compost or the deck do nothing."
    if ability.trigger == c.STATIC and step.group.reads_power:
        return _CIRCULAR
    if step.verb == c.REPLANT and step.group.mask & (1 << c.CANNA | 1 << c.TREATMENT):
        return "works only on Plants, Heirlooms, Pests and Pesticides. Name one of those."
    return ""


def _count_fault(count: Count | None, ability: Ability, card: Card) -> str:
    if count is None:
        return ""
    if count.what == c.COUNTERS and (not card.fights or ability.trigger == c.ON_DEATH):
        return "counts counters, which only a fighter in the Garden has."
    return _CIRCULAR if ability.trigger == c.STATIC and count.group.reads_power else ""


def _target_fault(step: Step, ability: Ability, card: Card, has_it: bool) -> str:
    scope, for_fighters = step.scope, step.group.fighters_only
    if scope in _GARDENERS and step.verb != c.DAMAGE:
        return "works only on cards, not on a Gardener."
    if ability.trigger == c.STATIC and scope not in (c.THIS, c.ALL):
        return "can't follow 'static:', which acts on 'this' or on 'all' of something."
    if scope == c.IT and not has_it:
        return "has no 'it'. Choose a card in an earlier step."
    if scope == c.THIS and (card.kind == c.TREATMENT or ability.trigger == c.ON_DEATH):
        return "can't work here: this card is not in the Garden."
    if scope == c.THIS and for_fighters and not card.fights:
        return "works only on a fighter, and this card has no power and toughness."
    if scope in (c.CHOSEN, c.ALL):
        if (
            for_fighters or step.group.state & (c.ATTACKING | c.BLOCKING)
        ) and not step.group.mask & _CAN_FIGHT:
            return "works only on fighters."
        if step.group.mask == 1 << c.TREATMENT:
            return "acts on a Garden, and a Treatment is never in one."
    return ""
