"""Abilities that the rules can run, but that could never do anything.

Each is followed step by step, with what is certain of this card and of the Zone.
"""

from typing import Final

from potager.abilities import grammar
from potager.abilities.bounds import NO_BOUND, Bounds
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_types import MAX_IN_HAND, MAX_IN_ZONE, Card
from potager.games.marvin.rules.card_verbs import Discard, DiscardThis, FillsZone, PutOnDeck
from potager.games.marvin.rules.counts import Health, InDiscard, InHand, InZone, IsIt, MissingHealth, Trophies
from potager.games.marvin.sheet.traits import is_extended
from potager.model.abilities import USED, Ability, Step
from potager.model.dead_abilities import AbilityWalk, is_certain
from potager.model.language import count_in, selector_of

# Every set of tags that a card in the Zone can have.
_SORTS: Final = [
    *[1 << kind for kind in (c.ALLY, c.TOOL, c.BOON, c.THREAT, c.EFFECT, c.GNOME)],
    *[1 << c.EFFECT | 1 << c.FIRST_FAMILY + family for family in range(len(c.FAMILIES))],
]
_WHILE_IT_STAYS: Final = (USED, c.WHEN_BUYING, c.WHEN_BEATING, c.ON_BEAT)


def faults(card: Card, full_health: int) -> list[str]:
    """For a card in which `ability_checks` finds none."""
    if is_extended(card):  # Too little is certain.
        return [
            fault for ability in card.abilities for fault in _LooseWalk(card, ability, full_health).faults()
        ]
    return [fault for ability in card.abilities for fault in _Walk(card, ability, full_health).faults()]


def _swept(step: Step) -> int:
    """The tags of the cards that it is sure to clear from the Zone."""
    return (
        step.selector.tags if isinstance(step.verb, Discard) and not step.is_aimed and is_certain(step) else 0
    )


def _discards(step: Step, card: Card) -> bool:
    if isinstance(step.verb, DiscardThis):
        return is_certain(step)
    return not card.is_played and _swept(step) & card.tags != 0


def _never_stays(card: Card) -> bool:
    return any(
        _discards(step, card)
        for ability in card.abilities
        if ability.trigger in (c.ON_PLAY, c.IN_ZONE) and ability.condition is None
        for step in ability.steps
    )


class _LooseWalk(AbilityWalk):
    """It knows only what no count can pass."""

    def __init__(self, card: Card, ability: Ability, full_health: int) -> None:
        super().__init__(card, ability)
        self._full_health = full_health

    def _why_never(self) -> str:
        return ""

    def _why_useless(self, step: Step) -> str:
        return ""

    def _head_still_holds(self, step: Step) -> bool:
        return self._index == 0

    def _bounds(self, count: grammar.Term) -> Bounds:
        what = count_in(count)
        return 0, 1 if isinstance(what, IsIt) else self._full_health if isinstance(
            what, (Health, MissingHealth)
        ) else NO_BOUND

    def _take(self, step: Step) -> None:
        pass


class _Walk(AbilityWalk):
    def __init__(self, card: Card, ability: Ability, full_health: int) -> None:
        super().__init__(card, ability)
        self._card = card
        self._full_health = full_health
        self._has_gone = False
        self._in_zone = _SORTS  # Those that can still be there.
        # These alone also happen in a turn that is spent healing.
        self._happens_at_rest = ability.trigger is c.AT_END and not card.is_played

    def _why_never(self) -> str:
        trigger = self._ability.trigger
        must_stay = trigger in _WHILE_IT_STAYS or (trigger is c.AT_END and not self._happens_at_rest)
        return "This card always discards itself first." if must_stay and _never_stays(self._card) else ""

    def _head_still_holds(self, step: Step) -> bool:
        """Health stands still until step 6, and nothing moves a card after 'end:'."""
        head = self._ability.condition
        is_of_health = head is not None and isinstance(head.count, Health)
        return self._index == 0 or self._ability.trigger is c.AT_END or is_of_health

    def _why_useless(self, step: Step) -> str:
        if isinstance(step.verb, (DiscardThis, PutOnDeck)) and self._has_gone:
            return "An earlier step has moved this card."
        is_for_now = step.is_aimed or isinstance(step.verb, Discard)
        if is_for_now and not self._may_be_in_zone(step.selector.tags):
            return "An earlier step has swept all such cards out of the Zone."
        return ""

    def _may_be_in_zone(self, tags: int) -> bool:
        return any(sort & tags for sort in self._in_zone)

    def _bounds(self, count: grammar.Term) -> Bounds:
        card, trigger = self._card, self._ability.trigger
        what, tags = count_in(count), selector_of(count).tags
        is_one = self._is_at_start and card.tags & tags != 0
        if isinstance(what, Health):
            return int(not self._happens_at_rest), self._full_health
        if isinstance(what, Trophies):
            return int(trigger in (c.ON_BEAT, c.WHEN_BEATING)), NO_BOUND
        if isinstance(what, InDiscard):
            return int(is_one and trigger is c.ON_BUY), NO_BOUND
        if isinstance(what, InHand):
            return int(is_one and card.is_played and not c.is_gain(trigger)), MAX_IN_HAND
        if isinstance(what, InZone):
            most = MAX_IN_ZONE + 1 if self._may_be_in_zone(tags) else 0
            return int(is_one and not card.is_played and not c.is_gain(trigger)), most
        return 0, NO_BOUND

    def _take(self, step: Step) -> None:
        if _discards(step, self._card) or (isinstance(step.verb, PutOnDeck) and is_certain(step)):
            self._has_gone = True
        if isinstance(step.verb, FillsZone):
            self._in_zone = _SORTS
        self._in_zone = [sort for sort in self._in_zone if not sort & _swept(step)]
