"""A card and its abilities, in the flat form that the rules run."""

from typing import Final, final

from mypy_extensions import i64

from potager.abilities import grammar
from potager.games.nabis.cards import amounts
from potager.games.nabis.cards.amounts import Amounts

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

# What power, toughness and marks can depend on, besides who is ATTACKING and who is BLOCKING. One bit each.
FIGURES: Final = 1  # Counters, boosts and static abilities, which always matter.
GARDENS: Final = 8  # Which cards are there, Canna apart.
COMPOSTS: Final = 16
ALL_ELSE: Final = 32  # Hands, HP, Canna and tapping, which are taken to be always changing.

NO_LIMIT: Final = 1 << 30
# "heal 1 per hp" doubles, so one step is held to this.
MAX_AMOUNT: Final = 9999


@final
class Group:
    """The cards that a phrase such as "your other plant costing up to 3" picks out."""

    def __init__(self, mask: i64, side: i64) -> None:
        self.mask = mask
        self.side = side
        self.state: i64 = ANYHOW
        self.colors: i64 = 0  # One bit for each that a card must have.
        self.most_cost: i64 = NO_LIMIT
        self.least_power: i64 = -NO_LIMIT
        self.most_power: i64 = NO_LIMIT
        self.fighters_only = False

    @property
    def reads_power(self) -> bool:
        return self.least_power != -NO_LIMIT or self.most_power != NO_LIMIT

    @property
    def depends_on(self) -> i64:
        changes_often = self.state & (TAPPED | UNTAPPED) != 0 or self.may_be_canna
        return GARDENS | self.state & (ATTACKING | BLOCKING) | (ALL_ELSE if changes_often else 0)

    @property
    def may_be_canna(self) -> bool:
        return not self.fighters_only and self.mask & 1 << CANNA != 0


@final
class Count:
    """Something counted, and the number that it is compared with or divided by."""

    def __init__(self, what: i64, group: Group, number: i64, at_most: bool) -> None:
        self.what = what
        self.group = group
        self.number = number
        self.at_most = at_most

    @property
    def depends_on(self) -> i64:
        if self.what == IN_GARDEN:
            return self.group.depends_on
        if self.what in (IN_COMPOST, IN_ENEMY_COMPOST):
            return COMPOSTS
        return FIGURES if self.what == COUNTERS else ALL_ELSE


@final
class Step:
    def __init__(self, source: grammar.Step, group: Group) -> None:
        self.source = source
        self.verb: i64 = source.verb.key
        self.amount: i64 = source.verb.numbers[0] if source.verb.numbers else 1
        self.optional = source.optional
        self.scope: i64 = NOBODY
        self.group = group
        self.power: i64 = 0  # Of a boost, and negative for a weakening.
        self.toughness: i64 = 0
        self.condition: Count | None = None
        self.per: Count | None = None
        self.names_it = False  # The next step's "it" is chosen here, even if `per` comes to nothing.

    @property
    def is_aimed(self) -> bool:
        return self.scope in (CHOSEN, CHOSEN_TARGET) or self.verb in (RECOVER, REPLANT)

    @property
    def minds_tapping(self) -> bool:
        groups = [self.group] + [count.group for count in (self.condition, self.per) if count is not None]
        return self.verb in (TAP, UNTAP) or any(group.state & (TAPPED | UNTAPPED) for group in groups)


@final
class Ability:
    def __init__(self, source: grammar.Ability, trigger: i64, steps: list[Step], group: Group) -> None:
        self.source = source
        self.trigger = trigger
        self.is_used = self.trigger in (USED, TAPPED_TO_USE)
        # Untapping a card lets it be tapped again, and the limit keeps that from going on for ever.
        self.times: i64 = source.times or (grammar.MAX_TIMES if trigger == TAPPED_TO_USE else 0)
        self.steps = steps
        self.group = group  # The cards whose doings set it off.
        self.payments: list[list[int]] = []  # Each a cost. A free ability has one of nothing.
        self.prices: list[Amounts] = []  # The same, in the form that is quick to check.
        self.minds_tapping = any(step.minds_tapping for step in steps)  # So paying can change what it does.
        self.condition: Count | None = None


@final
class Card:
    def __init__(self, name: str, kind: i64, fights: bool, cost: list[int], abilities: list[Ability]) -> None:
        self.name = name
        self.kind = kind
        self.fights = fights
        self.cost = cost  # Canna of each colour, then of any.
        self.total_cost: i64 = sum(cost)
        self.price = amounts.from_list(cost)
        self.abilities = abilities
        self.tags: i64 = (
            1 << kind | (FIGHTS if fights else 0) | (FIGHTING_PEST if fights and kind == PEST else 0)
        )
        self.color: i64 = -1  # A Canna taps for it. Other cards have it besides those of their cost.
        self.power: i64 = 0
        self.toughness: i64 = 0
        self.stand_in = ""
        self.triggers: i64 = 0  # One bit for each that it has.
        self.depends_on: i64 = 0  # What can change the effect of its static abilities.
        self.needs_target = False  # Playing it may call for one.
        self.static_steps: i64 = 0
        self.static_searches: i64 = 0  # How often those go through a Garden or a Compost.
        for ability in abilities:
            self.triggers |= 1 << ability.trigger
            for step in ability.steps:
                if ability.trigger == STATIC:
                    self.depends_on |= step.group.depends_on if step.scope == ALL else 0
                    self.static_steps += 1
                    self.static_searches += 1 if step.scope == ALL else 0
                    for count in (ability.condition, step.condition, step.per):
                        if count is not None:
                            self.depends_on |= count.depends_on
                            self.static_searches += 1 if count.what <= IN_ENEMY_COMPOST else 0
                elif ability.trigger == ON_PLAY and step.is_aimed and not step.optional:
                    self.needs_target = True

    @property
    def colors(self) -> i64:
        """One bit for its own colour, and for each in its cost."""
        bits: i64 = 0
        for color in range(ANY_COLOR):
            if self.cost[color] or self.color == color:
                bits |= 1 << color
        return bits

    def has(self, trigger: i64) -> bool:
        return self.triggers & 1 << trigger != 0
