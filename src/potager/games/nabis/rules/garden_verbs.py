"""The verbs that act on cards in the Gardens. Each class here with a spelling is part of the language."""

from typing import ClassVar, final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import damage, fighters, limits, piles, triggers, verb_base
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import Board, Permanent
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.extras import Effect
from potager.games.nabis.rules.verb import OnPermanents, seats_of, targets
from potager.games.nabis.rules.verb_base import shown
from potager.model.abilities import Frame, Step
from potager.model.events import Common
from potager.model.modifiers import Duration, Modifier


class Hurt(OnPermanents):
    for_fighters = True
    for_gardeners = True

    def source(self, board: Board, frame: Frame) -> Permanent | None:
        return damage.dealer(board, frame)

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        source, blows = self.source(board, frame), damage.Blows(board, False)
        frame.amount = 0
        if source is None:
            return
        is_players = frame.step.selector.is_players
        for seat in seats_of(board, frame) if is_players else [1 - frame.seat] * (move == m.CHOOSE_OPPONENT):
            dealt = blows.to_gardener(source, seat, amount)
            frame.amount += dealt
            event = NabisEvent.OWNER_DAMAGED if seat == frame.seat else NabisEvent.OPPONENT_DAMAGED
            if dealt:
                board.emit(event, frame.seat, source.number, dealt)
        permanents = targets(board, frame, move)
        for permanent in permanents:
            frame.amount += blows.to_fighter(source, permanent, amount)
            board.point_at(permanent)
        if permanents:
            board.changed |= c.FIGURES
            fighters.refresh(board)
            board.emit(NabisEvent.DAMAGED, frame.seat, source.number, amount)
        blows.finish()


@final
class Damage(Hurt):
    spelling = "damage {number} to {target}"
    also = (
        "(deal|this deals|this {kind} deals|) {number} damage to {target}",
        "{target} take {number} damage",
    )
    wording = "deal {0} damage to {1}"
    examples = shown("treatment", "play: damage 2 to chosen target", "To fighters or to Gardeners.")
    is_basic = True


class Lasting(OnPermanents):
    """It works for its duration, or after `static:` while its card stays. It gives `apply`."""

    lasts = "this turn"
    usual: ClassVar[Duration] = Duration.THIS_TURN

    def holder(self, board: Board, frame: Frame) -> i64:
        """The seat that `apply` is given."""
        return frame.seat

    def act(self, board: Board, frame: Frame, permanents: list[Permanent], amount: i64) -> None:
        step = frame.step
        until = self.usual if step.duration is Duration.USUAL else step.duration
        seat = self.holder(board, frame)
        source = frame.serial if until is Duration.WHILE_THIS_STAYS else 0
        if until is Duration.WHILE_THIS_STAYS and board.find(source) is None:
            return
        effect = Effect(frame.card, frame.ability, frame.at, amount, seat, until, source)
        for permanent in permanents:
            if len(permanent.extras.effects) >= limits.MAX_EFFECTS:
                board.reach_limit(limits.MAX_EFFECTS, "lasting effects on one card", frame.card)
            permanent.edit().effects = [*permanent.extras.effects[1 - limits.MAX_EFFECTS :], effect]
            board.point_at(permanent)
        board.changed |= c.FIGURES
        fighters.refresh(board)
        board.emit_for(frame, Common.STEP_RESOLVED, amount)


class Modify(Lasting):
    """It gives fighters its step's modifier. For the turn, that is added to their own."""

    event = NabisEvent.FIGURES_CHANGED
    for_fighters = True
    is_basic = True
    layer = verb_base.ADDING

    def act(self, board: Board, frame: Frame, permanents: list[Permanent], amount: i64) -> None:
        if frame.step.duration is Duration.USUAL:
            OnPermanents.act(self, board, frame, permanents, amount)
        else:
            super().act(board, frame, permanents, amount)

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.modify(step.modifier, amount)

    def apply(self, permanent: Permanent, step: Step, times: i64, seat: i64) -> None:
        fighters.modify(step.modifier, times, permanent)

    def alters(self, permanent: Permanent, step: Step) -> bool:
        return permanent.marks & step.modifier.marks == 0 or step.duration is not Duration.USUAL


@final
class Boost(Modify):
    changes_figures = True
    spelling = "boost {target} {gain}"
    also = ("{target} (each|) (get|have|gain) (a additional|) {gain}", "(pump|buff) {target} (by|) {gain}")
    wording = "give {0} {1}"
    lasting_wording = "{0} [has|have] {1}"
    examples = shown("treatment", "play: boost chosen fighter power 2 toughness 2", "For this turn.")


@final
class Weaken(Modify):
    changes_figures = True
    spelling = "weaken {target} {loss}"
    also = ("{target} (each|) (get|have) (a additional|) {loss}",)
    wording = "give {0} {1}"
    lasting_wording = "{0} [has|have] {1}"
    examples = shown(
        "treatment", "play: weaken chosen fighter toughness 2 for good", "At 0 toughness it dies."
    )


@final
class PutCounters(OnPermanents):
    spelling = "counter {number} on {target}"
    also = (
        "(put|add|place) {number} (+1/+1|) counter (on|to) {target}",
        "{target} (get|gain) {number} (+1/+1|) counter",
    )
    wording = "put [a counter|{0} counters] on {1}"
    event = NabisEvent.COUNTERS_PUT
    examples = shown("treatment", "play: counter 1 on chosen fighter", "Each is +1/+1, and stays.")
    is_basic = True
    for_fighters = True

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.counters += amount
        if board.is_rich:
            triggers.tell(board, c.WHEN_GROWING, permanent, amount)


