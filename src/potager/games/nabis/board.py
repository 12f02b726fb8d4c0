"""The whole state of a game as plain data."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from potager.engine.chance import Chance
from potager.games.nabis.cards import Ability, Card
from potager.games.nabis.options import Options

# Where the turn stands. Once any abilities under way have resolved, this is what comes next.
REDRAWING: Final = 0
DRAWING: Final = 1
AFTER_DRAW: Final = 2
GARDEN_PHASE: Final = 3
AFTER_PLAY: Final = 4
DECLARING_ATTACKERS: Final = 5
AFTER_ATTACKERS: Final = 6
DECLARING_BLOCKERS: Final = 7
AFTER_BLOCKERS: Final = 8
AFTER_DAMAGE: Final = 9
BEFORE_DISCARD: Final = 10
DISCARDING: Final = 11
OVER: Final = 12
PHASES: Final = (
    "redraw",
    "draw",
    "after_draw",
    "garden",
    "after_play",
    "attackers",
    "after_attackers",
    "blockers",
    "after_blockers",
    "after_damage",
    "before_discard",
    "discard",
    "over",
)
WINDOWS: Final = (AFTER_DRAW, AFTER_PLAY, AFTER_ATTACKERS, AFTER_BLOCKERS, AFTER_DAMAGE, BEFORE_DISCARD)

# Places.
DECK: Final = 0
HAND: Final = 1
GARDEN: Final = 2
COMPOST: Final = 3
IN_PLAY: Final = 4  # Being paid for, or a Treatment that is resolving.

# What an ability can put on a fighter, besides numbers.
CANT_ATTACK: Final = 1
CANT_BLOCK: Final = 2
UNBLOCKABLE: Final = 4

STARTING_HP: Final = 25
NO_CARD: Final = -1
NOT_BEGUN: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Listener:
    """Hears what happens, to show it at a table. Bots and simulations play without one."""

    def moved(self, seat: int, card: int, source: int, target: int) -> None:
        """With the same source and target, the card is only being pointed at."""
        raise NotImplementedError

    def told(self, seat: int, sentence: str, card: int, amount: int) -> None:
        """Closes an event: the cards moved since the last one, and a template from narrator.py's words."""
        raise NotImplementedError


@final
class Growth:
    """A card in a Garden."""

    def __init__(self, number: int, card: Card, seat: int, serial: int) -> None:
        self.number = number
        self.card = card
        self.seat = seat
        self.serial = serial  # Tells copies apart. In one Garden, the older has the lower.
        self.tapped = False
        self.drowsy = False
        self.counters = 0
        # These last for the turn.
        self.damage = 0
        self.power_boost = 0
        self.toughness_boost = 0
        self.turn_marks = 0
        self.uses = 0  # Four bits an ability.
        self.attacking = False
        self.blocked = False
        self.blocking = 0  # The attacker's serial, or -1 once that has gone.
        # With every boost and static ability counted, as `fighters.refresh` leaves them.
        self.power = card.power
        self.toughness = card.toughness
        self.marks = 0

    def copy(self) -> "Growth":
        twin = Growth(self.number, self.card, self.seat, self.serial)
        twin.tapped = self.tapped
        twin.drowsy = self.drowsy
        twin.counters = self.counters
        twin.damage = self.damage
        twin.power_boost = self.power_boost
        twin.toughness_boost = self.toughness_boost
        twin.turn_marks = self.turn_marks
        twin.uses = self.uses
        twin.attacking = self.attacking
        twin.blocked = self.blocked
        twin.blocking = self.blocking
        twin.power = self.power
        twin.toughness = self.toughness
        twin.marks = self.marks
        return twin

    def times_used(self, ability: int) -> int:
        return self.uses >> 4 * ability & 15

    def use(self, ability: int) -> None:
        self.uses += 1 << 4 * ability


@final
class Frame:
    """An ability under way. `serial` is its card's and `it` is its subject's, or 0 for none."""

    def __init__(self, seat: int, card: int, serial: int, ability: int, it: int) -> None:
        self.seat = seat
        self.card = card
        self.serial = serial
        self.ability = ability
        self.it = it
        self.step = NOT_BEGUN
        self.left = 0  # Cards still to discard.

    def copy(self) -> "Frame":
        twin = Frame(self.seat, self.card, self.serial, self.ability, self.it)
        twin.step = self.step
        twin.left = self.left
        return twin


