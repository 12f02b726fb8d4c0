"""Records that people have uploaded, gzipped. A table's own record is made from the table when asked for."""

import gzip
import time
import zlib
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from potager.engine.errors import BadInput
from potager.records.schema import VERSION, Record
from potager.server.features.replays.messages import UploadedRecord
from potager.server.store import DAY, StoreError, library

MAX_RECORDS_A_DAY = 1000
MAX_RECORD_BYTES_A_DAY = 200_000_000


class Kept(NamedTuple):
    game: str
    blob: bytes


def keep_record(db: Connection, record_id: str, game: str, blob: bytes, file_name: str = "") -> None:
    now = time.time()
    count, size = db.execute(
        "SELECT count(*), total(length(record)) FROM records WHERE created > ?", (now - DAY,)
    ).fetchone()
    if count >= MAX_RECORDS_A_DAY or size + len(blob) > MAX_RECORD_BYTES_A_DAY:
        raise BadInput(
            f"This server takes at most {MAX_RECORDS_A_DAY:,} records, or "
            f"{MAX_RECORD_BYTES_A_DAY // 10**6} MB of them, a day. Try again tomorrow."
        )
    row = record_id, VERSION, game, now, blob, file_name
    db.execute("INSERT INTO records VALUES (?, ?, ?, ?, ?, ?)", row)


def uploaded_by(db: Connection, player: str) -> list[UploadedRecord]:
    """The latest first."""
    rows = db.execute(
        "SELECT id, game, file_name, created FROM library JOIN records ON id = item "
        "WHERE player = ? AND kind = 'record' ORDER BY created DESC",
        (player,),
    )
    return [UploadedRecord(*row) for row in rows]


def delete_record(db: Connection, record_id: str) -> None:
    db.execute("DELETE FROM records WHERE id = ?", (record_id,))
    library.forget(db, "record", record_id)


def load_record(db: Connection, record_id: str) -> Kept | None:
    row = db.execute("SELECT format, game, record FROM records WHERE id = ?", (record_id,)).fetchone()
    if row is None:
        return None
    if row[0] > VERSION:
        raise StoreError("this record was saved by a newer Potager")
    return Kept(*row[1:])


def unpacked(kept: Kept) -> Record:
    """It was checked when it came."""
    try:
        return msgspec.json.decode(gzip.decompress(kept.blob), type=Record)
    except (OSError, EOFError, zlib.error, msgspec.DecodeError):
        raise StoreError("this record is damaged") from None
