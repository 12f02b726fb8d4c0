"""A board for trying moves on, with a blank in place of each card that a seat can't see."""

from functools import lru_cache
from typing import Final, final

from potager.engine.chance import Chance
from potager.games.nabis.bot.card_values import UNSEEN_CARD, Traits
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules import board as b
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.options import Options
from potager.model import memory

_BLANKS_ON_TOP: Final = 4


@final
class MaskedCards:
    """A game's cards with a blank after them, and the traits of each."""

    def __init__(self, options: Options) -> None:
        blank = Card(len(options.cards), "", c.TREATMENT, False, [0, 0, 0, 0, 0], [])
        blank.tags = 0  # No ability counts it or picks it.
        self.blank = blank.number
        self.options = Options(options.as_json(), options.set)
        self.options.cards = [*options.cards, blank]
        self.traits = [Traits(card) for card in self.options.cards]
        self.traits[self.blank].held = UNSEEN_CARD


@lru_cache(maxsize=64)
def masked_cards_for(options: Options) -> MaskedCards:
    return MaskedCards(options)


def mask_hidden(board: Board, seat: int, masked_cards: MaskedCards) -> Board:
    """Whatever is tried on it comes out the same for every state with this seat's view.

    Its clock is stopped, so that a move is judged before the turn has gone on.
    """
    masked, blank = board.copy(), masked_cards.blank
    masked.options = masked_cards.options
    masked.chance = Chance(0)
    masked.phase = b.REDRAWING  # Nothing leaves this phase but a move that the bot never tries.
    masked.priority = seat
    masked.changed |= c.ATTACKING | c.BLOCKING  # Which cards count as such depends on the phase.
    own, other = masked.players[seat], masked.players[1 - seat]
    # A seat knows which cards its deck holds. One of each lies at the bottom, for effects that search it.
    known = sorted(set(own.deck))[: max(0, len(own.deck) - _BLANKS_ON_TOP)]
    own.deck = known + [blank] * (len(own.deck) - len(known))
    for player in masked.players:
        if player.extras.sights:
            player.edit().sights = []
    other.deck = [blank] * len(other.deck)
    other.hand = sorted(memory.known(other.seen)) + [blank] * (len(other.hand) - len(other.seen))
    return masked
