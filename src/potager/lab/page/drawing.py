"""Charts as HTML and SVG. Places are percentages and all text is HTML, so a chart fits any width unshrunk."""

import math
import re
from collections.abc import Iterable
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple
from urllib.parse import quote

import htpy as h

from potager.lab.charts import (
    Cell,
    Chart,
    Columns,
    Crosstable,
    Curve,
    Dots,
    Entry,
    Listing,
    Mark,
    Replay,
    Table,
)
from potager.lab.figures import MIN_GAMES, NOT_ENOUGH, Figure, Unit, digits_for, interval, spelt, worded

_MAX_COLUMNS = 36
_MAX_LABELS = 9
_LONG_CELL = 30
_ROWS_FOR_ONE_AXIS = 15
_SVG = h.svg(aria_hidden="true")


class _Scale(NamedTuple):
    low: float
    high: float
    step: float

    def at(self, value: float) -> float:
        return max(0.0, min(100.0, 100 * (value - self.low) / (self.high - self.low)))

    def across(self, value: float) -> str:
        return f"{self.at(value):.1f}%"

    def down(self, value: float) -> str:
        return f"{100 - self.at(value):.1f}%"

    @property
    def ticks(self) -> list[float]:
        return [self.low + self.step * at for at in range(round((self.high - self.low) / self.step) + 1)]

    def label(self, tick: float, unit: Unit) -> str:
        step = self.step * (100 if unit in ("share", "points") else 1)
        return spelt(tick, unit, max(0, -math.floor(math.log10(step) + 1e-9)))


def _scale(values: Iterable[float | None], most_steps: int = 5) -> _Scale:
    """The tightest that has round numbers at its ticks."""
    known = [value for value in values if value is not None and math.isfinite(value)] or [0.0, 1.0]
    low, high = min(known), max(max(known), min(known) + 0.01)
    power = 10.0 ** math.floor(math.log10((high - low) / most_steps))
    for step in (power * each for each in (1, 2, 5, 10, 20, 50)):
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        if last - first <= most_steps:
            break
    return _Scale(first * step, last * step, step)


def _ends(marks: list[Mark]) -> list[float | None]:
    return [end for mark in marks for end in (mark.figure.low, mark.figure.high)]


def drawn(chart: Chart, siblings: list[Chart]) -> h.Node:
    """Dots share a scale with those of their `siblings` that have the same unit."""
    is_wide = isinstance(chart, Crosstable) or getattr(chart, "is_wide", False)
    if isinstance(chart, Dots):
        alike = [each for each in siblings if isinstance(each, Dots) and each.unit == chart.unit]
        body = _dots(chart, [chart] if chart.is_own_scale else alike)
    elif isinstance(chart, Curve):
        body = _curve(chart)
    elif isinstance(chart, Columns):
        body = _columns(chart)
    elif isinstance(chart, Listing):
        body = _listing(chart)
    else:
        body = _crosstable(chart) if isinstance(chart, Crosstable) else _table(chart)
    source = h.p(".source")[" ".join(filter(None, [getattr(chart, "note", ""), _basis(chart)]))]
    if isinstance(chart, Dots) and chart.is_folded:
        return h.details(".chart.wide")[h.summary[chart.title], body, source]
    return h.figure(class_=["chart", {"wide": is_wide}])[
        chart.title and h.figcaption[chart.title], body, source
    ]


def _basis(chart: Chart) -> str:
    sizes = [mark.figure.n for mark in chart.marks] if isinstance(chart, Dots | Curve) else []
    if isinstance(chart, Columns):
        sizes = [sum(chart.counts.values())]
    if not sizes:
        return f"Bots: {chart.bots}." if chart.bots else ""
    count = f"{min(sizes):,}" if min(sizes) == max(sizes) else f"{min(sizes):,} to {max(sizes):,}"
    return f"Bots: {chart.bots}. {count} deals{'' if isinstance(chart, Columns) else ' a figure'}."


def _digits(figures: Iterable[Figure], unit: Unit) -> int:
    """The same for all that are read together."""
    return median_low([digits_for(figure, unit) for figure in figures if figure.value is not None] or [0])


def _reading(figure: Figure, unit: Unit, digits: int) -> h.Node:
    if figure.value is None:
        return h.small[NOT_ENOUGH]
    return [h.b[spelt(figure.value, unit, digits)], " ", h.small[interval(figure, unit, digits)]]


