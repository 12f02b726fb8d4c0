"""Tables that wait to be dealt."""

import time
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import Struct

from potager.engine.game import Json
from potager.engine.kit import Row
from potager.engine.passing import When
from potager.server.store import as_text, check_format, credentials
from potager.server.store.formats import WAITING_ROOM_FORMAT


class SeatSlot(Struct, frozen=True):
    """A seat before the deal. With no name, it is free."""

    name: str = ""
    bot: str | None = None
    key: str = ""  # Of its holder: see `credentials.py`.
    deck: Any = None  # As the option `decks` takes it.
    stops: dict[str, When] = {}


class UndealtTable(Struct, frozen=True):
    game: str
    options: Json
    cards: list[Row]
    set_name: str | None
    slots: list[SeatSlot]
    host: str  # A key.
    timer: int | None
    hints: bool


def save_undealt(db: Connection, table_id: str, undealt: UndealtTable) -> None:
    row = (table_id, WAITING_ROOM_FORMAT, as_text(undealt), time.time())
    db.execute("INSERT OR REPLACE INTO waiting_rooms VALUES (?, ?, ?, ?)", row)
    credentials.index_keys(db, table_id, [undealt.host, *(slot.key for slot in undealt.slots)])


def load_undealt(db: Connection, table_id: str) -> tuple[UndealtTable, float] | None:
    row = db.execute(
        "SELECT format, waiting_room, updated FROM waiting_rooms WHERE id = ?", (table_id,)
    ).fetchone()
    if row is None:
        return None
    check_format(row[0], WAITING_ROOM_FORMAT, "it")
    return msgspec.json.decode(row[1], type=UndealtTable), row[2]


def delete_undealt(db: Connection, table_id: str) -> None:
    db.execute("DELETE FROM waiting_rooms WHERE id = ?", (table_id,))
