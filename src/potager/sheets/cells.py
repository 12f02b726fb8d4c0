"""Reads the cells of a set's rows for a game. A bad cell is noted, and the reading goes on."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from potager.abilities.glossary import Bearer, Glossary
from potager.abilities.grammar import MAX_EFFECT_LENGTH, MAX_TYPED_LENGTH, Effect, Tag, Vocabulary, terms_in
from potager.abilities.parser import parse
from potager.abilities.wording import spelling
from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.kit import CellNote, CheckedRows, Row
from potager.sheets.names import Names
from potager.sheets.spelling import name_key

MAX_NAME_LENGTH = 60
TAGS = "tags"
MAX_TAGS = 8
MAX_TAG_LENGTH = 30

_DASHES = ("-", "–", "—")
_NOT_CARDS = ("deck", "setting")
_TAG = re.compile(r"[^\W_]+(?:[-'’ ][^\W_]+)*")
_POINT_OR_THOUSANDS = re.compile(r"([1-9][0-9]{0,2})[.,]000")
_NUMBER = re.compile(r"[+-]?\d{1,9}(\.\d{0,20})?([eE][+-]?\d{1,2})?")
_COST_JOINT = re.compile(r"(?<=[^\W\d]) ?(?:, and |[,;+&] ?| and | (?=\d))")
_COST_PART = re.compile(r"(\d{1,3})(?:[.,]00?)? ?(?:[x×] )?([^\W\d]+)")


class DeadAbility(CellNote):
    """A fault in a new sheet. The rules can run it, so a set that is stored with one still plays."""


def whole_number(cell: str) -> int | None:
    """Also as spreadsheets format one: `3.0`, `3,00`, `+3` or `3.00E+00`."""
    text = cell.replace(",", ".").replace("−", "-")
    if not _NUMBER.fullmatch(text) or _POINT_OR_THOUSANDS.fullmatch(text):
        return None
    return int(float(text)) if float(text).is_integer() else None


def limit_passed(effect: Effect) -> int:
    """Or 0. The standard spelling is stored and read again. Words after `manual:` may fill the cell."""
    if len(spelling(tuple(each for each in effect if not each.manual))) > MAX_EFFECT_LENGTH:
        return MAX_EFFECT_LENGTH
    return MAX_TYPED_LENGTH if len(spelling(effect)) > MAX_TYPED_LENGTH else 0


class Cells:
    """One row. Each cell that is read well is rewritten in its standard spelling."""

    def __init__(self, checked: CheckedRows, index: int, glossary: Glossary | None = None) -> None:
        self._checked = checked
        self._glossary = glossary or Glossary()
        self._index = index
        self.row = checked.rows[index]

    def fault(self, column: str, text: str) -> None:
        self._checked.faults.append(CellNote(self._index, column, text))

    def dead_ability(self, text: str) -> None:
        self._checked.faults.append(DeadAbility(self._index, "effect", text))

    def trial(self, column: str, text: str) -> tuple[CheckedRows, "Cells"]:
        """A copy of this row with another cell, whose faults are kept apart."""
        checked = CheckedRows([self.row | {column: text}])
        return checked, Cells(checked, 0, self._glossary)

    def notice(self, column: str, text: str) -> None:
        self._checked.notices.append(CellNote(self._index, column, text))

    def text(self, column: str) -> str:
        return self.row.get(column, "")

    def name(self, taken: set[str]) -> str:
        """It joins `taken`, the folded names of the rows so far."""
        name = self.text("name")
        if not name:
            self.fault("name", "The row has no name.")
        elif len(name) > MAX_NAME_LENGTH:
            self.fault("name", f"The name has {len(name)} characters, and the limit is {MAX_NAME_LENGTH}.")
        elif name.casefold() in taken:
            hint = " For more copies, raise its count." if "count" in self.row else ""
            self.fault("name", f"Another row is called {quoted(name)}.{hint}")
        taken.add(name.casefold())
        return name

    def drop_dash(self, column: str) -> None:
        """People fill cells that don't apply with a dash."""
        if self.text(column) in _DASHES:
            self.row[column] = ""

    def leave_empty(self, column: str, reason: str) -> None:
        if self.text(column).casefold() in ("0", "n/a", *_DASHES):
            self.row[column] = ""
        if self.text(column):
            self.fault(column, f"{reason} Leave this cell empty.")

    def tags(self) -> list[str]:
        tags = _tags_in(self.text(TAGS))
        odd = [tag for tag in tags if len(tag) > MAX_TAG_LENGTH or not _TAG.fullmatch(tag)]
        if odd:
            self.fault(
                TAGS, f"{quoted(odd[0])} is not a tag: a word or two, of {MAX_TAG_LENGTH} letters at most."
            )
        elif len(tags) > MAX_TAGS:
            self.fault(TAGS, f"A card can have {MAX_TAGS} tags, and this has {len(tags)}.")
        elif TAGS in self.row:
            self.row[TAGS] = ", ".join(tags)
        return tags

    def effect(self, vocabulary: Vocabulary, can_have: Callable[[str], bool] | None = None) -> Effect:
        """After a fault, no abilities. `can_have` is as a `Bearer` has it."""
        self.drop_dash("effect")
        bearer = Bearer(self.text("name"), self.text("kind"), self._glossary, can_have)
        try:
            effect = parse(vocabulary, self.text("effect"), bearer)
        except BadInput as error:
            self.fault("effect", str(error))
            return ()
        if limit := limit_passed(effect):
            self.fault("effect", f"In its standard spelling the effect is over {limit:,} characters.")
            return ()
        self.row["effect"] = spelling(effect)
        known = self._glossary.tags
        for tag in dict.fromkeys(word for term in terms_in(effect) for word in term.words):
            if isinstance(tag, Tag) and tag not in known:
                self.notice("effect", f"No card has the tag {quoted(str(tag))}.{suggestion(tag, known)}")
        return effect

    def number(self, column: str, least: int, most: int, default: int | None = None) -> int:
        """Without a default, an empty cell is a fault. After a fault, the answer is `least`."""
        cell = self.text(column)
        if not cell and default is not None:
            return default
        if match := _POINT_OR_THOUSANDS.fullmatch(cell):
            small, large = int(match[1]), int(match[1]) * 1000
            self.fault(column, f"{quoted(cell)} could be {small} or {large}. Type it with digits alone.")
            return least
        value = whole_number(cell)
        if value is None or not least <= value <= most:
            found = quoted(cell) if cell else "An empty cell"
            self.fault(column, f"{found} is not a whole number from {least} to {most}.")
            return least
        self.row[column] = str(value)
        return value

    def word(self, column: str, known: Sequence[str], default: str | None = None) -> str:
        """One of `known`, in any letter case. After a fault, the answer is empty."""
        cell = self.text(column)
        if not cell and default is not None:
            return default
        key = name_key(cell)
        for word in known:
            if word.casefold() == key:
                self.row[column] = word
                return word
        found = f"{quoted(cell)} is not known here." if cell else "The cell is empty."
        self.fault(column, found + suggestion(cell, known))
        return ""

    def cost(self, column: str, icons: Sequence[str]) -> list[int]:
        """How many of each icon a cost such as `3 herb, 3 any` asks for. After a fault, none."""
        cell = self.text(column)
        amounts: dict[str, int] = {}
        faults = []
        free = cell.casefold() in ("", "-", "free", "none") or whole_number(cell) == 0
        for part in [] if free else _COST_JOINT.split(name_key(cell).strip(" ,;.")):
            match = _COST_PART.fullmatch(part)
            if not match:
                faults = [f"{quoted(cell)} is not of the form '3 {icons[0]}, 1 {icons[-1]}'."]
                break
            icon = next((icon for icon in icons if match[2] in (icon, f"{icon}s")), None)
            if icon is None:
                faults.append(f"A cost can't ask for {quoted(match[2])}.{suggestion(match[2], icons)}")
            elif icon in amounts:
                faults.append(f"{quoted(cell)} asks for {icon} twice. Give one number for it.")
            else:
                amounts[icon] = int(match[1])
        for fault in dict.fromkeys(faults):
            self.fault(column, fault)
        if faults:
            return [0] * len(icons)
        spelt = ", ".join(f"{amount} {icon}" for icon, amount in amounts.items() if amount)
        self.row[column] = (spelt or "free") if cell else ""
        return [amounts.get(icon, 0) for icon in icons]


