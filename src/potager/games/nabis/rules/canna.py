"""Paying costs by tapping Canna."""

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules import sources
from potager.games.nabis.rules.board import Board, Player
from potager.model.costs import Resources


def untapped(player: Player) -> list[int]:
    """How many of each colour."""
    return player.ready.as_list()[: c.ANY_COLOR]


def tap(player: Player, color: i64, count: i64) -> None:
    """Oldest first."""
    for permanent in player.garden:
        if not permanent.tapped and permanent.card.pile == color:
            player.set_tapped(permanent, True)
            count -= 1
            if count == 0:
                return


def can_pay(board: Board, player: Player, price: Resources, convokes: bool = False) -> bool:
    if player.ready.covers(price):
        return True
    return sources.are_needed(board, player, convokes) and (
        sources.shortfall(sources.all_units(player, convokes), price.as_list()) == 0
    )


def spendable(board: Board, player: Player) -> Resources:
    """Its untapped Canna, or with other sources the most that it could pay of each colour."""
    return sources.at_best(player) if sources.are_needed(board, player, False) else player.ready


def charge(board: Board, seat: i64, price: Resources, convokes: bool = False) -> None:
    """The coloured part is tapped at once, and the rest is owed."""
    board.payer, board.owed, board.pay_from = seat, price.total, 0
    if sources.are_needed(board, board.player(seat), convokes):
        sources.charge(board, price.as_list(), convokes)
        return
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


def payments(board: Board) -> list[int]:
    """The moves that pay some of what is owed."""
    return (
        sources.moves_of(board)
        if board.extras.due
        else [m.move(m.PAY, color) for color in ways_to_pay(board)]
    )


def pay_by(board: Board, move: i64) -> None:
    if board.extras.due:
        sources.pay(board, move)
    else:
        pay(board, m.index_of(move))


def pay_unasked(board: Board, seat: i64, price: Resources) -> None:
    """With whatever comes first. Another's Treatment may be in play meanwhile."""
    payer = board.payer
    charge(board, seat, price)
    while board.owed:
        pay_by(board, payments(board)[0])
    board.payer = payer
