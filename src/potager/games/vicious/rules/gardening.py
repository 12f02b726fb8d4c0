"""What a gardener may do, clearing Plots, and winning Victory Cards. People and Fern share these rules."""

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.events import ViciousEvent
from potager.games.vicious.rules.garden import (
    HARVESTING,
    NO_AFFLICTING,
    NO_GIVING,
    NO_RIVALS_AFFLICTING,
    PLANTING,
    Garden,
    Spot,
)
from potager.games.vicious.rules.places import at
from potager.model.board import NO_SEAT


def may(board: Board, action: i64) -> bool:
    """Whether PLANTING or HARVESTING is allowed now (V13, V23)."""
    if board.garden.banned & action:
        return False
    if action == HARVESTING and board.garden.granted & c.NO_HARVESTING:
        return False
    other = PLANTING + HARVESTING - action
    return not board.done & other or not board.garden.has(c.PLANTS_OR_HARVESTS)


def clear_empty_plots(board: Board) -> None:
    """Clear the Plots that have no Plant left. Only after a whole payment or effect (V9)."""
    for garden in board.gardens:
        for plot in garden.plots:
            if plot.plants or plot.is_bare:
                continue
            place = at(garden.seat, plot.slot)
            if plot.wilds:
                while plot.wilds:
                    board.move_card(c.WILD, place, p.COMPOST)
                board.emit_own(ViciousEvent.WILDS_STRANDED)
            if not plot.is_bare:
                for card in plot.cards():
                    board.move_card(card, place, p.RETIRED)
                board.emit_own(ViciousEvent.PLOT_EMPTIED)


def can_place(board: Board, card: i64, garden: Garden, spot: Spot) -> bool:
    """Whether a marker, the Bird Bath or a Wild Bloom may go on this Plot or Victory Card (V11, V18, V31)."""
    if card == c.POLLINATOR:
        return board.options.stacked_markers or not spot.pollinators
    if card == c.PESTILENCE:
        if spot.guards & NO_AFFLICTING or board.is_guarded(garden, spot, NO_RIVALS_AFFLICTING):
            return False
        return not spot.pollinators and (board.options.stacked_markers or not spot.pestilence)
    if board.is_guarded(garden, spot, NO_GIVING):
        return False
    is_taken = card == c.BIRD_BATH and spot.bird_bath > 0
    return spot.slot < CATEGORIES and not is_taken and board.can_reach(garden, spot)


def win_victory_card(board: Board, pile: i64) -> None:
    cards = board.pile(pile)
    board.note(t.ON_WIN, board.turn, cards[-1], at(board.turn, cards[-1]))
    board.move_card(cards[-1], pile, at(board.turn, p.VICTORY_ROW))
    if board.has_effects:
        board.extras.forget_below(pile, len(cards))
    share_piles(board)
    board.emit_own(ViciousEvent.BOUGHT)
    claim_token(board, board.turn)


def share_piles(board: Board) -> None:
    """An emptied pile takes the bottom half of the other (V4)."""
    for index in range(2):
        pile, other = board.pile(p.FIRST_PILE + index), board.pile(p.SECOND_PILE - index)
        if not pile:
            half = len(other) // 2
            pile.extend(other[:half])
            del other[:half]
            if board.has_effects:
                board.extras.forget(p.FIRST_PILE)
                board.extras.forget(p.SECOND_PILE)


def victories(board: Board, seat: i64) -> i64:
    """The Victory Cards of this gardener's side."""
    count: i64 = 0
    for garden in board.gardens:
        if board.options.friendly(seat, garden.seat):
            count += len(garden.victory)
    return count


def claim_token(board: Board, seat: i64) -> None:
    """Call when `seat` has gained a Victory Card (V26)."""
    if board.ends_at == NO_SEAT and victories(board, seat) >= board.options.victories_to_end:
        board.token = seat
        board.ends_at = board.turn
        board.emit_own(ViciousEvent.TOKEN_TAKEN, at(seat, p.HAND))
        board.note(t.ON_TOKEN, seat)
