"""What the pages of card sets and the server say to each other."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from potager.engine.decks import ListedDeck
from potager.engine.presenter import CardFace

MAX_SET_NAME_LENGTH = 60


class Upload(Struct, forbid_unknown_fields=True):
    """The query that comes with a sheet. Without `use`, the reader decides."""

    game: str
    file_name: Annotated[str, Meta(max_length=255)]
    use: Literal["whole", "extra"] | None = None
    name: str = ""  # To keep it under.


class Rename(Struct, forbid_unknown_fields=True):
    name: str


class Cell(Struct):
    column: str
    text: str
    was: str | None  # What the built-in set has here, if that differs.


class GalleryRow(Struct):
    """A row of a set, beside the built-in row of the same name. A setting has no face."""

    name: str
    face: CardFace | None
    copies: int
    cells: list[Cell]
    change: Literal["new", "changed"] | None


class Gallery(Struct):
    cards: list[GalleryRow]
    settings: list[GalleryRow]
    left_out: list[str]  # Built-in cards of which the set has no copy.
    decks: list[ListedDeck] = []


class SheetNote(Struct):
    row: int | None
    column: str
    cause: str
    card: str = ""


class Preview(Struct):
    """What came of reading a sheet. There is a gallery if there are no faults."""

    use: Literal["whole", "extra"]
    faults: list[SheetNote]
    notices: list[SheetNote]
    gallery: Gallery | None
