"""What a card costs as things stand, and the static abilities that change it."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules import selectors
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.verb_base import APART, NabisVerb, shown
from potager.model.abilities import Ability, Step, holds
from potager.model.costs import Resources, resources

_LESS: Final = "Costs less: the part in any colour falls first, and then whichever colour has most left."


class Pricing(NabisVerb):
    layer = APART
    flag = c.CHANGES_PRICES
    sign: ClassVar[int] = -1
    is_own: ClassVar[bool] = False  # It is about its own card, in the hand.

    def fault(self, step: Step, ability: Ability) -> str:
        if step.selector.state:
            return "asks what a card is doing, and cards in a hand do nothing."
        return "" if ability.trigger is c.STATIC else "works only after 'static:'."


@final
class ThisCostsLess(Pricing):
    spelling = "this costs {number} less"
    also = ("(this|this {kind}|) costs {number} (any|) less (to play|)",)
    wording = "this costs {0} less"
    lasting_wording = "this costs {0} less"
    reminder = _LESS
    examples = shown("plant", "static: this costs 1 less per your plant", "It can fall to nothing.")
    is_own = True


@final
class ThisCostsMore(Pricing):
    spelling = "this costs {number} more"
    also = ("(this|this {kind}|) costs {number} (any|) more (to play|)",)
    wording = "this costs {0} more"
    lasting_wording = "this costs {0} more"
    examples = shown("plant", "static: this costs 1 more per enemy plant", "In any colour.")
    is_own = True
    sign = 1


@final
class CostLess(Pricing):
    spelling = "{buyer} cost {number} less"
    also = ("{buyer} cost {number} (any|) less (to play|)",)
    wording = "{0} cost {1} less"
    lasting_wording = "{0} cost {1} less"
    reminder = _LESS
    examples = shown("heirloom", "static: your treatments cost 1 less", "The part in any colour falls first.")


@final
class CostMore(Pricing):
    spelling = "{buyer} cost {number} more"
    also = ("{buyer} cost {number} (any|) more (to play|)",)
    wording = "{0} cost {1} more"
    lasting_wording = "{0} cost {1} more"
    examples = shown("pest", "static: enemy treatments cost 1 more", "In any colour. Canna stays free.")
    sign = 1


def price_of(board: Board, seat: i64, card: Card, x: i64 = 0) -> Resources:
    if not board.is_rich or card.kind == c.CANNA:
        return card.price
    price, change = card.price, _change(board, card, seat, 0, card, seat)
    if card.kicker is None:
        change += x
    elif x:
        price = resources([own + more for own, more in zip(card.cost, card.kicker.as_list(), strict=True)])
    if board.active.has(c.CHANGES_PRICES) or board.defender.has(c.CHANGES_PRICES):
        for source in board.active.actors + board.defender.actors:
            if source.marks & c.SILENCED == 0:
                change += _change(board, source.card, source.seat, source.serial, card, seat)
    return with_more(price, change)


def with_more(price: Resources, change: i64) -> Resources:
    """More is of any colour. Less comes off that part, and then off whichever colour has most left."""
    if change == 0:
        return price
    found = price.copy()
    found.add(c.ANY_COLOR, max(change, -price.of(c.ANY_COLOR)))
    for _ in range(min(-change, price.total) - price.of(c.ANY_COLOR)):
        counts = found.as_list()
        found.add(counts.index(max(counts)), -1)
    return found


def _change(board: Board, source: Card, seat: i64, serial: i64, card: Card, buyer: i64) -> i64:
    """By the abilities of one card, which with no serial is the one to be played."""
    change: i64 = 0
    if source.has(c.CHANGES_PRICES):
        for ability in source.abilities:
            for step in ability.steps:
                verb = step.verb
                if isinstance(verb, Pricing) and verb.is_own == (serial == 0):
                    fits = selectors.is_on_side(step.selector, seat, buyer) and card.fits(step.selector)
                    if fits and holds(ability.condition, board, seat, serial):
                        change += verb.sign * step.amount(board, seat, serial)
    return change
