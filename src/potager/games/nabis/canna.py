"""Paying costs by tapping Canna."""

from potager.games.nabis import cards as c
from potager.games.nabis.board import Board, Player


def untapped(player: Player) -> list[int]:
    """How many of each colour."""
    ready = [0, 0, 0, 0]
    for growth in player.garden:
        if growth.card.kind == c.CANNA and not growth.tapped:
            ready[growth.card.color] += 1
    return ready


def covers(ready: list[int], cost: list[int]) -> bool:
    spare = 0
    for color in range(c.ANY_COLOR):
        if ready[color] < cost[color]:
            return False
        spare += ready[color] - cost[color]
    return spare >= cost[c.ANY_COLOR]


def tap(player: Player, color: int, count: int) -> None:
    """Oldest first."""
    for growth in player.garden:
        if count == 0:
            return
        if growth.card.kind == c.CANNA and not growth.tapped and growth.card.color == color:
            growth.tapped = True
            count -= 1


def charge(board: Board, seat: int, cost: list[int]) -> None:
    """The coloured part is tapped at once, and the rest is owed."""
    for color in range(c.ANY_COLOR):
        tap(board.players[seat], color, cost[color])
    board.payer, board.owed, board.pay_from = seat, cost[c.ANY_COLOR], 0


def ways_to_pay(board: Board) -> list[int]:
    """The colours that can be tapped next and leave the rest payable."""
    ready = untapped(board.players[board.payer])
    return [
        color
        for color in range(board.pay_from, c.ANY_COLOR)
        if ready[color] and sum(ready[color:]) >= board.owed
    ]


def pay(board: Board, color: int) -> None:
    tap(board.players[board.payer], color, 1)
    board.owed -= 1
    board.pay_from = color if board.owed else 0
