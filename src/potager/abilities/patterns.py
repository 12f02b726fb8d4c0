"""How a phrase is written, and the trie that a category's patterns are matched through.

A pattern is words and slots:

    {number} {name} {tag}   see grammar.py
    {pool}                  one phrase of that category
    {kind or} {kind and}    a list of them
    {state any}             none or more, side by side
    {group plural}          one that was typed in the plural
    {known_tag noun}        a tag that is printed as a noun: "Vine" or "Vines"
    [ally|allies]           a singular and a plural; the one that agrees with its number is written
    (deal|deals|) (a|b c)   alternatives, of which one may be empty; not in a standard spelling

A phrase's text names its slots as `{0}`, `{1}`. Any other pattern may have the slots in another order, since
they are paired by category. It may leave out a number, which is then 1, an `any` list, or a slot whose
category has a default or empty phrase. A slot that the standard spelling lacks is matched and dropped.

Letter case, commas, full stops, brackets, "the" and a last "s" never matter.
The word "this" also matches the card's own name.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from potager.abilities.connectives import connectives
from potager.abilities.grammar import NUMBER, Part, Phrase, Term, Vocabulary
from potager.abilities.tokens import Tokenizer

ANY = "any"
PLURAL = "plural"
NOUN = "noun"

_SLOT = re.compile(r"\{(\w+) ?(\w*)\}")
_GROUP = re.compile(r"\(([^()]*)\)|\[([^][]*)\]")
_FORMS = re.compile(r"\[([^][]*)\]")


@dataclass(frozen=True)
class Slot:
    category: str
    joiner: str  # Empty if it takes one phrase.


@cache
def pieces(pattern: str) -> tuple[Slot | tuple[str, ...], ...]:
    """Of a standard spelling. Each is a slot, or the forms of one word."""
    found: list[Slot | tuple[str, ...]] = []
    for category, joiner, word in re.findall(rf"{_SLOT.pattern}|([^\s{{]+)", pattern):
        found.append(Slot(category, joiner) if category else tuple(word.strip("[]").split("|")))
    return tuple(found)


@cache
def slots_of(pattern: str) -> tuple[Slot, ...]:
    return tuple(piece for piece in pieces(pattern) if isinstance(piece, Slot))


@dataclass
class Ending:
    """A pattern that has been matched to its end."""

    phrase: Phrase
    rank: tuple[int, int]  # Of two readings of the same words, the lower is taken.
    sources: list[int | None]  # For each slot of the standard spelling, which of this pattern's fills it,
    defaults: list[Part]  # or else what does.


@dataclass
class Node:
    words: dict[str, "Node"] = field(default_factory=dict)
    slots: dict[Slot, "Node"] = field(default_factory=dict)
    ending: Ending | None = None
    # For messages: the words that lead here and on to the next slot, each with whether it is standard.
    shown: dict[str, bool] = field(default_factory=dict)


def _alternatives(pattern: str, groups: re.Pattern[str]) -> Iterator[str]:
    group = groups.search(pattern)
    if group is None:
        yield pattern
        return
    for each in group[0][1:-1].split("|"):
        yield from _alternatives(pattern[: group.start()] + each + pattern[group.end() :], groups)


class Patterns:
    """Those of a vocabulary. Unless it `is_loose`, only the standard spellings, which are quick to set up."""

    def __init__(self, vocabulary: Vocabulary, is_loose: bool) -> None:
        self.vocabulary = vocabulary
        self.is_loose = is_loose
        self.tokenizer = Tokenizer(vocabulary.synonyms)
        self._categories = {**vocabulary.categories, **connectives(vocabulary)}
        self._roots: dict[str, Node] = {}
        self._words = cache(self.tokenizer.tokens)

    def root(self, category: str) -> Node:
        if category not in self._roots:
            root = Node()
            forms = [
                (rank, number, phrase, pattern)
                for number, phrase in enumerate(self._categories.get(category, ()))
                for rank, pattern in self._forms(phrase)
            ]
            for rank, number, phrase, pattern in sorted(forms, key=lambda form: form[:2]):
                self._add(root, phrase, pattern, (rank, number))
            self._roots[category] = root
        return self._roots[category]

    def _forms(self, phrase: Phrase) -> Iterator[tuple[int, str]]:
        yield from ((0, each) for each in _alternatives(phrase.pattern, _GROUP))
        if self.is_loose:
            yield from ((1, each) for each in _alternatives(phrase.text, _FORMS) if each)
            yield from ((2, each) for also in phrase.also for each in _alternatives(also, _GROUP))

    def _add(self, node: Node, phrase: Phrase, pattern: str, rank: tuple[int, int]) -> None:
        standard = slots_of(phrase.pattern)
        sources: list[int | None] = [None] * len(standard)
        runs = _SLOT.split(pattern)
        node = self._add_words(node, runs[0], rank[0] == 0)
        for number, (category, joiner, words) in enumerate(zip(*[iter(runs[1:])] * 3, strict=True)):
            if category.isdigit():
                slot, sources[int(category)] = standard[int(category)], number
            else:
                slot = Slot(category, joiner)
                free = [at for at, each in enumerate(standard) if each.category == category]
                for at in [at for at in free if sources[at] is None][:1]:
                    sources[at] = number
            node = self._add_words(node.slots.setdefault(slot, Node()), words, rank[0] == 0)
        if node.ending is None:
            defaults = [
                self._default(slot, pattern) if source is None else ()
                for slot, source in zip(standard, sources, strict=True)
            ]
            node.ending = Ending(phrase, rank, sources, defaults)

    def _add_words(self, node: Node, words: str, is_standard: bool) -> Node:
        for token in self._words(words):
            if token.key in ".;":  # The sentences of one step are joined before they are matched.
                continue
            is_new = token.key not in node.words
            node = node.words.setdefault(token.key, Node())
            if is_new or is_standard:
                node.shown.setdefault(" ".join(words[token.start :].casefold().split()), is_standard)
        return node

    def _default(self, slot: Slot, pattern: str) -> Part:
        if slot.category == NUMBER:
            return 1
        if slot.joiner == ANY:
            return ()
        for phrase in self._categories.get(slot.category, ()):
            if phrase.is_default or not phrase.pattern:
                return (Term(phrase),)
        raise ValueError(f"The pattern {pattern!r} leaves out its {{{slot.category}}}.")


@cache
def patterns_of(vocabulary: Vocabulary, is_loose: bool) -> Patterns:
    return Patterns(vocabulary, is_loose)
