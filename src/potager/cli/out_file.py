"""Writes the file that `--out` names."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated

import typer

from potager.engine.errors import BadInput

Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]


def check_writable(out: Path, force: bool) -> None:
    """Before long work, whose result would otherwise be lost."""
    is_new = not os.path.lexists(out)
    with _opened(out, "ab" if force else "xb"):
        pass
    if is_new:
        out.unlink()


def write_file(out: Path, data: bytes, force: bool) -> None:
    with _opened(out, "wb" if force else "xb") as stream:
        stream.write(data)


@contextmanager
def _opened(out: Path, mode: str) -> Iterator[IO[bytes]]:
    try:
        with out.open(mode) as stream:
            yield stream
    except FileExistsError:
        raise BadInput(f"{out} exists already. Choose another name, or add --force to replace it.") from None
    except OSError as error:
        raise BadInput(f"{out}: {error.strerror}.") from None
