"""What happens to gardens, whoever causes it: people and Fern share these rules."""

from mypy_extensions import i64

from potager.games.vicious.cards.card_types import (
    BIRD_BATH,
    BURIED_COMPETITION,
    CATEGORIES,
    PESTILENCE,
    POLLINATOR,
    WEEDLEDEE,
    WILD,
)
from potager.games.vicious.rules.board import NO_SEAT, Board
from potager.games.vicious.rules.garden import HARVESTING, PLANTING, Garden, Spot
from potager.games.vicious.rules.places import (
    COMPOST,
    FIRST_PILE,
    HAND,
    IN_PLAY,
    RETIRED,
    VICTORY_ROW,
    at,
    seat_of,
)


def may(board: Board, action: i64) -> bool:
    """Whether PLANTING or HARVESTING is allowed now (V13, V23)."""
    if board.garden.banned & action:
        return False
    other = PLANTING + HARVESTING - action
    return not board.done & other or not board.garden.has_ability(BURIED_COMPETITION)


def tidy(board: Board) -> None:
    """Clear the Plots that have no Plant left. Only after a whole payment or effect (V9)."""
    for garden in board.gardens:
        for plot in garden.plots:
            if plot.plants or plot.is_bare:
                continue
            place = at(garden.seat, plot.slot)
            if plot.wilds:
                while plot.wilds:
                    board.carry(WILD, place, COMPOST)
                board.tell("{cards} could not stand alone in {source}, and went to {target}.")
            if not plot.is_bare:
                for card in plot.cards():
                    board.carry(card, place, RETIRED)
                board.tell("With {source} empty, {cards} went to {target}.")


def can_place(board: Board, card: i64, garden: Garden, spot: Spot) -> bool:
    """Whether a marker or the Bird Bath may go on this Plot or Victory Card (V11, V18, V31)."""
    if card == BIRD_BATH:
        return spot.slot < CATEGORIES and not spot.bird_bath and board.can_reach(garden, spot)
    if card == POLLINATOR:
        return board.options.stacked_markers or not spot.pollinators
    return not spot.pollinators and (board.options.stacked_markers or not spot.pestilence)


def displace_pestilence(board: Board, card: i64, place: i64) -> bool:
    """If `card` is a Pollinator that has just met Pestilence, put that Pestilence in play."""
    if card != POLLINATOR or not board.spot(place).pestilence:
        return False
    board.carry(PESTILENCE, place, IN_PLAY)
    board.tell("That drove {cards} off {source}.")
    return True


def swap_plots(board: Board, one: i64, other: i64) -> None:
    going, coming = board.spot(one).cards(), board.spot(other).cards()
    for card in going:
        board.carry(card, one, IN_PLAY)
    for card in coming:
        board.carry(card, other, one)
    for card in going:
        board.carry(card, IN_PLAY, other)
    board.tell("{who} swapped {source} with {place}.", other)


def swap_victory_cards(board: Board, one: i64, other: i64) -> None:
    board.hand_over(one, seat_of(other))
    board.hand_over(other, seat_of(one))
    board.tell("{who} swapped {first} in {source} with {last} in {target}.")
    claim_token(board, seat_of(one))
    claim_token(board, seat_of(other))


def win_victory_card(board: Board, pile: i64) -> None:
    cards = board.pile(pile)
    board.carry(cards[-1], pile, at(board.turn, VICTORY_ROW))
    share_piles(board)
    board.tell("{who} bought {cards}.{ability}")
    claim_token(board, board.turn)


def share_piles(board: Board) -> None:
    """An emptied pile takes the bottom half of the other (V4)."""
    for index in range(2):
        pile, other = board.pile(FIRST_PILE + index), board.pile(FIRST_PILE + 1 - index)
        if not pile:
            half = len(other) // 2
            pile.extend(other[:half])
            del other[:half]


def victories(board: Board, seat: i64) -> i64:
    """The Victory Cards of this gardener's side."""
    count: i64 = 0
    for garden in board.gardens:
        if board.options.friendly(seat, garden.seat):
            count += len(garden.victory)
    return count


def claim_token(board: Board, seat: i64) -> None:
    """Call when `seat` has gained a Victory Card (V26)."""
    if board.token == NO_SEAT and victories(board, seat) >= board.options.victories_to_end:
        board.token = seat
        board.ends_at = board.turn
        board.tell("{owner} took the End of Season Token. The last round has begun.", at(seat, HAND))


def ban_of(weedle: i64) -> i64:
    return PLANTING if weedle == WEEDLEDEE else HARVESTING


def ban(board: Board, weedle: i64, seat: i64) -> None:
    board.gardens[seat].banned |= ban_of(weedle)
    if weedle == WEEDLEDEE:
        board.tell("Weedledee says {owner} may not plant next turn.", at(seat, HAND))
    else:
        board.tell("Weedledum says {owner} may not harvest next turn.", at(seat, HAND))
