"""What NABIS's verbs have in common. The verbs are in garden_verbs.py and pile_verbs.py."""

from typing import ClassVar

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import fighters, selectors, twins
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board, Permanent
from potager.model.abilities import Ability, Frame, Step, Verb
from potager.model.events import Common, EventType
from potager.model.selectors import Scope


class NabisVerb(Verb[Board]):
    def would_change(self, board: Board, frame: Frame) -> bool:
        """Given that it can act, and as far as its owner can tell. The owner knows the deck's cards (N19)."""
        return True

    def cards_searched(self, board: Board) -> i64:
        """About how many cards of the decks it goes through."""
        return 0

    def fault(self, step: Step, ability: Ability) -> str:
        """Why it can never work here, to follow its spelling in a message about a sheet."""
        return ""


def verb_of(step: Step) -> NabisVerb:
    assert isinstance(step.verb, NabisVerb)
    return step.verb


class OnPermanents(NabisVerb):
    """A verb whose `{target}` is cards in the Gardens. It gives `change`, or `change_all` if they leave."""

    event: ClassVar[EventType] = Common.STEP_RESOLVED
    for_fighters: ClassVar[bool] = False

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        raise NotImplementedError

    def alters(self, permanent: Permanent, step: Step) -> bool:
        """Whether `change` would make a difference."""
        return True

    def change_all(self, board: Board, permanents: list[Permanent], step: Step, amount: i64) -> None:
        board.changed |= c.FIGURES
        for permanent in permanents:
            self.change(board, permanent, step, amount)
            board.point_at(permanent)

    def prepare(self, step: Step) -> None:
        if self.for_fighters:
            step.selector.required |= c.FIGHTS

    def can_act(self, board: Board, frame: Frame) -> bool:
        selector = frame.step.selector
        if selector.scope is Scope.CHOSEN or selector.scope is Scope.ALL:
            return selectors.has_members(board, selector, frame.seat, frame.serial)
        return selector.scope not in (Scope.THIS, Scope.IT) or len(_targets(board, frame)) > 0

    def would_change(self, board: Board, frame: Frame) -> bool:
        step = frame.step
        if step.scope is Scope.CHOSEN:
            able = selectors.members(board, step.selector, frame.seat, frame.serial)
        elif step.scope is Scope.THIS or step.scope is Scope.ALL:
            able = _targets(board, frame)
        else:
            return True
        return any(self.alters(permanent, step) for permanent in able)

    def choices(self, board: Board, frame: Frame) -> list[int]:
        seat, selector = frame.seat, frame.step.selector
        able = selectors.members(board, selector, seat, frame.serial)
        moves = [m.CHOOSE_OPPONENT] if selector.scope is Scope.CHOSEN_TARGET else []
        twins.add_one_of_each(board, moves, m.CHOOSE_ENEMY, [each for each in able if each.seat != seat])
        twins.add_one_of_each(board, moves, m.CHOOSE_OWN, [each for each in able if each.seat == seat])
        return moves

    def aim(self, board: Board, frame: Frame, move: i64) -> i64:
        return 0 if move == m.CHOOSE_OPPONENT else m.permanent_of(board, frame.seat, move).serial

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        permanents = _targets(board, frame)
        if permanents:
            self.change_all(board, permanents, frame.step, amount)
            fighters.refresh(board)
            board.emit_for(frame, self.event, amount)


def _targets(board: Board, frame: Frame) -> list[Permanent]:
    selector = frame.step.selector
    if selector.scope is Scope.ALL:
        return selectors.members(board, selector, frame.seat, frame.serial)
    found = board.find(frame.serial if selector.scope is Scope.THIS else frame.it)
    return [] if found is None or (c.is_for_fighters(selector) and not found.card.fights) else [found]
