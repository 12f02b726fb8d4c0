"""Which heads suit each kind of card, and which steps suit each head."""

from dataclasses import replace
from typing import Final

from potager.abilities import grammar
from potager.abilities.grammar import Effect, Term
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.query import Query
from potager.games.vicious.rules import gardener_verbs as gv
from potager.games.vicious.rules.lasting import Lasting
from potager.games.vicious.rules.sheet_verb import SheetVerb
from potager.games.vicious.rules.spot_verbs import GiveUpThis
from potager.games.vicious.sheet.phrasing import query_of, says_of
from potager.games.vicious.sheet.plain_meanings import as_meant
from potager.games.vicious.sheet.settling import Scene, need, settle_cards
from potager.games.vicious.sheet.trigger_words import TRIGGER
from potager.model.abilities import USED, Step, Trigger

_PLAIN: Final = {phrase.pattern: Term(phrase) for phrase in TRIGGER.phrases}
_ARRIVALS: Final = (t.ON_PLAY, t.ON_ENTER, t.ON_DRAWN)
_ONLY: Final[dict[int, tuple[tuple[Trigger, ...], str]]] = {
    c.SPECIALIST: (
        (t.ON_PLAY,),
        "A Specialist acts once, and is retired. For a card that stays, make its kind 'helper'.",
    ),
    c.EVENT: ((t.ON_DRAWN,), "An event happens as it is drawn. To make it last, add 'for 1 round'."),
    c.GOAL: ((t.SCORE,), "A goal only scores, at the End of the Season."),
}


def with_usual_heads(effect: Effect, kind: int) -> Effect:
    """ "When played", "when bought" and "when drawn" all mean as the card comes."""
    arrival = _PLAIN[{c.SPECIALIST: "play", c.EVENT: "drawn"}.get(kind, "enter")]
    found = []
    for ability in effect:
        trigger = says_of(ability.trigger).does if ability.trigger else USED
        verbs = [says_of(step.verb).does for step in ability.steps]
        if kind in (c.SPECIALIST, c.EVENT) and (
            trigger is t.AT_WILL or (trigger is USED and ability.actions and ability.times == 1)
        ):
            ability = replace(ability, trigger=arrival, times=0)
        elif trigger in _ARRIVALS and (trigger is not t.ON_DRAWN or kind == c.EVENT):
            ability = replace(ability, trigger=arrival)
        elif trigger is t.STATIC and all(verb is gv.Points for verb in verbs):
            ability = replace(ability, trigger=_PLAIN["score"])
        elif trigger is t.AT_WILL and ability.times:
            ability = replace(ability, trigger=None)
        elif (
            trigger is USED
            and ability.times == 1
            and any(says_of(each).does is GiveUpThis for each in ability.actions)
        ):
            ability = replace(ability, trigger=_PLAIN["at will"], times=0)
        found.append(
            replace(
                ability, steps=tuple(replace(step, verb=as_meant(step.verb, kind)) for step in ability.steps)
            )
        )
    return tuple(found)


def check_head(source: grammar.Ability, trigger: Trigger, kind: int) -> None:
    if kind in _ONLY:
        need(trigger in _ONLY[kind][0], _ONLY[kind][1])
    need(trigger is not t.ON_DRAWN or kind == c.EVENT, "Only an event acts as it is drawn.")
    if kind == c.PLANT:
        need(
            trigger is not t.STATIC and not trigger.is_used,
            "A Plant scores, or acts when something happens, as in 'when you plant this, …'. "
            "For a lasting rule, or an ability to use, make a helper.",
        )
    need(kind & c.ANY_VICTORY or trigger is not t.BY_RIVALS, "Only a Victory Card can have that.")
    need(
        kind & (c.ANY_VICTORY | c.PLANT) or trigger is not t.ON_LOST,
        "Only a Victory Card or a Plant can have that.",
    )
    need(kind == c.PLANT or trigger is not t.ON_COMPOSTED, "Only a Plant is composted.")
    if trigger in (t.STATIC, t.SCORE):
        need(not source.actions, "Nothing is paid there.")
    if trigger in (t.STATIC, t.SCORE, t.ONCE_A_GAME, *_ARRIVALS):
        need(not source.times, "It has no number of times a turn.")


