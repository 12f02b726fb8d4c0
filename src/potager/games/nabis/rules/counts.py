"""What `if` and `per` can count."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import extras, selectors
from potager.games.nabis.rules.board import Board, Player
from potager.games.nabis.rules.limits import MAX_AMOUNT
from potager.model.abilities import Count, Frame, Measure
from potager.model.selectors import NO_LIMIT, Selector, Side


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
        at, card = (
            self.figure + (0 if self.is_own else extras.OWN_FIGURES),
            frame.card if self.is_own else frame.it_card,
        )
        if card < 0:
            return (
                0 if frame.chosen or frame.at < 0 or not frame.step.is_aimed else 1
            )  # It is still to be chosen.
        if self.figure != c.COST and at < len(frame.last_known):
            return max(0, frame.last_known[at])
        return board.card(card).figure(self.figure)


@final
class Had(NabisCount):
    """Counters or charges, on a card that may have left."""

    recalls = True

    def __init__(self, are_charges: bool) -> None:
        self.are_charges = are_charges

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        permanent = board.find(serial)
        return (
            0 if permanent is None else permanent.extras.charges if self.are_charges else permanent.counters
        )

    def within(self, board: Board, selector: Selector, frame: Frame) -> i64:
        if board.find(frame.serial) is None and len(frame.last_known) >= extras.OWN_FIGURES:
            return max(0, frame.last_known[2 + self.are_charges])
        return self.of(board, selector, frame.seat, frame.serial)


@final
class ItIsGone(NabisCount):
    recalls = True

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return 0

    def within(self, board: Board, selector: Selector, frame: Frame) -> i64:
        return int(frame.it_card >= 0 and board.find(frame.it) is None)


@final
class Kicked(NabisCount):
    recalls = True

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return 0

    def within(self, board: Board, selector: Selector, frame: Frame) -> i64:
        return frame.x


@final
class BearerIs(NabisCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        bearer = board.find(selectors.bearer_of(board, serial))
        return int(bearer is not None and selectors.is_in(board, bearer, selector, serial))


@final
class GreatestPower(NabisCount):
    searches = True

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return max([0] + [int(each.power) for each in selectors.members(board, selector, seat, serial)])


@final
class OfThatPlayer(NabisCount):
    """The cards in that Gardener's hand or deck."""

    recalls = True

    def __init__(self, is_deck: bool) -> None:
        self.is_deck = is_deck

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return 1

    def within(self, board: Board, selector: Selector, frame: Frame) -> i64:
        if frame.player < 0:
            return MAX_AMOUNT  # That Gardener is still to be chosen.
        player = board.player(frame.player)
        return len(player.deck if self.is_deck else player.hand)


@final
class HpLead(NabisCount):
    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return max(0, 2 * _whose(board, selector, seat).hp - board.active.hp - board.defender.hp)


@final
class Lead(NabisCount):
    """How many more of something one Garden has than the other."""

    searches = True

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        ahead = len(selectors.members(board, selector, seat, serial))
        return max(0, ahead - len(selectors.members(board, selector, 1 - seat, serial)))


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
