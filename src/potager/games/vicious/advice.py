"""Rules of thumb that rate each legal move, for the greedy bot and for proposing payments."""

from typing import Final

from potager.games.vicious import turn
from potager.games.vicious.board import BUYING, GARDENING, PAYING, RESUPPLYING, Board
from potager.games.vicious.cards import (
    BOTANIST,
    BURIED_COMPETITION,
    CURMUDGEON,
    WILD,
    WORMSWORTH,
)
from potager.games.vicious.garden import PLANTING
from potager.games.vicious.gardening import may
from potager.games.vicious.moves import (
    COMPOST_WILDS,
    DISCARD,
    DRAW,
    END_TURN,
    PLANT,
    STEAL,
    STOP,
    TAKE,
    verb_of,
    what_of,
)
from potager.games.vicious.payment import can_use
from potager.games.vicious.places import PLANT_DECK, SPECIALIST_DECK
from potager.games.vicious.worth import PROMISE, advantage, has_turn_left

# How many boards one decision may look at before it stops branching.
_EFFORT: Final = 300


def ratings(board: Board, moves: list[int]) -> list[float]:
    """Higher is better. Ratings compare only within one decision."""
    if board.step == RESUPPLYING:
        return [_rate_draw(board, choice) for choice in moves]
    if board.step == GARDENING:
        return _rate_gardening(board, moves)
    return [_best_outcome(board, choice, _EFFORT // len(moves)) for choice in moves]


def _rate_gardening(board: Board, moves: list[int]) -> list[float]:
    # Planting never hurts what follows, unless it rules out harvesting.
    plant_first = not board.garden.has_ability(BURIED_COMPETITION) and verb_of(moves[0]) == PLANT
    now = advantage(board)
    rated: list[float] = []
    for choice in moves:
        verb = verb_of(choice)
        if verb == PLANT:
            # Wild Blooms wait until every Plot they could join exists.
            gain = _best_outcome(board, choice, 0) - now
            rated.append(
                gain + (1.0 if what_of(choice) == WILD else 2.0) if gain > -0.5 or not plant_first else 0.5
            )
        elif plant_first:
            rated.append(-1.0)
        elif verb == END_TURN:
            rated.append(0.0)
        elif verb == DISCARD:
            rated.append(0.001 * _wish_to_discard(board, what_of(choice)))
        elif verb == COMPOST_WILDS:
            rated.append(0.001)
        else:
            rated.append(_best_outcome(board, choice, _EFFORT // 4) - now - 0.01)
    return rated


def _wish_to_discard(board: Board, card: int) -> float:
    return 1.6 * board.garden.hand[card] - PROMISE[card]


def _rate_draw(board: Board, choice: int) -> float:
    if verb_of(choice) == STOP:
        return -1.0
    if what_of(choice) == PLANT_DECK:
        return 1.0
    garden = board.garden
    held = garden.backs(SPECIALIST_DECK)
    can_pay = garden.plant_count() + garden.backs(PLANT_DECK) > 2 * held + 1
    return 2.0 if can_pay and held < 3 and has_turn_left(board, board.turn) else 0.0


def _best_outcome(board: Board, choice: int, effort: int) -> float:
    """The best that can come of this move once its action is finished."""
    after = board.copy()
    turn.play(after, choice)
    guess = _unseen_gain(board, choice)
    if after.step == GARDENING:
        return advantage(after) + guess
    moves = turn.legal_moves(after)
    if effort < len(moves) and after.step in (BUYING, PAYING):
        moves = moves[:1]
    elif effort < len(moves):
        moves = [_most_promising(after, moves)]
    return max([_best_outcome(after, following, effort // len(moves)) for following in moves]) + guess


def _most_promising(board: Board, moves: list[int]) -> int:
    best, best_worth = moves[0], -1e9
    for choice in moves:
        after = board.copy()
        turn.play(after, choice)
        worth = advantage(after)
        if worth > best_worth:
            best, best_worth = choice, worth
    return best


def _unseen_gain(board: Board, choice: int) -> float:
    """What a card that comes into the hand will do later this turn, beyond its worth there."""
    verb, what = verb_of(choice), what_of(choice)
    if verb == TAKE and board.card == BOTANIST:
        return 0.75 * PROMISE[what] if what != BOTANIST and can_use(board, what) else -0.3
    if verb == TAKE and board.card == WORMSWORTH:
        return 0.1 if may(board, PLANTING) else -0.6
    if verb in (STEAL, DRAW) and board.card == CURMUDGEON:
        return 0.1 if what == PLANT_DECK else 0.3
    return 0.0
