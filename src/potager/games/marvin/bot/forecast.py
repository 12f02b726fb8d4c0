"""What the player can expect of the rest of the game: its length, and what things will be worth in honey."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.games.marvin.bot.set_averages import CARDS_A_TURN, HORIZON, SetAverages, averages_of
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_set import ZONE_SIZE
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.counts import (
    Health,
    InDiscard,
    InHand,
    InPlay,
    InZone,
    Played,
    RemovedCards,
    Trophies,
)
from potager.games.marvin.rules.piles import HAND_SIZE
from potager.model.abilities import Measure, Step

_USUAL_TURNS: Final = 8  # How many turns' evidence the usual pace counts for.
# These were tuned in games of the bot against itself.
_GROWTH: Final = 0.08  # What each turn to come adds to the yield of purchase.
_AMPLE: Final = 1.2  # A pool of this many usual prices makes one more point worth half.
_PURCHASE_WEIGHT: Final = 1.55
_COMBAT_WEIGHT: Final = 1.7
_LOST_TURN: Final = 0.55  # Of what a hand yields. A garden that is looked after loses fewer than forecast.
_HEALTH_REWARD: Final = 0.13  # In points of purchase, from one card that counts health.


@final
class PlayStyle:
    """How much a bot cares for each thing, where the greedy bot has 1. Balance is measured with others."""

    def __init__(
        self, buying: float = 1.0, fighting: float = 1.0, thinning: float = 1.0, health: float = 1.0
    ) -> None:
        self.buying = buying
        self.fighting = fighting
        self.thinning = thinning
        self.health = health


def turns_left(board: Board) -> float:
    """How many more turns the player can expect after this one."""
    if board.ledger.gnome_bought or not board.garden_deck:
        return 0.0
    pace = float(CARDS_A_TURN)
    if board.turns_taken:
        gone = board.options.deck_size + 1 - ZONE_SIZE - len(board.garden_deck)
        seen = (pace * _USUAL_TURNS + float(gone)) / float(_USUAL_TURNS + board.turns_taken)
        pace = max(pace, min(float(ZONE_SIZE), seen))
    return min(float(HORIZON), float(len(board.garden_deck)) / pace / float(board.options.players))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class DeckTotals:
    """The player's cards, wherever they lie, added up."""

    def __init__(self, board: Board, averages: SetAverages) -> None:
        player = board.player
        self.cards: Final = player.deck + player.discard
        for slot in player.in_play():
            self.cards.append(slot.own)
        self.able: Final[list[int]] = []  # Those with abilities.
        self.purchase: i64 = 0
        self.combat: i64 = 0
        self.removals: i64 = 0
        self.care: i64 = 0
        self.counting_health: i64 = 0
        self.counting_removed: i64 = 0
        for number in self.cards:
            traits = averages.traits[number]
            self.purchase += traits.card.purchase
            self.combat += traits.card.combat
            if traits.card.triggers:
                self.able.append(number)
                self.removals += traits.removals
                self.care += traits.care
                self.counting_health += int(traits.counts_health)
                self.counting_removed += int(traits.counts_removed)
        self.able.sort()  # So that no sum depends on the deck's order.


