"""The two commonest kinds of verb: those that act on cards in the Gardens, and on Gardeners."""

from typing import ClassVar, Final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import canna, fighters, selectors, triggers, twins
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.verb_base import NabisVerb
from potager.model import stack
from potager.model.abilities import Ability, Frame, Step
from potager.model.cards import NO_CARD
from potager.model.costs import Resources
from potager.model.events import Common, EventType
from potager.model.selectors import Scope

CHOOSE_YOURSELF: Final = stack.option(0)
THE_OPPONENT: Final = -1  # In place of a serial, among what a frame has chosen.


def _bearer(board: Board, frame: Frame) -> Permanent | None:
    source = board.find(frame.serial)
    return board.find(frame.it if source is None else source.extras.bearer)


def _members(board: Board, frame: Frame) -> list[Permanent]:
    selector = frame.step.selector
    if selector.state & c.BEARER and board.find(frame.serial) is None:
        bearer = _bearer(board, frame)
        return [bearer] if bearer is not None and selector.admits(bearer.tags, bearer) else []
    found = selectors.members(board, selector, frame.seat, frame.serial)
    if selector.state & c.OF_THAT_PLAYER and frame.player >= 0:
        found = [each for each in found if each.seat == frame.player]
    return selectors.foremost(found, selector.state) if selector.state & c.RANKED else found


def seats_of(board: Board, frame: Frame) -> list[int]:
    """Those that the step in hand is about, the opponent first. With no words for it, its owner."""
    step, seat = frame.step, frame.seat
    if step.scope is Scope.OPPONENT:
        return [1 - seat]
    if step.scope is Scope.ALL_PLAYERS:
        return [1 - seat, seat]
    if step.scope is Scope.THAT_PLAYER and step.selector.state & c.BEARER:
        bearer = _bearer(board, frame)
        return [] if bearer is None else [bearer.seat]
    if step.scope is Scope.THAT_PLAYER or step.scope is Scope.CHOSEN_PLAYER:
        return [frame.player] if frame.player >= 0 else []
    return [seat]


class OnGardeners(NabisVerb):
    """A verb that its `{player}` does, or else its owner. It gives `do`."""

    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        raise NotImplementedError

    def can_act(self, board: Board, frame: Frame) -> bool:
        return True

    def choices(self, board: Board, frame: Frame) -> list[int]:
        return [m.CHOOSE_OPPONENT, CHOOSE_YOURSELF]

    def option_text(self, board: Board, frame: Frame, number: i64) -> str:
        return "Yourself"

    def aim(self, board: Board, frame: Frame, move: i64) -> i64:
        frame.player = 1 - frame.seat if move == m.CHOOSE_OPPONENT else frame.seat
        return frame.it

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        for seat in seats_of(board, frame):
            self.do(board, frame, seat, amount)


