"""The whole state of a game as plain data, and the few ways in which a card moves."""

from typing import Final, final

from mypy_extensions import i64

from potager.engine.chance import Chance
from potager.games.vicious.cards.card_types import Card
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.events import MovedBetweenPlaces, ViciousEvent
from potager.games.vicious.rules.garden import Garden, Spot, empty_garden, remove_topmost
from potager.games.vicious.rules.options import Options
from potager.games.vicious.rules.piles import Piles
from potager.games.vicious.rules.places import NOWHERE, at, seat_of, slot_of
from potager.model import board, memory
from potager.model.board import NO_SEAT, Phase
from potager.model.cards import NO_CARD
from potager.model.events import EventType
from potager.sheets.names import Names

# What the gardener to move is deciding. In PAYING, USING and PLACING, a card's frame is on the stack.
GARDENING: Final = Phase(0, "gardening")  # Planting and harvesting, with nothing half done.
BUYING: Final = Phase(1, "buying")  # How to pay for a Victory Card.
PAYING: Final = Phase(2, "paying")  # How to pay for using a card.
USING: Final = Phase(3, "using")  # What it acts on.
PLACING: Final = Phase(4, "placing")  # Where the last card in play goes.
RESUPPLYING: Final = Phase(5, "resupplying")
OVER: Final = Phase(6, "over", is_over=True)
PHASES: Final = [GARDENING, BUYING, PAYING, USING, PLACING, RESUPPLYING, OVER]

NONE_USED: Final[list[i64]] = []


