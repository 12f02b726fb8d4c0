"""The Specialists that are played as part of buying a Victory Card (V14). payment.py applies them."""

from mypy_extensions import i64

from potager.games.vicious.cards.card_types import NO_BUYING
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.fern_garden import can_afford, lowered, pay
from potager.games.vicious.rules.gardening import win_victory_card
from potager.games.vicious.rules.lasting import cost_of, use_up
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
            cost = cost_of(board, board.card(offer))
            if cost.shortfall(have) <= self.discount + cost.waived and not board.garden.granted & NO_BUYING:
                use_up(board, offer)
                pay(board, own_cost, from_largest=False)
                pay(board, lowered(cost, have, self.discount + cost.waived), from_largest=True)
                win_victory_card(board, board.pile_of(offer))
                return True
        return False


class GreatAuntBev(Discount):
    name = "Great Aunt Bev"


class Bumpkin(Discount):
    name = "Bumpkin"


class Florist(Discount):
    name = "Florist"


class Herbalist(Discount):
    name = "Herbalist"
