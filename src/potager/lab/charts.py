"""What a study has to show, apart from how it looks. The page and the CSV are both made from these."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from potager.lab.figures import Figure, Unit

Tone = Literal["plain", "high", "low", "faint"]


class Mark(Struct):
    label: str
    figure: Figure
    tone: Tone = "plain"
    tag: str = ""  # Says in words what the tone means.
    detail: str = ""


class Dots(Struct):
    """A row for each figure, with its interval."""

    title: str
    bots: str
    unit: Unit
    marks: list[Mark]
    line: float | None = None  # What would be fair, or no change.
    band: tuple[float, float] | None = None
    note: str = ""
    is_wide: bool = False
    is_folded: bool = False
    is_own_scale: bool = False  # Otherwise it shares one with the like charts of its section.


class Curve(Struct):
    """Figures along a scale."""

    title: str
    bots: str
    unit: Unit
    marks: list[Mark]
    across: str
    line: float | None = None
    note: str = ""
    is_wide: bool = False


class Columns(Struct):
    """How often each value came up."""

    title: str
    bots: str
    across: str
    counts: dict[int, int]
    span: tuple[int, int] | None = None  # So that two can be compared.


class Crosstable(Struct):
    """How often each row beats each column."""

    title: str
    bots: str
    names: list[str]
    cells: list[list[Figure | None]]
    note: str = ""


class Entry(Struct):
    figure: Figure
    unit: Unit
    is_stressed: bool = False


class Replay(Struct):
    """A link to one of the study's sample games."""

    file: str


Cell = Entry | Replay | str


class Table(Struct):
    title: str
    bots: str
    headings: list[str]  # The first is over the rows' labels.
    rows: Sequence[tuple[str, Sequence[Cell]]]
    note: str = ""
    is_wide: bool = True


class Listing(Struct):
    """Text to copy or save, such as a deck list."""

    title: str
    text: str
    note: str = ""
    bots: str = ""


Chart = Dots | Curve | Columns | Crosstable | Table | Listing


class Section(Struct):
    topic: str
    title: str
    lead: str
    charts: list[Chart]
