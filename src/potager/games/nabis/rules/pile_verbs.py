"""The verbs that take a card from a deck at random or from the Compost, and one for combat.

Each class here with a spelling is part of the language.
"""

from typing import Final, final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import fighters, library, limits, piles, selectors
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import COMPOST, DECK, HAND, Board
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.extras import OWN_FIGURES
from potager.games.nabis.rules.verb_base import NabisVerb, shown
from potager.model.abilities import Ability, Frame, Step
from potager.model.cards import NO_CARD
from potager.model.selectors import Selector

NOT_IN_A_GARDEN: Final = "asks what a card is doing, and cards in the Compost or the deck do nothing."


class FromDeck(NabisVerb):
    """It takes out a card that fits at random, which tells nothing of the deck's order."""

    def take(self, board: Board, frame: Frame) -> i64:
        deck, selector = board.player(frame.seat).deck, frame.step.selector
        places = [index for index, card in enumerate(deck) if board.card(card).fits(selector)]
        card = deck.pop(places[board.chance.below(len(places))]) if places else NO_CARD
        if board.player(frame.seat).extras.sights:  # Or the gap would show where the card lay.
            library.shuffle(board, board.player(frame.seat))
        return card

    def would_change(self, board: Board, frame: Frame) -> bool:
        return selectors.count_in(board, board.player(frame.seat).deck, frame.step.selector, 1) > 0

    def cards_searched(self, board: Board) -> i64:
        return len(board.active.deck) + len(board.defender.deck)

    def fault(self, step: Step, ability: Ability) -> str:
        return NOT_IN_A_GARDEN if step.selector.state else ""


@final
class Find(FromDeck):
    spelling = "find {group}"
    examples = shown("treatment", "play: find plant", "One that fits, at random.")
    is_basic = True
    wording = "draw a random {0} from your deck"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        card = self.take(board, frame)
        if card != NO_CARD:
            board.player(frame.seat).hand.append(card)
            board.moved(frame.seat, card, DECK, HAND)
            board.emit_for(frame, NabisEvent.OWNER_DREW)


class CannaFromDeck(FromDeck):
    def prepare(self, step: Step) -> None:
        step.selector = Selector(1 << c.CANNA)

    def add(self, board: Board, frame: Frame, tapped: bool) -> bool:
        card = self.take(board, frame)
        if card != NO_CARD:
            piles.send(
                board, frame.seat, card, DECK, c.TO_GARDEN_TAPPED if tapped else c.TO_GARDEN, frame.seat
            )
            fighters.refresh(board)
            board.emit_for(frame, NabisEvent.CANNA_FOUND)
        return card != NO_CARD


@final
class AddCanna(CannaFromDeck):
    spelling = "add canna"
    examples = shown("treatment", "play: add canna", "Unless you have added one this turn.")
    is_basic = True
    wording = "add a random Canna from your deck as this turn’s one"

    def can_act(self, board: Board, frame: Frame) -> bool:
        return not board.player(frame.seat).canna_added

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if self.can_act(board, frame):
            board.player(frame.seat).canna_added = self.add(board, frame, False)


@final
class AddExtraCanna(CannaFromDeck):
    spelling = "add extra canna"
    examples = shown("treatment", "play: add extra canna", "It is not the turn’s one.")
    is_basic = True
    wording = "add a random extra Canna from your deck, tapped"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        self.add(board, frame, True)


class FromCompost(NabisVerb):
    """Its owner chooses a card in the Compost."""

    aims = True

    def can_act(self, board: Board, frame: Frame) -> bool:
        return selectors.count_in(board, board.player(frame.seat).compost, frame.step.selector, 1) > 0

    def aim(self, board: Board, frame: Frame, move: i64) -> i64:
        frame.it_card, frame.player = m.index_of(move), frame.seat
        if frame.last_known:
            frame.last_known = frame.last_known[:OWN_FIGURES]
        return 0

    def choices(self, board: Board, frame: Frame) -> list[int]:
        return m.by_card(
            m.TAKE, selectors.among(board, board.player(frame.seat).compost, frame.step.selector)
        )

    def fault(self, step: Step, ability: Ability) -> str:
        return NOT_IN_A_GARDEN if step.selector.state else ""


@final
class Recover(FromCompost):
    spelling = "recover chosen {group}"
    examples = shown("treatment", "play: recover chosen plant", "From your Compost.")
    is_basic = True
    also = ("return (target|a) {group} from your compost to your hand",)
    wording = "return a {0} from your Compost to hand"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        piles.recover(board, frame.seat, m.index_of(move))
        board.emit_for(frame, NabisEvent.RECOVERED)


@final
class RecoverThis(NabisVerb):
    spelling = "recover this"
    examples = shown("plant", "dies: recover this", "From your Compost.")
    is_basic = True
    wording = "return this from your Compost to hand"
    also = ("return (this|this {kind}) from your compost to your hand",)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if frame.card in board.player(frame.seat).compost:
            piles.recover(board, frame.seat, frame.card)
            board.emit_for(frame, NabisEvent.RECOVERED)

    def fault(self, step: Step, ability: Ability) -> str:
        return (
            ""
            if ability.trigger in (c.ON_DEATH, c.FROM_COMPOST)
            else "works only after 'dies:' or 'from compost:'."
        )


@final
class Replant(FromCompost):
    spelling = "replant chosen {group}"
    examples = shown("treatment", "play: replant chosen plant", "It arrives as if new.")
    is_basic = True
    wording = "replant a {0} from your Compost"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        seat, card = frame.seat, m.index_of(move)
        if not limits.has_room(board.player(seat), board.card(card)):
            board.emit(NabisEvent.NO_ROOM, seat, card)
            return
        piles.take_from_compost(board, seat, card)
        frame.it = piles.arrive(board, seat, card, COMPOST).serial
        fighters.refresh(board)
        board.emit_for(frame, NabisEvent.REPLANTED)

    def fault(self, step: Step, ability: Ability) -> str:
        if not step.selector.state and step.selector.tags & (1 << c.CANNA | 1 << c.TREATMENT):
            return "works only on Plants, Heirlooms, Pests and Pesticides. Name one of those."
        return super().fault(step, ability)


@final
class PreventCombat(NabisVerb):
    spelling = "prevent combat damage"
    examples = shown("treatment", "play: prevent combat damage", "For this turn.")
    is_basic = True
    also = (
        "(prevent all combat damage that would be dealt|no combat damage|prevent combat damage) this turn",
        "prevent all combat damage",
    )
    wording = "prevent all combat damage this turn"

    def would_change(self, board: Board, frame: Frame) -> bool:
        return not board.combat_prevented

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.combat_prevented = True
        board.emit_for(frame, NabisEvent.COMBAT_PREVENTED)
