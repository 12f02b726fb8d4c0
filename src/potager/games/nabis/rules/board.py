"""The whole state of a game as plain data."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.engine.chance import Chance
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.amounts import Amounts
from potager.games.nabis.cards.card_types import Ability, Card
from potager.games.nabis.rules.options import Options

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
_WINDOWS: Final = (
    1 << AFTER_DRAW
    | 1 << AFTER_PLAY
    | 1 << AFTER_ATTACKERS
    | 1 << AFTER_BLOCKERS
    | 1 << AFTER_DAMAGE
    | 1 << BEFORE_DISCARD
)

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
GONE: Final = -1


def is_window(phase: i64) -> bool:
    return _WINDOWS >> phase & 1 != 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Listener:
    """Hears what happens, to show it at a table. Bots and simulations play without one."""

    def moved(self, seat: i64, card: i64, source: i64, target: i64) -> None:
        """With the same source and target, the card is only being pointed at."""
        raise NotImplementedError

    def told(self, seat: i64, sentence: str, card: i64, amount: int) -> None:
        """Closes an event: the cards moved since the last one, and a template from narrator.py's words."""
        raise NotImplementedError


@final
@mypyc_attr(acyclic=True)
class Permanent:
    """A card in a Garden."""

    def __init__(self, number: i64, card: Card, seat: i64, serial: i64, place: i64) -> None:
        self.number = number
        self.card: Final = card
        self.seat = seat
        self.serial = serial  # Tells copies apart. In one Garden, the older has the lower.
        self.place = place  # Its index in the Garden, or GONE.
        self.tapped = False
        self.drowsy = False
        self.counters: i64 = 0
        # These last for the turn.
        self.damage: i64 = 0
        self.power_boost: i64 = 0
        self.toughness_boost: i64 = 0
        self.turn_marks: i64 = 0
        self.uses: i64 = 0  # Four bits an ability.
        self.attacking = False
        self.blocked = False
        self.blocking: i64 = 0  # The attacker's serial, or -1 once that has gone.
        # With every boost and static ability counted, as `fighters.refresh` leaves them.
        self.power = card.power
        self.toughness = card.toughness
        self.marks: i64 = 0

    def copy(self) -> "Permanent":
        twin = Permanent(self.number, self.card, self.seat, self.serial, self.place)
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

    @property
    def is_boosted(self) -> bool:
        return self.power_boost != 0 or self.toughness_boost != 0 or self.turn_marks != 0

    @property
    def is_plain_canna(self) -> bool:
        """Nothing happens to one but tapping. Only a typed position can have it hurt or boosted."""
        return self.card.kind == c.CANNA and not (
            self.card.triggers != 0 or self.damage != 0 or self.is_boosted
        )

    def times_used(self, ability: i64) -> i64:
        return self.uses >> 4 * ability & 15

    def use(self, ability: i64) -> None:
        self.uses += 1 << 4 * ability


@final
@mypyc_attr(acyclic=True)
class Frame:
    """An ability under way. `serial` is its card's and `it` is its subject's, or 0 for none."""

    def __init__(self, seat: i64, card: i64, serial: i64, ability: i64, it: i64) -> None:
        self.seat = seat
        self.card = card
        self.serial = serial
        self.ability = ability
        self.it = it
        self.step: i64 = NOT_BEGUN
        self.left: i64 = 0  # Cards still to discard.

    def copy(self) -> "Frame":
        twin = Frame(self.seat, self.card, self.serial, self.ability, self.it)
        twin.step = self.step
        twin.left = self.left
        return twin


