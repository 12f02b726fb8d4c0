"""Reads an effect cell. docs/reference/effects.md describes the language.

cell      = piece, then more after `;`, `|` or a line break
piece     = head `:` step, which starts an ability | step, which adds to the last one
head      = [`once` | `twice` | N `times`] [trigger] [`pay` costs] [condition]
costs     = cost, then more after `and` or `or`
step      = [condition] [`may`] verb [`per` [N] count] [condition]
condition = `if` (`at least` N | `at most` N | `no`) count
"""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

from potager.abilities.grammar import (
    COST,
    COUNT,
    MAX_ABILITIES,
    MAX_EFFECT_LENGTH,
    MAX_PAYMENTS,
    MAX_TIMES,
    TRIGGER,
    VERB,
    Ability,
    Condition,
    Effect,
    Per,
    Step,
    Term,
    Vocabulary,
    pieces,
)
from potager.abilities.matcher import Matcher
from potager.engine.errors import BadInput, quoted


@lru_cache(maxsize=4096)
def parse(vocabulary: Vocabulary, cell: str) -> Effect:
    """The abilities in a cell, or `BadInput` naming every piece that is wrong."""
    if len(cell) > MAX_EFFECT_LENGTH:
        raise BadInput(f"The effect has {len(cell)} characters, and the limit is {MAX_EFFECT_LENGTH}.")
    abilities: list[Ability] = []
    faults: list[str] = []
    for line in re.split(r"[|\r\n]", unicodedata.normalize("NFKC", cell)):
        for piece in filter(None, (" ".join(part.split()).rstrip(". ") for part in line.split(";"))):
            head, colon, step = (part.strip() for part in piece.partition(":"))
            if colon:
                abilities.append(Ability(()))
                try:
                    abilities[-1] = _head(vocabulary, head)
                except BadInput as error:
                    faults.append(str(error))
            elif not abilities:
                abilities.append(Ability(()))
                faults.append(_headless(vocabulary, piece))
                continue
            try:
                added = _step(vocabulary, step if colon else piece, piece)
                abilities[-1] = replace(abilities[-1], steps=(*abilities[-1].steps, added))
            except BadInput as error:
                faults.append(str(error))
    if len(abilities) > MAX_ABILITIES:
        faults.append(f"A card can have {MAX_ABILITIES} abilities, and this has {len(abilities)}.")
    if faults:
        raise BadInput(" ".join(dict.fromkeys(faults)))
    return tuple(abilities)


def _headless(vocabulary: Vocabulary, piece: str) -> str:
    triggers = [phrase.pattern for phrase in vocabulary.categories[TRIGGER]]
    plain = [pattern for pattern in triggers if all(isinstance(word, tuple) for word in pieces(pattern))]
    heads = ", ".join(f"'{head}:'" for head in plain)
    return f"{quoted(piece)} does not say when it happens. Start it with {heads} or 'once:'."


def _head(vocabulary: Vocabulary, text: str) -> Ability:
    if not text:
        raise BadInput("A colon has nothing before it to say when the ability happens.")
    words = Matcher(vocabulary, text)
    times = 1 if words.accept("once") else 2 if words.accept("twice") else words.number(then="times")
    if times > MAX_TIMES:
        raise BadInput(f"In {quoted(text)}, an ability works at most {MAX_TIMES} times a turn.")
    if times and not words.accept("a turn"):
        words.accept("per turn")
    words.accept(",")
    trigger = words.term(TRIGGER)
    words.accept(",")
    payments = _payments(words) if words.knows(COST) and words.accept("pay") else ()
    words.accept(",")
    condition = _condition(words)
    if not (times or trigger or payments):
        raise words.fault() if condition is None else BadInput(_headless(vocabulary, text))
    words.finish()
    if len(payments) > MAX_PAYMENTS:
        raise BadInput(f"In {quoted(text)}, there are more than {MAX_PAYMENTS} ways to pay.")
    return Ability((), trigger, times or int(trigger is None), payments, condition)


def _payments(words: Matcher) -> tuple[tuple[Term, ...], ...]:
    payments: list[tuple[Term, ...]] = [(words.need(COST),)]
    while True:
        if words.accept("and"):
            payments[-1] += (words.need(COST),)
        elif words.accept("or"):
            payments.append((words.need(COST),))
        else:
            return tuple(dict.fromkeys(payments))


def _condition(words: Matcher) -> Condition | None:
    if not (words.knows(COUNT) and words.accept("if")):
        return None
    if words.accept("no"):
        return Condition(words.need(COUNT), 0, at_most=True)
    at_most = words.accept("at most")
    if not (at_most or words.accept("at least")) or not (number := words.number()):
        raise words.fault()
    return Condition(words.need(COUNT), number, at_most)


def _step(vocabulary: Vocabulary, text: str, piece: str) -> Step:
    if not text:
        raise BadInput(f"{quoted(piece)} has nothing after its colon.")
    if ":" in text:
        raise BadInput(f"{quoted(piece)} has two colons. Put '|' between abilities.")
    words = Matcher(vocabulary, text)
    condition = _condition(words)
    if condition:
        words.accept(",")
    optional = words.accept("may") or words.accept("you may")
    verb = words.need(VERB)
    per = None
    if words.knows(COUNT) and any(words.accept(each) for each in ("per", "for each", "for every")):
        every = words.number() or 1
        per = Per(words.need(COUNT), every)
    condition = condition or _condition(words)
    if words.lies_ahead(VERB):
        raise BadInput(f"{quoted(text)} does more than one thing. Put ';' between steps.")
    words.finish()
    return Step(verb, optional, condition, per)
