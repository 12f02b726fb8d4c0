"""Runs `potager print`, and measures its PDF with a reader that is not typst. Lengths are millimetres."""

import csv
import json
import math
from dataclasses import dataclass

import pypdfium2
import pypdfium2.raw
from typer.testing import CliRunner

from potager.cli import app

MM = 25.4 / 72


def sheet(path, header, *rows):
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([header.split(","), *rows])
    return path


def run(*arguments):
    return CliRunner().invoke(app, ["print", *map(str, arguments)], catch_exceptions=False)


def printed(folder, *arguments):
    """The command's JSON, and the pages."""
    out = folder / "cards.pdf"
    result = run(*arguments, "--out", out, "--force", "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout), [Page(page) for page in pypdfium2.PdfDocument(out.read_bytes())]


@dataclass
class Card:
    """Its painted ground, bleed included. As in a PDF, y runs upwards."""

    x: float
    y: float
    width: float
    height: float
    up: tuple[int, int]  # Where its top points.
    text: str


class Page:
    def __init__(self, page):
        self._page = page
        self.width, self.height = (side * MM for side in page.get_size())

    def cards(self):
        words = self._page.get_textpage()
        found = []
        for form in self._page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM], max_depth=1):
            matrix = form.get_matrix()
            ground = next(self._page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], form=form))
            left, bottom, right, top = matrix.on_rect(*ground.get_bounds())
            length = math.hypot(matrix.c, matrix.d)
            found.append(
                Card(
                    (left + right) / 2 * MM,
                    (bottom + top) / 2 * MM,
                    (right - left) * MM,
                    (top - bottom) * MM,
                    (round(matrix.c / length), round(matrix.d / length)),
                    " ".join(words.get_text_bounded(left, bottom, right, top).split()),
                )
            )
        return found

    def text(self):
        return self._page.get_textpage().get_text_bounded()

    def lines(self):
        """The middle of each upright line and of each level one."""
        xs, ys = set(), set()
        for path in self._page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            left, bottom, right, top = path.get_bounds()
            if top - bottom > right - left:
                xs.add(round((left + right) / 2 * MM, 2))
            else:
                ys.add(round((bottom + top) / 2 * MM, 2))
        return sorted(xs), sorted(ys)

    def image(self, pixels_a_millimetre=4):
        return self._page.render(scale=pixels_a_millimetre * MM).to_pil().convert("RGB")
