"""Why an ability that parses could never work on its card."""

from typing import Final

from potager.abilities.wording import head_spelling, step_spelling
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.cards.card_types import Card
from potager.games.marvin.rules.card_verbs import Discard, ThisCostsLess
from potager.games.marvin.rules.counts import (
    Beaten,
    Bought,
    Deeds,
    InHand,
    InPlay,
    ItsFigure,
    MarvinCount,
    TagsInPlay,
    TurnedUp,
    Unspent,
)
from potager.games.marvin.rules.deck_verbs import Looks, Order
from potager.games.marvin.rules.gardener_verbs import Draw
from potager.games.marvin.rules.picking import PicksCards
from potager.games.marvin.rules.player_verbs import Roll
from potager.games.marvin.rules.verb import NO_NUMBER, names_earlier, verb_of
from potager.games.marvin.sheet.count_phrases import ON_THE_DIE, THAT_MUCH
from potager.model.abilities import USED, Ability, Measure, Step
from potager.model.selectors import Scope
from potager.model.verbs import PaidX, ThatMuch

_OWN: Final = c.FOR_SALE | 1 << c.STARTER
# The kinds of card that can have a trigger, by its number. Any but the Gnome can have the others.
_BEARERS: Final = {
    c.IN_ZONE.number: 1 << c.THREAT | 1 << c.EFFECT,
    c.WHILE_IN_ZONE.number: c.GARDEN_CARD,
    c.ON_BUY.number: c.FOR_SALE | 1 << c.GNOME,
    c.ON_BEAT.number: 1 << c.THREAT,
    c.ON_ARRIVE.number: _OWN | 1 << c.THREAT,
    c.FOR_ITS_PRICE.number: c.FOR_SALE,
    c.AT_SCORING.number: c.PLAYED | 1 << c.THREAT,
    **{
        trigger.number: _OWN
        for trigger in (
            *(c.ON_PLAY, c.ON_GAIN, c.ON_DISCARD, c.ON_FORCED_DISCARD, c.ON_REMOVE),
            *(c.NEXT_TURN, c.BONUS, c.ATTACKED),
        )
    },
}
_USUAL_TRIGGERS: Final = {
    c.THREAT: "'beat:', 'zone:' or 'end:'",
    c.EFFECT: "'zone:' or 'end:'",
    c.GNOME: "'buy:'",
}
# The cards that each trigger can be about.
_WATCHED: Final = {
    c.WHEN_BUYING.number: (c.FOR_SALE, "allies, tools and boons are what is bought"),
    c.WHEN_BEATING.number: (1 << c.THREAT, "threats are what is beaten"),
}
_KEYWORD_BEARERS: Final = {
    c.LASTING: (_OWN, "Only a starter, ally, tool or boon can stay out."),
    c.STOCKED: (c.FOR_SALE | 1 << c.THREAT, "Only an ally, tool, boon or threat can be in the stock."),
    c.ROOTED: (c.FOR_SALE | 1 << c.THREAT, "Only an ally, tool, boon or threat can be rooted."),
    c.EITHER_POOL: (c.FOR_SALE | 1 << c.THREAT, "Only an ally, tool, boon or threat can take either pool."),
    c.EVERY_TAG: (~(1 << c.GNOME), "The Gnome can have no keyword."),
}
_OF_A_TURN: Final = (InHand, InPlay, TagsInPlay, Deeds, Unspent)
_NO_IT: Final = "has no card for 'it' to be. Choose one, or turn one up, in an earlier step."


def faults(card: Card) -> list[str]:
    found = [
        cause
        for mark, (kinds, cause) in _KEYWORD_BEARERS.items()
        if card.marks & mark and not kinds & 1 << card.kind
    ]
    keywords = [each.keyword.phrase for each in card.effect if each.keyword]
    found += ["A keyword is given twice."] * (len(set(keywords)) < len(keywords))
    for ability in card.abilities:
        if cause := _head_fault(ability, card):
            found.append(f"'{head_spelling(ability.source)}:' {cause}")
            continue
        for at, step in enumerate(ability.steps):
            if cause := _step_fault(step, ability, card) or _reference_fault(ability, at):
                found.append(f"'{step_spelling(step.source)}' {cause}")
    return found


