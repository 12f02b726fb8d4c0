"""A board for trying moves on, with a blank in place of each card that the player can't see."""

from functools import lru_cache

from potager.engine.chance import seeded
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_types import Card
from potager.games.marvin.rules import piles, sampling
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.card_verbs import scouted
from potager.games.marvin.rules.options import Options
from potager.games.marvin.rules.player import NO_CARDS
from potager.games.marvin.rules.slot import NO_SERIAL, Slot


@lru_cache(maxsize=16)
def _with_blank(options: Options) -> Options:
    blank = Card(len(options.cards), "", c.EFFECT, "", [])
    blank.tags = 0  # No ability counts it or picks it.
    wider = Options(options.as_json(), options.set)
    wider.cards.append(blank)
    wider.honey.append(0)
    wider.slots.append(Slot(blank, NO_SERIAL))
    return wider


def blank_of(board: Board) -> int:
    return len(board.options.set.cards)


def mask_hidden(board: Board) -> Board:
    """Whatever is tried on it comes out the same for every state with this view."""
    if board.options.is_extended:
        return _guessed(board)
    masked, blank = board.copy(), [blank_of(board)]
    masked.options = _with_blank(board.options)
    masked.chance.state = 0
    masked.garden_discard = NO_CARDS
    masked.garden_deck = blank * len(board.garden_deck)
    if scouted(board) is not None:
        masked.garden_deck[-1] = board.garden_deck[-1]
    player = board.player
    hidden = len(player.deck) - player.known
    # Blanks also stand for what a reshuffle would bring.
    masked.player.deck = blank * (hidden + len(player.discard) - len(board.ledger.put_down))
    if player.known:
        masked.player.deck += player.deck[hidden:]
    return masked


def _guessed(board: Board) -> Board:
    """Abilities that look through decks would make nothing of blanks, so the hidden cards are dealt again."""
    guessed = board.copy()
    guessed.chance = seeded(board.turns_taken)
    sampling.redeal(guessed)
    if board.frames and board.frames[-1].left:  # The cards on offer must stay where they are.
        return guessed
    for seat in guessed.rivals():  # So that an attack is not judged by the luck of their draw.
        piles.draw_early(guessed, seat)
    return guessed
