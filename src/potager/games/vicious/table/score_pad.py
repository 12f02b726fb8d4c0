"""Scores gardens as they are typed, on the score pad or in a position."""

from potager.engine.presenter import ScoreSheet
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards.card_types import BIRD_BATH, PESTILENCE, PLANT_NAMES, POLLINATOR, Card
from potager.games.vicious.cards.triggers import SCORE
from potager.games.vicious.positions.pending import check_plots
from potager.games.vicious.positions.reading import as_typed, laid_out
from potager.games.vicious.rules import counts, lasting, scoring
from potager.games.vicious.rules.board import OVER, Board
from potager.games.vicious.rules.options import Options
from potager.games.vicious.table.score_sheet import score_sheet, tie_notes


def count_up(options: Options, position: object) -> tuple[ScoreSheet, list[str]]:
    """A position is refused if the set lacks its cards. A real box may well differ, so this only warns."""
    board, form = laid_out(options, _without_options(position))
    for seat, gardener in enumerate(form.gardeners):
        board.gardens[seat].face_down = [0] * gardener.face_down  # Nobody needs to turn them over.
    check_plots(board)
    if board.has_effects:
        lasting.refresh(board)
    return _final_sheet(board), _beyond_the_set(board) + _uncounted(board)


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
    boxed = board.options.counts
    spots = [spot for garden in board.gardens for spot in garden.spots()]
    kept = _kept(board)
    plants = sum([garden.plant_count() + len(garden.face_down) for garden in board.gardens])
    totals = [
        ("Plants", plants, sum(boxed[: len(PLANT_NAMES)])),
        ("Pollinators", sum([spot.pollinators for spot in spots]), boxed[POLLINATOR]),
        ("Pestilence", sum([spot.pestilence for spot in spots]), boxed[PESTILENCE]),
        ("Bird Baths", sum([spot.bird_bath for spot in spots]), boxed[BIRD_BATH]),
    ]
    totals += [(board.card(card).title, kept.count(card), boxed[card]) for card in sorted(set(kept))]
    return [
        f"{name}: the gardens have {entered}, but the card set has {most or 'none'}."
        for name, entered, most in totals
        if entered > most
    ]


def _kept(board: Board) -> list[int]:
    """Every Victory Card, helper, goal and Plant of the further category in the gardens."""
    kept: list[int] = []
    for garden in board.gardens:
        holdings = board.holdings(garden.seat)
        kept += [won.slot for won in garden.victory] + [helper.card for helper in holdings.helpers]
        kept += holdings.goals + holdings.further
    return kept


def _uncounted(board: Board) -> list[str]:
    found = []
    for card in map(board.card, sorted(set(_kept(board)))):
        if card.manual:
            found.append(f"{card.title} is played by hand. Put any points for its words under Other points.")
        elif _looks_beyond_the_gardens(card):
            found.append(
                f"{card.title} counts what the pad can’t see, such as a hand, and takes that to be nothing. "
                "Put the difference under Other points."
            )
    return found


def _looks_beyond_the_gardens(card: Card) -> bool:
    scoring_abilities = [each for each in card.abilities if each.trigger is SCORE]
    measures = [measure for each in scoring_abilities for step in each.steps for measure in step.measures()]
    measures += [each.condition for each in scoring_abilities if each.condition]
    return any(
        query.zone >= q.HAND or query.what in (counts.DEEDS, counts.CATEGORIES_HELD)
        for measure in measures
        if isinstance(measure.count, counts.Tally)
        for query in measure.count.query.inner()
    )
