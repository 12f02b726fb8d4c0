"""The whole state of a game as plain data."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.engine.chance import Chance
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules.extras import (
    NO_EXTRAS,
    NO_PLAYER_EXTRAS,
    NO_TABLE_EXTRAS,
    Extras,
    PlayerExtras,
    TableExtras,
)
from potager.games.nabis.rules.options import Options
from potager.model import board
from potager.model.abilities import Frame, Trigger
from potager.model.board import Phase
from potager.model.cards import NO_CARD, Instance
from potager.model.costs import Resources
from potager.model.memory import Memory
from potager.model.modifiers import UNMODIFIED
from potager.model.zones import SeenBy, Zone
from potager.sheets.names import Names

# Where the turn stands. Once any abilities under way have resolved, this is what comes next.
REDRAWING: Final = Phase(0, "redraw")
DRAWING: Final = Phase(1, "draw")
AFTER_DRAW: Final = Phase(2, "after_draw", is_window=True)
GARDEN_PHASE: Final = Phase(3, "garden")
AFTER_PLAY: Final = Phase(4, "after_play", is_window=True)
DECLARING_ATTACKERS: Final = Phase(5, "attackers")
AFTER_ATTACKERS: Final = Phase(6, "after_attackers", is_window=True)
DECLARING_BLOCKERS: Final = Phase(7, "blockers")
AFTER_BLOCKERS: Final = Phase(8, "after_blockers", is_window=True)
AFTER_DAMAGE: Final = Phase(9, "after_damage", is_window=True)
BEFORE_DISCARD: Final = Phase(10, "before_discard", is_window=True)
DISCARDING: Final = Phase(11, "discard")
OVER: Final = Phase(12, "over", is_over=True)
PHASES: Final = (
    REDRAWING, DRAWING, AFTER_DRAW, GARDEN_PHASE, AFTER_PLAY, DECLARING_ATTACKERS, AFTER_ATTACKERS,
    DECLARING_BLOCKERS, AFTER_BLOCKERS, AFTER_DAMAGE, BEFORE_DISCARD, DISCARDING, OVER,
)  # fmt: skip

DECK: Final = Zone("deck", SeenBy.NOBODY)
HAND: Final = Zone("hand", SeenBy.OWNER)
GARDEN: Final = Zone("garden", SeenBy.ALL)
COMPOST: Final = Zone("compost", SeenBy.ALL)
IN_PLAY: Final = Zone("in_play", SeenBy.ALL, is_shared=True)  # Being paid for, or a Treatment that resolves.
EXILE: Final = Zone("exile", SeenBy.ALL)
BOX: Final = Zone("box", SeenBy.ALL, is_shared=True)  # Where tokens come from, and go.

STARTING_HP: Final = 25
GONE: Final = -1


@final
@mypyc_attr(acyclic=True)
class Permanent(Instance):
    """A card in a Garden. In one Garden, the older has the lower serial."""

    def __init__(self, card: Card, seat: i64, serial: i64, place: i64) -> None:
        super().__init__(card.number, serial)
        self.card: Final = card
        self.seat = seat
        self.place = place  # Its index in the Garden, or GONE.
        self.tags = card.tags  # With TOKEN, if it is one.
        self.extras = NO_EXTRAS
        self.tapped = False
        self.drowsy = False
        self.counters: i64 = 0
        # These last for the turn.
        self.damage: i64 = 0
        self.attacking = False
        self.blocked = False
        self.blocking: i64 = 0  # The attacker's serial, or -1 once that has gone.
        # With every modifier and static ability counted, as `fighters.refresh` leaves them.
        self.power = card.power
        self.toughness = card.toughness
        self.marks = card.marks
        self.fights = card.fights

    def copy(self) -> "Permanent":
        twin = Permanent(self.card, self.seat, self.serial, self.place)
        twin.modifier = self.modifier
        twin.uses = self.uses
        twin.tapped = self.tapped
        twin.drowsy = self.drowsy
        twin.counters = self.counters
        twin.damage = self.damage
        twin.attacking = self.attacking
        twin.blocked = self.blocked
        twin.blocking = self.blocking
        twin.power = self.power
        twin.toughness = self.toughness
        twin.marks = self.marks
        twin.tags = self.tags
        if self.extras is not NO_EXTRAS:
            twin.fights = self.fights
            twin.extras = self.extras.copy()
        return twin

    def edit(self) -> Extras:
        """Its extras, to be changed."""
        if self.extras is NO_EXTRAS:
            self.extras = Extras()
        return self.extras

    @property
    def has_extras(self) -> bool:
        return self.extras is not NO_EXTRAS and not self.extras.is_blank

    @property
    def owner(self) -> i64:
        """Whose piles it goes to."""
        return self.seat if self.extras.owner < 0 else self.extras.owner

    @property
    def is_token(self) -> bool:
        return self.tags & c.TOKEN != 0

    @property
    def is_sleepy(self) -> bool:
        """Too drowsy to attack, or to be tapped for an ability."""
        return self.drowsy and self.fights and self.marks & c.HASTE == 0

    def has_tag(self, tag: str) -> bool:
        return self.card.has_tag(tag) or tag in self.extras.tag_names

    @property
    def colors(self) -> i64:
        return self.tags >> c.FIRST_COLOR & c.EVERY_COLOR

    def is_named(self, name: str) -> bool:
        return self.card.name == name

    def has_marks(self, marks: i64) -> bool:
        return self.marks & marks == marks

    def figure(self, figure: i64) -> i64:
        return (
            self.card.total_cost if figure == c.COST else self.power if figure == c.POWER else self.toughness
        )

    @property
    def power_boost(self) -> i64:
        return self.modifier.of(c.POWER)

    @property
    def toughness_boost(self) -> i64:
        return self.modifier.of(c.TOUGHNESS)

    @property
    def is_boosted(self) -> bool:
        return self.power_boost != 0 or self.toughness_boost != 0

    @property
    def is_marked(self) -> bool:
        return self.modifier.marks != 0

    @property
    def is_plain_canna(self) -> bool:
        """Nothing happens to one but tapping. Only a typed position can have it hurt or boosted."""
        card = self.card
        return (
            card.kind == c.CANNA
            and card.triggers == 0
            and self.damage == 0
            and self.modifier is UNMODIFIED
            and not self.fights
        )


@final
@mypyc_attr(acyclic=True)
class Player:
    """The deck and the Compost have their top card last, and the Garden its oldest first."""

    def __init__(
        self, hand: list[int], deck: list[int], compost: list[int], seen: Memory, garden: list[Permanent]
    ) -> None:
        self.hp = STARTING_HP
        self.hand = hand
        self.deck = deck
        self.compost = compost
        self.seen = seen  # Cards in the hand that the opponent saw going there.
        self.garden: Final = garden
        self.canna_added = False  # This turn.
        self.cards_played: i64 = 0
        self.abilities_used: i64 = 0
        self.ran_dry = False
        self.extras = NO_PLAYER_EXTRAS
        # These sum up the Garden, so that few rules need to go through it. The methods below keep them true.
        self.ready: Final = Resources(0, 0, 0, 0, 0)  # Untapped Canna.
        self.actors: list[Permanent] = []  # All but the plain Canna.
        self.triggers: i64 = 0
        self.depends_on: i64 = 0
        self.static_steps: i64 = 0
        self.static_searches: i64 = 0

    def copy(self) -> "Player":
        garden = [permanent.copy() for permanent in self.garden]
        twin = Player(self.hand.copy(), self.deck.copy(), self.compost.copy(), self.seen.copy(), garden)
        twin.hp = self.hp
        twin.canna_added = self.canna_added
        twin.cards_played = self.cards_played
        twin.abilities_used = self.abilities_used
        twin.ran_dry = self.ran_dry
        if self.extras is not NO_PLAYER_EXTRAS:
            twin.extras = self.extras.copy()
        for permanent in garden:
            twin._note(permanent)
        return twin

    def edit(self) -> PlayerExtras:
        """Its extras, to be changed."""
        if self.extras is NO_PLAYER_EXTRAS:
            self.extras = PlayerExtras()
        return self.extras

    @property
    def has_extras(self) -> bool:
        return self.extras is not NO_PLAYER_EXTRAS and not self.extras.is_blank

    def plant(self, permanent: Permanent) -> None:
        self.garden.append(permanent)
        self._note(permanent)

    def _note(self, permanent: Permanent) -> None:
        if permanent.card.pile >= 0 and not permanent.tapped:
            self.ready.add(permanent.card.pile, 1)
        if not permanent.is_plain_canna:
            self._enlist(permanent)

    def _enlist(self, permanent: Permanent) -> None:
        self.actors.append(permanent)
        self.triggers |= permanent.card.triggers
        self.depends_on |= permanent.card.depends_on
        self.static_steps += permanent.card.static_steps
        self.static_searches += permanent.card.static_searches

    def enlist_animated(self) -> None:
        """Plain Canna that has come to fight."""
        if any(each.fights and each.card.kind == c.CANNA for each in self.garden):
            actors = set(self.actors)
            self.actors = [each for each in self.garden if each.fights or each in actors]

    def uproot(self, leaving: list[Permanent]) -> None:
        """Any of these that are here, which come in the Garden's order."""
        garden, first = self.garden, i64(GONE)
        for permanent in reversed(leaving):
            if 0 <= permanent.place < len(garden) and garden[permanent.place] is permanent:
                if permanent.card.pile >= 0 and not permanent.tapped:
                    self.ready.add(permanent.card.pile, -1)
                first, permanent.place = permanent.place, GONE
                garden.pop(first)
        if first != GONE:
            for place in range(first, len(garden)):
                garden[place].place = place
            actors, self.actors = self.actors, []
            self.triggers = self.depends_on = self.static_steps = self.static_searches = 0
            for permanent in actors:
                if permanent.place != GONE:
                    self._enlist(permanent)

    def set_tapped(self, permanent: Permanent, tapped: bool) -> None:
        if permanent.tapped != tapped:
            permanent.tapped = tapped
            if permanent.card.pile >= 0:
                self.ready.add(permanent.card.pile, -1 if tapped else 1)

    def has(self, trigger: Trigger) -> bool:
        """Whether a card in the Garden does."""
        return self.triggers & trigger.bit != 0

    @property
    def has_lost(self) -> bool:
        return self.hp <= 0 or self.ran_dry


