"""Every order of seats, in a sequence that is as fair as it can be wherever it is cut short."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from potager.engine.chance import Chance

Order = tuple[int, ...]  # Who is in each seat.

_MAX_PLAYERS_LISTED = 8
_DRAWN = 2_000  # With more players there are too many orders to list, so they are drawn by chance.
_COMPARED = 60


def seat_orders(players: int, teams: list[list[int]], chance: Chance) -> Iterator[list[Order]]:
    """Without end, a way to sit round the table: in each rotation, and then in each with the way reversed.

    So within one list everyone has each seat equally often, and follows each other as often as leads them.
    No order comes again until all have come. Teammates, as `teams` lists them, stay together.
    """
    met: Counter[frozenset[int]] = Counter()
    while True:
        left = [orders for circle in _circles(players, chance) if (orders := _orders(circle, teams))]
        chance.shuffle(left)
        while left:
            # Next are the neighbours who have met least.
            orders = min(left[:_COMPARED], key=lambda each: sum(met[pair] for pair in _neighbours(each[0])))
            left.remove(orders)
            met.update(_neighbours(orders[0]))
            yield orders


def _circles(players: int, chance: Chance) -> Iterator[list[int]]:
    """Each is turned and reversed by chance, so that a part of its orders favours nobody."""
    others = range(1, players)
    if players <= _MAX_PLAYERS_LISTED:
        circles = [[0, *rest] for rest in permutations(others) if rest <= rest[::-1]]
    else:
        circles = [[0, *others] for _ in range(_DRAWN)]
        for circle in circles[1:]:  # The first is sure to keep teams together.
            chance.shuffle(circle)
    for circle in circles:
        start = chance.below(players)
        yield (circle[start:] + circle[:start])[:: 1 if chance.below(2) else -1]


def _orders(circle: list[int], teams: list[list[int]]) -> list[Order]:
    turned = [(*way[at:], *way[:at]) for way in (circle, circle[::-1]) for at in range(len(circle))]
    partners = {frozenset(team) for team in teams}
    return [
        order
        for order in dict.fromkeys(turned)
        if all(frozenset(order[seat] for seat in team) in partners for team in teams)
    ]


def _neighbours(order: Order) -> list[frozenset[int]]:
    return [frozenset((order[seat - 1], order[seat])) for seat in range(len(order))]
