"""The verbs that make mana and spend it."""

from typing import final

from mypy_extensions import i64

from potager.abilities.grammar import Term
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import canna, fighters, limits
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.verb_base import NabisVerb, shown
from potager.model.abilities import Ability, Frame, Step
from potager.model.costs import Resources, resources
from potager.model.language import Resource, meanings


def unit_of(step: Step) -> int:
    """With a bit for each colour that its words list."""
    unit = 0
    for meaning, _ in meanings(step.source.verb):
        unit |= meaning.number if isinstance(meaning, Resource) else 0
    return unit


@final
class AddMana(NabisVerb):
    spelling = "add {number} {mana or}"
    also = ("(add|make|produce) ({number}|) {mana or} (mana|canna|) (to your mana pool|)",)
    wording = "add {0} {1}"
    reminder = "Add: it pays as Canna does, until the turn ends."
    examples = shown(
        "plant", "tap: add 1 green or blue", "Alone after `tap:`, the card is tapped as you pay."
    )

    def prepare(self, step: Step) -> None:
        step.resource = unit_of(step)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        extras = board.player(frame.seat).edit()
        total = board.capped(len(extras.pool) + amount, limits.MAX_POOL, "mana in a pool", frame.card)
        extras.pool += [int(frame.step.resource)] * (total - len(extras.pool))
        board.emit_for(frame)


@final
class Pay(NabisVerb):
    spelling = "spend {cost and}"
    wording = "pay {0}"
    examples = shown("plant", "attack: may spend 1 red; if you do, draw 1", "The Canna is tapped for you.")

    def can_act(self, board: Board, frame: Frame) -> bool:
        return canna.can_pay(board, board.player(frame.seat), price_in(frame.step.source.verb))

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        if self.can_act(board, frame):
            canna.pay_unasked(board, frame.seat, price_in(frame.step.source.verb))
            board.changed |= c.FIGURES
            fighters.refresh(board)
            board.emit_for(frame)

    def fault(self, step: Step, ability: Ability) -> str:
        if step.per is not None:
            return "takes a plain number of Canna."
        return "" if step.is_cost or step.optional else "needs 'may' before it, or 'if you do' after it."


def price_in(term: Term) -> Resources:
    """Of a term whose slots are costs."""
    price = resources([])
    for cost in term.terms:
        for meaning, _ in meanings(cost):
            if isinstance(meaning, Resource):
                price.add(meaning.number, cost.numbers[0])
    return price
