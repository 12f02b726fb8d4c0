"""Harvest costs, and whether some Plants can meet one."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.games.vicious.cards.plant_counts import CATEGORIES, PlantCounts, count_in, counts_of, total_of


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Cost:
    """The icons on a card, together with any discount Specialists played on it."""

    def __init__(self, icons: list[i64], any_icons: i64) -> None:
        self.icons = icons
        self.any_icons = any_icons
        self.counts: PlantCounts = 0  # The same as `icons`.
        for category, count in enumerate(icons):
            self.counts += counts_of(category, count)
        self.printed = total_of(self.counts) + any_icons
        self.total = self.printed
        self.waived: i64 = 0
        self.discounts: i64 = 0  # How many Specialists have been played on it.
        # The discount Specialists' own costs, which no discount lowers (V14).
        self.extra: PlantCounts = 0
        self.extra_total: i64 = 0

    def discounted(self, specialist: "Cost", discount: i64) -> "Cost":
        cost = Cost(self.icons, self.any_icons)
        cost.waived = self.waived + discount
        cost.discounts = self.discounts + 1
        cost.extra = self.extra + specialist.counts
        cost.extra_total = self.extra_total + specialist.printed
        cost.total = max(cost.printed - cost.waived, 0) + cost.extra_total
        return cost

    def lowered(self, by: i64) -> "Cost":
        """By a lasting effect, before any Specialist."""
        cost = self.discounted(FREE, min(by, self.printed))
        cost.discounts = 0
        return cost

    def can_be_met(self, paid: PlantCounts, spare: PlantCounts) -> bool:
        """Whether `paid`, plus some of `spare`, pays this exactly."""
        to_pay = self.total - total_of(paid)
        if not 0 <= to_pay <= total_of(spare):
            return False
        if not self.counts and not self.extra:
            return True
        if not self.waived and not paid:
            return self.shortfall(spare) == 0
        owed: i64 = 0
        missing: i64 = 0
        fillable: i64 = 0
        for category in range(CATEGORIES):
            left = count_in(spare, category)
            unpaid = count_in(self.extra, category) - count_in(paid, category)
            extra = max(unpaid, 0)
            if extra > left:
                return False
            owed += extra
            short = max(count_in(self.counts, category) + unpaid - extra, 0)
            missing += short
            fillable += min(short, left - extra)
        return owed <= to_pay and missing - min(fillable, to_pay - owed) <= self.waived

    def shortfall(self, have: PlantCounts) -> i64:
        """How many more Plants the printed icons need."""
        missing: i64 = 0
        for category in range(CATEGORIES):
            missing += max(count_in(self.counts, category) - count_in(have, category), 0)
        return max(missing, self.printed - total_of(have))


def any_plants(count: i64) -> Cost:
    return Cost([0] * CATEGORIES, count)


FREE: Final = any_plants(0)
