"""The whole state of a game as plain data.

Copies of a board share their piles, hands and slots, which is what makes trying a move cheap. So the rules
replace those, and never change one in place. Only the board's own `zone`, `frames` and `waiting` may be.
"""

from typing import Final, final

from mypy_extensions import i64

from potager.engine.chance import Chance
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.cards.card_types import Card
from potager.games.marvin.rules import standing
from potager.games.marvin.rules.matching import Candidate, is_by_kind
from potager.games.marvin.rules.options import Options
from potager.games.marvin.rules.player import NO_CARDS, NO_HAND, NO_SHIFTS, NOTHING, Ledger, Player, deed
from potager.games.marvin.rules.slot import Slot, find, numbers
from potager.games.marvin.rules.standing import Standing
from potager.model import board, stack
from potager.model.abilities import Frame, Measure, Step, holds, holds_in
from potager.model.board import Phase
from potager.model.cards import NO_CARD
from potager.model.modifiers import UNMODIFIED
from potager.model.selectors import Scope, Selector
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

LASTING: Final = Zone("lasting", SeenBy.ALL)
STOCK: Final = Zone("stock", SeenBy.ALL, is_shared=True)
# The cards on top of a deck that an ability is looking at.
TOP: Final = Zone("top", SeenBy.ALL)
GARDEN_TOP: Final = Zone("garden_top", SeenBy.ALL, is_shared=True)
# Where a card can be chosen.
PLACES: Final = [
    ZONE,
    HAND,
    DISCARD,
    TROPHIES,
    LASTING,
    DECK,
    TOP,
    GARDEN_TOP,
    STOCK,
    REMOVED,
    GARDEN_DISCARD,
]

