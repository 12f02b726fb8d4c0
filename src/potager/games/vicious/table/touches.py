"""The names of what a player can touch."""

from potager.games.vicious.cards.card_types import NAMES
from potager.games.vicious.rules.places import place_name


def card_in(place: int, card: int) -> str:
    return f"{place_name(place)}:{NAMES[card]}"


def gardener(seat: int) -> str:
    return f"gardener/{seat}"
