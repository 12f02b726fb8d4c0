"""The words that join a game's phrases into abilities. They are the same in every game."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto

from potager.abilities.grammar import BOUND, COST, COUNT, DURATION, Phrase, Vocabulary

TIMES = "_times"
PAY = "_pay"
IF = "_if"
IF_IN_FRONT = "_if_in_front"
CLAUSE = "_clause"
DENIAL = "_denial"
MAY = "_may"
PER = "_per"
WHERE = "_where"
EQUAL_TO = "_equal_to"
JOINT = "_joint"
HAS = "_has"


class Joint(Enum):
    """What was typed before a step. `linking.py` works out the link that it stands for."""

    NONE = auto()
    THEN = auto()
    EITHER_WAY = auto()
    AND = auto()
    OR = auto()
    AND_OR = auto()
    TO = auto()  # "Discard a card to draw 2."
    IF_DONE = auto()
    OTHERWISE = auto()
    BULLET = auto()


def _words(meaning: object, pattern: str, *also: str) -> Phrase:
    return Phrase(meaning, pattern, "", also)


_A_TURN = "((a|per|each|during each of your|on each of your) turn)"
_ONLY = "((activate|use|do) (this ability|this|) only|this ability triggers only|limit|only|up to|)"
_ALWAYS = {
    TIMES: [
        _words(1, "once", f"{_ONLY} once {_A_TURN} (only|)", "(once|1) / turn", "(activate|action|use)"),
        _words(2, "twice", f"{_ONLY} twice {_A_TURN}"),
        _words(None, "{number} times", f"{_ONLY} {{number}} times {_A_TURN}"),
    ],
    MAY: [
        _words(True, "may", "you (may|can) (choose to|have|)", "(optionally|if you (wish|like|want))"),
        _words(False, "", "you"),
    ],
    JOINT: [
        _words(Joint.IF_DONE, "if you do", "(if you did|if you do so|when you do|if so)"),
        _words(Joint.OTHERWISE, "otherwise", "(if you don't|if you can't|if not|else|or else)"),
        _words(Joint.AND, "and", "(and also|plus)"),
        _words(Joint.OR, "or"),
        _words(Joint.THEN, "then", "(and then|also|in addition|additionally|afterwards|after that)"),
        _words(Joint.EITHER_WAY, "then either way", "either way"),
        _words(Joint.AND_OR, "and / or"),
        _words(Joint.TO, "to", "in order to"),
        _words(Joint.BULLET, "•", "(or|—|-|) (•|·|*|—|-)"),
    ],
    HAS: [_words(None, "", "(this (card|)|) has")],
}
_COUNTING = {
    # The meaning is whether it is "at most", and what to add to the number.
    BOUND: [
        _words((True, 0), "no", "(zero|0)"),
        _words((True, 0), "at most {number}", "{number} or less", "(no more than|up to) {number}"),
        _words((False, 0), "at least {number}", "{number} (or more|or greater|or higher|+|)"),
        _words((False, 1), "more than {number}", "(over|above|greater than) {number}"),
        _words((True, -1), "less than {number}", "(under|below|lower than) {number}"),
        _words((False, 1), "", "any"),
    ],
    # The meaning is whether it turns the condition round.
    IF: [_words(False, "if", "(only if|while|as long as|so long as)"), _words(True, "unless")],
    IF_IN_FRONT: [_words(False, "with")],
    PER: [_words(None, "per", "for each (of|)")],
    WHERE: [_words(None, "where x is", "(where|) x (is|is equal to|equals|=) (number of|amount of|total|)")],
    EQUAL_TO: [_words(None, "equal to", "equal to (number of|amount of|total)")],
}
_ANY_COUNT = _words(
    None,
    "{bound} {count}",
    "(you have|there is|there's) {bound} {count}",
    "(your|number of|) {count} is {bound}",
)


def connectives(vocabulary: Vocabulary) -> Mapping[str, Sequence[Phrase]]:
    """Those that a game has a use for. One without costs has none for `pay`."""
    found: dict[str, Sequence[Phrase]] = {**_ALWAYS, DURATION: vocabulary.categories.get(DURATION, ())}
    if vocabulary.categories.get(COST):
        found[PAY] = [_words(None, "pay", "(spend|)")]
    if counts := vocabulary.categories.get(COUNT):
        found |= _COUNTING
        found[CLAUSE] = [_ANY_COUNT, *[_clause(count, count.holds, count.clauses) for count in counts]]
        found[DENIAL] = [_clause(count, count.fails, ()) for count in counts]
    return found


def _clause(count: Phrase, text: str, also: tuple[str, ...]) -> Phrase:
    """Its meaning is the count, and its slots are the count's and a bound. Its own pattern can't be typed."""
    return Phrase(count, f"\0 {count.pattern} {{{BOUND}}}", text, also)
