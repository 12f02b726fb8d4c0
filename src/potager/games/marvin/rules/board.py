"""The whole state of a game as plain data.

Copies of a board share their piles, hands and slots, which is what makes trying a move cheap. So the rules
replace those, and never change one in place. Only the board's own `zone`, `frames` and `waiting` may be.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.engine.chance import Chance
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_types import Card, Count
from potager.games.marvin.rules.options import Options
from potager.games.marvin.rules.slot import Slot

# What the player is deciding.
OPENING: Final = 0  # Whether to heal the land.
GARDENING: Final = 1  # What to buy, beat or use, with nothing half done.
CHOOSING: Final = 2  # How the last ability in `frames` goes on.
REMOVING: Final = 3
OVER: Final = 4

# Places. Those from HAND on belong to the player whose turn it is.
GARDEN_DECK: Final = 0
ZONE: Final = 1
GARDEN_DISCARD: Final = 2
HAND: Final = 3
DECK: Final = 4
DISCARD: Final = 5
TROPHIES: Final = 6
REMOVED: Final = 7

NO_CARD: Final = -1
NOT_BEGUN: Final = -1
NOTHING: Final[i64] = 0  # Compiled, a bare 0 in `max` would box the other number.
NO_CARDS: Final[list[int]] = []
NO_HAND: Final[list[Slot]] = []
_NO_TAGS: Final[dict[int, int]] = {}
_NO_SHIFTS: Final = [0] * len(c.KINDS)


@mypyc_attr(allow_interpreted_subclasses=True)
class Listener:
    """Hears what happens, to show it at a table. Bots and simulations play without one."""

    def moved(self, card: int, source: int, target: int, index: int) -> None:
        """`index` is where it was, if it left the Zone."""
        raise NotImplementedError

    def told(self, sentence: str, card: int, amount: int) -> None:
        """Closes an event: the cards moved since the last one, and a template from narrator.py's words."""
        raise NotImplementedError


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Frame:
    """An ability under way."""

    def __init__(self, face: Card, serial: i64, ability: i64, step: i64, left: i64) -> None:
        self.face: Final = face
        self.card: Final[i64] = face.number
        self.serial: Final = serial
        self.ability: Final = ability
        self.rule: Final = face.abilities[ability]
        self.step = step
        self.left = left  # Cards still to scout.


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
        held: list[int] = [slot.card for slot in self.hand]
        return held + self.deck + self.discard + self.trophies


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

    @property
    def pools(self) -> tuple[int, int]:
        return self.purchase, self.combat

    def pool(self, pool: i64) -> i64:
        return self.purchase if pool == c.PURCHASE else self.combat


