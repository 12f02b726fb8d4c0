"""A prototype's sheet: a name, a kind, a count, the game's own figures, perhaps an effect, and a text."""

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from potager.abilities.wording import card_text
from potager.engine import presenter
from potager.engine.errors import quoted
from potager.engine.kit import CellNote, Row
from potager.model.cards import Card
from potager.prototype.mistakes import Cards
from potager.sheets.cells import MAX_NAME_LENGTH, start_check
from potager.sheets.limits import MAX_CARDS
from potager.sheets.names import Names

if TYPE_CHECKING:
    from potager.prototype.game import Prototype

# What a card is called by those who can't see it.
BACK = presenter.CardFace("", "", "back", "", "")
# The gallery and the table give these a meaning of their own.
_KEPT_KINDS = ("back", "cover", "deck", "setting")


class Number(NamedTuple):
    """A whole number that is an option, or a figure on a card."""

    name: str
    least: int
    most: int
    usual: int


def columns(rules: "type[Prototype]") -> tuple[str, ...]:
    effect = ("effect",) if rules.effect_language else ()
    return ("name", "kind", "count", *(each.name for each in rules.figures), *effect, "text")


class CardSet:
    """Cards are numbered in the order of their names, so a sample is the same however a sheet is sorted."""

    def __init__(self, rows: list[Row], rules: "type[Prototype]") -> None:
        self.checked, readers = start_check(rows, columns(rules))
        self.faces = Cards[presenter.CardFace]()
        self.copies: list[str] = []
        language, abilities, taken = rules._language(), {}, set[str]()
        for cells in readers:
            name, kind = cells.name(taken), cells.text("kind").lower() or "card"
            if kind in _KEPT_KINDS or len(kind) > MAX_NAME_LENGTH:
                cells.fault("kind", f"{quoted(kind)} can't be a kind of card. Choose another word.")
            count = cells.number("count", 0, 99, default=1)
            numbers = {each.name: cells.number(*each) for each in rules.figures}
            effect = language.read(cells) if language else ()
            if count:
                text = "\n".join(filter(None, [card_text(effect), cells.text("text")]))
                self.faces[name] = presenter.CardFace(
                    name, name, kind, kind.capitalize(), text, figures=numbers
                )
                abilities[name] = language.abilities(effect) if language else []
                self.copies += [name] * count
        if not 1 <= len(self.copies) <= MAX_CARDS:
            cause = f"A set needs 1 to {MAX_CARDS:,} cards, and this one has {len(self.copies):,}."
            self.checked.faults.append(CellNote(None, "count", cause))
        self.counts = dict(Counter(self.copies))
        self.names = Names(sorted(self.faces))
        self.cards = [Card(at, name, 0, 0, abilities[name]) for at, name in enumerate(self.names.spelt)]
        self.has_abilities = any(abilities.values())
        held = {zone.holds.lower() for zone in rules.zones}
        # Each card's kind if some zone holds that kind, and otherwise nothing.
        self.held_as = {name: face.kind if face.kind in held else "" for name, face in self.faces.items()}
        if "" not in held:
            for cells in readers:
                if self.held_as.get(cells.text("name")) == "":
                    cells.fault("kind", f"No zone holds this kind. Choose from: {', '.join(sorted(held))}.")

    def numbers(self, names: list[str]) -> list[int]:
        exact = self.names.exact
        return [exact[name] for name in names]