class OnPermanents(NabisVerb):
    """A verb whose `{target}` is cards in the Gardens. It gives `change`, or `change_all` if they leave."""

    event: ClassVar[EventType] = Common.STEP_RESOLVED
    for_fighters: ClassVar[bool] = False
    for_gardeners: ClassVar[bool] = False  # Its target may be one too.
    is_targeted: ClassVar[bool] = True  # Hexproof and the like keep a card from being chosen for it.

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

    def fault(self, step: Step, ability: Ability) -> str:
        is_gardener = step.selector.is_players or step.scope is Scope.CHOSEN_TARGET
        return "works only on cards, not on a Gardener." if is_gardener and not self.for_gardeners else ""

    def able(self, board: Board, frame: Frame) -> list[Permanent]:
        """Those that could be chosen."""
        found = _members(board, frame)
        if not board.is_rich:
            return found
        return [
            each
            for each in found
            if not frame.excludes(each.serial)
            and (not self._is_targeting(frame) or can_choose(board, frame, each))
            and (not frame.step.is_cost or self.pays(each, frame.step))
        ]

    def _is_targeting(self, frame: Frame) -> bool:
        return self.is_targeted and frame.at >= frame.ability.cost_steps

    def pays(self, permanent: Permanent, step: Step) -> bool:
        """Whether doing it to this card would count, as a cost."""
        return True

    def can_act(self, board: Board, frame: Frame) -> bool:
        selector = frame.step.selector
        if board.is_rich and selector.scope is Scope.CHOSEN:
            return len(self.able(board, frame)) > 0
        if board.is_rich and selector.scope is Scope.ALL:
            return len(_members(board, frame)) > 0
        if selector.scope is Scope.CHOSEN or selector.scope is Scope.ALL:
            return selectors.has_members(board, selector, frame.seat, frame.serial)
        if selector.scope is Scope.CHOSEN_TARGET and frame.excludes(THE_OPPONENT):
            return len(self.able(board, frame)) > 0
        return selector.scope not in (Scope.THIS, Scope.IT) or len(_named(board, frame)) > 0

    def can_pay(self, board: Board, frame: Frame, amount: i64) -> bool:
        step = frame.step
        if step.scope is Scope.CHOSEN:
            return len(self.able(board, frame)) >= (1 if step.may_stop else step.picks)
        named = _named(board, frame) if step.scope in (Scope.THIS, Scope.IT, Scope.ALL) else []
        return self.can_act(board, frame) and all(self.pays(each, step) for each in named)

    def would_change(self, board: Board, frame: Frame) -> bool:
        step = frame.step
        if step.scope is Scope.CHOSEN:
            able = self.able(board, frame)
        elif step.scope is Scope.THIS or step.scope is Scope.ALL:
            able = _named(board, frame)
        else:
            return True
        return any(self.alters(permanent, step) for permanent in able)

    def choices(self, board: Board, frame: Frame) -> list[int]:
        seat, scope = frame.seat, frame.step.scope
        if scope is Scope.CHOSEN_PLAYER:
            return [m.CHOOSE_OPPONENT, CHOOSE_YOURSELF]
        able = self.able(board, frame)
        moves = (
            [m.CHOOSE_OPPONENT] if scope is Scope.CHOSEN_TARGET and not frame.excludes(THE_OPPONENT) else []
        )
        twins.add_one_of_each(board, moves, m.CHOOSE_ENEMY, [each for each in able if each.seat != seat])
        twins.add_one_of_each(board, moves, m.CHOOSE_OWN, [each for each in able if each.seat == seat])
        return moves

    def option_text(self, board: Board, frame: Frame, number: i64) -> str:
        return "Yourself"

    def aim(self, board: Board, frame: Frame, move: i64) -> i64:
        if move == m.CHOOSE_OPPONENT or move == CHOOSE_YOURSELF:
            frame.player = frame.seat if move == CHOOSE_YOURSELF else 1 - frame.seat
            if frame.step.scope is Scope.CHOSEN_PLAYER:
                return frame.it
            frame.it_card = NO_CARD
            return THE_OPPONENT if frame.ability.recalls else 0
        permanent = self.pick(board, frame, move)
        frame.it, frame.it_card, frame.player = permanent.serial, permanent.number, permanent.seat
        triggers.note_figures(frame, permanent)
        return permanent.serial

    def pick(self, board: Board, frame: Frame, move: i64) -> Permanent:
        permanent = m.permanent_of(board, frame.seat, move)
        if board.is_rich and self._is_targeting(frame):
            note_choice(board, frame, permanent)
        return permanent

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        permanents = targets(board, frame, move)
        if permanents:
            self.act(board, frame, permanents, amount)

    def act(self, board: Board, frame: Frame, permanents: list[Permanent], amount: i64) -> None:
        frame.amount = len(permanents) + (frame.amount if frame.picked > 1 else 0)
        self.change_all(board, permanents, frame.step, amount)
        fighters.refresh(board)
        board.emit_for(frame, self.event, amount)


def _toll(frame: Frame, permanent: Permanent) -> Resources:
    return Resources(0, 0, 0, 0, permanent.extras.toll if permanent.seat != frame.seat else 0)


def can_choose(board: Board, frame: Frame, permanent: Permanent) -> bool:
    """Hexproof, protection or an unpaid ward may keep a card from being chosen."""
    source = board.find(frame.serial)
    colors = board.card(frame.card).colors if source is None else source.colors
    return selectors.can_be_chosen(permanent, colors, frame.seat) and (
        permanent.extras.toll == 0 or canna.can_pay(board, board.player(frame.seat), _toll(frame, permanent))
    )


def note_choice(board: Board, frame: Frame, permanent: Permanent) -> None:
    toll = _toll(frame, permanent)
    if toll.total:
        canna.pay_unasked(board, frame.seat, toll)
        board.emit(NabisEvent.TOLL_PAID, frame.seat, permanent.number, toll.total)
    triggers.tell(board, c.WHEN_TARGETED, permanent)
    if board.card(frame.card).kind == c.TREATMENT:
        triggers.tell(board, c.WHEN_TREATED, permanent)


def targets(board: Board, frame: Frame, move: i64) -> list[Permanent]:
    """The cards that the step in hand acts on, with this answer."""
    step = frame.step
    if m.type_of(move) == m.CHOOSE_OWN or m.type_of(move) == m.CHOOSE_ENEMY:
        return [m.permanent_of(board, frame.seat, move)]
    found = [] if step.is_aimed or step.selector.is_players else _named(board, frame)
    if found and step.selector.state & c.AT_RANDOM:
        found = [found[board.chance.below(len(found))]]
        frame.it, frame.it_card, frame.player = found[0].serial, found[0].number, found[0].seat
    return found


def _named(board: Board, frame: Frame) -> list[Permanent]:
    selector = frame.step.selector
    if selector.scope is Scope.ALL:
        return _members(board, frame)
    if selector.state & c.THEM:
        able = board.permanents()
        return [each for each in able if each.serial in frame.chosen and selector.admits(each.tags, each)]
    found = board.find(frame.serial if selector.scope is Scope.THIS else frame.it)
    return [] if found is None or (c.is_for_fighters(selector) and not found.fights) else [found]
