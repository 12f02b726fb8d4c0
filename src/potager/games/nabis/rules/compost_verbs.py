"""The verbs that take cards out of either Compost, to any place."""

from typing import final

from mypy_extensions import i64

from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules import piles, selectors
from potager.games.nabis.rules.board import COMPOST, Board
from potager.games.nabis.rules.deck_verbs import place_fault, send
from potager.games.nabis.rules.verb_base import NabisVerb, shown
from potager.model.abilities import Ability, Frame, Step


def _fault(step: Step) -> str:
    return (
        "takes a card that is in a Compost already." if step.resource == c.TO_COMPOST else place_fault(step)
    )


class FromAnyCompost(NabisVerb):
    aims = True

    def _cards(self, board: Board, frame: Frame, seat: i64) -> list[int]:
        selector = frame.step.selector
        is_named = selectors.is_on_side(selector, frame.seat, seat)
        return selectors.among(board, board.player(seat).compost, selector) if is_named else []

    def can_pay(self, board: Board, frame: Frame, amount: i64) -> bool:
        wanted = 1 if frame.step.may_stop else frame.step.picks
        return len(self._cards(board, frame, 0)) + len(self._cards(board, frame, 1)) >= wanted

    def choices(self, board: Board, frame: Frame) -> list[int]:
        own = m.by_card(m.TAKE, self._cards(board, frame, frame.seat))
        return own + m.by_card(m.TAKE_ENEMY, self._cards(board, frame, 1 - frame.seat))

    def aim(self, board: Board, frame: Frame, move: i64) -> i64:
        frame.it_card = m.index_of(move)
        return 0

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        owner = frame.seat if m.type_of(move) == m.TAKE else 1 - frame.seat
        piles.take_from_compost(board, owner, m.index_of(move))
        send(board, frame, owner, m.index_of(move), COMPOST, frame.step.resource)
        if frame.ability.recalls:
            frame.chosen = [*frame.chosen[:-1], frame.it]

    def fault(self, step: Step, ability: Ability) -> str:
        return _fault(step)


@final
class Retrieve(FromAnyCompost):
    spelling = "retrieve {some} from {compost} {place}"
    also = ("(return|put) {some} from {compost} {place}", "shuffle {some} from {compost} {place}")
    wording = "move {0} from {1} {2}"
    examples = shown(
        "treatment", "play: retrieve up to 2 plants from compost to hand", "To its owner’s piles."
    )


@final
class ExileFromCompost(FromAnyCompost):
    spelling = "exile {some} from {compost}"
    wording = "exile {0} from {1}"
    examples = shown("heirloom", "once exile chosen plant from compost: heal 2", "It is then “it”.")
    is_cost = True

    def prepare(self, step: Step) -> None:
        step.resource = c.TO_EXILE


@final
class RetrieveIt(NabisVerb):
    spelling = "retrieve it {place}"
    also = ("(return|put) that card {place}",)
    wording = "move that card from the Compost {0}"
    examples = shown("pesticide", "when attached dies: retrieve it to garden", "If it is still there.")

    def prepare(self, step: Step) -> None:
        step.recalls = True

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        _retrieve(board, frame, frame.it_card, max(0, frame.player))

    def fault(self, step: Step, ability: Ability) -> str:
        return "" if ability.trigger is c.WHEN_ONE_DIES else "works only when another card dies."


@final
class RetrieveThis(NabisVerb):
    spelling = "retrieve this {place}"
    wording = "move this from the Compost {0}"
    also = ("(return|put) (this|this {kind}) from (your|) compost {place}",)
    examples = shown("plant", "dies: retrieve this to top", "If it is still there.")

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        _retrieve(board, frame, frame.card, frame.seat)

    def fault(self, step: Step, ability: Ability) -> str:
        return (
            ""
            if ability.trigger in (c.ON_DEATH, c.FROM_COMPOST)
            else "works only after 'dies:' or 'from compost:'."
        )


def _retrieve(board: Board, frame: Frame, card: i64, seat: i64) -> None:
    if card in board.player(seat).compost:
        piles.take_from_compost(board, seat, card)
        send(board, frame, seat, card, COMPOST, frame.step.resource)
    else:
        frame.it = 0


@final
class RetrieveAll(NabisVerb):
    spelling = "retrieve all {group} from {compost} {place}"
    also = ("(return|put) (all|each) {group} from {compost} {place}",)
    wording = "move all {0} from {1} {2}"
    examples = shown("treatment", "play: retrieve all plants from compost to hand", "The oldest first.")
    plural = True

    def cards_searched(self, board: Board) -> i64:
        """Each that arrives has all figures worked out again."""
        composts = len(board.active.compost) + len(board.defender.compost)
        return composts * (composts + len(board.active.garden) + len(board.defender.garden))

    def perform(self, board: Board, frame: Frame, amount: i64, move: i64) -> None:
        selector = frame.step.selector
        for seat in (1 - frame.seat, frame.seat):
            if selectors.is_on_side(selector, frame.seat, seat):
                for card in selectors.among(board, board.player(seat).compost, selector):
                    _retrieve(board, frame, card, seat)

    def fault(self, step: Step, ability: Ability) -> str:
        return _fault(step)
