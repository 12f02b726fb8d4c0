"""A card, and the tags, figures and triggers that abilities know it by."""

from typing import Final, final

from mypy_extensions import i64

from potager.model import cards
from potager.model.abilities import Ability, Step, Trigger

# Kinds.
STARTER: Final = 0
ALLY: Final = 1
TOOL: Final = 2
BOON: Final = 3
THREAT: Final = 4
EFFECT: Final = 5
GNOME: Final = 6
KINDS: Final = ("starter", "ally", "tool", "boon", "threat", "effect", "gnome")
FAMILIES: Final[tuple[str, ...]] = ("astronomical", "geological", "meteorological", "disease")

# A card's tags are one bit for its kind and one for its family.
FIRST_FAMILY: Final = 7
ANY_CARD: Final = (1 << 7) - 1
FOR_SALE: Final = 1 << ALLY | 1 << TOOL | 1 << BOON
PLAYED: Final = FOR_SALE | 1 << STARTER | 1 << GNOME
GARDEN_CARD: Final = FOR_SALE | 1 << THREAT | 1 << EFFECT | 15 << FIRST_FAMILY
LASTING_TAG: Final = 1 << 11
# Of a card that prints at least 1 of each.
GIVING_TAGS: Final = {"purchase": 1 << 12, "combat": 1 << 13, "honey": 1 << 14}

# Keywords.
LASTING: Final = 1
TIMED: Final = 2
GUARD: Final = 4
DEFENDED: Final = 8
EVERY_TAG: Final = 16
STOCKED: Final = 32
ROOTED: Final = 64
EITHER_POOL: Final = 128
FOR_EVER: Final = 1 << 30  # Turns.

# The order in which a hand's cards are played, so that each finds what it needs.
DRAWING: Final = 0
GIVING_UP: Final = 1
USUAL: Final = 2
COPYING: Final = 3
TOTALLING: Final = 4

# So that no card set can flood the table.
MAX_IN_HAND: Final = 100
MAX_IN_ZONE: Final = 100

# Resources.
PURCHASE: Final = 0
COMBAT: Final = 1
ACTIONS: Final = 2
POOLS: Final = ("purchase", "combat")

# The figures of a face-up card that a modifier can change.
PRICE: Final = 0  # A threat's is its strength.
DAMAGE_PREVENTED: Final = 1
# And those that only selectors and counts read.
STRENGTH: Final = 2
HONEY: Final = 3
PURCHASE_GIVEN: Final = 4
COMBAT_GIVEN: Final = 5
PRICE_OVER_IT: Final = 6
PRICE_UNDER_IT: Final = 7

ON_PLAY: Final = Trigger(1)
IN_ZONE: Final = Trigger(2)
AT_END: Final = Trigger(3)
ON_BUY: Final = Trigger(4)
ON_BEAT: Final = Trigger(5)
WHEN_BUYING: Final = Trigger(6)
WHEN_BEATING: Final = Trigger(7)
WHEN_PLAYING: Final = Trigger(8)
WHEN_GAINING: Final = Trigger(9)
WHEN_DISCARDING: Final = Trigger(10)
WHEN_REMOVING: Final = Trigger(11)
ON_GAIN: Final = Trigger(12)
ON_DISCARD: Final = Trigger(13)
ON_FORCED_DISCARD: Final = Trigger(14)
ON_REMOVE: Final = Trigger(15)
ON_ARRIVE: Final = Trigger(16)
NEXT_TURN: Final = Trigger(17)
BONUS: Final = Trigger(18, times=1)
ATTACKED: Final = Trigger(19)
AT_SCORING: Final = Trigger(20)
FOR_ITS_PRICE: Final = Trigger(21)
WHILE_IN_ZONE: Final = Trigger(22)  # Never set off: `Board.in_force` reads it.
# Sets of triggers, as bits.
WATCHING: Final = (1 << 12) - (1 << 6)  # They are about another card.
AFTER_A_MOVE: Final = 1 << 4 | 1 << 5 | (1 << 16) - (1 << 12)  # Their own card has gone to a pile.


@final
class Card(cards.Card):
    def __init__(self, number: i64, name: str, kind: i64, family: str, abilities: list[Ability]) -> None:
        tags: i64 = 1 << kind | (1 << FIRST_FAMILY + FAMILIES.index(family) if family else 0)
        super().__init__(number, name, kind, tags, abilities)
        self.family = family
        # Whether its abilities work from a hand. The others' work from the Zone.
        self.is_played: Final = tags & PLAYED != 0
        self.count = 0
        self.price: i64 = 0
        self.purchase: i64 = 0
        self.combat: i64 = 0
        self.honey: i64 = 0
        self.order: i64 = USUAL
        self.lasts: i64 = 0  # For so many of its owner's turns, once it is played.
        self.defence: i64 = 0
        self.upholds: dict[Step, int] = {}  # What each step after `while in zone:` does: see standing.py.

    def figure(self, figure: i64) -> i64:
        if figure == HONEY:
            return self.honey
        if figure in (PURCHASE_GIVEN, COMBAT_GIVEN):
            return self.purchase if figure == PURCHASE_GIVEN else self.combat
        return self.price

    @property
    def pool(self) -> i64:
        """The one that pays for it."""
        return COMBAT if self.kind == THREAT else PURCHASE

    def has(self, trigger: Trigger) -> bool:
        """The base's, written again because a call into the model's library is never inlined."""
        return self.triggers & trigger.bit != 0


def is_gain(trigger: Trigger) -> bool:
    """Whether it is a card's own buying or beating, by when the card has left the Zone."""
    return trigger is ON_BUY or trigger is ON_BEAT
