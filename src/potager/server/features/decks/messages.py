"""What the deck builder and the server say to each other."""

from typing import Annotated

from msgspec import Meta, Struct

from potager.engine.decks import DeckList
from potager.server.protocol import Owner
from potager.sheets.limits import MAX_CARDS, MAX_COPIES

CardCounts = Annotated[
    dict[Annotated[str, Meta(min_length=1, max_length=200)], Annotated[int, Meta(ge=1, le=MAX_COPIES)]],
    Meta(max_length=2 * MAX_CARDS),
]


class DeckQuery(Struct, forbid_unknown_fields=True):
    """A deck to study or to write as a list."""

    cards: CardCounts
    name: str = ""
    max_copies: Annotated[int, Meta(ge=1, le=MAX_COPIES)] | None = None


class DeckEdit(Struct, forbid_unknown_fields=True):
    """`revision` is that of the saved deck that was edited, or 0 for a new one."""

    game: str
    name: str
    card_set: Annotated[str, Meta(max_length=64)] | None  # None is the built-in set.
    cards: CardCounts
    revision: Annotated[int, Meta(ge=0, le=2**53)]


class SavedDeck(Struct):
    """Its cards are names alone, so it outlives any change to its set."""

    id: str
    game: str
    name: str
    card_set: str | None
    cards: dict[str, int]
    revision: int
    updated: float
    owner: Owner


class ReadList(Struct):
    text: str
    deck: DeckList


class WrittenList(Struct):
    text: str
