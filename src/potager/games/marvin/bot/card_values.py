"""What owning a card is worth in honey, judged by its figures and abilities."""

import math
from typing import Final, final

from mypy_extensions import i64

from potager.games.marvin.bot import rough_rates
from potager.games.marvin.bot.forecast import Forecast
from potager.games.marvin.bot.set_averages import CARDS_A_TURN, Traits
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_types import Card
from potager.games.marvin.rules import card_verbs as v
from potager.games.marvin.rules import health
from potager.games.marvin.rules.gardener_verbs import Damage, DamageRivals, Draw, Gain, Heal, Lose, Prevent
from potager.games.marvin.rules.piles import HAND_SIZE
from potager.games.marvin.rules.verb import verb_of
from potager.model.abilities import Ability, Step

_TAKEN_A_TURN: Final = 2.5
_THINNING: Final = 0.65  # Cards bought later water down what a removal gains.
_SPARE: Final = 0.6  # What an ability is paid with would often have gone unspent.


@final
class CardValues:
    """A card is worth its honey, and the difference that it makes to every hand still to come."""

    def __init__(self, forecast: Forecast) -> None:
        totals = forecast.totals
        self.forecast: Final = forecast
        self._traits: Final = forecast.averages.traits
        self._values: Final[dict[int, float]] = {}
        self._removal_values: Final[dict[int, float]] = {}
        self._thinning: float | None = None
        self._power = self._pools_power(totals.purchase, totals.combat)  # Of the whole deck.
        self._bulk = float(len(totals.cards))  # Its cards, less those that they draw.
        last, power, draws = -1, 0.0, 0.0
        for number in totals.able:
            if number != last:  # Copies lie together.
                traits = self._traits[number]
                last, power, draws = number, self._abilities_power(traits.card), self._draws(traits)
            self._power += power
            self._bulk -= draws
        # A card that is bought or removed makes no difference until the next shuffle.
        wait = min(float(len(forecast.board.player.deck)) / HAND_SIZE, forecast.turns / 2)
        self._hands = forecast.turns - wait
        # Of one more removed card, to the cards that count them.
        self._payoff = float(totals.counting_removed) * forecast.plays * forecast.purchase_rate / 2

    def hand_value(self) -> float:
        return _hand(self._power, self._bulk)

    def bulk(self) -> float:
        return max(float(HAND_SIZE), self._bulk)

    def value(self, number: int) -> float:
        """Of gaining a card."""
        traits = self._traits[number]
        honey = self._honey(traits.card)
        if not traits.card.is_played:
            return honey
        value = self._values.get(number)
        if value is None:
            value = honey + self._change(self.power_of(traits.card) + self._thins(traits), traits, 1.0)
            self._values[number] = value
        return value

    def removal(self, number: int) -> float:
        """Of removing a card."""
        value = self._removal_values.get(number)
        if value is None:
            traits = self._traits[number]
            value = self._loss(self.power_of(traits.card) + self._thins(traits), traits)
            self._removal_values[number] = value
        return value

    def _loss(self, power: float, traits: Traits) -> float:
        gain = self._change(power, traits, -1.0) + self._payoff
        if gain > 0:
            gain *= _THINNING * self.forecast.style.thinning
        return gain - self._honey(traits.card)

    def _honey(self, card: Card) -> float:
        if not card.has(c.AT_SCORING):
            return float(card.honey)
        board = self.forecast.board
        return float(
            card.honey + health.honey_from(board, board.turn, board.options.slots[card.number], c.AT_SCORING)
        )

    def _change(self, power: float, traits: Traits, copies: float) -> float:
        after = _hand(self._power + copies * power, self._bulk + copies * (1 - self._draws(traits)))
        return self._hands * (after - self.hand_value())

    def _thins(self, traits: Traits) -> float:
        """What a card earns by removing others, each time that it is played."""
        if traits.removals == 0:
            return 0.0
        if self._thinning is None:
            self._thinning = self._later_removal()
        return self._total(traits.card, v.Remove) * self._thinning

    def _later_removal(self) -> float:
        """Removals run out of weak cards to take, and the later ones have fewer hands to improve."""
        honeyless = [each for each in self.forecast.totals.cards if self._traits[each].card.honey == 0]
        honeyless.sort()  # So that the sum does not depend on the deck's order.
        total = weak = 0.0
        for number in honeyless:
            traits = self._traits[number]
            gain = self._loss(self.power_of(traits.card), traits)
            if gain > 0:
                total += gain
                weak += 1
        return total / 2 / (weak + self.forecast.removals + 1)

    def power_of(self, card: Card) -> float:
        """What a card earns each time that it is played, apart from drawing and removing."""
        power = self.power_in_a_turn(card)
        return power * (1 + rough_rates.turns_out(card, self.forecast)) if card.lasts else power

    def power_in_a_turn(self, card: Card) -> float:
        return self._pools_power(card.purchase, card.combat) + self._abilities_power(card)

    def _pools_power(self, purchase: i64, combat: i64) -> float:
        return float(purchase) * self.forecast.purchase_rate + float(combat) * self.forecast.combat_rate

    def _abilities_power(self, card: Card) -> float:
        power = 0.0
        for ability in card.abilities:
            power += self._ability_power(ability, card.tags)
        return power

    def _draws(self, traits: Traits) -> float:
        return self._total(traits.card, Draw) if traits.draws else 0.0

    def _total(self, card: Card, verb: type) -> float:
        total = 0.0
        for ability in card.abilities:
            for step in ability.steps:
                if type(step.verb) is verb:
                    total += self.uses(ability, card.tags) * self.forecast.amount(step, card.tags)
        return total

    def uses(self, ability: Ability, tags: i64) -> float:
        """How often an ability works each time that its card is played."""
        if ability.trigger is c.ON_BUY:
            return 0.0
        uses = self.forecast.chance(ability.condition, tags)
        if self.forecast.board.options.is_extended:
            uses *= rough_rates.likelihood(ability)
        if ability.trigger.is_used:
            return uses * (1 + min(3.0, float(ability.times - 1)) / 2)
        if ability.trigger is c.WHEN_BUYING or ability.trigger is c.WHEN_BEATING:
            mask = ability.watched.tags & (c.FOR_SALE if ability.trigger is c.WHEN_BUYING else 1 << c.THREAT)
            return uses * _TAKEN_A_TURN * self.forecast.averages.share(mask)
        return uses

    def _ability_power(self, ability: Ability, tags: i64) -> float:
        power, is_sought = 0.0, False
        for step in ability.steps:
            earned = self._step_rate(step) * self.forecast.amount(step, tags)
            power += max(0.0, earned) if step.optional else earned
            is_sought = is_sought or isinstance(step.verb, (Draw, v.Remove))
        if ability.trigger.is_used:
            cheapest = math.inf
            for cost in ability.costs:
                cheapest = min(cheapest, self._pools_power(cost.first, cost.second))
            power -= _SPARE * cheapest
            if not is_sought:  # It need not be used at a loss.
                power = max(0.0, power)
        return power * self.uses(ability, tags)

    def _step_rate(self, step: Step) -> float:
        """What a step earns for each point of its number."""
        forecast, verb = self.forecast, step.verb
        if isinstance(verb, (Gain, Lose)):
            return forecast.rate(step.resource) if isinstance(verb, Gain) else -forecast.rate(step.resource)
        if isinstance(verb, (Heal, DamageRivals)):
            return forecast.health_rate
        if isinstance(verb, Damage):
            return -forecast.health_rate
        if isinstance(verb, Prevent):
            return forecast.health_rate * 0.6 / (1 + float(step.number - 1) / 4)
        if isinstance(verb, (v.Reveal, v.Scout, v.Discard)):
            return 0.15 * (forecast.purchase_rate + forecast.combat_rate)
        if not isinstance(verb, (v.Discount, v.Weaken, v.Take, v.MarkUp, v.Strengthen)):
            return 0.0 if verb_of(step).is_basic else rough_rates.step_rate(step, forecast)
        cards = CARDS_A_TURN * forecast.averages.share(step.selector.tags)
        rate = forecast.combat_rate if isinstance(verb, (v.Weaken, v.Strengthen)) else forecast.purchase_rate
        rate *= min(1.0, cards) * (0.6 if isinstance(verb, v.Take) else 1.0) if step.is_aimed else cards
        return -rate if isinstance(verb, (v.MarkUp, v.Strengthen)) else rate


def _hand(power: float, bulk: float) -> float:
    """What a usual hand earns. No hand holds more than the whole deck."""
    return power * HAND_SIZE / max(float(HAND_SIZE), bulk)
