"""Drawing at the end of a turn (V22, V32)."""

from typing import Final

from potager.games.vicious.board import Board
from potager.games.vicious.cards import ENCHANTED_GARDEN, INVASIVE_YETI, TACKY_FLAMBOYANCE
from potager.games.vicious.moves import DRAW, STOP, move
from potager.games.vicious.places import NOWHERE, PLANT_DECK, SPECIALIST_DECK

_HAND_SIZE: Final = 5
_STASH_DRAWS: Final = 4
_STASH_SIZE: Final = 7


def draws_due(board: Board) -> int:
    garden = board.garden
    change = int(garden.has_ability(ENCHANTED_GARDEN)) - int(garden.has_ability(TACKY_FLAMBOYANCE))
    held = sum(garden.hand)
    if board.options.stashing:
        return max(0, min(_STASH_DRAWS + change, _STASH_SIZE - held))
    return max(0, _HAND_SIZE + change - held)


def resupply_moves(board: Board) -> list[int]:
    """Empty when the resupply is over."""
    if board.left <= 0:
        return []
    bound = board.origin != NOWHERE and board.garden.has_ability(INVASIVE_YETI)
    decks = [board.origin] if bound else [PLANT_DECK, SPECIALIST_DECK]
    moves = [move(DRAW, deck) for deck in decks if board.can_draw(deck)]
    if moves and board.options.stashing:
        moves.append(move(STOP))
    return moves


def draw(board: Board, deck: int) -> None:
    board.draw(deck, board.hand)
    board.left -= 1
    if board.garden.has_ability(INVASIVE_YETI):
        board.origin = deck
