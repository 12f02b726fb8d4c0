"""Estimates with their intervals."""

import math
from statistics import NormalDist
from typing import Literal

from msgspec import Struct

from potager.lab.tally import WHOLE, Sum

MIN_GAMES = 20
NOT_ENOUGH = "not enough games"

# A share is printed in percent, and a difference of shares in points.
Unit = Literal["share", "points", "number", "change"]


class Figure(Struct, frozen=True):
    """With too few games behind it, a figure has only their number."""

    value: float | None = None
    low: float = -math.inf  # JSON has null for these.
    high: float = math.inf
    n: int = 0

    def is_outside(self, low: float, high: float) -> bool:
        return self.low > high or self.high < low

    def is_inside(self, low: float, high: float) -> bool:
        return low <= self.low and self.high <= high


def quantile(tests: int = 1, risk: float = 0.05) -> float:
    """How many standard errors keep the chance of any false alarm, among so many tests, to `risk`."""
    return NormalDist().inv_cdf(1 - risk / 2 / max(1, tests))


USUAL = quantile()


def _figure(value: float, low: float, high: float, n: int) -> Figure:
    return Figure(round(value, 5), round(low, 5), round(high, 5), n)


def wilson_interval(wins: float, games: int, z: float = USUAL) -> tuple[float, float]:
    """Our own, as split ties make wins fractional, and libraries' binomial intervals refuse those."""
    centre = (wins + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def share(of: Sum, z: float = USUAL) -> Figure:
    if of.n < MIN_GAMES:
        return Figure(n=of.n)
    hits = of.total / WHOLE
    return _figure(hits / of.n, *wilson_interval(hits, of.n, z), of.n)


def standard_error(of: Sum, step: float = 0.0) -> float:
    """Two made-up results, a `step` either side of the mean, keep a lucky run from looking certain."""
    scatter = (of.squares * of.n - of.total**2) / of.n / WHOLE**2 + 2 * step**2
    return math.sqrt(scatter / max(1, of.n - 1) / of.n)


def estimate(value: float, error: float, n: int, z: float = USUAL) -> Figure:
    """With Student's interval, to the first term of its expansion."""
    if n < MIN_GAMES:
        return Figure(n=n)
    reach = error * (z + (z**3 + z) / (4 * (n - 1)))
    return _figure(value, value - reach, value + reach, n)


def mean(of: Sum, z: float = USUAL, step: float = 0.0) -> Figure:
    return estimate(of.total / WHOLE / of.n, standard_error(of, step), of.n, z) if of.n else Figure()


def difference(before: Figure, after: Figure) -> Figure:
    """Of two estimates from `estimate`. Any likeness between their games would only narrow it."""
    n = min(before.n, after.n)
    if before.value is None or after.value is None:
        return Figure(n=n)
    value, reach = (
        after.value - before.value,
        math.hypot(before.high - before.value, after.high - after.value),
    )
    return _figure(value, value - reach, value + reach, n)


def spelt(value: float, unit: Unit, digits: int = 1) -> str:
    scaled = round(value * (100 if unit in ("share", "points") else 1), digits) + 0.0
    sign = "+" if unit in ("points", "change") and scaled else ""
    return f"{scaled:{sign},.{digits}f}{'%' if unit == 'share' else ''}".replace("-", "−")


def digits_for(figure: Figure, unit: Unit) -> int:
    """No more than the interval can bear."""
    width = figure.high - figure.low
    return (0 if width > 0.05 else 1) if unit == "share" else 1 if unit == "points" or width > 0.1 else 2


def interval(figure: Figure, unit: Unit, digits: int) -> str:
    return f"{spelt(figure.low, unit, digits)} to {spelt(figure.high, unit, digits)}".replace("% to", " to")


def worded(figure: Figure, unit: Unit, noun: str = "") -> str:
    """As in "16.2 turns (15.9 to 16.5)"."""
    if figure.value is None:
        return NOT_ENOUGH
    digits = digits_for(figure, unit)
    value = spelt(figure.value, unit, digits)
    return f"{value}{' ' * bool(noun)}{noun} ({interval(figure, unit, digits)})"
