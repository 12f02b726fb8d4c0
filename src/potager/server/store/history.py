"""Keeps the steps of a table that goes on and on to the size of a record."""

from sqlite3 import Connection

import msgspec

from potager.engine.steps import Step
from potager.records.schema import LIMITS
from potager.records.shortening import shortened
from potager.server.store import as_text

# Adding up a table takes a while, so small steps don't ask for it every time.
_SMALL_STEP_BYTES = 20_000
_STEPS_BETWEEN_CHECKS = 250


def keep_short(db: Connection, table_id: str, added: list[tuple[int, bytes]]) -> None:
    """`added` has the number and the JSON of each step that was just stored."""
    if all(number % _STEPS_BETWEEN_CHECKS and len(step) <= _SMALL_STEP_BYTES for number, step in added):
        return
    (size,) = db.execute(
        "SELECT sum(length(CAST(entry AS BLOB))) FROM entries WHERE table_id = ?", (table_id,)
    ).fetchone()
    if size <= LIMITS.bytes:
        return
    rows = db.execute(
        "SELECT number, entry FROM entries WHERE table_id = ? ORDER BY number", (table_id,)
    ).fetchall()
    _, gap, *kept = shortened([msgspec.json.decode(entry, type=Step) for _, entry in rows], LIMITS.half)
    numbers = [number for number, _ in rows[-1 - len(kept) :]]
    db.execute("DELETE FROM entries WHERE table_id = ? AND number > ?", (table_id, rows[0][0]))
    db.executemany(
        "INSERT INTO entries VALUES (?, ?, ?)",
        [(table_id, number, as_text(step)) for number, step in zip(numbers, [gap, *kept], strict=True)],
    )