def _dots(chart: Dots, siblings: list[Dots]) -> h.Node:
    scale = _scale([end for each in siblings for end in [*_ends(each.marks), each.line, *(each.band or ())]])
    # One backdrop runs behind all the rows.
    backdrop = [h.line(".rule", x1=(x := scale.across(tick)), x2=x, y2="100%") for tick in scale.ticks]
    if chart.band:
        width = scale.at(chart.band[1]) - scale.at(chart.band[0])
        backdrop.insert(
            0, h.rect(".band", x=scale.across(chart.band[0]), width=f"{width:.1f}%", height="100%")
        )
    if chart.line is not None:
        backdrop.append(h.line(".fair", x1=(x := scale.across(chart.line)), x2=x, y2="100%"))
    axis = h.div(".axis")[_labels([(scale.at(tick), scale.label(tick, chart.unit)) for tick in scale.ticks])]
    marks = [mark for each in siblings for mark in each.marks]
    digits = _digits((mark.figure for mark in marks), chart.unit)
    rows = h.ul[[_row(mark, chart.unit, scale, digits) for mark in chart.marks]]
    letters = max([len(mark.label) + len(mark.tag) for mark in marks], default=0)
    body = h.div(".rows")[h.div(".backdrop")[_SVG[backdrop]], rows]
    top = axis if len(chart.marks) > _ROWS_FOR_ONE_AXIS else None
    return h.div(".dots", style=f"--letters:{letters}")[top, body, axis]


def _labels(places: list[tuple[float, str]], side: str = "left") -> list[h.Node]:
    return [h.span(style=f"{side}:{place:.1f}%", aria_hidden="true")[text] for place, text in places]


def _row(mark: Mark, unit: Unit, scale: _Scale, digits: int) -> h.Node:
    figure, shapes = mark.figure, []
    if figure.value is not None:
        shapes = [
            h.line(".reach", x1=scale.across(figure.low), x2=scale.across(figure.high), y1="50%", y2="50%"),
            h.circle(".dot", cx=scale.across(figure.value), cy="50%", r="4.5"),
        ]
    return h.li(class_=mark.tone, title=f"{figure.n:,} deals. {mark.detail}".strip())[
        h.span(".name")[mark.label, mark.tag and [" ", h.em[mark.tag]]],
        _SVG[shapes],
        h.span(".reading")[_reading(figure, unit, digits)],
    ]


def _plot(
    up: _Scale, unit: Unit, shapes: h.Node, labels: list[tuple[float, str]], across: str, words: str
) -> h.Node:
    rules = [h.line(".rule", y1=(y := up.down(tick)), y2=y, x2="100%") for tick in up.ticks]
    return h.div(".plot", role="img", aria_label=words)[
        h.div(".upright")[_labels([(up.at(tick), up.label(tick, unit)) for tick in up.ticks], "bottom")],
        _SVG[rules, shapes],
        h.div(".axis")[_labels(labels)],
        h.div(".across")[across],
    ]


def _curve(chart: Curve) -> h.Node:
    marks = chart.marks
    if all(mark.figure.value is None for mark in marks):
        return h.p(".empty")[NOT_ENOUGH.capitalize()]
    up = _scale([*_ends(marks), chart.line])
    places = _places([mark.label for mark in marks])
    points = [
        (f"{place:.1f}%", mark, mark.figure.value)
        for place, mark in zip(places, marks, strict=True)
        if mark.figure.value is not None
    ]
    shapes = [] if chart.line is None else [h.line(".fair", y1=(y := up.down(chart.line)), y2=y, x2="100%")]
    shapes += [
        h.line(".trend", x1=one[0], y1=up.down(one[2]), x2=other[0], y2=up.down(other[2]))
        for one, other in pairwise(points)
    ]
    for x, mark, value in points:
        reach = h.line(".reach", x1=x, x2=x, y1=up.down(mark.figure.low), y2=up.down(mark.figure.high))
        tip = h.title[f"{mark.label}: {worded(mark.figure, chart.unit)}"]
        shapes.append(h.g(class_=mark.tone)[tip, reach, h.circle(".dot", cx=x, cy=up.down(value), r="4.5")])
    labels: list[tuple[float, str]] = []
    for place, mark in zip(places, marks, strict=True):
        if not labels or abs(place - labels[-1][0]) > 90 / _MAX_LABELS:
            labels.append((place, mark.label))
    words = "; ".join(f"{mark.label}: {worded(mark.figure, chart.unit)}" for mark in marks)
    return _plot(up, chart.unit, shapes, labels, chart.across, words)


