"""The verbs that act on a gardener's pools, hand or health.

Each class here with a spelling is part of the language.
"""

from typing import final

from mypy_extensions import i64

from potager.games.marvin.cards import card_types as c
from potager.games.marvin.rules import health, piles
from potager.games.marvin.rules.board import ZONE, Board
from potager.games.marvin.rules.events import MarvinEvent
from potager.games.marvin.rules.slot import find
from potager.games.marvin.rules.verb import HealthChange, MarvinVerb
from potager.model.abilities import Ability, Frame, Step
from potager.model.modifiers import change


@final
class Gain(MarvinVerb):
    spelling = "gain {number} {pool}"
    wording = "gain {0} {1}"

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.ledger.add(frame.step.resource, amount)
        board.emit_for(frame, MarvinEvent.POOL_GAINED, amount)


@final
class Lose(MarvinVerb):
    spelling = "lose {number} {pool}"
    wording = "lose {0} {1}"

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
    also = ("draw {number} [card|cards]",)
    wording = "draw [a card|{0} cards]"

    def can_act(self, board: Board, frame: Frame) -> bool:
        return piles.can_draw(board)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if piles.draw(board, amount):
            board.emit_for(frame, MarvinEvent.DREW)


class OnHealth(MarvinVerb):
    """It takes effect at step 6."""

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        if ability.trigger is c.IN_ZONE and card.kind == c.EFFECT:
            return "belongs after 'end:'. An effect card does its damage and healing as the turn ends."
        return ""


@final
class Heal(OnHealth):
    spelling = "heal {number}"
    also = ("heal {number} health",)
    wording = "heal {0}"

    def health_change(self, amount: i64) -> HealthChange:
        return 0, amount, 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.ledger.healing += amount
        board.emit_for(frame, MarvinEvent.HEALING_DUE, amount)


@final
class Damage(OnHealth):
    spelling = "damage {number}"
    also = ("take {number} damage",)
    wording = "take {0} damage"

    def health_change(self, amount: i64) -> HealthChange:
        return amount, 0, 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.ledger.damage += amount
        board.emit_for(frame, MarvinEvent.DAMAGE_DUE, amount)


@final
class DamageRivals(OnHealth):
    spelling = "damage {number} to rivals"
    also = ("deal {number} damage to each rival",)
    wording = "deal {0} damage to each rival"

    def health_change(self, amount: i64) -> HealthChange:
        return 0, 0, amount

    def can_act(self, board: Board, frame: Frame) -> bool:
        return any(rival is not board.player and rival.health > 0 for rival in board.players)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        board.ledger.rival_damage += amount
        board.emit_for(frame, MarvinEvent.RIVAL_DAMAGE_DUE, amount)


@final
class Prevent(MarvinVerb):
    """A card in the Zone prevents its own damage, and any other prevents any."""

    spelling = "prevent {number}"
    also = ("prevent {number} damage",)
    wording = "prevent {0} damage"

    def _index_in_zone(self, board: Board, frame: Frame) -> i64:
        return -1 if board.card(frame.card).is_played else find(board.zone, frame.serial)

    def can_act(self, board: Board, frame: Frame) -> bool:
        index = self._index_in_zone(board, frame)
        return (
            health.health_change(board)[0] if index < 0 else health.damage_from(board, board.zone[index])
        ) > 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        index = self._index_in_zone(board, frame)
        if index < 0:
            board.ledger.shield += amount
            board.emit_for(frame, MarvinEvent.DAMAGE_PREVENTED, amount)
        else:
            board.writable_slot(ZONE, index).modify(change(c.DAMAGE_PREVENTED, amount))
            board.emit_for(frame, MarvinEvent.OWN_DAMAGE_PREVENTED, amount)

    def fault(self, step: Step, ability: Ability, card: c.Card) -> str:
        at_end = [each for own in card.abilities if own.trigger is c.AT_END for each in own.steps]
        if (
            card.is_played
            or c.is_gain(ability.trigger)
            or any(isinstance(each.verb, Damage) for each in at_end)
        ):
            return ""
        return "prevents this card's own damage, and it has none. Add 'end: damage 2' or the like."
