"""What cards, HP and decks are worth to the greedy bot. A plain 2/2 is about 4, and an unseen card 3."""

from math import sqrt
from typing import Final, final

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Ability, Card, Step
from potager.games.nabis.rules.board import Permanent

UNSEEN_CARD: Final = 3.0
_BODY: Final = 0.8
_POWER: Final = 1.05
_TOUGHNESS: Final = 0.65
_LIFE: Final = 4.8
_HP: Final = 0.55  # One point, at a usual time.
_CANNA_SPENT: Final = 0.5
_USUAL_COUNT: Final = 3  # Of whatever "per" counts.
# A card in the hand has this share of its worth, so it is played only when it does better than that.
_HELD_TREATMENT: Final = 0.75
_HELD_OTHER: Final = 0.55

# How often an ability of a card in the Garden can be expected to happen.
_TIMES: Final = {
    c.ON_PLAY: 0.0,
    c.USED: 2.5,
    c.TAPPED_TO_USE: 2.5,
    c.STATIC: 2.0,
    c.ON_ATTACK: 1.2,
    c.ON_BLOCK: 0.7,
    c.ON_BLOCKED: 0.5,
    c.ON_HIT: 0.9,
    c.ON_DEATH: 0.5,
    c.AT_START: 3.5,
    c.AT_END: 3.5,
    c.WHEN_PLAYING: 2.0,
    c.WHEN_ONE_DIES: 2.0,
    c.WHEN_ONE_ATTACKS: 3.0,
    c.WHEN_HEALING: 1.0,
}
# To its player, for each of its number.
_ON_PILES: Final = {
    c.HEAL: 0.4,
    c.DRAW: UNSEEN_CARD,
    c.FIND: UNSEEN_CARD,
    c.OPPONENT_DRAWS: -UNSEEN_CARD,
    c.RECOVER: 3.6,
    c.RECOVER_THIS: 3.0,
    c.REPLANT: 7.0,
    c.MILL: 0.1,
    c.MILL_OPPONENT: 0.2,
    c.DISCARD: -1.8,
    c.OPPONENT_DISCARDS: 2.0,
    c.ADD_CANNA: 1.0,
    c.ADD_EXTRA_CANNA: 1.5,
    c.PREVENT_COMBAT: 4.5,
}
# To the owner of the card that it is done to.
_ON_A_CARD: Final = {
    c.DESTROY: -7.0,
    c.RETURN: -4.0,
    c.TAP: -1.2,
    c.UNTAP: 0.5,
    c.WAKE: 0.8,
    c.FORBID_ATTACK: -1.2,
    c.FORBID_BLOCK: -0.6,
    c.SNEAK: 1.0,
}


def body(power: int, toughness: int) -> float:
    return _BODY + _POWER * max(0, power) + _TOUGHNESS * max(0, toughness)


def life(hp: int) -> float:
    """The last points are the dearest."""
    return _LIFE * sqrt(float(hp)) if hp > 0 else 0.0


def stock(cards: int) -> float:
    """Of a deck. Its size matters only once it runs low, and an empty one loses at the next draw."""
    return -200.0 / (cards + 2) if cards > 0 else -300.0


def benefit(step: Step, amount: int) -> float:
    """To the owner of one card that a step acts on. Harm is negative."""
    if step.verb == c.DAMAGE:
        return -min(7.0, 1.2 + 1.3 * amount)
    if step.verb == c.WEAKEN:
        return max(-7.0, (0.4 * int(step.power) + 1.5 * int(step.toughness)) * amount)
    if step.verb == c.BOOST:
        return (0.65 * int(step.power) + 0.45 * int(step.toughness)) * amount
    if step.verb in (c.COUNTER, c.REMOVE_COUNTER):
        return (1.7 if step.verb == c.COUNTER else -0.8) * amount
    return _ON_A_CARD.get(step.verb, 0.0)


