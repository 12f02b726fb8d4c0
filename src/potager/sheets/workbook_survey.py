"""Looks through a workbook's XML before calamine does.

calamine lays out every cell that a file declares, and running out of memory there ends the process. It
also gives a broken formula as an empty cell, and a text box as part of the cell that anchors it. So sizes
are checked, and such cells noted, here.
"""

import re
from dataclasses import dataclass, field
from itertools import product
from pathlib import PurePosixPath
from xml.parsers import expat

from potager.engine.errors import BadInput, quoted
from potager.sheets.grid import TOO_MANY_CELLS, check_extent
from potager.sheets.limits import MAX_CELLS, MAX_UNPACKED_BYTES, MAX_WORKSHEETS

TOO_LARGE = f"A workbook may unpack to at most {MAX_UNPACKED_BYTES // 10**6} MB, and this one is larger."
_ERROR = "The cell shows an error. Mend its formula, or type a value."
_UNSAVED = "The cell has a formula with no saved value. Open the file in a spreadsheet, and save it again."
_PLACEHOLDER = (
    "The formula {} was never calculated, and its 0 is a placeholder. Open the file in a spreadsheet, "
    "recalculate (Ctrl-Shift-F9 in LibreOffice) and save it, or write values in place of formulas."
)
# In its manual mode, XlsxWriter writes placeholders and asks for no calculation.
_XLSXWRITER_MANUAL = ("124519", "manual")
_ODS_VALUES = {"value", "string-value", "date-value", "time-value", "boolean-value", "value-type", "formula"}
_ODS_TEXT = ("p", "h", "list")
# Those that can also lie within a paragraph.
_ODS_DRAWINGS = ("frame", "custom-shape", "annotation")
_SIZES = {"r", "t", "c", "uniqueCount", "number-rows-repeated", "number-columns-repeated"}
# No spreadsheet program has more.
_FULL_HEIGHT, _FULL_WIDTH = 2**24, 2**14


@dataclass
class Worksheet:
    height: int = 0
    width: int = 0
    spoilt: dict[tuple[int, int], str] = field(default_factory=dict)
    # Cells merged downwards: the first row, the last, and the column.
    merges: list[tuple[int, int, int]] = field(default_factory=list)


class Survey:
    """Raises `BadInput` past a limit, and `ValueError` or `ExpatError` for a damaged file."""

    def __init__(self) -> None:
        self.worksheets: dict[str, Worksheet] = {}
        self._sheet = Worksheet()
        self._area = self._characters = self._elements = 0
        self._row = self._column = 0

    def _parse(self, xml: bytes) -> None:
        parser = self._parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._open
        parser.EndElementHandler = lambda tag: self._end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.Parse(xml, True)

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > 2 * MAX_CELLS:
            raise BadInput(TOO_MANY_CELLS)
        local: dict[str, str] = {}
        for key, value in attributes.items():
            prefix, _, name = key.rpartition(":")
            if prefix != "xmlns":
                if name in local and name in _SIZES:
                    raise ValueError("a size is given twice")
                local[name] = value
        self._start(tag.rpartition(":")[2], local)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        raise NotImplementedError

    def _end(self, tag: str) -> None:
        raise NotImplementedError

    def _text(self, text: str) -> None:
        raise NotImplementedError

    def _add(self, title: str, sheet: Worksheet) -> None:
        if title in self.worksheets:
            raise ValueError("two worksheets have one name")
        self.worksheets[title] = sheet
        if len(self.worksheets) > MAX_WORKSHEETS:
            raise BadInput(f"A workbook may have at most {MAX_WORKSHEETS} worksheets.")

    def _fill(self, rows: int, columns: int, length: int, cause: str) -> None:
        """Count a block of like cells that starts at the current one."""
        sheet = self._sheet
        height, width = max(sheet.height, self._row + rows), max(sheet.width, self._column + columns)
        check_extent(height, width)
        self._area += height * width - sheet.height * sheet.width
        sheet.height, sheet.width = height, width
        self._characters += length * rows * columns
        if self._area > MAX_CELLS:
            raise BadInput(TOO_MANY_CELLS)
        if self._characters > MAX_UNPACKED_BYTES:
            raise BadInput(TOO_LARGE)
        for row in range(self._row, self._row + rows if cause else 0):
            for column in range(self._column, self._column + columns):
                sheet.spoilt[row, column] = cause


