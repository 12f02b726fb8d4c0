"""One `potager` command in a process of its own, which leaves the tables a core."""

import asyncio
import re
import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

import potager
from potager.server.features.lab import limits
from potager.server.features.lab.command_worker import run_command
from potager.server.features.lab.messages import LabProgress
from potager.sheets.card_sets import STORED_SHEETS
from potager.workers import Worker, WorkerDied, usable_cores

PROGRAM = str(Path(potager.__file__).with_name("__main__.py"))
_MAX_PROBLEM_LENGTH = 4000
_STOPPING_SECONDS = 20
_CLOSING_SECONDS = 5


class CommandResult(NamedTuple):
    status: int
    out: bytes
    errors: str

    @property
    def problem(self) -> str:
        """A command's own refusal is fit to show. A traceback is for the log."""
        _, mark, refusal = self.errors.partition("potager: ")
        if self.status == 2 and mark:
            return _without_flags(refusal.strip()[:_MAX_PROBLEM_LENGTH])
        return f"It ended unexpectedly, with status {self.status}. The server’s log may say why."


def _without_flags(refusal: str) -> str:
    """Advice on what to type is of no use on the page. The first sentence is the cause, and stays."""
    refusal = re.sub(r"--font FILE.*", "name an installed one under “Font”.", refusal)
    return re.sub(r"(?<=\.) (?:[^.]* --\w|`potager )[^.]*\.$", "", refusal)


def workers() -> int:
    return max(1, usable_cores() - 1)


async def run(
    arguments: list[str],
    folder: Path,
    stop: asyncio.Event,
    on_progress: Callable[[LabProgress], None],
    on_figures: Callable[[str], None] = lambda _: None,
) -> CommandResult:
    """Setting `stop` asks the command to save its work and end. So does cancelling."""

    def on_line(line: str) -> None:
        with suppress(msgspec.DecodeError):
            event = msgspec.json.decode(line).get("event")
            if event == "progress":
                on_progress(msgspec.json.decode(line, type=LabProgress))
            elif event == "figures":
                on_figures(line)

    with Worker(fork=False, niceness=limits.NICENESS, attempts=1, on_progress=on_line) as worker:
        command = asyncio.create_task(_result(worker, arguments, folder))
        stopping = asyncio.create_task(stop.wait())
        patience = _CLOSING_SECONDS
        try:
            await asyncio.wait([command, stopping], return_when=asyncio.FIRST_COMPLETED)
            patience = _STOPPING_SECONDS
        finally:
            stopping.cancel()
            worker.terminate()
            try:
                await asyncio.wait([command], timeout=patience)
            finally:
                is_late = command.cancel()
        return CommandResult(-signal.SIGTERM, b"", "") if is_late else command.result()


async def _result(worker: Worker, arguments: list[str], folder: Path) -> CommandResult:
    environment = {STORED_SHEETS: "1", "OPENBLAS_NUM_THREADS": "1", "RAYON_NUM_THREADS": str(workers())}
    try:
        return CommandResult(*await worker.run(run_command, PROGRAM, arguments, folder, environment))
    except WorkerDied as error:
        return CommandResult(worker.exit_code or 1, b"", str(error))
