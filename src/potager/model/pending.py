"""The ability under way, as every game gives it to the network."""

from typing import Final

from mypy_extensions import i64

from potager.engine.inputs import NOTHING, Inputs
from potager.model import stack
from potager.model.board import Board

# The table's first two zones.
PENDING_CARD: Final = 0
PENDING_STEP: Final = 1


def write_pending(board: Board, inputs: Inputs) -> None:
    """Six facts."""
    if not board.frames:
        inputs.skip(6)
        return
    frame = board.frames[-1]
    inputs.card(PENDING_CARD, frame.card)
    inputs.card(PENDING_STEP, pending_step(board, inputs))
    inputs.flag(True)
    inputs.flag(len(board.frames) > 1)
    inputs.flag(frame.seat == board.turn)
    inputs.levels(frame.left, 2)
    inputs.flag(frame.at + 1 < len(frame.ability.steps))


def pending_step(board: Board, inputs: Inputs) -> i64:
    if not board.frames or board.frames[-1].at < 0:
        return NOTHING
    frame = board.frames[-1]
    return inputs.step(frame.card, frame.ability.number, frame.at)


def answered_step(board: Board, inputs: Inputs, move: i64) -> i64:
    """The step that an answer is to, or the one that it chooses among several."""
    if stack.is_option(move):
        frame = board.frames[-1]
        if frame.step.modes:
            return inputs.step(frame.card, frame.ability.number, frame.step.modes[stack.option_number(move)])
    return pending_step(board, inputs)


def write_option(inputs: Inputs, move: i64) -> None:
    """Three facts."""
    inputs.pick(stack.option_number(move) if stack.is_option(move) else -1, 3)
