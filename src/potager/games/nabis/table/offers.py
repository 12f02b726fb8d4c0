"""The cards that a Gardener is choosing among, where they lie in a deck or in the other's hand."""

from potager.games.nabis.rules import selectors
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.deck_verbs import Dig, FromEnemyHand, Search, Sorting


def offered(board: Board, seat: int) -> list[int]:
    """From the top down, if this seat may know their order."""
    if board.owed or not board.frames or board.is_over:
        return []
    frame = board.frames[-1]
    if frame.seat != seat or not frame.left:
        return []
    verb, deck = frame.step.verb, board.players[seat].deck
    if isinstance(verb, Sorting):
        return deck[::-1][: frame.left]
    if isinstance(verb, Dig):
        return verb.cards(board, frame)[::-1]
    if isinstance(verb, Search):
        return sorted(selectors.among(board, deck, frame.step.selector))
    return sorted(board.players[1 - seat].hand) if isinstance(verb, FromEnemyHand) else []