def _places(labels: list[str]) -> list[float]:
    """Numbers lie to scale, and words evenly."""
    values = [int(label) for label in labels] if all(map(str.isdecimal, labels)) else list(range(len(labels)))
    low, span = min(values), max(values) - min(values)
    return [5 + 90 * (value - low) / span if span else 50.0 for value in values]


def _columns(chart: Columns) -> h.Node:
    total = sum(chart.counts.values())
    if total < MIN_GAMES:
        return h.p(".empty")[NOT_ENOUGH.capitalize()]
    least, most = chart.span or (min(chart.counts), max(chart.counts))
    size = (most - least) // _MAX_COLUMNS + 1
    least -= least % size
    shares = [0.0] * ((most - least) // size + 1)
    for value, count in sorted(chart.counts.items()):
        shares[(value - least) // size] += count / total
    up, width = _scale([0.0, *shares], 4), 100 / len(shares)
    shapes = []
    for at, share in enumerate(shares):
        first = least + at * size
        tip = h.title[f"{first}{f' to {first + size - 1}' * (size > 1)}: {spelt(share, 'share')}"]
        place = {"x": f"{(at + 0.08) * width:.2f}%", "width": f"{0.84 * width:.2f}%", "y": up.down(share)}
        shapes.append(h.rect(".column", height=up.across(share), rx="1.5", **place)[tip])
    ticks = _scale([least, max(most, least + 6)], 8).ticks
    labels = [
        ((tick - least + 0.5) / size * width, f"{tick:,.0f}") for tick in ticks if least <= tick <= most
    ]
    words = f"{chart.across}: from {min(chart.counts)} to {max(chart.counts)}."
    return _plot(up, "share", shapes, labels, chart.across, words)


def _listing(chart: Listing) -> h.Node:
    file = "-".join(re.findall(r"\w+", chart.title.lower())) or "list"
    link = h.a(href="data:text/plain;charset=utf-8," + quote(chart.text), download=f"{file}.txt")
    return [h.pre[chart.text], h.p(".links")[link["Download the list"]]]


def _scrolling(
    title: str, table: h.Element, headings: list[str], rows: Iterable[tuple[str, h.Node]]
) -> h.Node:
    head = h.thead[h.tr[[h.th(scope="col")[heading] for heading in headings]]]
    body = h.tbody[[h.tr[h.th(scope="row")[label], cells] for label, cells in rows]]
    return h.div(".scroll", role="region", tabindex=0, aria_label=title or headings[0])[table[head, body]]


def _crosstable(chart: Crosstable) -> h.Node:
    digits = _digits((figure for row in chart.cells for figure in row if figure), "share")

    def cell(figure: Figure | None) -> h.Node:
        if figure is None or figure.value is None:
            return h.td[None if figure is None else _reading(figure, "share", digits)]
        strength = f"--strength:{min(1.0, abs(figure.value - 0.5) / 0.25):.2f}"
        return h.td(".over" if figure.value > 0.5 else ".under", style=strength)[
            _reading(figure, "share", digits)
        ]

    rows = [(name, [cell(each) for each in row]) for name, row in zip(chart.names, chart.cells, strict=True)]
    return _scrolling(chart.title, h.table(".cross"), ["Deck", *chart.names], rows)


def anchor(file: str) -> str:
    return "game-" + file.partition("-")[0]


def _table(chart: Table) -> h.Node:
    entries = [entry for _, row in chart.rows for entry in row if isinstance(entry, Entry)]

    def cell(entry: Cell) -> h.Node:
        if isinstance(entry, Replay):
            return h.td(".words")[h.a(href=f"#{anchor(entry.file)}")["Replay"]]
        if isinstance(entry, str):
            return h.td(".words")[entry]
        digits = _digits((each.figure for each in entries if each.unit == entry.unit), entry.unit)
        return h.td(class_={"stressed": entry.is_stressed})[_reading(entry.figure, entry.unit, digits)]

    # Figures line up on the right, but a long list is read from the left.
    is_prose = any(isinstance(each, str) and len(each) > _LONG_CELL for _, row in chart.rows for each in row)
    return _scrolling(
        chart.title,
        h.table(class_={"prose": is_prose and not entries}),
        chart.headings,
        [(label, [cell(each) for each in row]) for label, row in chart.rows],
    )
