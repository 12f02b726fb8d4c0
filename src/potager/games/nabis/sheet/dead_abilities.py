"""Abilities that the rules can run, but that could never do anything.

Each is followed step by step, with what is certain of the moment, of this card and of "it".
"""

from typing import Final

from potager.abilities import grammar
from potager.abilities.bounds import NO_BOUND, Bounds
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules.counts import CountersOnThis, Hp, InCompost, InGarden
from potager.games.nabis.rules.garden_verbs import (
    Boost,
    Damage,
    Destroy,
    ForbidAttack,
    ForbidBlock,
    Return,
    Sneak,
    Tap,
    Untap,
    Wake,
    Weaken,
    minds_tapping,
)
from potager.games.nabis.rules.pile_verbs import (
    AddCanna,
    AddExtraCanna,
    Find,
    PreventCombat,
    Recover,
    Replant,
)
from potager.games.nabis.sheet import moments as when
from potager.games.nabis.sheet.moments import AWAKE, Cards, Moment, cards_of, moments_of, occasions
from potager.model.abilities import USED, Ability, Step, Trigger
from potager.model.dead_abilities import AbilityWalk, is_certain
from potager.model.language import count_in, selector_of
from potager.model.selectors import Scope, Selector, Side

_TAPPING: Final = c.TAPPED | c.UNTAPPED
_REMOVING: Final = (Destroy, Return)
# What is certain of a card as its own ability begins.
_STATES: Final = {
    c.TAPPED_TO_USE: c.TAPPED | AWAKE,
    c.AT_START: c.UNTAPPED | AWAKE,
    c.ON_ATTACK: c.ATTACKING | c.TAPPED,
    c.ON_BLOCKED: c.ATTACKING,
    c.ON_BLOCK: c.BLOCKING | c.UNTAPPED,
    c.ON_HIT: AWAKE,
}
# The triggers that a card's own lasting ability can rule out.
_RULED_OUT: Final[dict[type, tuple[Trigger, ...]]] = {
    ForbidAttack: (c.ON_ATTACK, c.ON_BLOCKED, c.ON_HIT),
    ForbidBlock: (c.ON_BLOCK,),
    Sneak: (c.ON_BLOCKED,),
}
_AFTER_ARRIVAL: Final = (*_STATES, USED, c.AT_END)
_USELESS: Final[dict[type, str]] = {
    ForbidAttack: "It lasts for this turn, in which that card has no attack ahead of it.",
    ForbidBlock: "It lasts for this turn, in which that card has no block ahead of it.",
    Sneak: "It lasts for this turn, in which nothing is still to block that card.",
    Wake: "That card is awake, or will be before it next has anything to do.",
    Tap: "That card is tapped already.",
    Untap: "That card is untapped already.",
    Boost: "It lasts for this turn, which is ending. Counters last longer.",
    Weaken: "It lasts for this turn, which is ending.",
}


def faults(card: Card) -> list[str]:
    """For a card in which `ability_checks` finds none."""
    return [fault for ability in card.abilities for fault in _Walk(card, ability).faults()]


def _always_done_to_itself(card: Card, trigger: Trigger) -> list[type]:
    return [
        type(step.verb)
        for ability in card.abilities
        if ability.trigger is trigger and ability.condition is None
        for step in ability.steps
        if step.scope is Scope.THIS and is_certain(step)
    ]


