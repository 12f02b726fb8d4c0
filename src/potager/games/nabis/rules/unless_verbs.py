"""The verbs behind "unless your opponent pays": a choice that is another Gardener's, and paying Canna."""

import re
from typing import final

from mypy_extensions import i64

from potager.abilities.wording import mode_text
from potager.games.nabis.rules import canna
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.verb import OnGardeners, seats_of
from potager.games.nabis.rules.verb_base import NabisVerb, shown
from potager.model import stack
from potager.model.abilities import Ability, Frame, Step
from potager.model.costs import Resources
from potager.model.selectors import Scope
from potager.model.verbs import mode_places


@final
class PlayerChooses(NabisVerb):
    spelling = "{player} chooses one"
    wording = "make {0} choose one"
    examples = shown(
        "plant",
        "dies: opponent chooses one: opponent loses 2 hp or recover this",
        "This is “unless they pay”: the first is offered only if it can be done in full.",
    )
    opens_modes = True
    aims = True

    def chooser(self, board: Board, frame: Frame) -> i64:
        seats = seats_of(board, frame)
        return seats[0] if seats else frame.seat

    def can_act(self, board: Board, frame: Frame) -> bool:
        """This is asked before the card is played, when "that Gardener" is not yet known."""
        return True

    def choices(self, board: Board, frame: Frame) -> list[int]:
        """The others are offered even if they would do nothing, so that nobody is made to pay."""
        probe, modes = frame.copy(), frame.step.modes
        probe.at = modes[0]
        can_pay = probe.step.verb.can_pay(board, probe, probe.step.amount_in(board, probe))
        return [stack.option(number) for number in range(0 if can_pay else 1, len(modes))]

    def option_text(self, board: Board, frame: Frame, number: i64) -> str:
        """The card speaks to its owner, and it is another who reads this."""
        steps = frame.ability.steps
        own = [steps[at] for at in mode_places(frame.step, number, len(steps))]
        text = mode_text([step.source for step in own])
        if len(own) == 1 and own[0].scope is frame.step.scope:
            order = re.fullmatch(r"(?i)(?:make )?(?:your opponent|that Gardener) (\w+?)s? (.+)", text)
            if order:
                return f"{order[1]} {order[2].replace('their ', 'your ')}"
        return f"let it happen: “{text}”"

    def fault(self, step: Step, ability: Ability) -> str:
        is_one = step.scope is Scope.OPPONENT or step.scope is Scope.THAT_PLAYER
        return "" if is_one else "needs 'opponent' or 'that gardener'."


@final
class PlayerPays(OnGardeners):
    spelling = "{player} pays {number} any"
    also = ("{player} pays {number} (canna|mana|)",)
    wording = "make {0} pay {1} of any colour"
    examples = shown(
        "treatment",
        "play: opponent chooses one: opponent pays 2 any or draw 2",
        "Their Canna is tapped for them, if they have enough.",
    )

    def can_pay(self, board: Board, frame: Frame, amount: i64) -> bool:
        price = Resources(0, 0, 0, 0, amount)
        return all(canna.can_pay(board, board.player(seat), price) for seat in seats_of(board, frame))

    def do(self, board: Board, frame: Frame, seat: i64, amount: i64) -> None:
        price = Resources(0, 0, 0, 0, amount)
        if canna.can_pay(board, board.player(seat), price):
            canna.pay_unasked(board, seat, price)
            board.emit_for(frame)
