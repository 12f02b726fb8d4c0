"""The verbs that act on a gardener's pools, hand or health.

Each class here with a spelling is part of the language.
"""

from typing import ClassVar, final

from mypy_extensions import i64

from potager.abilities.grammar import Example
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import health, piles
from potager.games.marvin.rules.board import HAND, ZONE, Board
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.slot import find
from potager.games.marvin.rules.verb import (
    MAX_AMOUNT,
    NO_NUMBER,
    HealthChange,
    MarvinVerb,
    bounded,
    names_earlier,
    place_mark,
    verb_of,
)
from potager.model.abilities import Ability, Frame, Step
from potager.model.modifiers import change


@final
class Gain(MarvinVerb):
    spelling = "gain {number} {pool}"
    wording = "gain {0} {1}"
    also = (
        "(gain|get|add|give|produce|provide|generate|give +|+) "
        "(an (additional|extra)|) {number} (more|extra|additional|) {pool} (this turn|)",
    )
    is_basic = True
    reacts = True
    examples = (Example("ally", "play: gain 2 purchase", "Adds to your `purchase` or `combat` pool."),)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if frame.seat == board.turn:
            board.ledger.add(frame.step.resource, amount)
            board.emit_for(frame, MarvinEvent.POOL_GAINED, amount)
        else:
            board.players[frame.seat].save(frame.step.resource, bounded(board, frame, amount))
            board.emit_for(frame, MarvinEvent.SAVED, amount)


@final
class Lose(MarvinVerb):
    spelling = "lose {number} {pool}"
    wording = "lose {0} {1}"
    also = (
        "(-|get -|have -|start with -) {number} {pool} (this turn|)",
        "(have|get) {number} less {pool} (this turn|)",
    )
    is_basic = True
    examples = (Example("threat", "zone: lose 1 combat", "Takes from a pool as it stands, down to 0."),)

    def can_act(self, board: Board, frame: Frame) -> bool:
        return board.ledger.pool(frame.step.resource) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        lost = min(amount, board.ledger.pool(frame.step.resource))
        if lost:
            board.ledger.add(frame.step.resource, -lost)
            board.emit_for(frame, MarvinEvent.POOL_LOST, lost)


@final
class Draw(MarvinVerb):
    spelling = "draw {number}"
    also = (
        "(draw|+) {number} (more|extra|additional|other|new|) cards (this turn|)",
        "draw a other",
        "draw {number} more",
    )
    is_basic = True
    reacts = True
    examples = (Example("ally", "play: draw 2", "The new cards join your pools, and their abilities work."),)
    wording = "draw [a card|{0} cards]"

    def can_act(self, board: Board, frame: Frame) -> bool:
        return piles.can_draw(board, frame.seat)

    def order(self, step: Step) -> i64:
        return c.DRAWING

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        frame.amount = piles.draw(board, frame.seat, amount)
        if frame.amount:
            if frame.recalls and not names_earlier(frame.ability, frame.at):
                frame.it, frame.it_card = place_mark(HAND), board.players[frame.seat].hand[-1].number
            board.emit_for(frame, MarvinEvent.DREW)


class OnHealth(MarvinVerb):
    """It takes effect at step 6."""

    is_basic = True

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        if ability.trigger is c.IN_ZONE and card.kind == c.EFFECT:
            return "belongs after 'end:'. An effect card does its damage and healing as the turn ends."
        return ""


@final
class Heal(OnHealth):
    spelling = "heal {number}"
    also = (
        "(heal|gain|restore|recover|regain|+) {number} health",
        "heal {number} damage",
        "heal (your garden|yourself) (by|for|) {number} (health|)",
        "(heal|restore) {number} (health|damage) (to|from) your garden",
        "(heal (for|by)|your garden heals) {number}",
    )
    reacts = True
    examples = (Example("tool", "play: heal 2", "Added to your health at step 6."),)
    wording = "heal {0}"

    def health_change(self, amount: i64) -> HealthChange:
        return 0, amount, 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        health.heal(board, frame, frame.seat, amount)


