"""A study's folder: what was asked, its own copy of the sheets and decks, and all that its command writes."""

import logging
import re
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, get_args

import msgspec

from potager.engine.errors import BadInput
from potager.engine.kit import Kit, Row
from potager.files import whole_file, write_whole
from potager.server.features.lab.messages import Download, LabStudy, NamedDeck, StudiedSheet
from potager.server.store import StoreError
from potager.sheets.card_sets import examine, write_sheet

STUDY_FORMAT = 2
STEM = "result"
TABLETOP = "tabletop"
Side = Literal["cards", "other"]
_STUDY = "study.json"
_log = logging.getLogger(__name__)


@contextmanager
def _storing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError((error.strerror or "it failed").lower()) from None


def sheet_path(side: Side, sheet: StudiedSheet) -> str:
    """It bears the set's name, which is how a report speaks of it."""
    stem = re.sub(r"[^\w ()’'+-]", "_", sheet.name).encode()[:200].decode(errors="ignore").strip()
    return f"{side}/{stem or 'cards'}.csv"


def deck_path(number: int) -> str:
    return f"decks/{number + 1}.txt"


def write_decks(folder: Path, kit: Kit, rows: list[Row], decks: list[NamedDeck]) -> None:
    if decks:
        builder = kit.deck_builder(rows)
        (folder / deck_path(0)).parent.mkdir()
        for number, deck in enumerate(decks):
            write_whole(folder / deck_path(number), builder.write(deck.name, deck.cards).encode())


class StudyFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def create(self, study: LabStudy, kit: Kit, sheets: dict[Side, list[Row]]) -> None:
        try:
            with _storing():
                for side, rows in sheets.items():
                    path = self.path / sheet_path(side, getattr(study, side))
                    path.parent.mkdir(parents=True)
                    write_whole(path, write_sheet(kit, rows, "csv"))
                write_decks(self.path, kit, sheets["cards"], study.decks)
            self.save(msgspec.json.encode(study))
        except StoreError:
            shutil.rmtree(self.path, ignore_errors=True)
            raise

    def save(self, encoded: bytes) -> None:
        with _storing():
            write_whole(self.path / _STUDY, encoded)

    def load(self) -> LabStudy | None:
        """A study that is damaged, or from a newer Potager, is left as it is."""
        try:
            study = msgspec.json.decode((self.path / _STUDY).read_bytes(), type=LabStudy)
        except (OSError, ValueError, msgspec.DecodeError):
            study = None
        if study and study.version <= STUDY_FORMAT and study.id == self.path.name:
            return study
        _log.warning("Study %s can't be read, and is left as it is.", self.path.name[:5])
        return None

    def rows(self, kit: Kit, side: Side, sheet: StudiedSheet) -> list[Row]:
        with _storing():
            data = (self.path / sheet_path(side, sheet)).read_bytes()
        report = examine(kit, data, sheet.name, "whole", is_stored=True)
        if report.faults:
            raise BadInput(f"The study’s copy of {sheet.name} can’t be played: {report.faults[0].cause}")
        return report.rows

    def result(self, ending: str) -> Path:
        return self.path / f"{STEM}.{ending}"

    def member(self, folder: str, name: str) -> Path | None:
        """Looked for in a listing, so that no name can lead elsewhere."""
        return next((each for each in (self.path / folder).glob("*") if each.name == name), None)

    def collect_downloads(self) -> list[Download]:
        """What there is to download, once Tabletop Simulator's files are packed into one."""
        if files := sorted((self.path / TABLETOP).glob("[!.]*")):
            with _storing(), whole_file(self.result("zip")) as draft, zipfile.ZipFile(draft, "w") as packed:
                for file in files:
                    packed.write(file, file.name)
        return [ending for ending in get_args(Download) if self.result(ending).exists()]

    def delete(self) -> None:
        with _storing():
            if self.path.exists():
                shutil.rmtree(self.path)
