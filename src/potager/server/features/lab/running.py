"""One `potager` command in a process of its own, which leaves the tables a core."""

import asyncio
import os
import re
import sys
from asyncio.subprocess import PIPE, Process
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from potager.server.features.lab import limits, supervisor
from potager.server.features.lab.messages import LabProgress
from potager.sheets.card_sets import STORED_SHEETS

COMMAND = [sys.executable, "-P", "-m", "potager"]
_MAX_LINE_BYTES = 10_000_000
_MAX_LINES = 200
_MAX_PROBLEM_LENGTH = 4000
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


class _Event(Struct):
    event: str


def _without_flags(refusal: str) -> str:
    """Advice on what to type is of no use on the page. The first sentence is the cause, and stays."""
    refusal = re.sub(r"--font FILE.*", "name an installed one under “Font”.", refusal)
    return re.sub(r"(?<=\.) (?:[^.]* --\w|`potager )[^.]*\.$", "", refusal)


def workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, cores - 1)


async def run(
    arguments: list[str], folder: Path, stop: asyncio.Event, on_progress: Callable[[LabProgress], None]
) -> CommandResult:
    """Setting `stop` asks the command to save its work and end. So does cancelling."""
    settings = {
        "PYTHONPATH": os.pathsep.join(str(Path(each).absolute()) for each in sys.path),
        "PYTHONUTF8": "1",
        STORED_SHEETS: "1",
        "OPENBLAS_NUM_THREADS": "1",
        "RAYON_NUM_THREADS": str(workers()),
    }
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", "-S", supervisor.__file__, str(limits.NICENESS), *COMMAND, *arguments),
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        cwd=folder,
        env=os.environ | settings,
        limit=_MAX_LINE_BYTES,
    )
    assert process.stdin
    assert process.stdout
    leash = process.stdin
    stopping = asyncio.create_task(stop.wait())
    stopping.add_done_callback(lambda _: leash.close())
    output = asyncio.gather(process.stdout.read(), _listen(process, on_progress), process.wait())
    try:
        out, errors, status = await asyncio.shield(output)
    finally:
        stopping.cancel()
        await asyncio.wait([output], timeout=_CLOSING_SECONDS)
    return CommandResult(status, out, errors)


async def _listen(process: Process, on_progress: Callable[[LabProgress], None]) -> str:
    assert process.stderr
    lines: deque[bytes] = deque(maxlen=_MAX_LINES)
    async for line in process.stderr:
        if not line.startswith(b"{"):
            lines.append(line)
            continue
        with suppress(msgspec.DecodeError):
            if msgspec.json.decode(line, type=_Event).event == "progress":
                on_progress(msgspec.json.decode(line, type=LabProgress))
    return b"".join(lines).decode(errors="replace")
