"""The most that a budget can buy."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

_FEW: Final = 8  # Up to this many offers, trying every basket is quicker than keeping a table.


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Item:
    """One thing to be had, and the rest of them."""

    def __init__(self, price: i64, value: float, rest: "Item | None") -> None:
        self.price: Final = price
        self.value: Final = value
        self.rest: Final = rest
        self.count: i64 = 1
        if rest is not None:
            self.count += rest.count


def best_basket(item: Item | None, budget: i64) -> float:
    if item is None:
        return 0.0
    if item.count > _FEW:
        return _from_table(item, budget)
    without = best_basket(item.rest, budget)
    if item.price > budget:
        return without
    return max(without, item.value + best_basket(item.rest, budget - item.price))


def _from_table(item: Item | None, budget: int) -> float:
    prices: list[int] = []
    values: list[float] = []
    while item is not None:
        prices.append(item.price)
        values.append(item.value)
        item = item.rest
    if sum(prices) <= budget:
        return sum(values, 0.0)
    best = {0: 0.0}  # By what is spent.
    for index, price in enumerate(prices):
        for spent, value in list(best.items()):
            if spent + price <= budget and value + values[index] > best.get(spent + price, 0.0):
                best[spent + price] = value + values[index]
    return max(best.values())
