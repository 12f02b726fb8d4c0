"""Rules of thumb for the greedy bot."""

from potager.games.nabis import moves as m
from potager.games.nabis.board import Board


def ratings(board: Board, moves: list[int]) -> list[float]:
    eager = (m.PLAY, m.ATTACK_WITH, m.CHOOSE_ENEMY, m.CHOOSE_OPPONENT)
    return [float(m.verb_of(move) in eager) for move in moves]
