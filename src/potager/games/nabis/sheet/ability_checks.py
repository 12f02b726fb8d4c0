"""Why an ability that parses could never work on its card."""

from typing import Final

from potager.abilities.grammar import Link
from potager.abilities.wording import head_spelling, step_spelling
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules.board_verbs import (
    Attach,
    Blink,
    Choose,
    Copy,
    Creating,
    Exile,
    ItDeals,
    ItFights,
    ThisFights,
)
from potager.games.nabis.rules.compost_verbs import RetrieveIt, RetrieveThis
from potager.games.nabis.rules.counts import (
    BearerIs,
    CountersOnThis,
    Figure,
    GreatestPower,
    ItIs,
    ItIsGone,
    Kicked,
    OfThatPlayer,
)
from potager.games.nabis.rules.deck_verbs import Picking
from potager.games.nabis.rules.gardener_verbs import PlayerSacrifices
from potager.games.nabis.rules.layers import goes_by_figures
from potager.games.nabis.rules.marking_verbs import ArrivesWithCounters, ArrivingWith, GiveToThem
from potager.games.nabis.rules.pile_verbs import Recover
from potager.games.nabis.rules.prices import Pricing
from potager.games.nabis.rules.verb_base import APART, NOT_LASTING, verb_of
from potager.model.abilities import Ability, Measure, Step
from potager.model.modifiers import Duration
from potager.model.selectors import Scope, Selector
from potager.model.verbs import PaidX, ThatMuch

_CAN_FIGHT: Final = 1 << c.PLANT | 1 << c.PEST | c.FIGHTS | c.FIGHTING_PEST
_CIRCULAR: Final = "can't go by power after 'static:', which can itself change power."
_NO_IT: Final = "has no 'it'. Choose a card in an earlier step."
_NO_GARDENER: Final = "has no 'that gardener'. Choose a Gardener or a card in an earlier step."
_ONLY_TARGETS: Final = "can say 'that gardener controls' only of the cards that a step acts on."
_OF_GARDENERS: Final = (
    c.WHEN_HEALING,
    c.WHEN_DRAWING,
    c.WHEN_DRAWING_SECOND,
    c.WHEN_DISCARDING,
    c.WHEN_LOSING_HP,
    c.WHEN_ATTACKING,
    c.AT_ANY_START,
    c.AT_ANY_END,
)
_OWN: Final = (c.ON_PLAY, c.TO_PLAY, c.STATIC, c.ON_ATTACK, c.ON_HIT, c.ON_DEATH, c.AT_START, c.AT_END)
_FROM_PILES: Final = (c.FROM_HAND, c.FROM_COMPOST)
_GONE: Final = (c.ON_DEATH, *_FROM_PILES)
_WITH_AMOUNT: Final = (
    c.ON_HIT,
    c.WHEN_ONE_HITS,
    c.WHEN_DEALING,
    c.WHEN_GROWING,
    c.WHEN_HURTING_PLAYER,
    c.WHEN_HURTING_FIGHTER,
    c.WHEN_DAMAGED,
    c.WHEN_DAMAGED_IN_COMBAT,
    c.WHEN_HEALING,
    c.WHEN_LOSING_HP,
    c.WHEN_ATTACKING,
)


class _Known:
    """What the words so far have given a pronoun to stand for."""

    def __init__(self, ability: Ability) -> None:
        trigger = ability.trigger
        is_own = trigger.is_used or trigger in _OWN
        self.card = not is_own and (trigger not in _OF_GARDENERS or ability.watched.state & c.BEARER != 0)
        self.in_garden = self.card and trigger is not c.WHEN_ONE_DIES
        self.several = False
        self.them = False
        self.gardener = not is_own or trigger is c.ON_HIT
        self.amount = trigger in _WITH_AMOUNT

    def note(self, step: Step) -> None:
        self.amount = True
        self.card |= isinstance(step.verb, PlayerSacrifices)
        if step.scope is Scope.CHOSEN_PLAYER:
            self.gardener = True
        elif (
            isinstance(step.verb, (Creating, Copy, Blink, Picking, RetrieveIt, RetrieveThis))
            or step.selector.state & c.AT_RANDOM
        ):
            self.card = self.in_garden = True
            self.them |= isinstance(step.verb, (Creating, Copy))
            self.several = isinstance(step.verb, (Creating, Picking)) and (
                step.number > 1 or step.per is not None
            )
        elif (step.is_aimed and not step.modes) or isinstance(step.verb, Choose):
            self.card = self.gardener = self.them = True
            self.in_garden |= not isinstance(step.verb, Recover)
            self.several = step.picks > 1


