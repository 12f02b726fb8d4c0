"""Where a study's files go, so that they take the place of no other study's."""

import os
import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct

from potager.files import write_together
from potager.lab.page.document import GENERATOR
from potager.lab.spreadsheet import HEADINGS

FORMAT = "potager-lab"
_OUR_RECORD = re.compile(r"\d\d-[a-z0-9-]+\.json\.gz")


class _ExistingStudy(Struct):
    """What the JSON in a place says of its study. With none that can be read, it may be anybody's."""

    id: str = ""
    complete: bool = True


@dataclass(frozen=True)
class Outputs:
    """The files of a study, which are named after its page."""

    html: Path

    @property
    def json(self) -> Path:
        return self.html.with_suffix(".json")

    @property
    def csv(self) -> Path:
        return self.html.with_suffix(".csv")

    @property
    def replays(self) -> Path:
        return self.html.with_name(f"{self.html.stem}-replays")

    def tagged(self, tag: object) -> "Outputs":
        return Outputs(self.html.with_name(f"{self.html.stem}.{tag}{self.html.suffix}"))

    def files(self) -> list[Path]:
        """Those that exist."""
        records = [path for path in self.replays.glob("*.json.gz") if _OUR_RECORD.fullmatch(path.name)]
        return [path for path in (self.html, self.json, self.csv) if os.path.lexists(path)] + records

    def strangers(self) -> list[Path]:
        """Files in the way that no study wrote. The CSV's name could well be a designer's own sheet's."""
        marks = {self.html: str(GENERATOR), self.json: f'"format": "{FORMAT}"', self.csv: ",".join(HEADINGS)}
        return [path for path, mark in marks.items() if path.exists() and not _opens_with(path, mark)]

    def for_stopped(self, study_id: str, force: bool) -> "Outputs":
        """Here, unless that would replace a finished report, or another study's without `force`."""
        existing = self._existing_study()
        is_free = not self.files() or (not existing.complete and (force or existing.id == study_id))
        return self if is_free else self.tagged(study_id)

    def for_displaced(self, study_id: str, summary: bytes) -> "Outputs | None":
        """Where to keep the files that are here, if a finished study with this JSON would lose anything."""
        existing = self._existing_study()
        if not self.files() or (existing.id == study_id and not existing.complete):
            return None
        if existing.id == study_id and self.json.read_bytes() == summary:
            return None
        return next(place for place in map(self.tagged, count(1)) if not place.files())

    def copied_to(self, other: "Outputs") -> dict[Path, bytes]:
        names = {self.html: other.html, self.json: other.json, self.csv: other.csv}
        return {names.get(path, other.replays / path.name): path.read_bytes() for path in self.files()}

    def _existing_study(self) -> _ExistingStudy:
        try:
            return msgspec.json.decode(self.json.read_bytes(), type=_ExistingStudy)
        except (OSError, ValueError, msgspec.DecodeError):
            return _ExistingStudy()


def replace_outputs(old: list[Outputs], files: dict[Path, bytes]) -> None:
    """All at once, or not at all."""
    write_together(files, remove=[path for place in old for path in place.files()])
    for place in old:
        if place.replays.is_dir() and not place.replays.is_symlink() and not any(place.replays.iterdir()):
            place.replays.rmdir()


def _opens_with(path: Path, mark: str) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as stream:
            opening = stream.read(400)
    except OSError:
        return False
    return not opening or mark.encode() in opening
