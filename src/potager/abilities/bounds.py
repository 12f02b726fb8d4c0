"""Whether conditions on counts can be met at all."""

from collections.abc import Callable, Iterable

from potager.abilities.grammar import Condition, Per, Term

NO_BOUND = 1 << 30
Bounds = tuple[int, int]  # The least and the most that a count can come to.


def can_be_met(
    conditions: Iterable[Condition | None], per: Per | None, bounds_of: Callable[[Term], Bounds]
) -> bool:
    """Whether all can hold at one moment, with `per` coming to at least one."""
    wanted = [condition for condition in conditions if condition]
    wanted += [Condition(per.count, per.every, at_most=False)] if per else []
    for count in {condition.count for condition in wanted}:
        least, most = bounds_of(count)
        for condition in wanted:
            if condition.count == count and condition.at_most:
                most = min(most, condition.number)
            elif condition.count == count:
                least = max(least, condition.number)
        if least > most:
            return False
    return True
