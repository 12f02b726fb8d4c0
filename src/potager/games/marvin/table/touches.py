"""The names of the table's zones, and of what a player can touch."""

from typing import Final

from potager.games.marvin.rules.board import (
    DECK,
    DISCARD,
    GARDEN_DECK,
    GARDEN_DISCARD,
    HAND,
    REMOVED,
    TROPHIES,
)

_SHARED: Final = {GARDEN_DECK: "garden_deck", GARDEN_DISCARD: "garden_discard", HAND: "hand"}
_OWN: Final = {DECK: "deck", DISCARD: "discard", TROPHIES: "trophies", REMOVED: "removed"}


def pile(place: int, seat: int) -> str:
    return _SHARED.get(place) or f"{_OWN[place]}/{seat}"


def in_zone(spot: int) -> str:
    return f"zone/{spot}"


def in_hand(index: int) -> str:
    return f"hand/{index}"
