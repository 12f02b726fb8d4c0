"""Roughly what the verbs and triggers of an extended set are worth, for judging a card that is for sale."""

from typing import Final

from potager.games.marvin.bot.forecast import Forecast
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.cards.card_types import Card
from potager.games.marvin.rules import (
    copy_verbs,
    deck_verbs,
    honey_verbs,
    pick_verbs,
    player_verbs,
    standing_verbs,
)
from potager.games.marvin.rules.verb import verb_of
from potager.model.abilities import Ability, Step

# In points of a pool, for each of a step's number.
_POINTS: Final[dict[type, float]] = {
    pick_verbs.DiscardCards: -0.7,
    pick_verbs.RemoveCards: 1.0,
    pick_verbs.PutCards: 0.8,
    pick_verbs.Search: 2.0,
    pick_verbs.GainCards: 3.0,
    pick_verbs.BeatForFree: 3.0,
    copy_verbs.Copy: 2.0,
    copy_verbs.PlayTwice: 2.0,
    copy_verbs.Become: 2.0,
    deck_verbs.Look: 0.2,
    player_verbs.Save: 0.9,
    player_verbs.Spend: -0.6,
    player_verbs.PayHealth: -0.5,
    player_verbs.DrawMoreNextTurn: 1.4,
    player_verbs.DrawFewerNextTurn: -1.4,
    player_verbs.ExtraTurn: 7.0,
    player_verbs.RivalsDraw: -0.7,
    player_verbs.RivalsHeal: -0.2,
    honey_verbs.RivalsGainHoney: -1.0,
    honey_verbs.Steal: 2.5,
    player_verbs.Double: 2.5,
    player_verbs.DrawUpTo: 0.3,
    deck_verbs.DrawSkipping: 0.3,
    standing_verbs.CostMore: 0.0,
    standing_verbs.Stronger: 0.0,
    standing_verbs.Forbid: 0.0,
}
_USUAL_POINTS: Final = 0.6


def step_rate(step: Step, forecast: Forecast) -> float:
    honey = verb_of(step).honey_sign
    if honey:
        return float(honey)
    points = 0.0 if step.modes else _POINTS.get(type(step.verb), _USUAL_POINTS)
    if step.selector.state & f.ALL_BUT:
        points /= float(step.number)
    return points * (forecast.purchase_rate + forecast.combat_rate) / 2


def likelihood(ability: Ability) -> float:
    """That it works when its card is played, and that any one of its steps is among those that do."""
    trigger, odds = ability.trigger, 1.0
    if trigger is c.AT_SCORING or trigger is c.FOR_ITS_PRICE or trigger is c.WHILE_IN_ZONE:
        return 0.0
    if trigger is c.BONUS:
        odds = 0.5
    elif trigger is c.ATTACKED or trigger is c.ON_ARRIVE or trigger.bit & c.AFTER_A_MOVE:
        odds = 0.2
    for step in ability.steps:
        odds /= (
            float(len(step.modes))
            if step.modes
            else 4.0
            if isinstance(step.verb, player_verbs.RemoveThis)
            else 1.0
        )
    return odds


def turns_out(card: Card, forecast: Forecast) -> float:
    """How many later turns it will work in, once it is out."""
    if not card.marks & c.LASTING:
        return 0.0
    return min(float(card.lasts - 1), forecast.turns / 2, 1.5 if card.defence else 4.0)