class XlsxSurvey(Survey):
    def __init__(self, parts: dict[str, bytes]) -> None:
        super().__init__()
        self._string_lengths: list[int] = []
        self._targets: dict[str, str] = {}
        self._listed: list[tuple[str, str]] = []
        self._cell_type = self._inside = ""
        self._in_cell = False
        self._children: dict[str, str] = {}
        self._length = 0
        self._is_uncalculated = False
        self._array = ""  # The range that this cell's formula fills.
        self._array_area = 0
        self._in_arrays: dict[tuple[int, int], str] = {}
        # Each cell that has a formula and the value 0.
        self._zeros: list[tuple[Worksheet, tuple[int, int], str]] = []
        by_file: dict[str, Worksheet] = {}
        for path in sorted(parts, key=lambda path: "sharedstrings" not in path.lower()):
            self._sheet = by_file[_file_name(path)] = Worksheet()
            self._row, self._in_arrays = -1, {}
            self._parse(parts[path])
        for sheet, cell, formula in self._zeros if self._is_uncalculated else []:
            sheet.spoilt[cell] = _PLACEHOLDER.format(quoted(f"={formula}") if formula else "here")
        targets = [self._targets.get(link, link) for _, link in self._listed]
        if len(set(targets)) < len(targets):
            raise ValueError("two worksheets share a part")
        for (title, _), target in zip(self._listed, targets, strict=True):
            self._add(title, by_file.get(_file_name(target), Worksheet()))

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._inside = tag
        if self._in_cell and tag in ("c", "row"):
            raise ValueError("a cell inside a cell")
        if tag == "c":
            self._in_cell, self._array = True, ""
            self._cell_type, self._children, self._length = attributes.get("t", ""), {}, 0
            if "r" in attributes:
                self._row, self._column = _place(attributes["r"])
        elif tag in ("v", "f", "is"):
            self._children[tag] = ""
            self._array = attributes.get("ref", "") if attributes.get("t") == "array" else self._array
        elif tag == "calcPr":
            # How a program that can't calculate leaves that to whoever opens the file.
            is_manual = (attributes.get("calcId"), attributes.get("calcMode")) == _XLSXWRITER_MANUAL
            self._is_uncalculated = attributes.get("fullCalcOnLoad") in ("1", "true") or is_manual
        elif tag == "row":
            self._row, self._column = _count(attributes.get("r", str(self._row + 2))) - 1, 0
        elif tag == "si":
            self._length = 0
        elif tag == "sst" and int(attributes.get("uniqueCount", "0")) > MAX_CELLS:
            raise BadInput(TOO_MANY_CELLS)
        elif tag == "mergeCell":
            first, _, last = attributes.get("ref", "").partition(":")
            (top, column), (bottom, _) = _place(first), _place(last or first)
            self._sheet.merges.append((top, bottom, column))
        elif tag == "sheet" and "id" in attributes:
            self._listed.append((attributes.get("name", ""), attributes["id"]))
        elif tag == "Relationship" and attributes.get("Type", "").endswith("sheet"):
            self._targets[attributes.get("Id", "")] = attributes.get("Target", "")

    def _text(self, text: str) -> None:
        self._length += len(text)
        if self._inside in ("v", "f"):
            self._children[self._inside] = (self._children.get(self._inside, "") + text)[:100]

    def _end(self, tag: str) -> None:
        self._inside = ""
        if tag == "si":
            self._string_lengths.append(self._length)
        elif tag == "c":
            self._in_cell = False
            if self._children:
                self._end_cell(self._children.get("v", "").strip())
            self._column += 1

    def _end_cell(self, value: str) -> None:
        cause = _ERROR if self._cell_type == "e" else ""
        empty_text = "is" in self._children or (self._cell_type == "str" and "v" in self._children)
        if "f" in self._children and not value and not empty_text:
            cause = _UNSAVED
        if value == "0" and self._cell_type != "s":
            self._note_zero()
        shared = self._string_lengths[int(value)] if self._cell_type == "s" and value else 0
        self._fill(1, 1, self._length + shared, cause)

    def _note_zero(self) -> None:
        """Only the first cell of an array formula has the formula."""
        cell = self._row, self._column
        formula = self._children.get("f")
        if formula is None:
            formula = self._in_arrays.pop(cell, None)
        elif self._array:
            first, _, last = self._array.partition(":")
            (top, left), (bottom, right) = _place(first), _place(last or first)
            self._array_area += max(0, bottom - top + 1) * max(1, right - left + 1)
            if self._array_area > MAX_CELLS:
                raise BadInput(TOO_MANY_CELLS)
            cells = product(range(top, bottom + 1), range(left, right + 1)) if top <= bottom else ()
            self._in_arrays |= dict.fromkeys(cells, formula)
        if formula is not None:
            self._zeros.append((self._sheet, cell, formula))


