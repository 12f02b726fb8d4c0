"""A card, and the tags, figures, states and triggers that abilities know it by."""

from typing import Final, final

from mypy_extensions import i64

from potager.abilities.grammar import MAX_TIMES
from potager.model import cards, costs
from potager.model.abilities import Ability, Trigger
from potager.model.selectors import Selector

# Kinds. A card's tags are a bit for its kind, more if it fights, and one for each of its colours.
CANNA: Final = 0
PLANT: Final = 1
HEIRLOOM: Final = 2
TREATMENT: Final = 3
PEST: Final = 4
PESTICIDE: Final = 5
KINDS: Final = ("canna", "plant", "heirloom", "treatment", "pest", "pesticide")
ANY_CARD: Final = (1 << 6) - 1
FIGHTS: Final = 1 << 6
FIGHTING_PEST: Final = 1 << 7
FIRST_COLOR: Final = 8
COLOR_TAGS: Final = 15 << FIRST_COLOR
TOKEN: Final = 1 << 12
BASIC: Final = 1 << 13  # A Canna of one colour, with no effect.
AURA: Final = 1 << 14  # It attaches only as it arrives.
EQUIPMENT: Final = 1 << 15  # Any other card that attaches.
COLORLESS: Final = 1 << 16

COLORS: Final[tuple[str, ...]] = ("green", "black", "blue", "red")
ANY_COLOR: Final = 4  # The last place in a cost.
BASIC_CANNA: Final = ("Sativa", "Indica", "Hybrid", "Auto")

# Figures.
POWER: Final = 0
TOUGHNESS: Final = 1
COST: Final = 2