def _head_fault(ability: Ability, card: Card) -> str:
    trigger, kind = ability.trigger, card.kind
    is_watching = trigger.bit & c.WATCHING != 0
    if not _BEARERS.get(trigger.number, ~(1 << c.GNOME)) & 1 << kind:
        usual = _USUAL_TRIGGERS.get(kind, "'play:'")
        return f"never happens on a card of kind {c.KINDS[kind]}. Did you mean {usual}?"
    if trigger is not USED and ability.source.payments:
        return "happens by itself, so it can't have a price. Start the ability with 'once pay' instead."
    if trigger is not USED and ability.source.times and (trigger.times or not is_watching):
        return "happens by itself, once, so leave out how many times."
    if ability.cost_steps and trigger in (c.AT_END, c.AT_SCORING, c.FOR_ITS_PRICE, c.WHILE_IN_ZONE):
        return "asks nothing of anyone, so it can't have a cost."
    if ability.cost_steps and ability.source.trigger and not ability.source.trigger.phrase.text:
        return "can't have a cost. Start it with 'once', or use 'may' and 'if you do'."
    if card.marks & c.STOCKED and not card.is_played and trigger not in (c.ON_BEAT, c.AT_SCORING):
        return "works from the Zone, where a threat in the stock never is."
    if card.marks & c.STOCKED and trigger is c.WHILE_IN_ZONE:
        return "works from the Zone, where a card in the stock never is."
    if trigger is c.ON_ARRIVE and card.is_played and not card.lasts:
        return "never happens to a card that doesn't stay out. Add 'lasting', or use 'play:'."
    tags, cause = _WATCHED.get(trigger.number, (_OWN, "threats and effects are never in your deck"))
    if (is_watching or trigger is c.BONUS) and not ability.watched.tags & tags:
        return f"never happens: {cause}."
    if ability.watched.state & (f.OF_SEVERAL | f.BESIDE_IT):
        return "is about one card, so it can't compare that with others."
    condition = ability.condition
    if condition and _needs_it(condition) and not _has_it(ability, 0):
        return _NO_IT
    if condition and isinstance(condition.count, ThatMuch):
        return "has no earlier step to give that amount."
    return _condition_fault(condition, ability)


def _step_fault(step: Step, ability: Ability, card: Card) -> str:
    verb, trigger = verb_of(step), ability.trigger
    is_a_branch = step.condition is not None and any(verb.health_change(1))  # Its `if` decides, not a player.
    is_asked = step.optional or (step.is_cost and not is_a_branch)
    if trigger is c.AT_END and (is_asked or not (any(verb.health_change(1)) or verb.honey_sign)):
        return "can't follow 'end:', which takes only damage, heal and honey, and no 'may'."
    if trigger is c.AT_SCORING and (is_asked or not verb.honey_sign):
        return "can't follow 'score:', which takes only honey, and no 'may'."
    if trigger is c.FOR_ITS_PRICE and (
        is_asked or len(ability.steps) > 1 or not isinstance(verb, ThisCostsLess)
    ):
        return "can't follow 'price:', which takes only 'this costs 1 less' or the like, and no 'may'."
    if trigger is c.WHILE_IN_ZONE and (is_asked or verb.upholds(step) < 0 or step.source.duration):
        return (
            "can't follow 'while in zone:', which takes only prices, strengths and 'forbid', with no choice "
            "or duration. Use 'zone:' for what happens at the start of each turn."
        )
    if trigger is c.ATTACKED and not (verb.reacts or step.modes):
        return "can't follow 'when attacked:', as it works only in your own turn."
    if step.per and isinstance(step.per.count, PaidX):
        return "has an X that nothing sets. Add 'where X is', and a count."
    per = step.source.per
    if (
        per
        and step.per
        and (isinstance(step.per.count, ItsFigure) or per.count.phrase in (THAT_MUCH, ON_THE_DIE))
    ):
        return (
            f"can't count that one by one. Put X for its number, and 'where X is {per.count.phrase.pattern}'."
        )
    if step.source.condition and step.source.condition.count.phrase is THAT_MUCH:
        return "must say what it tests: 'cards moved', or 'on die'."
    if step.per and step.modes:
        return NO_NUMBER
    return (
        verb.fault(step, ability, card)
        or _condition_fault(step.condition, ability)
        or _count_fault(step.per, ability)
    )