def start_check(
    rows: list[Row], columns: Sequence[str], more_tags: Sequence[str] = ()
) -> tuple[CheckedRows, list[Cells]]:
    """A copy of the rows, with no faults as yet, and a reader for each."""
    checked = CheckedRows([{column: row.get(column, "") for column in columns} for row in rows])
    glossary = _glossary_of(checked.rows)
    glossary.tags += [tag for tag in more_tags if tag not in glossary.tags]
    return checked, [Cells(checked, index, glossary) for index in range(len(rows))]


def _tags_in(cell: str) -> list[str]:
    tags = (" ".join(tag.split()) for tag in re.split(r"[,;/|#\n]", cell.casefold()))
    return [tag for tag in dict.fromkeys(tags) if tag and tag not in _DASHES]


def _glossary_of(rows: list[Row]) -> Glossary:
    spelt = [
        row["name"] for row in rows if row.get("name") and row.get("kind", "").casefold() not in _NOT_CARDS
    ]
    names = cache(lambda: Names(spelt))

    def spell(name: str) -> str:
        number = names().find(name)
        if number is None:
            raise BadInput(f"In the effect, {names().unknown(name)}")
        return spelt[number]

    return Glossary(spelt, [tag for row in rows for tag in _tags_in(row.get(TAGS, ""))], spell)


def refuse_faults(checked: CheckedRows) -> None:
    """For rows that should already have been reviewed."""
    for fault in blocking(checked.faults):
        name = "" if fault.index is None else checked.rows[fault.index].get("name")
        place = f" See the column {fault.column} of {quoted(name)}." if name and fault.column else ""
        raise BadInput(f"The card set can't be played: {fault.text}{place}")


def blocking(faults: list[CellNote]) -> list[CellNote]:
    return [fault for fault in faults if not isinstance(fault, DeadAbility)]
