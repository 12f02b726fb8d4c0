"""Harvest costs, and whether some Plants can meet one."""

from typing import Final, final

from potager.games.vicious.cards import CATEGORIES

DISCOUNT: Final = 2


@final
class Cost:
    """The icons on a card, together with any discount Specialists played on it."""

    def __init__(self, icons: list[int], any_icons: int) -> None:
        self.icons = icons
        self.any_icons = any_icons
        self.waived = 0
        # The discount Specialists' own costs, which no discount lowers (V14).
        self.extra = [0] * CATEGORIES
        self.extra_total = 0
        self.printed = sum(icons) + any_icons

    @property
    def total(self) -> int:
        return max(0, self.printed - self.waived) + self.extra_total

    def discounted(self, specialist: "Cost") -> "Cost":
        cost = Cost(self.icons, self.any_icons)
        cost.waived = self.waived + DISCOUNT
        cost.extra = [self.extra[category] + specialist.icons[category] for category in range(CATEGORIES)]
        cost.extra_total = self.extra_total + specialist.printed
        return cost

    def can_be_met(self, paid: list[int], spare: list[int]) -> bool:
        """Whether `paid`, plus some of `spare`, pays this exactly. Both count Plants by category."""
        to_pay = self.total
        all_spare = 0
        owed = 0
        missing = 0
        fillable = 0
        for category in range(CATEGORIES):
            to_pay -= paid[category]
            all_spare += spare[category]
            extra = max(0, self.extra[category] - paid[category])
            if extra > spare[category]:
                return False
            owed += extra
            short = max(0, self.icons[category] + self.extra[category] - paid[category] - extra)
            missing += short
            fillable += min(short, spare[category] - extra)
        return owed <= to_pay <= all_spare and missing - min(fillable, to_pay - owed) <= self.waived

    def shortfall(self, have: list[int]) -> int:
        """How many more Plants the printed icons need."""
        missing = 0
        for category in range(CATEGORIES):
            missing += max(0, self.icons[category] - have[category])
        return max(missing, self.printed - sum(have))
