"""The names of what a player can touch."""

from potager.games.marvin.rules.board import HAND, LASTING, ZONE, Board
from potager.games.marvin.table.row import Row
from potager.model.zones import Zone


def in_zone(spot: int) -> str:
    return f"zone/{spot}"


def gardener(seat: int) -> str:
    return f"gardener/{seat}"


def hand(board: Board, seat: int) -> str:
    """The active player's is laid out. Any other is a pile, and seldom has cards."""
    return "hand" if seat == board.turn else f"rival_hand/{seat}"


def pile(board: Board, place: Zone, owner: int) -> str:
    return hand(board, owner) if place is HAND else place.path(owner)


def face_up(place: Zone, owner: int, index: int, row: Row) -> str:
    """A card in the Zone, in the active player's hand, or out."""
    if place is LASTING:
        return f"{LASTING.path(owner)}/{index}"
    return in_zone(row.spot(index)) if place is ZONE else f"hand/{index}"


def is_laid_out(board: Board, place: Zone, owner: int) -> bool:
    """Whether each card there is touched where it lies. Any other is touched by its name, in its pile."""
    return place is ZONE or place is LASTING or (place is HAND and owner == board.turn)
