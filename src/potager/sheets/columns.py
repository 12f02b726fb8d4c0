"""Decides which of a worksheet's columns are the game's, from their headings and the cells beneath."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from potager.engine.errors import quoted
from potager.sheets.cells import whole_number
from potager.sheets.examples import WORD_COLUMNS, Examples
from potager.sheets.grid import Finding, Grid, column_letters
from potager.sheets.headings import is_aside, is_numbered_effect, meanings, might_mean, misspelt, says_notes
from potager.sheets.limits import MAX_CELL_LENGTH
from potager.sheets.markup import plain
from potager.sheets.spelling import heading_key, tidy

_IF_NOTES = "If it holds notes, put 'notes' in its heading."
# Larger numbers are years, sizes or ids.
_MAX_LIKELY_COUNT = 200
# So many numbers that all differ are ids.
_MANY_IDS = 8


@dataclass
class Columns:
    header: int  # Its row, from 0.
    places: dict[str, int] = field(default_factory=dict)
    more_effects: list[int] = field(default_factory=list)  # Of "Effect 2" and the like.
    exact: set[str] = field(default_factory=set)  # Those that are headed as the game heads them.
    faults: list[Finding] = field(default_factory=list)
    notices: list[Finding] = field(default_factory=list)


@dataclass
class _Column:
    place: int
    heading: str
    cells: dict[int, str]  # The filled ones, by row.
    is_spoilt: bool

    def __str__(self) -> str:
        return quoted(self.heading) if self.heading else f"{column_letters(self.place)} (no heading)"

    def has_times_signs(self) -> bool:
        """As in "x3", which is a count whatever its heading seems to be about."""
        return all("x" in cell.lower() or "×" in cell for cell in self.cells.values())

    def numbers(self) -> list[int]:
        """Empty unless most of its cells are whole numbers."""
        found = (whole_number(plain("count", cell).strip()) for cell in self.cells.values())
        numbers = [number for number in found if number is not None]
        return numbers if 2 * len(numbers) > len(self.cells) else []


def find_columns(grid: Grid, header: int, columns: Sequence[str], examples: Examples) -> Columns:
    return _Finder(grid, header, tuple(columns), examples).found


class _Finder:
    """Takes the plainest headings first. Where it has to ask, it takes the column too, to check its cells."""

    def __init__(self, grid: Grid, header: int, columns: tuple[str, ...], examples: Examples) -> None:
        self.found = Columns(header)
        self._columns = columns
        self._examples = examples
        self._has_titled_kind = bool(examples.implied_by(grid.title))
        self._left = _columns_of(grid, header)
        self._taken: dict[str, _Column] = {}
        self._read_as: list[str] = []
        self._take_exact()
        if "name" in self._missing():
            self._take_synonym("name")
        self._left = [each for each in self._left if each.cells or each.is_spoilt]
        for column in self._missing():
            self._take_synonym(column)
        for column in self._missing():
            self._take_loose_synonym(column)
        self._take_more_effects()
        self._ask_about_misspellings()
        self._ask_about_abilities()
        self._ask_about_counts()
        if self._read_as:
            self._notice(f"Read {', '.join(self._read_as)}. To skip a column, put 'notes' in its heading.")
        if self._left:
            self._notice(f"These columns are taken for notes: {', '.join(map(str, self._left))}.")

    def _notice(self, cause: str) -> None:
        self.found.notices.append(Finding(None, "", cause))

    def _missing(self) -> list[str]:
        return [column for column in self._columns if column not in self._taken]

    def _take(self, column: str, each: _Column) -> None:
        self._taken[column] = each
        self.found.places[column] = each.place
        self._left.remove(each)

    def _read(self, column: str, each: _Column) -> None:
        self._take(column, each)
        self._read_as.append(f"{each} as {column}")

    def _ask(self, each: _Column, cause: str) -> None:
        self.found.faults.append(Finding(self.found.header + 1, column_letters(each.place), cause))

    def _take_exact(self) -> None:
        known = {heading_key(column): column for column in self._columns}
        for each in list(self._left):
            column = known.get(heading_key(each.heading))
            if column in self._taken:
                both = f"{column_letters(self._taken[column].place)} and {column_letters(each.place)}"
                cause = f"Columns {both} both have this heading. Rename or delete one."
                self.found.faults.append(Finding(self.found.header + 1, column, cause))
                self._left.remove(each)
            elif column:
                self._take(column, each)
                self.found.exact.add(column)

    def _take_synonym(self, column: str) -> None:
        rivals = [
            each
            for each in self._left
            if column in meanings(each.heading, self._columns) and self._could_hold(column, each)
        ]
        rivals.sort(key=lambda each: (not each.cells, meanings(each.heading, self._columns)[column]))
        if column == "effect":
            # Beside a column of abilities, a plain "Text" is their wording or the card's flavour.
            loose = [each for each in self._left if might_mean(each.heading, column)]
            rivals = [each for each in rivals + loose if self._has_abilities(each)] or rivals
        if not rivals:
            return
        first = rivals[0]
        self._read(column, first)
        for each in rivals[1:]:
            is_next_effect = column == "effect" and is_numbered_effect(each.heading)
            if column not in ("name", "kind") and each.cells != first.cells and not is_next_effect:
                cause = f"{first} and {each} could each be {column!r}. Put 'notes' in the other's heading."
                self._ask(each, cause)
                self._left.remove(each)

    def _could_hold(self, column: str, each: _Column) -> bool:
        if column == "kind" and self._has_titled_kind:
            return self._has_words(column, each)
        if column == "name":  # "Card" can head their numbers.
            return not each.numbers() or each.is_spoilt
        if column in ("effect", "deck list", "count", "stand-in", *WORD_COLUMNS):
            return True
        return each.is_spoilt or any(map(str.isdecimal, "".join(each.cells.values())))

    def _take_loose_synonym(self, column: str) -> None:
        for each in self._left:
            if not might_mean(each.heading, column):
                continue
            if column == "count":
                numbers = each.numbers()
                # Ids never repeat, and nanDECK's users call their counts "num".
                is_plain = len(set(numbers)) < len(numbers) or heading_key(each.heading) in ("num", "n")
                fits = is_plain and self._could_be_counts(each)
            else:
                fits = column in WORD_COLUMNS and self._has_words(column, each)
            if fits:
                self._read(column, each)
                return

    def _take_more_effects(self) -> None:
        for each in list(self._left) if "effect" in self._taken else []:
            if is_numbered_effect(each.heading) and self._tells_of_abilities(each):
                self.found.more_effects.append(each.place)
                self._read_as.append(f"{each} as effect")
                self._left.remove(each)

    def _ask_about_misspellings(self) -> None:
        for each in list(self._left):
            if column := misspelt(each.heading, self._missing()):
                self._take(column, each)
                self._ask(each, f"There is no column {each}. Did you mean {column!r}? {_IF_NOTES}")

    def _ask_about_abilities(self) -> None:
        """Of cards that would otherwise have none."""
        if "effect" not in self._columns:
            return
        effects = self._taken["effect"].cells if "effect" in self._taken else {}
        for each in [each for each in self._left if not says_notes(each.heading)]:
            lost = [cell for row, cell in each.cells.items() if row not in effects]
            example = next(filter(self._examples.is_ability, lost), None)
            if not (example or effects or is_aside(each.heading)) and self._tells_of_abilities(each):
                example = next(filter(self._examples.tells_of_ability, lost))
            if example:
                mend = "move them to 'effect'" if "effect" in self._taken else "head it 'effect'"
                cause = f"The column {each} seems to hold abilities, such as {quoted(example)}."
                self._ask(each, f"{cause} To play them, {mend}. {_IF_NOTES}")
                self._left.remove(each)

    def _ask_about_counts(self) -> None:
        if "count" not in self._columns or ("count" in self._taken and self._taken["count"].cells):
            return
        for each in list(self._left):
            is_other = says_notes(each.heading) if each.has_times_signs() else is_aside(each.heading)
            if not is_other and self._could_be_counts(each) and set(each.numbers()) != {1}:
                cause = f"The column {each} has whole numbers, and the sheet gives no counts."
                self._ask(each, f"{cause} If they are the cards' copies, head it 'count'. {_IF_NOTES}")
                self._left.remove(each)

    def _could_be_counts(self, each: _Column) -> bool:
        numbers = each.numbers()
        cards = len(self._taken["name"].cells) if "name" in self._taken else 0
        if (
            not numbers
            or 2 * len(numbers) < cards
            or not 0 <= min(numbers) <= max(numbers) <= _MAX_LIKELY_COUNT
        ):
            return False
        is_numbering = len(numbers) > 1 and all(high == low + 1 for low, high in pairwise(numbers))
        # Two or three counts can follow each other by chance.
        is_numbering &= len(numbers) > 3 or not 1 < numbers[0] < 10
        # pandas writes its index first, with no heading, and counts from 0.
        is_index = each.place == 0 and not each.heading and numbers[0] == 0
        return not (is_numbering or is_index or len(set(numbers)) == len(numbers) >= _MANY_IDS)

    def _has_words(self, column: str, each: _Column) -> bool:
        return 2 * sum(self._examples.is_word(column, cell) for cell in each.cells.values()) >= len(
            each.cells
        )

    def _has_abilities(self, each: _Column) -> bool:
        return any(map(self._examples.is_ability, each.cells.values()))

    def _tells_of_abilities(self, each: _Column) -> bool:
        telling = sum(map(self._examples.tells_of_ability, each.cells.values()))
        return telling > 0 and 2 * telling >= len(each.cells)


def _columns_of(grid: Grid, header: int) -> list[_Column]:
    headings = grid.rows[header]
    spoilt = {place for index, place in grid.spoilt if index > header}
    columns = [
        _Column(place, tidy(headings[place][:100]) if place < len(headings) else "", {}, place in spoilt)
        for place in range(max(map(len, grid.rows[header:])))
    ]
    for index in range(header + 1, len(grid.rows)):
        if grid.rows[index] != headings:
            for place, cell in enumerate(grid.rows[index]):
                if text := cell[:MAX_CELL_LENGTH].strip():
                    columns[place].cells[index] = text
    return columns
