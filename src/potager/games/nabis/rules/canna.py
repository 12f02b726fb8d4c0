"""Paying costs by tapping Canna."""

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules.board import Board, Player
from potager.model.costs import Resources


def untapped(player: Player) -> list[int]:
    """How many of each colour."""
    return player.ready.as_list()[: c.ANY_COLOR]


def tap(player: Player, color: i64, count: i64) -> None:
    """Oldest first."""
    for permanent in player.garden:
        if not permanent.tapped and permanent.card.kind == c.CANNA and permanent.card.color == color:
            player.set_tapped(permanent, True)
            count -= 1
            if count == 0:
                return


def charge(board: Board, seat: i64, price: Resources) -> None:
    """The coloured part is tapped at once, and the rest is owed."""
    board.payer, board.owed, board.pay_from = seat, price.total, 0
    color: i64
    for color in range(c.ANY_COLOR):
        count = price.of(color)
        if count:
            tap(board.player(seat), color, count)
            board.owed -= count


def ways_to_pay(board: Board) -> list[int]:
    """The colours that can be tapped next and leave the rest payable."""
    ready = board.player(board.payer).ready
    ways: list[int] = []
    left = ready.total
    color: i64
    for color in range(c.ANY_COLOR):
        if color >= board.pay_from and ready.of(color) and left >= board.owed:
            ways.append(color)
        left -= ready.of(color)
    return ways


def pay(board: Board, color: i64) -> None:
    tap(board.player(board.payer), color, 1)
    board.owed -= 1
    board.pay_from = color if board.owed else 0
