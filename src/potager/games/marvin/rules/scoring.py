"""Honey, and who wins."""

from typing import Final

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import health, piles
from potager.games.marvin.rules.board import Board
from potager.model.cards import NO_CARD

_FAN: Final = 20


def computed(board: Board, seat: int) -> int:
    """What a seat's cards are worth beyond the honey printed on them."""
    if not board.options.triggers & c.AT_SCORING.bit:
        return 0
    owned, slots = board.players[seat].owned(), board.options.slots
    scoring = {card for card in owned if board.card(card).has(c.AT_SCORING)}
    return sum(
        [
            owned.count(card) * int(health.honey_from(board, seat, slots[card], c.AT_SCORING))
            for card in scoring
        ]
    )


def scores(board: Board) -> list[int]:
    return [
        board.honey(player.owned())
        + player.honey
        + computed(board, seat)
        + (0 if player.tie_break == NO_CARD else board.options.honey[player.tie_break])
        for seat, player in enumerate(board.players)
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