@final
class Damage(OnHealth):
    spelling = "damage {number}"
    also = (
        "(take|suffer|your garden takes|active player takes) {number} (more|extra|) damage",
        "(this|) (deal|do) {number} damage to (you|yourself|your garden|active player)",
    )
    examples = (
        Example(
            "tool",
            "once: gain 3 combat; damage 1",
            "Taken from your health at step 6. An effect card's own damage and healing go after `end:`.",
        ),
    )
    wording = "take {0} damage"
    is_cost = True

    def health_change(self, amount: i64) -> HealthChange:
        return amount, 0, 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        health.hurt(board, frame, amount)
        board.emit_for(frame, MarvinEvent.DAMAGE_DUE, amount)


@final
class DamageRivals(OnHealth):
    spelling = "damage {number} to rivals"
    also = ("(deal|do|) {number} damage to (each|all) (rival|other player)",)
    examples = (
        Example("tool", "play: damage 1 to rivals", "Every other garden loses health at your step 6."),
    )
    wording = "deal {0} damage to each rival"

    def health_change(self, amount: i64) -> HealthChange:
        return 0, 0, amount

    def is_attack(self, step: Step) -> bool:
        return True

    def can_act(self, board: Board, frame: Frame) -> bool:
        return any(rival is not board.player and rival.health > 0 for rival in board.players)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.ledger.rival_damage += amount
        for rival in board.players:
            rival.harm -= amount if rival.ignores else 0
        board.emit_for(frame, MarvinEvent.RIVAL_DAMAGE_DUE, amount)


class Prevent(MarvinVerb):
    """A card in the Zone prevents its own damage, and any other prevents any."""

    spelling = "prevent {number}"
    also: ClassVar[tuple[str, ...]] = (
        "(prevent|block|ignore) (next|up to|) {number} (of (this|its|that)|) damage (this turn|)",
        "reduce (this|its|) damage (you take|taken|) (this turn|) by {number}",
        "(take|your garden takes) {number} less damage (this turn|)",
        "reduce (all|any|) damage (dealt|done|) (to (you|your garden)|you take|your garden takes|taken|) "
        "(this turn|) by {number} (this turn|)",
        "prevent (next|first|) {number} damage (dealt|) "
        "(to (you|your garden)|you (would|) take) (this turn|)",
    )
    is_basic = True
    reacts = True
    examples = (
        Example(
            "tool",
            "play: prevent 2",
            "Lessens your damage this turn. On a card in the Zone, it lessens only that card's own.",
        ),
    )
    wording = "prevent {0} damage"

    def _index_in_zone(self, board: Board, frame: Frame) -> i64:
        return -1 if board.card(frame.card).is_played else find(board.zone, frame.serial)

    def can_act(self, board: Board, frame: Frame) -> bool:
        index = self._index_in_zone(board, frame)
        return (
            frame.seat != board.turn
            or (health.health_change(board)[0] if index < 0 else health.damage_from(board, board.zone[index]))
            > 0
        )

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.emit_for(frame, self.prevent(board, frame, amount), amount)

    def prevent(self, board: Board, frame: Frame, amount: i64) -> MarvinEvent:
        index = self._index_in_zone(board, frame)
        if index >= 0:
            board.writable_slot(ZONE, index).modify(change(c.DAMAGE_PREVENTED, amount))
            return MarvinEvent.OWN_DAMAGE_PREVENTED
        if frame.seat == board.turn:
            board.ledger.shield += amount
        else:
            board.players[frame.seat].harm -= amount
        return MarvinEvent.DAMAGE_PREVENTED

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        at_end = [each for own in card.abilities if own.trigger is c.AT_END for each in own.steps]
        if (
            card.is_played
            or c.is_gain(ability.trigger)
            or any(verb_of(each).health_change(1)[0] for each in at_end)
        ):
            return ""
        return "prevents this card's own damage, and it has none. Add 'end: damage 2' or the like."


@final
class PreventAll(Prevent):
    spelling = "prevent all"
    wording = "prevent all damage"
    also = (
        "(prevent|ignore) all (of|) (this|its|) damage (you would take|to your garden|) (this turn|)",
        "(take|your garden takes) no damage (this turn|)",
    )
    is_basic = False
    examples = (Example("boon", "once remove this: prevent all", "As `prevent`, with no limit."),)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        self.prevent(board, frame, MAX_AMOUNT)
        board.emit_for(frame)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        return NO_NUMBER if step.per else super().fault(step, ability, card)
