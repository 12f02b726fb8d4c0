"""A player's cards and health, and what the turn has brought. See board.py for what copies share."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules.slot import Slot, numbers
from potager.model.cards import NO_CARD
from potager.model.costs import Resources

# What can be done with a card, and is remembered for a turn. A deed is one of these and the card.
DEEDS: Final = ("played", "bought", "gained", "beaten", "discarded", "removed", "forced")
PLAYED: Final = 0
BOUGHT: Final = 1
GAINED: Final = 2  # Bought too.
BEATEN: Final = 3
DISCARDED: Final = 4
REMOVED_NOW: Final = 5
FORCED: Final = 6  # Discarded, by a rival's ability.

NOTHING: Final[i64] = 0  # Compiled, a bare 0 in `max` would box the other number.
NO_CARDS: Final[list[int]] = []
NO_HAND: Final[list[Slot]] = []
NO_SHIFTS: Final = [0] * len(c.KINDS)


@final
@mypyc_attr(acyclic=True)
class Player:
    """Each pile has its top card last."""

    def __init__(
        self,
        health: i64,
        hand: list[Slot],
        deck: list[int],
        discard: list[int],
        trophies: list[int],
        removed: list[int],
    ) -> None:
        self.health = health
        self.hand = hand
        self.deck = deck
        self.discard = discard
        self.trophies = trophies
        self.removed = removed
        self.known: i64 = 0  # How many of the deck's top cards everyone saw going there.
        self.tie_break: i64 = NO_CARD
        # Only an extended set changes the rest.
        self.lasting = NO_HAND
        self.honey: i64 = 0  # Earned, and on no card.
        self.has_drawn = False  # The hand for their next turn, early.
        self.looking: i64 = 0  # At so many of the deck's top cards.
        self.ignores = False  # The attack under way.
        self.harm: i64 = 0  # What they will take at step 6, beyond the damage to every rival.
        self.last_deeds = NO_CARDS  # Of their last turn.
        self.last_damage: i64 = 0  # At its step 6, and since.
        # For their next turn.
        self.saved_purchase: i64 = 0
        self.saved_combat: i64 = 0
        self.extra_cards: i64 = 0
        self.due = NO_CARDS  # Deeds whose abilities have yet to be set off.

    def copy(self) -> "Player":
        twin = Player(self.health, self.hand, self.deck, self.discard, self.trophies, self.removed)
        twin.known = self.known
        twin.tie_break = self.tie_break
        return twin

    def copy_extras(self, other: "Player") -> None:
        self.lasting = other.lasting
        self.honey = other.honey
        self.has_drawn = other.has_drawn
        self.looking = other.looking
        self.ignores = other.ignores
        self.harm = other.harm
        self.last_deeds = other.last_deeds
        self.last_damage = other.last_damage
        self.saved_purchase = other.saved_purchase
        self.saved_combat = other.saved_combat
        self.extra_cards = other.extra_cards
        self.due = other.due

    def in_play(self) -> list[Slot]:
        return self.lasting + self.hand if self.lasting else self.hand

    def is_guarded(self) -> bool:
        return any(slot.card.marks & c.GUARD for slot in self.lasting)

    def save(self, pool: i64, amount: i64) -> None:
        if pool == c.PURCHASE:
            self.saved_purchase += amount
        else:
            self.saved_combat += amount

    def owned(self) -> list[int]:
        return numbers(self.in_play()) + self.deck + self.discard + self.trophies

    def has_same_cards(self, earlier: "Player") -> bool:
        """As the player that this is a copy of. A pile that is still shared has not changed."""
        return (
            self.hand is earlier.hand
            and self.lasting is earlier.lasting
            and self.deck is earlier.deck
            and self.discard is earlier.discard
            and self.trophies is earlier.trophies
        )

    def known_deck(self) -> list[int]:
        """Everyone knows what is in it, but not its order, apart from cards seen going on top."""
        hidden = len(self.deck) - self.known
        return sorted(self.deck[:hidden]) + self.deck[hidden:]


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Ledger:
    """What has been gathered and run up this turn."""

    def __init__(self) -> None:
        self.purchase: i64 = 0
        self.combat: i64 = 0
        self.damage: i64 = 0
        self.healing: i64 = 0
        self.rival_damage: i64 = 0
        self.shield: i64 = 0
        self.removals: i64 = 0
        self.shifts = NO_SHIFTS  # Added to the price or strength of every Zone card of a kind.
        # Cards discarded from the hand. They sit out this turn's reshuffles, or a turn could go on for ever.
        self.put_down = NO_CARDS
        self.zone_changed = False  # Whether a card has left it.
        self.gnome_bought = False
        # Only an extended set changes the rest.
        self.deeds = NO_CARDS
        self.hurt_by = NO_CARDS  # The card behind each point of `damage`, if the set can tell them apart.
        self.actions: i64 = 1
        self.extra_buys: i64 = 0
        self.health_paid: i64 = 0
        self.set_off: i64 = 0  # Abilities.
        self.extra_turn = False  # One follows.

    def copy(self) -> "Ledger":
        twin = Ledger()
        twin.purchase = self.purchase
        twin.combat = self.combat
        twin.damage = self.damage
        twin.healing = self.healing
        twin.rival_damage = self.rival_damage
        twin.shield = self.shield
        twin.removals = self.removals
        twin.shifts = self.shifts
        twin.put_down = self.put_down
        twin.zone_changed = self.zone_changed
        twin.gnome_bought = self.gnome_bought
        twin.deeds = self.deeds
        twin.hurt_by = self.hurt_by
        twin.actions = self.actions
        twin.extra_buys = self.extra_buys
        twin.health_paid = self.health_paid
        twin.set_off = self.set_off
        twin.extra_turn = self.extra_turn
        return twin

    def pool(self, pool: i64) -> i64:
        return self.purchase if pool == c.PURCHASE else self.combat

    def add(self, pool: i64, amount: i64) -> None:
        if pool == c.PURCHASE:
            self.purchase += amount
        else:
            self.combat += amount

    def covers(self, cost: Resources) -> bool:
        return cost.first <= self.purchase and cost.second <= self.combat and cost.third <= self.actions

    def pay(self, cost: Resources) -> None:
        self.purchase -= cost.first
        self.combat -= cost.second
        self.actions -= cost.third

    def shift_prices(self, tags: i64, amount: i64) -> None:
        self.shifts = [
            shift + amount if tags >> kind & 1 else shift for kind, shift in enumerate(self.shifts)
        ]


def deed(what: i64, card: i64) -> int:
    return card << 3 | what


def cards_of(deeds: list[int], what: i64) -> list[int]:
    return [each >> 3 for each in deeds if each & 7 == what]
