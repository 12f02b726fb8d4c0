"""The verbs that act on cards in the Zone or in piles.

Each class here with a spelling is part of the language.
"""

from typing import final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import health, piles
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.board import (
    CHOOSING,
    DECK,
    DISCARD,
    GARDEN_DECK,
    GARDEN_DISCARD,
    HAND,
    ZONE,
    Board,
)
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.slot import Slot
from potager.games.marvin.rules.verb import NO_NUMBER, MarvinVerb, OnZoneCards
from potager.model.abilities import Ability, Frame, Step
from potager.model.modifiers import change
from potager.model.zones import topmost


class RaisesPrice(OnZoneCards):
    """For the turn. With "all", cards that come into the Zone later are changed too."""

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if frame.step.is_aimed:
            slot = board.writable_slot(ZONE, m.index_of(move))
            slot.modify(change(c.PRICE, amount))
            board.moved(frame.seat, slot.number, ZONE, ZONE, m.index_of(move))
            board.emit_for(frame, MarvinEvent.PRICE_CHANGED, board.price(slot))
        else:
            board.ledger.shift_prices(frame.step.selector.tags, amount)
            board.emit_for(frame)


class LowersPrice(RaisesPrice):
    def alters(self, board: Board, frame: Frame, slot: Slot) -> bool:
        return board.price(slot) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        super().perform(board, frame, -amount, move)


@final
class Discount(LowersPrice):
    spelling = "discount {target} by {number}"
    wording = "take {1} off the price of {0}"


@final
class MarkUp(RaisesPrice):
    spelling = "mark up {target} by {number}"
    wording = "add {1} to the price of {0}"


@final
class Weaken(LowersPrice):
    spelling = "weaken {target} by {number}"
    wording = "weaken {0} by {1}"
    reach = 1 << c.THREAT
    reach_in_words = "threats"


@final
class Strengthen(RaisesPrice):
    spelling = "strengthen {target} by {number}"
    wording = "strengthen {0} by {1}"
    reach = 1 << c.THREAT
    reach_in_words = "threats"


@final
class Discard(OnZoneCards):
    spelling = "discard {target}"
    wording = "discard {0}"
    reach = c.GARDEN_CARD
    reach_in_words = "Garden cards"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        step = frame.step
        if step.is_aimed:
            piles.move_own(board, ZONE, m.index_of(move), GARDEN_DISCARD)
        if step.is_aimed or piles.clear_zone(board, step.selector.tags, GARDEN_DISCARD):
            board.emit_for(frame, MarvinEvent.SWEPT)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return NO_NUMBER if step.per else super().fault(step, ability, card)


@final
class DiscardThis(MarvinVerb):
    spelling = "discard this"
    also = ("discard this card",)
    wording = "discard this"

    def can_act(self, board: Board, frame: Frame) -> bool:
        return board.index_of(frame) >= 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        home, index = board.home(frame.card), board.index_of(frame)
        if index >= 0:
            piles.move_own(board, home, index, DISCARD if home is HAND else GARDEN_DISCARD)
            board.emit_for(frame, MarvinEvent.DISCARDED_ITSELF)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        if c.is_gain(ability.trigger):
            return "can't work here: the card has already left the Zone."
        return NO_NUMBER if step.per else ""


class FillsZone(MarvinVerb):
    def can_act(self, board: Board, frame: Frame) -> bool:
        return len(board.garden_deck) > 0

    def reveal(self, board: Board, frame: Frame, count: i64) -> None:
        if piles.reveal(board, count):
            board.emit_for(frame, MarvinEvent.REVEALED)


@final
class Reveal(FillsZone):
    spelling = "reveal {number}"
    also = ("reveal {number} [card|cards]",)
    wording = "draw [a card|{0} cards] into the Zone"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        self.reveal(board, frame, amount)


@final
class Scout(FillsZone):
    spelling = "scout {number}"
    also = ("scout {number} [card|cards]",)
    wording = "draw [a card|{0} cards] into the Zone (you may discard a damaging effect instead)"
    repeats = True

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        frame.left = min(amount, len(board.garden_deck))

    def choices(self, board: Board, frame: Frame) -> list[int]:
        if not board.garden_deck:
            return []
        top = board.card(board.garden_deck[-1])
        is_damaging = top.kind == c.EFFECT and health.damage_on_arrival(board, top) > 0
        return [m.TURN_AWAY, m.KEEP] if is_damaging else [m.KEEP]

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        if move == m.KEEP:
            self.reveal(board, frame, 1)
        else:
            piles.move_own(board, GARDEN_DECK, len(board.garden_deck) - 1, GARDEN_DISCARD)
            board.emit_for(frame, MarvinEvent.TURNED_AWAY)


def scouted(board: Board) -> c.Card | None:
    """The Garden Deck's top card, if it is up while the player decides whether to turn it away."""
    if board.phase is not CHOOSING or not board.frames or not board.garden_deck:
        return None
    frame = board.frames[-1]
    if frame.left == 0:
        return None
    verb = frame.step.verb
    return board.card(board.garden_deck[-1]) if isinstance(verb, Scout) else None


@final
class Remove(MarvinVerb):
    spelling = "remove {number}"
    also = ("remove {number} [card|cards]",)
    wording = "remove up to {0} [card|cards] from your discard pile at end of turn"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.ledger.removals += amount
        board.emit_for(frame, MarvinEvent.REMOVALS_GRANTED, amount)


@final
class Take(OnZoneCards):
    spelling = "take chosen {kind or} up to {number}"
    wording = "take a {0} priced {1} or less for free"
    plural = False
    aims = True

    def alters(self, board: Board, frame: Frame, slot: Slot) -> bool:
        return board.price(slot) <= board.amount(frame.step)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        piles.move_own(board, ZONE, m.index_of(move), DISCARD)
        board.emit_for(frame, MarvinEvent.TAKEN)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return "takes one card, so it can't have 'per'." if step.per else super().fault(step, ability, card)


@final
class PutOnDeck(MarvinVerb):
    spelling = "put this on deck"
    also = ("put this on top of your deck",)
    wording = "put this on top of your deck"

    def can_act(self, board: Board, frame: Frame) -> bool:
        """If a reshuffle has taken it, any copy left in the pile is one that was put down."""
        return board.player.discard.count(frame.card) > board.ledger.put_down.count(frame.card)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if self.can_act(board, frame):
            piles.move_own(board, DISCARD, topmost(board.player.discard, frame.card), DECK)
            board.emit_for(frame, MarvinEvent.PUT_ON_DECK)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        if ability.trigger is not c.ON_BUY or card.kind == c.GNOME:
            return "works only after 'buy:', on an ally, tool or boon."
        return NO_NUMBER if step.per else ""