@final
class RemoveCounters(OnPermanents):
    spelling = "remove {number} [counter|counters] from {target}"
    wording = "remove [a counter|{0} counters] from {1}"
    event = NabisEvent.COUNTERS_REMOVED
    examples = shown("treatment", "play: remove 1 counter from chosen fighter", "As many as there are.")
    is_basic = True
    also = ("remove {number} +1/+1 counter from {target}",)
    is_cost = True
    for_fighters = True

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.counters = max(0, permanent.counters - amount)

    def alters(self, permanent: Permanent, step: Step) -> bool:
        return permanent.counters > 0

    def pays(self, permanent: Permanent, step: Step) -> bool:
        return permanent.counters >= step.number


@final
class ClearCounters(OnPermanents):
    spelling = "remove all counters from {target}"
    also = ("remove all +1/+1 counter from {target}",)
    wording = "remove all counters from {0}"
    examples = shown("treatment", "play: remove all counters from chosen fighter", "However many there are.")
    for_fighters = True

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.counters = 0

    def alters(self, permanent: Permanent, step: Step) -> bool:
        return permanent.counters > 0


@final
class Destroy(OnPermanents):
    spelling = "destroy {target}"
    wording = "destroy {0}"
    event = NabisEvent.DESTROYED
    examples = shown("treatment", "play: destroy chosen fighter", "It goes to its owner’s Compost.")
    is_basic = True
    also = ("kill {target}",)

    def act(self, board: Board, frame: Frame, permanents: list[Permanent], amount: i64) -> None:
        super().act(board, frame, permanents, amount)
        if frame.ability.recalls:  # One that was saved is not counted as destroyed this way.
            frame.amount -= len([each for each in permanents if each.place >= 0])

    def change_all(self, board: Board, permanents: list[Permanent], step: Step, amount: i64) -> None:
        piles.compost(board, fighters.unsaved(board, permanents) if board.is_rich else permanents)


@final
class Return(OnPermanents):
    spelling = "return {target} to hand"
    wording = "return {0} to hand"
    event = NabisEvent.RETURNED
    examples = shown("treatment", "play: return chosen fighter to hand", "Its owner’s.")
    is_basic = True
    also = ("return {target} to (your|its owner's|their owner's|owner's|their|its) hand", "bounce {target}")
    is_cost = True

    def change_all(self, board: Board, permanents: list[Permanent], step: Step, amount: i64) -> None:
        piles.remove(board, permanents, c.TO_HAND)


@final
class Tap(OnPermanents):
    spelling = "tap {target}"
    wording = "tap {0}"
    event = NabisEvent.TAPPED
    examples = shown("treatment", "play: tap chosen enemy fighter", "It can’t block until it untaps.")
    is_basic = True
    is_cost = True

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        board.player(permanent.seat).set_tapped(permanent, True)

    def alters(self, permanent: Permanent, step: Step) -> bool:
        return not permanent.tapped

    def pays(self, permanent: Permanent, step: Step) -> bool:
        return not permanent.tapped


@final
class Untap(OnPermanents):
    spelling = "untap {target}"
    wording = "untap {0}"
    event = NabisEvent.UNTAPPED
    examples = shown("treatment", "play: untap chosen your fighter", "Canna can be untapped too.")
    is_basic = True

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        board.player(permanent.seat).set_tapped(permanent, False)

    def alters(self, permanent: Permanent, step: Step) -> bool:
        return permanent.tapped


@final
class Wake(OnPermanents):
    spelling = "wake {target}"
    wording = "wake {0}"
    event = NabisEvent.WOKEN
    examples = shown("plant", "play: wake this", "It is no longer drowsy.")
    is_basic = True
    for_fighters = True

    def change(self, board: Board, permanent: Permanent, step: Step, amount: i64) -> None:
        permanent.drowsy = False

    def alters(self, permanent: Permanent, step: Step) -> bool:
        return permanent.drowsy


class Mark(Modify):
    mark: ClassVar[int]

    def prepare(self, step: Step) -> None:
        super().prepare(step)
        step.modifier = Modifier([], self.mark)


@final
class ForbidAttack(Mark):
    spelling = "forbid {target} to attack"
    wording = "stop {0} from attacking"
    lasting_wording = "{0} can’t attack"
    event = NabisEvent.ATTACK_FORBIDDEN
    examples = shown("treatment", "play: forbid chosen fighter to attack", "For this turn.")
    also = ("{target} can't attack",)
    mark = c.CANT_ATTACK


@final
class ForbidBlock(Mark):
    spelling = "forbid {target} to block"
    wording = "stop {0} from blocking"
    lasting_wording = "{0} can’t block"
    event = NabisEvent.BLOCK_FORBIDDEN
    examples = shown("treatment", "play: forbid chosen fighter to block", "For this turn.")
    also = ("{target} can't block",)
    mark = c.CANT_BLOCK


@final
class Sneak(Mark):
    spelling = "sneak {target}"
    wording = "make {0} unblockable"
    lasting_wording = "{0} can’t be blocked"
    event = NabisEvent.MADE_UNBLOCKABLE
    examples = shown("treatment", "play: sneak chosen your fighter", "For this turn.")
    also = ("{target} (can't be blocked|is unblockable)",)
    mark = c.UNBLOCKABLE


def minds_tapping(step: Step) -> bool:
    """Whether paying for its ability can change what it does."""
    state = step.selector.state
    for measure in (step.condition, step.per):
        state |= 0 if measure is None else measure.selector.state
    return state & (c.TAPPED | c.UNTAPPED) != 0 or isinstance(step.verb, (Tap, Untap))
