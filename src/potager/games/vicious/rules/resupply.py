"""Drawing at the end of a turn (V22, V32)."""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards.card_types import DRAWS_FROM_ONE_DECK, NO_RESUPPLY, RESUPPLY
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.lasting import resupply_change
from potager.games.vicious.rules.moves import DRAW, STOP, move
from potager.games.vicious.rules.places import NOWHERE, PLANT_DECK, SPECIALIST_DECK

_HAND_SIZE: Final = 5
_MAX_HAND_SIZE: Final = 30
_STASH_DRAWS: Final = 4
_STASH_SIZE: Final = 7

# A third of all decisions are draws, so their lists are made once. Nothing may change them.
_NO_DRAW: Final[list[i64]] = []
_PLANT: Final = [move(DRAW, PLANT_DECK)]
_SPECIALIST: Final = [move(DRAW, SPECIALIST_DECK)]
_EITHER: Final = _PLANT + _SPECIALIST


def draws_due(board: Board) -> i64:
    if board.garden.granted & NO_RESUPPLY:
        return 0
    change: i64 = resupply_change(board, _HAND_SIZE) if board.has_effects else 0
    for won in board.garden.victory:
        if won.is_working:
            change += board.card(won.slot).modifier.of(RESUPPLY)
    held: i64 = len(board.garden.hand)
    if board.options.stashing:
        return max(0, min(_STASH_DRAWS + change, _STASH_SIZE - held))
    return max(0, board.capped(_HAND_SIZE + change, _MAX_HAND_SIZE, "cards in a resupplied hand") - held)


def is_supplied(board: Board) -> bool:
    if (
        board.draws_left > 0
        and board.only_deck == NOWHERE
        and board.pile(PLANT_DECK)
        and not board.has_effects
    ):
        return False  # The usual case, which needs no list.
    return not resupply_moves(board)


def resupply_moves(board: Board) -> list[i64]:
    """Empty when the resupply is over."""
    if board.draws_left <= 0:
        return _NO_DRAW
    bound = board.only_deck != NOWHERE and board.garden.has(DRAWS_FROM_ONE_DECK)
    plant = board.can_draw(PLANT_DECK) and (not bound or board.only_deck == PLANT_DECK)
    specialist = board.can_draw(SPECIALIST_DECK) and (not bound or board.only_deck == SPECIALIST_DECK)
    if not plant and not specialist:
        return _NO_DRAW
    moves = _EITHER if plant and specialist else _PLANT if plant else _SPECIALIST
    return [*moves, STOP] if board.options.stashing else moves


def draw(board: Board, deck: i64) -> None:
    board.draw(deck, board.hand)
    board.draws_left -= 1
    if board.garden.has(DRAWS_FROM_ONE_DECK):
        board.only_deck = deck
