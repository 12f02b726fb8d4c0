"""Collects what a card can act on, and says where a card in play can go."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from potager.games.vicious.cards.card_types import is_marker
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.garden import Garden, Spot
from potager.games.vicious.rules.gardening import can_place
from potager.games.vicious.rules.places import NOWHERE, RETIRED, at


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Targets:
    """Lists the moves that it is offered. With no list to fill, it only asks whether there is one."""

    def __init__(self, card: i64, moves: list[i64] | None, origin: i64, emptied: i64) -> None:
        self.card = card  # Whose targets these are.
        self.moves = moves
        self.origin = origin  # Where it last lifted a card or set one down, or NOWHERE.
        self.emptied = (
            emptied  # Plots that its payment would clear: a bit for each category, seat after seat.
        )
        self.is_answered = False  # So a long search may stop.

    def offer(self, move_type: i64, what: i64, where: i64) -> None:
        if self.moves is None:
            self.is_answered = True
        else:
            self.moves.append(m.move(move_type, what, where))

    def stands(self, garden: Garden, plot: Spot) -> bool:
        """Whether the Plot will be there once the card is paid for (V9, V12)."""
        return plot.size > 0 and not self.emptied >> (garden.seat * CATEGORIES + plot.slot) & 1

    def offer_each_in(self, board: Board, pile: i64) -> None:
        cards = board.pile(pile)
        for card in cards[:1] if self.moves is None else sorted(set(cards)):
            self.offer(m.TAKE, card, pile)

    def offer_destinations(self, board: Board, card: i64) -> None:
        """For a card that was lifted from `origin`, or that comes from a hand (V11, V18)."""
        for garden in board.gardens:
            if card < CATEGORIES:
                if at(garden.seat, card) != self.origin and board.can_add(garden, garden.plots[card]):
                    self.offer(m.PUT, card, at(garden.seat, card))
            else:
                for plot in garden.plots:
                    if not self.is_answered and self.stands(garden, plot):
                        self._offer_spot(board, card, garden, plot)
                for won in garden.victory:
                    self._offer_spot(board, card, garden, won)
            if self.is_answered:
                return
        if is_marker(card) and self.origin != NOWHERE:
            self.offer(m.PUT, card, RETIRED)

    def _offer_spot(self, board: Board, card: i64, garden: Garden, spot: Spot) -> None:
        place = at(garden.seat, spot.slot)
        if place != self.origin and can_place(board, card, garden, spot):
            self.offer(m.PUT, card, place)

    def offer_if_movable(self, board: Board, card: i64, place: i64) -> None:
        """Offer to take this card, if it then has somewhere to go."""
        further = Targets(self.card, None, place, self.emptied)
        further.offer_destinations(board, card)
        if further.is_answered:
            self.offer(m.TAKE, card, place)
