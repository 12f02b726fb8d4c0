"""What the others know of a hand, from cards that they saw go into it.

A garden's `seen` lists entries of a card and a set of viewers. A viewer is sure of one copy
of that card for each entry that includes them.
"""

from typing import Final

from mypy_extensions import i64

from potager.games.vicious.cards.card_types import FIRST_VICTORY
from potager.games.vicious.rules.garden import Garden
from potager.games.vicious.rules.places import deck_of

SPECTATOR: Final = 6
EVERYONE: Final = 0b111_1111


def remember(garden: Garden, card: i64, viewers: i64) -> None:
    garden.seen.append(card << 8 | viewers)


def entries(garden: Garden) -> list[tuple[i64, i64]]:
    return [(entry >> 8, entry & EVERYONE) for entry in garden.seen]


def known_cards(garden: Garden, viewer: i64) -> list[i64]:
    return sorted([entry >> 8 for entry in garden.seen if entry >> viewer & 1])


def copies_known(garden: Garden, card: i64, viewer: i64) -> i64:
    copies: i64 = 0
    for entry in garden.seen:
        if entry >> 8 == card:
            copies += entry >> viewer & 1
    return copies


def forget(garden: Garden, card: i64, viewers: i64) -> None:
    """Make each viewer sure of one copy fewer."""
    seen = garden.seen
    index: i64 = 0
    while index < len(seen):
        entry = seen[index]
        if entry >> 8 == card:
            forgetting = entry & viewers
            viewers ^= forgetting
            if entry & EVERYONE == forgetting:
                seen.pop(index)
                continue
            seen[index] = entry ^ forgetting
        index += 1


def note_theft(victim: Garden, thief: Garden, card: i64, witnesses: i64) -> None:
    """Call before the card moves. Only `witnesses` see its face; the rest see its back (V15)."""
    deck = deck_of(card)
    for viewer in range(SPECTATOR + 1):
        if copies_known(victim, card, viewer) == victim.backs(deck):
            witnesses |= 1 << viewer  # They knew that no other card had this back.
    forget(victim, card, witnesses)
    for other in range(FIRST_VICTORY):
        if deck_of(other) == deck:
            forget(victim, other, EVERYONE ^ witnesses)
    remember(thief, card, witnesses)
