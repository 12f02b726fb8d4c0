"""What each player owns, and what else is on their lists."""

from sqlite3 import Connection
from typing import Literal

from potager.server.protocol import Owner
from potager.server.store.credentials import key_at

Kind = Literal["table", "set", "deck", "record"]
# Of things that a player has only opened. Nothing that they own or have a seat at is dropped.
_MAX_BOOKMARKS: dict[Kind, int] = {"table": 30, "set": 200, "deck": 500}
_MAX_TABLES_LISTED = 500
_SQL_TABLES = {"table": ("tables", "waiting_rooms"), "set": ("card_sets",), "deck": ("decks",)}


def own(db: Connection, kind: Kind, item: str, player: str) -> None:
    db.execute("INSERT OR REPLACE INTO library VALUES (?, ?, ?, 'owner')", (player, kind, item))


def owner_of(db: Connection, kind: Kind, item: str, player: str) -> Owner:
    row = db.execute(
        "SELECT player FROM library WHERE kind = ? AND item = ? AND relation = 'owner'", (kind, item)
    ).fetchone()
    return "nobody" if row is None else "you" if row[0] == player else "other"


def needs_bookmark(db: Connection, kind: Kind, item: str, player: str) -> bool:
    """Whether it is off the player's list, or so far down it that it may soon be dropped."""
    row = db.execute(
        "SELECT relation, rowid FROM library WHERE player = ? AND kind = ? AND item = ?", (player, kind, item)
    ).fetchone()
    if row is None:
        return not (kind == "table" and key_at(db, item, player))
    if row[0] != "bookmark":
        return bool(row[0] == "hidden")
    (newer,) = db.execute(
        "SELECT count(*) FROM library WHERE player = ? AND kind = ? AND relation = 'bookmark' AND rowid > ?",
        (player, kind, row[1]),
    ).fetchone()
    return bool(newer >= _MAX_BOOKMARKS[kind] // 2)


def bookmark(db: Connection, kind: Kind, item: str, player: str) -> bool:
    """Puts it on the player's list, or back on it. Returns whether there is such a thing."""
    queries = [f"SELECT 1 FROM {table} WHERE id = ?" for table in _SQL_TABLES[kind]]
    if not any(db.execute(query, (item,)).fetchone() for query in queries):
        return False
    unlist(db, kind, item, player)
    if not (kind == "table" and key_at(db, item, player)):
        db.execute("INSERT OR IGNORE INTO library VALUES (?, ?, ?, 'bookmark')", (player, kind, item))
        db.execute(
            "DELETE FROM library WHERE rowid IN (SELECT rowid FROM library "
            "WHERE player = ? AND kind = ? AND relation = 'bookmark' ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            (player, kind, _MAX_BOOKMARKS[kind]),
        )
    return True


def unlist(db: Connection, kind: Kind, item: str, player: str) -> None:
    """What the player owns stays."""
    db.execute(
        "DELETE FROM library WHERE player = ? AND kind = ? AND item = ? AND relation != 'owner'",
        (player, kind, item),
    )


def hide_table(db: Connection, table_id: str, player: str) -> None:
    """The player keeps any seat, there and at its rematches."""
    unlist(db, "table", table_id, player)
    if key_at(db, table_id, player):
        db.execute("INSERT INTO library VALUES (?, 'table', ?, 'hidden')", (player, table_id))


def forget(db: Connection, kind: Kind, item: str) -> None:
    db.execute("DELETE FROM library WHERE kind = ? AND item = ?", (kind, item))


def listed(db: Connection, kind: Kind, player: str) -> list[str]:
    rows = db.execute(
        "SELECT item FROM library WHERE player = ? AND kind = ? AND relation != 'hidden'", (player, kind)
    )
    return [item for (item,) in rows]


def listed_tables(db: Connection, player: str) -> list[str]:
    """Those with a seat of the player's, and those lately opened. The last played come first."""
    rows = db.execute(
        """
        WITH mine (table_id) AS (
            SELECT table_id FROM credentials JOIN table_keys USING (key) WHERE credential = ?1
            UNION SELECT item FROM library WHERE player = ?1 AND kind = 'table'
            EXCEPT SELECT item FROM library WHERE player = ?1 AND kind = 'table' AND relation = 'hidden'
        )
        SELECT table_id FROM mine LEFT JOIN progress USING (table_id)
        LEFT JOIN waiting_rooms ON id = table_id
        ORDER BY coalesce(progress.updated, waiting_rooms.updated) DESC LIMIT ?2
        """,
        (player, _MAX_TABLES_LISTED),
    )
    return [table_id for (table_id,) in rows]
