"""A card and its abilities, in the flat form that the rules run."""

from typing import Final, final

from mypy_extensions import i64

from potager.abilities import grammar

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

# A card's tags are one bit for its kind and one for its family. Abilities pick cards by a mask of them.
FOR_SALE: Final = 1 << ALLY | 1 << TOOL | 1 << BOON
PLAYED: Final = FOR_SALE | 1 << STARTER | 1 << GNOME
ANY_CARD: Final = (1 << 7) - 1
FIRST_FAMILY: Final = 7

# So that no card set can flood the table.
MAX_IN_HAND: Final = 100
MAX_IN_ZONE: Final = 100

# Pools.
PURCHASE: Final = 0
COMBAT: Final = 1
POOLS: Final = ("purchase", "combat")

# Triggers.
USED: Final = 0
ON_PLAY: Final = 1
IN_ZONE: Final = 2
AT_END: Final = 3
ON_BUY: Final = 4
ON_BEAT: Final = 5
WHEN_BUYING: Final = 6
WHEN_BEATING: Final = 7

# Verbs.
GAIN: Final = 0
LOSE: Final = 1
DRAW: Final = 2
HEAL: Final = 3
DAMAGE: Final = 4
DAMAGE_RIVALS: Final = 5
PREVENT: Final = 6
DISCOUNT: Final = 7
MARK_UP: Final = 8
WEAKEN: Final = 9
STRENGTHEN: Final = 10
DISCARD: Final = 11
DISCARD_THIS: Final = 12
REVEAL: Final = 13
SCOUT: Final = 14
REMOVE: Final = 15
TAKE: Final = 16
PUT_ON_DECK: Final = 17

# What can be counted.
CARDS_IN_HAND: Final = 0
CARDS_IN_ZONE: Final = 1
CARDS_IN_DISCARD: Final = 2
TROPHIES: Final = 3
REMOVED_CARDS: Final = 4
HEALTH: Final = 5


@final
class Count:
    """Something counted, and the number that it is compared with or divided by."""

    def __init__(self, what: i64, mask: i64, number: i64, at_most: bool) -> None:
        self.what: Final = what
        self.mask: Final = mask
        self.number: Final = number
        self.at_most: Final = at_most


@final
class Step:
    def __init__(self, source: grammar.Step) -> None:
        self.source = source
        self.verb: i64 = source.verb.key
        self.amount: i64 = source.verb.numbers[0] if source.verb.numbers else 1
        self.optional = source.optional
        self.pool: i64 = PURCHASE
        self.mask: i64 = 0  # The Zone cards that it acts on.
        self.chosen = False  # One of them, not all.
        self.condition: Count | None = None
        self.per: Count | None = None


@final
class Ability:
    def __init__(self, source: grammar.Ability, steps: list[Step]) -> None:
        self.source = source
        self.trigger: i64 = source.trigger.key if source.trigger else USED
        self.times: i64 = source.times
        self.steps: Final = steps
        self.mask: i64 = 0  # The cards whose buying or beating sets it off.
        self.payments: list[tuple[int, int]] = []  # Purchase and combat. A free ability has (0, 0).
        self.condition: Count | None = None


@final
class Card:
    def __init__(self, number: i64, name: str, kind: i64, family: str, abilities: list[Ability]) -> None:
        self.number: Final = number  # Its place in its set. Piles hold these.
        self.name = name
        self.kind: Final = kind
        self.family = family
        self.abilities: Final = abilities
        self.tags: i64 = 1 << kind | (1 << FIRST_FAMILY + FAMILIES.index(family) if family else 0)
        # Whether its abilities work from a hand. The others' work from the Zone.
        self.is_played: Final = self.tags & PLAYED != 0
        self.count = 0
        self.price: i64 = 0  # A threat's is its strength.
        self.purchase: i64 = 0
        self.combat: i64 = 0
        self.honey: i64 = 0
        self.stand_in = ""
        self.triggers: i64 = 0  # One bit for each that it has.
        self.draws = False
        for ability in abilities:
            self.triggers |= 1 << ability.trigger
            for step in ability.steps:
                self.draws = self.draws or (ability.trigger == ON_PLAY and step.verb == DRAW)

    def has(self, trigger: i64) -> bool:
        return self.triggers & 1 << trigger != 0