def new_players() -> list[Player]:
    return [Player([], [], [], [], []), Player([], [], [], [], [])]


@final
class Board(board.Board):
    def __init__(self, options: Options, seed: int, chance: Chance, players: list[Player]) -> None:
        super().__init__(seed, chance, GARDEN_PHASE)
        self.options = options
        self.is_rich: Final = options.is_rich
        self.extras = NO_TABLE_EXTRAS
        self.players: Final = players
        self.active = players[0]
        self.defender = players[1]
        self.turn_limit: i64 = 0
        self.priority: i64 = 0  # Whose window or redraw it is.
        self.passes: i64 = 0  # In a row.
        # The place in the attacker's Garden from which attackers or blockers are declared.
        self.cursor: i64 = 0
        self.has_attacked = False
        self.combat_prevented = False
        self.in_play: i64 = NO_CARD
        self.is_paid = True  # Whether the card in play has got past being paid for.
        self.payer: i64 = 0  # Whose card is in play, or who owes.
        self.owed: i64 = 0  # Canna of any colour.
        self.pay_from: i64 = 0  # Colours are paid in order, so that each payment has one spelling.
        self.raised: list[Frame] = []  # Set off by the step in hand, and not yet stacked.
        self.released: list[int] = []  # Held in exile by a card that has just left, as `Extras.holds`.
        self.chain: i64 = 0
        self.chain_cards: list[int] = []
        self.work: i64 = 0  # That the move in hand has taken, as work.py counts it. A copy starts afresh.
        self.changed: i64 = c.FIGURES  # Since `fighters.refresh` last worked the figures out.
        self.is_settled = False  # True when no fighter can be due to die.

    def copy(self) -> "Board":
        players = [each.copy() for each in self.players]
        twin = Board(self.options, self.seed, Chance(self.chance.state), players)
        twin.copy_from(self)
        twin.turn_limit = self.turn_limit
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
        twin.chain = self.chain
        for card in self.chain_cards:
            twin.chain_cards.append(card)
        twin.changed = self.changed
        twin.is_settled = self.is_settled
        if self.extras is not NO_TABLE_EXTRAS:
            twin.extras = self.extras.copy()
        return twin

    def edit(self) -> TableExtras:
        """Its extras, to be changed."""
        if self.extras is NO_TABLE_EXTRAS:
            self.extras = TableExtras()
        return self.extras

    @property
    def has_extras(self) -> bool:
        return self.extras is not NO_TABLE_EXTRAS and not self.extras.is_blank

    def permanents(self) -> list[Permanent]:
        """The active player's first."""
        return self.active.garden + self.defender.garden

    def record(self, seat: i64, deed: i64, amount: i64) -> None:
        """For abilities that ask what has happened."""
        if self.is_rich:
            self.player(seat).edit().history[deed] += amount

    @property
    def seats(self) -> int:
        return 2

    @property
    def names(self) -> Names:
        return self.options.set.names

    def give_turn(self, seat: i64) -> None:
        self.turn = seat
        self.active, self.defender = self.players[seat], self.players[1 - seat]

    def player(self, seat: i64) -> Player:
        return self.active if seat == self.turn else self.defender

    def card(self, number: i64) -> Card:
        return self.options.cards[number]

    def new_permanent(self, seat: i64, number: i64) -> Permanent:
        """For `Player.plant`."""
        self.serials += 1
        return Permanent(self.card(number), seat, self.serials, len(self.player(seat).garden))

    def find(self, serial: i64) -> Permanent | None:
        if serial > 0:
            for player in self.players:
                garden = player.garden
                low: i64 = 0
                high: i64 = len(garden)
                while low < high:  # A binary search, since a position can point at each of thousands.
                    middle = (low + high) >> 1
                    found = garden[middle]
                    if found.serial == serial:
                        return found
                    low, high = (middle + 1, high) if found.serial < serial else (low, middle)
        return None

    def source_of(self, frame: Frame) -> Permanent | None:
        return self.find(frame.serial)

    def point_at(self, permanent: Permanent) -> None:
        """The next event is about it."""
        self.moved(permanent.seat, permanent.number, GARDEN, GARDEN)
