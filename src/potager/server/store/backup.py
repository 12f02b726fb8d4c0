"""A copy of the database, taken while a server may be using it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from potager.engine.errors import BadInput
from potager.server.store.database import FILE_NAME


def back_up(folder: Path, target: Path) -> int:
    """Returns how many tables it holds. `target` appears only once it is whole, checked and synced."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise BadInput(f"There is no {FILE_NAME} in {folder}. Give the server's folder with --data.")
    if target.exists() and any(target.samefile(each) for each in folder.glob(f"{FILE_NAME}*")):
        raise BadInput(f"{target} is the database itself. Choose another name.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".potager-") as scratch:
            copy = Path(scratch, FILE_NAME)
            with closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=ro", uri=True)) as db:
                db.execute("VACUUM INTO ?", (str(copy),))
            tables = _checked(copy)
            copy.chmod(0o600)  # It holds the hidden cards of every open game.
            with copy.open("rb+") as stream:
                os.fsync(stream.fileno())
            copy.replace(target)
    except OSError as error:
        raise BadInput(f"{target}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise BadInput(f"{source} could not be copied to {target}: {error}.") from None
    return tables


def _checked(copy: Path) -> int:
    with closing(sqlite3.connect(copy)) as db:
        (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        return int(db.execute("SELECT count(*) FROM tables").fetchone()[0])
