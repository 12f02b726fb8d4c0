"""The verb and the counts that mean the same in every game."""

from typing import Final, final

from mypy_extensions import i64

from potager.abilities.wording import mode_text
from potager.model import stack
from potager.model.abilities import Count, Frame, Step, Verb
from potager.model.board import Board
from potager.model.selectors import Selector


@final
class ChooseOne(Verb[Board]):
    """The stack goes on with the steps of the mode that is chosen."""

    spelling = "choose one"
    also = ("(choose|pick|do) (one|1) (of following|of these|)", "(choose|either)")
    wording = "choose one"
    opens_modes = True
    aims = True

    def choices(self, board: Board, frame: Frame) -> list[int]:
        """A mode that could do nothing is not offered."""
        probe = frame.copy()
        moves: list[int] = []
        for number in range(len(frame.step.modes)):
            for at in mode_places(frame.step, number, len(frame.ability.steps)):
                probe.at = at
                if stack.can_act(board, probe):
                    moves.append(stack.option(number))
                    break
                if probe.step.is_cost:
                    break
        return moves

    def option_text(self, board: Board, frame: Frame, number: i64) -> str:
        steps = frame.ability.steps
        return mode_text([steps[at].source for at in mode_places(frame.step, number, len(steps))])


def mode_places(step: Step, number: int, steps: int) -> list[int]:
    """Of the steps of one mode, in an ability with so many."""
    bounds = [*step.modes, steps]
    return list(range(bounds[number], bounds[number + 1]))


class _Recalled(Count[Board]):
    recalls = True

    def of(self, board: Board, selector: Selector, seat: i64, serial: i64) -> i64:
        return 1


@final
class PaidX(_Recalled):
    def within(self, board: Board, selector: Selector, frame: Frame) -> i64:
        return frame.x


@final
class ThatMuch(_Recalled):
    def within(self, board: Board, selector: Selector, frame: Frame) -> i64:
        return frame.amount


PAID_X: Final = PaidX()