def faults(card: Card) -> list[str]:
    found: list[str] = []
    if card.kicker is not None and (card.costs_x or card.kind == c.CANNA or min(card.kicker.as_list()) < 0):
        found.append("A kicker is a plain price, on a card that has a cost with no X.")
    for ability in card.abilities:
        known = _Known(ability)
        cause = _head_fault(ability, card) or _count_fault(ability.condition, ability, card, known, None)
        if cause:
            found.append(f"'{head_spelling(ability.source)}:' {cause}")
            continue
        for step in ability.steps:
            cause = (
                _verb_fault(step, ability, card)
                or _target_fault(step, ability, card, known)
                or _count_fault(step.condition, ability, card, known, None)
                or _count_fault(step.per, ability, card, known, step)
            )
            if cause:
                found.append(f"'{step_spelling(step.source)}' {cause}")
            known.note(step)
    return found


def _head_fault(ability: Ability, card: Card) -> str:
    trigger = ability.trigger
    is_own_price = all(isinstance(step.verb, Pricing) and step.verb.is_own for step in ability.steps)
    if card.kind == c.TREATMENT and trigger not in (c.ON_PLAY, c.TO_PLAY, *_FROM_PILES) and not is_own_price:
        return "never happens on a Treatment, which is never in the Garden. Did you mean 'play:'?"
    if trigger in (c.ON_ATTACK, c.ON_BLOCK, c.ON_BLOCKED, c.ON_HIT) and not card.may_fight:
        return "never happens on a card with no power and toughness."
    if not ability.trigger.is_used and ability.source.payments:
        return "happens by itself, so it can't have a price. Start with 'once pay' or 'tap pay' instead."
    if ability.times and (trigger in _OWN or trigger in (c.ON_BLOCK, c.ON_BLOCKED)):
        return "takes no number of times."
    if trigger in _FROM_PILES and (ability.times or ability.costs_x or len(ability.costs) > 1):
        return "takes one plain price, and no number of times."
    if trigger in _FROM_PILES and ability not in (card.from_hand, card.from_compost):
        return "can be on a card only once."
    if ability.watched.state & c.OF_THAT_PLAYER:
        return _ONLY_TARGETS
    if trigger is c.STATIC and ability.cost_steps:
        return "is always at work, so it can't have a cost."
    if trigger is c.WHEN_ONE_ATTACKS and not ability.watched.tags & _CAN_FIGHT:
        return "never happens: only fighters attack."
    if trigger is c.WHEN_ONE_DIES and ability.watched.tags == 1 << c.TREATMENT:
        return "never happens: a Treatment is never in a Garden."
    return _bearer_fault(ability.watched, card)


def _bearer_fault(selector: Selector, card: Card, is_needed: bool = False) -> str:
    attaches = any(isinstance(step.verb, Attach) for ability in card.abilities for step in ability.steps)
    if (is_needed or selector.state & c.BEARER) and not attaches:
        return "has no bearer. Add 'equip 1', or 'enchant fighter'."
    return ""


def _verb_fault(step: Step, ability: Ability, card: Card) -> str:
    is_static, verb = ability.trigger is c.STATIC, verb_of(step)
    if is_static and (verb.layer == NOT_LASTING or step.optional):
        return "can't follow 'static:', which takes only what can last, such as boost or grant, and no 'may'."
    if is_static and (step.source.link is not Link.THEN or step.duration is not Duration.USUAL):
        return "can't follow 'static:', whose steps each stand alone and last while the card stays."
    if step.per is not None and not step.source.verb.numbers and not step.modifier.changes:
        return "has no number for 'per' to multiply."
    needs_garden = step.duration is Duration.WHILE_THIS_STAYS or isinstance(verb, (Attach, ThisFights))
    if needs_garden and (card.kind == c.TREATMENT or ability.trigger in _GONE):
        return "can't work here: this card is not in the Garden."
    if isinstance(verb, (ThisFights, ArrivesWithCounters)) and not card.may_fight:
        return "works only on a fighter, and this card has no power and toughness."
    return (
        _CIRCULAR
        if is_static and verb.changes_figures and goes_by_figures(ability, step)
        else verb.fault(step, ability)
    )


