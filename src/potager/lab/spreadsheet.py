"""Every figure of a study's charts, as CSV."""

import math
from collections.abc import Iterator

from potager.lab.charts import Chart, Columns, Crosstable, Entry, Listing, Table
from potager.lab.figures import Figure, Unit, share
from potager.lab.studies.study import Study
from potager.lab.tally import WHOLE, Sum
from potager.sheets.writing import as_csv

HEADINGS = ["section", "chart", "row", "column", "unit", "value", "low", "high", "n", "flag", "bots"]
_UNITS = {"share": "percent", "points": "points", "number": "", "change": ""}


def figures_csv(study: Study) -> bytes:
    return as_csv([HEADINGS, *_rows(study)])


def _rows(study: Study) -> Iterator[list[object]]:
    for section in study.sections:
        for chart in section.charts:
            for row, column, unit, figure, flag in _figures_in(chart):
                ends = [figure.value, figure.low, figure.high]
                scale = 100 if unit in ("share", "points") else 1
                numbers = [None if end is None or math.isinf(end) else round(end * scale, 3) for end in ends]
                flag = "not enough games" if figure.value is None and not flag else flag
                labels = [section.title, chart.title, row, column, _UNITS[unit]]
                yield [*labels, *numbers, figure.n, flag, chart.bots]


def _figures_in(chart: Chart) -> Iterator[tuple[str, str, Unit, Figure, str]]:
    if isinstance(chart, Table):
        for label, cells in chart.rows:
            for heading, cell in zip(chart.headings[1:], cells, strict=True):
                if isinstance(cell, Entry):
                    yield label, heading, cell.unit, cell.figure, ""
    elif isinstance(chart, Crosstable):
        for name, row in zip(chart.names, chart.cells, strict=True):
            for other, figure in zip(chart.names, row, strict=True):
                if figure is not None:
                    yield name, other, "share", figure, ""
    elif isinstance(chart, Columns):
        total = sum(chart.counts.values())
        for value, count in sorted(chart.counts.items()):
            yield str(value), chart.across, "share", share(Sum(total, count * WHOLE)), ""
    elif not isinstance(chart, Listing):
        for mark in chart.marks:
            yield mark.label, "", chart.unit, mark.figure, mark.tag
