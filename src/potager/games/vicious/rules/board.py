"""The whole state of a game as plain data, and the few ways in which a card moves."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from potager.engine.chance import Chance
from potager.games.vicious.cards.card_types import NO_CARD
from potager.games.vicious.rules import memory
from potager.games.vicious.rules.garden import Garden, Spot, empty_garden
from potager.games.vicious.rules.options import Options
from potager.games.vicious.rules.places import (
    COMPOST,
    FACE_DOWN,
    FIRST_PILE,
    HAND,
    NOWHERE,
    PLANT_DECK,
    VICTORY_ROW,
    at,
    discards_of,
    in_garden,
    is_hand,
    seat_of,
    slot_of,
)

# What the gardener to move is deciding.
GARDENING: Final = 0  # Planting and harvesting, with nothing half done.
BUYING: Final = 1  # How to pay for the Victory Card `card`.
PAYING: Final = 2  # How to pay for using `card`.
USING: Final = 3  # What `card` acts on.
PLACING: Final = 4  # Where the last card in play goes.
RESUPPLYING: Final = 5
OVER: Final = 6

NO_SEAT: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Listener:
    """Hears what happens, to show it at a table. Bots and simulations play without one."""

    def moved(self, card: i64, source: i64, target: i64) -> None:
        raise NotImplementedError

    def told(self, sentence: str, place: i64) -> None:
        """Closes an event: the cards moved since the last one, and a template from narrator.py's words."""
        raise NotImplementedError


