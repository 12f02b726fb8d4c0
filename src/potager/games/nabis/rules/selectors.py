"""Which cards an ability's words pick out, and how many."""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card, Count, Group, Step
from potager.games.nabis.rules.board import DECLARING_ATTACKERS, DECLARING_BLOCKERS, Board, Permanent

_NONE: Final[list[Permanent]] = []


def fits(card: Card, group: Group) -> bool:
    """By what is printed on it."""
    return _fits(card, card.power, group)


def _fits(card: Card, power: i64, group: Group) -> bool:
    return (
        card.tags & group.mask != 0
        and card.total_cost <= group.most_cost
        and (card.fights or not group.fighters_only)
        and (group.colors == 0 or card.colors & group.colors == group.colors)
        and (not group.reads_power or group.least_power <= power <= group.most_power)
    )


def is_in(board: Board, permanent: Permanent, group: Group, serial: i64) -> bool:
    """`serial` is the ability's own card. Nothing attacks or blocks until all are declared."""
    state = group.state
    if not _fits(permanent.card, permanent.power, group):
        return False
    return state == c.ANYHOW or not (
        (state & c.OTHER != 0 and permanent.serial == serial)
        or (state & c.ATTACKING != 0 and not (permanent.attacking and board.phase != DECLARING_ATTACKERS))
        or (state & c.BLOCKING != 0 and not (permanent.blocking != 0 and board.phase != DECLARING_BLOCKERS))
        or (state & c.TAPPED != 0 and not permanent.tapped)
        or (state & c.UNTAPPED != 0 and permanent.tapped)
    )


def candidates(board: Board, group: Group, seat: i64, owner: i64) -> list[Permanent]:
    """The cards in `owner`'s Garden that are worth asking `is_in` about."""
    if group.side == (c.ENEMY if owner == seat else c.YOURS):
        return _NONE
    return board.player(owner).garden if group.may_be_canna else board.player(owner).actors


def members(board: Board, group: Group, seat: i64, serial: i64) -> list[Permanent]:
    """The opponent's first."""
    found = []
    for is_own in range(2):
        for permanent in candidates(board, group, seat, seat if is_own else 1 - seat):
            if is_in(board, permanent, group, serial):
                found.append(permanent)
    return found


def has_members(board: Board, group: Group, seat: i64, serial: i64) -> bool:
    for owner in range(2):
        for permanent in candidates(board, group, seat, owner):
            if is_in(board, permanent, group, serial):
                return True
    return False


def in_compost(board: Board, group: Group, seat: i64) -> list[int]:
    return [card for card in board.player(seat).compost if fits(board.card(card), group)]


def count_in_compost(board: Board, group: Group, seat: i64, most: i64) -> i64:
    found: i64 = 0
    card: i64
    for card in board.player(seat).compost:
        if fits(board.card(card), group):
            found += 1
            if found == most:
                break
    return found


def count(board: Board, counted: Count, seat: i64, serial: i64) -> i64:
    what = counted.what
    if what == c.IN_GARDEN:
        return len(members(board, counted.group, seat, serial))
    if what in (c.IN_COMPOST, c.IN_ENEMY_COMPOST):
        return count_in_compost(board, counted.group, seat if what == c.IN_COMPOST else 1 - seat, c.NO_LIMIT)
    if what == c.COUNTERS:
        permanent = board.find(serial)
        return 0 if permanent is None else permanent.counters
    player = board.player(seat if what in (c.IN_HAND, c.HP) else 1 - seat)
    return len(player.hand) if what in (c.IN_HAND, c.IN_ENEMY_HAND) else max(0, player.hp)


def holds(board: Board, condition: Count | None, seat: i64, serial: i64) -> bool:
    return condition is None or _meets(condition, count(board, condition, seat, serial))


def will_hold(board: Board, condition: Count | None, seat: i64, card: Card) -> bool:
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


def _meets(condition: Count, found: i64) -> bool:
    return found <= condition.number if condition.at_most else found >= condition.number


def amount(board: Board, step: Step, seat: i64, serial: i64) -> i64:
    """A step's number as things stand: 0 if its condition fails."""
    if not holds(board, step.condition, seat, serial):
        return 0
    if step.per is None:
        return step.amount
    times = min(count(board, step.per, seat, serial) // step.per.number, c.MAX_AMOUNT)
    return min(step.amount * times, c.MAX_AMOUNT)
