"""Matches a vocabulary's phrases against typed words, and remembers how far any of them got."""

import re
from collections.abc import Iterator, Sequence

from potager.abilities.glossary import Bearer
from potager.abilities.grammar import (
    KNOWN_TAG,
    MAX_NUMBER,
    NAME,
    NUMBER,
    TAG,
    VERB,
    WORDS,
    Name,
    Part,
    Tag,
    Term,
    X,
)
from potager.abilities.patterns import ANY, PLURAL, Ending, Node, Patterns, Slot
from potager.abilities.tokens import QUOTED, Token, stem

# Spreadsheets turn 3 into 3.0 or 3,00. With three zeros it could be 3000, so that is not read.
_DIGITS = re.compile(r"([0-9]{1,9})(?:[.,]00?)?")
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {"a": 1, "x": X} | {stem(word): number for number, word in enumerate(NUMBER_WORDS, start=1)}
_WANTED = {
    NUMBER: f"a whole number from 1 to {MAX_NUMBER}",
    NAME: "a card's name in quotes",
    TAG: "a tag",
    WORDS: "a name",
}
_THIS = stem("this")
_MAX_WORDS = 3
NOTHING_MORE = "nothing more"

Match = tuple[Term, int]  # With where it ends.


class Misses:
    """The furthest word that nothing could follow, and what could have stood there."""

    def __init__(self) -> None:
        self.token: Token | None = None  # None is the end of the words.
        self.start = -1
        self.wanted: list[Node | str] = []

    def add(self, token: Token | None, wanted: Node | str) -> None:
        start = token.start if token else 1 << 30
        if start > self.start:
            self.token, self.start, self.wanted = token, start, []
        if start == self.start:
            self.wanted.append(wanted)


