"""Deck lists as people save them: text in any usual encoding, a deck tool's XML, or a workbook."""

import csv
import io
import os

from potager.engine.decks import DeckBuilder, DeckList, ListedDeck, Note
from potager.engine.errors import BadInput, quoted, suggestion
from potager.sheets.decks import rows as deck_rows
from potager.sheets.decks.lists import TOO_LARGE, deck_name
from potager.sheets.decks.parts import part_named
from potager.sheets.decks.xml_decks import is_xml, read_xml
from potager.sheets.files import as_path, read_file
from potager.sheets.grid import Grid, column_letters
from potager.sheets.limits import MAX_LINE_LENGTH, MAX_LIST_BYTES
from potager.sheets.reading import OTHER_FORMATS
from potager.sheets.spelling import heading_key, name_key
from potager.sheets.text_encoding import decode
from potager.sheets.workbooks import read_workbook

_NOT_TEXT = "This is not a text file, or it is damaged or in an unknown encoding."
_SAVE_AGAIN = "Save it as plain text, in UTF-8."


def read_bytes(builder: DeckBuilder, data: bytes) -> tuple[str, DeckList]:
    """A file's text, whose lines the notes count, and what it lists. Never raises for a bad file."""
    try:
        text, doubt = _text(data)
        if was_xml := is_xml(text):
            text = _xml_as_list(builder, text)
    except BadInput as error:
        return "", DeckList(faults=[Note(None, str(error))])
    found = builder.read(text)
    if was_xml:  # The file's lines are not the list's.
        for note in found.faults + found.notices:
            note.line = None
    # If every name was found, the encoding was right.
    if doubt and found.faults:
        found.notices.insert(0, Note(None, doubt))
    return text, found


def listed_deck(builder: DeckBuilder, name: str) -> ListedDeck | None:
    return next((deck for deck in builder.catalogue.decks if name_key(deck.name) == name_key(name)), None)


def open_deck(builder: DeckBuilder, given: str | os.PathLike[str]) -> DeckList:
    """One of the set's decks by its name, or else a file. The server never comes here."""
    if isinstance(given, str) and (deck := listed_deck(builder, given)):
        return DeckList(deck.name, dict(deck.cards))
    if not os.fspath(given):
        return DeckList(faults=[Note(None, "Give a deck's name or a file.")])
    path = as_path("decks", given)
    try:
        found = read_bytes(builder, read_file(path))[1]
    except BadInput as error:
        cause = str(error)
        if not path.suffix and len(path.parts) == 1 and not os.path.lexists(path):
            nearest = suggestion(path.name, [deck.name for deck in builder.catalogue.decks])
            cause = f"There is no deck called {quoted(path.name)}, and no such file.{nearest}"
        return DeckList(faults=[Note(None, cause)])
    found.name = found.name or deck_name(path.stem) or "Deck"
    return found


def _text(data: bytes) -> tuple[str, str]:
    if len(data) > MAX_LIST_BYTES:
        raise BadInput(TOO_LARGE)
    for start, what in OTHER_FORMATS.items():
        if data.startswith(start) and start != b"<?xml":
            raise BadInput(f"This is {what}. {_SAVE_AGAIN}")
    if data.startswith(b"PK\3\4"):
        return _workbook_as_list(data), ""
    return decode(data, _NOT_TEXT, _SAVE_AGAIN)


def _xml_as_list(builder: DeckBuilder, text: str) -> str:
    deck = read_xml(text)
    sideboard = builder.write("", deck.sideboard).splitlines(keepends=True)
    return builder.write(deck_name(deck.name), deck.main) + "".join(f"SB: {line}" for line in sideboard)


def _workbook_as_list(data: bytes) -> str:
    filled = [grid for grid in read_workbook(data) if not grid.hidden and any(map(any, grid.rows))]
    decks = [grid for grid in filled if part_named(grid.title) in (None, "main")] or filled
    if len(decks) > 1:
        raise BadInput(f"The workbook has {len(decks)} filled worksheets. Hide all but the deck's.")
    if not decks:
        return ""
    lines = _lines(decks[0])
    _check_formulas(decks[0], lines)
    for grid in filled:
        lines += [] if grid is decks[0] else [f"// {grid.title}\n", *_lines(grid)]
    return "".join(lines)


def _lines(grid: Grid) -> list[str]:
    out = io.StringIO()
    rows = ([" ".join(cell.split()) for cell in row] for row in grid.rows)
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(rows)
    return out.getvalue().splitlines(keepends=True)


def _check_formulas(grid: Grid, lines: list[str]) -> None:
    """A formula with no true value reads as nothing or as 0, and its card would be dropped in silence."""
    columns = next(filter(None, (deck_rows.header(line[:MAX_LINE_LENGTH]) for line in lines)), None)
    for (index, place), cause in sorted(grid.spoilt.items()):
        row = grid.rows[index]
        matters = columns is None or place in (columns.name_at, columns.count_at)
        if matters and row[place] in ("", "0") and "total" not in map(heading_key, row):
            raise BadInput(f"Row {index + 1}, column {column_letters(place)}: {cause}")
