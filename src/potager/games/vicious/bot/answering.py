"""Greedy's answers to what a sheet's cards ask, for whichever gardener is asked."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.bot.card_values import Evaluator
from potager.games.vicious.rules import lasting, resolving
from potager.games.vicious.rules.board import GARDENING, RESOLVING, Board
from potager.games.vicious.rules.gardening import clear_empty_plots
from potager.model import stack

# In a trial, later questions and further answers are not weighed.
_MAX_WEIGHED: Final = 6
_MAX_TRIED: Final = 10


def rate_answers(board: Board, moves: list[i64]) -> list[float]:
    seat = stack.chooser(board)
    evaluator = Evaluator(board, seat)
    rated: list[float] = []
    for move in moves:
        trial = board.copy()
        resolving.answer(trial, move)
        resolving.finish_plainly(trial)
        clear_empty_plots(trial)
        lasting.refresh(trial)
        rated.append(evaluator.advantage([evaluator.value(trial, garden.seat) for garden in trial.gardens]))
    return rated


def resolve_all(board: Board) -> None:
    """For a trial in the middle of a turn: goes on until no ability is under way."""
    weighed: i64 = 0
    while board.phase is RESOLVING:
        moves = resolving.choices(board)[:_MAX_TRIED]
        rated = rate_answers(board, moves) if weighed < _MAX_WEIGHED and len(moves) > 1 else [0.0]
        weighed += 1
        resolving.answer(board, moves[rated.index(max(rated))])
        if resolving.run(board):
            board.phase = GARDENING
