"""A study's progress on standard error: a bar for people, or lines of JSON for programs."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from potager.cli.lab_flags import ProgressFormat
from potager.engine.build import build_name
from potager.lab.runner import Status

_SECONDS_BETWEEN = {ProgressFormat.bar: 0.1, ProgressFormat.json: 0.5, ProgressFormat.none: 0.0}
_SLOW = (
    "This build is plain Python, so a study takes over ten times as long. "
    "With a C compiler, `pip install .` in a clone installs a compiled one."
)


def emit(event: str, **facts: object) -> None:
    print(json.dumps({"event": event, **facts}), file=sys.stderr, flush=True)


def _time_left(seconds: float | None) -> str:
    if seconds is None:
        return ""
    minutes, seconds = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02} left".removeprefix("0:")


@contextmanager
def watching(progress_format: ProgressFormat) -> Iterator[Callable[[Status], None]]:
    errors, last = Console(stderr=True), -1.0
    columns = [TextColumn("{task.description}"), BarColumn(), TextColumn("{task.fields[words]}")]
    is_drawn = progress_format == ProgressFormat.bar and errors.is_terminal
    if is_drawn and build_name() != "compiled":
        errors.print(_SLOW, highlight=False, soft_wrap=True)
    # It has no thread of its own, since workers are forked from this process.
    with Progress(*columns, console=errors, transient=True, auto_refresh=False, disable=not is_drawn) as bar:
        task = bar.add_task("Starting", words="")

        def watch(status: Status) -> None:
            nonlocal last
            if time.monotonic() - last < _SECONDS_BETWEEN[progress_format]:
                return
            last = time.monotonic()
            if progress_format == ProgressFormat.json:
                seconds = status.seconds_left and round(status.seconds_left, 1)
                fraction = round(status.done / status.total, 4)
                emit("progress", **status._asdict() | {"fraction": fraction, "seconds_left": seconds})
            words = f"{status.done:,} of {status.total:,} games  {_time_left(status.seconds_left)}"
            bar.update(
                task,
                description=status.stage,
                completed=status.done,
                total=status.total,
                words=words,
                refresh=True,
            )

        yield watch
