"""Choosing the Plants that pay a cost.

A payment is made one pick at a time in a fixed order, so each payment has one spelling, and a pick
is offered only if the payment can be finished from it. A pick is `2 * category`, plus 1 for a Wild
Bloom. Nothing is harvested until the last pick (V9).
"""

from typing import Final

from potager.games.vicious.board import BUYING, Board
from potager.games.vicious.cards import (
    CATEGORIES,
    FIRST_DISCOUNT,
    FIRST_VICTORY,
    MANURE,
    NO_CARD,
    TERRARIUM,
    WILD,
    WORMSWORTH,
)
from potager.games.vicious.cost import Cost
from potager.games.vicious.garden import HARVESTING, Garden
from potager.games.vicious.gardening import may, tidy
from potager.games.vicious.moves import DISCOUNT_WITH, PAY, move
from potager.games.vicious.places import COMPOST, IN_PLAY, at, slot_of
from potager.games.vicious.targets import targets

PICKS: Final = 2 * CATEGORIES
MANURE_PLANTS: Final = 7
_MANURE_COST: Final = Cost([0] * CATEGORIES, MANURE_PLANTS)
_TERRARIUM_COST: Final = Cost([0] * CATEGORIES, 1)


def pick_of(card: int, plot: int) -> int:
    return 2 * slot_of(plot) + (1 if card == WILD else 0)


def card_of(pick: int) -> int:
    return WILD if pick & 1 else pick >> 1


def cost_to_use(board: Board, card: int) -> Cost:
    if card == MANURE:
        return _MANURE_COST
    return _TERRARIUM_COST if card == TERRARIUM else board.options.cards.costs[card]


def cost_due(board: Board) -> Cost:
    """What the payment under way comes to."""
    if board.step != BUYING:
        return cost_to_use(board, board.card)
    costs = board.options.cards.costs
    cost = costs[board.card]
    for specialist in board.pile(IN_PLAY):
        cost = cost.discounted(costs[specialist])
    return cost


def can_buy(board: Board, card: int) -> bool:
    return may(board, HARVESTING) and _can_afford(board, board.options.cards.costs[card], FIRST_DISCOUNT, 0)


def can_pay_for(board: Board, card: int) -> bool:
    """Whether some payment for using `card` is possible, whatever the card then does."""
    cost = cost_to_use(board, card)
    return cost.total == 0 or (may(board, HARVESTING) and _can_finish(board, cost, card, []))


def can_use(board: Board, card: int) -> bool:
    return can_pay_for(board, card) and _leads_somewhere(board, cost_to_use(board, card), card, [])


def payment_moves(board: Board) -> list[int]:
    cost = cost_due(board)
    buying = board.step == BUYING
    moves = _discount_moves(board, cost) if buying and not board.paid else []
    for pick in _next_picks(board, cost, NO_CARD if buying else board.card, board.paid):
        if buying or _leads_somewhere(board, cost, board.card, [*board.paid, pick]):
            moves.append(move(PAY, card_of(pick), at(board.turn, pick >> 1)))
    return moves


def harvest(board: Board, paid: list[int]) -> None:
    if not paid:
        return
    for pick in paid:
        board.carry(card_of(pick), at(board.turn, pick >> 1), COMPOST)
    board.done |= HARVESTING
    board.tell("{who} harvested {cards}.")
    tidy(board)


def _discount_moves(board: Board, cost: Cost) -> list[int]:
    played = board.pile(IN_PLAY)
    costs = board.options.cards.costs
    return [
        move(DISCOUNT_WITH, card)
        for card in range(played[-1] if played else FIRST_DISCOUNT, FIRST_VICTORY)
        if board.garden.hand[card] and _can_afford(board, cost.discounted(costs[card]), card, 1)
    ]


def _can_afford(board: Board, cost: Cost, first: int, spent: int) -> bool:
    """With or without more discounts from `first` on, of which `spent` copies are already counted."""
    if cost.can_be_met([0] * CATEGORIES, board.garden.harvestable()):
        return True
    for card in range(first, FIRST_VICTORY):
        used = spent if card == first else 0
        if board.garden.hand[card] > used:
            cheaper = cost.discounted(board.options.cards.costs[card])
            if _can_afford(board, cheaper, card, used + 1):
                return True
    return False


def _stock(garden: Garden, using: int, paid: list[int]) -> list[int]:
    """How many cards each pick has left to give towards using that card."""
    stock = [0] * PICKS
    for plot in garden.plots:
        if not garden.can_harvest(plot):
            continue
        if using == MANURE and (plot.size < MANURE_PLANTS or (len(paid) > 0 and paid[0] >> 1 != plot.slot)):
            continue
        stock[2 * plot.slot] = 0 if using == TERRARIUM else plot.plants
        stock[2 * plot.slot + 1] = plot.wilds
    for pick in paid:
        stock[pick] -= 1
    return stock


def _can_finish(board: Board, cost: Cost, using: int, paid: list[int]) -> bool:
    stock = _stock(board.garden, using, paid)
    counted = [0] * CATEGORIES
    for pick in paid:
        if stock[pick] < 0:
            return False
        counted[pick >> 1] += 1
    spare = [0] * CATEGORIES
    for pick in range(paid[-1] if paid else 0, PICKS):
        spare[pick >> 1] += stock[pick]
    return cost.can_be_met(counted, spare)


def _next_picks(board: Board, cost: Cost, using: int, paid: list[int]) -> list[int]:
    stock = _stock(board.garden, using, paid)
    return [
        pick
        for pick in range(paid[-1] if paid else 0, PICKS)
        if stock[pick] > 0 and _can_finish(board, cost, using, [*paid, pick])
    ]


def _leads_somewhere(board: Board, cost: Cost, card: int, paid: list[int]) -> bool:
    """Whether the payment can be finished so that the card still has something to do (V12)."""
    if card == TERRARIUM or (card == WORMSWORTH and cost.total > 0):
        return True
    if card == MANURE:
        return len(targets(board, card)) > 0
    if len(paid) < cost.total:
        for pick in _next_picks(board, cost, card, paid):
            if _leads_somewhere(board, cost, card, [*paid, pick]):
                return True
        return False
    # Paying changes a card's targets only by emptying a Plot.
    for pick in paid:
        if not pick & 1 and paid.count(pick) == board.garden.plots[pick >> 1].plants:
            board = board.copy()
            harvest(board, paid)
            break
    return len(targets(board, card)) > 0
