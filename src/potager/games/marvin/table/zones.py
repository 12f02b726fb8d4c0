"""The names of the cards in each pile. A deck is sorted, as its order is a secret."""

from potager.engine.presenter import Zones
from potager.games.marvin.rules.board import DECK, DISCARD, GARDEN_DISCARD, REMOVED, TROPHIES, Board
from potager.games.marvin.rules.slot import numbers
from potager.games.marvin.table import touches


def zones(board: Board) -> Zones:
    found = {GARDEN_DISCARD.name: board.named(board.garden_discard)}
    for owner, player in enumerate(board.players):
        found[DECK.path(owner)] = board.named(sorted(player.deck))
        found[DISCARD.path(owner)] = board.named(player.discard)
        found[TROPHIES.path(owner)] = board.named(player.trophies)
        found[REMOVED.path(owner)] = board.named(player.removed)
        if player.hand and owner != board.turn:
            found[touches.hand(board, owner)] = board.named(numbers(player.hand))
    return found
