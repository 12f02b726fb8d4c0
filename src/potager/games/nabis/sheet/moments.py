"""When in a turn an ability can happen, and which cards can be doing what then."""

from typing import Final, NamedTuple

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.model.abilities import USED, Ability, Trigger
from potager.model.selectors import Selector, Side

START: Final = 0
BEFORE_COMBAT: Final = 1
ATTACKERS_DECLARED: Final = 2
BLOCKERS_DECLARED: Final = 3
AFTER_COMBAT: Final = 4
END: Final = 5

AWAKE: Final = 32  # Beside the states that a selector can name.
_SIDES: Final = (Side.YOURS, Side.ENEMY)
_OUTSIDE_COMBAT: Final = (BEFORE_COMBAT, AFTER_COMBAT)
_OWN_TIMINGS: Final[dict[Trigger, tuple[int, ...]]] = {
    USED: _OUTSIDE_COMBAT,
    c.TAPPED_TO_USE: _OUTSIDE_COMBAT,
    c.ON_PLAY: _OUTSIDE_COMBAT,
    c.AT_START: (START,),
    c.ON_ATTACK: (ATTACKERS_DECLARED,),
    c.ON_BLOCKED: (BLOCKERS_DECLARED,),
    c.ON_HIT: (AFTER_COMBAT,),
    c.AT_END: (END,),
}
# Every set of tags that a card can have.
_SORTS: Final = (
    1 << c.CANNA,
    1 << c.PLANT | c.FIGHTS,
    1 << c.HEIRLOOM,
    1 << c.TREATMENT,
    1 << c.PEST,
    1 << c.PEST | c.FIGHTS | c.FIGHTING_PEST,
    1 << c.PESTICIDE,
)


class Moment(NamedTuple):
    active: Side
    timing: int


class Cards(NamedTuple):
    """What is known of the cards that some words stand for."""

    sorts: list[int]
    side: Side
    state: int


def moments_of(ability: Ability, card: Card) -> list[Moment]:
    """A card that stays is taken to arrive by being played, though it could be replanted at any time."""
    trigger, watched = ability.trigger, ability.watched
    if trigger in _OWN_TIMINGS and card.kind != c.TREATMENT:
        return [Moment(Side.YOURS, timing) for timing in _OWN_TIMINGS[trigger]]
    if trigger is c.ON_BLOCK:
        return [Moment(Side.ENEMY, BLOCKERS_DECLARED)]
    if trigger is c.WHEN_ONE_ATTACKS:
        return [Moment(watched.side, ATTACKERS_DECLARED)]
    if trigger is c.WHEN_PLAYING and not watched.tags & 1 << c.TREATMENT:
        return [Moment(watched.side, timing) for timing in _OUTSIDE_COMBAT]
    return [Moment(side, timing) for side in _SIDES for timing in range(END + 1)]


def cards_of(selector: Selector, in_garden: bool = True) -> Cards:
    must_fight = selector.reads(c.POWER) or selector.state & (c.ATTACKING | c.BLOCKING)
    sorts = [
        tags
        for tags in _SORTS
        if tags & selector.tags
        and (tags & c.FIGHTS or not must_fight)
        and not (tags == 1 << c.TREATMENT and in_garden)
        and not (tags == 1 << c.CANNA and int(selector.required & c.COLOR_TAGS).bit_count() > 1)
    ]
    return Cards(sorts, selector.side, selector.state)


def occasions(cards: Cards, moments: list[Moment]) -> list[tuple[Moment, bool]]:
    """Each moment at which there can be such a card, and whether it is then the active player's."""
    if not cards.sorts or (cards.state & c.TAPPED and cards.state & c.UNTAPPED):
        return []
    return [
        (moment, side == moment.active)
        for moment in moments
        for side in _SIDES
        if cards.side in (side, Side.EITHER) and _can_be(cards.state, moment.timing, side == moment.active)
    ]


def _can_be(state: int, timing: int, is_active: bool) -> bool:
    if state & c.ATTACKING and not (is_active and timing in (ATTACKERS_DECLARED, BLOCKERS_DECLARED)):
        return False
    return not state & c.BLOCKING or (not is_active and timing == BLOCKERS_DECLARED)
