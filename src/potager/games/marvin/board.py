"""The whole state of a game as plain data."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from potager.engine.chance import Chance
from potager.games.marvin import cards as c
from potager.games.marvin.cards import Ability, Card, Count
from potager.games.marvin.options import Options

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
class Slot:
    """A face-up card in the Zone or a hand, with what has happened to it this turn."""

    def __init__(self, card: int, serial: int) -> None:
        self.card = card
        self.serial = serial  # Tells copies apart, for an ability under way.
        self.uses = 0  # Four bits an ability.
        self.shift = 0  # Added to its price or strength.
        self.prevented = 0
        self.waiting = False  # Its play or zone abilities have yet to resolve.

    def copy(self) -> "Slot":
        twin = Slot(self.card, self.serial)
        twin.uses = self.uses
        twin.shift = self.shift
        twin.prevented = self.prevented
        twin.waiting = self.waiting
        return twin

    def times_used(self, ability: int) -> int:
        return self.uses >> 4 * ability & 15

    def use(self, ability: int) -> None:
        self.uses += 1 << 4 * ability


@final
class Frame:
    """An ability under way."""

    def __init__(self, card: int, serial: int, ability: int, step: int, left: int) -> None:
        self.card = card
        self.serial = serial
        self.ability = ability
        self.step = step
        self.left = left  # Cards still to scout.


@final
class Player:
    """Each pile has its top card last."""

    def __init__(self, health: int) -> None:
        self.health = health
        self.hand: list[Slot] = []
        self.deck: list[int] = []
        self.discard: list[int] = []
        self.trophies: list[int] = []
        self.removed: list[int] = []
        self.known = 0  # How many of the deck's top cards everyone saw going there.
        self.tie_break = NO_CARD

    def copy(self) -> "Player":
        twin = Player(self.health)
        twin.hand = [slot.copy() for slot in self.hand]
        twin.deck = self.deck.copy()
        twin.discard = self.discard.copy()
        twin.trophies = self.trophies.copy()
        twin.removed = self.removed.copy()
        twin.known = self.known
        twin.tie_break = self.tie_break
        return twin

    def owned(self) -> list[int]:
        return [slot.card for slot in self.hand] + self.deck + self.discard + self.trophies


@final
class Ledger:
    """What has been gathered and run up this turn."""

    def __init__(self) -> None:
        self.pools = [0, 0]
        self.damage = 0
        self.healing = 0
        self.rival_damage = 0
        self.shield = 0
        self.removals = 0
        self.shifts = [0] * len(c.KINDS)  # Added to the price or strength of every Zone card of a kind.
        # Cards discarded from the hand. They sit out this turn's reshuffles, or a turn could go on for ever.
        self.put_down: list[int] = []
        self.zone_changed = False  # Whether a card has left it.
        self.gnome_bought = False

    def copy(self) -> "Ledger":
        twin = Ledger()
        twin.pools = self.pools.copy()
        twin.damage = self.damage
        twin.healing = self.healing
        twin.rival_damage = self.rival_damage
        twin.shield = self.shield
        twin.removals = self.removals
        twin.shifts = self.shifts.copy()
        twin.put_down = self.put_down.copy()
        twin.zone_changed = self.zone_changed
        twin.gnome_bought = self.gnome_bought
        return twin


@final
class Board:
    def __init__(
        self, options: Options, seed: int, chance: Chance, players: list[Player], ledger: Ledger
    ) -> None:
        self.options = options
        self.seed = seed
        self.chance = chance
        self.players = players
        self.ledger = ledger
        self.zone: list[Slot] = []  # From left to right, which is oldest first.
        self.garden_deck: list[int] = []
        self.garden_discard: list[int] = []
        self.frames: list[Frame] = []
        self.turn = 0
        self.turns_taken = 0
        self.quiet_turns = 0  # In a row, with no card leaving the Zone.
        self.step = OPENING
        self.serials = 0
        self.listener: Listener | None = None

    def copy(self) -> "Board":
        players = [player.copy() for player in self.players]
        twin = Board(self.options, self.seed, Chance(self.chance.state), players, self.ledger.copy())
        twin.zone = [slot.copy() for slot in self.zone]
        twin.garden_deck = self.garden_deck.copy()
        twin.garden_discard = self.garden_discard.copy()
        twin.frames = [
            Frame(each.card, each.serial, each.ability, each.step, each.left) for each in self.frames
        ]
        twin.turn = self.turn
        twin.turns_taken = self.turns_taken
        twin.quiet_turns = self.quiet_turns
        twin.step = self.step
        twin.serials = self.serials
        return twin

    @property
    def player(self) -> Player:
        """The player whose turn it is, who makes every decision."""
        return self.players[self.turn]

    @property
    def round(self) -> int:
        return self.turns_taken // self.options.players + 1

    def card(self, number: int) -> Card:
        return self.options.cards[number]

    def ability(self, frame: Frame) -> Ability:
        return self.card(frame.card).abilities[frame.ability]

    def new_slot(self, card: int) -> Slot:
        self.serials += 1
        return Slot(card, self.serials)

    def slots(self, place: int) -> list[Slot]:
        return self.zone if place == ZONE else self.player.hand

    def home(self, card: int) -> int:
        """Where a card's abilities work from."""
        return HAND if self.card(card).is_played else ZONE

    def index_of(self, card: int, serial: int) -> int:
        """Where this copy lies in its home, or -1 if it has gone."""
        for index, slot in enumerate(self.slots(self.home(card))):
            if slot.serial == serial:
                return index
        return -1

    def price(self, slot: Slot) -> int:
        """What it takes to buy or beat a Zone card now."""
        return max(
            0, self.options.prices[slot.card] + slot.shift + self.ledger.shifts[self.card(slot.card).kind]
        )

    def honey(self, cards: list[int]) -> int:
        total = 0
        for card in cards:
            total += self.options.honey[card]
        return total

    def count(self, count: Count) -> int:
        player = self.player
        if count.what == c.HEALTH:
            return player.health
        if count.what == c.TROPHIES:
            return len(player.trophies)
        if count.what == c.REMOVED_CARDS:
            return len(player.removed)
        found = 0
        if count.what == c.CARDS_IN_DISCARD:
            for card in player.discard:
                found += self.card(card).tags & count.mask != 0
        else:
            for slot in self.zone if count.what == c.CARDS_IN_ZONE else player.hand:
                found += self.card(slot.card).tags & count.mask != 0
        return found

    def holds(self, condition: Count | None) -> bool:
        if condition is None:
            return True
        found = self.count(condition)
        return found <= condition.number if condition.at_most else found >= condition.number

    def amount(self, step: c.Step) -> int:
        """A step's number as things stand: 0 if its condition fails."""
        if not self.holds(step.condition):
            return 0
        return step.amount if step.per is None else step.amount * (self.count(step.per) // step.per.number)

    def moved(self, card: int, source: int, target: int, index: int = 0) -> None:
        if self.listener is not None:
            self.listener.moved(card, source, target, index)

    def tell(self, sentence: str, card: int = NO_CARD, amount: int = 0) -> None:
        if self.listener is not None:
            self.listener.told(sentence, card, amount)


def empty_board(options: Options, seed: int, chance: Chance) -> Board:
    return Board(
        options, seed, chance, [Player(options.full_health) for _ in range(options.players)], Ledger()
    )
