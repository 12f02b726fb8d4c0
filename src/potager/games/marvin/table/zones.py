"""The names of the cards in each pile. A deck is sorted, as its order is a secret."""

from potager.engine.presenter import Zones
from potager.games.marvin.rules.board import (
    DECK,
    DISCARD,
    GARDEN_DISCARD,
    GARDEN_TOP,
    LASTING,
    REMOVED,
    STOCK,
    TOP,
    TROPHIES,
    Board,
)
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
        if player.lasting:
            found[LASTING.path(owner)] = board.named(numbers(player.lasting))
        if player.looking:
            found[TOP.path(owner)] = board.named(board.cards_in(TOP, owner))
    if board.garden_looking:
        found[GARDEN_TOP.name] = board.named(board.cards_in(GARDEN_TOP, board.turn))
    if board.options.set.stock:
        found[STOCK.name] = board.named(sorted(set(board.stock)))
    return found
