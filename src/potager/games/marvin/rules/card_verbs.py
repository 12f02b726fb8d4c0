"""The verbs that act on cards in the Zone or in piles.

Each class here with a spelling is part of the language.
"""

from typing import ClassVar, final

from mypy_extensions import i64

from potager.abilities.grammar import Example
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.cards.card_set import ZONE_SIZE
from potager.games.marvin.rules import health, piles, standing, taking, watchers
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules import player as p
from potager.games.marvin.rules.board import (
    CHOOSING,
    DECK,
    DISCARD,
    GARDEN_DECK,
    GARDEN_DISCARD,
    ZONE,
    Board,
)
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.matching import is_by_kind
from potager.games.marvin.rules.slot import Slot
from potager.games.marvin.rules.verb import NO_NUMBER, MarvinVerb, OnZoneCards, place_mark, stand
from potager.model.abilities import Ability, Frame, Step
from potager.model.modifiers import change
from potager.model.selectors import Scope
from potager.model.zones import topmost


class RaisesPrice(OnZoneCards):
    """For the turn. With "all", cards that come into the Zone later are changed too."""

    sign: ClassVar[int] = 1

    def stands(self, step: Step) -> i64:
        is_fixed = (
            step.scope is not Scope.ALL
            or step.selector.state & (f.OF_SEVERAL | f.BESIDE_IT | f.SHARES_TAG) != 0
        )
        return -1 if is_fixed else standing.DEARER if self.sign > 0 else standing.CHEAPER

    def upholds(self, step: Step) -> i64:
        if step.scope is Scope.THIS:
            return standing.DEARER if self.sign > 0 else standing.CHEAPER
        return self.stands(step)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        step = frame.step
        if step.scope is Scope.ALL and is_by_kind(step.selector):
            board.ledger.shift_prices(step.selector.tags, self.sign * amount)
            board.emit_for(frame)
        elif self.stands(step) >= 0:
            stand(board, frame, self.stands(step), amount)
            board.emit_for(frame)
        else:
            for index in [m.index_of(move)] if step.is_aimed else self.reached(board, frame):
                slot = board.writable_slot(ZONE, index)
                slot.modify(change(c.PRICE, self.sign * amount))
                board.moved(frame.seat, slot.number, ZONE, ZONE, index)
                board.emit_for(frame, MarvinEvent.PRICE_CHANGED, board.price(slot))


class LowersPrice(RaisesPrice):
    sign = -1

    def alters(self, board: Board, frame: Frame, slot: Slot) -> bool:
        return board.price(slot) > 0


@final
class Discount(LowersPrice):
    spelling = "discount {target} by {number}"
    wording = "take {1} off the price of {0}"
    also = ("(reduce|lower) (cost|price) of {target} by {number}",)
    label = "Discount"
    examples = (
        Example(
            "boon",
            "play: discount all allies and tools by 1",
            "For this turn, down to 0. For allies, tools and boons.",
        ),
    )


@final
class MarkUp(RaisesPrice):
    spelling = "mark up {target} by {number}"
    wording = "add {1} to the price of {0}"
    also = ("(increase|raise) (cost|price) of {target} by {number}",)
    label = "Mark up"
    examples = (Example("threat", "zone: mark up all boons by 1", "The opposite of a discount."),)


@final
class Weaken(LowersPrice):
    spelling = "weaken {target} by {number}"
    wording = "weaken {0} by {1}"
    also = ("(reduce|lower) strength of {target} by {number}",)
    reach = 1 << c.THREAT
    reach_in_words = "threats"
    label = "Weaken"
    examples = (
        Example(
            "tool", "once: weaken chosen threat by 2", "Lowers a threat's strength for this turn, down to 0."
        ),
    )


@final
class Strengthen(RaisesPrice):
    spelling = "strengthen {target} by {number}"
    wording = "strengthen {0} by {1}"
    also = ("(increase|raise) strength of {target} by {number}",)
    reach = 1 << c.THREAT
    reach_in_words = "threats"
    label = "Strengthen"
    examples = (Example("effect", "zone: strengthen all threats by 1", "The opposite of weakening."),)


class Discard(OnZoneCards):
    spelling = "discard {target}"
    wording = "discard {0}"
    reach = c.GARDEN_CARD
    reach_in_words = "Garden cards"
    label = "Discard"
    examples = (
        Example("tool", "once: discard chosen non-effect", "To the Garden discards. It is not replaced."),
    )

    def alters(self, board: Board, frame: Frame, slot: Slot) -> bool:
        return not slot.card.marks & c.ROOTED

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        indexes = [m.index_of(move)] if frame.step.is_aimed else self.reached(board, frame)
        for gone, index in enumerate(indexes):
            piles.move_own(board, ZONE, index - gone, GARDEN_DISCARD)
        frame.amount = len(indexes) if frame.picked == 0 or not frame.step.is_aimed else frame.picked
        if indexes:
            board.emit_for(frame, MarvinEvent.SWEPT)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return NO_NUMBER if step.per else super().fault(step, ability, card)


@final
class Replace(Discard):
    spelling = "replace {target}"
    wording = "replace {0}"
    reminder = "Replace: discard it, and draw a card into the Zone."
    is_basic = False
    label = "Replace"
    examples = (
        Example(
            "ally", "play: may replace chosen card", "It is discarded, and another is drawn into the Zone."
        ),
    )

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        before = len(board.zone)
        super().perform(board, frame, amount, move)
        if piles.reveal(board, before - len(board.zone)):
            board.emit_for(frame, MarvinEvent.REVEALED)


