"""A card and its abilities, in the flat form that the rules run."""

from typing import Final, final

from potager.cards.effects import grammar

# Kinds. A card's tags are a bit for its kind, and one more if it fights.
CANNA: Final = 0
PLANT: Final = 1
HEIRLOOM: Final = 2
TREATMENT: Final = 3
PEST: Final = 4
PESTICIDE: Final = 5
KINDS: Final = ("canna", "plant", "heirloom", "treatment", "pest", "pesticide")
FIGHTS: Final = 1 << 6
FIGHTING_PEST: Final = 1 << 7
ANY_CARD: Final = (1 << 6) - 1

COLORS: Final[tuple[str, ...]] = ("green", "black", "blue", "red")
ANY_COLOR: Final = 4  # The last place in a cost.
BASIC_CANNA: Final = ("Sativa", "Indica", "Hybrid", "Auto")

# Triggers.
USED: Final = 0
TAPPED_TO_USE: Final = 1
ON_PLAY: Final = 2
STATIC: Final = 3
ON_ATTACK: Final = 4
ON_BLOCK: Final = 5
ON_HIT: Final = 6
ON_DEATH: Final = 7
AT_START: Final = 8
AT_END: Final = 9
WHEN_PLAYING: Final = 10
WHEN_ONE_DIES: Final = 11
WHEN_ONE_ATTACKS: Final = 12
WHEN_HEALING: Final = 13
ON_BLOCKED: Final = 14

# Verbs.
DAMAGE: Final = 0
HEAL: Final = 1
DRAW: Final = 2
BOOST: Final = 3
WEAKEN: Final = 4
COUNTER: Final = 5
DESTROY: Final = 6
RETURN: Final = 7
TAP: Final = 8
UNTAP: Final = 9
WAKE: Final = 10
FORBID_ATTACK: Final = 11
FORBID_BLOCK: Final = 12
SNEAK: Final = 13
RECOVER: Final = 14
RECOVER_THIS: Final = 15
REPLANT: Final = 16
MILL: Final = 17
MILL_OPPONENT: Final = 18
DISCARD: Final = 19
OPPONENT_DISCARDS: Final = 20
ADD_CANNA: Final = 21
ADD_EXTRA_CANNA: Final = 22
PREVENT_COMBAT: Final = 23
FIND: Final = 24
OPPONENT_DRAWS: Final = 25
REMOVE_COUNTER: Final = 26

# Whom a step acts on.
NOBODY: Final = 0
THIS: Final = 1
IT: Final = 2  # The card last chosen, or the one that set the ability off.
CHOSEN: Final = 3
ALL: Final = 4
CHOSEN_TARGET: Final = 5  # A fighter or the opponent.
OPPONENT: Final = 6
YOU: Final = 7
BOTH_GARDENERS: Final = 8

# Whose cards.
EITHER: Final = 0
YOURS: Final = 1
ENEMY: Final = 2

# What a card must be doing.
ANYHOW: Final = 0
OTHER: Final = 1
ATTACKING: Final = 2
BLOCKING: Final = 4
TAPPED: Final = 8
UNTAPPED: Final = 16

# What can be counted.
IN_GARDEN: Final = 0
IN_COMPOST: Final = 1
IN_ENEMY_COMPOST: Final = 2
IN_HAND: Final = 3
HP: Final = 4
COUNTERS: Final = 5
IN_ENEMY_HAND: Final = 6
ENEMY_HP: Final = 7

NO_LIMIT: Final = 1 << 30
# "heal 1 per hp" doubles, so one step is held to this.
MOST_AMOUNT: Final = 9999


@final
class Group:
    """The cards that a phrase such as "your other plant costing up to 3" picks out."""

    def __init__(self, mask: int, side: int) -> None:
        self.mask = mask
        self.side = side
        self.state = ANYHOW
        self.colors = 0  # One bit for each that a card must have.
        self.most_cost = NO_LIMIT
        self.least_power = -NO_LIMIT
        self.most_power = NO_LIMIT
        self.fighters_only = False

    @property
    def reads_power(self) -> bool:
        return self.least_power != -NO_LIMIT or self.most_power != NO_LIMIT


@final
class Count:
    """Something counted, and the number that it is compared with or divided by."""

    def __init__(self, what: int, group: Group, number: int, at_most: bool) -> None:
        self.what = what
        self.group = group
        self.number = number
        self.at_most = at_most


@final
class Step:
    def __init__(self, source: grammar.Step, group: Group) -> None:
        self.source = source
        self.verb = source.verb.key
        self.amount = source.verb.numbers[0] if source.verb.numbers else 1
        self.optional = source.optional
        self.scope = NOBODY
        self.group = group
        self.power = 0  # Of a boost, and negative for a weakening.
        self.toughness = 0
        self.condition: Count | None = None
        self.per: Count | None = None
        self.names_it = False  # The next step's "it" is chosen here, even if `per` comes to nothing.

    @property
    def is_aimed(self) -> bool:
        return self.scope in (CHOSEN, CHOSEN_TARGET) or self.verb in (RECOVER, REPLANT)


@final
class Ability:
    def __init__(self, source: grammar.Ability, trigger: int, steps: list[Step], group: Group) -> None:
        self.source = source
        self.trigger = trigger
        self.is_used = self.trigger in (USED, TAPPED_TO_USE)
        # Untapping a card lets it be tapped again, and the limit keeps that from going on for ever.
        self.times = source.times or (grammar.MOST_TIMES if trigger == TAPPED_TO_USE else 0)
        self.steps = steps
        self.group = group  # The cards whose doings set it off.
        self.payments: list[list[int]] = []  # Each a cost. A free ability has one of nothing.
        self.condition: Count | None = None


@final
class Card:
    def __init__(self, name: str, kind: int, fights: bool, cost: list[int], abilities: list[Ability]) -> None:
        self.name = name
        self.kind = kind
        self.fights = fights
        self.cost = cost  # Canna of each colour, then of any.
        self.total_cost = sum(cost)
        self.abilities = abilities
        self.tags = 1 << kind | (FIGHTS if fights else 0) | (FIGHTING_PEST if fights and kind == PEST else 0)
        self.color = -1  # A Canna taps for it. Other cards have it besides those of their cost.
        self.power = 0
        self.toughness = 0
        self.stand_in = ""
        self.triggers = 0  # One bit for each that it has.
        for ability in abilities:
            self.triggers |= 1 << ability.trigger

    @property
    def colors(self) -> int:
        """One bit for its own colour, and for each in its cost."""
        bits = 0
        for color in range(ANY_COLOR):
            if self.cost[color] or self.color == color:
                bits |= 1 << color
        return bits

    def has(self, trigger: int) -> bool:
        return self.triggers & 1 << trigger != 0
