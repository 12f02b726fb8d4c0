"""Finds the phrases that an effect uses, and makes up effects from any vocabulary."""

from potager.abilities.grammar import (
    COST,
    COUNT,
    NUMBER,
    TRIGGER,
    VERB,
    Ability,
    Condition,
    Per,
    Slot,
    Step,
    Term,
    pieces,
)


def every_phrase(vocabulary):
    return {phrase for phrases in vocabulary.categories.values() for phrase in phrases}


def slots(phrase):
    return [piece for piece in pieces(phrase.pattern) if isinstance(piece, Slot)]


def phrases_in(part):
    if isinstance(part, tuple):
        return {phrase for each in part for phrase in phrases_in(each)}
    if isinstance(part, Term):
        return {part.phrase} | phrases_in(part.parts)
    return (
        phrases_in(tuple(vars(part).values()))
        if isinstance(part, Ability | Step | Condition | Per)
        else set()
    )


class Author:
    """Whatever it writes is grammatical, though a game may find no sense in it."""

    def __init__(self, vocabulary, chooser, numbers=(1, 1, 2, 3)):
        self._categories = vocabulary.categories
        self._chooser = chooser
        self._numbers = numbers

    def effect(self):
        return tuple(self.ability() for _ in range(self._few()))

    def ability(self):
        trigger = self._maybe(0.75, lambda: self._term(TRIGGER))
        times = self._chooser.choice([0, 0, 0, 0, 0, 0, 1, 2] if trigger else [1, 1, 2, 9])
        payments = self._maybe(0.1 if trigger else 0.6, self._payments) or ()
        steps = tuple(self.step() for _ in range(self._few()))
        return Ability(steps, trigger, times, payments, self._maybe(0.2, self._condition))

    def _payments(self):
        ways = [tuple(self._term(COST) for _ in range(self._few())) for _ in range(self._few())]
        return tuple(dict.fromkeys(ways))

    def step(self):
        per = self._maybe(0.2, lambda: Per(self._term(COUNT), self._number()))
        return Step(self._term(VERB), self._chooser.random() < 0.3, self._maybe(0.15, self._condition), per)

    def _condition(self):
        number = self._maybe(0.7, self._number) or 0
        return Condition(self._term(COUNT), number, at_most=not number or self._chooser.random() < 0.5)

    def _term(self, category):
        return self.term_of(self._chooser.choice(self._categories[category]))

    def term_of(self, phrase):
        return Term(phrase, tuple(self._fill(slot) for slot in slots(phrase)))

    def _fill(self, slot):
        if slot.category == NUMBER:
            return self._number()
        return tuple(
            dict.fromkeys(self._term(slot.category) for _ in range(self._few() if slot.joiner else 1))
        )

    def _number(self):
        return self._chooser.choice(self._numbers)

    def _few(self):
        return self._chooser.choice([1, 1, 1, 2, 2, 3])

    def _maybe(self, chance, make):
        return make() if self._chooser.random() < chance else None
