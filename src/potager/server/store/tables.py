"""Tables that have been dealt: what each started with, where it stands, and its steps."""

import secrets
import time
from collections.abc import Callable
from sqlite3 import Connection

import msgspec
from msgspec import Raw, Struct

from potager.engine.events import Words
from potager.engine.game import Json
from potager.engine.kit import Row
from potager.engine.passing import Passing
from potager.engine.steps import Step
from potager.engine.undo import UndoStop
from potager.server.packing import as_json
from potager.server.protocol import Absence, Seat
from potager.server.store import StoreError, as_text, check_format, credentials
from potager.server.store.formats import TABLE_FORMAT
from potager.server.store.history import keep_short


class Setup(Struct):
    """A table keeps its own cards, so an edited sheet strands no game."""

    game: str
    options: Json
    cards: list[Row]
    seats: list[Seat]
    seed: int
    set_name: str | None
    keys: list[str]  # Of each seat's holder. With none, the table's address holds every seat.
    host: str
    timer: int | None  # Seconds.
    hints: bool  # Whether the host allows them among friends.
    start: Json | None  # The snapshot that play began at, in place of the seed's deal.
    daily: str | None  # The date, if it is that day's deal.

    @property
    def is_online(self) -> bool:
        """Whether its people are at more than one screen."""
        return len(set(self.keys) - {""}) > 1


class UndoPoint(Struct):
    entries: int
    snapshot: Raw


class Progress(Struct):
    """Where a table stands. The revision rises with every move and every undo."""

    revision: int
    entries: int
    snapshot: Raw  # As JSON, which is smaller to keep and can't be changed by the game that it came from.
    undo: list[UndoPoint]
    passing: dict[int, Passing] = {}  # By seat.
    undo_stop: UndoStop = "turn"
    away: dict[int, Absence] = {}  # The people for whom a bot is playing.
    deadline: float | None = None  # When the timer runs out, if the server is never down.
    rematch: str | None = None
    undos: int = 0  # Of whole actions. To cancel one that is under way is no undo.


class _Said(Struct):
    words: Words


class Sentence(Struct):
    """As much of an event as the log needs. The rest is far larger, and is skipped."""

    actor: int
    public: _Said
    private: _Said | None = None
    seen_by: list[int] = []
    opens_turn: bool = False
    continues: bool = False

    def told_to(self, seat: int | None) -> _Said:
        return self.private if self.private is not None and seat in self.seen_by else self.public


class _Sentences(Struct):
    events: list[Sentence]


def create_table(db: Connection, table_id: str, setup: Setup, progress: Progress, opening: Step) -> None:
    """One that goes on unwatched is due at once, in case the server stops before it has looked at it."""
    now = time.time()
    db.execute("INSERT INTO tables VALUES (?, ?, ?, ?)", (table_id, TABLE_FORMAT, as_text(setup), now))
    due = now if setup.is_online or setup.timer else None
    db.execute("INSERT INTO progress VALUES (?, 0, ?, ?, ?)", (table_id, as_text(progress), now, due))
    db.execute("INSERT INTO entries VALUES (?, 1, ?)", (table_id, as_text(opening)))
    db.execute("INSERT INTO replays (id, table_id) VALUES (?, ?)", (secrets.token_hex(12), table_id))
    credentials.index_keys(db, table_id, [setup.host, *setup.keys])


def replay_id_of(db: Connection, table_id: str) -> str | None:
    """It opens the table's record, and not the table or its chat."""
    row = db.execute("SELECT id FROM replays WHERE table_id = ?", (table_id,)).fetchone()
    return row[0] if row else None


def replay_notice_of(db: Connection, table_id: str) -> str:
    """What a watcher should know of the table's record."""
    row = db.execute("SELECT notice FROM replays WHERE table_id = ?", (table_id,)).fetchone()
    return row[0] if row else ""


def table_id_of(db: Connection, replay_id: str) -> str | None:
    row = db.execute("SELECT table_id FROM replays WHERE id = ?", (replay_id,)).fetchone()
    return row[0] if row else None


def advancing(
    table_id: str, before: Progress, after: Progress, steps: list[Step], due: float | None
) -> Callable[[Connection], None]:
    """A write that adds the steps, or drops those that `after` no longer counts.

    At `due`, the server has work here. The encoding is done now, so that the writer's thread seldom holds
    the interpreter.
    """
    # Anyone can ask when a table changed, and a seat's settings are its own secret.
    updated = None if after.revision == before.revision else time.time()
    progress = after.revision, as_json(after), updated, due, table_id, before.revision
    entries = [(table_id, number, as_json(step)) for number, step in enumerate(steps, before.entries + 1)]

    def advance(db: Connection) -> None:
        changed = db.execute(
            "UPDATE progress SET revision = ?, progress = CAST(? AS TEXT), updated = coalesce(?, updated), "
            "due = ? WHERE table_id = ? AND revision = ?",
            progress,
        )
        if changed.rowcount != 1:
            raise StoreError("another server is using the same data folder")
        if after.entries < before.entries:
            db.execute("DELETE FROM entries WHERE table_id = ? AND number > ?", (table_id, after.entries))
        db.executemany("INSERT INTO entries VALUES (?, ?, CAST(? AS TEXT))", entries)
        keep_short(db, table_id, [(number, step) for _, number, step in entries])

    return advance


def set_due(db: Connection, table_id: str, revision: int, due: float | None) -> None:
    db.execute("UPDATE progress SET due = ? WHERE table_id = ? AND revision = ?", (due, table_id, revision))


def due_tables(db: Connection, now: float) -> list[str]:
    return [table_id for (table_id,) in db.execute("SELECT table_id FROM progress WHERE due <= ?", (now,))]


def soonest_due(db: Connection) -> float | None:
    due: float | None = db.execute("SELECT min(due) FROM progress WHERE due IS NOT NULL").fetchone()[0]
    return due


def load_table(db: Connection, table_id: str) -> tuple[Setup, Progress, float] | None:
    """A table's setup, its progress, and when that last changed."""
    row = db.execute(
        "SELECT format, setup, progress, updated FROM tables JOIN progress ON id = table_id WHERE id = ?",
        (table_id,),
    ).fetchone()
    if row is None:
        return None
    check_format(row[0], TABLE_FORMAT, "it")
    return msgspec.json.decode(row[1], type=Setup), msgspec.json.decode(row[2], type=Progress), row[3]


def load_steps(db: Connection, table_id: str) -> list[Step]:
    return [msgspec.json.decode(text, type=Step) for text in _entries(db, table_id)]


def load_sentences(db: Connection, table_id: str) -> list[Sentence]:
    entries = [msgspec.json.decode(text, type=_Sentences) for text in _entries(db, table_id)]
    return [sentence for entry in entries for sentence in entry.events]


def _entries(db: Connection, table_id: str) -> list[str]:
    rows = db.execute("SELECT entry FROM entries WHERE table_id = ? ORDER BY number", (table_id,))
    return [text for (text,) in rows]
