"""The verbs that act on cards in the Gardens. Each class here with a spelling is part of the language."""

from typing import ClassVar, final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules import piles
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.verb import OnPermanents
from potager.model.abilities import Frame, Step
from potager.model.modifiers import Modifier
from potager.model.selectors import Scope


@final
class Damage(OnPermanents):
    """The only verb whose target can be a Gardener."""

    spelling = "damage {number} to {target}"
    also = ("deal {number} damage to {target}",)
    wording = "deal {0} damage to {1}"
    event = NabisEvent.DAMAGED
    for_fighters = True

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.damage += amount

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        scope = frame.step.scope
        if move == m.CHOOSE_OPPONENT or scope is Scope.OPPONENT or scope is Scope.ALL_PLAYERS:
            board.player(1 - frame.seat).hp -= int(amount)
            board.emit_for(frame, NabisEvent.OPPONENT_DAMAGED, amount)
        if scope is Scope.YOU or scope is Scope.ALL_PLAYERS:
            board.player(frame.seat).hp -= int(amount)
            board.emit_for(frame, NabisEvent.OWNER_DAMAGED, amount)
        if not frame.step.selector.is_players:
            super().perform(board, frame, amount, move)


class Modify(OnPermanents):
    """It gives fighters its step's modifier: for the turn, or after `static:` while its card stays."""

    event = NabisEvent.FIGURES_CHANGED
    for_fighters = True

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.modify(step.modifier, amount)

    def alters(self, permanent: Permanent, step: Step) -> bool:
        return permanent.marks & step.modifier.marks == 0


@final
class Boost(Modify):
    spelling = "boost {target} {gain}"
    wording = "give {0} {1} this turn"


@final
class Weaken(Modify):
    spelling = "weaken {target} {loss}"
    wording = "give {0} {1} this turn"


@final
class PutCounters(OnPermanents):
    spelling = "counter {number} on {target}"
    also = ("put {number} [counter|counters] on {target}",)
    wording = "put [a counter|{0} counters] on {1}"
    event = NabisEvent.COUNTERS_PUT
    for_fighters = True

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.counters += amount


@final
class RemoveCounters(OnPermanents):
    spelling = "remove {number} [counter|counters] from {target}"
    wording = "remove [a counter|{0} counters] from {1}"
    event = NabisEvent.COUNTERS_REMOVED
    for_fighters = True

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.counters = max(0, permanent.counters - amount)

    def alters(self, permanent: Permanent, step: Step) -> bool:
        return permanent.counters > 0


@final
class Destroy(OnPermanents):
    spelling = "destroy {target}"
    wording = "destroy {0}"
    event = NabisEvent.DESTROYED

    def change_all(self, board: Board, permanents: list[Permanent], step: Step, amount: i64) -> None:
        piles.compost(board, permanents)


@final
class Return(OnPermanents):
    spelling = "return {target} to hand"
    wording = "return {0} to hand"
    event = NabisEvent.RETURNED

    def change_all(self, board: Board, permanents: list[Permanent], step: Step, amount: i64) -> None:
        piles.return_to_hand(board, permanents)


@final
class Tap(OnPermanents):
    spelling = "tap {target}"
    wording = "tap {0}"
    event = NabisEvent.TAPPED

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        board.player(permanent.seat).set_tapped(permanent, True)

    def alters(self, permanent: Permanent, step: Step) -> bool:
        return not permanent.tapped


@final
class Untap(OnPermanents):
    spelling = "untap {target}"
    wording = "untap {0}"
    event = NabisEvent.UNTAPPED

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        board.player(permanent.seat).set_tapped(permanent, False)

    def alters(self, permanent: Permanent, step: Step) -> bool:
        return permanent.tapped


@final
class Wake(OnPermanents):
    spelling = "wake {target}"
    wording = "wake {0}"
    event = NabisEvent.WOKEN
    for_fighters = True

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.drowsy = False

    def alters(self, permanent: Permanent, step: Step) -> bool:
        return permanent.drowsy


class Mark(Modify):
    mark: ClassVar[int]
    lasting_wording: ClassVar[str]  # What follows its target after `static:`.

    def prepare(self, step: Step) -> None:
        super().prepare(step)
        step.modifier = Modifier([], self.mark)


@final
class ForbidAttack(Mark):
    spelling = "forbid {target} to attack"
    wording = "stop {0} from attacking this turn"
    lasting_wording = "can’t attack"
    event = NabisEvent.ATTACK_FORBIDDEN
    mark = c.CANT_ATTACK


@final
class ForbidBlock(Mark):
    spelling = "forbid {target} to block"
    wording = "stop {0} from blocking this turn"
    lasting_wording = "can’t block"
    event = NabisEvent.BLOCK_FORBIDDEN
    mark = c.CANT_BLOCK


@final
class Sneak(Mark):
    spelling = "sneak {target}"
    wording = "make {0} unblockable this turn"
    lasting_wording = "can’t be blocked"
    event = NabisEvent.MADE_UNBLOCKABLE
    mark = c.UNBLOCKABLE


def minds_tapping(step: Step) -> bool:
    """Whether paying for its ability can change what it does."""
    state = step.selector.state
    for measure in (step.condition, step.per):
        state |= 0 if measure is None else measure.selector.state
    return state & (c.TAPPED | c.UNTAPPED) != 0 or isinstance(step.verb, (Tap, Untap))
