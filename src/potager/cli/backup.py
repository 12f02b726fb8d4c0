"""`potager backup`"""

import time
from pathlib import Path
from typing import Annotated

import typer

from potager.cli.plain_text import printable
from potager.cli.serve import DataFolder, data_folder


def backup(
    out: Annotated[
        Path, typer.Argument(metavar="[FILE]", help="The copy, or a folder in which to name it by the time.")
    ] = Path(),
    data: DataFolder = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Copy all tables, card sets, decks, records and studies to one file. The server may be running."""
    from potager.server.store.backup import back_up

    target = out / time.strftime("potager-%Y-%m-%d-%H%M%S.sqlite3") if out.is_dir() else out
    tables, studies = back_up(data_folder(data), target, replace=force)
    also = f" and {studies} {'study' if studies == 1 else 'studies'}" if studies else ""
    print(printable(f"Copied {tables} table{'s' * (tables != 1)}{also} to {target}."))
