"""Who holds which seats.

A table names each seat's holder by a key, which never changes and passes to its rematches. A credential is
the hash of a token or of a player's cookie, and stands for a key: a token for one, and a player for many.
"""

from collections.abc import Iterable
from sqlite3 import Connection


def grant(db: Connection, key: str, *credentials: str) -> None:
    rows = [(credential, key) for credential in credentials if credential]
    db.executemany("INSERT OR IGNORE INTO credentials VALUES (?, ?)", rows)


def stands_for(db: Connection, credential: str, key: str) -> bool:
    found = db.execute("SELECT 1 FROM credentials WHERE credential = ? AND key = ?", (credential, key))
    return found.fetchone() is not None


def revoke(db: Connection, key: str) -> list[str]:
    """Returns the tables at which the key holds something."""
    db.execute("DELETE FROM credentials WHERE key = ?", (key,))
    return [table_id for (table_id,) in db.execute("SELECT table_id FROM table_keys WHERE key = ?", (key,))]


def key_at(db: Connection, table_id: str, credential: str) -> str:
    """Empty if it holds nothing there. A player who has two keys at a table keeps to the first."""
    row = db.execute(
        "SELECT key FROM table_keys CROSS JOIN credentials USING (key) "
        "WHERE table_id = ? AND credential = ? ORDER BY credentials.rowid",
        (table_id, credential),
    ).fetchone()
    return row[0] if row else ""


def adopt(db: Connection, table_id: str, token_hash: str, player: str) -> bool:
    """The player takes a token's seats, unless they have others there. Returns whether the token has any."""
    key = key_at(db, table_id, token_hash)
    if key and not key_at(db, table_id, player):
        grant(db, key, player)
    return bool(key)


def index_keys(db: Connection, table_id: str, keys: Iterable[str]) -> None:
    db.execute("DELETE FROM table_keys WHERE table_id = ?", (table_id,))
    db.executemany("INSERT INTO table_keys VALUES (?, ?)", [(table_id, key) for key in set(keys) - {""}])
