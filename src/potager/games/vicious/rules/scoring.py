"""Counting points (V27 to V30)."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards import card_types as c
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.garden import Garden, Spot
from potager.games.vicious.rules.verb import verb_of

VICTORY_POINTS: Final = 8
FACE_DOWN_POINTS: Final = 2


def _has_effects(board: Board, garden: Garden) -> bool:
    """Whether its Victory Cards' effects count at the end. Fern's do only in the harder game."""
    return not garden.is_fern or "scores_bonuses" in board.options.fern


def _marks(board: Board, garden: Garden) -> i64:
    marks = garden.marks
    return marks if marks and _has_effects(board, garden) else 0


def plot_points(board: Board, garden: Garden, plot: Spot) -> i64:
    marks = _marks(board, garden)
    if plot.afflicted and (not marks & c.IGNORES_PESTILENCE or marks & c.NO_BONUSES):
        return 0
    return 0 if marks & c.PLANTS_SCORE_NOTHING else plot.size


def bird_bath_points(board: Board, garden: Garden, plot: Spot) -> i64:
    return plot_points(board, garden, plot) if plot.bird_bath and not plot.afflicted else 0


def bonus_points(board: Board, garden: Garden, card: i64) -> i64:
    """What a Victory Card in this garden adds to its 8 points, or takes off."""
    points = verb_of(board.card(card)).bonus(garden)
    if not points or not garden.has_unafflicted(card) or not _has_effects(board, garden):
        return 0
    return 0 if points > 0 and garden.marks & c.NO_BONUSES else points


def token_points(board: Board, seat: i64) -> i64:
    return board.options.seats if board.token == seat else 0


def score(board: Board, seat: i64) -> i64:
    garden = board.gardens[seat]
    points = token_points(board, seat) + FACE_DOWN_POINTS * len(garden.face_down)
    for plot in garden.plots:
        points += plot_points(board, garden, plot) + bird_bath_points(board, garden, plot)
    for card in garden.victory:
        points += VICTORY_POINTS + bonus_points(board, garden, card.slot)
    return points


def scores(board: Board) -> list[i64]:
    return [score(board, seat) for seat in range(board.options.seats)]


def standings(board: Board) -> list[tuple[i64, i64]]:
    """Each side's points, and the Plants that break a tie."""
    sides = board.options.sides
    totals = [(0, 0)] * sides
    for seat, garden in enumerate(board.gardens):
        points, plants = totals[seat % sides]
        totals[seat % sides] = (points + score(board, seat), plants + garden.plant_count())
    return totals


def leaders(board: Board) -> list[i64]:
    totals = standings(board)
    best = max(totals)
    return [seat for seat in range(board.options.seats) if totals[seat % board.options.sides] == best]
