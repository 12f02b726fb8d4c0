"""What the bots make of any prototype: a rating for each move, and features to judge a position by."""

from typing import Any, Final

from potager.engine.chance import seeded
from potager.engine.features import MAX_FEATURES, Features
from potager.prototype import reading, turn
from potager.prototype.board import Board

# In points.
_KNOCK_OUT: Final = 20
_WIN: Final = 200
# A guess is always right in some one deal, and an ability's effect may wait on an answer.
_DEALS_FOR_A_GUESS: Final = 6
_ANSWERS_AHEAD: Final = 2


def ratings(board: Board) -> list[float]:
    """The side's lead after each move, tried on cards and dice that are made up to fit the seat's view."""
    seat, moves = board.to_move, turn.offered(board)
    deals = _DEALS_FOR_A_GUESS if any(move.option for move in moves) else 1
    found = [0.0] * len(moves)
    for deal in range(deals):
        world = board.copy()
        world.chance = seeded(board.turns_taken, deal)
        reading.redeal(world, seat)
        for place in range(len(moves)):
            found[place] += _lead(_answered(_after(world, place)), seat) / deals
    return found


def _after(board: Board, place: int) -> Board:
    after = board.copy()
    turn.play(after, place)
    return after


def _answered(board: Board) -> Board:
    """Each seat that is asked gives the answer that suits it best."""
    for _ in range(_ANSWERS_AHEAD):
        if not (board.questions or board.frames):
            break
        outcomes = [_after(board, place) for place in range(len(turn.offered(board)))]
        leads = [_lead(outcome, board.to_move) for outcome in outcomes]
        board = outcomes[leads.index(max(leads))]
    return board


def _lead(board: Board, seat: int) -> float:
    sides, totals = board.sides, turn.totals(board)
    lead = totals.pop(sides[seat])
    lead -= max(totals) if totals else 0
    for each in board.out:
        lead += -2 * _KNOCK_OUT if sides[each] == sides[seat] else _KNOCK_OUT
    if board.is_over and (board.out or board.named_winners):
        lead += _WIN if seat in turn.winners(board) else -_WIN
    return float(lead)


def features(board: Board) -> list[Features]:
    """The turn and the counters, then each zone's size and the sum of each figure in it, then who is out."""
    rules = board.rules
    table: list[Any] = [board.turns_taken]
    seats: list[list[Any]] = [[seat == board.turn] for seat in range(board.players)]
    counters: list[list[Any]] = list(board.counters.values())
    for seat, numbers in enumerate(seats):
        numbers += [counter[seat] for counter in counters]
    for zone, cards in board.zones.items():
        place = board.places[zone]
        sums = [sum(rules.figure(card, each.name) for card in cards) for each in rules.figures]
        (table if place.zone.is_shared else seats[place.owner]).extend([len(cards), *sums])
    found = [Features() for _ in range(max(board.sides) + 2)]
    _note(found[0], table)
    for seat, numbers in enumerate(seats):
        _note(found[1 + board.sides[seat]], [*numbers, seat in board.out])
    return found


def _note(features: Features, numbers: list[Any]) -> None:
    features.rewind()
    for number in numbers[:MAX_FEATURES]:
        features.note(float(number))
