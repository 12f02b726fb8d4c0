"""What the worker of a `potager` command does. It is given the command's file, as it may not import `cli`."""

import io
import os
import runpy
import sys
import traceback
from collections import deque
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from potager.workers import report_progress

_MAX_LINES = 200


class _Errors(io.TextIOBase):
    """Standard error. It passes on the lines of JSON, and keeps the last of the others."""

    def __init__(self) -> None:
        self.lines: deque[str] = deque(maxlen=_MAX_LINES)
        self._unfinished = ""

    def write(self, text: str) -> int:
        *lines, self._unfinished = (self._unfinished + text).split("\n")
        for line in lines:
            (report_progress if line.startswith("{") else self.lines.append)(line)
        return len(text)


def run_command(
    program: str, arguments: list[str], folder: Path, environment: dict[str, str]
) -> tuple[int, bytes, str]:
    """Its status, its output and its errors."""
    if sys.platform != "win32":
        os.setpgid(0, 0)  # Out of reach of a Ctrl-C in the server's terminal.
    os.chdir(folder)
    os.environ.update(environment)
    sys.argv[1:] = arguments
    out, errors, status = io.BytesIO(), _Errors(), 0
    text = io.TextIOWrapper(out, "utf-8", write_through=True)
    with redirect_stdout(text), redirect_stderr(errors):
        try:
            runpy.run_path(program, run_name="__main__")
        except SystemExit as ending:
            status = ending.code if isinstance(ending.code, int) else int(ending.code is not None)
        except Exception:
            traceback.print_exc()
            status = 1
    return status, out.getvalue(), "\n".join(errors.lines)
