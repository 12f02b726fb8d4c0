"""Turns a parsed effect into abilities that the rules can run."""

from itertools import pairwise
from typing import Final

from potager.abilities import grammar
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.amounts import from_list
from potager.games.nabis.cards.card_types import Ability, Count, Group, Step
from potager.games.nabis.cards.vocabulary import (
    HUE,
    MAX_COST,
    MAX_POWER,
    POWER,
    SIDE,
    TOUGHNESS,
    VOCABULARY,
)

FOR_FIGHTERS: Final = (
    c.DAMAGE,
    c.BOOST,
    c.WEAKEN,
    c.COUNTER,
    c.REMOVE_COUNTER,
    c.WAKE,
    c.FORBID_ATTACK,
    c.FORBID_BLOCK,
    c.SNEAK,
)
# By identity, since phrases of two categories can be equal.
_CATEGORIES: Final = {
    id(phrase): name for name, phrases in VOCABULARY.categories.items() for phrase in phrases
}


def build(effect: grammar.Effect) -> list[Ability]:
    return [_ability(source) for source in effect]


def _ability(source: grammar.Ability) -> Ability:
    watched = group_of(source.trigger) if source.trigger else Group(0, c.EITHER)
    trigger = source.trigger.key % SIDE if source.trigger else c.USED
    ability = Ability(source, trigger, [_step(step) for step in source.steps], watched)
    ability.condition = _condition(source.condition)
    for step, following in pairwise(ability.steps):
        step.names_it = step.is_aimed and following.scope == c.IT
    for costs in source.payments or ((),):
        amounts = [0] * (c.ANY_COLOR + 1)
        for cost in costs:
            amounts[cost.terms[0].key] += cost.numbers[0]
        if amounts not in ability.payments:
            ability.payments.append(amounts)
            ability.prices.append(from_list(amounts))
    return ability


def _step(source: grammar.Step) -> Step:
    verb = source.verb
    target = _find(verb, "target")
    step = Step(source, Group(c.ANY_CARD, c.EITHER))
    if target:
        step.scope = target[0].key % SIDE
        step.group = group_of(target[0])
    elif step.is_aimed or step.verb == c.FIND:
        step.group = group_of(verb.terms[0])
    step.group.fighters_only = step.group.fighters_only or step.verb in FOR_FIGHTERS
    if step.verb in (c.BOOST, c.WEAKEN):
        change, sign = verb.terms[1], 1 if step.verb == c.BOOST else -1
        step.power = sign * change.numbers[0] if change.key & POWER else 0
        step.toughness = sign * change.numbers[-1] if change.key & TOUGHNESS else 0
    step.condition = _condition(source.condition)
    if source.per:
        step.per = Count(source.per.count.key % SIDE, group_of(source.per.count), source.per.every, False)
    return step


def _find(term: grammar.Term, category: str) -> list[grammar.Term]:
    """The phrases of a category, at any depth in a term."""
    if _CATEGORIES[id(term.phrase)] == category:
        return [term]
    return [found for inner in term.terms for found in _find(inner, category)]


def group_of(term: grammar.Term) -> Group:
    kinds = _find(term, "kind")
    group = Group(0 if kinds else c.ANY_CARD, term.key // SIDE)
    for kind in kinds:
        group.mask |= kind.key
    for state in _find(term, "state"):
        group.state |= state.key % HUE
        group.colors |= state.key // HUE
    for cap in _find(term, "cap"):
        if cap.key == MAX_COST:
            group.most_cost = cap.numbers[0]
        elif cap.key == MAX_POWER:
            group.most_power = cap.numbers[0]
        else:
            group.least_power = cap.numbers[0]
    group.fighters_only = group.reads_power
    return group


def _condition(source: grammar.Condition | None) -> Count | None:
    if source is None:
        return None
    return Count(source.count.key % SIDE, group_of(source.count), source.number, source.at_most)
