"""What trials have shown of a card, and whether that makes it too strong or too weak."""

import math
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from msgspec import Struct

from potager.engine.playtest import Pool
from potager.lab import figures
from potager.lab.figures import MIN_GAMES, USUAL, Figure, quantile
from potager.lab.new_cards import Original
from potager.lab.studies.study import Check, Played
from potager.lab.tally import WHOLE, Sum, key

Verdict = Literal["too strong", "too weak", "disputed", "not flagged", "not enough games"]
Reason = Literal["effect", "new card", "gain", "use", "price"]
Worth = Literal["yes", "no", "about even", "unclear"]
FLAGS: tuple[Verdict, ...] = ("too strong", "too weak")

# As shares of the margin. Built-in cards spread over the whole band, but a new card's price is still open.
NEW_CARD_LINE = 0.4
GAIN_LINE = 0.3  # Below the other, so that a gain of just that much is seldom missed.
_ONE_SIDED = quantile(risk=0.1)
_GREATEST_GAIN = 0.5  # Of one deal.
_SELDOM = 0.1  # Of the copies that a seat was told to buy.


class CardResult(Struct):
    name: str
    pool: str
    effect: Figure  # On the chance of winning, for each copy, in place of a card of the baseline.
    taken: Figure  # Of the games in which it was there to take.
    verdict: Verdict = "not flagged"
    is_left_alone: bool = False
    is_retried: bool = False
    is_new: bool = False
    reason: Reason | None = None  # For its flag.
    original: str | None = None  # What it was changed from, in words.
    gain: Figure | None = None  # On that.
    worth: Figure | None = None  # Its effect in place of no card at all.
    is_worth_its_price: Worth | None = None
    check: Check | None = None

    def is_doubtful(self, band: tuple[float, float]) -> bool:
        """Measured outside the band, but not clearly enough for a flag."""
        value = self.effect.value
        return self.verdict == "not flagged" and value is not None and not band[0] <= value <= band[1]


class Estimate(NamedTuple):
    value: float = 0.0
    error: float = math.inf
    n: int = 0

    def figure(self, z: float = USUAL) -> Figure:
        return figures.estimate(self.value, self.error, self.n, z)

    def plus(self, other: "Estimate") -> "Estimate":
        if not (self.n and other.n):
            return self if self.n else other
        n = self.n + other.n
        value = (self.value * self.n + other.value * other.n) / n
        return Estimate(value, math.hypot(self.error * self.n, other.error * other.n) / n, n)


def per_copy(gains: Sum, pool: Pool) -> Estimate:
    if not gains.n:
        return Estimate()
    value, error = gains.total / WHOLE / gains.n, figures.standard_error(gains, _GREATEST_GAIN)
    return Estimate(value / pool.copies, error / pool.copies, gains.n)