def _count_fault(
    measure: Measure | None, ability: Ability, card: Card, known: _Known, step: Step | None
) -> str:
    """With its `step`, it can be about what that chooses."""
    if measure is None:
        return ""
    aims = step is not None and step.is_aimed and not step.selector.is_players
    aims_at_gardener = step is not None and step.scope is Scope.CHOSEN_PLAYER
    count = measure.count
    if measure.selector.state & c.OF_THAT_PLAYER:
        return _ONLY_TARGETS
    if isinstance(count, CountersOnThis) and (not card.may_fight or ability.trigger in _GONE):
        return "counts counters, which only a fighter in the Garden has."
    is_arriving = all(isinstance(step.verb, ArrivingWith) for step in ability.steps)
    is_played = is_arriving or ability.trigger in (c.ON_PLAY, c.TO_PLAY)
    if isinstance(count, Kicked):
        return "" if card.kicker and is_played else "needs 'kicker', and to happen as the card is played."
    if isinstance(count, BearerIs) and (cause := _bearer_fault(measure.selector, card, True)):
        return cause
    if isinstance(count, PaidX):
        is_paid = ability.costs_x or (card.costs_x and is_played)
        return "" if is_paid else "has an X that nothing pays. Add X to the cost, or say 'where X is'."
    if ability.trigger is c.STATIC:
        return _CIRCULAR if count.recalls or isinstance(count, GreatestPower) else ""
    if isinstance(count, OfThatPlayer) and not (known.gardener or aims_at_gardener):
        return _NO_GARDENER
    is_about_it = isinstance(count, (ItIs, ItIsGone)) or (isinstance(count, Figure) and not count.is_own)
    if is_about_it and not (known.card or aims):
        return _NO_IT
    if isinstance(count, ThatMuch) and not known.amount:
        return "has no amount for 'that much' to stand for."
    return ""


def _target_fault(step: Step, ability: Ability, card: Card, known: _Known) -> str:
    scope, state, for_fighters = step.scope, step.selector.state, c.is_for_fighters(step.selector)
    is_steady = scope in (Scope.THIS, Scope.ALL) and not state & c.AT_RANDOM
    if ability.trigger is c.STATIC and not (is_steady or verb_of(step).layer == APART):
        return "can't follow 'static:', which acts on 'this' or on 'all' of something."
    if state & c.THEM:
        return "" if known.them else "has no 'them'. Choose some cards in an earlier step."
    if (scope is Scope.IT or isinstance(step.verb, ItFights)) and not known.in_garden:
        return _NO_IT
    if isinstance(step.verb, ItDeals) and not known.card:
        return _NO_IT
    if scope is Scope.IT and known.several:
        return "follows several cards. Did you mean 'them'?"
    if step.other is not None and step.other.state & c.OF_THAT_PLAYER:
        return _ONLY_TARGETS
    is_that = (scope is Scope.THAT_PLAYER and not state & c.BEARER) or state & c.OF_THAT_PLAYER
    if (is_that or isinstance(step.verb, GiveToThem)) and not known.gardener:
        return _NO_GARDENER
    is_exiled = card.kind == c.TREATMENT and isinstance(step.verb, Exile)
    if scope is Scope.THIS and not is_exiled and (card.kind == c.TREATMENT or ability.trigger in _GONE):
        return "can't work here: this card is not in the Garden."
    if scope is Scope.THIS and for_fighters and not card.may_fight:
        return "works only on a fighter, and this card has no power and toughness."
    if scope in (Scope.CHOSEN, Scope.ALL):
        if (for_fighters or state & (c.ATTACKING | c.BLOCKING)) and not step.selector.tags & _CAN_FIGHT:
            return "works only on fighters."
        if step.selector.tags == 1 << c.TREATMENT:
            return "acts on a Garden, and a Treatment is never in one."
    return _bearer_fault(step.selector, card)