# What a modifier can put on a fighter, besides numbers.
CANT_ATTACK: Final = 1
CANT_BLOCK: Final = 2
UNBLOCKABLE: Final = 4
MARKS: Final = {"cant_attack": CANT_ATTACK, "cant_block": CANT_BLOCK, "unblockable": UNBLOCKABLE}
FLYING: Final = 1 << 3
REACH: Final = 1 << 4
TRAMPLE: Final = 1 << 5
DEATHTOUCH: Final = 1 << 6
VIGILANCE: Final = 1 << 7
FIRST_STRIKE: Final = 1 << 8
DOUBLE_STRIKE: Final = 1 << 9
HASTE: Final = 1 << 10
LIFELINK: Final = 1 << 11
DEFENDER: Final = 1 << 12
HEXPROOF: Final = 1 << 13
SHROUD: Final = 1 << 14
INDESTRUCTIBLE: Final = 1 << 15
INTIMIDATE: Final = 1 << 16
ABSORB: Final = 1 << 17
FIRST_PROTECTION: Final = 18  # A bit for each colour.
MUST_ATTACK: Final = 1 << 22
STAYS_TAPPED: Final = 1 << 23
WARDED: Final = 1 << 24  # It is dealt no damage.
COMBAT_WARDED: Final = 1 << 25
HARMLESS: Final = 1 << 26  # It deals no combat damage.
SILENCED: Final = 1 << 27
RESTRICTED: Final = 1 << 28  # Its `Extras.block_rules` say whom it can block, or be blocked by.
ENTERS_TAPPED: Final = 1 << 29
CONVOKE: Final = 1 << 30
FLASH: Final = 1 << 31
QUICK: Final = 1 << 32
MENACE: Final = 1 << 33
FIRST_WALK: Final = 34  # A bit for each colour of Canna that lets it through.
MUST_BE_BLOCKED: Final = 1 << 38
NOT_ALONE: Final = 1 << 39  # It can't attack or block alone.
RENOWNED: Final = 1 << 40
STILLED: Final = 1 << 41  # Its abilities can't be used.
NO_SHIELDS: Final = 1 << 42
EXILED_IF_DYING: Final = 1 << 43
SACRIFICED_AT_END: Final = 1 << 44
EXILED_AT_END: Final = 1 << 45
RETURNED_AT_END: Final = 1 << 46
SWITCHED: Final = 1 << 47
TOLLED: Final = 1 << 48  # `Extras.toll` says what choosing it costs.
SLOW: Final = 1 << 49
SACRIFICED_AFTER_COMBAT: Final = 1 << 50
DESTROYED_AFTER_COMBAT: Final = 1 << 51
WALKS: Final = 15 << FIRST_WALK
PROTECTIONS: Final = 15 << FIRST_PROTECTION
EVASION: Final = FLYING | INTIMIDATE | PROTECTIONS | RESTRICTED
# Those that only a set of one's own can have, as a status and an observation name them.
KEYWORDS: Final = {
    "flying": FLYING,
    "reach": REACH,
    "trample": TRAMPLE,
    "deathtouch": DEATHTOUCH,
    "vigilance": VIGILANCE,
    "first strike": FIRST_STRIKE,
    "double strike": DOUBLE_STRIKE,
    "haste": HASTE,
    "lifelink": LIFELINK,
    "defender": DEFENDER,
    "hexproof": HEXPROOF,
    "shroud": SHROUD,
    "indestructible": INDESTRUCTIBLE,
    "intimidate": INTIMIDATE,
    "absorb": ABSORB,
    **{f"protection from {color}": 1 << FIRST_PROTECTION + at for at, color in enumerate(COLORS)},
    "must attack": MUST_ATTACK,
    "stays tapped": STAYS_TAPPED,
    "takes no damage": WARDED,
    "takes no combat damage": COMBAT_WARDED,
    "deals no combat damage": HARMLESS,
    "no abilities": SILENCED,
    "limited blocks": RESTRICTED,
    "menace": MENACE,
    **{f"{color} cannawalk": 1 << FIRST_WALK + at for at, color in enumerate(COLORS)},
    "must be blocked": MUST_BE_BLOCKED,
    "not alone": NOT_ALONE,
    "renowned": RENOWNED,
    "can’t be used": STILLED,
    "can’t regenerate": NO_SHIELDS,
    "exiled if it dies": EXILED_IF_DYING,
    "sacrificed at end": SACRIFICED_AT_END,
    "exiled at end": EXILED_AT_END,
    "returned at end": RETURNED_AT_END,
    "sacrificed after combat": SACRIFICED_AFTER_COMBAT,
    "destroyed after combat": DESTROYED_AFTER_COMBAT,
    "ward": TOLLED,
}

# What a selector can ask a card to be doing.
OTHER: Final = 1
ATTACKING: Final = 2
BLOCKING: Final = 4
TAPPED: Final = 8
UNTAPPED: Final = 16
BEARER: Final = 64  # The ability's card is attached to it.
BEARING: Final = 128  # Any card is.
HURT: Final = 256
FIGHTING: Final = 512  # Attacking or blocking.
AT_RANDOM: Final = 1024  # One of those that fit is taken by chance.
THEM: Final = 2048  # With `Scope.IT`, every card that has been chosen.
ON_THIS: Final = 1 << 12  # It is attached to the ability's card.
WITH_COUNTERS: Final = 1 << 13
NOT_SLEEPY: Final = 1 << 14
HURT_BY_THIS: Final = 1 << 15
IS_RENOWNED: Final = 1 << 16
OF_THAT_PLAYER: Final = 1 << 17  # Only a step's target can ask this, since its frame knows who that is.
BLOCKS_THIS: Final = 1 << 18
BLOCKED_BY_THIS: Final = 1 << 19
# Only a chosen target can ask these: of those that fit, it has the least or the most of a figure.
LEAST: Final = 1 << 20
MOST: Final = 1 << 21
BY_TOUGHNESS: Final = 1 << 22  # With neither of these two, the figure is power.
BY_COST: Final = 1 << 23
RANKED: Final = LEAST | MOST | BY_TOUGHNESS | BY_COST

