"""Tables that wait to be dealt."""

import time
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import Struct

from potager.engine.game import Json
from potager.engine.kit import Row
from potager.engine.passing import When
from potager.server.store import StoreError, as_text, credentials

GATHERING_FORMAT = 2


class Chair(Struct, frozen=True):
    """A seat before the deal. With no name, it is free."""

    name: str = ""
    bot: str | None = None
    key: str = ""  # Of its holder: see `credentials.py`.
    deck: Any = None  # As the option `decks` takes it.
    stops: dict[str, When] = {}


class Gathering(Struct, frozen=True):
    game: str
    options: Json
    cards: list[Row]
    set_name: str | None
    chairs: list[Chair]
    host: str  # A key.
    timer: int | None
    hints: bool = False  # Format 1 lacks it.


def save_gathering(db: Connection, table_id: str, gathering: Gathering) -> None:
    row = (table_id, GATHERING_FORMAT, as_text(gathering), time.time())
    db.execute("INSERT OR REPLACE INTO gatherings VALUES (?, ?, ?, ?)", row)
    credentials.index_keys(db, table_id, [gathering.host, *(chair.key for chair in gathering.chairs)])


def load_gathering(db: Connection, table_id: str) -> tuple[Gathering, float] | None:
    row = db.execute("SELECT format, gathering, updated FROM gatherings WHERE id = ?", (table_id,)).fetchone()
    if row is None:
        return None
    if row[0] > GATHERING_FORMAT:
        raise StoreError("it was saved by a newer Potager")
    return msgspec.json.decode(row[1], type=Gathering), row[2]


def delete_gathering(db: Connection, table_id: str) -> None:
    db.execute("DELETE FROM gatherings WHERE id = ?", (table_id,))
