"""The itemised score."""

from typing import Final

from potager.engine.presenter import ScoreRow, ScoreSheet
from potager.games.vicious.cards.card_types import PLANT_TITLES
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.rules import scoring
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.garden import Garden
from potager.games.vicious.rules.places import NOWHERE
from potager.games.vicious.rules.turn import MAX_ROUNDS
from potager.model.board import NO_SEAT

_PLOTS: Final = [f"{PLANT_TITLES[category]} Plot" for category in range(CATEGORIES)]


def score_sheet(board: Board) -> ScoreSheet:
    options = board.options
    rows: list[ScoreRow] = []
    gardens = board.gardens
    for category in range(CATEGORIES):
        rows.append(ScoreRow(_PLOTS[category], [_plot(board, garden, category) for garden in gardens]))
    further = [scoring.further_points(board, each) if each.holdings.further else None for each in gardens]
    _add_if_any(rows, f"{options.set.further.title()} Plot", further)
    _add_if_any(rows, "Bird Bath", [_bird_bath(board, garden) for garden in gardens])
    rows.append(ScoreRow("Victory Cards", [_printed(board, each) for each in gardens]))
    for card in sorted({card.slot for garden in gardens for card in garden.victory}):
        _add_if_any(
            rows, board.card(card).name, [scoring.bonus_points(board, each, card) or None for each in gardens]
        )
    if board.has_effects:
        _add_sheet_cards(rows, board)
    face_down = [scoring.FACE_DOWN_POINTS * len(garden.face_down) or None for garden in gardens]
    _add_if_any(rows, "Face-down Plants", face_down)
    token = [scoring.token_points(board, seat) or None for seat in range(options.seats)]
    _add_if_any(rows, "End of Season Token", token)

    over = board.is_over
    standings = scoring.standings(board) if over or options.teams else []
    return ScoreSheet(
        rows=rows,
        totals=scoring.scores(board),
        teams=options.team_seats(),
        team_totals=[points for points, _ in standings] if options.teams else [],
        winners=scoring.leaders(board) if over else [],
        notes=_notes(board, standings) if over else [],
    )


def _printed(board: Board, garden: Garden) -> int | None:
    return sum([board.card(won.slot).points for won in garden.victory]) if garden.victory else None


def _add_sheet_cards(rows: list[ScoreRow], board: Board) -> None:
    """Goals are secret until the end."""
    holdings = board.extras.holdings
    for card in sorted({helper.card for each in holdings for helper in each.helpers}):
        _add_if_any(
            rows,
            board.card(card).name,
            [scoring.helper_points(board, seat, card) or None for seat in range(board.seats)],
        )
    _add_if_any(rows, "Points gained and lost", [each.points or None for each in holdings])
    for goal in sorted({goal for each in holdings for goal in each.goals}) if board.is_over else []:
        points = [
            each.goals.count(goal) * scoring.scored(board, seat, board.card(goal), NOWHERE)
            if goal in each.goals
            else None
            for seat, each in enumerate(holdings)
        ]
        rows.append(ScoreRow(f"Goal: {board.card(goal).name}", points))


def _add_if_any(rows: list[ScoreRow], label: str, points: list[int | None]) -> None:
    if any(each is not None for each in points):
        rows.append(ScoreRow(label, points))


def _plot(board: Board, garden: Garden, category: int) -> int | None:
    plot = garden.plots[category]
    return scoring.plot_points(board, garden, plot) if plot.size else None


def _bird_bath(board: Board, garden: Garden) -> int | None:
    points = [scoring.bird_bath_points(board, garden, plot) for plot in garden.plots if plot.bird_bath]
    return sum(points) if points else None


def _notes(board: Board, standings: list[tuple[int, int]]) -> list[str]:
    notes = []
    if board.ends_at == NO_SEAT:
        notes.append(f"The season ran its full {MAX_ROUNDS} rounds, so nobody took the token.")
    return notes + tie_notes(standings)


def tie_notes(standings: list[tuple[int, int]]) -> list[str]:
    best, second = sorted(standings, reverse=True)[:2]
    if best == second:
        return [f"Level on points, and on Plants in the garden with {best[1]}."]
    if best[0] == second[0]:
        return [f"Level on points, so Plants in the garden decided it: {best[1]} to {second[1]}."]
    return []
