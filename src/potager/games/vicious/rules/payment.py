"""Choosing the Plants that pay a cost.

A pick is offered only if the payment can be finished from it. Nothing is harvested until the last pick (V9).
"""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards.card_types import (
    BOTANIST,
    CATEGORIES,
    CURMUDGEON,
    FIRST_DISCOUNT,
    FIRST_VICTORY,
    HAREMAN,
    MANURE,
    NO_CARD,
    TERRARIUM,
    WEEDLEDEE,
    WEEDLEDUM,
    WORMSWORTH,
)
from potager.games.vicious.cards.cost import DISCOUNT, Cost
from potager.games.vicious.cards.plant_counts import PlantCounts, total_of
from potager.games.vicious.rules.board import BUYING, Board
from potager.games.vicious.rules.garden import HARVESTING
from potager.games.vicious.rules.gardening import may, tidy
from potager.games.vicious.rules.moves import DISCOUNT_WITH, PAY, move
from potager.games.vicious.rules.places import COMPOST, IN_PLAY, at
from potager.games.vicious.rules.spendable import PICKS, Spendable, card_of, spendable_of
from potager.games.vicious.rules.targets import has_target

MANURE_PLANTS: Final = 7
_MANURE_COST: Final = Cost([0] * CATEGORIES, MANURE_PLANTS)
_TERRARIUM_COST: Final = Cost([0] * CATEGORIES, 1)


def cost_to_use(board: Board, card: i64) -> Cost:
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


def spendable_now(board: Board) -> Spendable:
    """What the gardener to move could begin to pay with."""
    return spendable_of(board.garden) if may(board, HARVESTING) else Spendable(0, 0, False)


def spendable_left(board: Board) -> Spendable:
    """What is left for the payment under way. Nothing, if its picks so far are not there to be made."""
    spendable = _usable(board, NO_CARD if board.step == BUYING else board.card, spendable_of(board.garden))
    for pick in board.paid:
        if not spendable.has(pick):
            return Spendable(0, 0, False)
        spendable = spendable.after(pick)
    return spendable


def can_buy(board: Board, card: i64, spendable: Spendable) -> bool:
    cost = board.options.cards.costs[card]
    return _can_afford(board, cost, spendable.spare, FIRST_DISCOUNT, 0) and may(board, HARVESTING)


def can_pay_for(board: Board, card: i64) -> bool:
    """Whether some payment for using `card` is possible, whatever the card then does."""
    return _usable(board, card, spendable_now(board)).can_meet(cost_to_use(board, card))


def can_use(board: Board, card: i64, spendable: Spendable) -> bool:
    cost, usable = cost_to_use(board, card), _usable(board, card, spendable)
    return usable.can_meet(cost) and _leads_somewhere(board, cost, card, usable)


def payment_moves(board: Board) -> list[i64]:
    cost, spendable = cost_due(board), spendable_left(board)
    buying = board.step == BUYING
    moves: list[i64] = []
    if buying and not board.paid:
        _add_discounts(board, cost, spendable.spare, moves)
    for pick in range(PICKS):
        if spendable.has(pick):
            rest = spendable.after(pick)
            if rest.can_meet(cost) and (buying or _leads_somewhere(board, cost, board.card, rest)):
                moves.append(move(PAY, card_of(pick), at(board.turn, pick >> 1)))
    return moves


def harvest(board: Board, paid: list[i64]) -> None:
    if not paid:
        return
    for pick in paid:
        board.carry(card_of(pick), at(board.turn, pick >> 1), COMPOST)
    board.done |= HARVESTING
    board.tell("{who} harvested {cards}.")
    tidy(board)


def _add_discounts(board: Board, cost: Cost, have: PlantCounts, moves: list[i64]) -> None:
    played = board.pile(IN_PLAY)
    costs = board.options.cards.costs
    for card in range(played[-1] if played else FIRST_DISCOUNT, FIRST_VICTORY):
        if board.garden.holds(card) and _can_afford(board, cost.discounted(costs[card]), have, card, 1):
            moves.append(move(DISCOUNT_WITH, card))


def _can_afford(board: Board, cost: Cost, have: PlantCounts, first: i64, spent: i64) -> bool:
    """With or without more discounts from `first` on, of which `spent` copies are already counted."""
    if cost.can_be_met(0, have):
        return True
    garden = board.garden
    if cost.total - DISCOUNT * garden.specialists_held > total_of(have):
        return False  # Not even with a hand of discounts.
    card = garden.next_held(first)
    while card < FIRST_VICTORY:
        used = spent if card == first else 0
        if garden.hand[card] > used:
            cheaper = cost.discounted(board.options.cards.costs[card])
            if _can_afford(board, cheaper, have, card, used + 1):
                return True
        card = garden.next_held(card + 1)
    return False


def _usable(board: Board, card: i64, spendable: Spendable) -> Spendable:
    """The Terrarium takes only a Wild Bloom, and Manure only the Plants of one large Plot."""
    if card == TERRARIUM:
        return Spendable(0, spendable.wilds, False)
    if card == MANURE and spendable.spare:
        large = spendable_of(board.garden, MANURE_PLANTS)
        return Spendable(large.plants, large.wilds, True)
    return spendable


def _leads_somewhere(board: Board, cost: Cost, card: i64, spendable: Spendable) -> bool:
    """Whether the payment can be finished so that the card still has something to do (V12)."""
    if card == TERRARIUM or (card == WORMSWORTH and cost.total > 0):
        return True
    ignores_plots = card in (MANURE, HAREMAN, WEEDLEDEE, WEEDLEDUM)
    if ignores_plots or total_of(spendable.paid) >= cost.total:
        return has_target(board, card, spendable.emptied)
    # No payment takes a target from these two, and they alone can gain one from it.
    gains = card in (BOTANIST, CURMUDGEON)
    if gains and has_target(board, card, spendable.emptied):
        return True
    for pick in range(PICKS):
        if not spendable.has(pick):
            continue
        rest = spendable.after(pick)
        if rest.can_meet(cost):
            if _leads_somewhere(board, cost, card, rest):
                return True
            if not gains and not has_target(board, card, spendable.emptied):
                return False
    return False
