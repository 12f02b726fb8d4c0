"""The files that a backup holds in a table of its own, so that it stays one database.

A server that is started on a backup writes them out, and drops the table.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from potager.engine.errors import BadInput, quoted
from potager.files import write_whole
from potager.server.store.data_folder import DATABASE, STUDIES

FILE_FORMAT = 1
_MAX_TRIES = 5
_DRAFTS = ".potager-"


def pack_studies(db: sqlite3.Connection, folder: Path) -> int:
    """Returns how many there are."""
    db.execute(
        "CREATE TABLE IF NOT EXISTS backup_files "
        "(path TEXT PRIMARY KEY, format INTEGER NOT NULL, data BLOB NOT NULL)"
    )
    studies = _entries(folder / STUDIES)
    return sum(_pack_study(db, folder, study) for study in studies if study.is_dir())


def unpack(db: sqlite3.Connection, folder: Path) -> None:
    """A file that is there already stays. If this is cut short, the next start goes on with it."""
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'backup_files'").fetchall():
        return
    for name, version, data in db.execute("SELECT path, format, data FROM backup_files"):
        if version > FILE_FORMAT:
            raise BadInput(f"{folder / DATABASE} is a newer Potager's backup. Upgrade to open it.")
        if Path(name).parts[:1] != (STUDIES,) or ".." in Path(name).parts:
            raise BadInput(f"{folder / DATABASE} is a damaged backup: {quoted(name)} is no study's file.")
        if not (path := folder / name).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)
    db.execute("DROP TABLE backup_files")


def _pack_study(db: sqlite3.Connection, folder: Path, study: Path) -> bool:
    """One that changes meanwhile is copied again, so that its files are of one moment."""
    for _ in range(_MAX_TRIES):
        db.rollback()
        versions = _versions(study)
        for path in versions:
            with suppress(FileNotFoundError):
                row = path.relative_to(folder).as_posix(), FILE_FORMAT, path.read_bytes()
                db.execute("INSERT OR REPLACE INTO backup_files VALUES (?, ?, ?)", row)
        if _versions(study) == versions:
            break
    db.commit()
    return bool(versions)


def _versions(folder: Path) -> dict[Path, tuple[int, int]]:
    found = {}
    for path in _entries(folder):
        if path.is_file():
            with suppress(FileNotFoundError):
                status = path.stat()
                found[path] = status.st_ino, status.st_mtime_ns
        elif path.is_dir() and not path.is_symlink():
            found |= _versions(path)
    return found


def _entries(folder: Path) -> list[Path]:
    """Unlike a glob, this does not pass over a folder that can't be read."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith(_DRAFTS))
    except FileNotFoundError:
        return []
