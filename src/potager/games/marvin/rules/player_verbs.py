"""The verbs for rivals, costs and turns. Each class here with a spelling is part of the language."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from potager.abilities.grammar import Example
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.head_phrases import ACTIONS, REMOVE
from potager.games.marvin.rules import health, piles, watchers
from potager.games.marvin.rules.board import GARDEN_DISCARD, REMOVED, ZONE, Board
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.picking import ByPlayers
from potager.games.marvin.rules.player import NOTHING, REMOVED_NOW
from potager.games.marvin.rules.verb import (
    NO_NUMBER,
    HealthChange,
    MarvinVerb,
    bounded,
    place_mark,
)
from potager.model.abilities import Ability, Frame, Step

_GAIN: Final = "(gain|get|+)"


@final
class RivalsDraw(ByPlayers):
    spelling = "{rivals} draws {number}"
    wording = "{0} draws [a card|{1} cards]"
    also = ("{rivals} draws {number} (extra|) cards",)
    is_hostile = False
    examples = (Example("ally", "play: each rival draws 1", "On top of the hand for their next turn."),)

    def perform_for(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        piles.draw_early(board, seat)
        if piles.draw(board, seat, amount):
            board.emit(MarvinEvent.RIVAL_DREW, seat, frame.card)


@final
class RivalsHeal(ByPlayers):
    spelling = "{rivals} heals {number}"
    wording = "{0} heals {1}"
    also = ("{rivals} (heals|gains|restores|+) {number} health",)
    is_hostile = False
    examples = (Example("ally", "play: each player heals 1", "A rival heals at once, and you at step 6."),)

    def perform_for(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        health.heal(board, frame, seat, amount)


@final
class RivalsTakeDamage(ByPlayers):
    spelling = "{rivals} takes {number} damage"
    wording = "{0} takes {1} damage"
    also = ("{rivals} loses {number} health", "deal {number} damage to {rivals}")
    examples = (
        Example(
            "ally",
            "play: chosen rival takes 2 damage; that player draws 1",
            "At your step 6, unless a guard is out.",
        ),
    )

    def perform_for(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        if seat == board.turn:
            health.hurt(board, frame, amount)
        else:
            board.players[seat].harm += amount
        board.emit(MarvinEvent.HARM_DUE, seat, frame.card, amount)


@final
class PayHealth(MarvinVerb):
    spelling = "lose {number} health"
    wording = "lose {0} health"
    also = ("(pay|spend|-) {number} health",)
    is_cost = True
    examples = (
        Example(
            "tool",
            "once lose 1 health: draw 2",
            "At step 6. As a cost you must have it, and only after `end:` can it be prevented.",
        ),
    )

    def health_change(self, amount: i64) -> HealthChange:
        return amount, 0, 0

    def can_pay(self, board: Board, frame: Frame, amount: i64) -> bool:
        return board.player.health - board.ledger.health_paid >= amount

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.ledger.health_paid += amount
        board.emit_for(frame, MarvinEvent.HEALTH_PAID, amount)


@final
class Spend(MarvinVerb):
    spelling = "give up {number} {pool}"
    wording = "give up {0} {1}"
    also = ("(pay|spend|use) {number} {pool}",)
    is_cost = True
    examples = (Example("ally", "play: may give up 2 combat; if you do, draw 1", "All of it, or none."),)

    def can_act(self, board: Board, frame: Frame) -> bool:
        return board.ledger.pool(frame.step.resource) >= frame.step.amount_in(board, frame)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if self.can_act(board, frame):
            board.ledger.add(frame.step.resource, -amount)
            board.emit_for(frame, MarvinEvent.POOL_LOST, amount)


@final
class RemoveThis(MarvinVerb):
    spelling = "remove this"
    wording = "remove this"
    also = (f"({REMOVE}|sacrifice) this (card|) (from game|)", "scrap")
    is_cost = True
    reacts = True
    examples = (
        Example("tool", "once remove this: gain 4 combat", "For good. What it gave to the pools stays."),
    )

    def can_act(self, board: Board, frame: Frame) -> bool:
        return board.index_of(frame) >= 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        place, index = board.place_of(frame), board.index_of(frame)
        if index >= 0:
            card = board.cards_in(place, frame.seat)[index]
            piles.move(
                board, place, frame.seat, index, GARDEN_DISCARD if place is ZONE else REMOVED, frame.seat
            )
            board.emit_for(frame, MarvinEvent.REMOVED)
            if place is not ZONE:
                watchers.done(board, frame.seat, REMOVED_NOW, card, place_mark(REMOVED))

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        if ability.trigger.bit & c.AFTER_A_MOVE:
            return "can't work here: the card has already moved. Use 'remove it'."
        return NO_NUMBER if step.per else ""


@final
class Save(MarvinVerb):
    spelling = "save {number} {pool}"
    wording = "gain {0} {1} in your next turn"
    also = (f"{_GAIN} {{number}} {{pool}} (at start of your|on your|) next turn",)
    reacts = True
    examples = (Example("ally", "play: save 2 purchase", "It joins the pool when you next play your hand."),)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.players[frame.seat].save(frame.step.resource, bounded(board, frame, amount))
        board.emit_for(frame, MarvinEvent.SAVED, amount)


class ChangesNextHand(MarvinVerb):
    sign: ClassVar[int] = 1

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        changed: int = board.player.extra_cards + self.sign * amount
        if changed > c.MAX_IN_HAND:
            board.reach_limit(c.MAX_IN_HAND, "more cards in the next hand", frame.card)
        board.player.extra_cards = max(-c.MAX_IN_HAND, min(c.MAX_IN_HAND, changed))
        board.emit_for(frame)


@final
class DrawMoreNextTurn(ChangesNextHand):
    spelling = "draw {number} more next turn"
    wording = "draw {0} more [card|cards] for your next hand"
    also = ("(draw|+) {number} (more|extra|additional|) cards (at start of your|on your|) next turn",)
    examples = (Example("ally", "play: draw 1 more next turn", "At step 1."),)


@final
class DrawFewerNextTurn(ChangesNextHand):
    spelling = "draw {number} fewer next turn"
    wording = "draw {0} fewer [card|cards] for your next hand"
    also = ("draw {number} fewer cards (at start of your|on your|) next turn",)
    sign = -1
    examples = (Example("ally", "play: draw 1 fewer next turn", "At step 1."),)


@final
class DrawUpTo(MarvinVerb):
    spelling = "fill hand to {number}"
    wording = "draw until you have {0} [card|cards] in your hand"
    also = ("draw (cards|) until you have {number} (cards|) (in (your|) hand|)",)
    reacts = True
    examples = (Example("ally", "play: fill hand to 7", "Every card in your hand counts, this one too."),)

    def order(self, step: Step) -> i64:
        return c.DRAWING

    def can_act(self, board: Board, frame: Frame) -> bool:
        is_short = len(board.players[frame.seat].hand) < frame.step.amount_in(board, frame)
        return is_short and piles.can_draw(board, frame.seat)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if piles.draw(board, frame.seat, max(NOTHING, amount - len(board.players[frame.seat].hand))):
            board.emit_for(frame, MarvinEvent.DREW)


@final
class GainActions(MarvinVerb):
    spelling = "gain {number} [action|actions]"
    wording = "gain {0} [action|actions]"
    also = (f"{_GAIN} {{number}} (more|extra|) actions",)
    reminder = ACTIONS
    examples = (Example("ally", "once pay 1 action: draw 1; gain 2 actions", "Each turn starts with one."),)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.ledger.actions += amount
        board.emit_for(frame)


@final
class GainBuys(MarvinVerb):
    spelling = "gain {number} [buy|buys]"
    wording = "gain {0} [buy|buys]"
    also = (f"{_GAIN} {{number}} (more|extra|) buys",)
    examples = (Example("ally", "play: gain 1 buy", "For a set with the setting `buys a turn`."),)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.ledger.extra_buys += amount
        board.emit_for(frame)


@final
class ExtraTurn(MarvinVerb):
    spelling = "extra turn"
    wording = "take an extra turn after this one"
    also = ("take (an (extra|additional)|another) turn (after this (one|turn)|)",)
    reminder = "An extra turn can’t earn another."
    examples = (
        Example("boon", "once remove this: extra turn", "Not during an extra turn, nor after the last turn."),
    )

    def can_act(self, board: Board, frame: Frame) -> bool:
        return not (board.is_extra_turn or board.ledger.extra_turn)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if self.can_act(board, frame):
            board.ledger.extra_turn = True
            board.emit_for(frame, MarvinEvent.EXTRA_TURN)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return NO_NUMBER if step.per else ""


@final
class Ignore(MarvinVerb):
    spelling = "ignore the attack"
    wording = "ignore the attack"
    also = (
        "(ignore|block|cancel) (it|attack|its effects|that attack)",
        "(be|you are) unaffected (by it|by attack|)",
    )
    reacts = True
    examples = (
        Example("tool", "lasting | when attacked: ignore the attack", "That ability passes you over."),
    )

    def can_act(self, board: Board, frame: Frame) -> bool:
        return not board.players[frame.seat].ignores

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if self.can_act(board, frame):
            board.players[frame.seat].ignores = True
            board.emit_for(frame, MarvinEvent.ATTACK_IGNORED)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return (
            "belongs after 'when attacked:'."
            if ability.trigger is not c.ATTACKED
            else NO_NUMBER
            if step.per
            else ""
        )


@final
class Roll(MarvinVerb):
    spelling = "roll {number}"
    wording = "roll a die with {0} [side|sides]"
    also = ("roll a d {number}", "roll a {number} (-|) sided die")
    reacts = True
    examples = (
        Example("ally", "play: roll 6; gain X combat where X is that amount", "From 1 to that number."),
    )

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        frame.amount = 1 + board.chance.below(bounded(board, frame, amount))
        board.emit_for(frame, MarvinEvent.ROLLED, frame.amount)


@final
class Double(MarvinVerb):
    spelling = "double {pool}"
    wording = "double your {0}"
    also = ("double your (current|total|) {pool} (pool|) (this turn|)",)
    examples = (Example("boon", "once remove this: double combat", "What is in the pool now."),)

    def order(self, step: Step) -> i64:
        return c.TOTALLING

    def can_act(self, board: Board, frame: Frame) -> bool:
        return board.ledger.pool(frame.step.resource) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        gained = bounded(board, frame, board.ledger.pool(frame.step.resource))
        if gained:
            board.ledger.add(frame.step.resource, gained)
            board.emit_for(frame, MarvinEvent.POOL_GAINED, gained)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return NO_NUMBER if step.per else ""
