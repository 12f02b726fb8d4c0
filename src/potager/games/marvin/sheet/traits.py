"""What follows for a card, or for its set, from the words of its effect."""

from potager.abilities.grammar import Effect, Link
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.cards.card_types import Card
from potager.games.marvin.rules.by_hand import cues_of
from potager.games.marvin.rules.counts import MarvinCount
from potager.games.marvin.rules.matching import is_by_kind
from potager.games.marvin.rules.pick_verbs import GainCards, RivalsGain
from potager.games.marvin.rules.standing_verbs import PreventFrom
from potager.games.marvin.rules.verb import verb_of
from potager.games.marvin.sheet.language import LANGUAGE
from potager.model.abilities import Ability, Measure, Step
from potager.model.language import marks_in
from potager.model.selectors import Scope


def describe(card: Card, effect: Effect, tags: list[str]) -> None:
    """Its figures must have been set."""
    LANGUAGE.describe(card, effect, tags)
    card.note_cues(cues_of(card))
    for ability in card.abilities:
        if ability.trigger is c.WHILE_IN_ZONE:
            card.upholds |= {step: verb_of(step).upholds(step) for step in ability.steps}
    numbers = {marks_in(each.keyword): each.keyword.numbers for each in effect if each.keyword}
    for each in effect:
        card.marks |= marks_in(each.trigger) if each.trigger else 0
    card.has_every_tag = card.marks & c.EVERY_TAG != 0
    card.defence = numbers.get(c.LASTING | c.DEFENDED, [0])[0]
    if card.marks & c.LASTING:
        card.lasts = numbers.get(c.LASTING | c.TIMED, [c.FOR_EVER])[0]
    elif card.has(c.NEXT_TURN):
        card.lasts = 2
    card.tags |= c.LASTING_TAG if card.lasts else 0
    for word, figure in (("purchase", card.purchase), ("combat", card.combat), ("honey", card.honey)):
        card.tags |= c.GIVING_TAGS[word] if figure > 0 else 0
    orders = [(verb_of(step).order(step), each.trigger) for each in card.abilities for step in each.steps]
    if any(order == c.COPYING for order, _ in orders):
        card.order = c.COPYING
    else:
        unusual = [order for order, trigger in orders if trigger is c.ON_PLAY and order != c.USUAL]
        card.order = min(unusual, default=c.USUAL)


def is_extended(card: Card) -> bool:
    """Whether it needs more than kinds, pools and the Zone."""
    return card.marks != 0 or card.manual != "" or not all(_is_basic(ability) for ability in card.abilities)


def _is_basic(ability: Ability) -> bool:
    return (
        ability.trigger.number <= c.WHEN_BEATING.number
        and is_by_kind(ability.watched)
        and not (ability.recalls or ability.cost_steps or any(cost.third for cost in ability.costs))
        and _counts_simply(ability.condition)
        and all(_is_basic_step(step) for step in ability.steps)
    )


def _is_basic_step(step: Step) -> bool:
    return (
        verb_of(step).is_basic
        and step.source.link is Link.THEN
        and step.scope is not Scope.THIS
        and is_by_kind(step.selector)
        and all(_counts_simply(measure) for measure in step.measures())
    )


def _counts_simply(measure: Measure | None) -> bool:
    if measure is None:
        return True
    return isinstance(measure.count, MarvinCount) and measure.count.is_basic and is_by_kind(measure.selector)


def has_ward(card: Card) -> bool:
    return any(isinstance(step.verb, PreventFrom) for each in card.abilities for step in each.steps)


def gained_by_name(card: Card) -> set[str]:
    """The cards that it takes from the stock."""
    steps = [
        step
        for each in card.abilities
        for step in each.steps
        if isinstance(step.verb, (GainCards, RivalsGain))
    ]
    details = [step.selector.details for step in steps if step.selector.state & f.IN_STOCK]
    return {each.name for each in details if each is not None and each.name}
