"""Says why a cell can't be read, and what to type instead."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from math import log

from potager.abilities.glossary import MAX_REWRITTEN, Bearer
from potager.abilities.grammar import Effect, Vocabulary
from potager.abilities.matcher import NOTHING_MORE, Matcher
from potager.abilities.patterns import Node
from potager.abilities.tokens import Token, stem
from potager.abilities.wording import spelling
from potager.engine.errors import BadInput, nearest, quoted

BY_HAND = (
    "What the language has no words for can't be automated: put 'manual:' before it, to play it by hand."
)

_MAX_LISTED = 12
_MAX_LOOSE_LISTED = 3  # More are only the ends of unrelated wordings.
_MAX_EXAMPLES_TRIED = 4
_LEAST_SHARED = 0.5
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
    if 0 < len(expected) <= (_MAX_LISTED if standard else _MAX_LOOSE_LISTED):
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
        effect, dropped = _mended(unread, lambda text: _sound(read(text), bearer))
        if effect:
            opening = f"Leaving out {' and '.join(map(quoted, dropped))}, the" if dropped else "The"
            advice = f" {opening} nearest that can be read is '{spelling(effect)}'."
        elif example := _nearest_example(unread.text, vocabulary, bearer):
            advice = f" An effect in similar words is '{example}'."
    return BadInput(f"{unread}{advice} {BY_HAND}")


def _sound(effect: Effect, bearer: Bearer) -> Effect:
    if bearer.can_have and not bearer.can_have(spelling(effect)):
        raise BadInput("It would not work on this card.")
    return effect


def _mended(unread: Unread, read: Callable[[str], Effect]) -> tuple[Effect, list[str]]:
    """With the words that it leaves out. Each round keeps the first change that gets past the fault."""
    dropped: list[str] = []
    for _ in range(_MAX_MENDS):
        fault = unread.faults[0]
        if not isinstance(fault, NotUnderstood):
            break
        further = None
        for text, words in _changes(unread.text, fault):
            with suppress(BadInput):
                try:
                    return read(text), [*filter(None, [*dropped, words])]
                except Unread as again:
                    is_past = fault.meant or _words_left(again) < _words_left(unread) - _MAX_DROPPED
                    further = further or ((again, words) if is_past else None)
        if further is None:
            break
        unread, dropped = further[0], [*dropped, further[1]]
    return (), []


def _words_left(unread: Unread) -> int:
    fault = unread.faults[0]
    start = fault.word.start if isinstance(fault, NotUnderstood) and fault.word else 0
    return len(unread.text[start:].split())


def _changes(text: str, fault: NotUnderstood) -> Iterator[tuple[str, str]]:
    """The least first: a slip, a missing semicolon or number, a new tag, and then the words left out."""
    word, end = fault.word, fault.tokens[-1].end
    if word is None:
        yield f"{text[:end]} 1{text[end:]}", ""
        return
    before, after = text[: word.start], text[word.end :]
    if fault.meant:
        yield before + fault.meant + after, ""
    yield f"{before}; {text[word.start :]}", ""
    yield f"{before}1 {text[word.start :]}", ""
    yield f"{before}card tagged {word.typed.casefold().removesuffix('s')}{after}", ""
    rest = [token for token in fault.tokens if token.start >= word.start]
    stops = [token.end for token in rest[:_MAX_DROPPED]] + [end] * (rest[0] is not fault.tokens[0])
    yield from ((before + text[stop:], text[word.start : stop]) for stop in stops)


def _nearest_example(text: str, vocabulary: Vocabulary, bearer: Bearer) -> str:
    """One that works on this card, and shares enough of its words. The rarer a word, the more it counts."""
    examples = _stems_of_examples(vocabulary)
    uses = {each: sum(each in stems for stems in examples.values()) for each in _stems(text)}
    weights = {each: log(len(examples) / count) for each, count in uses.items() if count}

    def shared(cell: str) -> float:
        return sum(weight for each, weight in weights.items() if each in examples[cell])

    likeliest = sorted(examples, key=lambda cell: (-shared(cell), len(cell)))[:_MAX_EXAMPLES_TRIED]
    alike = [cell for cell in likeliest if shared(cell) > _LEAST_SHARED * sum(weights.values())]
    return next((cell for cell in alike if bearer.can_have is None or bearer.can_have(cell)), "")


@cache
def _stems_of_examples(vocabulary: Vocabulary) -> dict[str, set[str]]:
    return {
        example.cell: _stems(f"{example.cell} {phrase.text}")
        for category in vocabulary.categories.values()
        for phrase in category
        for example in phrase.examples
    }


def _stems(text: str) -> set[str]:
    return {stem(word) for word in re.findall(r"[a-z']{3,}", text.casefold())}
