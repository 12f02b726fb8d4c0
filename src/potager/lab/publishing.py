"""A finished or stopped study as JSON, CSV, a page and its records."""

import re
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import msgspec

from potager.engine.errors import BadInput
from potager.engine.game import Json
from potager.lab.page.document import GENERATOR, page_of
from potager.lab.replays import record_of
from potager.lab.savings import replace_file
from potager.lab.spreadsheet import HEADINGS, as_csv
from potager.lab.studies.study import LEVELS, Sample, Study, counted
from potager.lab.tally import MOST_FAILURES_KEPT
from potager.records.form import Record, packed

FORMAT = "potager-lab"
VERSION = 1
_OUR_RECORD = re.compile(r"\d\d-[a-z0-9-]+\.json\.gz")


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

    def strangers(self) -> list[Path]:
        """Files in the way that no study wrote. The CSV's name could well be a designer's own sheet's."""
        marks = {self.html: GENERATOR, self.json: f'"format": "{FORMAT}"', self.csv: ",".join(HEADINGS)}
        return [path for path, mark in marks.items() if path.exists() and not _opens_with(path, mark)]


def _opens_with(path: Path, mark: str) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as stream:
            opening = stream.read(400)
    except OSError:
        return False
    return not opening or mark.encode() in opening


def conclude(study: Study) -> tuple[Json, dict[str, Record]]:
    """The study's JSON, and its records by the names of their files."""
    runner = study.runner
    failed = sum(tally.failed for _, tallies in runner.played for tally in tallies)
    kept = [
        (arm, *failure) for arm, tallies in runner.played for tally in tallies for failure in tally.failures
    ]
    failures = [
        {"error": error, "replay": study.keep(Sample(arm, game, "A game that failed"))}
        for arm, game, error in kept[:MOST_FAILURES_KEPT]
    ]
    if failures:
        text = (
            f"{counted(failed, 'game')} failed, and the figures leave "
            f"{'it' if failed == 1 else 'them'} out. The first: {failures[0]['error']}"
        )
        study.find("problem", "failures", text, failures[0]["replay"])
        study.findings.insert(0, study.findings.pop())
    if study.kind == "report":
        study.findings.sort(key=lambda finding: (LEVELS.index(finding.level), finding.card is None))
    records = {file: record for file, sample in study.samples.items() if (record := record_of(sample))}
    for finding in study.findings:
        finding.replay = finding.replay if finding.replay in records else None
    summary = {
        "format": FORMAT,
        "version": VERSION,
        "potager": version("potager"),
        "study": study.kind,
        "game": study.rules.game,
        "title": study.playtest.kit.about.title,
        "subject": study.subject,
        "options": study.rules.options,
        "bot": str(study.player),
        "seed": study.seed,
        "games": runner.games,
        "games_planned": runner.planned,
        "complete": not runner.is_stopped,
        "findings": study.findings,
        **study.facts,
        "replays": [{"file": file, "caption": study.samples[file].caption} for file in records],
        "failed_games": failed,
        "failures": [
            each | {"replay": each["replay"] if each["replay"] in records else None} for each in failures
        ],
    }
    return summary, records


def as_json(summary: Json) -> bytes:
    return msgspec.json.format(msgspec.json.encode(summary), indent=1) + b"\n"


def publish(
    study: Study, summary: Json, records: dict[str, Record], to: Outputs, replay_link: str | None
) -> None:
    replace_file(to.json, as_json(summary))
    replace_file(to.csv, as_csv(study))
    replace_file(to.html, page_of(study, records, replay_link).encode(errors="replace"))
    save_records(records, to.replays)


def save_records(records: dict[str, Record], folder: Path) -> None:
    """In place of an earlier study's."""
    try:
        for path in folder.glob("*.json.gz"):
            if _OUR_RECORD.fullmatch(path.name):
                path.unlink()
        if records:
            folder.mkdir(exist_ok=True)
    except OSError as error:
        raise BadInput(f"Records can't be kept in {folder}: {error.strerror}.") from None
    for file, record in records.items():
        replace_file(folder / file, packed(record))
