"""Abilities that the rules can run, but that could never do anything.

Each is followed step by step, with what is certain of this card and of the Zone.
"""

from typing import Final

from potager.abilities import grammar
from potager.abilities.bounds import NO_BOUND, Bounds, can_be_met
from potager.abilities.wording import head_spelling, step_spelling
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.abilities import mask_of
from potager.games.marvin.cards.card_types import MAX_IN_HAND, MAX_IN_ZONE, Ability, Card, Step

# Every set of tags that a card in the Zone can have.
_SORTS: Final = [
    *[1 << kind for kind in (c.ALLY, c.TOOL, c.BOON, c.THREAT, c.EFFECT, c.GNOME)],
    *[1 << c.EFFECT | 1 << c.FIRST_FAMILY + family for family in range(len(c.FAMILIES))],
]
_GAINED: Final = (c.ON_BUY, c.ON_BEAT)
_WHILE_IT_STAYS: Final = (c.USED, c.WHEN_BUYING, c.WHEN_BEATING, c.ON_BEAT)
_NEVER_MET: Final = "What it counts can never come to that at this point."


def faults(card: Card, full_health: int) -> list[str]:
    """For a card in which `abilities.faults` finds none."""
    return [fault for ability in card.abilities for fault in _Walk(card, ability, full_health).faults()]


def _is_certain(step: Step) -> bool:
    return not step.optional and step.condition is None


def _discards(step: Step, card: Card) -> bool:
    is_swept = step.verb == c.DISCARD and not step.chosen and not card.is_played and step.mask & card.tags
    return _is_certain(step) and (step.verb == c.DISCARD_THIS or bool(is_swept))


def _never_stays(card: Card) -> bool:
    return any(
        _discards(step, card)
        for ability in card.abilities
        if ability.trigger in (c.ON_PLAY, c.IN_ZONE) and ability.condition is None
        for step in ability.steps
    )


class _Walk:
    def __init__(self, card: Card, ability: Ability, full_health: int) -> None:
        self._card = card
        self._ability = ability
        self._full_health = full_health
        self._index = 0
        self._comes_first = ability is next(
            each for each in card.abilities if each.trigger == ability.trigger
        )
        self._has_gone = False
        self._in_zone = _SORTS  # Those that can still be there.
        # These alone also happen in a turn that is spent healing.
        self._happens_at_rest = ability.trigger == c.AT_END and not card.is_played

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
        trigger = self._ability.trigger
        must_stay = trigger in _WHILE_IT_STAYS or (trigger == c.AT_END and not self._happens_at_rest)
        if must_stay and _never_stays(self._card):
            return "This card always discards itself first."
        return "" if can_be_met([self._ability.source.condition], None, self._bounds) else _NEVER_MET

    def _why_useless(self, step: Step) -> str:
        head, own = self._ability.source.condition, step.source
        # Health stands still until step 6, and nothing moves a card after 'end:'.
        is_steady = self._ability.trigger == c.AT_END or (head is not None and head.count.key == c.HEALTH)
        if not can_be_met(
            [own.condition, head if is_steady or not self._index else None], own.per, self._bounds
        ):
            return _NEVER_MET
        if step.verb in (c.DISCARD_THIS, c.PUT_ON_DECK) and self._has_gone:
            return "An earlier step has moved this card."
        is_for_now = step.chosen or step.verb == c.DISCARD
        if is_for_now and not any(tags & step.mask for tags in self._in_zone):
            return "An earlier step has swept all such cards out of the Zone."
        return ""

    def _bounds(self, count: grammar.Term) -> Bounds:
        card, trigger, mask = self._card, self._ability.trigger, mask_of(count)
        is_one = self._index == 0 and self._comes_first and card.tags & mask != 0
        if count.key == c.HEALTH:
            return int(not self._happens_at_rest), self._full_health
        if count.key == c.TROPHIES:
            return int(trigger in (c.ON_BEAT, c.WHEN_BEATING)), NO_BOUND
        if count.key == c.CARDS_IN_DISCARD:
            return int(is_one and trigger == c.ON_BUY), NO_BOUND
        if count.key == c.CARDS_IN_HAND:
            return int(is_one and card.is_played and trigger not in _GAINED), MAX_IN_HAND
        if count.key == c.CARDS_IN_ZONE:
            most = MAX_IN_ZONE + 1 if any(tags & mask for tags in self._in_zone) else 0
            return int(is_one and not card.is_played and trigger not in _GAINED), most
        return 0, NO_BOUND

    def _take(self, step: Step) -> None:
        if _discards(step, self._card) or (step.verb == c.PUT_ON_DECK and _is_certain(step)):
            self._has_gone = True
        if step.verb in (c.REVEAL, c.SCOUT):
            self._in_zone = _SORTS
        elif step.verb == c.DISCARD and not step.chosen and _is_certain(step):
            self._in_zone = [tags for tags in self._in_zone if not tags & step.mask]
