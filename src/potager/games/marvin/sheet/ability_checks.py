"""Why an ability that parses could never work on its card."""

from typing import Final

from potager.abilities.wording import head_spelling, step_spelling
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_types import Card
from potager.games.marvin.rules.counts import CardCount
from potager.games.marvin.rules.verb import verb_of
from potager.model.abilities import USED, Ability, Measure, Step

# The kinds of card that can have a trigger. Any but the Gnome can have the others.
_BEARERS: Final = {
    c.ON_PLAY: c.FOR_SALE | 1 << c.STARTER,
    c.IN_ZONE: 1 << c.THREAT | 1 << c.EFFECT,
    c.ON_BUY: c.FOR_SALE | 1 << c.GNOME,
    c.ON_BEAT: 1 << c.THREAT,
}
_USUAL_TRIGGERS: Final = {
    c.THREAT: "'beat:', 'zone:' or 'end:'",
    c.EFFECT: "'zone:' or 'end:'",
    c.GNOME: "'buy:'",
}


def faults(card: Card) -> list[str]:
    found: list[str] = []
    for ability in card.abilities:
        if cause := _head_fault(ability, card.kind):
            found.append(f"'{head_spelling(ability.source)}:' {cause}")
            continue
        for step in ability.steps:
            if cause := _step_fault(step, ability, card):
                found.append(f"'{step_spelling(step.source)}' {cause}")
    return found


def _head_fault(ability: Ability, kind: int) -> str:
    trigger = ability.trigger
    if not _BEARERS.get(trigger, ~(1 << c.GNOME)) & 1 << kind:
        usual = _USUAL_TRIGGERS.get(kind, "'play:'")
        return f"never happens on a card of kind {c.KINDS[kind]}. Did you mean {usual}?"
    if trigger is not USED and ability.source.payments:
        return "happens by itself, so it can't have a price. Start the ability with 'once pay' instead."
    if trigger not in (USED, c.WHEN_BUYING, c.WHEN_BEATING) and ability.times:
        return "happens by itself, once, so leave out how many times."
    if trigger is c.WHEN_BUYING and not ability.watched.tags & c.FOR_SALE:
        return "never happens: allies, tools and boons are what is bought."
    if trigger is c.WHEN_BEATING and not ability.watched.tags & 1 << c.THREAT:
        return "never happens: threats are what is beaten."
    return _count_fault(ability.condition)


def _step_fault(step: Step, ability: Ability, card: Card) -> str:
    verb = verb_of(step)
    if ability.trigger is c.AT_END and (step.optional or not any(verb.health_change(1))):
        return "can't follow 'end:', which takes only damage and heal, and no 'may'."
    return verb.fault(step, ability, card) or _count_fault(step.condition) or _count_fault(step.per)


def _count_fault(measure: Measure | None) -> str:
    if (
        measure
        and isinstance(measure.count, CardCount)
        and not measure.selector.tags & measure.count.found_there
    ):
        return f"counts cards that are never there. {measure.count.never_there}"
    return ""
