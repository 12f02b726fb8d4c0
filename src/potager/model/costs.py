"""So much of each of a game's resources: what a player has, or what something costs."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

# A game numbers its resources from 0 to 3. This is the part of a cost that any of them can pay.
ANY: Final = 4


@final
@mypyc_attr(acyclic=True)
class Resources:
    """Legal moves are found by comparing these, so each resource has a field, and no list is made."""

    def __init__(self, first: i64, second: i64, third: i64, fourth: i64, total: i64) -> None:
        self.first = first
        self.second = second
        self.third = third
        self.fourth = fourth
        self.total = total  # In a cost, with the part that any resource can pay.

    def copy(self) -> "Resources":
        return Resources(self.first, self.second, self.third, self.fourth, self.total)

    def of(self, resource: i64) -> i64:
        if resource < 2:
            return self.first if resource == 0 else self.second
        if resource < ANY:
            return self.third if resource == 2 else self.fourth
        return self.total - self.first - self.second - self.third - self.fourth

    def as_list(self) -> list[int]:
        """Of each resource, and then of any."""
        return [self.first, self.second, self.third, self.fourth, self.of(ANY)]

    def add(self, resource: i64, count: i64) -> None:
        self.total += count
        if resource == 0:
            self.first += count
        elif resource == 1:
            self.second += count
        elif resource == 2:
            self.third += count
        elif resource == 3:
            self.fourth += count

    def less(self, cost: "Resources") -> "Resources":
        """What any resource can pay comes off the total alone, since that can be chosen last."""
        return Resources(
            self.first - cost.first,
            self.second - cost.second,
            self.third - cost.third,
            self.fourth - cost.fourth,
            self.total - cost.total,
        )

    def covers(self, cost: "Resources") -> bool:
        return (
            self.total >= cost.total
            and self.first >= cost.first
            and self.second >= cost.second
            and self.third >= cost.third
            and self.fourth >= cost.fourth
        )


def resources(counts: list[int]) -> Resources:
    """Of each resource in order, and then perhaps of any."""
    found = Resources(0, 0, 0, 0, 0)
    for resource, count in enumerate(counts):
        found.add(resource, count)
    return found


def cost_words(counts: list[int], names: tuple[str, ...], joint: str = ", ") -> str:
    """As in "2 green, 1 any"."""
    return joint.join([f"{n} {'any' if at == ANY else names[at]}" for at, n in enumerate(counts) if n])
