"""`potager backup`"""

import time
from pathlib import Path
from typing import Annotated

import typer

from potager.cli.plain_text import printable
from potager.cli.serve import DataFolder, data_folder
from potager.engine.errors import BadInput


def backup(
    out: Annotated[
        Path, typer.Argument(metavar="[FILE]", help="The copy, or a folder in which to name it by the time.")
    ] = Path(),
    data: DataFolder = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Copy all tables, card sets, decks and records to one file. The server may be running."""
    from potager.server.store.backup import back_up

    target = out / time.strftime("potager-%Y-%m-%d-%H%M%S.sqlite3") if out.is_dir() else out
    if target.exists() and not force:
        raise BadInput(f"{target} exists already. Choose another name, or add --force to replace it.")
    tables = back_up(data_folder(data), target)
    print(printable(f"Copied {tables} table{'s' * (tables != 1)} to {target}."))
