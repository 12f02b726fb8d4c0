"""Reads a condition: `if`, a bound and a count, or a count's own clause."""

from collections.abc import Iterator

from potager.abilities.connectives import CLAUSE, DENIAL, IF, IF_IN_FRONT
from potager.abilities.grammar import MAX_NUMBER, Condition, Phrase, Term
from potager.abilities.matcher import Matcher


def conditions(words: Matcher, at: int, is_in_front: bool) -> Iterator[tuple[Condition, int]]:
    """ "With" begins one only in front of a step. After it, the word is about the card that it acts on."""
    for word, start in words.terms(IF, at) + (words.terms(IF_IN_FRONT, at) if is_in_front else []):
        found = [(_condition(clause), end) for clause, end in words.terms(CLAUSE, start)]
        found += [(_opposite(_condition(clause)), end) for clause, end in words.terms(DENIAL, start)]
        for condition, end in sorted(found, key=lambda each: -each[1]):
            meant = _opposite(condition) if word.phrase.meaning else condition
            if meant.number <= MAX_NUMBER:
                yield meant, end


def _condition(clause: Term) -> Condition:
    if isinstance(clause.phrase.meaning, Phrase):
        count, bound = Term(clause.phrase.meaning, clause.parts[:-1]), clause.terms[-1]
    else:
        bound, count = clause.terms
    assert isinstance(bound.phrase.meaning, tuple)
    at_most, more = bound.phrase.meaning
    return Condition(count, sum(bound.numbers) + more, at_most)


def _opposite(condition: Condition) -> Condition:
    return Condition(
        condition.count, condition.number + (1 if condition.at_most else -1), not condition.at_most
    )
