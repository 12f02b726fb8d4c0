"""A game's effect language: its vocabulary, and the abilities that a parsed effect stands for.

A phrase's meaning is a `Trigger`, a `Count`, a `Scope`, a `Side` or one of the types below, or a tuple of
them. A step takes the meanings of all the phrases in its verb's slots, so a verb that uses a game's usual
slots needs no code to read them.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from types import ModuleType
from typing import Any

from potager.abilities import grammar
from potager.abilities.grammar import VERB, Phrase, Term, Vocabulary, X
from potager.model.abilities import USED, Ability, Count, Measure, Step, Trigger, Verb
from potager.model.cards import Card
from potager.model.costs import resources
from potager.model.flow import connect
from potager.model.modifiers import Duration, Modifier, change
from potager.model.selectors import NO_LIMIT, Limit, Scope, Selector, Side
from potager.model.verbs import PAID_X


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


@dataclass(frozen=True)
class Mark:
    """A keyword. A card has it, a step's modifier gives it, or within `Filter.HAVING` a card needs it."""

    marks: int


class Filter(Enum):
    """What a phrase asks of a card, by what is in its slots."""

    TAGGED = auto()
    NAMED = auto()
    HAVING = auto()
    NOT = auto()  # It fits none of the phrases in the slots.
    EITHER = auto()  # It fits one of them.
    APART = auto()  # Nothing: the verb reads the slots itself, as a second selector perhaps.


class Picks(Enum):
    """How many cards a step chooses, by the phrase's number."""

    EXACTLY = auto()
    UP_TO = auto()  # With no number, any number.
    DISTINCT = auto()  # Not one that an earlier step chose.


_PLAYER_SCOPES = (Scope.CHOSEN_PLAYER, Scope.THAT_PLAYER)
_CLOSED = (Filter.HAVING, Filter.NOT, Filter.EITHER, Filter.APART)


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
        **reading: Any,
    ) -> None:
        """`phrases` are by category. `max_amount` is the most that `per` can bring a step's number to.

        `reading` is the rest of the `Vocabulary`.
        """
        self.vocabulary = Vocabulary({**phrases, VERB: [_phrase_of(verb) for verb in verbs]}, **reading)
        self._max_amount = max_amount

    def abilities(self, effect: grammar.Effect) -> list[Ability]:
        """Those that have steps."""
        sources = [source for source in effect if source.steps]
        return [self._ability(source, number) for number, source in enumerate(sources)]

    def describe(self, card: Card, effect: grammar.Effect, tag_names: list[str]) -> None:
        """Give a card what its cells say besides its abilities."""
        card.effect, card.tag_names = effect, tag_names
        card.manual = grammar.manual_words(effect)
        for source in effect:
            card.marks |= marks_in(source.keyword) if source.keyword else 0

    def _ability(self, source: grammar.Ability, number: int) -> Ability:
        trigger = next(_of_type(source.trigger, Trigger)) if source.trigger else USED
        watched = selector_of(source.trigger) if source.trigger else Selector()
        is_asked = not trigger.commits
        costs = [grammar.Step(term, is_asked and at == 0) for at, term in enumerate(source.actions)]
        steps = [self._step(step) for step in (*costs, *source.steps)]
        ability = Ability(source, number, trigger, watched, steps)
        connect(ability)
        ability.condition = _condition(source.condition)
        ability.recalls = any(step.recalls for step in steps) or any(
            step.picks > 1 or step.is_distinct or step.scope in _PLAYER_SCOPES for step in steps
        )
        ability.recalls |= ability.condition is not None and ability.condition.recalls
        for step, following in pairwise(ability.steps):
            step.names_it = step.is_aimed and following.scope is Scope.IT
        for terms in source.payments or ((),):
            cost = resources([])
            for term in terms:
                ability.costs_x |= term.has_x
                cost.add(next(_of_type(term, Resource)).number, 0 if term.has_x else (*term.numbers, 1)[0])
            if cost.as_list() not in [each.as_list() for each in ability.costs]:
                ability.costs.append(cost)
        return ability

    def _step(self, source: grammar.Step) -> Step:
        step = Step(source, next(_of_type(source.verb, Verb)), selector_of(source.verb))
        step.max_amount = self._max_amount
        step.condition = _condition(source.condition)
        if source.per:
            step.per = _measure(source.per.count, source.per.every, False)
        elif source.verb.has_x:
            step.per = _measure(source.x, 1, False) if source.x else Measure(PAID_X, Selector(), 1, False)
        if source.duration:
            step.duration = next(_of_type(source.duration, Duration))
        step.recalls = any(measure.recalls for measure in step.measures())
        for meaning, term in meanings(source.verb):
            if meaning is Picks.DISTINCT:
                step.is_distinct = True
            elif isinstance(meaning, Picks):
                step.may_stop = meaning is Picks.UP_TO
                step.picks = (*term.numbers, grammar.MAX_NUMBER)[0] if step.is_aimed else 1
            elif isinstance(meaning, Mark):
                step.modifier = step.modifier.plus(Modifier([], meaning.marks))
            elif isinstance(meaning, Resource):
                step.resource = meaning.number
            elif isinstance(meaning, Changes):
                for figure, number in zip(meaning.figures, term.numbers, strict=True):
                    step.modifier = step.modifier.plus(
                        change(figure, 1 if number == X else number), meaning.sign
                    )
        step.verb.prepare(step)
        return step


def _phrase_of(verb: Verb[Any]) -> Phrase:
    shared = ("also", "plural", "reminder", "examples", "is_cost", "lasts", "opens_modes")
    return Phrase(verb, verb.spelling, verb.wording, **{name: getattr(verb, name) for name in shared})


def meanings(term: Term) -> Iterator[tuple[object, Term]]:
    """Of a term and of those within it, each with the term that it came from."""
    own = term.phrase.meaning
    own = own if isinstance(own, tuple) else (own,)
    yield from ((meaning, term) for meaning in own)
    for inner in [] if any(meaning in _CLOSED for meaning in own) else term.terms:
        yield from meanings(inner)


def marks_in(term: Term) -> int:
    marks = 0
    for mark in _of_type(term, Mark):
        marks |= mark.marks
    return marks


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
            case Filter():
                _narrow(selector, meaning, phrase)
    selector.tags = kinds or selector.tags
    return selector


def _narrow(selector: Selector, how: Filter, term: Term) -> None:
    match how:
        case Filter.TAGGED:
            selector.detailed().tag_names.extend(str(tag) for tag in term.words)
        case Filter.NAMED:
            selector.detailed().name = str(term.words[0])
        case Filter.HAVING:
            for inner in term.terms:
                selector.detailed().marks |= marks_in(inner)
        case Filter.NOT:
            selector.detailed().excluded.extend(map(selector_of, term.terms))
        case Filter.EITHER:
            selector.detailed().alternatives.append([selector_of(inner) for inner in term.terms])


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
