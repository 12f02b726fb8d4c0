"""How Fern chooses among Plots, plants and buys (V33 to V35). The cards' classes use these."""

from typing import Final

from potager.games.vicious.cards.card_types import WILD, is_placed
from potager.games.vicious.cards.cost import Cost
from potager.games.vicious.cards.plant_counts import CATEGORIES, counts_of
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.gardening import clear_empty_plots, win_victory_card
from potager.games.vicious.rules.options import FERN
from potager.games.vicious.rules.places import COMPOST, FIRST_PILE, IN_PLAY, NOWHERE, RETIRED, SECOND_PILE, at
from potager.model.events import Common

YOU: Final = 0


def plots(board: Board, seat: int) -> list[int]:
    """The Plots that exist, from left to right."""
    return [at(seat, plot.slot) for plot in board.gardens[seat].plots if plot.size]


def unafflicted(board: Board) -> list[int]:
    return [place for place in plots(board, FERN) if not board.spot(place).afflicted]


def unprotected(board: Board, seat: int) -> list[int]:
    return [place for place in plots(board, seat) if not board.is_protected(place)]


def largest(board: Board, places: list[int]) -> int:
    """The leftmost of the largest, or NOWHERE if there is none."""
    return _leftmost_best(board, places, 1)


def smallest(board: Board, places: list[int]) -> int:
    return _leftmost_best(board, places, -1)


def _leftmost_best(board: Board, places: list[int], sign: int) -> int:
    best = NOWHERE
    for place in places:
        if best == NOWHERE or sign * board.spot(place).size > sign * board.spot(best).size:
            best = place
    return best


def pluck(board: Board, plot: int, target: int) -> None:
    """Wild Blooms go first, so that she never strands one."""
    spot = board.spot(plot)
    board.move_card(WILD if spot.wilds else spot.slot, plot, target)


def tries(board: Board) -> int:
    """How many Specialists she goes through to find one that she can use."""
    return 1 if "no_redraw" in board.options.fern else 2


def clear_up(board: Board, specialist: int) -> None:
    clear_empty_plots(board)
    if not is_placed(specialist):
        board.move_card(specialist, IN_PLAY, RETIRED)
        board.emit_own(Common.CARDS_MOVED)


def can_afford(board: Board, cost: Cost) -> bool:
    return cost.can_be_met(0, board.gardens[FERN].harvestable())


def pay(board: Board, cost: Cost, from_largest: bool) -> None:
    """Pay the category icons, then each "any" icon from her largest or her smallest Plot."""
    if cost.printed == 0:
        return
    for category in range(CATEGORIES):
        for _ in range(cost.icons[category]):
            pluck(board, at(FERN, category), COMPOST)
    for _ in range(cost.any_icons):
        pluck(board, _leftmost_best(board, unafflicted(board), 1 if from_largest else -1), COMPOST)
    board.emit_own(ViciousEvent.HARVESTED)
    clear_empty_plots(board)


def buy_all_she_can(board: Board) -> None:
    pile = FIRST_PILE
    while pile <= SECOND_PILE:
        cards = board.pile(pile)
        if cards and can_afford(board, board.card(cards[-1]).cost):
            pay(board, board.card(cards[-1]).cost, from_largest=True)
            win_victory_card(board, pile)
            pile = FIRST_PILE
        else:
            pile += 1


def most_useful(board: Board, categories: list[int]) -> int:
    """The first of the categories in which one more Plant brings her closest to a Victory Card."""
    garden = board.gardens[FERN]
    costs = [board.card(card).cost for card in board.offers()]
    best = categories[0]
    best_distances: list[int] = []
    for category in categories:
        have = garden.harvestable()
        if not garden.plots[category].afflicted:
            have += counts_of(category, 1)
        distances = sorted([cost.shortfall(have) for cost in costs])
        if not best_distances or distances < best_distances:
            best, best_distances = category, distances
    return best
