"""The verbs that share out damage or counters, a point at a time."""

from typing import ClassVar, final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import damage, fighters, selectors, triggers, twins, verb
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.verb_base import NabisVerb, shown
from potager.model.abilities import Frame, Step
from potager.model.language import selector_of
from potager.model.selectors import Selector


class Dividing(NabisVerb):
    """A card is chosen once, for ward and the like, however many points it gets."""

    repeats = True
    reaches_opponent: ClassVar[bool] = False

    def prepare(self, step: Step) -> None:
        terms = step.source.verb.terms
        step.other, step.recalls = selector_of(terms[0].terms[0]) if terms else Selector(), True
        step.other.required |= c.FIGHTS

    def can_act(self, board: Board, frame: Frame) -> bool:
        return self.has_choices(board, frame)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        frame.left, frame.chosen = board.capped(amount, c.MAX_X, "to divide", frame.card), []

    def choices(self, board: Board, frame: Frame) -> list[int]:
        group, seat = frame.step.other, frame.seat
        assert group is not None
        able = [
            each
            for each in selectors.members(board, group, seat, frame.serial)
            if each.serial in frame.chosen or verb.can_choose(board, frame, each)
        ]
        moves: list[int] = [m.CHOOSE_OPPONENT] if self.reaches_opponent else []
        twins.add_one_of_each(board, moves, m.CHOOSE_ENEMY, [each for each in able if each.seat != seat])
        twins.add_one_of_each(board, moves, m.CHOOSE_OWN, [each for each in able if each.seat == seat])
        return moves

    def repeat(self, board: Board, frame: Frame, move: i64) -> None:
        permanent = None if move == m.CHOOSE_OPPONENT else m.permanent_of(board, frame.seat, move)
        if permanent is not None and permanent.serial not in frame.chosen:
            frame.chosen = [*frame.chosen, permanent.serial]
            verb.note_choice(board, frame, permanent)
        self.give(board, frame, permanent)

    def give(self, board: Board, frame: Frame, permanent: Permanent | None) -> None:
        """One point, to the opponent if to no card."""
        source, blows = damage.dealer(board, frame), damage.Blows(board, False)
        if permanent is not None:
            blows.to_fighter(source, permanent, 1)
            board.point_at(permanent)
            board.changed |= c.FIGURES
            board.emit_for(frame, NabisEvent.DAMAGED, 1)
        elif blows.to_gardener(source, 1 - frame.seat, 1):
            board.emit_for(frame, NabisEvent.OPPONENT_DAMAGED, 1)
        blows.finish()


_DEAL = "(deal|this deals|this {kind} deals|it deals|) {number} damage divided (as you choose|) among"


@final
class DivideDamage(Dividing):
    spelling = "divide {number} damage"
    also = (f"{_DEAL} (any|) target",)
    wording = "divide {0} damage among any targets"
    examples = shown("treatment", "play: divide 3 damage", "A point at a time, to fighters or your opponent.")
    reaches_opponent = True


@final
class DivideDamageAmong(Dividing):
    spelling = "divide {number} damage among {others}"
    also = (f"{_DEAL} (target|) {{others}}",)
    wording = "divide {0} damage among {1}"
    examples = shown("treatment", "play: divide 3 damage among attacking fighters", "A point at a time.")


@final
class DivideCounters(Dividing):
    spelling = "divide {number} [counter|counters] among {others}"
    also = ("distribute {number} (+1/+1|) counter among (target|) {others}",)
    wording = "divide {0} [counter|counters] among {1}"
    examples = shown("treatment", "play: divide 3 counters among fighters you control", "One at a time.")

    def give(self, board: Board, frame: Frame, permanent: Permanent | None) -> None:
        assert permanent is not None
        permanent.counters += 1
        triggers.tell(board, c.WHEN_GROWING, permanent, 1)
        board.changed |= c.FIGURES
        fighters.refresh(board)
        board.point_at(permanent)
        board.emit_for(frame, NabisEvent.COUNTERS_PUT, 1)
