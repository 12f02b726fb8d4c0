"""Paying with more than plain Canna: several colours or none, other cards that tap for mana, and convoke.

Each card that is tapped puts its units in the pool, and the cost is taken once the pool can meet it. So no
order of tapping is a dead end. What is left in the pool keeps until the turn ends.
"""

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules import twins
from potager.games.nabis.rules.board import Board, Permanent, Player
from potager.model.costs import Resources


def are_needed(board: Board, player: Player, convokes: bool) -> bool:
    return board.is_rich and (
        convokes
        or len(player.extras.pool) > 0
        or (board.options.set.animates and any(each.fights and each.card.pile >= 0 for each in player.actors))
        or board.active.has(c.MAKES_MANA)
        or board.defender.has(c.MAKES_MANA)
    )


def units_of(permanent: Permanent, convokes: bool) -> list[int]:
    """That tapping it would give now."""
    card = permanent.card
    if permanent.tapped:
        return []
    own: list[int] = [1 << card.pile] if card.pile >= 0 else card.mana
    if card.pile < 0 and permanent.marks & (c.SILENCED | c.STILLED):
        own = []
    units = [] if permanent.is_sleepy and card.pile < 0 else own + permanent.extras.mana
    return [permanent.colors] if convokes and permanent.fights and not units else units


def all_units(player: Player, convokes: bool) -> list[int]:
    return player.extras.pool + [unit for each in player.garden for unit in units_of(each, convokes)]


def shortfall(units: list[int], cost: list[int]) -> i64:
    """How much of a cost these can't meet. By Hall's theorem, that is the most that any colours lack."""
    most: i64 = max(0, sum(cost) - len(units))
    wanted = sum([1 << color for color in range(c.ANY_COLOR) if cost[color]])
    colors = wanted
    while colors:
        need = sum([cost[color] for color in range(c.ANY_COLOR) if colors >> color & 1])
        most = max(most, need - len([unit for unit in units if unit & colors]))
        colors = colors - 1 & wanted
    return most


def at_best(player: Player) -> Resources:
    """The most of each colour, and in all. Not every cost that this covers can be met."""
    units = all_units(player, False)
    most = [len([unit for unit in units if unit >> color & 1]) for color in range(c.ANY_COLOR)]
    return Resources(most[0], most[1], most[2], most[3], len(units))


def _convokes(board: Board) -> bool:
    return not board.is_paid and board.card(board.in_play).marks & c.CONVOKE != 0


def _is_plain(permanent: Permanent) -> bool:
    return permanent.card.pile >= 0 and not (permanent.extras.mana or permanent.fights)


def charge(board: Board, cost: list[int], convokes: bool) -> None:
    """Plain Canna pays for its own colour unasked, unless fighters could."""
    player = board.player(board.payer)
    board.edit().due = cost
    for permanent in player.garden:
        if not convokes and _is_plain(permanent) and not permanent.tapped:
            color = permanent.card.pile
            if len([unit for unit in player.extras.pool if unit >> color & 1]) < cost[color]:
                _tap(player, permanent, False)
    _collect(board)


def ways(board: Board, convokes: bool) -> list[int]:
    """A move for each card that would bring the payment nearer. If all are needed, there is no choice."""
    player, due = board.player(board.payer), board.extras.due
    pool, moves = player.extras.pool, list[int]()
    others: list[Permanent] = []
    for permanent in player.garden:
        units = units_of(permanent, convokes)
        if units and shortfall(pool + units, due) < board.owed:
            if _is_plain(permanent):
                m.add_in_order(moves, m.move(m.PAY, permanent.card.pile))
            else:
                others.append(permanent)
    twins.add_one_of_each(board, moves, m.PAY_WITH, others)
    return moves[:1] if len(all_units(player, convokes)) == sum(due) else moves


def moves_of(board: Board) -> list[int]:
    return ways(board, _convokes(board))


def can_finish(board: Board) -> bool:
    player, due = board.player(board.payer), board.extras.due
    is_as_owed = shortfall(player.extras.pool, due) == board.owed > 0
    return is_as_owed and shortfall(all_units(player, _convokes(board)), due) == 0


def pay(board: Board, move: i64) -> None:
    player, index = board.player(board.payer), m.index_of(move)
    if m.type_of(move) == m.PAY:
        able = [each for each in player.garden if _is_plain(each) and not each.tapped]
        permanent = next(each for each in able if each.card.pile == index)
    else:
        permanent = player.garden[index]
    _tap(player, permanent, _convokes(board))
    _collect(board)


def _tap(player: Player, permanent: Permanent, convokes: bool) -> None:
    player.edit().pool += units_of(permanent, convokes)
    player.set_tapped(permanent, True)


def _collect(board: Board) -> None:
    """Once the pool meets the cost, keep the most useful units that it can spare."""
    player, due = board.player(board.payer), board.extras.due
    board.owed = shortfall(player.extras.pool, due)
    if board.owed == 0:
        spent, kept = player.extras.pool.copy(), []
        for unit in sorted(spent, key=_breadth, reverse=True):
            spent.remove(unit)
            if shortfall(spent, due):
                spent.append(unit)
            else:
                kept.append(unit)
        player.edit().pool, board.edit().due = kept, []


def _breadth(unit: int) -> int:
    return unit.bit_count()