@final
class Forecast:
    def __init__(self, board: Board, style: PlayStyle) -> None:
        self.board: Final = board
        self.style: Final = style
        self.averages: Final = averages_of(board.options)
        self.totals: Final = DeckTotals(board, self.averages)
        self.turns = turns_left(board)
        size = float(max(1, len(self.totals.cards)))
        self.plays = self.turns * HAND_SIZE / max(float(HAND_SIZE), size)  # Of each card.
        # What one card adds to each pool.
        self._usual_purchase = float(self.totals.purchase) / size
        self._usual_combat = float(self.totals.combat) / size
        # One more point in each pool, in a later turn.
        self.purchase_rate = self._marginal(c.PURCHASE) * style.buying * _PURCHASE_WEIGHT
        self.combat_rate = self._marginal(c.COMBAT) * style.fighting * _COMBAT_WEIGHT
        earned = self._usual_purchase * self._yield(c.PURCHASE) + self._usual_combat * self._yield(c.COMBAT)
        self.turn_value = _LOST_TURN * HAND_SIZE * earned
        self.removals = self.plays * float(self.totals.removals)  # That the cards owned now will offer.
        rewards = self.plays * float(self.totals.counting_health)
        rewards += self.turns * CARDS_A_TURN * self.averages.rewards_health
        self._health_reward = _HEALTH_REWARD * rewards * self.purchase_rate
        self.health_rate = self._later_health()

    def usual(self, pool: i64) -> float:
        return self._usual_purchase if pool == c.PURCHASE else self._usual_combat

    def rate(self, pool: i64) -> float:
        return self.purchase_rate if pool == c.PURCHASE else self.combat_rate

    def _later_health(self) -> float:
        """A point of health in some later turn. It matters less to a deck that already looks after it."""
        care = self.plays * float(self.totals.care) / 2
        later: int = self.board.player.health + int(care / 3 - self.turns / 4)
        later = min(int(self.board.options.full_health), max(2, later))
        turns = self.turns * 0.6
        return (self._health(later, turns) - self._health(later - 1, turns)) / 2

    def _yield(self, pool: i64) -> float:
        """Purchase buys cards that earn more honey, the more so the earlier."""
        growth = _GROWTH * min(self.turns, 15.0) if pool == c.PURCHASE else 0.0
        return self.averages.yields[pool] + growth * self.averages.best_yield

    def _marginal(self, pool: i64) -> float:
        """The yield of one more point. The Zone has only so much to spend it on."""
        ample = self.averages.prices[pool] * _AMPLE
        return self._yield(pool) * ample / (ample + self.usual(pool) * HAND_SIZE)

    def health(self, health: i64) -> float:
        """The worth of ending this turn with so much health."""
        return self._health(health, self.turns)

    def _health(self, health: i64, turns: float) -> float:
        helps = self._health_reward * float(health)
        return self.style.health * (helps - self.turn_value * self.averages.rests(health, turns))

    def expected(self, measure: Measure, tags: i64) -> float:
        """What a card with these tags will usually count, when it is played."""
        player, count, counted = self.board.player, measure.count, measure.selector.tags
        if isinstance(count, Health):
            return max(float(player.health) / 2, float(player.health) - self.turns / 4)
        if isinstance(count, Trophies):
            return float(len(player.trophies)) + self.turns * 0.4
        if isinstance(count, RemovedCards):
            hoped = self.removals / 2 + self.turns * 0.1 * self.style.thinning
            return float(len(player.removed)) + min(hoped, self._owned(1 << c.STARTER) * 0.6)
        if isinstance(count, InZone):
            return ZONE_SIZE * self.averages.share(counted)
        if not isinstance(count, (InHand, InDiscard, InPlay, Played)):
            return float(measure.found(self.board, self.board.turn, 0)) + 0.5
        to_come = self.turns / 2
        matching = self._owned(counted) + to_come * self.averages.share(counted) * 2
        if isinstance(count, InDiscard):
            return matching * 0.4
        share = min(1.0, matching / max(1.0, float(len(self.totals.cards)) + to_come))
        return (HAND_SIZE - 1) * share + (1.0 if tags & counted else 0.0)

    def _owned(self, mask: i64) -> float:
        found, cards = 0.0, self.board.options.cards
        for number in self.totals.cards:
            if cards[number].tags & mask:
                found += 1
        return found

    def chance(self, condition: Measure | None, tags: i64) -> float:
        if condition is None:
            return 1.0
        margin = self.expected(condition, tags) - float(condition.number)
        spread = max(2.0, float(condition.number) * 0.8)
        return max(0.0, min(1.0, 0.5 + ((-margin if condition.at_most else margin) + 0.5) / spread))

    def amount(self, step: Step, tags: i64) -> float:
        amount = float(step.number) * self.chance(step.condition, tags)
        if step.per is None:
            return amount
        every = float(step.per.number)
        return amount * max(0.0, self.expected(step.per, tags) - (every - 1) / 2) / every
