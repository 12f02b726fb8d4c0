"""Turns a parsed effect into abilities that the rules can run, and says why one never could."""

from typing import Final

from potager.abilities import grammar
from potager.abilities.wording import head_spelling, step_spelling
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_types import Ability, Count, Step
from potager.games.marvin.cards.vocabulary import CHOSEN

_IN_ZONE: Final = 1 << c.THREAT | 1 << c.EFFECT
_FAMILIES: Final = 15 << c.FIRST_FAMILY
# The kinds of card that can have each trigger.
_BEARERS: Final = {
    c.USED: c.ANY_CARD & ~(1 << c.GNOME),
    c.ON_PLAY: c.FOR_SALE | 1 << c.STARTER,
    c.IN_ZONE: _IN_ZONE,
    c.AT_END: c.ANY_CARD & ~(1 << c.GNOME),
    c.ON_BUY: c.FOR_SALE | 1 << c.GNOME,
    c.ON_BEAT: 1 << c.THREAT,
    c.WHEN_BUYING: c.ANY_CARD & ~(1 << c.GNOME),
    c.WHEN_BEATING: c.ANY_CARD & ~(1 << c.GNOME),
}
_USUAL_TRIGGERS: Final = {
    c.THREAT: "'beat:', 'zone:' or 'end:'",
    c.EFFECT: "'zone:' or 'end:'",
    c.GNOME: "'buy:'",
}
# The cards that each verb can reach, and those cards in words.
_REACH: Final = {
    c.DISCOUNT: (c.FOR_SALE, "allies, tools and boons"),
    c.MARK_UP: (c.FOR_SALE, "allies, tools and boons"),
    c.TAKE: (c.FOR_SALE, "allies, tools and boons"),
    c.WEAKEN: (1 << c.THREAT, "threats"),
    c.STRENGTHEN: (1 << c.THREAT, "threats"),
    c.DISCARD: (c.FOR_SALE | _IN_ZONE | _FAMILIES, "Garden cards"),
}
# The cards that each place can hold.
_FOUND_IN: Final = {
    c.CARDS_IN_HAND: (c.PLAYED, "A hand holds no threats or effects."),
    c.CARDS_IN_DISCARD: (c.PLAYED, "A discard pile holds no threats or effects."),
    c.CARDS_IN_ZONE: (c.FOR_SALE | _IN_ZONE | _FAMILIES, "The Zone holds no starters."),
}


def build(effect: grammar.Effect) -> list[Ability]:
    return [_ability(source) for source in effect]


def _ability(source: grammar.Ability) -> Ability:
    ability = Ability(source, [_step(step) for step in source.steps])
    ability.mask = mask_of(source.trigger) if source.trigger else 0
    ability.condition = _condition(source.condition)
    for costs in source.payments:
        amounts = [0, 0]
        for cost in costs:
            amounts[cost.terms[0].key] += cost.numbers[0]
        if (amounts[0], amounts[1]) not in ability.payments:
            ability.payments.append((amounts[0], amounts[1]))
    ability.payments = ability.payments or [(0, 0)]
    return ability


def _step(source: grammar.Step) -> Step:
    step = Step(source)
    step.condition = _condition(source.condition)
    if source.per:
        step.per = Count(source.per.count.key, mask_of(source.per.count), source.per.every, False)
    if step.verb in (c.GAIN, c.LOSE):
        step.pool = source.verb.terms[0].key
    elif step.verb in _REACH:
        step.chosen = step.verb == c.TAKE or source.verb.terms[0].key == CHOSEN
        step.mask = mask_of(_picker(source)) & _REACH[step.verb][0]
    return step


def _picker(source: grammar.Step) -> grammar.Term:
    """The term that lists a step's kinds of card."""
    return source.verb if source.verb.key == c.TAKE else source.verb.terms[0]


def mask_of(term: grammar.Term) -> int:
    mask = 0
    for kind in term.terms:
        mask |= kind.key
    return mask


def _condition(source: grammar.Condition | None) -> Count | None:
    if source is None:
        return None
    return Count(source.count.key, mask_of(source.count), source.number, source.at_most)


def faults(abilities: list[Ability], kind: int) -> list[str]:
    """What could never work on a card of this kind."""
    found: list[str] = []
    for ability in abilities:
        cause = _head_fault(ability, kind)
        if cause:
            found.append(f"'{head_spelling(ability.source)}:' {cause}")
            continue
        for step in ability.steps:
            cause = _step_fault(step, ability, kind, abilities)
            if cause:
                found.append(f"'{step_spelling(step.source)}' {cause}")
    return found


def _head_fault(ability: Ability, kind: int) -> str:
    trigger = ability.trigger
    if not _BEARERS[trigger] & 1 << kind:
        usual = _USUAL_TRIGGERS.get(kind, "'play:'")
        return f"never happens on a card of kind {c.KINDS[kind]}. Did you mean {usual}?"
    if trigger != c.USED and ability.source.payments:
        return "happens by itself, so it can't have a price. Start the ability with 'once pay' instead."
    if trigger not in (c.USED, c.WHEN_BUYING, c.WHEN_BEATING) and ability.times:
        return "happens by itself, once, so leave out how many times."
    if trigger == c.WHEN_BUYING and not ability.mask & c.FOR_SALE:
        return "never happens: allies, tools and boons are what is bought."
    if trigger == c.WHEN_BEATING and not ability.mask & 1 << c.THREAT:
        return "never happens: threats are what is beaten."
    return _count_fault(ability.condition)


def _step_fault(step: Step, ability: Ability, kind: int, abilities: list[Ability]) -> str:
    verb, trigger = step.verb, ability.trigger
    of_health = verb in (c.DAMAGE, c.DAMAGE_RIVALS, c.HEAL)
    has_left = trigger in (c.ON_BUY, c.ON_BEAT)
    if trigger == c.AT_END and (step.optional or not of_health):
        return "can't follow 'end:', which takes only damage and heal, and no 'may'."
    if trigger == c.IN_ZONE and kind == c.EFFECT and of_health:
        return "belongs after 'end:'. An effect card does its damage and healing as the turn ends."
    if verb == c.PUT_ON_DECK and (trigger != c.ON_BUY or kind == c.GNOME):
        return "works only after 'buy:', on an ally, tool or boon."
    if verb == c.DISCARD_THIS and has_left:
        return "can't work here: the card has already left the Zone."
    if verb == c.PREVENT and 1 << kind & _IN_ZONE and not has_left and not _does_damage(abilities):
        return "prevents this card's own damage, and it has none. Add 'end: damage 2' or the like."
    if step.per is not None and verb in (c.DISCARD, c.DISCARD_THIS, c.PUT_ON_DECK):
        return "has no number for 'per' to multiply."
    if step.per is not None and verb == c.TAKE:
        return "takes one card, so it can't have 'per'."
    if verb in _REACH:
        reach, reached = _REACH[verb]
        if any(not named.key & reach for named in _picker(step.source).terms):
            return f"works only on {reached}."
    return _count_fault(step.condition) or _count_fault(step.per)


def _count_fault(count: Count | None) -> str:
    if count is None or count.what not in _FOUND_IN:
        return ""
    found, cause = _FOUND_IN[count.what]
    return "" if count.mask & found else f"counts cards that are never there. {cause}"


def _does_damage(abilities: list[Ability]) -> bool:
    return any(
        step.verb == c.DAMAGE
        for ability in abilities
        if ability.trigger == c.AT_END
        for step in ability.steps
    )
