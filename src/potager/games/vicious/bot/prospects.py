"""One gardener's points, and how near they are to the cards on offer, counted up for the network."""

from typing import Final, final

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards.cost import FREE, Cost
from potager.games.vicious.cards.plant_counts import CATEGORIES, PlantCounts, count_in, counts_of
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.garden import PLANTING, Garden
from potager.games.vicious.rules.scoring import score
from potager.model.board import NO_SEAT

_FAR: Final = 9


def has_turn_left(board: Board, seat: i64) -> bool:
    """After the current one."""
    if board.ends_at == NO_SEAT:
        return True
    seats = board.options.seats
    return 0 < (seat - board.turn) % seats < ((board.ends_at - board.turn) % seats or seats)


@final
class Prospects:
    """What is said to be with the hand is its gardener's secret."""

    def __init__(self, board: Board, garden: Garden) -> None:
        self.garden: Final = garden
        self.score: Final = score(board, garden.seat)
        self.lead: i64 = 0  # Of its side.
        self.have: Final = garden.harvestable()
        self.in_sight: PlantCounts = self.have  # With the hand.
        self.discount: i64 = 0
        self._worths: PlantCounts = 0
        for plot in garden.plots:
            worth = 0 if plot.afflicted else 1 + plot.bird_bath
            if garden.victory:
                plot.plants += 1
                worth = score(board, garden.seat) - self.score
                plot.plants -= 1
            self._worths += counts_of(plot.slot, max(0, min(worth, _FAR)))
        spare: i64 = 0
        for card in garden.hand:
            if not c.is_plant(card):
                self.discount += max(0, board.card(card).discount - board.card(card).cost.printed)
            elif garden.banned & PLANTING == 0 and card == c.WILD:
                spare += 1
            elif (
                garden.banned & PLANTING == 0 and card < CATEGORIES and garden.can_harvest(garden.plots[card])
            ):
                self.in_sight += counts_of(card, 1)
        # How many Plants short of the cards on offer.
        self.nearest: i64 = _FAR
        self.farthest: i64 = 0
        self.nearest_with_hand: i64 = _FAR
        self.farthest_with_hand: i64 = 0
        self._aim: Cost = FREE
        self._aim_with_hand: Cost = FREE
        for card in board.offers():
            cost = board.card(card).cost
            short, with_hand = (
                cost.shortfall(self.have),
                max(0, cost.shortfall(self.in_sight) - spare - self.discount),
            )
            if short < self.nearest:
                self.nearest, self._aim = short, cost
            if with_hand < self.nearest_with_hand:
                self.nearest_with_hand, self._aim_with_hand = with_hand, cost
            self.farthest = max(self.farthest, short)
            self.farthest_with_hand = max(self.farthest_with_hand, with_hand)

    def compare(self, board: Board, everyone: list["Prospects"]) -> None:
        sides = board.options.sides
        best: i64 = -(1 << 30)
        own: i64 = 0
        for side in range(sides):
            total: i64 = 0
            seat = side
            while seat < len(everyone):
                total, seat = total + everyone[seat].score, seat + sides
            if side == self.garden.seat % sides:
                own = total
            else:
                best = max(best, total)
        self.lead = own - best

    def worth(self, category: i64) -> i64:
        """The points of one more Plant."""
        return count_in(self._worths, category)

    def lacks(self, category: i64) -> i64:
        """For the nearest card. Below 0, so many are to spare."""
        return count_in(self._aim.counts, category) - count_in(self.have, category)

    def lacks_with_hand(self, category: i64) -> i64:
        return count_in(self._aim_with_hand.counts, category) - count_in(self.in_sight, category)