def _has_it(ability: Ability, at: int) -> bool:
    return names_earlier(ability, at) or any(isinstance(step.verb, Draw) for step in ability.steps[:at])


def _needs_it(measure: Measure) -> bool:
    count = measure.count
    return (isinstance(count, MarvinCount) and count.needs_it) or measure.selector.state & f.BESIDE_IT != 0


def _reference_fault(ability: Ability, at: int) -> str:
    """Words that point back must have something to point to."""
    step, earlier = ability.steps[at], ability.steps[:at]
    state, counts = step.selector.state, [measure.count for measure in step.measures()]
    if (state & (f.IT | f.BESIDE_IT) or any(map(_needs_it, step.measures()))) and not _has_it(ability, at):
        return _NO_IT
    if step.scope is Scope.THAT_PLAYER and not any(each.scope is Scope.CHOSEN_PLAYER for each in earlier):
        return "names no player. Use 'chosen rival', in this step or an earlier one."
    is_about_them = isinstance(step.verb, PicksCards) and state & f.LOOKED_AT and not state & f.TOPMOST
    is_about_them = (
        is_about_them or isinstance(step.verb, Order) or any(isinstance(n, TurnedUp) for n in counts)
    )
    if is_about_them and not any(isinstance(each.verb, Looks) for each in earlier):
        return "is about cards that are turned up. Begin with 'look at 3 of deck' or the like."
    if any(isinstance(count, ThatMuch) for count in counts) and not any(
        isinstance(each.verb, (PicksCards, Discard, Draw, Roll)) for each in earlier
    ):
        return "has no earlier step that moves cards or rolls a die, to give that amount."
    return ""


def _condition_fault(condition: Measure | None, ability: Ability) -> str:
    if condition and isinstance(condition.count, ItsFigure):
        return "can't test that figure. Use 'if it is a card costing 3 or more', or the like."
    return _count_fault(condition, ability)


def _count_fault(measure: Measure | None, ability: Ability) -> str:
    if measure is None or not isinstance(measure.count, MarvinCount):
        return ""
    count, state = measure.count, measure.selector.state
    if not measure.selector.tags & count.found_there:
        return f"counts cards that are never there. {count.never_there}"
    if ability.trigger is c.AT_SCORING and isinstance(count, _OF_A_TURN):
        return "counts what a turn has, and none is under way at the end of the game. Count cards 'you own'."
    if ability.trigger is c.ON_PLAY and isinstance(count, (Bought, Beaten)) and not state & f.LAST_TURN:
        return "is tested as your hand is played, before you buy or beat. Use 'once:' or 'end:'."
    is_gone = (
        ability.trigger.bit & (c.AFTER_A_MOVE | c.AT_SCORING.bit | c.ATTACKED.bit | c.FOR_ITS_PRICE.bit) != 0
    )
    if not count.recalls and (state & f.BESIDE_IT or (state & f.SHARES_TAG and is_gone)):
        return "can't compare the cards there with another. Count those 'in play', or those 'you own'."
    return "can't count the cheapest or the dearest." if state & (f.CHEAPEST | f.DEAREST) else ""
