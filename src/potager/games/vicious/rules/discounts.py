"""The Specialists that are played as part of buying a Victory Card (V14). payment.py applies them."""

from mypy_extensions import i64

from potager.games.vicious.cards.cost import Cost
from potager.games.vicious.cards.plant_counts import CATEGORIES, PlantCounts, count_in
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.fern_garden import can_afford, pay
from potager.games.vicious.rules.gardening import win_victory_card
from potager.games.vicious.rules.options import FERN
from potager.games.vicious.rules.verb import Specialist


class Discount(Specialist):
    text = "Play while you buy a Victory Card: it costs any two Plants fewer."
    is_usable = False
    discount = 2

    def fern_plays(self, board: Board, card: i64) -> bool:
        own_cost = board.card(card).cost
        if not can_afford(board, own_cost):
            return False
        trial = board.copy()
        pay(trial, own_cost, from_largest=False)
        have = trial.gardens[FERN].harvestable()
        for offer in board.offers():
            cost = board.card(offer).cost
            if cost.shortfall(have) <= self.discount:
                pay(board, own_cost, from_largest=False)
                pay(board, self._lowered(cost, have), from_largest=True)
                win_victory_card(board, board.pile_of(offer))
                return True
        return False

    def _lowered(self, cost: Cost, have: PlantCounts) -> Cost:
        """She drops the icons that she can't pay, then "any" icons, then the leftmost (V38)."""
        icons = [min(cost.icons[category], count_in(have, category)) for category in range(CATEGORIES)]
        spare = self.discount - (sum(cost.icons) - sum(icons))
        any_icons = max(0, cost.any_icons - spare)
        spare -= cost.any_icons - any_icons
        for category in range(CATEGORIES):
            dropped = min(spare, icons[category])
            icons[category] -= dropped
            spare -= dropped
        return Cost(icons, any_icons)


class GreatAuntBev(Discount):
    name = "Great Aunt Bev"


class Bumpkin(Discount):
    name = "Bumpkin"


class Florist(Discount):
    name = "Florist"


class Herbalist(Discount):
    name = "Herbalist"
