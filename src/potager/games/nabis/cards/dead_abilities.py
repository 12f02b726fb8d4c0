"""Abilities that the rules can run, but that could never do anything.

Each is followed step by step, with what is certain of the moment, of this card and of "it".
"""

from typing import Final

from potager.abilities import grammar
from potager.abilities.bounds import NO_BOUND, Bounds, can_be_met
from potager.abilities.wording import head_spelling, step_spelling
from potager.games.nabis.cards import abilities
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards import moments as when
from potager.games.nabis.cards.card_types import Ability, Card, Step
from potager.games.nabis.cards.moments import AWAKE, Cards, Moment, cards_of, moments_of, occasions
from potager.games.nabis.cards.vocabulary import SIDE

_TAPPING: Final = c.TAPPED | c.UNTAPPED
_REMOVING: Final = (c.DESTROY, c.RETURN)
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
_RULED_OUT: Final = {
    c.FORBID_ATTACK: (c.ON_ATTACK, c.ON_BLOCKED, c.ON_HIT),
    c.FORBID_BLOCK: (c.ON_BLOCK,),
    c.SNEAK: (c.ON_BLOCKED,),
}
_AFTER_ARRIVAL: Final = (*_STATES, c.USED, c.AT_END)
_USELESS: Final = {
    c.FORBID_ATTACK: "It lasts for this turn, in which that card has no attack ahead of it.",
    c.FORBID_BLOCK: "It lasts for this turn, in which that card has no block ahead of it.",
    c.SNEAK: "It lasts for this turn, in which nothing is still to block that card.",
    c.WAKE: "That card is awake, or will be before it next has anything to do.",
    c.TAP: "That card is tapped already.",
    c.UNTAP: "That card is untapped already.",
    c.BOOST: "It lasts for this turn, which is ending. Counters last longer.",
    c.WEAKEN: "It lasts for this turn, which is ending.",
}
_NEVER_MET: Final = "What it counts can never come to that at this point."


def faults(card: Card) -> list[str]:
    """For a card in which `ability_faults` finds none."""
    return [fault for ability in card.abilities for fault in _Walk(card, ability).faults()]


def _is_certain(step: Step) -> bool:
    return not step.optional and step.condition is None


def _always_done_to_itself(card: Card, trigger: int) -> list[int]:
    return [
        step.verb
        for ability in card.abilities
        if ability.trigger == trigger and ability.condition is None
        for step in ability.steps
        if step.scope == c.THIS and _is_certain(step)
    ]


