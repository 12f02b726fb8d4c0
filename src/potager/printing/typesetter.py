"""Runs the templates. Users' words reach them only as JSON, so none is ever read as markup."""

import json
from collections.abc import Sequence
from pathlib import Path

import msgspec
import typst

from potager.art.palette import FIXED
from potager.engine.game import Json
from potager.files import write_whole
from potager.printing.batching import BATCH, clear_cache, in_batches
from potager.printing.fonts import Typefaces
from potager.printing.sides import Face, Sides

_TEMPLATES = Path(__file__).with_name("templates")
MIN_POINTS = 6


class PrintWarning(msgspec.Struct):
    card: str
    text: str


class Typesetter:
    def __init__(self, folder: Path, sides: Sides, fonts: Sequence[str], ink_saving: bool) -> None:
        """`folder` is empty, and is all that the templates can read."""
        self.sides = sides
        self._folder = folder
        typefaces = Typefaces(folder, fonts)
        faces = [
            side for side in map(sides.drawn.__getitem__, sides.front.values()) if isinstance(side, Face)
        ]
        typefaces.check({face.name: "\n".join([face.name, *face.lines, face.small_print]) for face in faces})
        self._fonts = typefaces.fonts
        for template in _TEMPLATES.glob("*.typ"):
            write_whole(folder / template.name, template.read_bytes())
        self._write("style", {"fallbacks": typefaces.fallbacks, "ink_saving": ink_saving, "colours": FIXED})

    def warnings(self) -> list[PrintWarning]:
        """One for each name or text that had to shrink until it is hard to read."""
        sizes = []
        for batch in in_batches(self.sides.drawn, self._fonts):
            sizes += json.loads(self._compiler("sizes", {"sides": batch}).query("metadata", field="value"))
        return [
            PrintWarning(
                name,
                f"{name}: the {part} fits only at {points:g} pt, and under {MIN_POINTS} is hard to read. "
                "Shorten it.",
            )
            for name, side in self.sides.front.items()
            for part, points in sizes[side].items()
            if points < MIN_POINTS
        ]

    def pdf(self, pages: Json, bleed: float) -> bytes:
        # Each side is drawn once, and placed as often as it has copies.
        for number, batch in enumerate(in_batches(self.sides.drawn, self._fonts)):
            drawn = self._pdf("sides", {"sides": batch, "bleed": bleed})
            write_whole(self._folder / f"sides-{number}.pdf", drawn)
        return self._pdf("pages", pages | {"batch": BATCH})

    def png(self, sides: list[int], columns: int, rows: int, cell: tuple[int, int]) -> bytes:
        """A grid of sides, each `cell` pixels in size."""
        if len(sides) > BATCH:
            clear_cache(self._fonts)
        drawn = [self.sides.drawn[side] for side in sides]
        job = {"sides": drawn, "columns": columns, "rows": rows, "cell": cell}
        image = self._compiler("grid", job).compile(format="png", ppi=72)
        assert isinstance(image, bytes)
        return image

    def _pdf(self, template: str, job: object) -> bytes:
        document = self._compiler(template, job).compile(format="pdf", pdf_tags=False)
        assert isinstance(document, bytes)
        return document

    def _compiler(self, template: str, job: object) -> typst.Compiler:
        self._write("job", job)
        return typst.Compiler(self._folder / f"{template}.typ", root=self._folder, font_paths=self._fonts)

    def _write(self, name: str, data: object) -> None:
        write_whole(self._folder / f"{name}.json", msgspec.json.encode(data))
