"""Finds the legal moves and makes one, for a turn, a question or an ability alike."""

from typing import Any

from potager.engine.errors import quoted
from potager.model import stack
from potager.prototype.board import Board
from potager.prototype.mistakes import mistake
from potager.prototype.moves import Move
from potager.prototype.verb import answers


def offered(board: Board) -> list[Move]:
    if board.offered is None:
        if board.is_over:
            board.offered = []
        elif board.frames and board.in_hand is None:
            board.offered = list(answers(board).values())
        else:
            rules: Any = board.rules  # Or else compiled code would insist on a list.
            moves = board.checked_moves(rules.moves(board))
            if not moves:
                why = f"is asked {quoted(board.question)}" if board.question else "is to move"
                raise mistake(f"seat {board.seat} {why}, but {board.rules.title} gives it no move.")
            board.offered = moves
    return board.offered


def play(board: Board, place: int) -> None:
    """Make the legal move at this place, and run on to the next decision."""
    move, question = offered(board)[place], board.in_hand
    if question is None and board.frames:
        stack.answer(board, list(answers(board))[place])
    else:
        if board.listener is not None and _may_probe(board, move):
            board.reveal()
        board.rules.play(board, move)
    if question is not None:
        board.questions.remove(question)
    board.offered, board.spelt = None, []
    board.run_on()


def _may_probe(board: Board, move: Move) -> bool:
    """Whether it could be a guess, which the rules answer without moving a card. Undo would give another."""
    is_hidden = bool(move.target_zone) and not board.places[move.target_zone].shows(board.seat)
    is_challenge = board.seat != board.turn and not move.card
    return is_hidden or is_challenge or move.seat is not None or bool(move.option)


def totals(board: Board) -> list[Any]:
    """Each side's points."""
    sides = board.sides
    found: list[Any] = [0] * (max(sides) + 1)
    given: list[Any] = board.points  # The rules may have put any kind of number there.
    for seat, points in enumerate(given):
        found[sides[seat]] += points
    return found


def winners(board: Board) -> list[int]:
    """If no side is left in, the points decide among all. A player alone has then lost."""
    if not board.is_over:
        return []
    sides, points = board.sides, totals(board)
    if board.named_winners:
        won = [sides[seat] for seat in board.named_winners]
    else:
        left = board.sides_in() or (list(range(len(points))) if len(points) > 1 else [])
        won = [side for side in left if points[side] == max(points[each] for each in left)]
    return [seat for seat, side in enumerate(sides) if side in won]
