"""Decks, for a game whose players bring their own. Commands and the server know them by these alone."""

from abc import ABC, abstractmethod

from msgspec import Struct

from potager.engine.presenter import CardFace

MAX_DECK_NAME_LENGTH = 60

# Copies of each card, by its name.
Counts = dict[str, int]


class Note(Struct):
    """Something said of one line of a deck list, or of all of it."""

    line: int | None
    text: str

    def __str__(self) -> str:
        return self.text if self.line is None else f"Line {self.line}: {self.text}"


class DeckList(Struct):
    """What came of reading a list. With faults, `cards` has those of the sound lines."""

    name: str = ""
    cards: Counts = {}
    unread: int = 0  # How many cards the faulty lines seem to hold.
    faults: list[Note] = []
    notices: list[Note] = []


class ListedDeck(Struct):
    name: str
    cards: Counts
    colors: list[str]


class CatalogueCard(Struct):
    """A card that a deck can hold."""

    face: CardFace
    kind: str
    cost: dict[str, int] | None  # By colour. None for a card that pays for others.
    is_new: bool  # The built-in set lacks it.


class Catalogue(Struct):
    cards: list[CatalogueCard]
    decks: list[ListedDeck]
    kinds: list[str]
    colors: list[str]
    resource: str  # What the cards that pay are called.
    least_cards: int
    most_cards: int
    hand_size: int


class Legality(Struct):
    """A deck with errors can't be played."""

    errors: list[str]
    warnings: list[str]


class Need(Struct):
    """What a deck asks of one colour, and what it has to pay with."""

    color: str
    symbols: int  # In all its costs together.
    most: int  # In any one cost.
    sources: int


class Odds(Struct):
    """A chance for each turn, from the first. A row is about one cost, or has a label."""

    label: str
    help: str
    cost: dict[str, int]
    copies: int
    chances: list[float]


class Study(Struct):
    verdict: Legality
    colors: list[str]
    curve: list[int]  # How many cards cost 0, 1, 2 and so on. The last counts all dearer ones too.
    mean_cost: float
    needs: list[Need]
    odds: list[Odds]
    assumes: str  # What the odds take for granted.


class DeckBuilder(ABC):
    """One card set, as someone building a deck meets it."""

    catalogue: Catalogue

    @abstractmethod
    def read(self, text: str) -> DeckList:
        """Never raises for a bad list."""

    @abstractmethod
    def write(self, name: str, cards: Counts) -> str:
        """A list that reads back as this deck."""

    @abstractmethod
    def legality(self, cards: Counts, max_copies: int | None, unread: int = 0) -> Legality:
        """Names that the set lacks are errors. They count towards the size, as `unread` more cards do."""

    @abstractmethod
    def study(self, cards: Counts, max_copies: int | None) -> Study: ...

    def tokens(self, cards: Counts) -> list[tuple[CardFace, int]]:
        """What these cards can create that is in no deck, with as many copies as a real table will want."""
        return []
