"""Writes the files that `--out` and its like name."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from potager import files
from potager.cli.errors import describe
from potager.engine.errors import BadInput

Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]


def check_writable(out: Path, force: bool) -> None:
    """Before long work, whose result would otherwise be lost."""
    with _refusing():
        files.check_writable(out, replace=force)


def write_file(out: Path, data: bytes, force: bool) -> None:
    with _refusing():
        files.write_whole(out, data, replace=force)


def write_files(contents: dict[Path, bytes], keep: Iterable[Path]) -> None:
    """All or none. Those in `keep` must be new."""
    with _refusing():
        files.write_together(contents, keep=keep)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except FileExistsError as error:
        raise BadInput(
            f"{error.filename} exists already. Choose another name, or add --force to replace it."
        ) from None
    except OSError as error:
        raise BadInput(describe(error)) from None
