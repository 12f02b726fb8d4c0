"""Takes a study from its flags to its files."""

import math
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import typer
from platformdirs import user_cache_path

from potager.cli.lab_flags import Flags, ProgressFormat
from potager.cli.lab_progress import emit, watching
from potager.cli.out_file import check_writable
from potager.cli.plain_text import one_line
from potager.cli.text_tables import console
from potager.engine.errors import BadInput
from potager.engine.game import Json
from potager.lab.arms import Player
from potager.lab.executors import new_executor
from potager.lab.matches import check_bots
from potager.lab.outputs import Outputs
from potager.lab.publishing import as_json, conclude, publish, publish_without_page
from potager.lab.rules import Rules, digest
from potager.lab.runner import Runner
from potager.lab.stamps import code_stamps
from potager.lab.studies.incidents import report_incidents
from potager.lab.studies.numbers import shown
from potager.lab.studies.study import Study, counted
from potager.records.schema import Record
from potager.workers import usable_cores

_USUAL_ITERATIONS = 30
_TIMED_BOTS = ("hard", "expert")
_STOPPED = 130
_STYLES = {"problem": "bold red", "note": "yellow", "fine": "green", "unsure": "dim"}


def describe(options: Json, rules: Rules | None) -> str:
    """The sheets, by name alone, and any options that were chosen."""
    whole, extra = (options.get(key) and Path(options[key]).name for key in ("cards", "extra_cards"))
    parts = [
        (f"The cards of {whole}" if whole else "The built-in cards") + (f", with {extra}" if extra else "")
    ]
    parts += ["the expansion"] if options.get("expansion") else []
    parts += [
        f"{key.replace('_', ' ')} {shown(value)}" for key, value in (rules.options if rules else {}).items()
    ]
    return "; ".join(parts) + "."


def outputs_for(kind: str, game: str, flags: Flags) -> Outputs:
    if flags.out is not None and flags.out.suffix.lower() not in (".html", ".htm"):
        raise BadInput(f"--out names the study's page, so it must end in .html. {flags.out} does not.")
    return Outputs(flags.out or Path(f"{game}-{kind}.html"))


def run_study(
    kind: str,
    rules: Rules,
    subject: str,
    games: int,
    flags: Flags,
    details: object,
    run: Callable[[Study], None],
) -> Study:
    """`details` is whatever else tells this study from another. With --json alone, no page is written."""
    player, outputs = _player(flags), outputs_for(kind, rules.game, flags)
    has_page = flags.out is not None or not flags.as_json
    if math.isnan(flags.margin):
        raise BadInput("--margin must be a number from 0 to 50.")
    if has_page:
        _check_free(outputs, flags.force)
    study_id = digest(
        [kind, rules, player, str(flags.seed), games, details, code_stamps(rules.game, player.bot)]
    )[:8]
    folder = outputs.html.parent if has_page else _cache()
    checkpoint_path = folder and folder / f"{outputs.html.stem}.{study_id}.resume"
    workers = flags.workers or usable_cores()
    with ExitStack() as stack:
        with (
            new_executor(workers, flags.cluster, rules.game, player.bot) as executor,
            watching(flags.progress) as watch,
        ):
            runner = Runner(executor, games, checkpoint_path, watch)
            if runner.is_resumed:
                _say(f"Resuming from {checkpoint_path}.", flags)
            study = Study(
                kind, rules, player, flags.seed, flags.margin / 100, runner, subject, flags.check_games
            )
            stack.enter_context(_stopping(runner.stop))
            run(study)
            report_incidents(study)
            runner.save()
        if not has_page:
            study.samples.clear()
        summary, records = conclude(study, study_id, workers)
    if runner.is_stopped:
        # A Ctrl-C may have come at the very end. A sheet would be in the way of the command that resumes.
        summary["complete"], study.attachments = False, {}
    with _stopping(lambda: None):  # All that is left takes a moment.
        _write(study, summary, records, outputs, has_page, flags)
    _show(study, summary, flags)
    if checkpoint_path and not runner.is_stopped:
        checkpoint_path.unlink(missing_ok=True)
    _finish(study, flags)
    return study