_NO_TAGS: Final[dict[int, int]] = {}
_NOTHING_STANDING: Final[list[Standing]] = []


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
        # Only an extended set changes these.
        self.stock = options.set.stock  # In the order of the set.
        self.standing = _NOTHING_STANDING
        self.garden_known: i64 = 0  # How many of the Garden Deck's top cards everyone has seen,
        self.garden_looking: i64 = 0  # and how many an ability is looking at.
        self.is_extra_turn = False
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
        if self.options.is_extended:
            for seat, player in enumerate(players):
                player.copy_extras(self.players[seat])
            twin.stock, twin.standing, twin.is_extra_turn = self.stock, self.standing, self.is_extra_turn
            twin.garden_known, twin.garden_looking = self.garden_known, self.garden_looking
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
        return Slot(shared.card, self.serials) if shared.card.triggers or self.options.is_extended else shared

    def slots(self, place: Zone) -> list[Slot]:
        return self.zone if place is ZONE else self.player.hand if place is HAND else self.player.lasting

    def slots_in(self, place: Zone, owner: i64) -> list[Slot]:
        """A card in a pile has the slot that all its copies share."""
        if place is ZONE:
            return self.zone
        if place is HAND or place is LASTING:
            return self.players[owner].hand if place is HAND else self.players[owner].lasting
        return [self.options.slots[card] for card in self.cards_in(place, owner)]

    def cards_in(self, place: Zone, owner: i64) -> list[int]:
        player = self.players[owner]
        if has_slots(place):
            return numbers(self.slots_in(place, owner))
        if place is DISCARD or place is TROPHIES:
            return player.discard if place is DISCARD else player.trophies
        if place is DECK or place is TOP:
            return player.deck if place is DECK else player.deck[len(player.deck) - player.looking :]
        if place is GARDEN_TOP:
            return self.garden_deck[len(self.garden_deck) - self.garden_looking :]
        return self.stock if place is STOCK else player.removed if place is REMOVED else self.garden_discard

    def writable_slot(self, place: Zone, index: i64) -> Slot:
        """The slot at this index, made this board's own so that it can be changed."""
        if place is HAND:
            self.player.hand = self.player.hand.copy()
        elif place is LASTING:
            self.player.lasting = self.player.lasting.copy()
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

    def place_of(self, frame: Frame) -> Zone:
        """Where its card lies, if it is still face up."""
        lasting = self.players[frame.seat].lasting
        return LASTING if lasting and find(lasting, frame.serial) >= 0 else self.home(frame.card)

    def index_of(self, frame: Frame) -> i64:
        """Where its card lies in that place, or -1 if it has gone."""
        return find(self.slots_in(self.place_of(frame), frame.seat), frame.serial)

    def source_of(self, frame: Frame) -> Slot | None:
        index = self.index_of(frame)
        return (
            None if index < 0 or frame.seat != self.turn else self.writable_slot(self.place_of(frame), index)
        )

    def record(self, what: i64, card: i64) -> None:
        if self.options.is_extended:
            self.ledger.deeds = [*self.ledger.deeds, deed(what, card)]

    def fits(self, slot: Slot, selector: Selector, serial: i64 = 0) -> bool:
        """By its printed price, for the ability of the face-up card with this `serial`."""
        if slot.card.tags & selector.tags == 0:
            return False
        return is_by_kind(selector) or self._fits(
            self._candidate(slot, -1, NO_CARD), slot, selector, serial, NO_CARD
        )

    def fits_for(self, frame: Frame, slot: Slot, selector: Selector, price: i64 = -1) -> bool:
        """The same, for an ability under way, and at this `price` if one is given."""
        if slot.card.tags & selector.tags == 0:
            return False
        if is_by_kind(selector):
            return True
        return self._fits(
            self._candidate(slot, price, frame.it_card), slot, selector, frame.serial, frame.card
        )

    def _fits(self, candidate: Candidate, slot: Slot, selector: Selector, serial: i64, card: i64) -> bool:
        if selector.state & f.OTHER and slot.serial == serial:
            return False
        if selector.state & f.SHARES_TAG:
            own = [each for each in self.player.in_play() + self.zone if each.serial == serial]
            own += [] if card == NO_CARD else [self.options.slots[card]]
            if not (own and candidate.shares_a_tag(self._candidate(own[0], -1, NO_CARD))):
                return False
        return candidate.fits(selector)

    def _candidate(self, slot: Slot, price: i64, it: i64) -> Candidate:
        candidate = Candidate(
            slot.card, slot.card.price if price < 0 else price, None if it < 0 else self.card(it)
        )
        if slot.own != slot.number:
            candidate.lent.extend(self.card(slot.own).tag_names)
            candidate.has_every_tag = candidate.has_every_tag or self.card(slot.own).has_every_tag
        for each in self.standing:
            if (
                each.what == standing.TAGGED
                and slot.serial != each.frame.serial
                and slot.card.fits(each.step.selector)
            ):
                candidate.lent.append(each.step.source.verb.words[0])
        return candidate

    def standing_for(self, what: i64, slot: Slot) -> list[Standing]:
        return [each for each in self.standing if each.what == what and self._reaches(each, slot)]

    def in_force(self, slot: Slot) -> list[Standing]:
        """What the Zone's cards do to this one just by being there, as things stand."""
        if not self.options.triggers & c.WHILE_IN_ZONE.bit:
            return _NOTHING_STANDING
        found: list[Standing] = []
        for source in self.zone:
            for ability in source.card.abilities:
                if ability.trigger is c.WHILE_IN_ZONE:
                    frame = Frame(self.turn, source.number, source.serial, ability, 0)
                    for step, amount in amounts(self, frame):
                        if step.scope is Scope.THIS or step.selector.state & f.ITSELF:
                            is_reached = slot.serial == source.serial
                        else:
                            is_reached = self.fits(slot, step.selector, source.serial)
                        if is_reached:
                            found.append(Standing(source.card.upholds[step], frame, amount))
        return found

    def _reaches(self, each: Standing, slot: Slot) -> bool:
        return self.fits(slot, each.step.selector, each.frame.serial)

    def price(self, slot: Slot) -> i64:
        """What it takes to buy or beat a Zone card now."""
        price = slot.card.price
        if slot.modifier is not UNMODIFIED:
            price += slot.modifier.of(c.PRICE)
        if self.ledger.shifts is not NO_SHIFTS:
            price += self.ledger.shifts[slot.card.kind]
        if not self.options.is_extended:
            return max(price, NOTHING)
        for ability in slot.card.abilities:
            if ability.trigger is c.FOR_ITS_PRICE and self.holds(ability.condition, slot.serial):
                price -= ability.steps[0].amount(self, self.turn, slot.serial)
        for each in self.standing:
            if each.what <= standing.NEXT_IS_CHEAPER and self._reaches(each, slot):
                price += each.amount if each.what == standing.DEARER else -each.amount
        for each in self.in_force(slot):
            if each.what != standing.FORBIDDEN:
                price += each.amount if each.what == standing.DEARER else -each.amount
        return max(price, NOTHING)

    def honey(self, cards: list[int]) -> i64:
        total: i64 = 0
        honey = self.options.honey
        for card in cards:
            total += honey[card]
        return total

    def plain_score(self, seat: i64) -> i64:
        """Without what cards will be worth at the end, which may itself count this."""
        return self.honey(self.players[seat].owned()) + self.players[seat].honey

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

    def holds(self, condition: Measure | None, serial: i64 = 0) -> bool:
        return condition is None or holds(condition, self, self.turn, serial)

    def amount(self, step: Step) -> i64:
        return step.amount(self, self.turn, 0)


def amounts(board: Board, frame: Frame) -> list[tuple[Step, int]]:
    """Each step that would happen, of an ability that asks nothing and changes nothing that it counts."""
    found: list[tuple[Step, int]] = []
    steps = frame.ability.steps
    at: i64 = 0 if holds_in(frame.ability.condition, board, frame) else len(steps)
    while at < len(steps):
        step = steps[at]
        if holds_in(step.condition, board, frame):
            found.append((step, step.amount_in(board, frame)))
            at = step.after
        else:
            at = step.if_skipped
    return found


def has_slots(place: Zone) -> bool:
    """Whether copies there are told apart."""
    return place is ZONE or place is HAND or place is LASTING


def empty_board(options: Options, seed: int, chance: Chance) -> Board:
    players = [
        Player(options.full_health, NO_HAND, NO_CARDS, NO_CARDS, NO_CARDS, NO_CARDS)
        for _ in range(options.players)
    ]
    return Board(options, seed, chance, players, Ledger(), [])
