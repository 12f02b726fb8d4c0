"""Finds the phrases that an effect uses, and makes up effects from any vocabulary."""

from dataclasses import replace

from potager.abilities.glossary import Bearer, Glossary
from potager.abilities.grammar import (
    COST,
    COUNT,
    DURATION,
    KEYWORD,
    KNOWN_TAG,
    NAME,
    NUMBER,
    TAG,
    TRIGGER,
    VERB,
    WORDS,
    Ability,
    Condition,
    Link,
    Name,
    Per,
    Step,
    Tag,
    Term,
    X,
)
from potager.abilities.patterns import ANY, slots_of

MAX_DEPTH = 4  # Past this, the simplest phrases are taken.


def every_phrase(vocabulary):
    return {phrase for phrases in vocabulary.categories.values() for phrase in phrases}


def slots(phrase):
    return list(slots_of(phrase.pattern))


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
    """What it writes is in the parser's own form, though a game may find no sense in it."""

    def __init__(self, vocabulary, chooser, numbers=(1, 1, 2, 3), names=("Old Oak",), tags=("vine", "bee")):
        self._categories = vocabulary.categories
        self._chooser = chooser
        self._numbers = numbers
        self._names = names
        self._tags = tags
        self._verbs = [phrase for phrase in self._categories[VERB] if not phrase.opens_modes]
        self._choose_one = [phrase for phrase in self._categories[VERB] if phrase.opens_modes]

    def bearer(self, kind=""):
        """To parse what it writes."""
        return Bearer(kind=kind, glossary=Glossary(self._names, self._tags))

    def effect(self):
        keywords = self._maybe(0.2 * bool(self._categories.get(KEYWORD)), self.keywords) or ()
        return (*keywords, *(self.ability() for _ in range(self._few())))

    def keywords(self):
        return tuple(Ability((), keyword=term) for term in self._several(KEYWORD, self._few(), 0))

    def ability(self):
        trigger = self._maybe(0.75, lambda: self._term(TRIGGER))
        times = self._chooser.choice([0, 0, 0, 0, 0, 0, 1, 2] if trigger else [1, 1, 2, 9])
        has_costs = bool(self._categories.get(COST))
        payments = self._maybe(has_costs * (0.1 if trigger else 0.6), self._payments) or ()
        costs = [phrase for phrase in self._verbs if phrase.is_cost]
        chance = bool(costs) * (0.05 if trigger else 0.3)
        actions = self._maybe(chance, lambda: (self.term_of(self._chooser.choice(costs)),)) or ()
        return Ability(self.steps(), trigger, times, payments, self._maybe(0.2, self._condition), actions)

    def steps(self):
        steps = [self.step() for _ in range(self._few())]
        shape = self._chooser.random()
        if shape < 0.08 and self._choose_one:
            modes = [replace(self.step(), link=Link.MODE) for _ in range(1 + self._few())]
            return (*steps[1:], Step(Term(self._choose_one[0])), *modes)
        if shape < 0.2:
            link = self._chooser.choice([Link.AND, Link.IF_DONE, Link.OTHERWISE])
            steps[-1] = replace(steps[-1], optional=True)
            return (*steps, replace(self.step(), link=link))
        return tuple(steps)

    def _payments(self):
        ways = [tuple(self._term(COST) for _ in range(self._few())) for _ in range(self._few())]
        return tuple(dict.fromkeys(ways))

    def step(self, phrase=None):
        phrase = phrase or self._chooser.choice(self._verbs)
        step = Step(self.term_of(phrase), self._chooser.random() < 0.3, self._maybe(0.15, self._condition))
        durations = [each for each in self._categories.get(DURATION, ()) if each.text != phrase.lasts]
        if phrase.lasts and durations and self._chooser.random() < 0.3:
            step = replace(step, duration=self.term_of(self._chooser.choice(durations)))
        if step.verb.numbers and self._chooser.random() < 0.1:
            at = [isinstance(part, int) for part in step.verb.parts].index(True)
            verb = Term(phrase, (*step.verb.parts[:at], X, *step.verb.parts[at + 1 :]))
            return replace(step, verb=verb, x=self._term(COUNT))
        return replace(step, per=self._maybe(0.2, lambda: Per(self._term(COUNT), self._number())))

    def _condition(self):
        number = self._maybe(0.7, self._number) or 0
        return Condition(self._term(COUNT), number, at_most=not number or self._chooser.random() < 0.5)

    def _term(self, category, depth=0):
        phrases = self._categories[category]
        if depth > MAX_DEPTH:
            fewest = min(len(slots(phrase)) for phrase in phrases)
            phrases = [phrase for phrase in phrases if len(slots(phrase)) == fewest]
        return self.term_of(self._chooser.choice(phrases), depth)

    def term_of(self, phrase, depth=0):
        return Term(phrase, tuple(self._fill(slot, depth + 1) for slot in slots(phrase)))

    def _fill(self, slot, depth):
        if slot.category == NUMBER:
            return self._number()
        if slot.category in (TAG, KNOWN_TAG):
            return Tag(self._chooser.choice(self._tags))
        if slot.category in (NAME, WORDS):
            return Name(self._chooser.choice(self._names)) if slot.category == NAME else "Seedling"
        if slot.joiner == ANY:
            return self._several(slot.category, self._chooser.choice([0, 0, 0, 1, 1, 2]) * (depth < 5), depth)
        return self._several(slot.category, self._few() if slot.joiner in ("and", "or") else 1, depth)

    def _several(self, category, count, depth):
        return tuple(dict.fromkeys(self._term(category, depth) for _ in range(count)))

    def _number(self):
        return self._chooser.choice(self._numbers)

    def _few(self):
        return self._chooser.choice([1, 1, 1, 2, 2, 3])

    def _maybe(self, chance, make):
        return make() if self._chooser.random() < chance else None
