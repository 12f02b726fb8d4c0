"""The names of what a player can touch."""

from potager.games.marvin.rules.board import HAND, ZONE, Board
from potager.games.marvin.table.row import Row
from potager.model.zones import Zone


def in_zone(spot: int) -> str:
    return f"zone/{spot}"


def hand(board: Board, seat: int) -> str:
    """The active player's is laid out. Any other is a pile, and seldom has cards."""
    return "hand" if seat == board.turn else f"rival_hand/{seat}"


def pile(board: Board, place: Zone, owner: int) -> str:
    return hand(board, owner) if place is HAND else place.path(owner)


def face_up(place: Zone, index: int, row: Row) -> str:
    """A card in the Zone, or in the active player's hand."""
    return in_zone(row.spot(index)) if place is ZONE else f"hand/{index}"
