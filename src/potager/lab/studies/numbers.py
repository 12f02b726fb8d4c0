"""The things that a study can change: an option, a cell of the sheet, or a number of a deck."""

import json
import re
from abc import ABC, abstractmethod

from msgspec import Struct
from msgspec.structs import replace

from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.kit import Row
from potager.engine.playtest import Playtest
from potager.lab.added_decks import rows_with
from potager.lab.rules import Rules, playtest_of
from potager.sheets.spelling import name_key

MAX_VALUES = 50
_RANGE = re.compile(r"(\d{1,9})\s*(?:\.\.|-|–)\s*(\d{1,9})(?:\s*:\s*(\d{1,9}))?")
_TERM = re.compile(r"(\d+) *([^\d,;|\n]*)")  # A number, and the words after it.


class Variant(Struct, frozen=True):
    """One side of a comparison."""

    label: str
    rules: Rules
    # A number that each deck in turn is given, against the others as they are. None keeps its own.
    deck_change: tuple[str, int | None] | None = None
    side: str = ""  # How a sentence names it, after "with".


class Number(ABC):
    name: str  # As it is typed.
    label: str  # As it is read in a sentence.
    card: str | None = None  # Whose row it is in.

    @abstractmethod
    def value(self, playtest: Playtest) -> object: ...

    @abstractmethod
    def _changed(self, variant: Variant, value: object) -> Variant: ...

    def applied(self, variant: Variant, value: object) -> Variant:
        """`BadInput` if the game can't be played so."""
        try:
            variant = self._changed(variant, value)
            playtest = playtest_of(variant.rules)
        except BadInput as error:
            raise BadInput(f"With {self.name} at {quoted(value)}: {error}") from None
        return replace(variant, rules=replace(variant.rules, rows=playtest.kit.card_rows(playtest.game)))


class Option(Number):
    def __init__(self, name: str) -> None:
        self.name, self.label = name, name.replace("_", " ")

    def value(self, playtest: Playtest) -> object:
        return playtest.game._rule_options()[self.name]

    def _changed(self, variant: Variant, value: object) -> Variant:
        rules = variant.rules
        playtest = playtest_of(rules)
        if isinstance(value, str) and isinstance(self.value(playtest), list):
            value = [part.strip() for part in value.split(",") if part.strip()]
        game = playtest.kit.load_with_files(rules.options | {self.name: value}, rules.rows)
        options = rules.options | {self.name: game._rule_options()[self.name]}
        return replace(variant, rules=replace(rules, options=options))


class Cell(Number):
    """Where a cell has several numbers, `part` picks one: by the words after it, or by its place from 1."""

    def __init__(self, row: str, column: str, part: str = "") -> None:
        self.name = ".".join(filter(None, [row, column, part]))
        self.label = f"{row} for {column}" if column[0].isdigit() else f"{row}’s {column}"
        self.label += f" (number {part})" if part.isdigit() else f" ({part})" * bool(part)
        self.card, self._column, self._part = row, column, part

    def _text(self, rows: list[Row]) -> str:
        return next(row for row in rows if row["name"] == self.card).get(self._column, "")

    def _term(self, text: str) -> re.Match[str] | None:
        """None for a cell that holds no number."""
        terms = list(_TERM.finditer(text))
        if len(terms) < 2 and not self._part:
            return terms[0] if terms else None
        for place, term in enumerate(terms, 1):
            if self._part and name_key(self._part) in (str(place), name_key(term[2])):
                return term
        parts = [f"{self.card}.{self._column}.{part}" for part in _parts(text)[:3]]
        advice = f" Name one, such as {' or '.join(parts)}." if parts else ""
        raise BadInput(f"{self.name} is not one number: the cell reads {quoted(text)}.{advice}")

    def value(self, playtest: Playtest) -> object:
        text = self._text(playtest.kit.card_rows(playtest.game))
        term = self._term(text)
        return int(term[1]) if term else text or int(self._column == "count")

    def _changed(self, variant: Variant, value: object) -> Variant:
        text = self._text(variant.rules.rows)
        if type(value) is not int and self._part:
            raise BadInput("It takes a whole number.")
        term = self._term(text) if type(value) is int else None
        text = f"{text[: term.start(1)]}{value}{text[term.end(1) :]}" if term else str(value)
        rows = [row | {self._column: text} if row["name"] == self.card else row for row in variant.rules.rows]
        return replace(variant, rules=replace(variant.rules, rows=rows))


