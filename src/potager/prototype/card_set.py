"""A prototype's sheet: a name, a kind, a count, the game's own figures, and a text."""

from typing import NamedTuple

from potager.engine.errors import quoted
from potager.engine.kit import CellNote, Row
from potager.engine.presenter import Card
from potager.sheets.cells import MAX_NAME_LENGTH, start_check
from potager.sheets.limits import MAX_CARDS

# What a card is called by those who can't see it.
BACK = Card("", "", "back", "", "")
# The gallery and the table give these a meaning of their own.
_KEPT_KINDS = ("back", "cover", "deck", "setting")


class Number(NamedTuple):
    """A whole number that is an option, or a figure on a card."""

    name: str
    least: int
    most: int
    usual: int


def columns(figures: tuple[Number, ...]) -> tuple[str, ...]:
    return ("name", "kind", "count", *(each.name for each in figures), "text")


class CardSet:
    def __init__(self, rows: list[Row], figures: tuple[Number, ...]) -> None:
        self.checked, readers = start_check(rows, columns(figures))
        self.faces: dict[str, Card] = {}
        self.copies: list[str] = []
        taken: set[str] = set()
        for cells in readers:
            name, kind = cells.name(taken), cells.text("kind").lower()
            if kind in _KEPT_KINDS or len(kind) > MAX_NAME_LENGTH:
                cells.fault("kind", f"{quoted(kind)} can't be a kind of card. Choose another word.")
            count = cells.number("count", 0, 99, default=1)
            numbers = {each.name: cells.number(*each) for each in figures}
            if count:
                kind = kind or "card"
                self.faces[name] = Card(
                    name, name, kind, kind.capitalize(), cells.text("text"), figures=numbers
                )
                self.copies += [name] * count
        if not 1 <= len(self.copies) <= MAX_CARDS:
            cause = f"A set needs 1 to {MAX_CARDS:,} cards, and this one has {len(self.copies):,}."
            self.checked.faults.append(CellNote(None, "count", cause))
