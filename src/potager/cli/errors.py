"""Ends a command with a sentence and status 2 when its input is bad or its output can't be written."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from potager.cli.plain_text import printable
from potager.engine.errors import BadInput

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_CLOSED_PIPE = 1  # As Typer and Rich end, when they meet one first.


@contextmanager
def reporting_errors() -> Iterator[None]:
    _prepare_output()
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except BadInput as error:
        _end(2, str(error))
    except BrokenPipeError:
        _end(_CLOSED_PIPE)
    except OSError as error:
        _end(2, describe(error))


def describe(error: OSError) -> str:
    """An error in writing a file names the file, so one with no name is of the command's own output."""
    cause = error.strerror or str(error)
    if error.errno in _NO_ROOM:
        return f"{error.filename or 'The output'} can't be written: {cause}."
    return f"{error.filename}: {cause}." if error.filename else f"{cause}."


def _prepare_output() -> None:
    if sys.stdout is None:
        sys.stdout = open(os.devnull, "w")  # noqa: PTH123, SIM115
    if not isinstance(sys.stdout, io.TextIOWrapper):
        return
    if sys.stdout is sys.__stdout__ and isinstance(sys.stdout.buffer, io.RawIOBase):
        # Under PYTHONUNBUFFERED, the rest of a write that only partly fits is dropped with no error.
        sys.stdout = open(sys.stdout.fileno(), "w", 1, sys.stdout.encoding, closefd=False)  # noqa: SIM115
    # A card may be named in a script that the terminal's encoding lacks.
    sys.stdout.reconfigure(errors="replace")


def _end(status: int, sentence: str = "") -> NoReturn:
    if sentence:
        with suppress(OSError):
            print(f"potager: {printable(sentence)}", file=sys.stderr)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            # Or Python would try again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)
