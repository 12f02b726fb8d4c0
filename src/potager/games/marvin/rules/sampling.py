"""Deals at random all that nobody at the table has seen: each deck's order, and the Garden Deck."""

from potager.games.marvin.rules import piles
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.card_verbs import scouted
from potager.games.marvin.rules.slot import numbers


def redeal(board: Board) -> None:
    """Makes a board the one that sampling its view gives."""
    for player in board.players:
        player.deck = player.known_deck()
    hidden = len(board.garden_deck) - max(board.garden_known, int(scouted(board) is not None))
    top = board.garden_deck[hidden:]
    deal_unseen(board, board.gnomes_in_deck() - top.count(board.options.set.gnome), top)


def deal_unseen(board: Board, gnomes: int, top: list[int]) -> None:
    """Shuffles each deck. The Garden Deck keeps its size, and is unseen cards and the Gnomes under `top`."""
    count = len(board.garden_deck) - gnomes - len(top)
    garden = board.options.set.garden
    for player in board.players:
        hidden = player.deck[: len(player.deck) - player.known]
        board.chance.shuffle(hidden)
        player.deck = hidden + player.deck[len(hidden) :]
    deck = piles.deal_from(_unseen(board, top), count, board.chance)
    while len(deck) < count:  # A position typed by hand can hold more cards than the set does.
        deck.append(garden[board.chance.below(len(garden))])
    deck += [board.options.set.gnome] * gnomes
    board.chance.shuffle(deck)
    board.garden_deck = deck + top


def _unseen(board: Board, top: list[int]) -> list[int]:
    seen = [0] * len(board.options.cards)
    cards = top + board.stock + board.garden_discard + numbers(board.zone)
    for player in board.players:
        cards += player.owned() + player.removed
    for card in cards:
        seen[card] = seen[card] + 1
    for card in board.options.set.stock:
        seen[card] = seen[card] - 1
    unseen = []
    for card in board.options.set.garden:
        if seen[card] > 0:
            seen[card] = seen[card] - 1
        else:
            unseen.append(card)
    return unseen
