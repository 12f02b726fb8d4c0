"""Reads the head of an ability: how often and when it happens, and what it costs, in any order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from potager.abilities.conditions import conditions
from potager.abilities.connectives import PAY, TIMES
from potager.abilities.grammar import COST, TRIGGER, VERB, Condition, Term
from potager.abilities.matcher import Matcher, Misses

Payments = tuple[tuple[Term, ...], ...]

_MAX_ACTIONS = 3
_MAX_TRIGGERS = 3


@dataclass(frozen=True)
class Head:
    times: int = 0
    triggers: tuple[Term, ...] = ()  # The ability is had once for each.
    payments: Payments = ()
    actions: tuple[Term, ...] = ()
    condition: Condition | None = None

    @property
    def says_when(self) -> bool:
        return bool(self.times or self.triggers or self.payments or self.actions)


def heads(words: Matcher, at: int, is_whole: bool, head: Head | None = None) -> Iterator[tuple[Head, int]]:
    """Each from here, longest first. Only one that `is_whole`, before a colon, has costs or an `if`."""
    joined = [at, at + 1] if head and is_whole and words.key(at) in ("and", "+") else [at]
    for start in joined:
        for longer, end in _with_a_part(words, start, is_whole, head or Head()):
            yield from heads(words, end, is_whole, longer)
    if head:
        yield head, at


def _with_a_part(words: Matcher, at: int, is_whole: bool, head: Head) -> Iterator[tuple[Head, int]]:
    if not head.times:
        for term, end in words.terms(TIMES, at):
            times = term.phrase.meaning
            yield replace(head, times=times if isinstance(times, int) else term.numbers[0]), end
    if not head.triggers:
        for triggers, end in _triggers(words, at, _MAX_TRIGGERS):
            yield replace(head, triggers=triggers), end
    if not is_whole:
        return
    if not head.payments:
        for _, start in words.terms(PAY, at):
            for payments, end in _payments(words, start):
                yield replace(head, payments=payments), end
    if not head.condition:
        for condition, end in conditions(words, at, is_in_front=True):
            yield replace(head, condition=condition), end
    if len(head.actions) < _MAX_ACTIONS:
        # Most verbs can't stand here, so a message should not offer them.
        apart = Matcher(words.patterns, words.tokens, words.bearer, Misses())
        for term, end in apart.terms(VERB, at):
            if term.phrase.is_cost:
                yield replace(head, actions=(*head.actions, term)), end


def _triggers(words: Matcher, at: int, most: int) -> Iterator[tuple[tuple[Term, ...], int]]:
    """In "when this enters or dies", the second borrows its first words."""
    for term, end in words.terms(TRIGGER, at):
        if most > 1 and words.key(end) in ("or", "and", "/"):
            for borrowed in range(end - at):
                rest = words.over([*words.tokens[at : at + borrowed], *words.tokens[end + 1 :]])
                for others, stop in _triggers(rest, 0, most - 1):
                    if stop > borrowed:
                        yield tuple(dict.fromkeys((term, *others))), end + 1 + stop - borrowed
        yield (term,), end


def _payments(words: Matcher, at: int) -> list[tuple[Payments, int]]:
    """`a and b or c` is `a` with `b`, or else `c`."""
    found: list[tuple[Payments, int]] = []
    ways: list[tuple[Term, ...]] = [()]
    while costs := words.terms(COST, at):
        cost, at = costs[0]
        ways[-1] += (cost,)
        found.append((tuple(dict.fromkeys(ways)), at))
        ways += [()] if words.key(at) == "or" else []
        at += words.key(at) in ("and", "or", "+")
    return found[::-1]
