"""The exact chance of having the Canna for a cost, turn by turn.

By turn t a player has seen the opening hand and t more cards, and has added at most t Canna. Cards come one
a turn and Canna go down one a turn, so the order in which they came holds nothing up: a cost can be paid if
it is at most t in all, and the cards seen hold the Canna for it.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb

from potager.games.nabis.cards.card_types import ANY_COLOR


def chances(canna: Sequence[int], size: int, cost: Sequence[int], hand: int, turns: int) -> list[Fraction]:
    """For turns 1 to `turns`. `canna` is by colour, in a deck of `size` cards, and `cost` ends with `any`."""
    total = sum(cost)
    if total > turns:
        return [Fraction(0)] * turns
    ways = _ways(tuple(canna), tuple(cost[:ANY_COLOR]), min(hand + turns, size))
    others = _subsets(size - sum(canna), len(ways) - 1)
    found = []
    for turn in range(1, turns + 1):
        seen = min(hand + turn, size)
        hands = sum(ways[n] * others[seen - n] for n in range(total, seen + 1)) if total <= turn else 0
        found.append(Fraction(hands, _subsets(size, len(ways) - 1)[seen]))
    return found


@lru_cache(maxsize=2048)
def _ways(canna: tuple[int, ...], needs: tuple[int, ...], most: int) -> list[int]:
    """For n up to `most`, the sets of n Canna that have enough of each colour. Costs share their ends."""
    if not any(needs):
        return _subsets(sum(canna), most)
    own, rest = _subsets(canna[0], most), _ways(canna[1:], needs[1:], most)
    return [sum(own[k] * rest[n - k] for k in range(needs[0], n + 1)) for n in range(most + 1)]


@lru_cache(maxsize=64)
def _subsets(size: int, most: int) -> list[int]:
    return [comb(size, drawn) for drawn in range(most + 1)]


def covering(costs: Sequence[Sequence[int]]) -> list[int]:
    """The least cost whose Canna would pay for each of these, one at a time."""
    colored = [max(cost[color] for cost in costs) for color in range(ANY_COLOR)]
    return [*colored, max(0, max(map(sum, costs)) - sum(colored))]
