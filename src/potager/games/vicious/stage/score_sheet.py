"""The itemised score."""

from collections.abc import Callable

from potager.engine.stage import ScoreRow, ScoreSheet
from potager.games.vicious import scoring
from potager.games.vicious.board import NO_SEAT, OVER, Board
from potager.games.vicious.cards import CARDS, CATEGORIES, FIRST_VICTORY, NAMES
from potager.games.vicious.garden import Garden
from potager.games.vicious.stage.faces import title
from potager.games.vicious.turn import MOST_ROUNDS


def score_sheet(board: Board) -> ScoreSheet:
    options = board.options
    rows: list[ScoreRow] = []

    def add(label: str, points: Callable[[Garden], int | None], always: bool = False) -> None:
        row = ScoreRow(label, [points(garden) for garden in board.gardens])
        if always or any(each is not None for each in row.points):
            rows.append(row)

    for category in range(CATEGORIES):
        rows.append(
            ScoreRow(f"{title(category)} Plot", [_plot(board, each, category) for each in board.gardens])
        )
    add("Bird Bath", lambda garden: _bird_bath(board, garden))
    add("Victory Cards", lambda garden: scoring.VICTORY_POINTS * len(garden.victory) or None, always=True)
    for card in range(FIRST_VICTORY, CARDS):
        bonuses = [scoring.bonus_points(board, garden, card) or None for garden in board.gardens]
        if any(bonuses):
            rows.append(ScoreRow(NAMES[card], bonuses))
    add("Face-down Plants", lambda garden: scoring.FACE_DOWN_POINTS * len(garden.face_down) or None)
    if board.token != NO_SEAT:
        tokens = [scoring.token_points(board, seat) or None for seat in range(options.seats)]
        rows.append(ScoreRow("End of Season Token", tokens))

    standings = scoring.standings(board)
    over = board.step == OVER
    return ScoreSheet(
        rows=rows,
        totals=scoring.scores(board),
        teams=[list(range(team, options.seats, options.teams)) for team in range(options.teams)],
        team_totals=[points for points, _ in standings] if options.teams else [],
        winners=scoring.leaders(board) if over else [],
        notes=_notes(board, standings) if over else [],
    )


def _plot(board: Board, garden: Garden, category: int) -> int | None:
    plot = garden.plots[category]
    return scoring.plot_points(board, garden, plot) if plot.size else None


def _bird_bath(board: Board, garden: Garden) -> int | None:
    points = [scoring.bird_bath_points(board, garden, plot) for plot in garden.plots if plot.bird_bath]
    return sum(points) if points else None


def _notes(board: Board, standings: list[tuple[int, int]]) -> list[str]:
    notes = []
    if board.token == NO_SEAT:
        notes.append(f"The season ran its full {MOST_ROUNDS} rounds, so nobody took the token.")
    best, second = sorted(standings, reverse=True)[:2]
    if best == second:
        notes.append(f"Level on points, and on Plants in the garden with {best[1]}.")
    elif best[0] == second[0]:
        notes.append(f"Level on points, so Plants in the garden decided it: {best[1]} to {second[1]}.")
    return notes
