"""Turning up the top cards of a deck. They stay where they are, and everyone remembers them."""

from mypy_extensions import i64

from potager.games.marvin.rules import piles
from potager.games.marvin.rules.board import GARDEN_TOP, TOP, Board
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.verb import place_mark
from potager.model.abilities import Frame
from potager.model.zones import Zone


def stop(board: Board) -> None:
    board.garden_looking = 0
    for player in board.players:
        player.looking = 0


def depth(board: Board, place: Zone, seat: i64) -> i64:
    """How many cards could be turned up."""
    return len(board.garden_deck) if place is GARDEN_TOP else piles.drawable(board, seat)


def turn_up(board: Board, place: Zone, seat: i64, count: i64) -> None:
    """Look at so many in all, reshuffling if the deck has too few."""
    count = min(count, depth(board, place, seat))
    if place is TOP:
        player = board.players[seat]
        if count > len(player.deck):
            piles.reshuffle(board, seat)
        player.looking, player.known = count, max(count, player.known)
    else:
        board.garden_looking, board.garden_known = count, max(count, board.garden_known)


def report(board: Board, frame: Frame, place: Zone, seat: i64) -> None:
    """The last to be turned up is "it"."""
    cards = board.cards_in(place, seat)
    for card in reversed(cards):
        board.moved(seat, card, place, place)
    if cards:
        frame.it, frame.it_card = place_mark(place), cards[0]
        board.emit(MarvinEvent.LOOKED, seat, frame.card)
