"""Which cards an ability's words pick out, and how many."""

from potager.games.nabis import cards as c
from potager.games.nabis.board import DECLARING_ATTACKERS, DECLARING_BLOCKERS, Board, Growth
from potager.games.nabis.cards import Card, Count, Group, Step


def fits(card: Card, group: Group) -> bool:
    """By what is printed on it."""
    return _fits(card, card.power, group)


def _fits(card: Card, power: int, group: Group) -> bool:
    return (
        card.tags & group.mask != 0
        and card.total_cost <= group.most_cost
        and (card.fights or not group.fighters_only)
        and (group.colors == 0 or card.colors & group.colors == group.colors)
        and (not group.reads_power or group.least_power <= power <= group.most_power)
    )


def is_in(board: Board, growth: Growth, group: Group, serial: int) -> bool:
    """`serial` is the ability's own card. Nothing attacks or blocks until all are declared."""
    state = group.state
    return _fits(growth.card, growth.power, group) and not (
        (state & c.OTHER and growth.serial == serial)
        or (state & c.ATTACKING and not (growth.attacking and board.phase != DECLARING_ATTACKERS))
        or (state & c.BLOCKING and not (growth.blocking != 0 and board.phase != DECLARING_BLOCKERS))
        or (state & c.TAPPED and not growth.tapped)
        or (state & c.UNTAPPED and growth.tapped)
    )


def members(board: Board, group: Group, seat: int, serial: int) -> list[Growth]:
    """The opponent's first."""
    found = []
    for side in (c.ENEMY, c.YOURS):
        if group.side in (side, c.EITHER):
            for growth in board.players[seat if side == c.YOURS else 1 - seat].garden:
                if is_in(board, growth, group, serial):
                    found.append(growth)
    return found


def in_compost(board: Board, group: Group, seat: int) -> list[int]:
    return [card for card in board.players[seat].compost if fits(board.card(card), group)]


def count(board: Board, counted: Count, seat: int, serial: int) -> int:
    what = counted.what
    if what == c.IN_GARDEN:
        return len(members(board, counted.group, seat, serial))
    if what in (c.IN_COMPOST, c.IN_ENEMY_COMPOST):
        return len(in_compost(board, counted.group, seat if what == c.IN_COMPOST else 1 - seat))
    if what == c.COUNTERS:
        growth = board.find(serial)
        return 0 if growth is None else growth.counters
    player = board.players[seat if what in (c.IN_HAND, c.HP) else 1 - seat]
    return len(player.hand) if what in (c.IN_HAND, c.IN_ENEMY_HAND) else max(0, player.hp)


def holds(board: Board, condition: Count | None, seat: int, serial: int) -> bool:
    return condition is None or _meets(condition, count(board, condition, seat, serial))


def will_hold(board: Board, condition: Count | None, seat: int, card: Card) -> bool:
    """Once this card has been played from the hand."""
    if condition is None:
        return True
    found = count(board, condition, seat, 0)
    if condition.what == c.IN_HAND:
        found -= 1
    elif condition.what == c.IN_GARDEN and will_be_in(card, condition.group):
        found += 1
    return _meets(condition, found)


def will_be_in(card: Card, group: Group) -> bool:
    """Whether a card, as it arrives, is among those that its own words pick out."""
    is_near = group.side != c.ENEMY and group.state in (c.ANYHOW, c.UNTAPPED)
    return card.kind != c.TREATMENT and is_near and fits(card, group)


def _meets(condition: Count, found: int) -> bool:
    return found <= condition.number if condition.at_most else found >= condition.number


def amount(board: Board, step: Step, seat: int, serial: int) -> int:
    """A step's number as things stand: 0 if its condition fails."""
    if not holds(board, step.condition, seat, serial):
        return 0
    if step.per is None:
        return step.amount
    return min(c.MOST_AMOUNT, step.amount * (count(board, step.per, seat, serial) // step.per.number))
