"""What the others know of a hand, from cards that they saw go into it.

A garden's `seen` lists entries of a card and a set of onlookers. An onlooker is sure of one copy
of that card for each entry that includes them.
"""

from typing import Final

from potager.games.vicious.cards import FIRST_VICTORY
from potager.games.vicious.garden import Garden
from potager.games.vicious.places import deck_of

SPECTATOR: Final = 6
EVERYONE: Final = 0b111_1111


def remember(garden: Garden, card: int, onlookers: int) -> None:
    garden.seen.append(card << 8 | onlookers)


def entries(garden: Garden) -> list[tuple[int, int]]:
    return [(entry >> 8, entry & EVERYONE) for entry in garden.seen]


def known_cards(garden: Garden, onlooker: int) -> list[int]:
    return sorted([entry >> 8 for entry in garden.seen if entry >> onlooker & 1])


def forget(garden: Garden, card: int, onlookers: int) -> None:
    """Make each onlooker sure of one copy fewer."""
    if not garden.seen:
        return
    kept: list[int] = []
    for entry in garden.seen:
        if entry >> 8 == card:
            forgetting = entry & onlookers
            onlookers ^= forgetting
            entry ^= forgetting
        if entry & EVERYONE:
            kept.append(entry)
    garden.seen = kept


def note_theft(victim: Garden, thief: Garden, card: int, witnesses: int) -> None:
    """Call before the card moves. Only `witnesses` see its face; the rest see its back (V15)."""
    deck = deck_of(card)
    for onlooker in range(SPECTATOR + 1):
        if known_cards(victim, onlooker).count(card) == victim.backs(deck):
            witnesses |= 1 << onlooker  # They knew that no other card had this back.
    forget(victim, card, witnesses)
    for other in range(FIRST_VICTORY):
        if deck_of(other) == deck:
            forget(victim, other, EVERYONE ^ witnesses)
    remember(thief, card, witnesses)