class Matcher:
    def __init__(self, patterns: Patterns, tokens: Sequence[Token], bearer: Bearer, misses: Misses) -> None:
        self.patterns = patterns
        self.tokens = tokens
        self.bearer = bearer
        self.misses = misses
        self._found: dict[tuple[str, int], list[Match]] = {}
        self._own_name = patterns.tokenizer.keys(bearer.name) if bearer.name else ()

    def over(self, tokens: Sequence[Token]) -> "Matcher":
        """For other words, such as these with some moved or put in."""
        return Matcher(self.patterns, tokens, self.bearer, self.misses)

    def key(self, at: int) -> str:
        return self.tokens[at].key if at < len(self.tokens) else ""

    def is_at_end(self, at: int) -> bool:
        if at < len(self.tokens):
            self.miss(at, NOTHING_MORE)
        return at == len(self.tokens)

    def miss(self, at: int, wanted: Node | str) -> None:
        self.misses.add(self.tokens[at] if at < len(self.tokens) else None, wanted)

    def terms(self, category: str, at: int) -> list[Match]:
        """Each way to read a phrase of this category from here, longest first."""
        if (category, at) not in self._found:
            self._found[category, at] = []  # A phrase can't begin with itself.
            best: dict[int, tuple[Ending, Term]] = {}
            for ending, filled, end in self._walk(self.patterns.root(category), at, ()):
                if (end not in best or ending.rank < best[end][0].rank) and (
                    term := _term(ending, filled, category)
                ):
                    best[end] = ending, term
            self._found[category, at] = [(best[end][1], end) for end in sorted(best, reverse=True)]
        return self._found[category, at]

    def _walk(
        self, node: Node, at: int, filled: tuple[Part, ...]
    ) -> Iterator[tuple[Ending, tuple[Part, ...], int]]:
        if node.ending:
            yield node.ending, filled, at
        if node.words:
            if following := node.words.get(self.key(at)):
                yield from self._walk(following, at + 1, filled)
            else:
                self.miss(at, node)
            if (
                self._own_name
                and _THIS in node.words
                and self._keys(at, len(self._own_name)) == self._own_name
            ):
                yield from self._walk(node.words[_THIS], at + len(self._own_name), filled)
        for slot, following in node.slots.items():
            for part, end in self._slot(slot, at):
                yield from self._walk(following, end, (*filled, part))

    def _keys(self, at: int, count: int) -> tuple[str, ...]:
        return tuple(token.key for token in self.tokens[at : at + count])

    def _slot(self, slot: Slot, at: int) -> Sequence[tuple[Part, int]]:
        if slot.category == NUMBER or slot.category in (NAME, TAG, KNOWN_TAG, WORDS):
            found = self.number(at) if slot.category == NUMBER else self._text(slot.category, at)
            if not found and slot.category in _WANTED:
                self.miss(at, _WANTED[slot.category])
        elif slot.joiner in ("", PLURAL):
            found = [((term,), end) for term, end in self.terms(slot.category, at)]
        else:
            found = self._list(slot, at)
        if slot.joiner == PLURAL:
            return [(part, end) for part, end in found if any(each.ends_in_s for each in self.tokens[at:end])]
        return found

    def number(self, at: int) -> list[tuple[Part, int]]:
        digits = _DIGITS.fullmatch(self.key(at))
        number = int(digits[1]) if digits else _NUMBERS.get(self.key(at), 0)
        return [(number, at + 1)] if number and number <= MAX_NUMBER else []

    def _text(self, category: str, at: int) -> list[tuple[Part, int]]:
        glossary = self.bearer.glossary
        if glossary is None or at == len(self.tokens):
            return []
        token, tokenizer = self.tokens[at], self.patterns.tokenizer
        if category == WORDS:
            return self._free_words(at)
        known, longest = glossary.index(tokenizer, category != NAME)
        if token.key == QUOTED and token.typed.strip():
            if category == NAME:
                return [(Name(glossary.spell(token.typed)), at + 1)]
            tag = " ".join(token.typed.casefold().split())
            is_known = tag in glossary.tags or tokenizer.keys(tag) not in known
            return [(Tag(tag if is_known else known[tokenizer.keys(tag)]), at + 1)] * (
                category == TAG or tag in glossary.tags
            )
        kind = Name if category == NAME else Tag
        found: list[tuple[Part, int]] = [
            (kind(known[keys]), at + count)
            for count in range(min(longest, len(self.tokens) - at), 0, -1)
            if (keys := self._keys(at, count)) in known
        ]
        word = token.typed.casefold()
        if category != NAME and word in glossary.tags and not any(end > at + 1 for _, end in found):
            return [(Tag(word), at + 1)]
        return found or ([(Tag(word), at + 1)] if category == TAG and word.isalpha() else [])

    def _free_words(self, at: int) -> list[tuple[Part, int]]:
        """Shortest first, so that they take no word that the pattern has a use for."""
        if self.key(at) == QUOTED:
            return [(" ".join(words), at + 1) for words in [self.tokens[at].typed.split()] if words]
        found: list[tuple[Part, int]] = []
        for end in range(at + 1, min(at + _MAX_WORDS, len(self.tokens)) + 1):
            if not self.tokens[end - 1].typed.isalpha():
                break
            found.append((" ".join(token.typed for token in self.tokens[at:end]), end))
        return found

    def _list(self, slot: Slot, at: int) -> list[tuple[Part, int]]:
        """Each item but the last is taken at its longest, so a long list costs no more than its length."""
        terms: tuple[Term, ...] = ()
        found: list[tuple[Part, int]] = [((), at)] if slot.joiner == ANY else []
        while items := [(term, end) for term, end in self.terms(slot.category, at) if end > at]:
            found += [(terms if term in terms else (*terms, term), end) for term, end in reversed(items)]
            term, at = items[0]
            terms += () if term in terms else (term,)
            if self.key(at) == ("and" if slot.joiner == ANY else slot.joiner):
                at += 1
            elif slot.joiner != ANY and not (at < len(self.tokens) and self.tokens[at].after_comma):
                self.miss(at, repr(slot.joiner))
                break
        return found[::-1]


def _term(ending: Ending, filled: tuple[Part, ...], category: str) -> Term | None:
    """None if it has an X where the rules could not use one."""
    parts = tuple(
        default if source is None else filled[source]
        for source, default in zip(ending.sources, ending.defaults, strict=True)
    )
    term = Term(ending.phrase, parts)
    if X in parts:
        numbers = term.numbers
        if not (set(numbers) == {X} if ending.phrase.takes_x else category == VERB and X not in numbers[1:]):
            return None
    return term