@final
class Player:
    """The deck and the Compost have their top card last, and the Garden its oldest first."""

    def __init__(self) -> None:
        self.hp = STARTING_HP
        self.hand: list[int] = []
        self.deck: list[int] = []
        self.compost: list[int] = []
        self.garden: list[Growth] = []
        self.seen: list[int] = []  # Cards in the hand that the opponent saw going there.
        self.canna_added = False  # This turn.
        self.cards_played = 0
        self.abilities_used = 0
        self.ran_dry = False

    def copy(self) -> "Player":
        twin = Player()
        twin.hp = self.hp
        twin.hand = self.hand.copy()
        twin.deck = self.deck.copy()
        twin.compost = self.compost.copy()
        twin.garden = [growth.copy() for growth in self.garden]
        twin.seen = self.seen.copy()
        twin.canna_added = self.canna_added
        twin.cards_played = self.cards_played
        twin.abilities_used = self.abilities_used
        twin.ran_dry = self.ran_dry
        return twin

    @property
    def has_lost(self) -> bool:
        return self.hp <= 0 or self.ran_dry


@final
class Board:
    def __init__(self, options: Options, seed: int, chance: Chance, players: list[Player]) -> None:
        self.options = options
        self.seed = seed
        self.chance = chance
        self.players = players
        self.turn = 0
        self.turns_taken = 0
        self.turn_limit = 0
        self.phase = GARDEN_PHASE
        self.priority = 0  # Whose window or redraw it is.
        self.passes = 0  # In a row.
        self.cursor = 0  # The place in the attacker's Garden from which attackers or blockers are declared.
        self.has_attacked = False
        self.combat_prevented = False
        self.in_play = NO_CARD
        self.is_paid = True  # Whether the card in play has got past being paid for.
        self.payer = 0  # Whose card is in play, or who owes.
        self.owed = 0  # Canna of any colour.
        self.pay_from = 0  # Colours are paid in order, so that each payment has one spelling.
        self.frames: list[Frame] = []
        self.raised: list[Frame] = []  # Set off by the step in hand, and not yet stacked.
        self.chain = 0
        self.chain_cards: list[int] = []
        self.serials = 0
        self.listener: Listener | None = None

    def copy(self) -> "Board":
        twin = Board(
            self.options, self.seed, Chance(self.chance.state), [each.copy() for each in self.players]
        )
        twin.turn = self.turn
        twin.turns_taken = self.turns_taken
        twin.turn_limit = self.turn_limit
        twin.phase = self.phase
        twin.priority = self.priority
        twin.passes = self.passes
        twin.cursor = self.cursor
        twin.has_attacked = self.has_attacked
        twin.combat_prevented = self.combat_prevented
        twin.in_play = self.in_play
        twin.is_paid = self.is_paid
        twin.payer = self.payer
        twin.owed = self.owed
        twin.pay_from = self.pay_from
        twin.frames = [frame.copy() for frame in self.frames]
        twin.chain = self.chain
        twin.chain_cards = self.chain_cards.copy()
        twin.serials = self.serials
        return twin

    @property
    def active(self) -> Player:
        return self.players[self.turn]

    @property
    def defender(self) -> Player:
        return self.players[1 - self.turn]

    def card(self, number: int) -> Card:
        return self.options.cards[number]

    def ability(self, frame: Frame) -> Ability:
        return self.card(frame.card).abilities[frame.ability]

    def new_growth(self, seat: int, number: int) -> Growth:
        self.serials += 1
        growth = Growth(number, self.card(number), seat, self.serials)
        self.players[seat].garden.append(growth)
        return growth

    def find(self, serial: int) -> Growth | None:
        if serial > 0:
            for player in self.players:
                for growth in player.garden:
                    if growth.serial == serial:
                        return growth
        return None

    def moved(self, seat: int, card: int, source: int, target: int) -> None:
        if self.listener is not None:
            self.listener.moved(seat, card, source, target)

    def point_at(self, growth: Growth) -> None:
        self.moved(growth.seat, growth.number, GARDEN, GARDEN)

    def tell(self, seat: int, sentence: str, card: int = NO_CARD, amount: int = 0) -> None:
        if self.listener is not None:
            self.listener.told(seat, sentence, card, amount)
