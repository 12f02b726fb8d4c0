"""How Fern chooses among Plots, plants and buys (V33 to V35). The cards' classes use these."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.card_types import HELPER, NO_BUYING, WILD, is_placed
from potager.games.vicious.cards.cost import Cost
from potager.games.vicious.cards.plant_counts import CATEGORIES, PlantCounts, count_in, counts_of
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.extras import Happening
from potager.games.vicious.rules.gardening import clear_empty_plots, win_victory_card
from potager.games.vicious.rules.lasting import cost_of, use_up
from potager.games.vicious.rules.options import FERN
from potager.games.vicious.rules.places import COMPOST, FIRST_PILE, IN_PLAY, NOWHERE, RETIRED, SECOND_PILE, at
from potager.model.events import Common

YOU: Final = 0


def plots(board: Board, seat: int) -> list[int]:
    """The Plots that exist, from left to right."""
    return [at(seat, plot.slot) for plot in board.gardens[seat].plots if plot.size]


def unafflicted(board: Board) -> list[int]:
    return [place for place in plots(board, FERN) if board.gardens[FERN].can_harvest(board.spot(place))]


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
    board.note(t.ON_SPECIALIST, FERN, specialist)
    if not is_placed(specialist) and board.card(specialist).kind != HELPER:
        board.move_card(specialist, IN_PLAY, RETIRED)
        board.emit_own(Common.CARDS_MOVED)


def can_afford(board: Board, cost: Cost) -> bool:
    return cost.can_be_met(0, board.gardens[FERN].harvestable())


def pay(board: Board, cost: Cost, from_largest: bool) -> None:
    """Pay the category icons, then each "any" icon from her largest or her smallest Plot."""
    if cost.printed == 0:
        return
    places = [at(FERN, category) for category in range(CATEGORIES) for _ in range(cost.icons[category])]
    for plot in places:
        pluck(board, plot, COMPOST)
    for _ in range(cost.any_icons):
        places.append(_leftmost_best(board, unafflicted(board), 1 if from_largest else -1))
        pluck(board, places[-1], COMPOST)
    if board.has_effects:
        cards = board.pile(COMPOST)[-len(places) :]
        board.extras.happenings.append(Happening(t.ON_HARVEST, FERN, cards, places))
    board.emit_own(ViciousEvent.HARVESTED)
    clear_empty_plots(board)


def lowered(cost: Cost, have: PlantCounts, discount: i64) -> Cost:
    """She drops the icons that she can't pay, then "any" icons, then the leftmost (V38)."""
    icons = [min(cost.icons[category], count_in(have, category)) for category in range(CATEGORIES)]
    spare = discount - (sum(cost.icons) - sum(icons))
    any_icons = max(0, cost.any_icons - spare)
    spare -= cost.any_icons - any_icons
    for category in range(CATEGORIES):
        dropped = min(spare, icons[category])
        icons[category] -= dropped
        spare -= dropped
    return Cost(icons, any_icons)


def buy_all_she_can(board: Board) -> None:
    pile = FIRST_PILE
    while pile <= SECOND_PILE and not board.gardens[FERN].granted & NO_BUYING:
        cards = board.pile(pile)
        cost = cost_of(board, board.card(cards[-1])) if cards else None
        if cost is not None and can_afford(board, cost):
            use_up(board, cards[-1])
            have = board.gardens[FERN].harvestable()
            pay(board, lowered(cost, have, cost.waived) if cost.waived else cost, from_largest=True)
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