class _Walk(AbilityWalk):
    def __init__(self, card: Card, ability: Ability) -> None:
        super().__init__(card, ability)
        trigger = ability.trigger
        self._card = card
        self._moments = moments_of(ability, card)
        state = c.UNTAPPED if trigger is c.ON_PLAY and card.kind != c.CANNA else _STATES.get(trigger, 0)
        is_there = card.kind != c.TREATMENT and trigger is not c.ON_DEATH
        self._this: Cards | None = Cards([card.tags & ~c.COLOR_TAGS], Side.YOURS, state) if is_there else None
        self._it = self._subject()
        self._swept: list[Cards] = []  # All such cards have left the Gardens.
        self._has_replanted = False
        played = card.tags & ~c.COLOR_TAGS if trigger is c.ON_PLAY else ability.watched.tags
        is_own_play = trigger is c.ON_PLAY or (
            trigger is c.WHEN_PLAYING and ability.watched.side is not Side.ENEMY
        )
        self._canna_added = is_own_play and played == 1 << c.CANNA

    def _subject(self) -> Cards | None:
        trigger, watched = self._ability.trigger, cards_of(self._ability.watched)
        fighters = cards_of(Selector(c.FIGHTS, Side.ENEMY))
        if trigger is c.WHEN_PLAYING:
            return watched
        if trigger is c.WHEN_ONE_ATTACKS:
            return watched._replace(state=_STATES[c.ON_ATTACK])
        if trigger in (c.ON_BLOCK, c.ON_BLOCKED):
            return fighters._replace(state=_STATES[c.ON_BLOCKED if trigger is c.ON_BLOCK else c.ON_BLOCK])
        return None

    def _why_never(self) -> str:
        card, trigger = self._card, self._ability.trigger
        if any(trigger in _RULED_OUT.get(verb, ()) for verb in _always_done_to_itself(card, c.STATIC)):
            return "This card's own 'static:' ability rules it out."
        if trigger in _AFTER_ARRIVAL and set(_REMOVING) & set(_always_done_to_itself(card, c.ON_PLAY)):
            return "This card always leaves as it arrives."
        return ""

    def _head_still_holds(self, step: Step) -> bool:
        return self._ability.trigger is c.STATIC or not (self._index or minds_tapping(step))

    def _why_useless(self, step: Step) -> str:
        verb = step.verb
        if isinstance(verb, PreventCombat) and all(
            each.timing >= when.AFTER_COMBAT for each in self._moments
        ):
            return "This turn's combat is over."
        if isinstance(verb, AddCanna) and self._canna_added:
            return "This turn's Canna has been added. Did you mean 'add extra canna'?"
        if isinstance(verb, (Recover, Replant, Find)) and not cards_of(step.selector, in_garden=False).sorts:
            return "No card can be all of those things."
        return (
            self._why_no_target(step) if step.scope in (Scope.THIS, Scope.IT, Scope.CHOSEN, Scope.ALL) else ""
        )

    def _why_no_target(self, step: Step) -> str:
        cards = self._target(step)
        if cards is None:
            return "An earlier step has taken that card out of the Garden, or put none there."
        if (
            c.is_for_fighters(step.selector)
            and cards.sorts
            and not any(tags & c.FIGHTS for tags in cards.sorts)
        ):
            return "It works only on a fighter, and that card is none."
        found = occasions(cards, self._moments)
        if not found or self._is_swept(cards):
            return "No such card can be in a Garden at this point."
        is_useful = any(self._matters(step, cards.state, *occasion) for occasion in found)
        return "" if is_useful else _USELESS[type(step.verb)]

    def _target(self, step: Step) -> Cards | None:
        return (
            self._this
            if step.scope is Scope.THIS
            else self._it
            if step.scope is Scope.IT
            else cards_of(step.selector)
        )

    def _is_swept(self, cards: Cards) -> bool:
        sides = [Side.YOURS, Side.ENEMY] if cards.side is Side.EITHER else [cards.side]
        return all(
            any(tags in swept.sorts and swept.side in (side, Side.EITHER) for swept in self._swept)
            for tags in cards.sorts
            for side in sides
        )

    def _matters(self, step: Step, state: int, moment: Moment, is_active: bool) -> bool:
        verb, timing = step.verb, moment.timing
        if isinstance(verb, ForbidAttack):
            return is_active and timing < when.ATTACKERS_DECLARED
        if isinstance(verb, (ForbidBlock, Sneak)):
            return is_active == (isinstance(verb, Sneak)) and timing < when.BLOCKERS_DECLARED
        if isinstance(verb, Wake):
            can_be_drowsy = not state & (AWAKE | c.ATTACKING) and (timing > when.START or self._has_replanted)
            return is_active and can_be_drowsy and timing < when.END
        if isinstance(verb, (Tap, Untap)):
            return not state & (c.TAPPED if isinstance(verb, Tap) else c.UNTAPPED)
        if isinstance(verb, (Boost, Weaken)) and timing == when.END and step.modifier.of(c.TOUGHNESS) >= 0:
            later = self._ability.steps[self._index + 1 :]
            return any(map(_reads_power, later)) or (
                step.modifier.of(c.TOUGHNESS) > 0
                and any(isinstance(each.verb, Damage) or each.modifier.of(c.TOUGHNESS) < 0 for each in later)
            )
        return True

    def _bounds(self, count: grammar.Term) -> Bounds:
        what, selector = count_in(count), selector_of(count)
        is_counted = self._is_at_start and self._card.tags & selector.tags != 0
        if isinstance(what, Hp):
            return 1, NO_BOUND
        if isinstance(what, CountersOnThis) and self._this is None:
            return 0, 0
        if isinstance(what, InCompost) and selector.side is Side.YOURS:
            return int(is_counted and self._ability.trigger is c.ON_DEATH), NO_BOUND
        if not isinstance(what, InGarden):
            return 0, NO_BOUND
        cards = cards_of(selector)
        if not occasions(cards, self._moments) or self._is_swept(cards):
            return 0, 0
        is_so = self._this is not None and not selector.state & (~self._this.state | _TAPPING)
        return int(
            is_counted and is_so and selector.side is Side.YOURS and not c.is_narrowed(selector)
        ), NO_BOUND

    def _take(self, step: Step) -> None:
        verb, cards = step.verb, self._target(step)
        if step.is_aimed:
            self._it = None if isinstance(verb, Recover) else cards
        if isinstance(verb, Replant):
            self._it, self._has_replanted = cards_of(step.selector)._replace(side=Side.YOURS), True
        if isinstance(verb, AddCanna) and is_certain(step):
            self._canna_added = True
        if isinstance(verb, (Tap, Untap)):
            state = (c.TAPPED if isinstance(verb, Tap) else c.UNTAPPED) if is_certain(step) else 0
            self._this = _with_tapping(self._this, state if step.scope is Scope.THIS else 0)
            self._it = _with_tapping(self._it, state if step.scope in (Scope.IT, Scope.CHOSEN) else 0)
        if isinstance(verb, _REMOVING):
            self._remove(step)
        elif isinstance(verb, (Replant, AddCanna, AddExtraCanna)):
            self._swept = []

    def _remove(self, step: Step) -> None:
        selector = step.selector
        # If nothing is chosen there is no "it" either, so a "may" makes no difference.
        if step.scope is Scope.CHOSEN or (step.scope is Scope.IT and is_certain(step)):
            self._it = None
        elif step.scope is Scope.THIS and is_certain(step):
            self._this = None
        elif step.scope is Scope.ALL and is_certain(step) and not (selector.state or c.is_narrowed(selector)):
            self._swept.append(cards_of(selector))


def _with_tapping(cards: Cards | None, state: int) -> Cards | None:
    return cards and cards._replace(state=cards.state & ~_TAPPING | state)


def _reads_power(step: Step) -> bool:
    return any(each.reads(c.POWER) for each in [step.selector, *(each.selector for each in step.measures())])
