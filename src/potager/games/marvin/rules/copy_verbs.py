"""The verbs that copy cards. Each class here with a spelling is part of the language."""

from typing import Final, final

from mypy_extensions import i64

from potager.abilities.grammar import Example
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards import flags as f
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules import piles, watchers
from potager.games.marvin.rules.board import HAND, LASTING, Board
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.slot import Slot, twin_of
from potager.games.marvin.rules.verb import NO_NUMBER, MarvinVerb, place_mark
from potager.model.abilities import Ability, Frame, Step
from potager.model.zones import Zone

_PLAYED: Final = "((that|) (you|you have|) played this turn|in (your hand|play)|you have in play|)"


class Copies(MarvinVerb):
    """A card that copies can't be copied, or two of them would never stop."""

    aims = True
    names_a_card = True
    plural = False

    def places(self) -> list[Zone]:
        return [HAND, LASTING]

    def prepare(self, step: Step) -> None:
        step.selector.tags &= c.FOR_SALE | 1 << c.STARTER
        step.recalls = step.recalls or step.selector.state & f.BESIDE_IT != 0

    def order(self, step: Step) -> i64:
        return c.COPYING

    def is_open(self, slot: Slot) -> bool:
        return slot.card.order != c.COPYING

    def choices(self, board: Board, frame: Frame) -> list[int]:
        moves: list[int] = []
        for place in self.places():
            slots = board.slots(place)
            for index, slot in enumerate(slots):
                is_new = twin_of(slots, index) == index and slot.serial != frame.serial
                if is_new and self.is_open(slot) and board.fits_for(frame, slot, frame.step.selector):
                    moves.append(m.choice(place, board.turn, index))
        return moves

    def aim(self, board: Board, frame: Frame, move: i64) -> i64:
        frame.it_card = m.card_of(board, move).number
        return place_mark(m.place_of(move))

    def may_choose(self, step: Step, place: Zone, card: c.Card) -> bool:
        return place in self.places() and card.tags & step.selector.tags != 0

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return NO_NUMBER if step.per else "" if step.selector.tags else "can copy only cards that are played."

    def report(self, board: Board, frame: Frame, slot: Slot) -> None:
        board.moved(frame.seat, slot.number, LASTING, LASTING)
        board.emit_for(frame, MarvinEvent.COPIED)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        slot = m.slots_of(board, move)[m.index_of(move)]
        piles.join_pools(board, slot)
        watchers.spend(board, slot)
        self.report(board, frame, slot)
        for ability in reversed(slot.card.abilities):
            if ability.trigger is c.ON_PLAY or _costs_an_action(ability):
                watchers.push(board, board.turn, _standing_in(slot, ability), ability)
            elif ability.trigger is c.BONUS and watchers.has_company(board, slot, ability):
                watchers.push(board, board.turn, Slot(slot.card, 0), ability)


def _costs_an_action(ability: Ability) -> bool:
    return ability.trigger.is_used and ability.costs[0].third > 0


def _standing_in(slot: Slot, ability: Ability) -> Slot:
    """A copied ability uses up none of its card's uses."""
    return Slot(slot.card, 0) if ability.times else slot


@final
class Copy(Copies):
    spelling = "copy {cards}"
    wording = "copy the effect of a {0} you have in play"
    also = (f"(copy|repeat) ((effect|ability) of|) (a|target) {{cards}} {_PLAYED}",)
    reminder = "Copy: you get its purchase, combat and play abilities once more."
    examples = (
        Example("ally", "play: copy ally", "You get its purchase, combat and play abilities once more."),
    )


@final
class PlayTwice(Copies):
    spelling = "play {cards} twice"
    wording = "play a {0} from your hand twice"
    also = ("play a {cards} (in your hand|) twice",)
    examples = (
        Example("boon", "play: may play tool twice", "An ability that costs an action is free both times."),
    )

    def places(self) -> list[Zone]:
        return [HAND]

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        super().perform(board, frame, amount, move)
        slot = board.player.hand[m.index_of(move)]
        for ability in reversed(slot.card.abilities):
            if _costs_an_action(ability) and slot.has_uses_left(ability):
                watchers.push(board, board.turn, slot, ability)


@final
class Become(Copies):
    spelling = "become {cards}"
    wording = "this becomes a copy of a {0} in your hand for the turn"
    also = (f"(this (card|)|) becomes a copy of a {{cards}} {_PLAYED} (for turn|until end of turn|)",)
    reminder = "A copy has all the other card’s figures and abilities, and keeps its own tags too."
    examples = (
        Example(
            "ally", "play: become other ally", "With its bonuses and other abilities. Not a lasting card."
        ),
    )

    def places(self) -> list[Zone]:
        return [HAND]

    def is_open(self, slot: Slot) -> bool:
        return super().is_open(slot) and slot.card.lasts == 0

    def can_act(self, board: Board, frame: Frame) -> bool:
        return board.index_of(frame) >= 0 and super().can_act(board, frame)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        model, index = board.player.hand[m.index_of(move)], board.index_of(frame)
        watchers.spend(board, model)
        slot, hand = board.new_slot(model.number), board.player.hand.copy()
        slot.own, slot.is_spent = hand[index].own, True
        board.stop_waiting(hand[index])
        hand[index] = slot
        board.player.hand = hand
        piles.join_pools(board, slot)
        self.report(board, frame, slot)
        watchers.set_off(board, slot, c.ON_PLAY)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        if card.lasts or not card.is_played or ability.trigger.bit & c.AFTER_A_MOVE:
            return "works only for a card in a hand that does not stay out. Use 'copy' instead."
        return super().fault(step, ability, card)