class _Walk:
    def __init__(self, card: Card, ability: Ability) -> None:
        trigger = ability.trigger
        self._card = card
        self._ability = ability
        self._moments = moments_of(ability, card)
        self._index = 0
        self._comes_first = ability is next(each for each in card.abilities if each.trigger == trigger)
        state = c.UNTAPPED if trigger == c.ON_PLAY and card.kind != c.CANNA else _STATES.get(trigger, 0)
        is_there = card.kind != c.TREATMENT and trigger != c.ON_DEATH
        self._this: Cards | None = Cards([card.tags], c.YOURS, state) if is_there else None
        self._it = self._subject()
        self._swept: list[Cards] = []  # All such cards have left the Gardens.
        self._has_replanted = False
        played = card.tags if trigger == c.ON_PLAY else ability.group.mask
        is_own_play = trigger == c.ON_PLAY or (trigger == c.WHEN_PLAYING and ability.group.side != c.ENEMY)
        self._canna_added = is_own_play and played == 1 << c.CANNA

    def _subject(self) -> Cards | None:
        trigger, watched = self._ability.trigger, cards_of(self._ability.group)
        fighters = cards_of(c.Group(c.FIGHTS, c.ENEMY))
        if trigger == c.WHEN_PLAYING:
            return watched._replace(side=watched.side or c.YOURS)
        if trigger == c.WHEN_ONE_ATTACKS:
            return watched._replace(state=_STATES[c.ON_ATTACK])
        if trigger in (c.ON_BLOCK, c.ON_BLOCKED):
            return fighters._replace(state=_STATES[c.ON_BLOCK + c.ON_BLOCKED - trigger])
        return None

    def faults(self) -> list[str]:
        if cause := self._why_never():
            return [f"'{head_spelling(self._ability.source)}:' never happens. {cause}"]
        found = []
        for step in self._ability.steps:
            if cause := self._why_useless(step):
                found.append(f"'{step_spelling(step.source)}' can never work here. {cause}")
            self._take(step)
            self._index += 1
        return found

    def _why_never(self) -> str:
        card, trigger = self._card, self._ability.trigger
        if any(trigger in _RULED_OUT.get(verb, ()) for verb in _always_done_to_itself(card, c.STATIC)):
            return "This card's own 'static:' ability rules it out."
        if trigger in _AFTER_ARRIVAL and set(_REMOVING) & set(_always_done_to_itself(card, c.ON_PLAY)):
            return "This card always leaves as it arrives."
        return "" if can_be_met([self._ability.source.condition], None, self._bounds) else _NEVER_MET

    def _why_useless(self, step: Step) -> str:
        ability, verb = self._ability, step.verb
        still_holds = ability.trigger == c.STATIC or not (self._index or step.minds_tapping)
        conditions = [step.source.condition, ability.source.condition if still_holds else None]
        if not can_be_met(conditions, step.source.per, self._bounds):
            return _NEVER_MET
        if verb == c.PREVENT_COMBAT and all(each.timing >= when.AFTER_COMBAT for each in self._moments):
            return "This turn's combat is over."
        if verb == c.ADD_CANNA and self._canna_added:
            return "This turn's Canna has been added. Did you mean 'add extra canna'?"
        if verb in (c.RECOVER, c.REPLANT, c.FIND) and not cards_of(step.group, in_garden=False).sorts:
            return "No card can be all of those things."
        return self._why_no_target(step) if step.scope in (c.THIS, c.IT, c.CHOSEN, c.ALL) else ""

    def _why_no_target(self, step: Step) -> str:
        cards = self._target(step)
        if cards is None:
            return "An earlier step has taken that card out of the Garden, or put none there."
        if step.group.fighters_only and cards.sorts and not any(tags & c.FIGHTS for tags in cards.sorts):
            return "It works only on a fighter, and that card is none."
        found = occasions(cards, self._moments)
        if not found or self._is_swept(cards):
            return "No such card can be in a Garden at this point."
        is_useful = any(self._matters(step, cards.state, *occasion) for occasion in found)
        return "" if is_useful else _USELESS[step.verb]

    def _target(self, step: Step) -> Cards | None:
        return (
            self._this if step.scope == c.THIS else self._it if step.scope == c.IT else cards_of(step.group)
        )

    def _is_swept(self, cards: Cards) -> bool:
        sides = [cards.side] if cards.side else [c.YOURS, c.ENEMY]
        return all(
            any(tags in swept.sorts and swept.side in (side, c.EITHER) for swept in self._swept)
            for tags in cards.sorts
            for side in sides
        )

    def _matters(self, step: Step, state: int, moment: Moment, is_active: bool) -> bool:
        verb, timing = step.verb, moment.timing
        if verb == c.FORBID_ATTACK:
            return is_active and timing < when.ATTACKERS_DECLARED
        if verb in (c.FORBID_BLOCK, c.SNEAK):
            return is_active == (verb == c.SNEAK) and timing < when.BLOCKERS_DECLARED
        if verb == c.WAKE:
            can_be_drowsy = not state & (AWAKE | c.ATTACKING) and (timing > when.START or self._has_replanted)
            return is_active and can_be_drowsy and timing < when.END
        if verb in (c.TAP, c.UNTAP):
            return not state & (c.TAPPED if verb == c.TAP else c.UNTAPPED)
        if verb in (c.BOOST, c.WEAKEN) and timing == when.END and step.toughness >= 0:
            later = self._ability.steps[self._index + 1 :]
            return any(map(_reads_power, later)) or (
                step.toughness > 0 and any(each.verb == c.DAMAGE or each.toughness < 0 for each in later)
            )
        return True

    def _bounds(self, count: grammar.Term) -> Bounds:
        what, group = count.key % SIDE, abilities.group_of(count)
        is_counted = self._index == 0 and self._comes_first and self._card.tags & group.mask != 0
        if what in (c.HP, c.ENEMY_HP):
            return 1, NO_BOUND
        if what == c.COUNTERS and self._this is None:
            return 0, 0
        if what == c.IN_COMPOST:
            return int(is_counted and self._ability.trigger == c.ON_DEATH), NO_BOUND
        if what != c.IN_GARDEN:
            return 0, NO_BOUND
        cards = cards_of(group)
        if not occasions(cards, self._moments) or self._is_swept(cards):
            return 0, 0
        is_so = self._this is not None and not group.state & (~self._this.state | _TAPPING)
        return int(is_counted and is_so and group.side == c.YOURS and not _is_narrowed(group)), NO_BOUND

    def _take(self, step: Step) -> None:
        verb, cards = step.verb, self._target(step)
        if step.is_aimed:
            self._it = None if verb == c.RECOVER else cards
        if verb == c.REPLANT:
            self._it, self._has_replanted = cards_of(step.group)._replace(side=c.YOURS), True
        if verb == c.ADD_CANNA and _is_certain(step):
            self._canna_added = True
        if verb in (c.TAP, c.UNTAP):
            state = (c.TAPPED if verb == c.TAP else c.UNTAPPED) if _is_certain(step) else 0
            self._this = _with_tapping(self._this, state if step.scope == c.THIS else 0)
            self._it = _with_tapping(self._it, state if step.scope in (c.IT, c.CHOSEN) else 0)
        if verb in _REMOVING:
            self._remove(step)
        elif verb in (c.REPLANT, c.ADD_CANNA, c.ADD_EXTRA_CANNA):
            self._swept = []

    def _remove(self, step: Step) -> None:
        group = step.group
        # If nothing is chosen there is no "it" either, so a "may" makes no difference.
        if step.scope == c.CHOSEN or (step.scope == c.IT and _is_certain(step)):
            self._it = None
        elif step.scope == c.THIS and _is_certain(step):
            self._this = None
        elif step.scope == c.ALL and _is_certain(step) and not (group.state or _is_narrowed(group)):
            self._swept.append(cards_of(group))


def _is_narrowed(group: c.Group) -> bool:
    """By colour, cost or power."""
    return group.colors != 0 or group.reads_power or group.most_cost < c.NO_LIMIT


def _with_tapping(cards: Cards | None, state: int) -> Cards | None:
    return cards and cards._replace(state=cards.state & ~_TAPPING | state)


def _reads_power(step: Step) -> bool:
    counts = [count.group for count in (step.condition, step.per) if count is not None]
    return any(group.reads_power for group in [step.group, *counts])
