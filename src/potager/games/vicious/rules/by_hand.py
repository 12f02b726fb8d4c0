"""The places and numbers of Vicious Gardens, for cards that are played by hand."""

from typing import Final, final

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.rules import carrying, cues, turn
from potager.games.vicious.rules import places as p
from potager.games.vicious.rules.board import GARDENING, Board
from potager.games.vicious.rules.garden import Spot
from potager.games.vicious.rules.gardener_verbs import MAX_POINTS
from potager.games.vicious.rules.gardening import claim_token, clear_empty_plots
from potager.games.vicious.rules.places import at
from potager.model.by_hand_controls import Controls
from potager.model.by_hand_state import FACE_DOWN, MAX_COUNTERS, SHARED, Number, Place, Pointed
from potager.model.events import Common
from potager.model.zones import SeenBy, Zone

_TOP_OF_PILE: Final = Zone("pile", SeenBy.ALL, is_shared=True)  # Only its face-up card can be pointed at.
_SHARED: Final = [
    Place(p.zone_of(p.PLANT_DECK), SHARED, "Plant deck", p.PLANT_DECK),
    Place(p.zone_of(p.SPECIALIST_DECK), SHARED, "Specialist deck", p.SPECIALIST_DECK),
    Place(p.zone_of(p.COMPOST), SHARED, "Compost", p.COMPOST),
    Place(p.zone_of(p.RETIRED), SHARED, "retired Specialists", p.RETIRED),
    Place(_TOP_OF_PILE, SHARED, "first Victory pile", p.FIRST_PILE),
    Place(_TOP_OF_PILE, SHARED, "second Victory pile", p.SECOND_PILE),
]
_PLANT: Final = "Plant"
_SPECIALIST: Final = "Specialist"


def _own(seat: int, slot: int, name: str, is_in_play: bool = False) -> Place:
    return Place(p.zone_of(at(seat, slot)), seat, name, at(seat, slot), is_in_play)


def _is_pile(place: i64) -> bool:
    return place == p.FIRST_PILE or place == p.SECOND_PILE


def _takes(board: Board, spot: Spot, card: i64) -> bool:
    """Pollinators guard nothing against a card's own words, but a Plot must stay one that the rules allow."""
    is_plot = spot.slot < c.WILD
    if c.is_marker(card):
        return (spot.plants > 0 or not is_plot) and (board.options.stacked_markers or spot.markers == 0)
    if card == c.WILD or card == c.BIRD_BATH:
        return is_plot and spot.plants > 0 and (card == c.WILD or spot.bird_bath == 0)
    return is_plot and card == spot.slot


def _belongs(board: Board, place: i64, card: i64) -> bool:
    if p.slot_of(place) == p.HELPERS:
        return board.card(card).kind == c.HELPER
    if p.slot_of(place) == p.FURTHER_PLOT:
        return c.is_plant(card) and card > c.WILD
    return _takes(board, board.spot(place), card)


