"""What `if` and `per` can count."""

import re
from typing import ClassVar, Final, final

from mypy_extensions import i64

from potager.abilities.grammar import Example, Phrase
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import extras, selectors
from potager.games.nabis.rules.board import Board, Player
from potager.model.abilities import Count, Frame, Measure
from potager.model.selectors import NO_LIMIT, Selector, Side
from potager.model.vocabulary import THAT_MUCH


class NabisCount(Count[Board]):
    searches: ClassVar[bool] = False  # It goes through a Garden or a Compost.

    def depends_on(self, selector: Selector) -> i64:
        """What can change it, for a static ability."""
        return c.ALL_ELSE


_SHARED: Final = NabisCount()  # Stands for a count of the model's, such as X.


def count_of(measure: Measure) -> NabisCount:
    count = measure.count
    return count if isinstance(count, NabisCount) else _SHARED


def _whose(board: Board, selector: Selector, seat: i64) -> Player:
    return board.player(1 - seat if selector.side is Side.ENEMY else seat)


@final
class InGarden(NabisCount):
    searches = True

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return len(selectors.members(board, selector, seat, serial))

    def depends_on(self, selector: Selector) -> i64:
        return selectors.depends_on(selector)


@final
class InCompost(NabisCount):
    searches = True

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        if selector.side is Side.EITHER:
            return selectors.count_in(
                board, board.active.compost + board.defender.compost, selector, NO_LIMIT
            )
        return selectors.count_in(board, _whose(board, selector, seat).compost, selector, NO_LIMIT)

    def depends_on(self, selector: Selector) -> i64:
        return c.COMPOSTS


