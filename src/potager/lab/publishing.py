"""A finished or stopped study as JSON, CSV, a page and its records."""

from importlib.metadata import version
from pathlib import Path

import msgspec

from potager.engine.game import Json
from potager.lab.outputs import FORMAT, Outputs, replace_outputs
from potager.lab.page.document import page_of
from potager.lab.replays import records_of
from potager.lab.spreadsheet import figures_csv
from potager.lab.studies.study import LEVELS, Sample, Study, counted
from potager.lab.tally import MAX_FAILURES_KEPT
from potager.records.schema import Record, packed
from potager.sheets.by_hand import by_hand_cards, by_hand_notice

VERSION = 1


def conclude(study: Study, study_id: str, workers: int) -> tuple[Json, dict[str, Record]]:
    """The study's JSON, and its records by the names of their files."""
    runner = study.runner
    failed = sum(tally.failed for _, tallies in runner.played for tally in tallies)
    kept = [
        (arm, *failure) for arm, tallies in runner.played for tally in tallies for failure in tally.failures
    ]
    failures = [
        {"error": error, "replay": study.keep(Sample(arm, game, "A game that failed"))}
        for arm, game, error in kept[:MAX_FAILURES_KEPT]
    ]
    if failures:
        text = (
            f"{counted(failed, 'game')} failed, and the figures leave "
            f"{'it' if failed == 1 else 'them'} out. The first: {failures[0]['error']}"
        )
        study.find("problem", "failures", text, failures[0]["replay"])
        study.findings.insert(0, study.findings.pop())
    sets = [study.rules, *(edition.rules for arm, _ in runner.played for edition in arm.editions)]
    by_hand = by_hand_cards(row for rules in sets for row in rules.rows)
    if by_hand:
        study.find("note", "by hand", f"{by_hand_notice(by_hand)} The figures leave out what those words do.")
    if study.kind == "report":
        study.findings.sort(key=lambda finding: (LEVELS.index(finding.level), finding.card is None))
    records = records_of(study.samples, workers, lambda: runner.is_stopped)
    incidents = [each for name in ("loops", "limits", "fastest_wins") for each in study.facts.get(name, [])]
    for each in [*study.findings, *incidents]:
        each.replay = each.replay if each.replay in records else None
    summary = {
        "format": FORMAT,
        "version": VERSION,
        "potager": version("potager"),
        "id": study_id,
        "study": study.kind,
        "game": study.rules.game,
        "title": study.playtest.kit.about.title,
        "subject": study.subject,
        "options": study.rules.options,
        "bot": str(study.player),
        "seed": study.seed,
        "games": runner.games,
        "games_planned": runner.planned,
        "check_games": runner.check_games,
        "complete": not runner.is_stopped,
        "findings": study.findings,
        **({"by_hand": by_hand} if by_hand else {}),
        **study.facts,
        "checks": study.checks,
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
    study: Study, summary: Json, records: dict[str, Record], to: Outputs, replay_link: str | None, force: bool
) -> Outputs | None:
    """Notes the files in `study.written`. Returns where an earlier study's were moved, if they were."""
    encoded, moved = as_json(summary), None
    if summary["complete"]:
        moved = None if force else to.for_displaced(summary["id"], encoded)
        old = [to, to.tagged(summary["id"])]
    else:
        to = to.for_stopped(summary["id"], force)
        old = [to]
    files = {} if moved is None else to.copied_to(moved)
    files |= _packed(records, to) | dict(study.attachments.values())
    files |= {to.json: encoded, to.csv: figures_csv(study)}
    files[to.html] = page_of(study, records, replay_link).encode(errors="replace")
    replace_outputs(old, files)
    study.written = {"html": to.html, "json": to.json, "csv": to.csv} | _attached(study)
    return moved


def publish_without_page(study: Study, summary: Json, records: dict[str, Record], to: Outputs) -> Path:
    """Returns the folder for the records, which are of games that failed."""
    place = to.tagged(f"{summary['id']}-failed") if to.files() else to
    replace_outputs([place] if records else [], _packed(records, place) | dict(study.attachments.values()))
    study.written = _attached(study)
    return place.replays


def _packed(records: dict[str, Record], to: Outputs) -> dict[Path, bytes]:
    return {to.replays / file: packed(record) for file, record in records.items()}


def _attached(study: Study) -> dict[str, Path]:
    return {what: path for what, (path, _) in study.attachments.items()}