def watched_by(term: Term | None, trigger: Trigger, scene: Scene) -> Query:
    """What sets the ability off. The scene is told what that gives its steps to speak of."""
    query = query_of(term, "who") if term else Query()
    if trigger is t.SCORE:
        return query
    is_plain = query.rank is None and query.test is None and query.picks == 1
    named = {query.who & q.SIDE, query.whose & q.SIDE}
    need(
        is_plain and not named & {q.THAT, q.OWNER, q.DRAWER, q.MOST, q.FEWEST} and query.who != q.THEIR,
        "Name 'you', 'a rival' or 'a gardener'.",
    )
    need(query.whose != q.THEIR, "Leave out whose they are.")
    settle_cards(query, scene)
    need(
        not query.states & (q.LARGEST | q.SMALLEST) and not query.at_random and query.zone <= q.HAND,
        "Name a sort of card, and perhaps a Plot.",
    )
    need(query.quantity in (q.EXACTLY, q.ALL), "Say '1 plant', or another sort of card.")
    if query.number > 1:
        need(trigger is t.ON_HARVEST, "Those come one at a time.")
        query.quantity = q.ALL
    if trigger in (t.ON_WIN, t.ON_SPECIALIST):
        need(not (query.whose or query.zone or query.pick), "Leave out where it is.")
    if trigger in (t.ON_PLANT, t.ON_HARVEST, t.ON_COMPOST):
        need(not query.sorts & ~q.PLANTS and query.zone != q.HAND, "That happens to Plants in a garden.")
    need(
        trigger is not t.ON_WIN or not query.sorts & ~(q.VICTORY_CARDS | q.VICIOUS_CARDS),
        "Only Victory Cards are bought.",
    )
    need(
        trigger is not t.ON_SPECIALIST or not query.sorts & (q.PLANTS | q.VICTORY_CARDS),
        "Plants are planted: 'when you plant 1 herb'.",
    )
    is_deed = trigger in t.DEEDS.values() or trigger is t.ON_MARK
    scene.has_gardener = trigger in (t.BY_RIVALS, t.ON_LOST) or query.who != q.YOU
    if query.quantity == q.EXACTLY and trigger in (t.ON_HARVEST, t.ON_COMPOST, t.ON_PLANT):
        scene.it_lies = q.GARDEN if trigger is t.ON_PLANT else q.COMPOST
    elif query.quantity == q.EXACTLY and trigger is t.ON_DISCARD and query.sorts:
        scene.it_lies = q.COMPOST if query.sorts & q.PLANTS else q.RETIRED
    scene.has_card = scene.has_amount = is_deed
    if trigger is t.ON_COMPOSTED:
        scene.has_card, scene.it_lies = True, q.COMPOST
    scene.has_spot |= trigger in (t.ON_PLANT, t.ON_HARVEST, t.ON_COMPOST, t.ON_MARK, t.ON_WIN)
    return query


def check_step_under(trigger: Trigger, step: Step, verb: SheetVerb) -> None:
    query = verb.query
    if trigger is t.STATIC:
        need(isinstance(verb, Lasting), "It does not last. Say when it happens, as in 'start of your turn:'.")
        need(not step.asks, "Nobody chooses there. Start with 'enter:', and end with 'for good'.")
    elif trigger is t.SCORE:
        need(
            isinstance(verb, gv.Points) and query.what != gv.STOLEN,
            "At the End of the Season a card only scores.",
        )
        need(query.who == q.YOU and not step.asks, "A card scores for its own gardener, who has no choice.")
    else:
        need(
            not query.is_final,
            "That is scored at the End of the Season, by a card that stays. "
            "For points at once, say 'gain 2 points'.",
        )
