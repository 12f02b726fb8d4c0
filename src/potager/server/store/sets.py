"""Card sets that people have uploaded."""

from sqlite3 import Connection

import msgspec

from potager.engine.errors import BadInput
from potager.engine.kit import Row
from potager.server.set_protocol import SetSummary
from potager.server.store import DAY, StoreError, as_text

SET_FORMAT = 1
# Not a limit on all sets: nobody can delete one whose address is forgotten, so the server would fill up.
MOST_SETS_A_DAY = 1000


def keep_set(db: Connection, kept: SetSummary, rows: list[Row]) -> None:
    """Add a set, or replace the one with this id."""
    recent, replaced = db.execute(
        "SELECT total(updated > ?), total(id = ?) FROM card_sets", (kept.updated - DAY, kept.id)
    ).fetchone()
    if recent >= MOST_SETS_A_DAY and not replaced:
        raise BadInput(
            f"This server takes at most {MOST_SETS_A_DAY:,} card sets a day. "
            "Replace one of yours, or try again tomorrow."
        )
    db.execute(
        "INSERT OR REPLACE INTO card_sets VALUES (?, ?, ?, ?, ?, ?, ?)",
        (kept.id, SET_FORMAT, kept.game, kept.name, kept.file_name, kept.updated, as_text(rows)),
    )


def find_sets(db: Connection, set_ids: list[str]) -> list[SetSummary]:
    """Those that exist, the latest upload first."""
    rows = db.execute(
        "SELECT id, game, name, file_name, updated FROM card_sets "
        "WHERE id IN (SELECT value FROM json_each(?)) ORDER BY updated DESC",
        (as_text(set_ids),),
    )
    return [SetSummary(*row) for row in rows]


def load_set(db: Connection, set_id: str) -> tuple[SetSummary, list[Row]] | None:
    row = db.execute(
        "SELECT format, cards, id, game, name, file_name, updated FROM card_sets WHERE id = ?", (set_id,)
    ).fetchone()
    if row is None:
        return None
    if row[0] > SET_FORMAT:
        raise StoreError("this set was saved by a newer Potager")
    return SetSummary(*row[2:]), msgspec.json.decode(row[1], type=list[Row])


def rename_set(db: Connection, set_id: str, name: str) -> None:
    db.execute("UPDATE card_sets SET name = ? WHERE id = ?", (name, set_id))


def delete_set(db: Connection, set_id: str) -> None:
    db.execute("DELETE FROM card_sets WHERE id = ?", (set_id,))
