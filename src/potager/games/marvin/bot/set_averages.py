"""What a card set is like on average, which the greedy bot works out once."""

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_types import Card
from potager.games.marvin.rules.card_verbs import Remove
from potager.games.marvin.rules.counts import Health, RemovedCards
from potager.games.marvin.rules.gardener_verbs import Damage, Draw, Heal, Prevent
from potager.games.marvin.rules.options import Options
from potager.model.abilities import Measure

CARDS_A_TURN: Final = 3  # About how many come into the Zone.
HORIZON: Final = 30  # Turns. The bot thinks no further ahead.


@final
class Traits:
    """What the bot would otherwise read from a card's abilities at each decision."""

    def __init__(self, card: Card) -> None:
        self.card: Final = card
        self.draws: Final = _printed(card, Draw) > 0
        self.removals: Final = _printed(card, Remove)
        # In half points of health.
        self.care: Final = 2 * _printed(card, Heal) + _printed(card, Prevent) - _printed(card, Damage)
        self.counts_health: Final = _counts(card, Health)
        self.counts_removed: Final = _counts(card, RemovedCards)


@final
class SetAverages:
    def __init__(self, options: Options) -> None:
        self.traits: Final = [Traits(card) for card in options.cards]
        self._garden = [options.cards[card] for card in options.set.garden]
        self._shares: dict[int, float] = {}
        # These have an entry for each pool: what its cards usually take, and the honey for each point.
        self.prices: list[float] = []
        self.yields: list[float] = []
        for mask in (c.FOR_SALE, 1 << c.THREAT):
            cards = [card for card in self._garden if card.tags & mask]
            price = max(1, sum([int(card.price) for card in cards]))
            self.prices.append(price / max(1, len(cards)))
            self.yields.append(sum([int(card.honey) for card in cards]) / price)
        self.best_yield = max(self.yields)
        counting = [card for card in self._garden if not card.is_played and _counts(card, Health)]
        self.rewards_health = len(counting) / len(self._garden)  # As a share of the Garden Deck.
        changes = [_health_change(card) for card in self._garden]
        self.harm = -sum(changes, 0.0) / len(changes)  # From one card.
        self._rests = _rests(_turn_odds(changes, options.full_health), options.full_health)

    def share(self, mask: int) -> float:
        """How much of the Garden Deck has one of these tags."""
        share = self._shares.get(mask)
        if share is None:
            share = len([card for card in self._garden if card.tags & mask]) / len(self._garden)
            self._shares[mask] = share
        return share

    def rests(self, health: i64, turns: float) -> float:
        """How many of the coming turns a garden can expect to lose to healing, if it takes what comes."""
        whole: i64 = int(turns)
        part = turns - float(whole)
        return self._rests[whole][health] * (1 - part) + self._rests[whole + 1][health] * part


@lru_cache(maxsize=16)
def averages_of(options: Options) -> SetAverages:
    return SetAverages(options)


def _printed(card: Card, verb: type) -> i64:
    """How much of a verb a card offers each time that it is played."""
    total: i64 = 0
    for ability in card.abilities:
        for step in ability.steps:
            if type(step.verb) is verb and ability.trigger is not c.ON_BUY:
                total += step.number
    return total


def _counts(card: Card, what: type) -> bool:
    """Whether it does more for a player who has more of this."""
    for ability in card.abilities:
        if _is(ability.condition, what):
            return True
        for step in ability.steps:
            if _is(step.condition, what) or _is(step.per, what):
                return True
    return False


def _is(measure: Measure | None, what: type) -> bool:
    return measure is not None and type(measure.count) is what and not measure.at_most


def _health_change(card: Card) -> int:
    """What a card does to health from the Zone. What depends on a count is taken at half."""
    halves = 0
    for ability in card.abilities:
        if ability.trigger is c.AT_END and not card.is_played:
            for step in ability.steps:
                sign = 1 if isinstance(step.verb, Heal) else -1 if isinstance(step.verb, Damage) else 0
                halves += sign * step.number * (1 if ability.condition or step.condition else 2)
    return halves // 2


def _turn_odds(changes: list[int], full: int) -> dict[int, float]:
    """The chance of each change to health in one turn."""
    # Damage is blurred, or a set whose cards all do 2 would make every other point of health worthless.
    blurred = [change + (blur if change < 0 else 0) for change in changes for blur in (-1, 0, 0, 1)]
    shares = {change: blurred.count(change) / len(blurred) for change in sorted(set(blurred))}
    odds = {0: 1.0}
    for _ in range(CARDS_A_TURN):
        before, odds = odds, {}
        for so_far, chance in before.items():
            for change, share in shares.items():
                total = max(-full, min(full, so_far + change))
                odds[total] = odds.get(total, 0.0) + chance * share
    return odds


def _rests(odds: dict[int, float], full: int) -> list[list[float]]:
    """Turns lost, by turns to come and then by health."""
    table = [[0.0] * (full + 1)]
    for _ in range(HORIZON + 1):
        row = []
        for health in range(full + 1):
            rest = 1 if health == 0 else 0
            lost = float(rest)
            for change, chance in odds.items():
                lost += chance * table[-1][min(full, max(0, health + change) + rest)]
            row.append(lost)
        table.append(row)
    return table
