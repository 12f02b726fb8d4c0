"""What has been said at each table."""

from collections.abc import Mapping
from sqlite3 import Connection

import msgspec

from potager.server.limits import MAX_CHAT_MESSAGES
from potager.server.protocol import ChatMessage
from potager.server.store import as_text
from potager.server.store.formats import CHAT_FORMAT


def add_message(db: Connection, table_id: str, message: ChatMessage) -> None:
    """Past the limit, the oldest goes."""
    (last,) = db.execute(
        "SELECT coalesce(max(number), 0) FROM chat WHERE table_id = ?", (table_id,)
    ).fetchone()
    db.execute("INSERT INTO chat VALUES (?, ?, ?, ?)", (table_id, last + 1, CHAT_FORMAT, as_text(message)))
    db.execute(
        "DELETE FROM chat WHERE table_id = ? AND number <= ?", (table_id, last + 1 - MAX_CHAT_MESSAGES)
    )


def move_speakers(db: Connection, table_id: str, moved: Mapping[int, int]) -> None:
    """From old seats to new, so that each message stays its speaker's."""
    if not moved:
        return
    rows = db.execute(
        "SELECT number, json_extract(message, '$.seat') FROM chat WHERE table_id = ?", (table_id,)
    )
    db.executemany(
        "UPDATE chat SET message = json_set(message, '$.seat', ?) WHERE table_id = ? AND number = ?",
        [(moved[seat], table_id, number) for number, seat in rows if seat in moved],
    )


def load_messages(db: Connection, table_id: str) -> list[ChatMessage]:
    rows = db.execute(
        "SELECT message FROM chat WHERE table_id = ? AND format = ? ORDER BY number", (table_id, CHAT_FORMAT)
    )
    return [msgspec.json.decode(text, type=ChatMessage) for (text,) in rows]
