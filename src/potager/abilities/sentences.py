"""Reads the sentences of a cell into abilities.

cell  = line, then more after `|` or a line break
line  = piece, then more after `;` or a full stop
piece = keywords | head `:` steps | head steps | steps head | steps

A piece with a head starts an ability. One without goes on with the last, or has the head that it implies.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from potager.abilities.connectives import HAS, Joint
from potager.abilities.faults import Unread, not_understood
from potager.abilities.glossary import Bearer
from potager.abilities.grammar import (
    KEYWORD,
    MAX_ABILITIES,
    MAX_PAYMENTS,
    MAX_TIMES,
    TRIGGER,
    Ability,
    Effect,
    Opening,
    Term,
    Vocabulary,
)
from potager.abilities.heads import Head, heads
from potager.abilities.linking import linked
from potager.abilities.matcher import Matcher, Misses
from potager.abilities.patterns import patterns_of, slots_of
from potager.abilities.steps import Draft, Sentence, StepReader
from potager.abilities.tokens import LINE_BREAK, Token
from potager.engine.errors import BadInput, quoted

_MAX_WORDS = 120
_MAX_LISTED = 10
_MAX_SENTENCES = 4  # In one step.


@dataclass
class _Piece:
    tokens: list[Token]
    after: str  # What parted it from the one before: ";", ".", a bare line break, or "|" for a new line.


@dataclass
class _Typed:
    """An ability whose steps are still coming."""

    head: Head
    text: str
    drafts: list[Draft] = field(default_factory=list)
    has_colon: bool = False
    is_implied: bool = False
    follows: bool = False  # On the line of the one before.
    is_broken: bool = False


_Progress = tuple[list[Term], list[_Typed], bool]


def _pieces(tokens: list[Token]) -> Iterator[_Piece]:
    piece = _Piece([], "|")
    for token in tokens:
        mark = "." if token.key == "!" else token.key
        if mark not in ("|", LINE_BREAK, ";", ".") or (token.in_brackets and mark == ";"):
            piece.tokens.append(token)
        elif mark == LINE_BREAK and piece.tokens and (token.after_comma or piece.tokens[-1].key in ":—"):
            continue
        elif piece.tokens:
            yield piece
            piece = _Piece([], mark)
        elif mark == "|" or (mark == LINE_BREAK and piece.after == "."):
            piece.after = "|"
    if piece.tokens:
        yield piece


class CellReader:
    def __init__(self, vocabulary: Vocabulary, text: str, bearer: Bearer, is_loose: bool) -> None:
        self._vocabulary = vocabulary
        self._patterns = patterns_of(vocabulary, is_loose)
        self._text = text
        self._bearer = bearer
        self._keywords: list[Term] = []
        self._typed: list[_Typed] = []
        self._last: _Typed | None = None  # The ability that a piece may go on with.

    def effect(self) -> Effect:
        faults: list[BadInput] = []
        pieces = list(_pieces(self._patterns.tokenizer.tokens(self._text)))
        before: dict[int, _Progress] = {}  # Each piece at which a reading began.
        at = 0
        while at < len(pieces):
            before[at] = self._progress()
            try:
                self._read(pieces[at])
                at += 1
            except BadInput as error:
                if not self._patterns.is_loose:
                    raise
                if end := self._read_together(pieces, at, before) if not faults else 0:
                    at = end
                    continue
                faults += error.faults if isinstance(error, Unread) else [error]
                self._start(_Typed(Head(), "", is_broken=True))
                at += 1
        abilities = [] if faults else self._abilities()
        if len(abilities) > MAX_ABILITIES:
            raise BadInput(f"A card can have {MAX_ABILITIES} abilities, and this has {len(abilities)}.")
        if faults:
            raise Unread(self._text, faults)
        return (*[Ability((), keyword=term) for term in dict.fromkeys(self._keywords)], *abilities)

    def _progress(self) -> _Progress:
        return (
            self._keywords.copy(),
            [replace(each, drafts=each.drafts.copy()) for each in self._typed],
            self._last is not None,
        )

    def _go_back(self, progress: _Progress) -> None:
        keywords, typed, is_open = progress
        self._keywords = keywords.copy()
        self._typed = [replace(each, drafts=each.drafts.copy()) for each in typed]
        self._last = self._typed[-1] if is_open else None

    def _read_together(self, pieces: list[_Piece], at: int, before: dict[int, _Progress]) -> int:
        """One step may take several sentences: "Look at 3 cards. Keep one." Returns the next piece, or 0."""
        spans = [
            (start, end)
            for start in before
            for end in range(at + 1, min(start + _MAX_SENTENCES, len(pieces)) + 1)
        ]
        for start, end in sorted(spans, key=lambda span: span[1] - span[0]):
            first, *others = pieces[start:end]
            if others and all(each.after in ".;" for each in others):
                rest = [
                    token._replace(after_comma=token.after_comma or token is each.tokens[0])
                    for each in others
                    for token in each.tokens
                ]
                self._go_back(before[start])
                with suppress(BadInput):
                    self._read(_Piece([*first.tokens, *rest], first.after))
                    for inner in range(start + 1, end):
                        before.pop(inner, None)
                    return end
        self._go_back(before[at])
        return 0

    def _words(self, tokens: list[Token]) -> Matcher:
        return Matcher(self._patterns, tokens, self._bearer, Misses())

    def _typed_as(self, tokens: list[Token]) -> str:
        return " ".join(self._text[tokens[0].start : tokens[-1].end].split())

    def _start(self, typed: _Typed) -> None:
        self._typed.append(typed)
        self._last = typed

    def _read(self, piece: _Piece) -> None:
        """Words in brackets that can't be read are passed over if they explain one that has a reminder."""
        try:
            self._read_whole(piece)
        except BadInput as error:
            bare = [token for token in piece.tokens if not token.in_brackets]
            if len(bare) == len(piece.tokens):
                raise
            if bare:
                try:
                    self._read_whole(replace(piece, tokens=bare))
                except BadInput:
                    raise error from None
            last = (
                self._last.drafts[-1].step.terms()
                if self._last and self._last.drafts
                else self._keywords[-1:]
            )
            if not any(inner.phrase.reminder for term in last for inner in term.walk()):
                raise

    def _read_whole(self, piece: _Piece) -> None:
        words, text = self._words(piece.tokens), self._typed_as(piece.tokens)
        if len(piece.tokens) > _MAX_WORDS:
            raise BadInput(
                f"A sentence can have {_MAX_WORDS} words. Put ';' between the steps of {quoted(text)}."
            )
        colon = next((at for at, token in enumerate(piece.tokens) if token.key == ":"), None)
        if colon is not None and (head := self._whole_head(self._words(piece.tokens[:colon]))):
            self._add_headed(piece, head, self._after_colon(piece.tokens[colon + 1 :], text), has_colon=True)
        elif keywords := self._keywords_in(words):
            self._keywords += keywords
            self._last = None
        elif not (self._read_with_head(piece, words) or self._read_times(piece, words)):
            sentence = StepReader(words, takes_head=True).sentence(0)
            if sentence is None:
                raise self._fault(piece, words, colon)
            if sentence.head:
                self._add_headed(piece, sentence.head, sentence, has_colon=False)
            else:
                self._add_headless(piece, sentence)

    def _whole_head(self, words: Matcher) -> Head | None:
        return next((head for head, end in heads(words, 0, is_whole=True) if words.is_at_end(end)), None)

    def _after_colon(self, tokens: list[Token], text: str) -> Sentence:
        if not tokens:
            raise BadInput(f"{quoted(text)} has nothing after its colon.")
        words = self._words(tokens)
        if sentence := StepReader(words, takes_head=False).sentence(0):
            return sentence
        if words.misses.token and any(
            each.key == ":" and each.start >= words.misses.start for each in tokens
        ):
            raise BadInput(f"{quoted(text)} has two colons. Put '|' between abilities.")
        raise not_understood(self._typed_as(tokens), words)

    def _keywords_in(self, piece: Matcher) -> list[Term]:
        """What follows them in brackets is reminder text."""
        words = piece.over([token for token in piece.tokens if not token.in_brackets])
        for _, at in words.terms(HAS, 0):
            found: list[Term] = []
            while matches := words.terms(KEYWORD, at):
                found.append(matches[0][0])
                at = matches[0][1]
                if words.is_at_end(at):
                    return found
                at += words.key(at) == "and"
        return []

    def _read_with_head(self, piece: _Piece, words: Matcher) -> bool:
        """With no colon, one word such as "draw" or "tap" is too little to be taken for a head."""
        reader = StepReader(words, takes_head=True)
        for head, end in heads(words, 0, is_whole=False):
            is_marked = end < len(words.tokens) and (words.tokens[end].after_comma or words.key(end) in "—-")
            if (end > 1 or is_marked) and (sentence := reader.sentence(end)):
                last = sentence.head or Head()
                if not (last.triggers and head.triggers):
                    head = Head(head.times or last.times, head.triggers or last.triggers)
                    self._add_headed(piece, head, sentence, has_colon=False)
                    return True
        return False

    def _read_times(self, piece: _Piece, words: Matcher) -> bool:
        """A sentence such as "Use only once a turn", about the ability before."""
        head = self._whole_head(words) if len(piece.tokens) > 1 else None
        if self._last is None or head is None or head != Head(head.times):
            return False
        self._last.head = replace(self._last.head, times=head.times)
        if self._last.is_implied:
            self._last.head, self._last.is_implied = replace(self._last.head, triggers=()), False
        return True

    def _fault(self, piece: _Piece, words: Matcher, colon: int | None) -> BadInput:
        if colon == 0:
            return BadInput("A colon has nothing before it to say when the ability happens.")
        if colon is None or words.misses.start > piece.tokens[colon].start:
            return not_understood(self._typed_as(piece.tokens), words)
        before = self._words(piece.tokens[:colon])
        self._whole_head(before)
        faults: list[BadInput] = [not_understood(self._typed_as(piece.tokens[:colon]), before)]
        try:
            self._after_colon(piece.tokens[colon + 1 :], self._typed_as(piece.tokens))
        except BadInput as error:
            faults.append(error)
        return Unread(self._text, faults)

    def _add_headed(self, piece: _Piece, head: Head, sentence: Sentence, has_colon: bool) -> None:
        if not head.says_when:
            head = replace(head, triggers=self._implied(piece, sentence, follows=False))
        self._start(_Typed(head, self._typed_as(piece.tokens), list(sentence.drafts), has_colon))

    def _add_headless(self, piece: _Piece, sentence: Sentence) -> None:
        last, joint = self._last, sentence.drafts[0].joint
        if joint is Joint.BULLET and not (
            last and any(each.step.verb.phrase.opens_modes for each in last.drafts)
        ):
            joint = Joint.NONE
        goes_on = piece.after == ";" or joint is not Joint.NONE or (last and last.is_broken)
        goes_on = goes_on or (piece.after == LINE_BREAK and last and last.has_colon)
        goes_on = goes_on or (last and last.drafts[-1].step.verb.phrase.opens_modes)
        follows = last is not None and piece.after == "."
        if last and (goes_on or not (triggers := self._implied(piece, sentence, follows))):
            last.drafts += sentence.drafts
            return
        head = Head(triggers=triggers if last else self._implied(piece, sentence, follows))
        text = self._typed_as(piece.tokens)
        self._start(_Typed(head, text, list(sentence.drafts), is_implied=True, follows=follows))

    def _implied(self, piece: _Piece, sentence: Sentence, follows: bool) -> tuple[Term, ...]:
        """Unless the game says, a line has the trigger that is never printed."""
        triggers = [each for each in self._vocabulary.categories[TRIGGER] if not slots_of(each.pattern)]
        if self._vocabulary.implied:
            states_duration = any(draft.step.duration for draft in sentence.drafts)
            is_paid_for = any(draft.joint is Joint.TO for draft in sentence.drafts[1:2])
            first = sentence.drafts[0].step
            opening = Opening(first, self._bearer.kind, states_duration, follows, is_paid_for)
            spelt = self._vocabulary.implied(opening)
            found = [each for each in triggers if each.pattern == spelt]
        else:
            found = [each for each in triggers if not (each.text or follows)]
        if not (found or follows):
            starts = ", ".join(f"'{each.pattern}:'" for each in triggers[:_MAX_LISTED])
            text = quoted(self._typed_as(piece.tokens))
            raise BadInput(f"{text} does not say when it happens. Start it with {starts} or 'once:'.")
        return tuple(Term(each) for each in found[:1])

    def _abilities(self) -> list[Ability]:
        found: list[Ability] = []
        before: _Typed | None = None
        for typed in self._typed:
            abilities = self._finished(typed)
            # Sentences of one line that imply the same head are one ability, as they are printed.
            is_more = typed.is_implied and typed.follows and before is not None and before.is_implied
            if is_more and _can_join(found[-1], abilities[0]):
                found[-1] = replace(found[-1], steps=found[-1].steps + abilities[0].steps)
            else:
                found += abilities
            before = typed
        return found

    def _finished(self, typed: _Typed) -> list[Ability]:
        head, where = typed.head, f"In {quoted(typed.text)},"
        if head.times > MAX_TIMES:
            raise BadInput(f"{where} an ability works at most {MAX_TIMES} times a turn.")
        if len(head.payments) > MAX_PAYMENTS:
            raise BadInput(f"{where} there are more than {MAX_PAYMENTS} ways to pay.")
        if head.times and len(head.triggers) > 1:
            raise BadInput(f"{where} two triggers can't share a number of times. Give each its own ability.")
        times = head.times or (0 if head.triggers else self._vocabulary.unstated_times)
        bare = Ability((), None, times, head.payments, head.condition, head.actions)
        ability = linked(bare, typed.drafts, self._vocabulary)
        return [replace(ability, trigger=trigger) for trigger in head.triggers] or [ability]


def _can_join(first: Ability, second: Ability) -> bool:
    is_plain = not (
        first.condition or second.condition or any(s.verb.phrase.opens_modes for s in first.steps)
    )
    return is_plain and first.trigger == second.trigger
