"""Names for decks that join a set."""

from collections.abc import Sequence

from potager.engine.decks import MAX_DECK_NAME_LENGTH, Catalogue, Counts
from potager.sheets.spelling import name_key


def free_name(catalogue: Catalogue, name: str, cards: Counts, others: Sequence[str] = ()) -> str:
    """A name that no card and no other deck has."""
    decks = [deck.name for deck in catalogue.decks if (deck.name, deck.cards) != (name, cards)]
    taken = {*map(name_key, [*others, *decks, *(card.face.name for card in catalogue.cards)])}
    found, number = name, 1
    while name_key(found) in taken:
        number += 1
        found = f"{name[: MAX_DECK_NAME_LENGTH - 5].strip()} ({number})"
    return found
