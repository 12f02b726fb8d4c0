"""The exact chance of having the Canna for a cost, turn by turn.

By turn t a player has seen the opening hand and t more cards, and has added at most t Canna. Cards come one
a turn and Canna go down one a turn, so the order in which they came holds nothing up: a cost can be paid if
it is at most t in all, and the cards seen hold the Canna for it.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from potager.games.nabis.cards import ANY_COLOR


def chances(canna: Sequence[int], size: int, cost: Sequence[int], hand: int, turns: int) -> list[Fraction]:
    """For turns 1 to `turns`. `canna` is by colour, in a deck of `size` cards, and `cost` ends with `any`."""
    total = sum(cost)
    if total > turns:
        return [Fraction(0)] * turns
    most_seen = min(hand + turns, size)
    # ways[n]: the sets of n Canna that have enough of each colour. Colours not asked for count as one.
    spare = sum(have for have, need in zip(canna, cost[:ANY_COLOR], strict=True) if not need)
    ways = [comb(spare, drawn) for drawn in range(most_seen + 1)]
    for have, need in zip(canna, cost[:ANY_COLOR], strict=True):
        if need:
            own = [comb(have, drawn) for drawn in range(most_seen + 1)]
            ways = [sum(own[k] * ways[n - k] for k in range(need, n + 1)) for n in range(most_seen + 1)]
    others = size - sum(canna)
    found = []
    for turn in range(1, turns + 1):
        seen = min(hand + turn, size)
        hands = sum(ways[n] * comb(others, seen - n) for n in range(total, seen + 1)) if total <= turn else 0
        found.append(Fraction(hands, comb(size, seen)))
    return found


def covering(costs: Sequence[Sequence[int]]) -> list[int]:
    """The least cost whose Canna would pay for each of these, one at a time."""
    colored = [max(cost[color] for cost in costs) for color in range(ANY_COLOR)]
    return [*colored, max(0, max(map(sum, costs)) - sum(colored))]
