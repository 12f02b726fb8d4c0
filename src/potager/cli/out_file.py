"""Writes the file that `--out` names."""

from pathlib import Path
from typing import Annotated

import typer

from potager.engine.errors import BadInput

Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]


def write_file(out: Path, data: bytes, force: bool) -> None:
    try:
        with out.open("wb" if force else "xb") as stream:
            stream.write(data)
    except FileExistsError:
        raise BadInput(f"{out} exists already. Choose another name, or add --force to replace it.") from None
    except OSError as error:
        raise BadInput(f"{out}: {error.strerror}.") from None