@final
class Board:
    def __init__(
        self, options: Options, seed: int, chance: Chance, gardens: list[Garden], piles: list[list[i64]]
    ) -> None:
        self.options = options
        self.seed = seed
        self.chance = chance
        self.gardens = gardens
        self.piles = piles  # The shared places in order, each with its top card last.
        self.turn: i64 = 0  # Only `give_turn` changes it.
        self.garden = gardens[0]  # The one whose turn it is.
        self.turns_taken: i64 = 0
        self.token: i64 = NO_SEAT
        self.ends_at: i64 = NO_SEAT  # The game ends when the turn would reach this seat.
        self.done: i64 = 0  # PLANTING and HARVESTING, and a bit for each Victory Card used this turn.
        self.step: i64 = GARDENING
        self.card: i64 = NO_CARD
        self.paid: list[i64] = []  # The picks of a payment so far: see payment.py.
        self.left: i64 = 0  # Cards still to take or draw.
        # Where the card in the air came from, Landscaper's first Plant went, or the resupply began.
        self.origin: i64 = NOWHERE
        self.listener: Listener | None = None

    def copy(self, own_decks: bool = True) -> "Board":
        """The decks are half of the work, so a copy on which nobody will draw can share them."""
        piles = self.piles.copy()
        for place in range(PLANT_DECK if own_decks else COMPOST, NOWHERE):
            piles[place - PLANT_DECK] = self.pile(place).copy()
        twin = Board(
            self.options,
            self.seed,
            Chance(self.chance.state),
            [garden.copy() for garden in self.gardens],
            piles,
        )
        twin.give_turn(self.turn)
        twin.turns_taken = self.turns_taken
        twin.token = self.token
        twin.ends_at = self.ends_at
        twin.done = self.done
        twin.step = self.step
        twin.card = self.card
        for pick in self.paid:
            twin.paid.append(pick)
        twin.left = self.left
        twin.origin = self.origin
        return twin

    def give_turn(self, seat: i64) -> None:
        self.turn = seat
        self.garden = self.gardens[seat]

    @property
    def hand(self) -> i64:
        return at(self.turn, HAND)

    @property
    def round(self) -> i64:
        return self.turns_taken // self.options.seats + 1

    def pile(self, place: i64) -> list[i64]:
        return self.piles[place - PLANT_DECK]

    def offers(self) -> list[i64]:
        """The Victory Cards that can be bought, the first pile's first."""
        return self.pile(FIRST_PILE)[-1:] + self.pile(FIRST_PILE + 1)[-1:]

    def pile_of(self, offer: i64) -> i64:
        return FIRST_PILE if offer in self.pile(FIRST_PILE) else FIRST_PILE + 1

    def shuffled(self, counts: list[i64], first: i64, end: i64) -> list[i64]:
        """This many of each card from `first` up to `end`, in a random order."""
        cards: list[i64] = []
        for card in range(first, end):
            for _ in range(counts[card]):
                cards.append(card)
        self.chance.shuffle(cards)
        return cards

    def spot(self, place: i64) -> Spot:
        return self.gardens[seat_of(place)].spot(slot_of(place))

    def spots(self) -> list[i64]:
        """The place of every Plot and Victory Card on the table."""
        return [at(seat, spot.slot) for seat, garden in enumerate(self.gardens) for spot in garden.spots()]

    def is_friendly(self, place: i64) -> bool:
        return self.options.friendly(self.turn, seat_of(place))

    def is_protected(self, place: i64) -> bool:
        return self.gardens[seat_of(place)].is_protected(self.spot(place))

    def is_open(self, place: i64) -> bool:
        return self.can_reach(self.gardens[seat_of(place)], self.spot(place))

    def can_reach(self, garden: Garden, spot: Spot) -> bool:
        """Whether the gardener to move may swap it or move something into it (V11, V17)."""
        return not garden.is_protected(spot) or self.options.friendly(self.turn, garden.seat)

    def tell(self, sentence: str, place: i64 = NOWHERE) -> None:
        if self.listener is not None:
            self.listener.told(sentence, place)

    def carry(self, card: i64, source: i64, target: i64) -> None:
        """Move a card in plain sight."""
        if is_hand(source):
            memory.forget(self.gardens[seat_of(source)], card, memory.EVERYONE)
        if is_hand(target):
            memory.remember(self.gardens[seat_of(target)], card, memory.EVERYONE)
        self.slip(card, source, target)

    def slip(self, card: i64, source: i64, target: i64) -> None:
        """Move a card without anyone's memory of hands changing. From a pile, the topmost copy goes."""
        if not in_garden(source):
            pile = self.pile(source)
            index: i64 = len(pile) - 1
            while pile[index] != card:
                index -= 1
            pile.pop(index)
        elif slot_of(source) == HAND:
            self.gardens[seat_of(source)].add_to_hand(card, -1)
        else:
            self.spot(source).add(card, -1)
        self._land(card, source, target)

    def _land(self, card: i64, source: i64, target: i64) -> None:
        if not in_garden(target):
            self.pile(target).append(card)
        elif slot_of(target) == HAND:
            self.gardens[seat_of(target)].add_to_hand(card, 1)
        elif slot_of(target) == VICTORY_ROW:
            self.gardens[seat_of(target)].victory.append(Spot(card))
        elif slot_of(target) == FACE_DOWN:
            self.gardens[seat_of(target)].face_down.append(card)
        else:
            self.spot(target).add(card, 1)

        if self.listener is not None:
            self.listener.moved(card, source, target)

    def hand_over(self, victory_card: i64, seat: i64) -> None:
        """Move the Victory Card at this place, markers and all, to another garden."""
        owner, spot = seat_of(victory_card), self.spot(victory_card)
        self.gardens[owner].victory.remove(spot)
        self.gardens[seat].victory.append(spot)
        if self.listener is not None:
            self.listener.moved(spot.slot, at(owner, VICTORY_ROW), at(seat, VICTORY_ROW))

    def can_draw(self, deck: i64) -> bool:
        return len(self.pile(deck)) > 0 or len(self.pile(discards_of(deck))) > 0

    def draw(self, deck: i64, target: i64, sentence: str = "{who} drew {cards}.") -> i64:
        """Draw from a deck that `can_draw`, replacing it as V6 says."""
        cards = self.pile(deck)
        if not cards:
            self._replace(deck)
        card = cards.pop()
        self._land(card, deck, target)
        self.tell(sentence)
        if not cards:
            self._replace(deck)
        return card

    def _replace(self, deck: i64) -> None:
        source = discards_of(deck)
        discards = self.pile(source)
        if discards:
            while discards:
                self.slip(discards[-1], source, deck)
            self.chance.shuffle(self.pile(deck))
            self.tell("{source} was shuffled to make {target}.")


def empty_board(options: Options, seed: int, chance: Chance) -> Board:
    gardens = [empty_garden(seat, options.is_fern(seat)) for seat in range(options.seats)]
    return Board(options, seed, chance, gardens, [[] for _ in range(PLANT_DECK, NOWHERE)])
