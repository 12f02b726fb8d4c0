"""A game's effect language: its vocabulary, and the abilities that a parsed effect stands for.

A phrase's meaning is a `Trigger`, a `Count`, a `Scope`, a `Side` or one of the types below, or a tuple of
them. A step takes the meanings of all the phrases in its verb's slots, so a verb that uses a game's usual
slots needs no code to read them.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from types import ModuleType
from typing import Any

from potager.abilities import grammar
from potager.abilities.grammar import VERB, Phrase, Term, Vocabulary
from potager.model.abilities import USED, Ability, Count, Measure, Step, Trigger, Verb
from potager.model.costs import resources
from potager.model.modifiers import change
from potager.model.selectors import NO_LIMIT, Limit, Scope, Selector, Side


@dataclass(frozen=True)
class Kind:
    """A card needs one of these tags, or one of another kind in the same list."""

    tags: int


@dataclass(frozen=True)
class Tagged:
    """A card needs all of these tags."""

    tags: int


@dataclass(frozen=True)
class InState:
    state: int


@dataclass(frozen=True)
class AtMost:
    """The phrase's number limits this figure."""

    figure: int


@dataclass(frozen=True)
class AtLeast:
    figure: int


@dataclass(frozen=True)
class Changes:
    """The phrase's numbers, in order, are added to these figures or taken from them."""

    sign: int
    figures: tuple[int, ...]


@dataclass(frozen=True)
class Resource:
    number: int


def verbs_in(*modules: ModuleType, having: str = "spelling") -> list[Verb[Any]]:
    """One of each class in these modules that sets this attribute, so that a new verb needs no listing."""
    return [
        found()
        for module in modules
        for found in vars(module).values()
        if isinstance(found, type) and issubclass(found, Verb) and having in vars(found)
    ]


def ability_of(verb: Verb[Any], wording: str, times: int = 0) -> Ability:
    """For a card that is a class of its own: one step, which its player chooses when to use."""
    step = grammar.Step(Term(Phrase(verb, "", wording)))
    return Language([], {}).abilities((grammar.Ability((step,), times=times),))[0]


class Language:
    def __init__(
        self,
        verbs: Sequence[Verb[Any]],
        phrases: Mapping[str, Sequence[Phrase]],
        max_amount: int = NO_LIMIT,
    ) -> None:
        """`phrases` are by category. `max_amount` is the most that `per` can bring a step's number to."""
        verb_phrases = [Phrase(verb, verb.spelling, verb.wording, verb.also, verb.plural) for verb in verbs]
        self.vocabulary = Vocabulary({**phrases, VERB: verb_phrases})
        self._max_amount = max_amount

    def abilities(self, effect: grammar.Effect) -> list[Ability]:
        return [self._ability(source, number) for number, source in enumerate(effect)]

    def _ability(self, source: grammar.Ability, number: int) -> Ability:
        trigger = next(_of_type(source.trigger, Trigger)) if source.trigger else USED
        watched = selector_of(source.trigger) if source.trigger else Selector()
        ability = Ability(source, number, trigger, watched, [self._step(step) for step in source.steps])
        ability.condition = _condition(source.condition)
        for step, following in pairwise(ability.steps):
            step.names_it = step.is_aimed and following.scope is Scope.IT
        for terms in source.payments or ((),):
            cost = resources([])
            for term in terms:
                cost.add(next(_of_type(term, Resource)).number, term.numbers[0])
            if cost.as_list() not in [each.as_list() for each in ability.costs]:
                ability.costs.append(cost)
        return ability

    def _step(self, source: grammar.Step) -> Step:
        step = Step(source, next(_of_type(source.verb, Verb)), selector_of(source.verb))
        step.max_amount = self._max_amount
        step.condition = _condition(source.condition)
        if source.per:
            step.per = _measure(source.per.count, source.per.every, False)
        for meaning, term in meanings(source.verb):
            if isinstance(meaning, Resource):
                step.resource = meaning.number
            elif isinstance(meaning, Changes):
                for figure, number in zip(meaning.figures, term.numbers, strict=True):
                    step.modifier = step.modifier.plus(change(figure, number), meaning.sign)
        step.verb.prepare(step)
        return step


def meanings(term: Term) -> Iterator[tuple[object, Term]]:
    """Of a term and of those within it, each with the term that it came from."""
    own = term.phrase.meaning
    yield from ((meaning, term) for meaning in (own if isinstance(own, tuple) else (own,)))
    for inner in term.terms:
        yield from meanings(inner)


def selector_of(term: Term) -> Selector:
    selector, kinds = Selector(), 0
    for meaning, phrase in meanings(term):
        match meaning:
            case Scope():
                selector.scope = meaning
            case Side():
                selector.side = meaning
            case Kind(tags):
                kinds |= tags
            case Tagged(tags):
                selector.required |= tags
            case InState(state):
                selector.state |= state
            case AtMost(figure):
                selector.limits.append(Limit(figure, -NO_LIMIT, phrase.numbers[0]))
            case AtLeast(figure):
                selector.limits.append(Limit(figure, phrase.numbers[0], NO_LIMIT))
    selector.tags = kinds or selector.tags
    return selector


def kinds_named(term: Term) -> list[int]:
    """The tags of each kind of card that it lists."""
    return [kind.tags for kind in _of_type(term, Kind)]


def count_in(term: Term) -> Count[Any]:
    found: Count[Any] = next(_of_type(term, Count))
    return found


def _of_type(term: Term, kind: type) -> Iterator[Any]:
    return (meaning for meaning, _ in meanings(term) if isinstance(meaning, kind))


def _measure(term: Term, number: int, at_most: bool) -> Measure:
    return Measure(count_in(term), selector_of(term), number, at_most)


def _condition(source: grammar.Condition | None) -> Measure | None:
    return None if source is None else _measure(source.count, source.number, source.at_most)