class DeckNumber(Number):
    """Of the deck named, or else of each deck in turn."""

    def __init__(self, deck: str | None, number: str) -> None:
        self.name = f"{deck}.{number}" if deck else number
        self.label = f"{deck}’s {number}" if deck else number
        self.deck, self.number = deck, number

    def value(self, playtest: Playtest) -> object:
        return playtest.deck_number(playtest.decks()[self.deck], self.number) if self.deck else None

    def _changed(self, variant: Variant, value: object) -> Variant:
        if type(value) is not int:
            raise BadInput("It takes a whole number.")
        playtest = playtest_of(variant.rules)
        if self.deck is None:
            if variant.deck_change:
                raise BadInput(f"It can't be changed together with {variant.deck_change[0]}. Name a deck.")
            return replace(variant, deck_change=(self.number, value))
        cards = playtest.deck_with(playtest.decks()[self.deck], self.number, value, 0.5)
        rules, name, seat = variant.rules, self.deck, [*playtest.decks()].index(self.deck)
        chosen = list(rules.options.get("decks", []))
        if chosen and isinstance(chosen[seat], dict):  # A list. It also gets a row, for a tuned sheet.
            chosen[seat] = chosen[seat] | {"cards": cards}
            rules = replace(rules, options=rules.options | {"decks": chosen})
            return replace(variant, rules=replace(rules, rows=rows_with(playtest, name, cards)))
        return replace(variant, rules=replace(rules, rows=playtest.rows_with_deck(name, cards)))


def _parts(text: str) -> list[str]:
    words = [term[2].strip() for term in _TERM.finditer(text)]
    return [word if word and words.count(word) == 1 else str(place) for place, word in enumerate(words, 1)]


def number_called(typed: str, playtest: Playtest) -> Number:
    wanted = name_key(typed)
    for option in playtest.game._rule_options():
        if wanted.replace("-", "_").replace(" ", "_") == option:
            return Option(option)
    if wanted in playtest.aliases():
        cell = number_called(playtest.aliases()[wanted], playtest)
        cell.label = wanted
        return cell
    for number in playtest.deck_numbers:
        for deck in [None, *playtest.decks()]:
            if wanted == name_key((found := DeckNumber(deck, number)).name):
                return found
    rows = {name_key(row["name"]): row["name"] for row in playtest.kit.card_rows(playtest.game)}
    # A name may have a full stop in it.
    pieces = typed.split(".")
    for cut in range(len(pieces) - 1, 0, -1):
        row, column = rows.get(name_key(".".join(pieces[:cut]))), name_key(pieces[cut])
        if row and column in playtest.kit.columns and column != "name":
            return Cell(row, column, ".".join(pieces[cut + 1 :]).strip())
    advice = suggestion(typed, every_number(playtest)) or " Name an option, or a cell as CARD.COLUMN."
    raise BadInput(
        f"There is nothing to change called {quoted(typed)}.{advice} `potager lab numbers` lists them."
    )


def every_number(playtest: Playtest) -> dict[str, object]:
    """Each with its value now."""
    found: dict[str, object] = dict(playtest.game._rule_options())
    numbers: list[Number] = [
        DeckNumber(deck, each) for each in playtest.deck_numbers for deck in [None, *playtest.decks()]
    ]
    found |= {number.name: number.value(playtest) for number in numbers}
    found |= {
        alias: number_called(cell, playtest).value(playtest) for alias, cell in playtest.aliases().items()
    }
    for row in playtest.kit.card_rows(playtest.game):
        for column in playtest.kit.columns[1:]:
            values = [int(term[1]) for term in _TERM.finditer(row.get(column, ""))]
            for part, value in zip(_parts(row.get(column, "")), values, strict=True):
                found[Cell(row["name"], column, part if len(values) > 1 else "").name] = value
    return found


def split_setting(typed: str, flag: str, example: str) -> tuple[str, str]:
    name, _, value = typed.rpartition("=")
    if not name.strip():
        raise BadInput(f"{flag} takes a name, = and a value, as in {example!r}, not {quoted(typed)}.")
    return name.strip(), value.strip()


def read_value(typed: str) -> object:
    """JSON if it is, and otherwise the text."""
    try:
        return json.loads(typed.lower() if typed.lower() in ("true", "false") else typed)
    except (ValueError, RecursionError):
        return typed


def read_values(typed: str) -> list[object]:
    """A list with commas, of values and ranges such as 3..7 or 60..120:10."""
    values: list[object] = []
    for part in filter(None, map(str.strip, typed.split(","))):
        if found := _RANGE.fullmatch(part):
            low, high = sorted([int(found[1]), int(found[2])])
            if not (step := int(found[3] or 1)):
                raise BadInput(f"The range {quoted(part)} needs a step of at least 1.")
            values += range(low, high + 1, step)[: MAX_VALUES + 1]
        else:
            values.append(read_value(part))
    values = [value for at, value in enumerate(values) if value not in values[:at]]
    if not 0 < len(values) <= MAX_VALUES:
        raise BadInput(
            f"Give from 1 to {MAX_VALUES} values, as in 3..7, 60..120:10 or 2,4,8, not {quoted(typed)}."
        )
    return values


def shown(value: object) -> str:
    if isinstance(value, dict):
        return str(value.get("name", "a deck"))
    if isinstance(value, list):
        return ", ".join(map(shown, value)) or "none"
    return (
        {None: "unset", True: "on", False: "off"}[value]
        if value is None or isinstance(value, bool)
        else str(value)
    )
