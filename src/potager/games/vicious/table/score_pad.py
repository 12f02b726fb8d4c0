"""Scores gardens as they are typed, on the score pad or in a position."""

from potager.engine.presenter import ScoreSheet
from potager.games.vicious.cards.card_types import BIRD_BATH, PESTILENCE, PLANT_NAMES, POLLINATOR
from potager.games.vicious.positions.pending import check_plots
from potager.games.vicious.positions.reading import as_typed, laid_out
from potager.games.vicious.rules import scoring
from potager.games.vicious.rules.board import OVER, Board
from potager.games.vicious.rules.options import Options
from potager.games.vicious.table.score_sheet import score_sheet, tie_notes


def count_up(options: Options, position: object) -> tuple[ScoreSheet, list[str]]:
    """A position is refused if the set lacks its cards. A real box may well differ, so this only warns."""
    board, form = laid_out(options, _without_options(position))
    for seat, gardener in enumerate(form.gardeners):
        board.gardens[seat].face_down = [0] * gardener.face_down  # Nobody needs to turn them over.
    check_plots(board)
    return _final_sheet(board), _beyond_the_set(board)


def final_score(options: Options, position: object) -> ScoreSheet:
    return _final_sheet(as_typed(options, _without_options(position)))


def _without_options(position: object) -> object:
    """Gardens may be scored under other options than they were played with."""
    return position | {"options": {}} if isinstance(position, dict) else position


def _final_sheet(board: Board) -> ScoreSheet:
    board.phase = OVER
    sheet = score_sheet(board)
    sheet.notes = tie_notes(scoring.standings(board))
    return sheet


def _beyond_the_set(board: Board) -> list[str]:
    counts = board.options.counts
    spots = [spot for garden in board.gardens for spot in garden.spots()]
    won = [card.slot for garden in board.gardens for card in garden.victory]
    plants = sum([garden.plant_count() + len(garden.face_down) for garden in board.gardens])
    totals = [
        ("Plants", plants, sum(counts[: len(PLANT_NAMES)])),
        ("Pollinators", sum([spot.pollinators for spot in spots]), counts[POLLINATOR]),
        ("Pestilence", sum([spot.pestilence for spot in spots]), counts[PESTILENCE]),
        ("Bird Baths", sum([spot.bird_bath for spot in spots]), counts[BIRD_BATH]),
    ]
    totals += [
        (card.name, won.count(card.number), counts[card.number])
        for card in board.options.cards
        if card.is_victory
    ]
    return [
        f"{name}: the gardens have {entered}, but the card set has {boxed or 'none'}."
        for name, entered, boxed in totals
        if entered > boxed
    ]
