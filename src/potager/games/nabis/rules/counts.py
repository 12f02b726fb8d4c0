"""What `if` and `per` can count."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from potager.abilities.grammar import Phrase
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import selectors
from potager.games.nabis.rules.board import Board, Player
from potager.model.abilities import Count, Measure
from potager.model.selectors import NO_LIMIT, Selector, Side


class NabisCount(Count[Board]):
    searches: ClassVar[bool] = False  # It goes through a Garden or a Compost.

    def depends_on(self, selector: Selector) -> i64:
        """What can change it, for a static ability."""
        return c.ALL_ELSE


def count_of(measure: Measure) -> NabisCount:
    assert isinstance(measure.count, NabisCount)
    return measure.count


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


PHRASES: Final = [
    Phrase((InGarden(), Side.YOURS), "your {group}", "friendly {0}"),
    Phrase((InGarden(), Side.ENEMY), "enemy {group}", "enemy {0}"),
    Phrase(
        (InCompost(), Side.YOURS), "{kind} in compost", "{0} in your Compost", ("{kind} in your compost",)
    ),
    Phrase((InCompost(), Side.ENEMY), "{kind} in enemy compost", "{0} in your opponent’s Compost"),
    Phrase((InHand(), Side.YOURS), "[card|cards] in hand", "[card|cards] in your hand"),
    Phrase((InHand(), Side.ENEMY), "[card|cards] in enemy hand", "[card|cards] in your opponent’s hand"),
    Phrase((Hp(), Side.YOURS), "hp", "HP"),
    Phrase((Hp(), Side.ENEMY), "enemy hp", "enemy HP"),
    Phrase(CountersOnThis(), "[counter|counters] on this", "[counter|counters] on this"),
]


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
