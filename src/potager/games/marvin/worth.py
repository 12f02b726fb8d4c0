"""What owning a card is worth in honey, judged by its figures and abilities."""

from typing import Final, final

from potager.games.marvin import cards as c
from potager.games.marvin.cards import Ability, Card, Step
from potager.games.marvin.climate import CARDS_A_TURN, counts
from potager.games.marvin.prospects import Prospects
from potager.games.marvin.turn import HAND_SIZE

_TAKEN_A_TURN: Final = 2.5
_THINNING: Final = 0.65  # Cards bought later water down what a removal gains.
_SPARE: Final = 0.6  # What an ability is paid with would often have gone unspent.


@final
class Appraiser:
    """A card is worth its honey, and the difference that it makes to every hand still to come."""

    def __init__(self, prospects: Prospects) -> None:
        self.prospects = prospects
        self._worths: dict[int, float] = {}
        self._powers: dict[int, float] = {}
        self._power = 0.0  # Of the whole deck.
        self._bulk = 0.0  # Its cards, less those that they draw.
        self._thinning = 0.0  # The worth of a removal in a later turn.
        for number in prospects.numbers:
            self._power += self._power_of(number)
            self._bulk += self._bulk_of(prospects.board.card(number))
        # A card that is bought or removed makes no difference until the next shuffle.
        wait = min(len(prospects.board.player.deck) / HAND_SIZE, prospects.turns / 2)
        self._hands = prospects.turns - wait
        self._payoff = 0.0  # Of one more removed card, to the cards that count them.
        for card in prospects.deck:
            if counts(card, c.REMOVED_CARDS):
                self._payoff += prospects.plays * prospects.rates[c.PURCHASE] / 2
        self._thinning = self._later_removal()

    def worth(self, number: int) -> float:
        """Of gaining a card."""
        if number not in self._worths:
            board = self.prospects.board
            card, worth = board.card(number), float(board.options.honey[number])
            if card.is_played:
                power = self._power_of(number) + self._removals(card) * self._thinning
                worth += self._change(power, self._bulk_of(card))
            self._worths[number] = worth
        return self._worths[number]

    def removal(self, number: int) -> float:
        """Of removing a card."""
        board = self.prospects.board
        card = board.card(number)
        power = self._power_of(number) + self._removals(card) * self._thinning
        gain = self._change(-power, -self._bulk_of(card)) + self._payoff
        if gain > 0:
            gain *= _THINNING * self.prospects.leaning.thinning
        return gain - board.options.honey[number]

    def _change(self, power: float, bulk: float) -> float:
        return self._hands * (_hand(self._power + power, self._bulk + bulk) - _hand(self._power, self._bulk))

    def _later_removal(self) -> float:
        """Removals run out of weak cards to take, and the later ones have fewer hands to improve."""
        total, weak = 0.0, 0
        for number in self.prospects.numbers:
            if self.prospects.board.options.honey[number] == 0:
                gain = self.removal(number)
                if gain > 0:
                    total += gain
                    weak += 1
        return total / 2 / (weak + self.prospects.removals + 1)

    def _power_of(self, number: int) -> float:
        """What a card earns each time that it is played, apart from drawing and removing."""
        if number not in self._powers:
            card, rates = self.prospects.board.card(number), self.prospects.rates
            power = card.purchase * rates[c.PURCHASE] + card.combat * rates[c.COMBAT]
            for ability in card.abilities:
                power += self._ability_power(ability, card.tags)
            self._powers[number] = power
        return self._powers[number]

    def _bulk_of(self, card: Card) -> float:
        return 1 - self._total(card, c.DRAW)

    def _removals(self, card: Card) -> float:
        return self._total(card, c.REMOVE)

    def _total(self, card: Card, verb: int) -> float:
        total = 0.0
        for ability in card.abilities:
            for step in ability.steps:
                if step.verb == verb:
                    total += self._uses(ability, card.tags) * self.prospects.amount(step, card.tags)
        return total

    def _uses(self, ability: Ability, tags: int) -> float:
        """How often an ability works each time that its card is played."""
        if ability.trigger == c.ON_BUY:
            return 0.0
        uses = self.prospects.chance(ability.condition, tags)
        if ability.trigger == c.USED:
            return uses * (1 + min(3, ability.times - 1) / 2)
        if ability.mask:
            mask = ability.mask & (c.FOR_SALE if ability.trigger == c.WHEN_BUYING else 1 << c.THREAT)
            return uses * _TAKEN_A_TURN * self.prospects.climate.share(mask)
        return uses

    def _ability_power(self, ability: Ability, tags: int) -> float:
        rates, power, is_sought = self.prospects.rates, 0.0, False
        for step in ability.steps:
            earned = self._step_rate(step) * self.prospects.amount(step, tags)
            power += max(0.0, earned) if step.optional else earned
            is_sought = is_sought or step.verb in (c.DRAW, c.REMOVE)
        if ability.trigger == c.USED:
            power -= _SPARE * min(
                [way[0] * rates[c.PURCHASE] + way[1] * rates[c.COMBAT] for way in ability.payments]
            )
            if not is_sought:  # It need not be used at a loss.
                power = max(0.0, power)
        return power * self._uses(ability, tags)

    def _step_rate(self, step: Step) -> float:
        """What a step earns for each point of its number."""
        prospects, verb = self.prospects, step.verb
        rates = prospects.rates
        if verb in (c.GAIN, c.LOSE):
            return rates[step.pool] if verb == c.GAIN else -rates[step.pool]
        if verb in (c.HEAL, c.DAMAGE_RIVALS):
            return prospects.health_rate
        if verb == c.DAMAGE:
            return -prospects.health_rate
        if verb == c.PREVENT:
            return prospects.health_rate * 0.6 / (1 + (step.amount - 1) / 4)
        if verb in (c.REVEAL, c.SCOUT, c.DISCARD):
            return 0.15 * (rates[c.PURCHASE] + rates[c.COMBAT])
        if not step.mask:
            return 0.0
        cards = CARDS_A_TURN * prospects.climate.share(step.mask)
        rate = rates[c.COMBAT if verb in (c.WEAKEN, c.STRENGTHEN) else c.PURCHASE]
        rate *= min(1.0, cards) * (0.6 if verb == c.TAKE else 1.0) if step.chosen else cards
        return -rate if verb in (c.MARK_UP, c.STRENGTHEN) else rate


def _hand(power: float, bulk: float) -> float:
    """What a usual hand earns. No hand holds more than the whole deck."""
    return power * HAND_SIZE / max(float(HAND_SIZE), bulk)
