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

# What a selector can ask a card to be doing.
OTHER: Final = 1
ATTACKING: Final = 2
BLOCKING: Final = 4
TAPPED: Final = 8
UNTAPPED: Final = 16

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
        self.cost = cost  # Canna of each colour, then of any.
        self.price = costs.resources(cost)  # The same, in the form that is quick to check.
        self.total_cost: i64 = sum(cost)
        self.color = color  # A Canna taps for it. Other cards have it besides those of their cost.
        self.power: i64 = 0
        self.toughness: i64 = 0
        self.needs_target = any(  # Playing it may call for one.
            step.is_aimed and not step.optional
            for ability in abilities
            if ability.trigger is ON_PLAY
            for step in ability.steps
        )
        # Of its static abilities, as `fighters.note_statics` finds them.
        self.depends_on: i64 = 0  # What can change their effect.
        self.static_steps: i64 = 0
        self.static_searches: i64 = 0  # How often they go through a Garden or a Compost.

    @property
    def colors(self) -> i64:
        """One bit for its own colour, and for each in its cost."""
        return self.tags >> FIRST_COLOR

    def figure(self, figure: i64) -> i64:
        return self.total_cost if figure == COST else self.power if figure == POWER else self.toughness


def is_for_fighters(selector: Selector) -> bool:
    return selector.required & FIGHTS != 0


def may_be_canna(selector: Selector) -> bool:
    return selector.required & FIGHTS == 0 and selector.tags & 1 << CANNA != 0


def is_narrowed(selector: Selector) -> bool:
    """By colour, cost or power."""
    return selector.required & COLOR_TAGS != 0 or len(selector.limits) > 0
