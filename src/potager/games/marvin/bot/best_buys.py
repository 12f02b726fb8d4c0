"""The most that a budget can buy."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

_FEW: Final = 8  # Up to this many offers, trying every basket is quicker than keeping a table.


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Offer:
    """One thing to be had, and the rest of them."""

    def __init__(self, price: i64, worth: float, rest: "Offer | None") -> None:
        self.price: Final = price
        self.worth: Final = worth
        self.rest: Final = rest
        self.count: i64 = 1
        if rest is not None:
            self.count += rest.count


def best_basket(offer: Offer | None, budget: i64) -> float:
    if offer is None:
        return 0.0
    if offer.count > _FEW:
        return _from_table(offer, budget)
    without = best_basket(offer.rest, budget)
    if offer.price > budget:
        return without
    return max(without, offer.worth + best_basket(offer.rest, budget - offer.price))


def _from_table(offer: Offer | None, budget: int) -> float:
    prices: list[int] = []
    worths: list[float] = []
    while offer is not None:
        prices.append(offer.price)
        worths.append(offer.worth)
        offer = offer.rest
    if sum(prices) <= budget:
        return sum(worths, 0.0)
    best = {0: 0.0}  # By what is spent.
    for index, price in enumerate(prices):
        for spent, worth in list(best.items()):
            if spent + price <= budget and worth + worths[index] > best.get(spent + price, 0.0):
                best[spent + price] = worth + worths[index]
    return max(best.values())
