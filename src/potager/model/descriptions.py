"""What the network reads of a card: its figures, and the words and numbers of its parsed abilities.

Traits are made of the words of phrases, so a verb that training never met is read by those it shares.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache

from potager.abilities import grammar
from potager.abilities.grammar import Term, X
from potager.engine.inputs import Descriptions, step_key
from potager.model.cards import Card

Traits = dict[str, float]
Figures = Callable[[Card], dict[str, int]]

_UNSPOKEN = re.compile(r"\{[^}]*\}|\|[^\]]*\]")  # Slots, and all but a word's first form.
_FILLERS = {"a", "an", "the", "to", "of", "by", "and", "for", "in", "on"}
_UNIT = 3.0
_LARGEST = 12
_USUAL_X = 3


_RECENT: dict[tuple[Card, ...], Descriptions] = {}  # Many games share a set.


def describe(cards: tuple[Card, ...], figures: Figures) -> Descriptions:
    if cards not in _RECENT:
        if len(_RECENT) >= 8:
            del _RECENT[next(iter(_RECENT))]
        _RECENT[cards] = _described(cards, figures)
    return _RECENT[cards]


def _described(cards: tuple[Card, ...], figures: Figures) -> Descriptions:
    traits = [_of_card(card, figures(card)) for card in cards]
    places: dict[grammar.Step, int] = {}
    steps: dict[int, int] = {}
    for card in cards:
        for ability in card.abilities:
            for at, step in enumerate(ability.steps):
                if step.source not in places:
                    places[step.source] = len(traits)
                    traits.append(_summed([{"step": 1.0}, _of_step(step.source, "")]))
                steps[step_key(card.number, ability.number, at)] = places[step.source]
    return Descriptions(traits, steps)


def words_in(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W\d]+", text.lower()) if word not in _FILLERS]


def _of_card(card: Card, figures: dict[str, int]) -> Traits:
    own: Traits = {}
    for name, value in figures.items():
        if value:
            own[name] = _scaled(value)
            own[f"{name} = {max(-1, min(value, _LARGEST))}"] = 0.5
    sources = card.effect or [ability.source for ability in card.abilities]
    return _summed([own, *map(_of_ability, sources)])


def _of_ability(ability: grammar.Ability) -> Traits:
    if ability.keyword is not None:
        return _of_term(ability.keyword, "keyword")
    if ability.manual:
        return {}  # Bots leave these words undone.
    head = " ".join(_words(ability.trigger)) if ability.trigger else "use"
    parts: list[Traits] = [{f"when {head}": 1.0, "times": ability.times / _UNIT}]
    parts += [_of_term(ability.trigger, "when")] if ability.trigger else []
    parts += [_of_term(ability.condition.count, "if")] if ability.condition else []
    parts += [_of_term(term, "pay") for term in ability.actions]
    parts += [_of_term(term, "pay") for term in (ability.payments or [()])[0]]
    return _summed([*parts, *(_of_step(step, head) for step in ability.steps)])


def _of_step(step: grammar.Step, head: str) -> Traits:
    verb, amount = " ".join(_words(step.verb)), _amount(step.verb)
    traits: Traits = {f"verb {verb}": 1.0, f"verb {verb} #": amount, f"link {step.link.name}": 0.3}
    for term in list(step.verb.walk())[1:]:
        for word in _words(term):
            traits[f"{verb} / {word}"] = 0.5
            traits[f"{verb} / {word} #"] = _amount(term) or amount
    if head:
        traits |= {f"{head}: {verb}": 0.5, f"{head}: {verb} #": amount}
    parts = [traits, _of_term(step.verb, "do"), {"may": float(step.optional)}]
    parts += [_of_term(step.condition.count, "if")] if step.condition else []
    parts += (
        [_of_term(step.per.count, "per"), {f"{verb} per": 1 / max(step.per.every, 1)}] if step.per else []
    )
    parts += [_of_term(step.x, "per")] if step.x else []
    parts += [_of_term(step.duration, "lasts")] if step.duration else []
    return _summed(parts)


def _of_term(whole: Term, role: str) -> Traits:
    traits: Traits = {role: 0.5}
    for term in whole.walk():
        for word in _words(term):
            traits[f"{role} {word}"] = 0.5
            traits[f"{role} {word} #"] = _amount(term) or _amount(whole)
        for place, number in enumerate(term.numbers[1:], 2):
            traits[f"{role} {' '.join(_words(term))} #{place}"] = _number(number)
    return traits


def _words(term: Term) -> list[str]:
    return _pattern_words(term.phrase.pattern)


@cache
def _pattern_words(pattern: str) -> list[str]:
    return words_in(_UNSPOKEN.sub(" ", pattern))


def _amount(term: Term) -> float:
    return _number(term.numbers[0]) if term.numbers else 0.0


def _number(number: int) -> float:
    return _scaled(_USUAL_X if number == X else number)


def _scaled(number: int) -> float:
    return max(-_LARGEST, min(number, _LARGEST)) / _UNIT


def _summed(parts: Iterable[Traits]) -> Traits:
    total: Traits = defaultdict(float)
    for part in parts:
        for name, value in part.items():
            total[name] += value
    return {name: value for name, value in total.items() if value}
