"""Matches a vocabulary's phrases against typed words, and remembers how far any of them got."""

import re
from collections.abc import Iterator
from functools import cache

from potager.abilities.grammar import MAX_NUMBER, NUMBER, Slot, Term, Vocabulary, pieces
from potager.engine.errors import BadInput, quoted, suggestion

_WORD = re.compile(r"-?[0-9]+(?:[.,][0-9]+)*|[^\W\d]+(?:-[^\W\d]+)*|\S")
# Spreadsheets turn 3 into 3.0 or 3,00. With three zeros it could be 3000, so that is not read.
_DIGITS = re.compile(r"([0-9]{1,9})(?:[.,]00?)?")
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(NUMBER_WORDS, start=1)}
_A_NUMBER = f"a whole number from 1 to {MAX_NUMBER}"
_NOTHING = "nothing more"

_Pieces = tuple[Slot | tuple[str, ...], ...]
_Parts = tuple[int | tuple[Term, ...], ...]


@cache
def _opening(pattern: _Pieces) -> str:
    """The words before the first slot."""
    if not pattern or isinstance(pattern[0], Slot):
        return ""
    return f"{pattern[0][0]} {_opening(pattern[1:])}".strip()


class Matcher:
    def __init__(self, vocabulary: Vocabulary, text: str) -> None:
        self._vocabulary = vocabulary
        self._text = text
        self._words: list[str] = _WORD.findall(text.casefold())
        self._at = 0
        self._furthest = 0
        self._expected: dict[str, bool] = {}  # Whether each is in a standard spelling.
        self._spellings: list[str] = []  # Of the expected words, plurals included.

    def knows(self, category: str) -> bool:
        """Whether the game has any such phrase. One without costs has no use for `pay`."""
        return bool(self._vocabulary.categories.get(category))

    def accept(self, words: str) -> bool:
        """Step over these words, if they are next."""
        wanted = words.split()
        if all(
            self._is(self._at + offset, (word,), " ".join(wanted[offset:]))
            for offset, word in enumerate(wanted)
        ):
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

    def lies_ahead(self, category: str) -> bool:
        """Whether a phrase of this category is anywhere in the words that are left."""
        probe = Matcher(self._vocabulary, self._text)
        return any(next(probe._terms(category, at), None) for at in range(self._at, len(self._words)))

    def finish(self) -> None:
        if self._at < len(self._words):
            self._miss(self._at, _NOTHING)
            raise self.fault()

    def fault(self) -> BadInput:
        """Names the furthest word that nothing could follow, and what could have stood there."""
        standard = [each for each, is_standard in self._expected.items() if is_standard]
        expected = sorted(standard or self._expected, key=lambda each: each == _NOTHING)
        wanted = f" It needs {', '.join(expected[:-1])}{' or ' * (len(expected) > 1)}{expected[-1]}."
        if self._furthest >= len(self._words):
            return BadInput(f"{quoted(self._text)} stops too soon.{wanted}")
        word = self._words[self._furthest]
        # Swapped letters are the likeliest slip, and a very short word is near to too many.
        swapped = [each for each in self._spellings if sorted(each) == sorted(word)]
        nearest = suggestion(word, swapped or self._spellings) if len(word) > 2 else ""
        hint = nearest if nearest.startswith(" Did you mean") else wanted
        where = f"In {quoted(self._text)}, " if len(self._words) > 1 else ""
        return BadInput(f"{where}{quoted(word)} is not understood.{hint}")

    def _miss(self, at: int, wanted: str, spellings: tuple[str, ...] = (), standard: bool = True) -> None:
        if at > self._furthest:
            self._furthest, self._expected, self._spellings = at, {}, []
        if at == self._furthest:
            self._expected[wanted] = standard or self._expected.get(wanted, False)
            self._spellings += spellings

    def _is(self, at: int, spellings: tuple[str, ...], shown: str = "", standard: bool = True) -> bool:
        """`shown` is the word with those that must follow it, for a message."""
        if at < len(self._words) and self._words[at] in spellings:
            return True
        self._miss(at, repr(shown or spellings[0]), spellings, standard and spellings != (",",))
        return False

    def _number(self, at: int) -> int:
        word = self._words[at] if at < len(self._words) else ""
        digits = _DIGITS.fullmatch(word)
        number = int(digits[1]) if digits else _NUMBERS.get(word, 0)
        if 1 <= number <= MAX_NUMBER:
            return number
        self._miss(at, _A_NUMBER)
        return 0

    def _terms(self, category: str, at: int) -> Iterator[tuple[Term, int]]:
        for phrase in self._vocabulary.categories[category]:
            for pattern in (phrase.pattern, *phrase.also):
                for parts, end in self._fill(pieces(pattern), at, pattern == phrase.pattern):
                    yield Term(phrase, parts), end

    def _fill(self, pattern: _Pieces, at: int, standard: bool) -> Iterator[tuple[_Parts, int]]:
        if not pattern:
            yield (), at
        elif not isinstance(pattern[0], Slot):
            if self._is(at, pattern[0], _opening(pattern), standard):
                yield from self._fill(pattern[1:], at + 1, standard)
        else:
            for part, middle in self._slot(pattern[0], at):
                for parts, end in self._fill(pattern[1:], middle, standard):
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
