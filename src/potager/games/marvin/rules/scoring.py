"""Honey, and who wins."""

from typing import Final

from potager.games.marvin.rules import piles
from potager.games.marvin.rules.board import Board
from potager.model.cards import NO_CARD

_FAN: Final = 20


def scores(board: Board) -> list[int]:
    return [
        board.honey(player.owned())
        + (0 if player.tie_break == NO_CARD else board.options.honey[player.tie_break])
        for player in board.players
    ]


def tied(board: Board) -> list[int]:
    """The seats with the most honey."""
    totals = scores(board)
    most = max(totals)
    return [seat for seat, total in enumerate(totals) if total == most]


def leaders(board: Board) -> list[int]:
    seats = tied(board)
    return [seat for seat in seats if board.options.set.gnome in board.players[seat].owned()] or seats


def break_tie(board: Board) -> bool:
    """If the Gnome does not settle a tie, each tied player adds the honey of a card from a fan."""
    seats = leaders(board)
    if len(seats) == 1:
        return False
    fan = piles.deal_from(board.options.set.garden, _FAN, board.chance)
    for seat in seats:
        board.players[seat].tie_break = fan.pop()
    return True
