"""The names of what a player can touch."""

from potager.games.vicious.rules.board import Board

SEEN = "seen"  # The zone of the face-down cards that a gardener is looking at.


def card_in(board: Board, place: int, card: int) -> str:
    return f"{board.path(place)}:{board.card(card).name}"


def gardener(seat: int) -> str:
    return f"gardener/{seat}"
