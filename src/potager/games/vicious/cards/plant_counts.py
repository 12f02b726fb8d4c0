"""A count of Plants for each category, in one number, so that weighing a payment builds no lists.

Tallies add and subtract as plain numbers, as long as no count goes below 0.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64

Tally: TypeAlias = i64

_BITS: Final = 15
_MOST: Final = (1 << _BITS) - 1


def tally_of(category: i64, count: i64) -> Tally:
    return count << _BITS * category


def count_in(tally: Tally, category: i64) -> i64:
    return tally >> _BITS * category & _MOST


def total_of(tally: Tally) -> i64:
    return (tally + (tally >> _BITS) + (tally >> 2 * _BITS) + (tally >> 3 * _BITS)) & _MOST


def only(tally: Tally, category: i64) -> Tally:
    return tally & _MOST << _BITS * category


def onward(tally: Tally, category: i64) -> Tally:
    """Without the categories before this one."""
    return tally >> _BITS * category << _BITS * category
