"""A count of Plants for each category, in one number, so that weighing a payment builds no lists.

They add and subtract as plain numbers, as long as no count goes below 0.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64

PlantCounts: TypeAlias = i64

CATEGORIES: Final = 4

_BITS: Final = 15
_MAX_COUNT: Final = (1 << _BITS) - 1


def counts_of(category: i64, count: i64) -> PlantCounts:
    return count << _BITS * category


def count_in(counts: PlantCounts, category: i64) -> i64:
    return counts >> _BITS * category & _MAX_COUNT


def total_of(counts: PlantCounts) -> i64:
    return (counts + (counts >> _BITS) + (counts >> 2 * _BITS) + (counts >> 3 * _BITS)) & _MAX_COUNT


def one_of_each(counts: PlantCounts) -> PlantCounts:
    """One for each category that has any."""
    found: PlantCounts = 0
    for category in range(CATEGORIES):
        found += counts_of(category, min(count_in(counts, category), 1))
    return found


def only(counts: PlantCounts, category: i64) -> PlantCounts:
    return counts & _MAX_COUNT << _BITS * category


def onward(counts: PlantCounts, category: i64) -> PlantCounts:
    """Without the categories before this one."""
    return counts >> _BITS * category << _BITS * category
