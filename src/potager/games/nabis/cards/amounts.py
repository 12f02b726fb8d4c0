"""So much Canna of each colour: what is untapped, or what something costs."""

from typing import final

from mypy_extensions import i64, mypyc_attr


@final
@mypyc_attr(acyclic=True)
class Amounts:
    """In a cost, `total` also counts the Canna that may be of any colour."""

    def __init__(self, green: i64, black: i64, blue: i64, red: i64, total: i64) -> None:
        self.green = green
        self.black = black
        self.blue = blue
        self.red = red
        self.total = total

    def copy(self) -> "Amounts":
        return Amounts(self.green, self.black, self.blue, self.red, self.total)

    def of(self, color: i64) -> i64:
        return (
            self.green if color == 0 else self.black if color == 1 else self.blue if color == 2 else self.red
        )

    def add(self, color: i64, count: i64) -> None:
        self.total += count
        if color == 0:
            self.green += count
        elif color == 1:
            self.black += count
        elif color == 2:
            self.blue += count
        else:
            self.red += count

    def less(self, cost: "Amounts") -> "Amounts":
        """Canna of any colour comes off the total alone, since its colours can be chosen last."""
        return Amounts(
            self.green - cost.green,
            self.black - cost.black,
            self.blue - cost.blue,
            self.red - cost.red,
            self.total - cost.total,
        )

    def covers(self, cost: "Amounts") -> bool:
        return (
            self.total >= cost.total
            and self.green >= cost.green
            and self.black >= cost.black
            and self.blue >= cost.blue
            and self.red >= cost.red
        )


def from_list(counts: list[int]) -> Amounts:
    """Of each colour, and then perhaps of any."""
    return Amounts(counts[0], counts[1], counts[2], counts[3], sum(counts))
