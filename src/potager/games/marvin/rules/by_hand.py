"""The places and numbers of Marvin's Gardens, for cards that are played by hand."""

from typing import Final, final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import board as b
from potager.games.marvin.rules import piles, triggers
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.slot import twin_of
from potager.model.abilities import Trigger
from potager.model.by_hand_controls import Controls
from potager.model.by_hand_state import FACE_DOWN, NEXT_HAND, SHARED, Number, Place, Pointed
from potager.model.modifiers import change

_SHARED: Final = {
    b.ZONE: "Zone",
    b.GARDEN_DECK: "Garden Deck",
    b.GARDEN_DISCARD: "Garden discard pile",
    b.STOCK: "stock",
}
_OWN: Final = {
    b.HAND: "hand",
    b.LASTING: "lasting cards",
    b.DECK: "deck",
    b.DISCARD: "discard pile",
    b.TROPHIES: "trophies",
    b.REMOVED: "removed cards",
}
_MOST: Final = 1_000_000
_HEALTH: Final = 0
_PURCHASE: Final = 1
_COMBAT: Final = 2
_REMOVALS: Final = 3
_HONEY: Final = 4
_ALWAYS: Final = ""
_UNLESS_ONLY_ON_TAKING: Final = r"^(?!(when|if|as) you (buy|gain|beat|defeat) this\b[^.]*\.?$)"


def cues_of(card: c.Card) -> dict[Trigger, str]:
    if not card.is_played:
        return {c.IN_ZONE: _UNLESS_ONLY_ON_TAKING} | ({c.ON_BEAT: _ALWAYS} if card.kind == c.THREAT else {})
    return {
        c.ON_PLAY: _UNLESS_ONLY_ON_TAKING,
        c.ON_BUY: _ALWAYS if card.kind == c.GNOME else r"\b(buys? (this|it)|bought)\b",
        c.ON_GAIN: r"\b(gains? this|is gained)\b",
        c.ON_DISCARD: r"\b(when|whenever|if) (you discard this|this is discarded)\b",
        c.ON_REMOVE: r"\b(when|whenever|if) (you (remove|trash) this|this is (removed|trashed))\b",
    }


def _has_hand(board: Board, seat: int) -> bool:
    """A rival draws as their turn begins, unless they have done it early."""
    return seat == board.turn or board.players[seat].has_drawn


@final
class MarvinControls(Controls[Board]):
    def is_calm(self, board: Board) -> bool:
        return board.phase is b.GARDENING

    def settle(self, board: Board) -> None:
        triggers.resolve(board)

    def cards_out(self, board: Board) -> list[int]:
        if board.phase is not b.GARDENING:
            return []
        held = [slot.number for slot in board.player.in_play() if slot.card.is_played]
        return held + [slot.number for slot in board.zone if not slot.card.is_played]

    def places(self, board: Board) -> list[Place]:
        found = [Place(zone, SHARED, name, is_in_play=zone is b.ZONE) for zone, name in _SHARED.items()]
        for seat in range(board.seats):
            found += [Place(zone, seat, name, is_in_play=b.has_slots(zone)) for zone, name in _OWN.items()]
        return found

    def cards(self, board: Board, place: Place) -> list[int]:
        is_garden_deck = place.zone is b.GARDEN_DECK
        return board.garden_deck if is_garden_deck else board.cards_in(place.zone, max(place.seat, 0))

    def fits(self, board: Board, pointed: Pointed, target: Place) -> bool:
        """Only what can be played joins a deck's round, and a starter never joins the Garden's cards."""
        zone = target.zone
        if zone is b.LASTING or zone is b.STOCK or (zone is b.HAND and not _has_hand(board, target.seat)):
            return False
        if pointed.card == FACE_DOWN:
            return zone is b.REMOVED or (
                zone is not b.TROPHIES and zone.is_shared == pointed.place.zone.is_shared
            )
        card = board.card(pointed.card)
        if zone.is_shared:
            return card.kind != c.STARTER
        return card.is_played or zone is b.TROPHIES or zone is b.REMOVED

    def is_shown(self, source: Place, target: Place) -> bool:
        """Everyone knows what is in a player's deck."""
        return True

    def move(self, board: Board, source: Place, index: int, target: Place, viewers: i64) -> None:
        owner = board.turn if source.seat == SHARED else source.seat
        piles.move(
            board, source.zone, owner, index, target.zone, owner if target.seat == SHARED else target.seat
        )
        board.garden_known += int(target.zone is b.GARDEN_DECK)

    def arrange(self, board: Board, deck: Place, cards: list[int]) -> None:
        if deck.seat == SHARED:
            board.garden_deck, board.garden_known = cards, 0
        else:
            board.players[deck.seat].deck, board.players[deck.seat].known = cards, 0

    def can_draw(self, board: Board, deck: Place, hand: Place) -> int:
        if deck.seat == SHARED:
            return len(board.garden_deck) if hand.zone is b.ZONE else 0
        if hand.zone is not b.HAND or hand.seat != deck.seat:
            return 0
        if not _has_hand(board, deck.seat):
            return NEXT_HAND
        return min(piles.drawable(board, deck.seat), c.MAX_IN_HAND - len(board.players[deck.seat].hand))

    def draw(self, board: Board, deck: Place, hand: Place, count: int) -> None:
        if deck.seat == SHARED:
            piles.reveal(board, count)
        elif count == NEXT_HAND:
            piles.draw_hand(board, deck.seat)
            board.players[deck.seat].has_drawn = True
        else:
            piles.draw(board, deck.seat, count)

    def numbers(self, board: Board, seat: int) -> list[Number]:
        found = [Number("health", board.players[seat].health, 0, board.options.full_health, _HEALTH)]
        found.append(Number("earned honey", board.players[seat].honey, -_MOST, _MOST, _HONEY))
        if seat == board.turn:
            found.append(Number("purchase", board.ledger.purchase, 0, _MOST, _PURCHASE))
            found.append(Number("combat", board.ledger.combat, 0, _MOST, _COMBAT))
            found.append(Number("removals", board.ledger.removals, 0, _MOST, _REMOVALS))
        return found

    def change(self, board: Board, seat: int, number: Number, amount: int) -> None:
        if number.code == _HEALTH:
            board.players[seat].health += amount
        elif number.code == _HONEY:
            board.players[seat].honey += amount
        elif number.code == _REMOVALS:
            board.ledger.removals += amount
        else:
            board.ledger.add(c.PURCHASE if number.code == _PURCHASE else c.COMBAT, amount)

    def card_numbers(self, board: Board, place: Place, index: int) -> list[Number]:
        """It is changed for the turn."""
        if place.zone is not b.ZONE or board.zone[index].card.kind == c.EFFECT:
            return []
        slot = board.zone[index]
        return [Number("strength" if slot.card.kind == c.THREAT else "price", board.price(slot), 0, _MOST)]

    def change_card(self, board: Board, place: Place, index: int, number: Number, amount: int) -> None:
        """A price that discounts have taken below 0 counts as 0, so it may take more than `amount`."""
        slot = board.writable_slot(b.ZONE, index)
        slot.modify(change(c.PRICE, amount))
        while board.price(slot) < number.value + amount:
            slot.modify(change(c.PRICE, number.value + amount - board.price(slot)))

    def likeness(self, board: Board, place: Place, index: int) -> object:
        """The Zone's order matters."""
        return index if place.zone is b.ZONE else twin_of(board.slots_in(place.zone, place.seat), index)


CONTROLS: Final = MarvinControls()