@final
@mypyc_attr(acyclic=True)
class Player:
    """The deck and the Compost have their top card last, and the Garden its oldest first."""

    def __init__(
        self, hand: list[int], deck: list[int], compost: list[int], seen: list[int], garden: list[Permanent]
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
        # These sum up the Garden, so that few rules need to go through it. The methods below keep them true.
        self.ready: Final = Amounts(0, 0, 0, 0, 0)  # Untapped Canna.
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
        for permanent in garden:
            twin._note(permanent)
        return twin

    def plant(self, permanent: Permanent) -> None:
        self.garden.append(permanent)
        self._note(permanent)

    def _note(self, permanent: Permanent) -> None:
        if permanent.card.kind == c.CANNA and not permanent.tapped:
            self.ready.add(permanent.card.color, 1)
        if not permanent.is_plain_canna:
            self._enlist(permanent)

    def _enlist(self, permanent: Permanent) -> None:
        self.actors.append(permanent)
        self.triggers |= permanent.card.triggers
        self.depends_on |= permanent.card.depends_on
        self.static_steps += permanent.card.static_steps
        self.static_searches += permanent.card.static_searches

    def uproot(self, leaving: list[Permanent]) -> None:
        """Any of these that are here, which come in the Garden's order."""
        garden, first = self.garden, i64(GONE)
        for permanent in reversed(leaving):
            if 0 <= permanent.place < len(garden) and garden[permanent.place] is permanent:
                self.set_tapped(permanent, True)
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
            if permanent.card.kind == c.CANNA:
                self.ready.add(permanent.card.color, -1 if tapped else 1)

    def has(self, trigger: i64) -> bool:
        """Whether a card in the Garden does."""
        return self.triggers & 1 << trigger != 0

    @property
    def has_lost(self) -> bool:
        return self.hp <= 0 or self.ran_dry


def new_players() -> list[Player]:
    return [Player([], [], [], [], []), Player([], [], [], [], [])]


@final
class Board:
    def __init__(self, options: Options, seed: int, chance: Chance, players: list[Player]) -> None:
        self.options = options
        self.seed = seed
        self.chance = chance
        self.players: Final = players
        self.turn: i64 = 0
        self.active = players[0]
        self.defender = players[1]
        self.turns_taken: i64 = 0
        self.turn_limit: i64 = 0
        self.phase: i64 = GARDEN_PHASE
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
        self.frames: list[Frame] = []
        self.raised: list[Frame] = []  # Set off by the step in hand, and not yet stacked.
        self.chain: i64 = 0
        self.chain_cards: list[int] = []
        self.work: i64 = 0  # That the move in hand has taken, as limits.py counts it. A copy starts afresh.
        self.serials: i64 = 0
        self.changed: i64 = c.FIGURES  # Since `fighters.refresh` last worked the figures out.
        self.is_settled = False  # No fighter can be due to die.
        self.listener: Listener | None = None

    def copy(self) -> "Board":
        twin = Board(
            self.options, self.seed, Chance(self.chance.state), [each.copy() for each in self.players]
        )
        twin.give_turn(self.turn)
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
        for frame in self.frames:
            twin.frames.append(frame.copy())
        twin.chain = self.chain
        for card in self.chain_cards:
            twin.chain_cards.append(card)
        twin.serials = self.serials
        twin.changed = self.changed
        twin.is_settled = self.is_settled
        return twin

    def give_turn(self, seat: i64) -> None:
        self.turn = seat
        self.active, self.defender = self.players[seat], self.players[1 - seat]

    def player(self, seat: i64) -> Player:
        return self.active if seat == self.turn else self.defender

    def card(self, number: i64) -> Card:
        return self.options.cards[number]

    def ability(self, frame: Frame) -> Ability:
        return self.card(frame.card).abilities[frame.ability]

    def new_permanent(self, seat: i64, number: i64) -> Permanent:
        """For `Player.plant`."""
        self.serials += 1
        return Permanent(number, self.card(number), seat, self.serials, len(self.player(seat).garden))

    def find(self, serial: i64) -> Permanent | None:
        if serial > 0:
            for player in self.players:
                for permanent in reversed(player.garden):
                    if permanent.serial == serial:
                        return permanent
                    if permanent.serial < serial:
                        break
        return None

    def moved(self, seat: i64, card: i64, source: i64, target: i64) -> None:
        if self.listener is not None:
            self.listener.moved(seat, card, source, target)

    def point_at(self, permanent: Permanent) -> None:
        self.moved(permanent.seat, permanent.number, GARDEN, GARDEN)

    def tell(self, seat: i64, sentence: str, card: i64 = NO_CARD, amount: int = 0) -> None:
        if self.listener is not None:
            self.listener.told(seat, sentence, card, amount)
