"""Says why a cell can't be read, and what to type instead."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from potager.abilities.glossary import MAX_REWRITTEN, Bearer
from potager.abilities.grammar import Effect, Vocabulary
from potager.abilities.matcher import NOTHING_MORE, Matcher
from potager.abilities.patterns import Node
from potager.abilities.tokens import Token
from potager.abilities.wording import spelling
from potager.engine.errors import BadInput, nearest, quoted

BY_HAND = (
    "What the language has no words for can't be automated: put 'manual:' before it, to play it by hand."
)

_MAX_LISTED = 12
_MAX_MENDS = 3  # In one cell.
_MAX_DROPPED = 4  # Words in a row.


class NotUnderstood(BadInput):
    def __init__(self, message: str, word: Token | None, meant: str, words: Matcher) -> None:
        super().__init__(message)
        self.word = word  # None if the words stop too soon.
        self.meant = meant  # If it looks like a slip.
        self.tokens = words.tokens


class Unread(BadInput):
    """Every fault of a cell."""

    def __init__(self, text: str, faults: list[BadInput]) -> None:
        super().__init__(" ".join(dict.fromkeys(map(str, faults))))
        self.text = text
        self.faults = faults


def not_understood(text: str, words: Matcher) -> NotUnderstood:
    """Names the furthest word that nothing could follow, and what could have stood there."""
    misses = words.misses
    nodes = [node for each in misses.wanted if isinstance(each, Node) for node in each.words.values()]
    shown = [each for node in nodes for each in node.shown.items() if each[0].isprintable()]
    shown = sorted(shown, key=lambda each: not each[1])
    shown = list({words.patterns.tokenizer.keys(each[0]): each for each in shown[::-1]}.values())[::-1]
    named = [each for each in misses.wanted if isinstance(each, str)]
    standard = [repr(each) for each, is_standard in shown if is_standard] + named
    expected = sorted(dict.fromkeys(standard or [repr(each) for each, _ in shown]), key=NOTHING_MORE.__eq__)
    wanted = ""
    if 0 < len(expected) <= _MAX_LISTED:
        wanted = f" It needs {', '.join(expected[:-1])}{' or ' * (len(expected) > 1)}{expected[-1]}."
    if misses.token is None:
        return NotUnderstood(f"{quoted(text)} stops too soon.{wanted}", None, "", words)
    word = misses.token.typed.casefold()
    if word in "+-":  # The sign of a number.
        word += "".join(each.typed for each in words.tokens if each.start == misses.token.end)
    meant = _slip(word, [each.split()[0] for each, _ in shown])
    where = f"In {quoted(text)}, " if len(words.tokens) > 1 else ""
    hint = f" Did you mean {meant!r}?" if meant else wanted
    return NotUnderstood(f"{where}{quoted(word)} is not understood.{hint}", misses.token, meant, words)


def _slip(word: str, known: list[str]) -> str:
    """Swapped letters are the likeliest, and a very short word is near to too many."""
    swapped = [each for each in known if sorted(each) == sorted(word)]
    known = known + [re.sub("y$", "ie", each) + "s" for each in known if word.endswith("s")]
    return (len(word) > 2 and nearest(word, swapped or known, 50 if swapped else 75)) or ""


def explained(
    unread: Unread, vocabulary: Vocabulary, bearer: Bearer, read: Callable[[str], Effect]
) -> BadInput:
    """With the nearest cell that can be read, or else the nearest example."""
    if not any(isinstance(fault, NotUnderstood) for fault in unread.faults):
        return BadInput(str(unread))
    advice = ""
    if bearer.glossary and bearer.glossary.refused <= MAX_REWRITTEN:
        if effect := _mended(unread, lambda text: _sound(read(text), bearer)):
            advice = f" The nearest that can be read is '{spelling(effect)}'."
        elif example := _nearest_example(unread.text, vocabulary):
            advice = f" An effect in similar words is '{example}'."
    return BadInput(f"{unread}{advice} {BY_HAND}")


def _sound(effect: Effect, bearer: Bearer) -> Effect:
    if bearer.can_have and not bearer.can_have(spelling(effect)):
        raise BadInput("It would not work on this card.")
    return effect


def _mended(unread: Unread, read: Callable[[str], Effect]) -> Effect:
    """Each round keeps the first change that gets past the fault."""
    for _ in range(_MAX_MENDS):
        fault = unread.faults[0]
        if not isinstance(fault, NotUnderstood):
            break
        further = None
        for text in _changes(unread.text, fault):
            with suppress(BadInput):
                try:
                    return read(text)
                except Unread as again:
                    is_past = fault.meant or _words_left(again) < _words_left(unread) - _MAX_DROPPED
                    further = further or (again if is_past else None)
        if further is None:
            break
        unread = further
    return ()


def _words_left(unread: Unread) -> int:
    fault = unread.faults[0]
    start = fault.word.start if isinstance(fault, NotUnderstood) and fault.word else 0
    return len(unread.text[start:].split())


def _changes(text: str, fault: NotUnderstood) -> Iterator[str]:
    """The least first: a slip, a missing semicolon or number, a new tag, and then words left out."""
    word, end = fault.word, fault.tokens[-1].end
    if word is None:
        yield f"{text[:end]} 1{text[end:]}"
        return
    before, after = text[: word.start], text[word.end :]
    if fault.meant:
        yield before + fault.meant + after
    yield f"{before}; {text[word.start :]}"
    yield f"{before}1 {text[word.start :]}"
    yield f"{before}card tagged {word.typed.casefold().removesuffix('s')}{after}"
    rest = [token for token in fault.tokens if token.start >= word.start]
    yield from (before + text[token.end :] for token in islice(rest, _MAX_DROPPED))
    if rest[0] is not fault.tokens[0]:
        yield before + text[end:]


def _nearest_example(text: str, vocabulary: Vocabulary) -> str:
    from rapidfuzz import fuzz, process  # It is slow to import, and seldom needed.

    phrases = [phrase for category in vocabulary.categories.values() for phrase in category]
    cells = [example.cell for phrase in phrases for example in phrase.examples]
    found = process.extractOne(text.casefold(), cells, scorer=fuzz.token_set_ratio, score_cutoff=55)
    return found[0] if found else ""
