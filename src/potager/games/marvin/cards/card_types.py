"""A card, and the tags, figures and triggers that abilities know it by."""

from typing import Final, final

from mypy_extensions import i64

from potager.model import cards
from potager.model.abilities import Ability, Trigger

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

# So that no card set can flood the table.
MAX_IN_HAND: Final = 100
MAX_IN_ZONE: Final = 100

# Resources.
PURCHASE: Final = 0
COMBAT: Final = 1
POOLS: Final = ("purchase", "combat")

# The figures of a face-up card that a modifier can change.
PRICE: Final = 0  # A threat's is its strength.
DAMAGE_PREVENTED: Final = 1

ON_PLAY: Final = Trigger(1)
IN_ZONE: Final = Trigger(2)
AT_END: Final = Trigger(3)
ON_BUY: Final = Trigger(4)
ON_BEAT: Final = Trigger(5)
WHEN_BUYING: Final = Trigger(6)
WHEN_BEATING: Final = Trigger(7)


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
        self.draws = False  # As it is played.

    def has(self, trigger: Trigger) -> bool:
        """The base's, written again because a call into the model's library is never inlined."""
        return self.triggers & trigger.bit != 0


def is_gain(trigger: Trigger) -> bool:
    """Whether it is a card's own buying or beating, by when the card has left the Zone."""
    return trigger is ON_BUY or trigger is ON_BEAT
