"""Rules of thumb for the greedy bot."""

from potager.games.marvin import cards as c
from potager.games.marvin import moves as m
from potager.games.marvin.board import Board


def ratings(board: Board, moves: list[int]) -> list[float]:
    return [_rating(board, move) for move in moves]


def _rating(board: Board, move: int) -> float:
    verb, index = m.verb_of(move), m.index_of(move)
    if verb in (m.BUY, m.BEAT):
        return float(board.price(board.zone[index]) + board.options.honey[board.zone[index].card])
    if verb == m.REMOVE:
        return 1.0 if board.card(index).kind == c.STARTER else -1.0
    return 0.5 if verb in (m.TEND, m.TURN_AWAY, m.USE_IN_ZONE) else 0.0