def _write(
    study: Study, summary: Json, records: dict[str, Record], to: Outputs, has_page: bool, flags: Flags
) -> None:
    if not has_page:
        kept = publish_without_page(study, summary, records, to)
        if records:
            _say(f"Games that failed are saved in {kept}.", flags)
    elif moved := publish(study, summary, records, to, flags.replay_link, flags.force):
        _say(f"The report that was at {to.html} is kept as {moved.html}.", flags)


def _player(flags: Flags) -> Player:
    if flags.bot in _TIMED_BOTS:
        raise BadInput(
            f"The {flags.bot} bot plays by the clock, so a study of it can't be repeated. Use --bot search."
        )
    if flags.iterations is not None and flags.bot != "search":
        raise BadInput("--iterations is for --bot search.")
    check_bots([flags.bot], {})
    if flags.bot == "search":
        return Player("search", flags.iterations or _USUAL_ITERATIONS)
    return Player("greedy" if flags.bot == "normal" else flags.bot)


def _check_free(outputs: Outputs, force: bool) -> None:
    for path in (outputs.html, outputs.json, outputs.csv):
        if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113 (Path's raise on a bad name)
            raise BadInput(f"{path} is not a file. Choose another name with --out.")
        check_writable(path, force=True)
    if not force and (strangers := outputs.strangers()):
        raise BadInput(
            f"{strangers[0]} exists, and no study wrote it. Choose another name with --out, or add --force."
        )


def _cache() -> Path | None:
    folder = user_cache_path("potager") / "studies"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


@contextmanager
def _stopping(stop: Callable[[], None]) -> Iterator[None]:
    """The first Ctrl-C stops the study in good order. A second stops it at once."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    is_asked = False

    def hear(number: int, _: object) -> None:
        nonlocal is_asked
        if is_asked and number == signal.SIGINT:
            raise KeyboardInterrupt
        is_asked = True
        stop()

    usual = {number: signal.signal(number, hear) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)


def _say(text: str, flags: Flags) -> None:
    if flags.progress != ProgressFormat.json:
        print(one_line(text), file=sys.stderr)


def _show(study: Study, summary: Json, flags: Flags) -> None:
    if flags.as_json:
        sys.stdout.flush()
        sys.stdout.buffer.write(as_json(summary))
    else:
        _print_findings(study)
    sys.stdout.flush()  # Until the results are out, the study must be able to resume.


def _finish(study: Study, flags: Flags) -> None:
    runner = study.runner
    if flags.progress == ProgressFormat.json:
        emit(
            "finished",
            complete=not runner.is_stopped,
            files={key: str(path) for key, path in study.written.items()},
        )
    if runner.is_stopped:
        _say(
            f"Stopped after {runner.games:,} of {counted(runner.planned, 'game')}. "
            "The same command goes on from here.",
            flags,
        )
        raise typer.Exit(_STOPPED)


def _print_findings(study: Study) -> None:
    from rich.table import Table
    from rich.text import Text

    table, out = Table.grid(padding=(0, 2)), console()
    table.add_column(no_wrap=True)
    for finding in study.findings:
        table.add_row(Text(finding.level.capitalize(), _STYLES[finding.level]), Text(one_line(finding.text)))
    out.print(table)
    checked = f", and {study.runner.check_games:,} more with the search bot" * bool(study.runner.check_games)
    games = f"{counted(study.runner.games, 'game')}, with {one_line(study.bots)}{checked}"
    out.print(f"\n{games}. Brackets hold 95% intervals.")
    out.print(one_line("Wrote " + ", ".join(map(str, study.written.values()))), soft_wrap=True)