# What an ability can grant a Gardener, or impose on one.
NO_HAND_LIMIT: Final = 1
CANT_HEAL: Final = 2
SHELTERED: Final = 4
CANT_PLAY: Final = 8
MORE_CANNA: Final = 16
GARDENER_RULES: Final = {
    "no hand limit": NO_HAND_LIMIT,
    "can’t heal": CANT_HEAL,
    "sheltered": SHELTERED,
    "can’t play": CANT_PLAY,
}
# These are only after `static:`.
ARMOR: Final = 32
HEALS_MORE: Final = 64
HEALS_DOUBLE: Final = 128
DEALS_DOUBLE: Final = 256

# Where a card can be sent.
TO_HAND: Final = 0
TO_GARDEN: Final = 1
TO_GARDEN_TAPPED: Final = 2
TO_TOP: Final = 3
TO_BOTTOM: Final = 4
TO_DECK: Final = 5  # Which is then shuffled.
TO_COMPOST: Final = 6
TO_EXILE: Final = 7

# A unit of mana has a bit for each colour that it can be. With none it pays only for "any".
EVERY_COLOR: Final = 15
MAX_X: Final = 20

# Untapping a card lets it be tapped again, and the limit keeps that from going on for ever.
TAPPED_TO_USE: Final = Trigger(1, is_used=True, times=MAX_TIMES)
ON_PLAY: Final = Trigger(2)
STATIC: Final = Trigger(3)
ON_ATTACK: Final = Trigger(4)
ON_BLOCK: Final = Trigger(5)
ON_HIT: Final = Trigger(6)
ON_DEATH: Final = Trigger(7)
AT_START: Final = Trigger(8)
AT_END: Final = Trigger(9)
WHEN_PLAYING: Final = Trigger(10)
WHEN_ONE_DIES: Final = Trigger(11)
WHEN_ONE_ATTACKS: Final = Trigger(12)
WHEN_HEALING: Final = Trigger(13)
ON_BLOCKED: Final = Trigger(14)
TO_PLAY: Final = Trigger(15, commits=True)  # As ON_PLAY, but its costs are part of the card's.
# These watch cards,
WHEN_ENTERING: Final = Trigger(16)
WHEN_LEAVING: Final = Trigger(17)
WHEN_ONE_BLOCKS: Final = Trigger(18)
WHEN_ONE_IS_BLOCKED: Final = Trigger(19)
WHEN_ONE_HITS: Final = Trigger(20)
WHEN_DEALING: Final = Trigger(21)
WHEN_HURTING_PLAYER: Final = Trigger(22)
WHEN_HURTING_FIGHTER: Final = Trigger(23)
WHEN_DAMAGED: Final = Trigger(24)
WHEN_DAMAGED_IN_COMBAT: Final = Trigger(25)
WHEN_ATTACHED: Final = Trigger(26)
WHEN_TARGETED: Final = Trigger(27)
WHEN_ALONE: Final = Trigger(28)
WHEN_SACRIFICED: Final = Trigger(29)
WHEN_ATTACHED_AURA: Final = Trigger(36)
WHEN_UNBLOCKED: Final = Trigger(40)
WHEN_GROWING: Final = Trigger(41)
WHEN_TREATED: Final = Trigger(42)
# and these watch Gardeners.
WHEN_DRAWING: Final = Trigger(30)
WHEN_DISCARDING: Final = Trigger(31)
WHEN_LOSING_HP: Final = Trigger(32)
WHEN_ATTACKING: Final = Trigger(33)
AT_ANY_START: Final = Trigger(34)
AT_ANY_END: Final = Trigger(35)
WHEN_DRAWING_SECOND: Final = Trigger(39)
# These are used while their card is in no Garden.
FROM_HAND: Final = Trigger(37, is_used=True)
FROM_COMPOST: Final = Trigger(38, is_used=True)
# No ability has these. They share a card's trigger bits, so that a Garden can tell at once if it has one.
MAKES_MANA: Final = Trigger(60)
CHANGES_PRICES: Final = Trigger(61)
USED_IN_WINDOWS: Final = Trigger(59)
NOTES_VICTIMS: Final = Trigger(58)
RULES_GARDENERS: Final = Trigger(57)
ARRIVES_WITH: Final = Trigger(56)
ANIMATES: Final = Trigger(55)

