"""A game's vocabulary, and the parsed form of an effect cell.

A phrase's pattern is words and slots. `{number}` takes a number, `{pool}` one phrase of that category, and
`{kind or}` or `{kind and}` a list of them. `[ally|allies]` is a singular and a plural: either may be typed,
and the one that agrees with its number is printed. A phrase's text names its slots as `{0}`, `{1}`.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

NUMBER = "number"
# The categories in the frame of an ability. A game may leave out costs and counts.
TRIGGER = "trigger"
COST = "cost"
VERB = "verb"
COUNT = "count"

MAX_EFFECT_LENGTH = 500
MAX_ABILITIES = 6
MAX_PAYMENTS = 4
MAX_TIMES = 9
MAX_NUMBER = 999


@dataclass(frozen=True)
class Phrase:
    meaning: object  # To the game's rules: see model/language.py.
    pattern: str
    text: str
    also: tuple[str, ...] = ()  # Other patterns that may be typed, with the same slots in the same order.
    plural: bool | None = None  # Without this, it agrees with its first number, or with the phrase around it.


# Compared by identity, so that it can key a cache.
@dataclass(frozen=True, eq=False)
class Vocabulary:
    categories: Mapping[str, Sequence[Phrase]]


@dataclass(frozen=True)
class Slot:
    category: str
    joiner: str  # Empty unless it takes a list.


@cache
def pieces(pattern: str) -> tuple[Slot | tuple[str, ...], ...]:
    """Each is a slot, or the spellings of one word."""
    found: list[Slot | tuple[str, ...]] = []
    for category, joiner, word in re.findall(r"\{(\w+) ?(\w*)\}|(\S+)", pattern):
        found.append(Slot(category, joiner) if category else tuple(word.strip("[]").split("|")))
    return tuple(found)


@dataclass(frozen=True)
class Term:
    """A phrase with its slots filled. A slot holds a number, or one or more terms."""

    phrase: Phrase
    parts: "tuple[int | tuple[Term, ...], ...]" = ()

    @property
    def numbers(self) -> list[int]:
        return [part for part in self.parts if isinstance(part, int)]

    @property
    def terms(self) -> "list[Term]":
        return [term for part in self.parts if not isinstance(part, int) for term in part]


@dataclass(frozen=True)
class Condition:
    count: Term
    number: int
    at_most: bool


@dataclass(frozen=True)
class Per:
    count: Term
    every: int


@dataclass(frozen=True)
class Step:
    verb: Term
    optional: bool = False
    condition: Condition | None = None
    per: Per | None = None


@dataclass(frozen=True)
class Ability:
    steps: tuple[Step, ...]
    trigger: Term | None = None  # Without one, the player chooses when to use it.
    times: int = 0  # A turn. 0 is not stated.
    payments: tuple[tuple[Term, ...], ...] = ()  # Any one of these, whole.
    condition: Condition | None = None


Effect = tuple[Ability, ...]