@dataclass
class Evidence:
    """Of one card. The luck that made it a suspect would flatter it, so a retrial replaces its screening."""

    name: str
    pool: Pool
    band: tuple[float, float]
    is_new: bool
    is_proven: bool
    original: Original | None
    screening: Estimate = field(default_factory=Estimate)
    z: float = USUAL  # It allows for the other cards that were tried as far.
    effects: Sum = field(default_factory=Sum)
    gains: Sum = field(default_factory=Sum)
    worths: Sum = field(default_factory=Sum)
    bought: Sum = field(default_factory=Sum)  # Copies a game, if a seat had to pay for them.

    def add(self, played: Played, has_control: bool) -> None:
        pool, tally = played.arm.pool, played.tally
        self.bought.add(tally.sum("had", self.name))
        if pool is not None and pool.is_against_nothing:
            self.worths.add(tally.sum("effect", self.name))
            return
        self.effects.add(tally.sum("effect", self.name))
        if has_control and self.original:
            self.gains.add(tally.changes.get(key("effect", self.name), Sum()))

    @property
    def is_retried(self) -> bool:
        return self.screening.n > 0 and self.effects.n >= MIN_GAMES

    @property
    def so_far(self) -> Estimate:
        return self.screening.plus(per_copy(self.effects, self.pool))

    @property
    def effect(self) -> Estimate:
        return per_copy(self.effects, self.pool) if self.is_retried else self.so_far

    @property
    def gain(self) -> Estimate | None:
        return per_copy(self.gains, self.pool) if self.gains.n >= MIN_GAMES else None

    @property
    def clearance(self) -> float:
        """How many standard errors it lies short of its nearest flag. Below 0, it lies beyond."""
        (low, high), effect, gain = self.band, self.so_far, self._telling_gain
        if not effect.n:
            return 0.0
        top = NEW_CARD_LINE * high if self._counts_as_new else high
        nearest = min(top - effect.value, effect.value - low) / effect.error
        return nearest if gain is None else min(nearest, (GAIN_LINE * high - gain.value) / gain.error)

    @property
    def flag(self) -> tuple[Verdict, Reason] | None:
        (low, high), effect, gain = self.band, self.effect.figure(self.z), self._telling_gain
        if effect.low > high:
            return "too strong", "effect"
        if effect.high < low:
            return "too weak", "effect"
        if self._is_beyond_means:
            return None
        if gain is not None:
            # A lower price can't make a card worse, so there is no false alarm to allow for.
            is_clear = gain.figure(_ONE_SIDED if self._is_cheaper else self.z).low > 0
            if is_clear and gain.value > GAIN_LINE * high and self.effect.figure().high > 0:
                return "too strong", "gain"
        if self._counts_as_new and effect.low > 0 and self.effect.value > NEW_CARD_LINE * high:
            return "too strong", "new card"
        return None

    @property
    def _is_beyond_means(self) -> bool:
        """Going without can beat being made to buy, so such a card may measure above typical."""
        return self.bought.total < _SELDOM * self.pool.copies * WHOLE * self.bought.n

    @property
    def _is_cheaper(self) -> bool:
        return self.original is not None and self.original.is_dearer

    @property
    def _counts_as_new(self) -> bool:
        """Not if it may only have kept the strength of its original."""
        return not self.is_proven and (self._is_cheaper or self._telling_gain is None)

    @property
    def _telling_gain(self) -> Estimate | None:
        """None if the original is too weak, as then the card was rightly made stronger."""
        gain, effect = self.gain, self.effect
        if gain is None or effect._replace(value=effect.value - gain.value).figure().high < self.band[0]:
            return None
        return gain

    def result(self, taken: Figure, is_left_alone: bool) -> CardResult:
        card = CardResult(self.name, self.pool.name, self.effect.figure(), taken)
        card.is_left_alone, card.is_retried, card.is_new = is_left_alone, self.is_retried, self.is_new
        if self.gain and self.original:
            card.original, card.gain = self.original.words, self.gain.figure()
        if self.worths.n >= MIN_GAMES:
            card.worth = per_copy(self.worths, self.pool).figure()
            card.is_worth_its_price = self._is_worth(card.worth)
        flag = self.flag
        if flag is None and is_left_alone and card.effect.low < self.band[1] / 2:
            flag = "too weak", "use"
        if flag is not None:
            card.verdict, card.reason = flag
        elif card.effect.value is None:
            card.verdict = "not enough games"
        return card

    def _is_worth(self, worth: Figure) -> Worth:
        little, value = -self.band[0], worth.value or 0.0
        if not self.bought.n:  # It was dealt, so it took another card's place.
            return "no" if worth.high < little else "yes" if worth.low > 0 else "unclear"
        if self._is_beyond_means:
            return "no"
        if worth.low > 0 or (worth.high < 0 and value < -little):
            return "yes" if value > 0 else "no"
        return (
            "about even" if abs(value) <= little and worth.is_inside(-2 * little, 2 * little) else "unclear"
        )
