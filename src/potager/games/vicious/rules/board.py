"""The whole state of a game as plain data, and the few ways in which a card moves."""

from typing import Final, final

from mypy_extensions import i64

from potager.engine.chance import Chance
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.card_types import EVENT, Card
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.events import MovedBetweenPlaces, ViciousEvent
from potager.games.vicious.rules.extras import (
    LOOSE,
    NO_EXTRAS,
    Extras,
    Happening,
    Helper,
    Holdings,
    no_extras,
)
from potager.games.vicious.rules.garden import (
    NO_ADDING,
    NO_GIVING,
    NO_TAKING,
    Garden,
    Spot,
    empty_garden,
    remove_topmost,
)
from potager.games.vicious.rules.options import Options
from potager.games.vicious.rules.piles import Piles
from potager.games.vicious.rules.places import NOWHERE, at, seat_of, slot_of
from potager.model import board, memory
from potager.model.abilities import Trigger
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
RESOLVING: Final = Phase(7, "resolving")  # Any gardener answers an ability of a sheet's card.

NONE_USED: Final[list[i64]] = []


@final
class Board(board.Board):
    def __init__(
        self, options: Options, seed: int, chance: Chance, gardens: list[Garden], piles: Piles, extras: Extras
    ) -> None:
        super().__init__(seed, chance, GARDENING)
        self.options: Final = options
        self._cards: Final = options.cards
        self.gardens: Final = gardens
        self.piles: Final = piles
        self.extras: Final = extras
        self.has_effects: Final = options.has_effects
        if self.has_effects:
            for garden in gardens:
                garden.holdings = extras.holdings[garden.seat]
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
        return self._copy(self.piles.copy(not self.has_effects))

    def _copy(self, piles: Piles) -> "Board":
        gardens = [garden.copy() for garden in self.gardens]
        extras = self.extras.copy() if self.has_effects else self.extras
        twin = Board(self.options, self.seed, Chance(self.chance.state), gardens, piles, extras)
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
        if self.phase is RESOLVING:
            return NOWHERE
        return self.frames[-1].it if self.frames else self.only_deck

    def pile(self, place: i64) -> list[i64]:
        return self.extras.past_events if place == p.PAST_EVENTS else self.piles.at(place)

    def holdings(self, seat: i64) -> Holdings:
        return self.extras.holdings[seat]

    def guards(self, place: i64) -> i64:
        if slot_of(place) == p.FURTHER_PLOT:
            return self.holdings(seat_of(place)).further_guards
        return self.spot(place).guards

    def is_guarded(self, garden: Garden, spot: Spot, guard: i64) -> bool:
        """Whether a lasting effect keeps the gardener to move from doing this to a rival's spot."""
        return spot.guards & guard != 0 and not self.options.friendly(self.turn, garden.seat)

    def can_take(self, garden: Garden, spot: Spot) -> bool:
        return self.can_reach(garden, spot) and not self.is_guarded(garden, spot, NO_TAKING)

    def can_add(self, garden: Garden, plot: Spot) -> bool:
        if plot.guards and (plot.guards & NO_ADDING or self.is_guarded(garden, plot, NO_GIVING)):
            return False
        return self.can_reach(garden, plot)

    def note(self, trigger: Trigger, seat: i64, card: i64 = NO_CARD, place: i64 = NOWHERE) -> None:
        """Say what has happened, for the abilities that it may set off."""
        if self.has_effects:
            cards, places = ([], []) if card == NO_CARD else ([card], [place])
            self.extras.happenings.append(Happening(trigger, seat, cards, places))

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
                self.point_at(place)
            self.emit(event, self.turn, card)

    def point_at(self, place: i64) -> None:
        """The place that the next event is about."""
        if self.listener is not None:
            self.listener.moved(MovedBetweenPlaces(NO_CARD, place, place))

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
        elif p.is_spot(source):
            self.spot(source).add(card, -1)
        elif slot_of(source) == p.HELPERS:
            self.holdings(seat_of(source)).remove_helper(card)
        else:
            remove_topmost(self.holdings(seat_of(source)).further, card)
            if p.in_garden(target) and seat_of(target) != seat_of(source):
                self.note(t.ON_LOST, seat_of(source), card, target)
        self.land(card, source, target)

    def land(self, card: i64, source: i64, target: i64) -> None:
        if not p.in_garden(target):
            self.pile(target).append(card)
        elif p.is_hand(target):
            self.gardens[seat_of(target)].add_to_hand(card)
        elif slot_of(target) == p.VICTORY_ROW:
            self.gardens[seat_of(target)].win(self.card(card))
        elif slot_of(target) == p.FACE_DOWN:
            self.gardens[seat_of(target)].face_down.append(card)
        elif p.is_spot(target):
            self.spot(target).add(card, 1)
        elif slot_of(target) == p.HELPERS:
            self.holdings(seat_of(target)).helpers.append(Helper(card, LOOSE))
        else:
            self.holdings(seat_of(target)).further.append(card)

        if self.listener is not None:
            self.listener.moved(MovedBetweenPlaces(card, source, target))

    def hand_over(self, victory_card: i64, seat: i64) -> None:
        """Move the Victory Card at this place, markers and all, to another garden."""
        owner, spot = seat_of(victory_card), self.spot(victory_card)
        self.gardens[owner].victory.remove(spot)
        self.gardens[seat].victory.append(spot)
        if spot.is_working:
            self.note(t.ON_LOST, owner, spot.slot, at(seat, spot.slot))
        if self.listener is not None:
            self.listener.moved(
                MovedBetweenPlaces(spot.slot, at(owner, p.VICTORY_ROW), at(seat, p.VICTORY_ROW))
            )

    def can_draw(self, deck: i64) -> bool:
        events = len(self.events_in(deck)) if self.has_effects else 0
        return len(self.pile(deck)) > events or len(self.pile(p.discards_of(deck))) > 0

    def events_in(self, deck: i64) -> list[i64]:
        """Those that have yet to strike, which everyone can work out."""
        past = self.extras.past_events
        return [
            card.number
            for card in self.options.set.events
            if card.is_among_plants == (deck == p.PLANT_DECK)
            for _ in range(card.count - past.count(card.number))
        ]

    def draw(self, deck: i64, target: i64, event: EventType = ViciousEvent.DREW) -> i64:
        return self.draw_as(self.turn, deck, target, event)

    def draw_as(self, seat: i64, deck: i64, target: i64, event: EventType) -> i64:
        """Draw from a deck that `can_draw`, replacing it as V6 says. An event is shown, and drawn past."""
        cards = self.pile(deck)
        if self.has_effects:
            self.make_ready(seat, deck, 1)
        elif not cards:
            self._replace(deck)
        card = cards.pop()
        if self.has_effects:
            self.extras.forget_below(deck, len(cards))
        self.land(card, deck, target)
        self.emit(event, seat)
        if not cards:
            self._replace(deck)
        return card

    def make_ready(self, seat: i64, deck: i64, count: i64) -> None:
        """So many cards are about to be drawn, so each event among them strikes."""
        cards = self.pile(deck)
        above: i64 = 0
        while above < min(count, len(cards)):
            index = len(cards) - 1 - above
            if self.card(cards[index]).kind != EVENT:
                above += 1
                continue
            self.note(t.ON_DRAWN, seat, cards[index])
            self.extras.forget_below(deck, index)
            self.land(cards.pop(index), deck, p.PAST_EVENTS)
            self.emit(ViciousEvent.STRUCK, seat)
        if not cards:
            self._replace(deck)

    def _replace(self, deck: i64) -> None:
        source = p.discards_of(deck)
        discards = self.pile(source)
        if discards:
            while discards:
                self.move_unseen(discards[-1], source, deck)
            self.chance.shuffle(self.pile(deck))
            if self.has_effects:
                self.extras.forget(deck)
            self.emit_own(ViciousEvent.RESHUFFLED)


def empty_board(options: Options, seed: int, chance: Chance) -> Board:
    gardens = [empty_garden(seat, options.is_fern(seat)) for seat in range(options.seats)]
    extras = no_extras(options.seats) if options.has_effects else NO_EXTRAS
    return Board(options, seed, chance, gardens, Piles([], [], [], [], [], [], []), extras)