# What power, toughness and marks can depend on, besides who is ATTACKING and who is BLOCKING. One bit each.
FIGURES: Final = 1  # Counters, boosts and static abilities, which always matter.
GARDENS: Final = 8  # Which cards are there, Canna apart.
COMPOSTS: Final = 16
ALL_ELSE: Final = 32  # Hands, HP, Canna and tapping, which are taken to be always changing.


@final
class Card(cards.Card):
    def __init__(
        self,
        number: i64,
        name: str,
        kind: i64,
        fights: bool,
        cost: list[int],
        abilities: list[Ability],
        color: i64 = -1,
    ) -> None:
        tags = 1 << kind | (FIGHTS if fights else 0) | (FIGHTING_PEST if fights and kind == PEST else 0)
        for each in range(ANY_COLOR):
            if cost[each] or color == each:
                tags |= 1 << FIRST_COLOR + each
        super().__init__(number, name, kind, tags, abilities)
        self.fights = fights
        self.may_fight = fights  # Or its own words can make it.
        self.cost = cost  # Canna of each colour, then of any.
        self.price = costs.resources(cost)  # The same, in the form that is quick to check.
        self.total_cost: i64 = sum(cost)
        self.color = color  # A Canna taps for it. Other cards have it besides those of their cost.
        self.pile: i64 = (
            color if kind == CANNA else -1
        )  # The colour of Canna that it is tapped among, if any.
        self.mana: list[int] = []  # The units that tapping it gives, unless it is in such a pile.
        self.is_quick = kind == TREATMENT  # It can be played in a window.
        self.costs_x = False
        self.kicker: costs.Resources | None = None  # What more can be paid for it, which makes its X 1.
        self.from_hand: Ability | None = None
        self.from_compost: Ability | None = None
        self.is_aura = False  # It goes to the Compost when its bearer leaves.
        self.is_rich = False  # It needs rules that the built-in cards do without.
        self.power: i64 = 0
        self.toughness: i64 = 0
        self.needs_target = any(  # Playing it may call for one.
            (step.is_aimed and not step.optional) or ability.trigger is TO_PLAY
            for ability in abilities
            if ability.trigger is ON_PLAY or ability.trigger is TO_PLAY
            for step in ability.steps
        )
        # Of its static abilities, as `fighters.note_statics` finds them.
        self.depends_on: i64 = 0  # What can change their effect.
        self.static_steps: i64 = 0
        self.static_searches: i64 = 0  # How often they go through a Garden or a Compost.

    @property
    def colors(self) -> i64:
        """One bit for its own colour, and for each in its cost."""
        return self.tags >> FIRST_COLOR & EVERY_COLOR

    @property
    def is_token(self) -> bool:
        """It is in no deck: only an ability can make one."""
        return self.tags & TOKEN != 0

    def makes(self, color: i64) -> bool:
        return self.pile == color or any(unit >> color & 1 for unit in self.mana)

    def figure(self, figure: i64) -> i64:
        return self.total_cost if figure == COST else self.power if figure == POWER else self.toughness


def is_for_fighters(selector: Selector) -> bool:
    return selector.required & FIGHTS != 0


def may_be_canna(selector: Selector) -> bool:
    return selector.required & FIGHTS == 0 and selector.tags & 1 << CANNA != 0


def is_narrowed(selector: Selector) -> bool:
    """By colour, cost or power."""
    return selector.required & (COLOR_TAGS | COLORLESS | TOKEN | BASIC) != 0 or len(selector.limits) > 0
