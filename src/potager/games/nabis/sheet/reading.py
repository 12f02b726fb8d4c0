"""Reads a set from the rows of its sheet."""

import re
from functools import cache
from importlib.resources import files
from typing import Final

from potager.engine.errors import quoted, suggestion
from potager.engine.kit import CellNote, Row
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards import decks
from potager.games.nabis.cards.card_set import CardSet
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.cards.decks import Deck
from potager.games.nabis.rules.fighters import note_statics
from potager.games.nabis.sheet import ability_checks, dead_abilities
from potager.games.nabis.sheet.language import LANGUAGE
from potager.sheets.built_in import read_rows
from potager.sheets.cells import Cells, start_check
from potager.sheets.limits import MAX_FAULTS, MAX_LIST_CELL_LENGTH

DECK: Final = "deck"
DECK_LIST: Final = "deck list"
COLUMNS: Final = ["name", "kind", "color", "cost", "power", "toughness", "effect", DECK_LIST, "stand-in"]
MAX_FIGURE: Final = 999

_FIGURES: Final = ("power", "toughness")
_NO_COLOR: Final = ("", "and", "any", "none", "colorless", "colourless", "multi", "multicolor", "multicolour")


def read_set(rows: list[Row]) -> CardSet:
    return _Reader(rows).set


class _Reader:
    def __init__(self, rows: list[Row]) -> None:
        self.cards: list[Card] = []
        self._taken: set[str] = set()
        self._runnable: list[tuple[Cells, Card]] = []  # The cards with no fault in their effect.
        self.checked, readers = start_check(rows, COLUMNS)
        deck_rows = [cells for cells in readers if self._read(cells) == DECK]
        self._add_basic_canna()
        self.set = CardSet(self.cards, self.checked)
        self._read_decks(deck_rows)
        if not deck_rows and not self.checked.faults:
            self._make_up_decks()
        for cells, card in self._runnable:
            for cause in dead_abilities.faults(card):
                cells.dead_ability(cause)

    def _read(self, cells: Cells) -> str:
        """Returns the row's kind. A row of no known kind has its other cells checked, and holds its name."""
        name = cells.name(self._taken)
        kind = cells.word("kind", [*c.KINDS, DECK])
        if kind != DECK:
            faults = len(self.checked.faults)
            self.cards.append(_read_card(cells, len(self.cards), name, c.KINDS.index(kind) if kind else -1))
            if kind and len(self.checked.faults) == faults:
                self._runnable.append((cells, self.cards[-1]))
        return kind

    def _add_basic_canna(self) -> None:
        """So that every colour can be paid for. They become part of this set."""
        present = {card.color for card in self.cards if card.kind == c.CANNA}
        added = []
        for color, name in enumerate(c.BASIC_CANNA):
            if color in present:
                continue
            if name.casefold() not in self._taken:
                row = dict.fromkeys(COLUMNS, "") | {"name": name, "kind": "canna", "color": c.COLORS[color]}
                self.checked.rows.append(row)
                self._read(Cells(self.checked, len(self.checked.rows) - 1))
                added.append(name)
            elif not self.checked.faults:
                text = f"The set has no {c.COLORS[color]} Canna, and another row has taken the name {name!r}."
                self.checked.faults.append(CellNote(None, "name", text))
        if added:
            self.checked.notices.append(
                CellNote(None, "", f"Taken from the built-in set: {', '.join(added)}.")
            )

    def _read_decks(self, rows: list[Cells]) -> None:
        # A semicolon parts the cards, unless it could be part of a name.
        joint = "\n" if any(";" in name for name in self.set.names.exact) else "; "
        most_faults = len(self.checked.faults) + MAX_FAULTS
        for cells in rows:
            # Each unknown name is compared with every card's.
            if len(self.checked.faults) >= most_faults:
                cells.fault(DECK_LIST, f"The reading of decks stopped here, after {MAX_FAULTS} faults.")
                break
            self._read_deck(cells, joint)

    def _read_deck(self, cells: Cells, joint: str) -> None:
        for column in ("color", "cost", *_FIGURES, "effect"):
            cells.leave_empty(column, f"A deck has only a name and a {DECK_LIST}.")
        typed = cells.text(DECK_LIST)
        listed = self.set.lists.read(typed if joint == "\n" else re.sub(r";[; ]*\n?", "\n", typed))
        deck = Deck(cells.text("name"), {self.set.names.exact[name]: n for name, n in listed.cards.items()})
        standard = joint.join(self.set.lists.write("", listed.cards).splitlines())
        faults = [fault.text for fault in listed.faults]
        if len(standard) > MAX_LIST_CELL_LENGTH:  # It is what is stored, and must be read again.
            faults.append(
                f"With a count for each card, the list is over {MAX_LIST_CELL_LENGTH:,} characters."
            )
        for fault in faults or decks.errors(deck, self.cards, None):
            cells.fault(DECK_LIST, fault)
        for notice in listed.notices:
            cells.notice(DECK_LIST, notice.text)
        if not faults:
            cells.row[DECK_LIST] = standard
            for warning in decks.warnings(deck, self.cards) if not self.checked.faults else []:
                cells.notice(DECK_LIST, warning)
        self.set.decks.append(deck)

    def _make_up_decks(self) -> None:
        self.set.decks = decks.made_up(self.cards)
        if self.set.decks:
            names = ", ".join([deck.name for deck in self.set.decks])
            self.checked.notices.append(
                CellNote(None, "", f"The sheet lists no deck, so these are made up: {names}.")
            )
        else:
            self.checked.faults.append(CellNote(None, "kind", "The set has no cards but Canna."))