@final
class Board:
    def __init__(
        self,
        options: Options,
        seed: int,
        chance: Chance,
        players: list[Player],
        turn: i64,
        ledger: Ledger,
        zone: list[Slot],
    ) -> None:
        self.options = options
        self.seed = seed
        self.chance = chance
        self.players: Final = players
        self.turn = turn
        self.player = players[turn]  # Whose turn it is, and who makes every decision.
        self.ledger = ledger
        self.zone: Final = zone  # From left to right, which is oldest first.
        self.garden_deck = NO_CARDS
        self.garden_discard = NO_CARDS
        self.frames: Final[list[Frame]] = []
        self.waiting: Final[list[Slot]] = []  # Cards whose play or zone abilities have yet to resolve.
        self.turns_taken: i64 = 0
        self.quiet_turns: i64 = 0  # In a row, with no card leaving the Zone.
        self.step: i64 = OPENING
        self.serials: i64 = 0
        self._counted = NO_CARDS  # The discard pile that was last counted, and its cards by their tags.
        self._by_tags = _NO_TAGS
        self.listener: Listener | None = None

    def copy(self) -> "Board":
        players, chance = [player.copy() for player in self.players], Chance(self.chance.state)
        twin = Board(
            self.options, self.seed, chance, players, self.turn, self.ledger.copy(), self.zone.copy()
        )
        twin.garden_deck = self.garden_deck
        twin.garden_discard = self.garden_discard
        for frame in self.frames:
            twin.frames.append(Frame(frame.face, frame.serial, frame.ability, frame.step, frame.left))
        for slot in self.waiting:
            twin.waiting.append(slot)
        twin.turns_taken = self.turns_taken
        twin.quiet_turns = self.quiet_turns
        twin.step = self.step
        twin.serials = self.serials
        return twin

    def give_turn(self, seat: i64) -> None:
        self.turn = seat
        self.player = self.players[seat]

    @property
    def round(self) -> int:
        return self.turns_taken // self.options.players + 1

    def card(self, number: i64) -> Card:
        return self.options.cards[number]

    def new_slot(self, card: i64) -> Slot:
        self.serials += 1
        shared = self.options.slots[card]
        return Slot(shared.face, self.serials) if shared.face.triggers else shared

    def slots(self, place: i64) -> list[Slot]:
        return self.zone if place == ZONE else self.player.hand

    def mark(self, place: i64, index: i64) -> Slot:
        """The slot at this index, made this board's own so that it can be changed."""
        if place == HAND:
            self.player.hand = self.player.hand.copy()
        slots = self.slots(place)
        slot = slots[index].copy()
        slots[index] = slot
        return slot

    def home(self, card: i64) -> i64:
        """Where a card's abilities work from."""
        return HAND if self.card(card).is_played else ZONE

    def index_of(self, card: i64, serial: i64) -> i64:
        """Where this copy lies in its home, or -1 if it has gone."""
        return find(self.slots(self.home(card)), serial)

    def shows_top_card(self) -> bool:
        """Whether the Garden Deck's top card is up, while the player decides whether to turn it away."""
        return self.step == CHOOSING and self.frames[-1].left > 0 and len(self.garden_deck) > 0

    def price(self, slot: Slot) -> i64:
        """What it takes to buy or beat a Zone card now."""
        price = slot.face.price + slot.shift
        if self.ledger.shifts is not _NO_SHIFTS:
            price += self.ledger.shifts[slot.face.kind]
        return max(price, NOTHING)

    def honey(self, cards: list[int]) -> i64:
        total: i64 = 0
        honey = self.options.honey
        for card in cards:
            total += honey[card]
        return total

    def count(self, count: Count) -> i64:
        player = self.player
        if count.what == c.HEALTH:
            return player.health
        if count.what == c.TROPHIES:
            return len(player.trophies)
        if count.what == c.REMOVED_CARDS:
            return len(player.removed)
        found: i64 = 0
        if count.what == c.CARDS_IN_DISCARD:
            for tags, copies in self._discard_by_tags().items():
                if tags & count.mask:
                    found += copies
        else:
            for slot in self.zone if count.what == c.CARDS_IN_ZONE else player.hand:
                if slot.face.tags & count.mask:
                    found += 1
        return found

    def _discard_by_tags(self) -> dict[int, int]:
        """The pile can hold thousands of cards, and every face-up card can ask."""
        if self._counted is not self.player.discard:
            self._counted, self._by_tags = self.player.discard, {}
            for card in self._counted:
                tags = self.card(card).tags
                self._by_tags[tags] = self._by_tags.get(tags, 0) + 1
        return self._by_tags

    def holds(self, condition: Count | None) -> bool:
        if condition is None:
            return True
        found = self.count(condition)
        return found <= condition.number if condition.at_most else found >= condition.number

    def amount(self, step: c.Step) -> i64:
        """A step's number as things stand: 0 if its condition fails."""
        if not self.holds(step.condition):
            return 0
        per = step.per
        return step.amount if per is None else step.amount * (self.count(per) // per.number)

    def moved(self, card: i64, source: i64, target: i64, index: i64 = 0) -> None:
        if self.listener is not None:
            self.listener.moved(card, source, target, index)

    def all_moved(self, slots: list[Slot], source: i64, target: i64) -> None:
        if self.listener is not None:
            for slot in slots:
                self.listener.moved(slot.card, source, target, 0)

    def tell(self, sentence: str, card: i64 = NO_CARD, amount: i64 = 0) -> None:
        if self.listener is not None:
            self.listener.told(sentence, card, amount)


def find(slots: list[Slot], serial: i64) -> i64:
    """The index of the slot with this serial, or -1."""
    for index, slot in enumerate(slots):
        if slot.serial == serial:
            return index
    return -1


def empty_board(options: Options, seed: int, chance: Chance) -> Board:
    players = [
        Player(options.full_health, NO_HAND, NO_CARDS, NO_CARDS, NO_CARDS, NO_CARDS)
        for _ in range(options.players)
    ]
    return Board(options, seed, chance, players, 0, Ledger(), [])
