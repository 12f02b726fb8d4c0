"""The Plants that can still go into a payment.

A payment is made one pick at a time in a fixed order, so each payment has one spelling. A pick is
`2 * category`, plus 1 for a Wild Bloom.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.games.vicious.cards.card_types import WILD
from potager.games.vicious.cards.cost import Cost
from potager.games.vicious.cards.plant_counts import (
    CATEGORIES,
    PlantCounts,
    count_in,
    counts_of,
    one_of_each,
    only,
    onward,
)
from potager.games.vicious.rules.garden import Garden
from potager.games.vicious.rules.places import at, slot_of

PICKS: Final = 2 * CATEGORIES


def pick_of(card: i64, plot: i64) -> i64:
    return 2 * slot_of(plot) + (1 if card == WILD else 0)


def card_of(pick: i64) -> i64:
    return WILD if pick & 1 else category_of(pick)


def category_of(pick: i64) -> i64:
    return pick >> 1


def plot_of(pick: i64, seat: i64) -> i64:
    return at(seat, category_of(pick))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Spendable:
    """It never changes: `after` gives the next one."""

    def __init__(self, plants: PlantCounts, wilds: PlantCounts, one_plot: bool) -> None:
        self.plants = plants
        self.wilds = wilds
        self.one_plot = one_plot  # Whether the whole payment must come from a single Plot.
        self.paid: PlantCounts = 0
        self.emptied: i64 = 0  # A bit for each category whose last Plant is paid.

    @property
    def spare(self) -> PlantCounts:
        return self.plants + self.wilds

    @property
    def surplus(self) -> PlantCounts:
        """What can be paid without any Plot's last Plant."""
        return self.spare - one_of_each(self.plants)

    def has(self, pick: i64) -> bool:
        return count_in(self.wilds if pick & 1 else self.plants, category_of(pick)) > 0

    def can_meet(self, cost: Cost) -> bool:
        return cost.can_be_met(self.paid, self.spare)

    def after(self, pick: i64) -> "Spendable":
        """With this pick paid, and the picks before it passed over."""
        category = category_of(pick)
        one = counts_of(category, 1)
        rest = Spendable(onward(self.plants, category), onward(self.wilds, category), self.one_plot)
        rest.paid = self.paid + one
        rest.emptied = self.emptied
        if pick & 1:
            rest.plants = onward(rest.plants, category + 1)
            rest.wilds -= one
        else:
            rest.plants -= one
            if not rest.has(pick):
                rest.emptied |= 1 << category
        if self.one_plot:
            rest.plants, rest.wilds = only(rest.plants, category), only(rest.wilds, category)
        return rest


def spendable_of(garden: Garden, smallest: i64 = 0) -> Spendable:
    """All that can be harvested from Plots of at least this size."""
    spendable = Spendable(0, 0, False)
    for plot in garden.plots:
        if plot.size >= smallest and garden.can_harvest(plot):
            spendable.plants += counts_of(plot.slot, plot.plants)
            spendable.wilds += counts_of(plot.slot, plot.wilds)
    return spendable
