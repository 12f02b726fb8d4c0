"""The rulebook's limits, and ours, which keep a move short. docs/rules/nabis.md states them."""

from typing import Final

from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.rules.board import Player

OPENING_HAND: Final = 7
HAND_LIMIT: Final = 7

MIN_TURN_LIMIT: Final = 200
MAX_CARDS_A_TURN: Final = 100
# A card that leaves the Garden and comes back can be used afresh, so uses need a limit of their own.
MAX_USES_A_TURN: Final = 100
MAX_IN_A_CHAIN: Final = 1000
MAX_AMOUNT: Final = 9999  # Of one step, since "heal 1 per hp" doubles.
MAX_STATIC_SEARCHES: Final = 200  # In one Garden. They are all made again whenever anything changes.
MAX_TOKENS: Final = 40  # Of one name, in both Gardens together.
MAX_EFFECTS: Final = 100  # That have resolved on one card and still last. The oldest makes way.
MAX_POOL: Final = 100
MAX_WORK: Final = 3_000_000  # From one decision to the next.


def has_room(player: Player, card: Card) -> bool:
    return card.static_searches == 0 or player.static_searches + card.static_searches <= MAX_STATIC_SEARCHES
