"""Scores gardens as they are typed, on the score pad or in a position."""

from potager.engine.chance import seeded
from potager.engine.presenter import ScoreSheet
from potager.engine.schemas import read_form
from potager.games.vicious.cards.card_types import (
    BIRD_BATH,
    CARDS,
    FIRST_SPECIALIST,
    FIRST_VICTORY,
    NAMES,
    PESTILENCE,
    POLLINATOR,
)
from potager.games.vicious.positions import checks
from potager.games.vicious.positions.reading import as_typed, lay_out
from potager.games.vicious.positions.schema import PositionForm
from potager.games.vicious.rules import scoring
from potager.games.vicious.rules.board import OVER, Board, empty_board
from potager.games.vicious.rules.options import Options
from potager.games.vicious.table.score_sheet import score_sheet, tie_notes


def count_up(options: Options, position: object) -> tuple[ScoreSheet, list[str]]:
    """A position is refused if the set lacks its cards. A real box may well differ, so this only warns."""
    form = read_form(position, PositionForm, "Position")
    board = empty_board(options, 0, seeded(0))
    lay_out(board, form, form.gardeners)
    for seat, gardener in enumerate(form.gardeners):
        board.gardens[seat].face_down = [0] * gardener.face_down  # Nobody needs to turn them over.
    board.step = OVER
    checks.check(board)
    return _final_sheet(board), _beyond_the_set(board)


def final_score(options: Options, position: object) -> ScoreSheet:
    return _final_sheet(as_typed(options, read_form(position, PositionForm, "Position")))


def _final_sheet(board: Board) -> ScoreSheet:
    board.step = OVER
    sheet = score_sheet(board)
    sheet.notes = tie_notes(scoring.standings(board))
    return sheet


def _beyond_the_set(board: Board) -> list[str]:
    counts = board.options.counts
    spots = [spot for garden in board.gardens for spot in garden.spots()]
    won = [card.slot for garden in board.gardens for card in garden.victory]
    plants = sum([garden.plant_count() + len(garden.face_down) for garden in board.gardens])
    totals = [
        ("Plants", plants, sum(counts[:FIRST_SPECIALIST])),
        ("Pollinators", sum([spot.pollinators for spot in spots]), counts[POLLINATOR]),
        ("Pestilence", sum([spot.pestilence for spot in spots]), counts[PESTILENCE]),
        ("Bird Baths", sum([spot.bird_bath for spot in spots]), counts[BIRD_BATH]),
    ]
    totals += [(NAMES[card], won.count(card), counts[card]) for card in range(FIRST_VICTORY, CARDS)]
    return [
        f"{name}: the gardens have {entered}, but the card set has {boxed or 'none'}."
        for name, entered, boxed in totals
        if entered > boxed
    ]
