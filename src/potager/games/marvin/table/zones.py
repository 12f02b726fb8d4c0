"""The names of the cards in each pile. A deck is sorted, as its order is a secret."""

from potager.engine.presenter import Zones
from potager.games.marvin.positions.writing import names
from potager.games.marvin.rules.board import DECK, DISCARD, GARDEN_DISCARD, REMOVED, TROPHIES, Board
from potager.games.marvin.table.touches import pile


def zones(board: Board) -> Zones:
    found = {pile(GARDEN_DISCARD, 0): names(board, board.garden_discard)}
    for owner, player in enumerate(board.players):
        found[pile(DECK, owner)] = names(board, sorted(player.deck))
        found[pile(DISCARD, owner)] = names(board, player.discard)
        found[pile(TROPHIES, owner)] = names(board, player.trophies)
        found[pile(REMOVED, owner)] = names(board, player.removed)
    return found
