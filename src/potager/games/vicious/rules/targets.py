"""What each Specialist and Victory Card ability can act on. A card with no target can't be used (V12)."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from potager.games.vicious.cards.card_types import (
    BEEBEARD,
    BIRD_BATH,
    BOTANIST,
    CATEGORIES,
    CURMUDGEON,
    DUBIOUS_APPLE,
    FIRST_VICTORY,
    GREENHOUSE,
    HAREMAN,
    LANDSCAPER,
    MANURE,
    MISTER_BUMBLES,
    MOTHER_NATURE,
    PESTILENCE,
    POLLINATOR,
    WEEDLEDEE,
    WEEDLEDUM,
    WORMSWORTH,
    is_plant,
)
from potager.games.vicious.rules.board import NO_SEAT, Board
from potager.games.vicious.rules.garden import Garden, Spot
from potager.games.vicious.rules.gardening import ban_of, can_place
from potager.games.vicious.rules.moves import BAN, DRAW, GIVE, PUT, STEAL, SWAP, TAKE, move
from potager.games.vicious.rules.places import (
    COMPOST,
    NOWHERE,
    PLANT_DECK,
    RETIRED,
    SPECIALIST_DECK,
    at,
    seat_of,
)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Search:
    """Lists the moves that it is offered. With no list to fill, it only asks whether there is one."""

    def __init__(self, moves: list[i64] | None, emptied: i64) -> None:
        self.moves = moves
        self.emptied = emptied  # Plots to overlook: a bit for each category, seat after seat.
        self.answered = False

    def offer(self, verb: i64, what: i64, where: i64) -> None:
        if self.moves is None:
            self.answered = True
        else:
            self.moves.append(move(verb, what, where))

    def stands(self, garden: Garden, plot: Spot) -> bool:
        return plot.size > 0 and not self.emptied >> (garden.seat * CATEGORIES + plot.slot) & 1


def targets(board: Board, card: i64) -> list[i64]:
    """The moves that choose what `card` does next."""
    moves: list[i64] = []
    _find(board, card, _Search(moves, 0))
    return moves


def has_target(board: Board, card: i64, emptied: i64 = 0) -> bool:
    """`emptied` has a bit for each category whose Plot the card's payment would clear first (V9)."""
    if card == BOTANIST:
        return len(board.pile(RETIRED)) > 0 or _retires_something(board.garden, emptied)
    if card == WORMSWORTH:
        return len(board.pile(COMPOST)) > 0 or emptied != 0
    if card == CURMUDGEON and board.options.solo and emptied:
        return True  # The Compost can make a new deck.
    search = _Search(None, emptied << board.turn * CATEGORIES)
    _find(board, card, search)
    return search.answered


def destinations(board: Board, card: i64, origin: i64) -> list[i64]:
    """Where a card can go that was lifted from `origin`, or that comes from a hand if that is NOWHERE."""
    moves: list[i64] = []
    _destinations(board, card, origin, _Search(moves, 0))
    return moves


def apple_owner(board: Board) -> i64:
    """The other gardener whose Dubious Apple can be taken (V25), if any."""
    for garden in board.gardens:
        theirs = garden is not board.garden and garden.has_unafflicted(DUBIOUS_APPLE)
        if theirs and board.can_reach(garden, garden.spot(DUBIOUS_APPLE)):
            return garden.seat
    return NO_SEAT


def _retires_something(garden: Garden, emptied: i64) -> bool:
    for plot in garden.plots:
        if emptied >> plot.slot & 1 and plot.markers + plot.bird_bath:
            return True
    return False


def _find(board: Board, card: i64, search: _Search) -> None:
    if card <= BIRD_BATH:
        _destinations(board, card, NOWHERE, search)
    elif card == BEEBEARD:
        _beebeard(board, search)
    elif card == BOTANIST:
        _any_card_of(board, RETIRED, search)
    elif card == WORMSWORTH:
        _any_card_of(board, COMPOST, search)
    elif card == CURMUDGEON:
        _curmudgeon(board, search)
    elif card == HAREMAN:
        _hareman(board, search)
    elif card == LANDSCAPER:
        _landscaper(board, search)
    elif card == MOTHER_NATURE:
        _mother_nature(board, search)
    elif card in (WEEDLEDEE, WEEDLEDUM):
        _weedle(board, card, search)
    elif card == MISTER_BUMBLES:
        _mister_bumbles(board, search)
    elif card in (MANURE, GREENHOUSE):
        _unpollinated_victory_cards(board, card, search)
    elif card == DUBIOUS_APPLE:
        _dubious_apple(board, search)


def _destinations(board: Board, card: i64, origin: i64, search: _Search) -> None:
    for garden in board.gardens:
        if is_plant(card):
            if at(garden.seat, card) != origin and board.can_reach(garden, garden.plots[card]):
                search.offer(PUT, card, at(garden.seat, card))
            continue
        for plot in garden.plots:
            if search.stands(garden, plot):
                _put_on(board, card, origin, garden, plot, search)
        for won in garden.victory:
            _put_on(board, card, origin, garden, won, search)
        if search.answered:
            return
    if card in (POLLINATOR, PESTILENCE) and origin != NOWHERE:
        search.offer(PUT, card, RETIRED)


