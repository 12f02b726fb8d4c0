"""Brings a database up to date as it is opened. No code outside this package knows an old format.

Each script and each row is one transaction, so an upgrade that is cut short goes on at the next start.
"""

import logging
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection

from potager.engine.errors import BadInput
from potager.server.logs import short
from potager.server.store.formats import TABLE_FORMAT, WAITING_ROOM_FORMAT
from potager.server.store.migrations.rows import upgrade_table, upgrade_waiting_room
from potager.server.store.migrations.schema import SCRIPTS

_log = logging.getLogger(__name__)


def migrate(db: Connection, path: Path) -> None:
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(SCRIPTS):
        raise BadInput(f"{path} was written by a newer Potager. Upgrade to open it.")
    db.execute("PRAGMA journal_mode = WAL")
    for number, script in enumerate(SCRIPTS[version:], start=version + 1):
        with db:
            db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number};")
    db.execute("PRAGMA synchronous = NORMAL")  # A row whose commit a power cut undoes is upgraded again.
    _upgrade_rows(db, "waiting_rooms", WAITING_ROOM_FORMAT, upgrade_waiting_room)
    _upgrade_rows(db, "tables", TABLE_FORMAT, upgrade_table)
    db.execute("PRAGMA synchronous = FULL")


def _upgrade_rows(db: Connection, name: str, format: int, upgrade: Callable[[Connection, str], None]) -> None:
    """A row that fails is left as it was, and is tried again at the next start."""
    old = db.execute(
        f"SELECT CAST(id AS BLOB) FROM {name} WHERE format < ? AND id NOT NULL", (format,)
    ).fetchall()
    if old:
        _log.info("Upgrading the stored %s: %d in all.", name.replace("_", " "), len(old))
    for table_id in (stored.decode(errors="replace") for (stored,) in old):
        try:
            db.execute("BEGIN IMMEDIATE")
            with db:
                upgrade(db, table_id)
                db.execute(f"UPDATE {name} SET format = ? WHERE id = ?", (format, table_id))
        except Exception as error:
            _log.error(
                "Table %s could not be upgraded, and is left as it was: %.100r", short(table_id), error
            )
