"""Deck lists as people save them: text in any usual encoding, or a workbook."""

import csv
import io
import os

from potager.cards.deck_lists import TOO_LARGE, deck_name
from potager.cards.encoding import decode
from potager.cards.files import as_path, read_file
from potager.cards.limits import MOST_LIST_BYTES
from potager.cards.reading import OTHER_FORMATS
from potager.cards.spelling import name_key
from potager.cards.workbooks import read_workbook
from potager.engine.decks import DeckBox, DeckList, ListedDeck, Note
from potager.engine.errors import BadInput, quoted, suggestion

_SAVE_AGAIN = "Save it as plain text, in UTF-8."


def read_bytes(box: DeckBox, data: bytes) -> tuple[str, DeckList]:
    """A file's text, whose lines the notes count, and what it lists. Never raises for a bad file."""
    try:
        text, doubt = _text(data)
    except BadInput as error:
        return "", DeckList(faults=[Note(None, str(error))])
    found = box.read(text)
    # If every name was found, the encoding was right.
    if doubt and found.faults:
        found.notices.insert(0, Note(None, doubt))
    return text, found


def listed_deck(box: DeckBox, name: str) -> ListedDeck | None:
    return next((deck for deck in box.catalogue.decks if name_key(deck.name) == name_key(name)), None)


def open_deck(box: DeckBox, given: str | os.PathLike[str]) -> DeckList:
    """One of the set's decks by its name, or else a file. The server never comes here."""
    if isinstance(given, str) and (deck := listed_deck(box, given)):
        return DeckList(deck.name, dict(deck.cards))
    if not os.fspath(given):
        return DeckList(faults=[Note(None, "Give a deck's name or a file.")])
    path = as_path("decks", given)
    try:
        found = read_bytes(box, read_file(path))[1]
    except BadInput as error:
        cause = str(error)
        if not path.suffix and len(path.parts) == 1 and not os.path.lexists(path):
            nearest = suggestion(path.name, [deck.name for deck in box.catalogue.decks])
            cause = f"There is no deck called {quoted(path.name)}, and no such file.{nearest}"
        return DeckList(faults=[Note(None, cause)])
    found.name = found.name or deck_name(path.stem) or "Deck"
    return found


def _text(data: bytes) -> tuple[str, str]:
    if len(data) > MOST_LIST_BYTES:
        raise BadInput(TOO_LARGE)
    for start, what in OTHER_FORMATS.items():
        if data.startswith(start):
            raise BadInput(f"This is {what}. {_SAVE_AGAIN}")
    if data.startswith(b"PK\3\4"):
        return _worksheet(data), ""
    return decode(data, _SAVE_AGAIN, f"This is not a text file. {_SAVE_AGAIN}")


def _worksheet(data: bytes) -> str:
    grids = [grid for grid in read_workbook(data) if not grid.hidden and any(map(any, grid.rows))]
    if len(grids) > 1:
        raise BadInput(f"The workbook has {len(grids)} filled worksheets. Hide all but the deck's.")
    out = io.StringIO()
    for grid in grids:
        rows = ([" ".join(cell.split()) for cell in row] for row in grid.rows)
        csv.writer(out, delimiter="\t", lineterminator="\n").writerows(rows)
    return out.getvalue()