@final
class Board(board.Board):
    def __init__(
        self, options: Options, seed: int, chance: Chance, gardens: list[Garden], piles: Piles
    ) -> None:
        super().__init__(seed, chance, GARDENING)
        self.options: Final = options
        self._cards: Final = options.cards
        self.gardens: Final = gardens
        self.piles: Final = piles
        self.garden = gardens[0]  # The one whose turn it is.
        self.token: i64 = NO_SEAT
        self.ends_at: i64 = NO_SEAT  # The game ends when the turn would reach this seat.
        self.done: i64 = 0  # PLANTING and HARVESTING, this turn.
        self.used = NONE_USED  # The once-a-turn cards. Copies share the list, so it is only ever replaced.
        self.buying: i64 = NO_CARD
        self.paid: list[i64] = []  # The picks of a payment so far: see spendable.py.
        self.draws_left: i64 = 0
        self.only_deck: i64 = NOWHERE  # That this resupply may draw from.
        self.older_compost: i64 = 0  # In Fern's turn, how many cards lay there before her harvest.

    def copy(self) -> "Board":
        return self._copy(self.piles.copy(False))

    def copy_sharing_decks(self) -> "Board":
        """For a trial in which nobody will draw. The decks are half of the work."""
        return self._copy(self.piles.copy(True))

    def _copy(self, piles: Piles) -> "Board":
        gardens = [garden.copy() for garden in self.gardens]
        twin = Board(self.options, self.seed, Chance(self.chance.state), gardens, piles)
        twin.copy_from(self)
        twin.token = self.token
        twin.ends_at = self.ends_at
        twin.done = self.done
        twin.used = self.used
        twin.buying = self.buying
        for pick in self.paid:
            twin.paid.append(pick)
        twin.draws_left = self.draws_left
        twin.only_deck = self.only_deck
        twin.older_compost = self.older_compost
        return twin

    @property
    def seats(self) -> int:
        return self.options.seats

    @property
    def names(self) -> Names:
        return self.options.set.names

    def card(self, number: i64) -> Card:
        return self._cards[number]

    def give_turn(self, seat: i64) -> None:
        self.turn = seat
        self.garden = self.gardens[seat]

    @property
    def hand(self) -> i64:
        return at(self.turn, p.HAND)

    @property
    def round(self) -> i64:
        return self.turns_taken // self.options.seats + 1

    @property
    def pending_card(self) -> i64:
        """The one that is being bought or used, if any."""
        return self.frames[-1].card if self.frames else self.buying

    @property
    def origin(self) -> i64:
        """Where the card in use last lifted a card or set one down, or the deck that binds a resupply."""
        return self.frames[-1].it if self.frames else self.only_deck

    def pile(self, place: i64) -> list[i64]:
        return self.piles.at(place)

    def path(self, place: i64) -> str:
        return p.path_of(place, self.names)

    def offers(self) -> list[i64]:
        """The Victory Cards that can be bought, the first pile's first."""
        return self.pile(p.FIRST_PILE)[-1:] + self.pile(p.SECOND_PILE)[-1:]

    def pile_of(self, offer: i64) -> i64:
        return p.FIRST_PILE if offer in self.pile(p.FIRST_PILE) else p.SECOND_PILE

    def shuffled(self, counts: list[i64], kinds: i64) -> list[i64]:
        """This many of each card of these kinds, in a random order."""
        cards: list[i64] = []
        for card in self.options.cards:
            if card.kind & kinds:
                for _ in range(counts[card.number]):
                    cards.append(card.number)
        self.chance.shuffle(cards)
        return cards

    def spot(self, place: i64) -> Spot:
        return self.gardens[seat_of(place)].spot(slot_of(place))

    def spots(self) -> list[i64]:
        """The place of every Plot and Victory Card on the table."""
        return [at(garden.seat, spot.slot) for garden in self.gardens for spot in garden.spots()]

    def is_friendly(self, place: i64) -> bool:
        return self.options.friendly(self.turn, seat_of(place))

    def is_protected(self, place: i64) -> bool:
        return self.gardens[seat_of(place)].is_protected(self.spot(place))

    def can_reach(self, garden: Garden, spot: Spot) -> bool:
        """Whether the gardener to move may swap it or move something into it (V11, V17)."""
        return not garden.is_protected(spot) or self.options.friendly(self.turn, garden.seat)

    def emit_own(self, event: EventType, place: i64 = NOWHERE, card: i64 = NO_CARD) -> None:
        """Emit an event of the gardener to move, which may be about a place or a card."""
        if self.listener is not None:
            if place != NOWHERE:
                self.listener.moved(MovedBetweenPlaces(NO_CARD, place, place))
            self.emit(event, self.turn, card)

    def move_card(self, card: i64, source: i64, target: i64) -> None:
        """Move a card in plain sight."""
        if p.is_hand(source):
            seen = self.gardens[seat_of(source)].seen
            if seen:
                memory.forget(seen, card)
        if p.is_hand(target):
            memory.remember(self.gardens[seat_of(target)].seen, card)
        self.move_unseen(card, source, target)

    def move_unseen(self, card: i64, source: i64, target: i64) -> None:
        """Move a card without anyone's memory of hands changing. From a pile, the topmost copy goes."""
        if not p.in_garden(source):
            remove_topmost(self.pile(source), card)
        elif p.is_hand(source):
            self.gardens[seat_of(source)].remove_from_hand(card)
        else:
            self.spot(source).add(card, -1)
        self._land(card, source, target)

    def _land(self, card: i64, source: i64, target: i64) -> None:
        if not p.in_garden(target):
            self.pile(target).append(card)
        elif p.is_hand(target):
            self.gardens[seat_of(target)].add_to_hand(card)
        elif slot_of(target) == p.VICTORY_ROW:
            self.gardens[seat_of(target)].win(self.card(card))
        elif slot_of(target) == p.FACE_DOWN:
            self.gardens[seat_of(target)].face_down.append(card)
        else:
            self.spot(target).add(card, 1)

        if self.listener is not None:
            self.listener.moved(MovedBetweenPlaces(card, source, target))

    def hand_over(self, victory_card: i64, seat: i64) -> None:
        """Move the Victory Card at this place, markers and all, to another garden."""
        owner, spot = seat_of(victory_card), self.spot(victory_card)
        self.gardens[owner].victory.remove(spot)
        self.gardens[seat].victory.append(spot)
        if self.listener is not None:
            self.listener.moved(
                MovedBetweenPlaces(spot.slot, at(owner, p.VICTORY_ROW), at(seat, p.VICTORY_ROW))
            )

    def can_draw(self, deck: i64) -> bool:
        return len(self.pile(deck)) > 0 or len(self.pile(p.discards_of(deck))) > 0

    def draw(self, deck: i64, target: i64, event: EventType = ViciousEvent.DREW) -> i64:
        """Draw from a deck that `can_draw`, replacing it as V6 says."""
        cards = self.pile(deck)
        if not cards:
            self._replace(deck)
        card = cards.pop()
        self._land(card, deck, target)
        self.emit_own(event)
        if not cards:
            self._replace(deck)
        return card

    def _replace(self, deck: i64) -> None:
        source = p.discards_of(deck)
        discards = self.pile(source)
        if discards:
            while discards:
                self.move_unseen(discards[-1], source, deck)
            self.chance.shuffle(self.pile(deck))
            self.emit_own(ViciousEvent.RESHUFFLED)


def empty_board(options: Options, seed: int, chance: Chance) -> Board:
    gardens = [empty_garden(seat, options.is_fern(seat)) for seat in range(options.seats)]
    return Board(options, seed, chance, gardens, Piles([], [], [], [], [], [], []))
