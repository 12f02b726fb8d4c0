"""How much a step can cost to run, which `MAX_WORK` limits."""

from typing import Final

from mypy_extensions import i64

from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.verb_base import verb_of
from potager.model.abilities import Step
from potager.model.selectors import Scope

_WORK_OF_A_STEP: Final = 50
_WORK_OF_A_CHANGE: Final = 5  # To a card, against 1 for looking at it.


def work_of(board: Board, step: Step) -> i64:
    """About how many cards a step can look at. It goes by public facts, so every copy of a game agrees."""
    one, other = board.active, board.defender
    gardens: i64 = len(one.garden) + len(other.garden)
    composts: i64 = len(one.compost) + len(other.compost)
    work = _WORK_OF_A_STEP + gardens * (_WORK_OF_A_CHANGE if step.scope is Scope.ALL else 1)
    work += one.static_steps + other.static_steps
    work += (one.static_searches + other.static_searches) * (gardens + composts)
    if step.per is not None or step.condition is not None or (step.is_aimed and step.scope is Scope.NOBODY):
        work += gardens + composts
    return work + verb_of(step).cards_searched(board)