@final
class ViciousControls(Controls[Board]):
    def is_calm(self, board: Board) -> bool:
        return board.phase is GARDENING

    def settle(self, board: Board) -> None:
        clear_empty_plots(board)
        for seat in range(board.seats):
            claim_token(board, seat)
        turn.go_on(board)

    def cards_out(self, board: Board) -> list[int]:
        if board.phase is not GARDENING:
            return []
        return cues.in_garden(board, board.turn) + board.extras.past_events[-1:]

    def warning(self, board: Board, card: int) -> str:
        return "This shows it to everyone" if board.card(card).kind == c.GOAL else ""

    def places(self, board: Board) -> list[Place]:
        found = _SHARED.copy()
        for garden in board.gardens:
            seat = garden.seat
            found += [] if garden.is_fern else [_own(seat, p.HAND, "hand")]
            found += [
                _own(seat, plot.slot, f"{board.card(plot.slot).title} Plot", True) for plot in garden.plots
            ]
            if board.options.set.further:
                found.append(_own(seat, p.FURTHER_PLOT, f"{board.options.set.further.title()} Plot", True))
            found.append(_own(seat, p.HELPERS, "helpers", True))
            found.append(_own(seat, p.VICTORY_ROW, "Victory Cards", True))
            found += [_own(seat, won.slot, f"card {board.card(won.slot).name}") for won in garden.victory]
        return found

    def cards(self, board: Board, place: Place) -> list[int]:
        code = place.code
        if not p.in_garden(code):
            return board.pile(code)[-1:] if _is_pile(code) else board.pile(code)
        garden = board.gardens[place.seat]
        if p.slot_of(code) == p.VICTORY_ROW:
            return [won.slot for won in garden.victory]
        if p.slot_of(code) == p.HELPERS:
            return [helper.card for helper in garden.holdings.helpers]
        if p.slot_of(code) == p.FURTHER_PLOT:
            return garden.holdings.further
        return garden.hand if p.is_hand(code) else board.spot(code).cards()

    def fits(self, board: Board, pointed: Pointed, target: Place) -> bool:
        """An event leaves its deck only by being drawn, so no card does unseen while it could be one."""
        code, card = target.code, pointed.card
        if card == FACE_DOWN and pointed.place.is_deck and board.events_in(pointed.place.code):
            return False
        if card != FACE_DOWN and board.card(card).kind == c.EVENT:
            return False
        is_for_victory = _is_pile(code) or (p.in_garden(code) and p.slot_of(code) == p.VICTORY_ROW)
        if card != FACE_DOWN and board.card(card).is_victory:
            return is_for_victory and not (_is_pile(code) and _is_pile(pointed.place.code))
        if is_for_victory:
            return False
        if p.in_garden(code):
            return p.is_hand(code) or (card != FACE_DOWN and _belongs(board, code, card))
        if card != FACE_DOWN:
            deck = p.deck_of(card)
        elif pointed.place.is_deck:
            deck = pointed.place.code
        else:
            deck = p.PLANT_DECK if pointed.back == _PLANT else p.SPECIALIST_DECK
        return code == deck or code == p.discards_of(deck)

    def move(self, board: Board, source: Place, index: int, target: Place, viewers: i64) -> None:
        card = self.cards(board, source)[index]
        is_won = board.card(card).is_victory and source.seat != SHARED
        carrying.carry(board, card, at(source.seat, card) if is_won else source.code, target.code)

    def arrange(self, board: Board, deck: Place, cards: list[int]) -> None:
        board.pile(deck.code)[:] = cards
        board.extras.forget(deck.code)

    def can_draw(self, board: Board, deck: Place, hand: Place) -> int:
        size = len(board.pile(deck.code)) + len(board.pile(p.discards_of(deck.code)))
        return size - len(board.events_in(deck.code)) if p.is_hand(hand.code) else 0

    def draw(self, board: Board, deck: Place, hand: Place, count: int) -> None:
        for _ in range(count):
            if board.can_draw(deck.code):
                board.draw_as(hand.seat, deck.code, hand.code, Common.CARDS_MOVED)

    def numbers(self, board: Board, seat: int) -> list[Number]:
        return [Number("extra points", board.holdings(seat).points, -MAX_POINTS, MAX_POINTS)]

    def change(self, board: Board, seat: int, number: Number, amount: int) -> None:
        board.holdings(seat).points += amount

    def has_counters(self, place: Place) -> bool:
        return p.slot_of(place.code) == p.VICTORY_ROW

    def card_numbers(self, board: Board, place: Place, index: int) -> list[Number]:
        if not self.has_counters(place):
            return []
        count = board.extras.counters.get(self.cards(board, place)[index], 0)
        return [Number("counters", count, 0, MAX_COUNTERS, is_counter=True)]

    def change_card(self, board: Board, place: Place, index: int, number: Number, amount: int) -> None:
        counters = board.extras.counters | {self.cards(board, place)[index]: number.value + amount}
        board.extras.counters = {card: count for card, count in counters.items() if count}

    def title(self, board: Board, card: int) -> str:
        return board.card(card).title

    def back(self, board: Board, card: int) -> str:
        return _PLANT if c.is_plant(card) else _SPECIALIST


CONTROLS: Final = ViciousControls()
