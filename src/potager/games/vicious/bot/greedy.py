"""Rules of thumb that rate each legal move, for the greedy bot."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.bot.answering import rate_answers
from potager.games.vicious.bot.card_values import Evaluator, overtime
from potager.games.vicious.bot.lookahead import SILLY, Trial, first_trial, is_sensible
from potager.games.vicious.bot.prices import DUBIOUS_APPLE, KEEP, MANURE, MOTHER_NATURE
from potager.games.vicious.bot.prospects import has_turn_left
from potager.games.vicious.cards.card_types import DRAWS_FROM_ONE_DECK, PLANTS_OR_HARVESTS, WILD, is_plant
from potager.games.vicious.cards.plant_counts import total_of
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules.board import GARDENING, RESOLVING, RESUPPLYING, USING, Board
from potager.games.vicious.rules.garden import PLANTING
from potager.games.vicious.rules.moves import move, type_of, what_of, where_of
from potager.games.vicious.rules.places import PLANT_DECK, SPECIALIST_DECK, seat_of

_SLIGHT: Final = 0.001
_PLANT_ORDER: Final = 20
_MIN_GAIN: Final = 0.05
_HASTE_TO_BUY: Final = 0.35  # Below 1, so that Specialists are played while Plants can pay for them.
_PER_EXTRA_SPECIALIST: Final = 0.44  # Each further Specialist in hand makes the worst one less worth keeping.
_DISCARD_IN_CROWD: Final = 0.26

# What drawing a Specialist gains over drawing a Plant.
_DRAW_IN_DUEL: Final = 1.0
_DRAW_IN_CROWD: Final = -0.22
_DRAW_PER_HELD: Final = 0.46
_DRAW_PER_PLANT: Final = 0.07
_DRAW_PER_AFFLICTED: Final = 0.14
_DRAW_PER_TARGET: Final = 0.06
_DRAW_PER_OVERTIME: Final = 0.25
_ENOUGH_PLANTS: Final = 10
# A third would be a little stronger between two, but both gardens then stay bare and the game drags.
_MAX_SPECIALISTS: Final = 2

# These trade a Plot away, so they come before planting more in it.
_PLOT_TRADES: Final = (move(m.USE, MOTHER_NATURE), move(m.USE, DUBIOUS_APPLE))


def ratings(board: Board, moves: list[i64]) -> list[float]:
    """Higher is better. Ratings compare only within one decision."""
    if board.phase is RESUPPLYING:
        return [_rate_draw(board, choice) for choice in moves]
    if board.phase is RESOLVING:
        return rate_answers(board, moves)
    if board.phase is not GARDENING:
        now = first_trial(board)
        return [_rate_step(now, choice) for choice in moves]
    if board.options.set.further and (unwanted := _unwanted_plantings(board, moves)):
        rated = iter(ratings(board, [choice for choice in moves if choice not in unwanted]))
        return [float(SILLY) if choice in unwanted else next(rated) for choice in moves]
    if type_of(moves[0]) == m.PLANT:
        return _rate_with_plants_in_hand(board, moves)
    now = first_trial(board)
    return [_rate_action(now, choice) for choice in moves]


def _unwanted_plantings(board: Board, moves: list[i64]) -> list[i64]:
    """Plants of the further category may cost points, so all that are held are tried together."""
    unwanted: list[i64] = []
    for choice in moves:
        if type_of(choice) == m.PLANT and what_of(choice) > WILD:
            evaluator, trial, seat = Evaluator(board), board.copy(), seat_of(where_of(choice))
            trial.holdings(seat).further += [
                card for card in board.garden.hand if card > WILD and is_plant(card)
            ]
            if evaluator.value(trial, seat) < evaluator.values[seat] and not has_turn_left(board, board.turn):
                unwanted.append(choice)
    return unwanted


def _rate_step(now: Trial, choice: i64) -> float:
    if not is_sensible(now.board, choice):
        return SILLY
    after = now.step(choice)
    # The first of two Plants must stand comparison with moving the Bird Bath instead.
    return 2 * after.value if now.board.phase is USING and after.board.phase is USING else after.value


def _rate_action(now: Trial, choice: i64) -> float:
    board = now.board
    move_type = type_of(choice)
    if move_type == m.END_TURN:
        return 0.0
    if move_type == m.COMPOST_WILDS:
        return _SLIGHT
    if move_type == m.DISCARD:
        return _SLIGHT * _wish_to_discard(board, what_of(choice))
    after = now.outcome(choice)
    if after.board.ends_at != board.ends_at:
        return after.value
    if move_type == m.BUY or what_of(choice) == MANURE:
        # The hope of buying must not stand in the way of buying.
        gain = after.value + now.evaluator.next_purchase(board, board.turn)
        pays = gain > now.evaluator.next_purchase(after.board, board.turn)
        return _HASTE_TO_BUY * gain if pays else SILLY
    return after.value - _MIN_GAIN


def _rate_with_plants_in_hand(board: Board, moves: list[i64]) -> list[float]:
    """Planting comes first, new Plots before the rest and Wild Blooms last, unless it rules something out."""
    either_or = board.garden.has(PLANTS_OR_HARVESTS) and not board.done & PLANTING
    now: Trial | None = None  # Most plantings need none.
    rated: list[float] = []
    for choice in moves:
        move_type = type_of(choice)
        if move_type == m.PLANT and what_of(choice) < WILD and not board.options.teams:
            rated.append(_SLIGHT * (_PLANT_ORDER * (2 if board.spot(where_of(choice)).plants else 3)))
        elif move_type == m.PLANT:
            now = now or first_trial(board)
            rated.append(_SLIGHT * _rate_planting(now, choice))
        elif (move_type in (m.BUY, m.USE) and either_or) or (
            choice in _PLOT_TRADES and not _can_start_a_plot(board)
        ):
            now = now or first_trial(board)
            rated.append(_rate_action(now, choice))
        else:
            rated.append(SILLY)
    return rated


def _can_start_a_plot(board: Board) -> bool:
    garden = board.garden
    for plot in garden.plots:
        if garden.copies(plot.slot) and not plot.plants:
            return True
    return False


def _rate_planting(now: Trial, choice: i64) -> float:
    at_home = _SLIGHT if seat_of(where_of(choice)) == now.board.turn else 0.0
    return _PLANT_ORDER * (1 if what_of(choice) == WILD else 2) + now.step(choice).value + at_home


def _wish_to_discard(board: Board, card: i64) -> float:
    if not has_turn_left(board, board.turn):
        return -1.0
    garden = board.garden
    extra_specialists = garden.backs(SPECIALIST_DECK) + garden.copies(card) - 2
    return (
        _PER_EXTRA_SPECIALIST * float(extra_specialists)
        - KEEP[card]
        + (_DISCARD_IN_CROWD if board.options.sides > 2 else 0.0)
    )


def _rate_draw(board: Board, choice: i64) -> float:
    if type_of(choice) == m.STOP:
        return SILLY
    if what_of(choice) == PLANT_DECK:
        return 0.0
    garden, options = board.garden, board.options
    held = garden.backs(SPECIALIST_DECK)
    plants = total_of(garden.harvestable()) + garden.backs(PLANT_DECK)
    can_pay = plants + board.draws_left - 1 > held
    if held >= _MAX_SPECIALISTS or not can_pay or garden.has(DRAWS_FROM_ONE_DECK):
        return -1.0
    wish = _DRAW_IN_DUEL if options.sides == 2 else _DRAW_IN_CROWD
    wish += _DRAW_PER_PLANT * float(min(plants, _ENOUGH_PLANTS)) - _DRAW_PER_HELD * float(held)
    wish += _DRAW_PER_AFFLICTED * float(garden.plant_count() - total_of(garden.harvestable()))
    wish += _DRAW_PER_TARGET * float(_largest_target(board)) - _DRAW_PER_OVERTIME * overtime(board)
    return wish


def _largest_target(board: Board) -> i64:
    """The most Plants in a rival's Plot that has no marker."""
    largest: i64 = 0
    for seat, garden in enumerate(board.gardens):
        if not board.options.friendly(seat, board.turn):
            for plot in garden.plots:
                if not plot.markers:
                    largest = max(largest, plot.size)
    return largest