class OdsSurvey(Survey):
    """`content` is the XML with the drawings in its cells emptied."""

    def __init__(self, content: bytes) -> None:
        super().__init__()
        self._rows = 1
        self._cell: dict[str, str] | None = None
        self._length = self._depth = 0
        self._drawing_depth = 0  # Of the drawing under way, within its cell.
        # Where the XML to keep starts and stops, by turns.
        self._cuts = [0]
        self._parse(content)
        cuts = [*self._cuts, len(content)]
        self.content = b"".join(
            content[start:stop] for start, stop in zip(cuts[::2], cuts[1::2], strict=True)
        )

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._drawing_depth:
            self._depth += 1
            if len(self._cuts) % 2:
                self._cuts.append(self._parser.CurrentByteIndex)
        elif self._cell is not None:
            self._depth += 1
            if tag in _ODS_DRAWINGS or (self._depth == 1 and tag not in _ODS_TEXT):
                self._drawing_depth = self._depth
            self._length += _count(attributes.get("c", "1")) if tag == "s" else 1
            if tag in ("table-cell", "covered-table-cell"):
                raise ValueError("a cell inside a cell")
        elif tag in ("table-cell", "covered-table-cell"):
            self._cell, self._length, self._depth = attributes, 0, 0
        elif tag == "table-row":
            self._rows, self._column = _count(attributes.get("number-rows-repeated", "1")), 0
        elif tag == "table":
            self._sheet, self._row = Worksheet(), 0
            self._add(attributes.get("name", f"\0{len(self.worksheets)}"), self._sheet)

    def _text(self, text: str) -> None:
        self._length += len(text)

    def _end(self, tag: str) -> None:
        if self._depth:
            if self._depth == self._drawing_depth:
                self._drawing_depth = 0
                if len(self._cuts) % 2 == 0:
                    self._cuts.append(self._parser.CurrentByteIndex)
            self._depth -= 1
        elif self._cell is not None:
            self._end_cell(self._cell)
            self._cell = None
        elif tag == "table-row":
            self._row += self._rows
            check_extent(self._row if self._row > _FULL_HEIGHT else 0, 0)

    def _end_cell(self, cell: dict[str, str]) -> None:
        columns = _count(cell.get("number-columns-repeated", "1"))
        values = _ODS_VALUES & set(cell)
        if values:
            cause = _UNSAVED if values == {"formula"} and not self._length else ""
            cause = _ERROR if cell.get("value-type") == "error" else cause
            self._fill(self._rows, columns, self._length + sum(len(cell[key]) for key in values), cause)
            last = self._row + _count(cell.get("number-rows-spanned", "1")) - 1
            if last > self._row:
                self._sheet.merges.append((self._row, last, self._column))
        self._column += columns
        check_extent(0, self._column if self._column > _FULL_WIDTH else 0)


def _refuse_doctype(*_: object) -> None:
    raise ValueError("a document type can define text that grows without end")


def _file_name(path: str) -> str:
    return "/".join(PurePosixPath(path.replace("\\", "/").lower()).parts[-2:])


def _count(text: str) -> int:
    if int(text) < 1:
        raise ValueError("not a count")
    return int(text)


def _place(reference: str) -> tuple[int, int]:
    """The row and column of `B7`, from 0."""
    match = re.fullmatch(r"([A-Z]{1,7})([0-9]{1,12})", reference.upper().replace("$", ""))
    if not match:
        raise ValueError("not a cell's place")
    column = 0
    for letter in match[1]:
        column = 26 * column + ord(letter) - ord("A") + 1
    return _count(match[2]) - 1, column - 1