@final
class ThisCostsLess(MarvinVerb):
    """It is never performed: `Board.price` reads it."""

    spelling = "this costs {number} less"
    wording = "this costs {0} less"
    examples = (
        Example(
            "tool", "price: this costs 1 less per tool in play", "For whoever's turn it is, as things stand."
        ),
    )

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return "" if ability.trigger is c.FOR_ITS_PRICE else "belongs after 'price:'."


@final
class DiscardThis(MarvinVerb):
    spelling = "discard this"
    also = ("(discard|destroy) this (card|) (from your hand|from play|)",)
    wording = "discard this"
    is_basic = True
    is_cost = True
    reacts = True
    examples = (
        Example(
            "tool",
            "once: gain 2 combat; discard this",
            "To your discard pile, where it sits out this turn's reshuffles, and its pools stay. "
            "Or from the Zone to the Garden discards.",
        ),
    )

    def can_act(self, board: Board, frame: Frame) -> bool:
        return board.index_of(frame) >= 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        place, index = board.place_of(frame), board.index_of(frame)
        if index >= 0:
            card = board.slots_in(place, frame.seat)[index].own
            piles.move(
                board, place, frame.seat, index, GARDEN_DISCARD if place is ZONE else DISCARD, frame.seat
            )
            board.emit_for(frame, MarvinEvent.DISCARDED_ITSELF)
            if place is not ZONE:
                watchers.done(board, frame.seat, p.DISCARDED, card, place_mark(DISCARD))

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        if c.is_gain(ability.trigger):
            return "can't work here: the card has already left the Zone."
        if ability.trigger.bit & c.AFTER_A_MOVE:
            return "can't work here: the card has already moved."
        return NO_NUMBER if step.per else ""


class FillsZone(MarvinVerb):
    is_basic = True

    def can_act(self, board: Board, frame: Frame) -> bool:
        return len(board.garden_deck) > 0

    def reveal(self, board: Board, frame: Frame, count: i64) -> None:
        if piles.reveal(board, count):
            board.emit_for(frame, MarvinEvent.REVEALED)


@final
class Reveal(FillsZone):
    spelling = "reveal {number}"
    also = (
        "reveal {number} (more|) cards (into zone|)",
        "(add|deal|draw) {number} (more|extra|new|) cards (from garden deck|) (to|into) zone",
    )
    examples = (Example("effect", "zone: reveal 2", "From the Garden Deck, as far as it goes."),)
    wording = "draw [a card|{0} cards] into the Zone"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        self.reveal(board, frame, amount)


@final
class Refill(FillsZone):
    spelling = "refill zone"
    wording = "top up the Zone"
    also = ("(refill|restock|replenish) (it|zone) (to (six|6) (cards|)|)",)
    is_basic = False
    examples = (Example("effect", "zone: discard all threats; refill zone", "To six cards, as at step 2."),)

    def can_act(self, board: Board, frame: Frame) -> bool:
        return len(board.zone) < ZONE_SIZE and super().can_act(board, frame)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        self.reveal(board, frame, ZONE_SIZE - len(board.zone))

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return NO_NUMBER if step.per else ""


@final
class Scout(FillsZone):
    spelling = "scout {number}"
    also = ("scout {number} [card|cards]",)
    wording = "draw [a card|{0} cards] into the Zone (you may discard a damaging effect instead)"
    repeats = True
    examples = (
        Example(
            "ally",
            "once: scout 1",
            "As `reveal`, but you may turn away an effect card that would damage you.",
        ),
    )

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
    spelling = "remove {number} [|cards|]"  # "Cards" is never written, but ranks as standard when typed.
    is_basic = True
    examples = (Example("tool", "play: remove 1", "Allows so many removals at step 7."),)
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
    label = "Take"
    examples = (
        Example(
            "threat",
            "beat: take chosen tool up to 4",
            "From the Zone to your discard pile, by its price after discounts. It is not bought.",
        ),
    )

    def alters(self, board: Board, frame: Frame, slot: Slot) -> bool:
        return board.price(slot) <= frame.step.amount_in(board, frame)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        slot = board.zone[m.index_of(move)]
        target = taking.redirected(board, slot, False)
        piles.move_own(board, ZONE, m.index_of(move), target)
        board.emit_for(frame, MarvinEvent.TAKEN)
        frame.it = place_mark(target)
        watchers.done(board, frame.seat, p.GAINED, slot.number, frame.it)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return "takes one card, so it can't have 'per'." if step.per else super().fault(step, ability, card)


@final
class PutOnDeck(MarvinVerb):
    spelling = "put this on deck"
    also = (
        "(put|place|return) this (card|) (back|) (on|onto|on top of|to top of) (your|) deck",
        "topdeck this",
    )
    is_basic = True
    examples = (
        Example(
            "ally",
            "buy: put this on deck",
            "It is the next card that you draw. Only as it is bought or gained.",
        ),
    )
    wording = "put this on top of your deck"

    def can_act(self, board: Board, frame: Frame) -> bool:
        """If a reshuffle has taken it, any copy left in the pile is one that was put down."""
        return board.player.discard.count(frame.card) > board.ledger.put_down.count(frame.card)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if self.can_act(board, frame):
            piles.move_own(board, DISCARD, topmost(board.player.discard, frame.card), DECK)
            board.emit_for(frame, MarvinEvent.PUT_ON_DECK)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        if ability.trigger not in (c.ON_BUY, c.ON_GAIN) or card.kind == c.GNOME:
            return "works only after 'buy:' or 'when gained:', on an ally, tool or boon."
        return NO_NUMBER if step.per else ""
