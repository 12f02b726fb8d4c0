"""The names of the table's zones, and of what a player can touch."""

from typing import Final

from potager.model.zones import Zone

# The name of a card's back. No card of a set can have it.
BACK: Final = ""
OFFER: Final = "offer"


def card_in(zone: Zone, seat: int, name: str) -> str:
    return f"{zone.path(seat)}:{name}"


def growing(seat: int, index: int) -> str:
    return f"garden/{seat}/{index}"


def gardener(seat: int) -> str:
    return f"gardener/{seat}"


def canna(seat: int, color: int) -> str:
    return f"canna/{seat}/{color}"


def offered(seat: int, name: str) -> str:
    """A card that the table doesn't otherwise show, such as one in a deck that is being searched."""
    return f"{OFFER}/{seat}:{name}"