def step_value(step: Step, it_is_enemy: bool) -> float:
    """To its player, on a usual board."""
    amount: int = step.amount if step.per is None else step.amount * max(1, _USUAL_COUNT // step.per.number)
    scope, side = step.scope, step.group.side
    if scope == c.NOBODY:
        found = _ON_PILES[step.verb] * amount
    elif scope >= c.OPPONENT:
        found = _HP * amount * (1.0 if scope == c.OPPONENT else -1.0 if scope == c.YOU else 0.1)
    else:
        found = benefit(step, amount)
        if side == c.ENEMY or (scope == c.IT and it_is_enemy):
            found = -found
        elif side == c.EITHER and scope not in (c.THIS, c.IT):
            found = abs(found) * (0.7 if scope == c.ALL else 1.0)
        if scope == c.ALL:
            found *= 2.0
        is_narrow = step.group.most_cost != c.NO_LIMIT or step.group.reads_power or step.group.colors != 0
        if is_narrow or not step.group.mask & (c.FIGHTS | 1 << c.PLANT):
            found *= 0.6
    if step.condition is not None:
        found *= 0.6
    return max(0.0, found) if step.optional else found


def ability_value(ability: Ability) -> float:
    """Of its happening once."""
    found, it_is_enemy = 0.0, ability.group.side == c.ENEMY or ability.trigger in (c.ON_BLOCK, c.ON_BLOCKED)
    for step in ability.steps:
        found += step_value(step, it_is_enemy)
        if step.is_aimed:
            it_is_enemy = step.group.side == c.ENEMY or (
                step.group.side == c.EITHER and benefit(step, 1) < 0.0
            )
    if ability.is_used:
        found = max(0.3, found - _CANNA_SPENT * min([sum(cost) for cost in ability.payments]))
    return found if ability.condition is None else 0.6 * found


@final
class Traits:
    """What the bot makes of one card, whatever the board."""

    def __init__(self, card: Card) -> None:
        self.lasting = 0.0  # Of its abilities, while it is in the Garden.
        self.once = [0.0] * len(_TIMES)  # Of each trigger's happening once.
        self.verbs = 0  # One bit for each that playing it does.
        self.burn = 0  # Damage that playing it is sure to be able to deal to the opponent.
        self.hp_drain = 0  # HP that it costs its player each turn.
        self.deck_drain = 0  # Cards that it takes from its player's deck each turn.
        self.is_vigilant = False  # Its player's attackers are untapped in time to block.
        self.is_ambush = False  # It can be played only on attackers or blockers.
        self.alters_combat = card.has(c.ON_ATTACK) or card.has(c.ON_BLOCK) or card.has(c.WHEN_ONE_ATTACKS)
        for ability in card.abilities:
            value = ability_value(ability)
            self.once[ability.trigger] += value
            self.lasting += value * _TIMES[ability.trigger] * (0.6 if card.fights else 1.0)
            for step in ability.steps:
                self._note(ability, step)
        standing = self.lasting + (body(card.power, card.toughness) if card.fights else 0.0)
        share = _HELD_TREATMENT if card.kind == c.TREATMENT else _HELD_OTHER
        self.held = max(0.1, share * (standing + self.once[c.ON_PLAY]))
        if card.fights:
            self.held = min(self.held, 0.8 * standing)
        self.is_trick = card.kind == c.TREATMENT and (self.does(c.BOOST) or self.does(c.PREVENT_COMBAT))
        is_aimed = any(step.scope != c.NOBODY for ability in card.abilities for step in ability.steps)
        self.is_study = card.kind == c.TREATMENT and self.does(c.DRAW) and not (is_aimed or self.is_trick)

    def does(self, verb: int) -> bool:
        return self.verbs & 1 << verb != 0

    def _note(self, ability: Ability, step: Step) -> None:
        in_combat = step.group.state & (c.ATTACKING | c.BLOCKING) != 0
        if ability.trigger == c.ON_PLAY:
            self.verbs |= 1 << step.verb
            self.burn += sure_burn(ability, step)
            self.is_ambush = self.is_ambush or in_combat
        elif ability.trigger == c.STATIC:
            self.alters_combat = self.alters_combat or in_combat
        elif ability.trigger in (c.AT_START, c.AT_END) and not step.optional:
            if step.verb == c.DAMAGE and step.scope in (c.YOU, c.BOTH_GARDENERS):
                self.hp_drain += step.amount
            elif step.verb in (c.DRAW, c.MILL):
                self.deck_drain += step.amount
            elif step.verb == c.UNTAP and ability.trigger == c.AT_END and step.scope == c.ALL:
                self.is_vigilant = step.group.side != c.ENEMY


def sure_burn(ability: Ability, step: Step) -> int:
    is_sure = ability.condition is None and step.condition is None and step.per is None
    return step.amount if is_sure and step.scope in (c.OPPONENT, c.CHOSEN_TARGET) else 0


def standing(permanent: Permanent, traits: Traits) -> float:
    """Of a card in a Garden, once this turn's boosts have gone."""
    if not permanent.card.fights:
        return traits.lasting
    figures = body(permanent.power - permanent.power_boost, permanent.toughness - permanent.toughness_boost)
    return max(0.3, figures + traits.lasting)