@final
class InHand(NabisCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return len(_whose(board, selector, seat).hand)


@final
class Hp(NabisCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return max(0, _whose(board, selector, seat).hp)


@final
class CountersOnThis(NabisCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        permanent = board.find(serial)
        return 0 if permanent is None else permanent.counters

    def depends_on(self, selector: Selector) -> i64:
        return c.FIGURES


@final
class InExile(NabisCount):
    searches = True

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return selectors.count_in(board, _whose(board, selector, seat).extras.exile, selector, NO_LIMIT)


@final
class InDeck(NabisCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return len(_whose(board, selector, seat).deck)


@final
class YourTurn(NabisCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return int(board.turn == seat)


@final
class Happened(NabisCount):
    def __init__(self, deed: int) -> None:
        self._deed = deed

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        seats = [each for each in range(2) if selectors.is_on_side(selector, seat, each)]
        return sum([board.player(each).extras.history[self._deed] for each in seats])


@final
class ChargesOnThis(NabisCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        permanent = board.find(serial)
        return 0 if permanent is None else permanent.extras.charges


@final
class AttachmentsOnThis(NabisCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        permanent = board.find(serial)
        return 0 if permanent is None else permanent.extras.attachments


@final
class ThisIs(NabisCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        permanent = board.find(serial)
        return int(permanent is not None and selectors.is_in(board, permanent, selector, serial))


@final
class ItIs(NabisCount):
    recalls = True

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return 1

    def within(self, board: Board, selector: Selector, frame: Frame) -> i64:
        permanent = board.find(frame.it)
        if permanent is None:
            fits = frame.it_card >= 0 and selector.state == 0 and board.card(frame.it_card).fits(selector)
            return int(fits and selectors.is_on_side(selector, frame.seat, frame.player))
        is_on_side = selectors.is_on_side(selector, frame.seat, permanent.seat)
        return int(is_on_side and selectors.is_in(board, permanent, selector, frame.serial))


@final
class Figure(NabisCount):
    """Of the ability's card or of "it". One that has left the Garden counts as it was then."""

    recalls = True

    def __init__(self, figure: int, is_own: bool) -> None:
        self.figure = figure
        self.is_own = is_own

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        permanent = board.find(serial) if self.is_own else None
        return 1 if permanent is None else max(0, permanent.figure(self.figure))

    def within(self, board: Board, selector: Selector, frame: Frame) -> i64:
        permanent = board.find(frame.serial if self.is_own else frame.it)
        if permanent is not None:
            return max(0, permanent.figure(self.figure))
        at, card = self.figure + (0 if self.is_own else 2), frame.card if self.is_own else frame.it_card
        if card < 0:
            return (
                0 if frame.chosen or frame.at < 0 or not frame.step.is_aimed else 1
            )  # It is still to be chosen.
        if self.figure != c.COST and at < len(frame.last_known):
            return max(0, frame.last_known[at])
        return board.card(card).figure(self.figure)


def _count(
    meaning: object, pattern: str, text: str, *also: str, holds: str = "", clauses: tuple[str, ...] = ()
) -> Phrase:
    spelt = re.sub(r"\[(.*?)\|.*?\]", r"\1", pattern.format(group="plant", state="tapped"))
    example = Example("plant", f"attack: pick chosen fighter; heal 1 per {spelt}")
    return Phrase(meaning, pattern, text, also, holds=holds, clauses=clauses, examples=(example,))


def _history() -> list[Phrase]:
    found = []
    for when, first in (("this turn", 0), ("last turn", extras.DEEDS)):
        for side, spelt, who, typed in (
            (Side.YOURS, "you", "you", "you"),
            (Side.ENEMY, "opponent", "your opponent", "(a|your|) opponent"),
        ):
            for deed, pattern, clause in (
                (extras.HP_LOST, "hp @ lost", "lost {bound} hp"),
                (extras.HP_GAINED, "hp @ gained", "gained {bound} hp"),
                (extras.DAMAGE_TAKEN, "damage to @", "(was dealt|were dealt|took) {bound} damage"),
                (extras.CARDS_DRAWN, "[card|cards] @ drew", "(drew|have drawn) {bound} card"),
                (extras.CARDS_PLAYED, "[card|cards] @ played", "(played|have played) {bound} card"),
                (extras.ATTACKERS, "[attacker|attackers] @ sent", "(attacked|attacked with {bound} fighter)"),
            ):
                words = f"{pattern} {when}"
                text = words.replace("@", who).replace("hp", "HP")
                meaning = (Happened(first + deed), side)
                found.append(
                    _count(meaning, words.replace("@", spelt), text, clauses=(f"{typed} {clause} {when}",))
                )
        words = f"[death|deaths] {when}"
        clause = f"(a|{{bound}}) fighter died {when}"
        died = Happened(first + extras.FIGHTERS_DIED)
        found.append(_count(died, words, words, f"fighter that died {when}", clauses=(clause,)))
    return found


PHRASES: Final = [
    _count(
        (InGarden(), Side.YOURS),
        "your {group}",
        "friendly {0}",
        clauses=("you (control|have) {bound} {group}",),
    ),
    _count(
        (InGarden(), Side.ENEMY),
        "enemy {group}",
        "enemy {0}",
        clauses=("(a opponent|your opponent|opponent|defending gardener) (control|have) {bound} {group}",),
    ),
    _count((InCompost(), Side.YOURS), "{group} in compost", "{0} in your Compost"),
    _count((InCompost(), Side.ENEMY), "{group} in enemy compost", "{0} in your opponent’s Compost"),
    _count(InCompost(), "{group} in all composts", "{0} in both Composts"),
    _count((InHand(), Side.YOURS), "[card|cards] in hand", "[card|cards] in your hand"),
    _count((InHand(), Side.ENEMY), "[card|cards] in enemy hand", "[card|cards] in your opponent’s hand"),
    _count((InDeck(), Side.YOURS), "[card|cards] in deck", "[card|cards] in your deck"),
    _count((InDeck(), Side.ENEMY), "[card|cards] in enemy deck", "[card|cards] in your opponent’s deck"),
    _count((InExile(), Side.YOURS), "{group} in exile", "{0} of yours in exile"),
    _count((InExile(), Side.ENEMY), "{group} in enemy exile", "{0} of your opponent’s in exile"),
    _count((Hp(), Side.YOURS), "hp", "HP", "hp total"),
    _count((Hp(), Side.ENEMY), "enemy hp", "enemy HP"),
    _count(
        CountersOnThis(),
        "[counter|counters] on this",
        "[counter|counters] on this",
        "(+1/+1|) counter on (this|this {kind})",
    ),
    _count(
        ChargesOnThis(),
        "[charge|charges] on this",
        "[charge|charges] on this",
        "charge counter on (it|this|this {kind})",
    ),
    _count(AttachmentsOnThis(), "[attachment|attachments] on this", "[attachment|attachments] on this"),
    _count(InGarden(), "{group} in play", "{0} in play", "{group} (in|on) garden", "{group}"),
    _count(YourTurn(), "own turn", "turn of yours now", holds="it is your turn", clauses=("it's your turn",)),
    _count(
        ThisIs(),
        "{state} this",
        "{0} this",
        holds="this is {0}",
        clauses=("this {kind} is {state}",),
    ),
    _count(
        ItIs(),
        "{group} that is it",
        "{0} that is it",
        holds="it is a {0}",
        clauses=("it (was|'s) a {group}",),
    ),
    *[
        phrase
        for figure, word in ((c.POWER, "power"), (c.TOUGHNESS, "toughness"), (c.COST, "cost"))
        for phrase in (
            _count(Figure(figure, False), f"its {word}", f"its {word}", f"(that|sacrificed) {{kind}} {word}"),
            _count(
                Figure(figure, True), f"own {word}", f"this card’s {word}", f"(this|this {{kind}}) {word}"
            ),
        )
    ],
    *_history(),
    THAT_MUCH,
]
BASIC: Final = (
    InGarden,
    InCompost,
    InHand,
    Hp,
    CountersOnThis,
)  # The built-in cards' rules are enough for these.


def will_hold(board: Board, condition: Measure | None, seat: i64, card: c.Card) -> bool:
    """Once this card has been played from the hand."""
    if condition is None:
        return True
    found = condition.found(board, seat, 0)
    if isinstance(condition.count, InHand) and condition.selector.side is Side.YOURS:
        found -= 1
    elif isinstance(condition.count, InGarden) and selectors.will_be_in(card, condition.selector):
        found += 1
    return condition.is_met_by(found)
