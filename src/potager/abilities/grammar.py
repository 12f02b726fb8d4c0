"""A game's vocabulary, and the parsed form of an effect cell. `patterns.py` explains phrases."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from potager.abilities.glossary import Bearer

# Slots that every game has.
NUMBER = "number"
NAME = "name"  # Of a card in the set: in quotes, or bare.
TAG = "tag"  # Any word.
KNOWN_TAG = "known_tag"  # One that a card of the set has, so that it needs no "tagged" before it.
WORDS = "words"  # Up to three of any kind, such as the name of a token.
BOUND = "bound"  # In a count's clause: "at least 2", "no", "3 or fewer".

# The categories in the frame of an ability. A game needs only triggers and verbs.
TRIGGER = "trigger"
COST = "cost"
VERB = "verb"
COUNT = "count"
KEYWORD = "keyword"
DURATION = "duration"

X = -1  # In place of a number.

MAX_EFFECT_LENGTH = 500  # In standard spelling.
MAX_TYPED_LENGTH = 1500  # A card's printed words are longer.
MAX_ABILITIES = 6
MAX_PAYMENTS = 4
MAX_MODES = 6
MAX_TIMES = 9
MAX_NUMBER = 999


class Example(NamedTuple):
    """A row of the reference page."""

    on: str  # A kind of card that it works on.
    cell: str  # In standard spelling.
    note: str = ""


@dataclass(frozen=True, eq=False)
class Phrase:
    meaning: object  # To the game's rules: see model/language.py.
    pattern: str  # Its standard spelling.
    text: str  # As it is printed, which may be typed too.
    also: tuple[str, ...] = ()  # Other patterns that may be typed.
    plural: bool | None = None  # Without this, it agrees with its first number, or with the phrase around it.
    reminder: str = ""  # What it means, for a player who meets it on a card.
    examples: tuple[Example, ...] = ()
    takes_x: bool = False  # Its numbers may be X, as a verb's first may.
    pronoun: str = ""  # What stands for it in "a Plant gets +1/+1 and [it] can't block".
    is_default: bool = False  # It fills a slot of its category that a pattern leaves out.
    # Of a verb.
    is_cost: bool = False  # It may stand before the colon.
    lasts: str = ""  # It takes a duration, and these words are printed if none is given.
    opens_modes: bool = False
    # Of a count, for what follows "if".
    holds: str = ""  # Printed for "at least 1", as in "you attacked this turn",
    fails: str = ""  # and for "no".
    clauses: tuple[str, ...] = ()  # Other patterns. With no `{bound}`, one means "at least 1".


class Name(str):
    """Of a card, as its set spells it."""


class Tag(str):
    """In lower case."""


Part = int | str | tuple["Term", ...]


@dataclass(frozen=True)
class Term:
    """A phrase with its slots filled. A slot holds a number, some words, or terms."""

    phrase: Phrase
    parts: tuple[Part, ...] = ()

    @property
    def numbers(self) -> list[int]:
        return [part for part in self.parts if isinstance(part, int)]

    @property
    def words(self) -> list[str]:
        return [part for part in self.parts if isinstance(part, str)]

    @property
    def terms(self) -> "list[Term]":
        return [term for part in self.parts if isinstance(part, tuple) for term in part]

    def walk(self) -> "Iterator[Term]":
        """Itself, and every term within it."""
        yield self
        for term in self.terms:
            yield from term.walk()

    @property
    def has_x(self) -> bool:
        return any(X in term.numbers for term in self.walk())


@dataclass(frozen=True)
class Condition:
    count: Term
    number: int
    at_most: bool


@dataclass(frozen=True)
class Per:
    count: Term
    every: int


class Link(Enum):
    """How a step follows the one before."""

    THEN = auto()  # Whatever came of that.
    AND = auto()  # Under the same `may` or `if`.
    IF_DONE = auto()
    OTHERWISE = auto()
    MODE = auto()  # It begins one of the choices of "choose one", which run to the end of the ability.


@dataclass(frozen=True)
class Step:
    verb: Term
    optional: bool = False
    condition: Condition | None = None
    per: Per | None = None
    link: Link = Link.THEN
    x: Term | None = None  # The count that X stands for. Without one, it is the X that was paid.
    duration: Term | None = None

    def terms(self) -> list[Term]:
        counts = [each.count for each in (self.condition, self.per) if each]
        return [self.verb, *counts, *filter(None, (self.x, self.duration))]


@dataclass(frozen=True)
class Ability:
    """Steps, or else a keyword, or else words that are played by hand."""

    steps: tuple[Step, ...]
    trigger: Term | None = None  # Without one, the player chooses when to use it.
    times: int = 0  # A turn. 0 is not stated.
    payments: tuple[tuple[Term, ...], ...] = ()  # Any one of these, whole.
    condition: Condition | None = None
    actions: tuple[Term, ...] = ()  # Verbs that are costs too.
    keyword: Term | None = None
    manual: str = ""


Effect = tuple[Ability, ...]  # Keywords come first, and words that are played by hand last.


def terms_in(effect: Effect) -> Iterator[Term]:
    """Every one, at any depth."""
    for ability in effect:
        outer = [ability.keyword, ability.trigger, ability.condition.count if ability.condition else None]
        outer += [*(cost for costs in ability.payments for cost in costs), *ability.actions]
        outer += [term for step in ability.steps for term in step.terms()]
        for term in filter(None, outer):
            yield from term.walk()


def manual_words(effect: Effect) -> str:
    return effect[-1].manual if effect else ""


class Opening(NamedTuple):
    """The first step of a sentence that doesn't say when it happens."""

    step: Step
    kind: str  # Of its card, or empty if that is not known.
    states_duration: bool
    follows: bool  # Another sentence is before it on its line, whose ability it may go on with.
    is_paid_for: bool = False  # It is a cost, as in "discard a card to draw 2".


# Compared by identity, so that it can key a cache.
@dataclass(frozen=True, eq=False)
class Vocabulary:
    categories: Mapping[str, Sequence[Phrase]]
    # Words that are read as others, in cells and patterns alike: {"creature": "fighter"}.
    synonyms: Mapping[str, str] = field(default_factory=dict)
    # The head that a sentence implies, such as "static". With none, it joins the ability before.
    implied: Callable[[Opening], str] | None = None
    subjects: tuple[str, ...] = ()  # The categories that can begin a sentence such as "a Plant gets +1/+1".
    unstated_times: int = 1  # A turn, for an ability that has only a cost before its colon.
    # Puts idioms that no pattern can hold into plainer words, before a cell is read. It may raise `BadInput`.
    reword: Callable[[str, Bearer], str] | None = None
