"""Reads the steps of a sentence.

step = [duration] [condition] [`may`] verb, and then in any order: duration, `per`, `where X is`, condition
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from potager.abilities.conditions import conditions
from potager.abilities.connectives import EQUAL_TO, JOINT, MAY, PER, WHERE, Joint
from potager.abilities.grammar import COUNT, DURATION, MAX_NUMBER, VERB, Condition, Per, Step, Term
from potager.abilities.heads import Head, heads
from potager.abilities.matcher import Matcher
from potager.abilities.tokens import Token, stem

_Subject = tuple[Token, ...]

_OF = [(stem("a"), stem(word), "of") for word in ("number", "amount")]
_THAT_MUCH = [("that", "much"), ("that", "many")]
_MAX_FROM_NUMBER = 6  # Words between the place of a number and its "equal to".


@dataclass(frozen=True)
class Draft:
    """A step as it was typed."""

    step: Step
    joint: Joint = Joint.NONE
    opens_piece: bool = False  # It is the first of a sentence, or follows a semicolon.
    guards: bool = False  # It begins with `may` or `if`, which covers the rest of its sentence.
    has_duration_in_front: bool = False
    instead: bool = False


@dataclass(frozen=True)
class Sentence:
    drafts: tuple[Draft, ...]
    head: Head | None = None  # One that came last, as in "draw a card when this dies".


class StepReader:
    def __init__(self, words: Matcher, takes_head: bool) -> None:
        self._words = words
        self._takes_head = takes_head
        self._read: dict[tuple[int, _Subject, bool], Sentence | None] = {}

    def sentence(self, at: int) -> Sentence | None:
        """The steps from here to the last word."""
        for joint, start in [(Joint.NONE, at), *self._joints(at)]:
            if joint is not Joint.TO and (found := self._rest(start, (), False)):
                return _opened(found, joint=joint, opens_piece=True)
        return None

    def _joints(self, at: int) -> list[tuple[Joint, int]]:
        found = self._words.terms(JOINT, at)
        return [(term.phrase.meaning, end) for term, end in found if isinstance(term.phrase.meaning, Joint)]

    def _rest(self, at: int, subject: _Subject, is_singular: bool) -> Sentence | None:
        """`subject` is that of the step before, which this one shares if its verb agrees."""
        if (at, subject, is_singular) not in self._read:
            tokens = self._words.tokens[at:]
            found = None
            may_share = subject and tokens and not self._subject(self._words, at)[0]
            if may_share and (tokens[0].ends_in_s == is_singular or tokens[0].key == stem("can't")):
                found = self._from(self._words.over([*subject, *tokens]), 0, len(subject))
            # Read alone, "and loses 2 HP" would be about the card's owner.
            if not found and not (may_share and tokens[0].ends_in_s):
                found = self._from(self._words, at, at)
            self._read[at, subject, is_singular] = found
        return self._read[at, subject, is_singular]

    def _from(self, words: Matcher, at: int, least: int) -> Sentence | None:
        for draft, left, verb_at in _drafts(words, at):
            if len(words.tokens) - left <= least:
                continue
            end = len(self._words.tokens) - left
            if self._words.is_at_end(end):
                return Sentence((draft,))
            subject, is_singular = self._subject(words, verb_at)
            for joint, start in self._joints_after(draft, end):
                if found := self._rest(start, subject, is_singular):
                    return replace(found, drafts=(draft, *_opened(found, joint=joint).drafts))
            for head, stop in heads(self._words, end, is_whole=False) if self._takes_head else ():
                if self._words.is_at_end(stop) and stop - end > 1:
                    return Sentence((draft,), head)
        return None

    def _joints_after(self, draft: Draft, at: int) -> Iterator[tuple[Joint, int]]:
        verb, following = draft.step.verb.phrase, self._words.tokens[at]
        for joint, end in self._joints(at):
            if (joint is not Joint.TO or verb.is_cost) and (following.key != "-" or verb.opens_modes):
                yield joint, end
        if verb.opens_modes and following.key == ":":
            yield from [(Joint.NONE, at + 1), *self._joints(at + 1)]
        if following.after_comma or following.key == "+" or verb.opens_modes:
            yield Joint.NONE, at

    def _subject(self, words: Matcher, at: int) -> tuple[_Subject, bool]:
        """The words that would stand for the subject of the verb here, and whether that verb ends in "s"."""
        found = [
            each for category in words.patterns.vocabulary.subjects for each in words.terms(category, at)
        ]
        term, end = max(found, key=lambda each: each[1], default=(None, at))
        if term is None or not at < end < len(words.tokens) or words.key(at) == "you":
            return (), False
        if words.tokens[end - 1].typed.endswith(("'s", "’s")):  # It only owns the subject.
            return (), False
        first, verb = words.tokens[at], words.tokens[end]
        pronoun = [first._replace(key=key) for key in words.patterns.tokenizer.keys(term.phrase.pronoun)]
        is_singular = verb.ends_in_s or (verb.key == stem("can't") and not words.tokens[end - 1].ends_in_s)
        return tuple(pronoun or words.tokens[at:end]), is_singular


def _opened(sentence: Sentence, joint: Joint, opens_piece: bool = False) -> Sentence:
    first, *others = sentence.drafts
    return replace(sentence, drafts=(replace(first, joint=joint, opens_piece=opens_piece), *others))


def _drafts(words: Matcher, at: int) -> Iterator[tuple[Draft, int, int]]:
    """Each with how many words are left after it, and where its verb began."""
    for front, start in _fronts(words, at, _Front()):
        for may, verb_at in words.terms(MAY, start)[::-1]:
            optional = bool(may.phrase.meaning)
            for verb, x, end in _verbs(words, verb_at):
                step = Step(verb, optional, front.condition, front.per, x=x, duration=front.duration)
                guards = optional or front.condition is not None
                draft = Draft(step, Joint.NONE, False, guards, front.duration is not None, front.instead)
                for whole, stop in _tails(words, end, draft):
                    if _is_sound(whole):
                        yield whole, len(words.tokens) - stop, verb_at


@dataclass(frozen=True)
class _Front:
    condition: Condition | None = None
    per: Per | None = None
    duration: Term | None = None
    instead: bool = False


def _fronts(words: Matcher, at: int, front: _Front) -> Iterator[tuple[_Front, int]]:
    yield front, at
    if not front.condition:
        for condition, end in conditions(words, at, is_in_front=True):
            yield from _fronts(words, end + (words.key(end) == "then"), replace(front, condition=condition))
    if not front.duration:
        for duration, end in words.terms(DURATION, at):
            yield from _fronts(words, end, replace(front, duration=duration))
    if not front.per and words.key(at) == "for":
        for per, end in _pers(words, at):
            yield from _fronts(words, end, replace(front, per=per))
    if front.condition and not front.instead and words.key(at) == "instead":
        yield replace(front, instead=True), at + 1


def _tails(words: Matcher, at: int, draft: Draft) -> Iterator[tuple[Draft, int]]:
    """Longest first."""
    step = draft.step
    longer: list[tuple[Step, int]] = []
    if not step.duration and step.verb.phrase.lasts:
        longer += [(replace(step, duration=term), end) for term, end in words.terms(DURATION, at)]
    if not step.per:
        longer += [(replace(step, per=per), end) for per, end in _pers(words, at)]
    if not step.x and step.verb.has_x:
        for _, start in words.terms(WHERE, at):
            longer += [(replace(step, x=count), end) for count, end in _amounts(words, start)]
    if not step.condition:
        longer += [(replace(step, condition=each), end) for each, end in conditions(words, at, False)]
    for each, end in longer:
        if not (each.condition != step.condition and words.tokens[at].after_comma and words.key(end)):
            yield from _tails(words, end, replace(draft, step=each))
    if words.key(at) == "instead" and not draft.instead:
        yield from _tails(words, at + 1, replace(draft, instead=True))
    yield draft, at


def _is_sound(draft: Draft) -> bool:
    step = draft.step
    if (step.per and step.verb.has_x) or (draft.instead and not step.condition):
        return False
    return not step.duration or bool(step.verb.phrase.lasts)


def _pers(words: Matcher, at: int) -> Iterator[tuple[Per, int]]:
    for _, start in words.terms(PER, at):
        yield from ((Per(count, 1), end) for count, end in words.terms(COUNT, start))
        for every, middle in words.number(start):
            if isinstance(every, int) and 0 < every <= MAX_NUMBER:
                yield from ((Per(count, every), end) for count, end in words.terms(COUNT, middle))


def _amounts(words: Matcher, at: int) -> list[tuple[Term, int]]:
    return words.terms(COUNT, at) + (words.terms(COUNT, at + 1) if words.key(at) == "your" else [])


def _verbs(words: Matcher, at: int) -> Iterator[tuple[Term, Term | None, int]]:
    """Each with the count that its number is, if the words say so within it."""
    yield from ((verb, None, end) for verb, end in words.terms(VERB, at))
    for tokens, count, changed_to in _with_x(words, at) if words.patterns.is_loose else ():
        for verb, end in words.over(tokens).terms(VERB, 0):
            if verb.has_x and end >= changed_to:
                yield verb, count, len(words.tokens) - len(tokens) + end


def _with_x(words: Matcher, at: int) -> Iterator[tuple[list[Token], Term, int]]:
    """The words from here with an X for "that many" or "equal to" a count, and where the change ends."""
    tokens = list(words.tokens)
    for here in range(at + 1, len(tokens)):
        x = tokens[here]._replace(key="x")
        if (words.key(here), words.key(here + 1)) in _THAT_MUCH:
            for count, _ in words.over(tokens[here : here + 2]).terms(COUNT, 0):
                yield [*tokens[at:here], x, *tokens[here + 2 :]], count, here - at + 1
            return
        if words.key(here) == "equal":
            before = tokens[at:here]
            keys = [token.key for token in before]
            for place in [place for place in range(len(keys)) if tuple(keys[place : place + 3]) in _OF][:1]:
                del before[place : place + 3]
            for _, start in words.terms(EQUAL_TO, here):
                for count, end in _amounts(words, start):
                    for place in range(1, min(len(before), _MAX_FROM_NUMBER) + 1):
                        yield [*before[:place], x, *before[place:], *tokens[end:]], count, len(before) + 1
            return
