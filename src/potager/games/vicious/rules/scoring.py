"""Counting points (V27 to V30)."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards.card_types import (
    BALMY_WEATHER,
    BARROW_OF_FUN,
    ETERNAL_STRUGGLE,
    FABULOUS_FUNGI,
    GARDEN_DECOR,
    GARDEN_GLOVES,
    GNUDIST_GNOMES,
    NEFAIRYOUS_PIXIES,
    OLD_DIRT_BAG,
    SNAIL_EATING_DUCKS,
)
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.garden import Garden, Spot

VICTORY_POINTS: Final = 8
FACE_DOWN_POINTS: Final = 2


def _hinders(board: Board, garden: Garden, card: i64) -> bool:
    """Whether this card's effect counts at the end. Fern's do only in the harder game."""
    return garden.has_unafflicted(card) and (not garden.is_fern or "scores_bonuses" in board.options.fern)


def _helps(board: Board, garden: Garden, card: i64) -> bool:
    return _hinders(board, garden, card) and not _hinders(board, garden, BARROW_OF_FUN)


def plot_points(board: Board, garden: Garden, plot: Spot) -> i64:
    if plot.afflicted and not _helps(board, garden, GNUDIST_GNOMES):
        return 0
    return 0 if _hinders(board, garden, ETERNAL_STRUGGLE) else plot.size


def bird_bath_points(board: Board, garden: Garden, plot: Spot) -> i64:
    return plot_points(board, garden, plot) if plot.bird_bath and not plot.afflicted else 0


def bonus_points(board: Board, garden: Garden, card: i64) -> i64:
    """What a Victory Card in this garden adds to its 8 points, or takes off."""
    if card == GARDEN_DECOR and _hinders(board, garden, card):
        return -2 * sum([spot.markers for spot in garden.spots()])
    if not _helps(board, garden, card):
        return 0
    if card <= BALMY_WEATHER:
        return garden.plots[card - GARDEN_GLOVES].size
    if card in (NEFAIRYOUS_PIXIES, OLD_DIRT_BAG):
        return 2
    if card == SNAIL_EATING_DUCKS:
        return 4 if min([plot.size for plot in garden.plots]) else 0
    if card == FABULOUS_FUNGI:
        return 2 * sum([spot.pollinators for spot in garden.spots()])
    return 0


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
