"""The whole state of a game as plain data.

Copies of a board share their piles, hands and slots, which is what makes trying a move cheap. So the rules
replace those, and never change one in place. Only the board's own `zone`, `frames` and `waiting` may be.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.engine.chance import Chance
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_types import Card
from potager.games.marvin.rules.options import Options
from potager.games.marvin.rules.slot import Slot, find, numbers
from potager.model import board, stack
from potager.model.abilities import Frame, Measure, Step, holds
from potager.model.board import Phase
from potager.model.cards import NO_CARD
from potager.model.costs import Resources
from potager.model.modifiers import UNMODIFIED
from potager.model.zones import SeenBy, Zone
from potager.sheets.names import Names

# What is being decided.
OPENING: Final = Phase(0, "opening")  # Whether to heal the land.
GARDENING: Final = Phase(1, "gardening")  # What to buy, beat or use, with nothing half done.
CHOOSING: Final = Phase(2, "choosing")  # How the last ability in `frames` goes on.
REMOVING: Final = Phase(3, "removing")
OVER: Final = Phase(4, "over", is_over=True)
PHASES: Final = [OPENING, GARDENING, CHOOSING, REMOVING, OVER]

GARDEN_DECK: Final = Zone("garden_deck", SeenBy.NOBODY, is_shared=True)
ZONE: Final = Zone("zone", SeenBy.ALL, is_shared=True)
GARDEN_DISCARD: Final = Zone("garden_discard", SeenBy.ALL, is_shared=True)
HAND: Final = Zone("hand", SeenBy.ALL)
DECK: Final = Zone("deck", SeenBy.NOBODY)
DISCARD: Final = Zone("discard", SeenBy.ALL)
TROPHIES: Final = Zone("trophies", SeenBy.ALL)
REMOVED: Final = Zone("removed", SeenBy.ALL)

NOTHING: Final[i64] = 0  # Compiled, a bare 0 in `max` would box the other number.
NO_CARDS: Final[list[int]] = []
NO_HAND: Final[list[Slot]] = []
_NO_TAGS: Final[dict[int, int]] = {}
_NO_SHIFTS: Final = [0] * len(c.KINDS)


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

    def copy(self) -> "Player":
        twin = Player(self.health, self.hand, self.deck, self.discard, self.trophies, self.removed)
        twin.known = self.known
        twin.tie_break = self.tie_break
        return twin

    def owned(self) -> list[int]:
        return numbers(self.hand) + self.deck + self.discard + self.trophies

    def has_same_cards(self, earlier: "Player") -> bool:
        """As the player that this is a copy of. A pile that is still shared has not changed."""
        return (
            self.hand is earlier.hand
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
        self.shifts = _NO_SHIFTS  # Added to the price or strength of every Zone card of a kind.
        # Cards discarded from the hand. They sit out this turn's reshuffles, or a turn could go on for ever.
        self.put_down = NO_CARDS
        self.zone_changed = False  # Whether a card has left it.
        self.gnome_bought = False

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
        return twin

    def pool(self, pool: i64) -> i64:
        return self.purchase if pool == c.PURCHASE else self.combat

    def add(self, pool: i64, amount: i64) -> None:
        if pool == c.PURCHASE:
            self.purchase += amount
        else:
            self.combat += amount

    def covers(self, cost: Resources) -> bool:
        return cost.first <= self.purchase and cost.second <= self.combat

    def pay(self, cost: Resources) -> None:
        self.purchase -= cost.first
        self.combat -= cost.second

    def shift_prices(self, tags: i64, amount: i64) -> None:
        self.shifts = [
            shift + amount if tags >> kind & 1 else shift for kind, shift in enumerate(self.shifts)
        ]


@final
class Board(board.Board):
    def __init__(
        self,
        options: Options,
        seed: int,
        chance: Chance,
        players: list[Player],
        ledger: Ledger,
        zone: list[Slot],
    ) -> None:
        super().__init__(seed, chance, OPENING)
        self.options = options
        self.players: Final = players
        self.player = players[0]  # Whose turn it is. Only their cards and the Zone's have abilities at work.
        self.ledger = ledger
        self.zone = zone  # From left to right, which is oldest first.
        self.garden_deck = NO_CARDS
        self.garden_discard = NO_CARDS
        self.waiting: Final[list[Slot]] = []  # Cards whose play or zone abilities have yet to resolve.
        self.quiet_turns: i64 = 0  # In a row, with no card leaving the Zone.
        self._counted = NO_CARDS  # The discard pile that was last counted, and its cards by their tags.
        self._by_tags = _NO_TAGS

    def copy(self) -> "Board":
        players, chance = [player.copy() for player in self.players], Chance(self.chance.state)
        twin = Board(self.options, self.seed, chance, players, self.ledger.copy(), self.zone.copy())
        twin.copy_from(self)
        twin.garden_deck = self.garden_deck
        twin.garden_discard = self.garden_discard
        for slot in self.waiting:
            twin.waiting.append(slot)
        twin.quiet_turns = self.quiet_turns
        return twin

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def names(self) -> Names:
        return self.options.set.names

    @property
    def asks_when_forced(self) -> bool:
        return False

    @property
    def to_move(self) -> i64:
        return stack.chooser(self) if self.phase is CHOOSING else self.turn

    @property
    def round(self) -> int:
        return self.turns_taken // self.options.players + 1

    def give_turn(self, seat: i64) -> None:
        self.turn = seat
        self.player = self.players[seat]

    def rivals(self) -> list[int]:
        """In the order of play."""
        return [(self.turn + later) % self.seats for later in range(1, self.seats)]

    def card(self, number: i64) -> Card:
        return self.options.cards[number]

    def new_slot(self, card: i64) -> Slot:
        self.serials += 1
        shared = self.options.slots[card]
        return Slot(shared.card, self.serials) if shared.card.triggers else shared

    def slots(self, place: Zone) -> list[Slot]:
        return self.zone if place is ZONE else self.player.hand

    def cards_in(self, place: Zone, owner: i64) -> list[int]:
        """The Zone, or a seat's hand, discard pile or trophies."""
        player = self.players[owner]
        if place is ZONE or place is HAND:
            return numbers(self.zone if place is ZONE else player.hand)
        return player.discard if place is DISCARD else player.trophies

    def writable_slot(self, place: Zone, index: i64) -> Slot:
        """The slot at this index, made this board's own so that it can be changed."""
        if place is HAND:
            self.player.hand = self.player.hand.copy()
        slots = self.slots(place)
        slot = slots[index].copy()
        slots[index] = slot
        return slot

    def stop_waiting(self, slot: Slot) -> None:
        index = find(self.waiting, slot.serial)
        if index >= 0:
            self.waiting.pop(index)

    def home(self, card: i64) -> Zone:
        """Where a card's abilities work from."""
        return HAND if self.card(card).is_played else ZONE

    def index_of(self, frame: Frame) -> i64:
        """Where its card lies in its home, or -1 if it has gone."""
        return find(self.slots(self.home(frame.card)), frame.serial)

    def source_of(self, frame: Frame) -> Slot | None:
        index = self.index_of(frame)
        return None if index < 0 else self.writable_slot(self.home(frame.card), index)

    def price(self, slot: Slot) -> i64:
        """What it takes to buy or beat a Zone card now."""
        price = slot.card.price
        if slot.modifier is not UNMODIFIED:
            price += slot.modifier.of(c.PRICE)
        if self.ledger.shifts is not _NO_SHIFTS:
            price += self.ledger.shifts[slot.card.kind]
        return max(price, NOTHING)

    def honey(self, cards: list[int]) -> i64:
        total: i64 = 0
        honey = self.options.honey
        for card in cards:
            total += honey[card]
        return total

    def gnomes_in_deck(self) -> int:
        return self.garden_deck.count(self.options.set.gnome)

    def discard_by_tags(self) -> dict[int, int]:
        """The pile can hold thousands of cards, and every face-up card can ask."""
        if self._counted is not self.player.discard:
            self._counted, self._by_tags = self.player.discard, {}
            for card in self._counted:
                tags = self.card(card).tags
                self._by_tags[tags] = self._by_tags.get(tags, 0) + 1
        return self._by_tags

    def holds(self, condition: Measure | None) -> bool:
        return condition is None or holds(condition, self, self.turn, 0)

    def amount(self, step: Step) -> i64:
        return step.amount(self, self.turn, 0)


def empty_board(options: Options, seed: int, chance: Chance) -> Board:
    players = [
        Player(options.full_health, NO_HAND, NO_CARDS, NO_CARDS, NO_CARDS, NO_CARDS)
        for _ in range(options.players)
    ]
    return Board(options, seed, chance, players, Ledger(), [])
