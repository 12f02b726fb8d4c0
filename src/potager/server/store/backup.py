"""A copy of the database and the studies, taken while a server may be using them."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from potager.engine.errors import BadInput
from potager.files import whole_file
from potager.server.store.backup_files import pack_studies
from potager.server.store.data_folder import DATABASE, is_ours
from potager.server.store.database import connect_to_read


class Copied(NamedTuple):
    tables: int
    studies: int


def back_up(folder: Path, target: Path, *, replace: bool) -> Copied:
    """`target` appears only once it is whole, checked and synced."""
    source = folder / DATABASE
    try:
        if not source.is_file():
            raise BadInput(f"There is no {DATABASE} in {folder}. Give the server's folder with --data.")
        if is_ours(folder, target):
            raise BadInput(
                f"{target} is the database itself, or another of the server's files. Choose another name."
            )
        if target.exists() and not target.is_file():
            raise BadInput(f"{target} is not an ordinary file, as a backup must be. Choose another name.")
        with whole_file(target, replace=replace, mode=0o600) as draft:
            draft.chmod(0o600)  # Even in place of a file that anyone could read.
            with closing(connect_to_read(source)) as db:
                db.execute("VACUUM INTO ?", (str(draft),))
            return _completed(draft, folder)
    except FileExistsError:
        raise BadInput(
            f"{target} exists already. Choose another name, or add --force to replace it."
        ) from None
    except OSError as error:
        raise BadInput(f"{error.filename}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise BadInput(f"{source} could not be copied to {target}: {error}.") from None


def _completed(draft: Path, folder: Path) -> Copied:
    with closing(sqlite3.connect(draft)) as db:
        # A draft that fails is thrown away, and one that is whole is synced once.
        db.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")
        try:
            studies = pack_studies(db, folder)
        except OSError as error:
            raise BadInput(f"{error.filename} could not be copied: {error.strerror}.") from None
        (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        return Copied(db.execute("SELECT count(*) FROM tables").fetchone()[0], studies)
