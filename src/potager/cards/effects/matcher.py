"""Matches a vocabulary's phrases against typed words, and remembers how far any of them got."""

import re
from collections.abc import Iterator

from potager.cards.effects.grammar import MOST_NUMBER, NUMBER, Slot, Term, Vocabulary, pieces
from potager.engine.errors import BadInput, quoted, suggestion

_WORD = re.compile(r"([0-9]+)(?:[.,]0+(?![0-9]))?|([^\W\d]+(?:-[^\W\d]+)*|\S)")
_SPELT = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_SPELT, start=1)}
_A_NUMBER = f"a number from 1 to {MOST_NUMBER}"
_NOTHING = "nothing more"

_Parts = tuple[int | tuple[Term, ...], ...]


class Matcher:
    def __init__(self, vocabulary: Vocabulary, text: str) -> None:
        self._vocabulary = vocabulary
        self._text = text
        self._words = [digits or word for digits, word in _WORD.findall(text.casefold())]
        self._at = 0
        self._furthest = 0
        self._expected: dict[str, None] = {}

    def accept(self, words: str) -> bool:
        """Step over these words, if they are next."""
        wanted = words.split()
        if all(self._is(self._at + offset, (word,)) for offset, word in enumerate(wanted)):
            self._at += len(wanted)
            return True
        return False

    def number(self, then: str = "") -> int:
        """The next number, with the word `then` after it, or 0."""
        number = self._number(self._at)
        if not number or (then and not self._is(self._at + 1, (then,))):
            return 0
        self._at += 2 if then else 1
        return number

    def term(self, category: str) -> Term | None:
        """The longest phrase of this category that is next."""
        found = max(self._terms(category, self._at), key=lambda match: match[1], default=None)
        if found is None:
            return None
        self._at = found[1]
        return found[0]

    def need(self, category: str) -> Term:
        term = self.term(category)
        if term is None:
            raise self.fault()
        return term

    def finish(self) -> None:
        if self._at < len(self._words):
            self._miss(self._at, _NOTHING)
            raise self.fault()

    def fault(self) -> BadInput:
        """Names the furthest word that nothing could follow, and what could have stood there."""
        expected = [word for word in self._expected if word != ","]
        wanted = f" It needs {', '.join(expected[:-1])}{' or ' * (len(expected) > 1)}{expected[-1]}."
        if self._furthest >= len(self._words):
            return BadInput(f"{quoted(self._text)} stops too soon.{wanted}")
        word = self._words[self._furthest]
        nearest = suggestion(word, [each.strip("'") for each in expected if each.startswith("'")])
        hint = nearest if nearest.startswith(" Did you mean") else wanted
        return BadInput(f"In {quoted(self._text)}, {quoted(word)} is not understood.{hint}")

    def _miss(self, at: int, wanted: str) -> None:
        if at > self._furthest:
            self._furthest, self._expected = at, {}
        if at == self._furthest:
            self._expected[wanted] = None

    def _is(self, at: int, spellings: tuple[str, ...]) -> bool:
        if at < len(self._words) and self._words[at] in spellings:
            return True
        self._miss(at, "," if spellings == (",",) else repr(spellings[0]))
        return False

    def _number(self, at: int) -> int:
        word = self._words[at] if at < len(self._words) else ""
        number = int(word) if re.fullmatch(r"[0-9]{1,9}", word) else _NUMBERS.get(word, 0)
        if 1 <= number <= MOST_NUMBER:
            return number
        self._miss(at, _A_NUMBER)
        return 0

    def _terms(self, category: str, at: int) -> Iterator[tuple[Term, int]]:
        for phrase in self._vocabulary.categories[category]:
            for pattern in (phrase.pattern, *phrase.also):
                for parts, end in self._fill(pieces(pattern), at):
                    yield Term(phrase, parts), end

    def _fill(self, pattern: tuple[Slot | tuple[str, ...], ...], at: int) -> Iterator[tuple[_Parts, int]]:
        if not pattern:
            yield (), at
        elif not isinstance(pattern[0], Slot):
            if self._is(at, pattern[0]):
                yield from self._fill(pattern[1:], at + 1)
        else:
            for part, middle in self._slot(pattern[0], at):
                for parts, end in self._fill(pattern[1:], middle):
                    yield (part, *parts), end

    def _slot(self, slot: Slot, at: int) -> Iterator[tuple[int | tuple[Term, ...], int]]:
        if slot.category == NUMBER:
            if number := self._number(at):
                yield number, at + 1
            return
        terms: tuple[Term, ...] = ()
        # Each item is taken at its longest, so a long list costs no more than its length.
        while found := max(self._terms(slot.category, at), key=lambda match: match[1], default=None):
            term, end = found
            terms += () if term in terms else (term,)
            yield terms, end
            if not slot.joiner:
                return
            at = end + self._is(end, (",",))
            at += self._is(at, (slot.joiner,))
            if at == end:
                return