def _put_on(board: Board, card: i64, origin: i64, garden: Garden, spot: Spot, search: _Search) -> None:
    place = at(garden.seat, spot.slot)
    if place != origin and can_place(board, card, garden, spot):
        search.offer(PUT, card, place)


def _any_card_of(board: Board, pile: i64, search: _Search) -> None:
    present: i64 = 0
    for card in board.pile(pile):
        present |= 1 << card
    for card in range(FIRST_VICTORY):
        if present >> card & 1:
            search.offer(TAKE, card, pile)


def _beebeard(board: Board, search: _Search) -> None:
    for garden in board.gardens:
        for plot in garden.plots:
            if plot.markers and search.stands(garden, plot):
                _markers_on(garden, plot, search)
        for won in garden.victory:
            _markers_on(garden, won, search)


def _markers_on(garden: Garden, spot: Spot, search: _Search) -> None:
    if spot.pollinators:
        search.offer(TAKE, POLLINATOR, at(garden.seat, spot.slot))
    if spot.pestilence:
        search.offer(TAKE, PESTILENCE, at(garden.seat, spot.slot))


def _curmudgeon(board: Board, search: _Search) -> None:
    if board.options.solo:
        for deck in range(PLANT_DECK, SPECIALIST_DECK + 1):
            if board.can_draw(deck):
                search.offer(DRAW, deck, 0)
        return
    for garden in board.gardens:
        for deck in range(PLANT_DECK, SPECIALIST_DECK + 1):
            if garden is not board.garden and garden.backs(deck):
                search.offer(STEAL, deck, garden.seat)


def _hareman(board: Board, search: _Search) -> None:
    for garden in board.gardens:
        for won in garden.victory:
            if board.can_reach(garden, won):
                _swaps_for(board, at(garden.seat, won.slot), search)
    if not board.options.teams:
        return
    team = range(board.turn % board.options.teams, board.options.seats, board.options.teams)
    for giver in team:
        for won in board.gardens[giver].victory:
            for seat in team:
                if seat != giver:
                    search.offer(GIVE, at(giver, won.slot), seat)


def _swaps_for(board: Board, victory_card: i64, search: _Search) -> None:
    """Only with later seats, so that each pair is offered once."""
    for seat in range(seat_of(victory_card) + 1, board.options.seats):
        garden = board.gardens[seat]
        for won in garden.victory:
            if board.can_reach(garden, won):
                search.offer(SWAP, victory_card, at(seat, won.slot))


def _landscaper(board: Board, search: _Search) -> None:
    """After the first move, `board.origin` is the Plot that holds a Plant which can't move again."""
    for garden in board.gardens:
        for plot in garden.plots:
            if not search.stands(garden, plot) or garden.is_protected(plot):
                continue
            place = at(garden.seat, plot.slot)
            if plot.plants > (1 if place == board.origin else 0) and _can_move(
                board, plot.slot, place, search
            ):
                search.offer(TAKE, plot.slot, place)
            if plot.bird_bath and board.origin == NOWHERE and _can_move(board, BIRD_BATH, place, search):
                search.offer(TAKE, BIRD_BATH, place)
            if search.answered:
                return


def _can_move(board: Board, card: i64, origin: i64, search: _Search) -> bool:
    further = _Search(None, search.emptied)
    _destinations(board, card, origin, further)
    return further.answered


def _mother_nature(board: Board, search: _Search) -> None:
    for garden in board.gardens:
        for plot in garden.plots:
            if not search.stands(garden, plot) or not board.can_reach(garden, plot):
                continue
            for seat in range(garden.seat + 1, board.options.seats):
                other = board.gardens[seat]
                theirs = other.plots[plot.slot]
                if search.stands(other, theirs) and board.can_reach(other, theirs):
                    search.offer(SWAP, at(garden.seat, plot.slot), at(seat, plot.slot))
            if search.answered:
                return


def _weedle(board: Board, card: i64, search: _Search) -> None:
    for garden in board.gardens:
        if garden is not board.garden and not garden.banned & ban_of(card):
            search.offer(BAN, 0, garden.seat)


def _mister_bumbles(board: Board, search: _Search) -> None:
    """A trade within one category would change nothing, so it is not offered."""
    for mine in board.garden.plots:
        if not mine.plants or not board.garden.can_harvest(mine):
            continue
        for garden in board.gardens:
            if garden is board.garden or not board.can_reach(garden, garden.plots[mine.slot]):
                continue
            for theirs in garden.plots:
                if theirs.slot != mine.slot and theirs.plants and not garden.is_protected(theirs):
                    search.offer(SWAP, at(board.turn, mine.slot), at(garden.seat, theirs.slot))
        if search.answered:
            return


def _unpollinated_victory_cards(board: Board, card: i64, search: _Search) -> None:
    """Manure takes one, and the Greenhouse changes places with one."""
    for garden in board.gardens:
        for won in garden.victory:
            if garden is board.garden or won.pollinated:
                continue
            if card == MANURE:
                search.offer(TAKE, won.slot, at(garden.seat, won.slot))
            else:
                search.offer(SWAP, at(board.turn, card), at(garden.seat, won.slot))


def _dubious_apple(board: Board, search: _Search) -> None:
    owner = apple_owner(board)
    for plot in board.garden.plots:
        if owner != NO_SEAT and plot.plants:
            search.offer(GIVE, at(board.turn, plot.slot), owner)