def _read_card(cells: Cells, number: int, name: str, kind: int) -> Card:
    cells.leave_empty(DECK_LIST, f"Only a row of kind {DECK} has a {DECK_LIST}.")
    if kind == c.CANNA and cells.text("cost").casefold() != "free":
        cells.leave_empty("cost", "A Canna is added to the Garden for nothing.")
    cost = cells.cost("cost", [*c.COLORS, "any"])
    fights = _fights(cells, kind)
    abilities = LANGUAGE.abilities(cells.effect(LANGUAGE.vocabulary))
    color = _color(cells, name, kind == c.CANNA, cost)
    card = Card(number, name, c.PLANT if kind == -1 else kind, fights, cost, abilities, color)
    note_statics(card)
    card.stand_in = cells.text("stand-in")
    if fights:
        card.power, card.toughness = [cells.number(column, 0, MAX_FIGURE) for column in _FIGURES]
        if cells.text("toughness") == "0":
            cells.notice("toughness", "With no toughness it dies as it arrives, unless something boosts it.")
    for cause in ability_checks.faults(card) if kind != -1 else []:
        cells.fault("effect", cause)
    if kind == c.TREATMENT and not cells.text("effect"):
        cells.notice("effect", "A Treatment with no effect does nothing.")
    return card


def _fights(cells: Cells, kind: int) -> bool:
    if kind in (c.PEST, -1):
        for column in _FIGURES:
            cells.drop_dash(column)
        if any(cells.text(column) not in ("", "0") for column in _FIGURES):
            return True
    if kind != c.PLANT:
        for column in _FIGURES:
            cells.leave_empty(column, "Only Plants and Pests have power and toughness.")
    return kind == c.PLANT


def _color(cells: Cells, name: str, is_canna: bool, cost: list[int]) -> int:
    """Without one in its cell, a card takes the colour that its cost has most of."""
    cells.drop_dash("color")
    typed = cells.text("color") or (name if is_canna and name in c.BASIC_CANNA else "")
    known = {word.casefold(): at % c.ANY_COLOR for at, word in enumerate([*c.COLORS, *c.BASIC_CANNA])}
    words = [word for word in re.split(r"[\s,/+&-]+", typed.casefold()) if word not in _NO_COLOR]
    strangers = [word for word in words if word not in known]
    colors = [known[word] for word in dict.fromkeys(words) if word in known]
    if strangers:
        cells.fault("color", f"{quoted(typed)} is not a colour.{suggestion(strangers[0], c.COLORS)}")
    elif is_canna and len(colors) != 1:
        cells.fault("color", f"A Canna taps for one colour. Choose from: {', '.join(c.COLORS)}.")
    else:
        cells.row["color"] = ", ".join([c.COLORS[color] for color in colors])
    most = max(cost[: c.ANY_COLOR])
    return colors[0] if colors else cost.index(most) if most or is_canna else -1


@cache
def built_in() -> CardSet:
    return read_set(
        read_rows(files("potager.games.nabis.cards").joinpath("cards.csv").read_text(encoding="utf-8"))
    )
