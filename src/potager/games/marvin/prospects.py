"""What the player can expect of the rest of the game: its length, and what things will be worth in honey."""

from typing import Final, final

from potager.games.marvin import cards as c
from potager.games.marvin.board import Board
from potager.games.marvin.card_set import ZONE_SIZE
from potager.games.marvin.cards import Count
from potager.games.marvin.climate import CARDS_A_TURN, HORIZON, climate_of, counts
from potager.games.marvin.turn import HAND_SIZE

_USUAL_TURNS: Final = 8  # How many turns' evidence the usual pace counts for.
# These were tuned in games of the bot against itself.
_GROWTH: Final = 0.08  # What each turn to come adds to the yield of purchase.
_AMPLE: Final = 1.2  # A pool of this many usual prices makes one more point worth half.
_POOL_WEIGHTS: Final = [1.55, 1.7]
_LOST_TURN: Final = 0.55  # Of what a hand yields. A garden that is looked after loses fewer than forecast.
_HEALTH_REWARD: Final = 0.13  # In points of purchase, from one card that counts health.


@final
class Leaning:
    """How much a bot cares for each thing, where the greedy bot has 1. Balance is measured with others."""

    def __init__(
        self, buying: float = 1.0, fighting: float = 1.0, thinning: float = 1.0, health: float = 1.0
    ) -> None:
        self.pools = [buying, fighting]
        self.thinning = thinning
        self.health = health


def turns_left(board: Board) -> float:
    """How many more turns the player can expect after this one."""
    if board.ledger.gnome_bought or not board.garden_deck:
        return 0.0
    pace = float(CARDS_A_TURN)
    if board.turns_taken:
        gone = board.options.deck_size + 1 - ZONE_SIZE - len(board.garden_deck)
        seen = (pace * _USUAL_TURNS + gone) / (_USUAL_TURNS + board.turns_taken)
        pace = max(pace, min(float(ZONE_SIZE), seen))
    return min(float(HORIZON), len(board.garden_deck) / pace / board.options.players)


@final
class Prospects:
    def __init__(self, board: Board, leaning: Leaning) -> None:
        player = board.player
        self.board = board
        self.leaning = leaning
        self.climate = climate_of(board.options)
        self.turns = turns_left(board)
        # Sorted, so that no sum depends on the deck's order.
        owned = sorted([slot.card for slot in player.hand] + player.deck + player.discard)
        self.deck = [board.card(card) for card in owned]
        self.numbers = owned
        self.plays = self.turns * HAND_SIZE / max(HAND_SIZE, len(owned))  # Of each card.
        self.usual = [0.0, 0.0]  # What one card adds to each pool.
        for card in self.deck:
            self.usual[c.PURCHASE] += card.purchase / len(owned)
            self.usual[c.COMBAT] += card.combat / len(owned)
        self.rates = [self._rate(c.PURCHASE), self._rate(c.COMBAT)]
        self.turn_worth = 0.0
        for pool in (c.PURCHASE, c.COMBAT):
            self.turn_worth += _LOST_TURN * HAND_SIZE * self.usual[pool] * self._yield(pool)
        self.removals = self._to_come(c.REMOVE)
        rewards = self.plays * len([card for card in self.deck if counts(card, c.HEALTH)])
        rewards += self.turns * CARDS_A_TURN * self.climate.rewards_health
        self._health_reward = _HEALTH_REWARD * rewards * self.rates[c.PURCHASE]
        self.health_rate = self._later_health()

    def _to_come(self, verb: int) -> float:
        """How much of a verb the cards owned now will offer."""
        return self.plays * sum([_printed(card, verb) for card in self.deck])

    def _later_health(self) -> float:
        """A point of health in some later turn. It matters less to a deck that already looks after it."""
        care = self._to_come(c.HEAL) + self._to_come(c.PREVENT) / 2 - self._to_come(c.DAMAGE) / 2
        later = self.board.player.health + int(care / 3 - self.turns / 4)
        later = min(self.board.options.full_health, max(2, later))
        turns = self.turns * 0.6
        return (self._health(later, turns) - self._health(later - 1, turns)) / 2

    def _yield(self, pool: int) -> float:
        """Purchase buys cards that earn more honey, the more so the earlier."""
        growth = _GROWTH * min(self.turns, 15.0) if pool == c.PURCHASE else 0.0
        return self.climate.yields[pool] + growth * max(self.climate.yields)

    def _rate(self, pool: int) -> float:
        """One more point in a pool, in a later turn. The Zone has only so much to spend it on."""
        ample = self.climate.prices[pool] * _AMPLE
        room = ample / (ample + self.usual[pool] * HAND_SIZE)
        return self._yield(pool) * room * self.leaning.pools[pool] * _POOL_WEIGHTS[pool]

    def health(self, health: int) -> float:
        """The worth of ending this turn with so much health."""
        return self._health(health, self.turns)

    def _health(self, health: int, turns: float) -> float:
        helps = self._health_reward * health
        return self.leaning.health * (helps - self.turn_worth * self.climate.rests(health, turns))

    def expected(self, count: Count, tags: int) -> float:
        """What a card with these tags will usually count, when it is played."""
        player = self.board.player
        if count.what == c.HEALTH:
            return max(player.health / 2, player.health - self.turns / 4)
        if count.what == c.TROPHIES:
            return len(player.trophies) + self.turns * 0.4
        if count.what == c.REMOVED_CARDS:
            hoped = min(self.removals / 2 + self.turns * 0.1 * self.leaning.thinning, self._starters() * 0.6)
            return len(player.removed) + hoped
        if count.what == c.CARDS_IN_ZONE:
            return ZONE_SIZE * self.climate.share(count.mask)
        to_come = self.turns / 2
        owned = len([card for card in self.deck if card.tags & count.mask])
        matching = owned + to_come * self.climate.share(count.mask) * 2
        if count.what == c.CARDS_IN_DISCARD:
            return matching * 0.4
        share = min(1.0, matching / max(1.0, len(self.deck) + to_come))
        return (HAND_SIZE - 1) * share + (1 if tags & count.mask else 0)

    def _starters(self) -> int:
        return len([card for card in self.deck if card.kind == c.STARTER])

    def chance(self, condition: Count | None, tags: int) -> float:
        if condition is None:
            return 1.0
        margin = self.expected(condition, tags) - condition.number
        spread = max(2.0, condition.number * 0.8)
        return max(0.0, min(1.0, 0.5 + ((-margin if condition.at_most else margin) + 0.5) / spread))

    def amount(self, step: c.Step, tags: int) -> float:
        amount = step.amount * self.chance(step.condition, tags)
        if step.per is None:
            return amount
        rounding = (step.per.number - 1) / 2
        return amount * max(0.0, self.expected(step.per, tags) - rounding) / step.per.number


def _printed(card: c.Card, verb: int) -> int:
    """How much of a verb a card offers each time that it is played."""
    total = 0
    for ability in card.abilities:
        for step in ability.steps:
            if step.verb == verb and ability.trigger != c.ON_BUY:
                total += step.amount
    return total
