"""The names of the table's zones, and of what a player can touch."""

from typing import Final

from potager.games.nabis.rules.board import IN_PLAY

# The name of a card's back. No card of a set can have it.
BACK: Final = ""
_PLACES: Final = ("deck", "hand", "garden", "compost")


def pile(place: int, seat: int) -> str:
    return "in_play" if place == IN_PLAY else f"{_PLACES[place]}/{seat}"


def card_in(place: int, seat: int, name: str) -> str:
    return f"{pile(place, seat)}:{name}"


def growing(seat: int, index: int) -> str:
    return f"garden/{seat}/{index}"


def gardener(seat: int) -> str:
    return f"gardener/{seat}"


def canna(seat: int, color: int) -> str:
    return f"canna/{seat}/{color}"
