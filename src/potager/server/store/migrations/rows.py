"""Upgrades the JSON of one row, from any earlier format. A game's snapshot is its own to read."""

from functools import lru_cache
from sqlite3 import Connection
from typing import Any

from msgspec.json import decode, encode

from potager.engine.game import Game
from potager.engine.steps import Step
from potager.games import kit
from potager.server.store.migrations.backfill import lead_to, with_changes

# What a setup has gained since format 1. With no keys, a table's address holds all its seats.
_LATER_IN_SETUP: dict[str, Any] = {
    "set_name": None,
    "keys": [],
    "host": "",
    "timer": None,
    "hints": False,
    "start": None,
    "daily": None,
}


def upgrade_waiting_room(db: Connection, table_id: str) -> None:
    (text,) = db.execute("SELECT waiting_room FROM waiting_rooms WHERE id = ?", (table_id,)).fetchone()
    room = {"hints": False} | decode(text)
    room["slots"] = room.pop("chairs")
    db.execute(
        "UPDATE waiting_rooms SET waiting_room = CAST(? AS TEXT) WHERE id = ?",
        (encode(room), table_id),
    )


def upgrade_table(db: Connection, table_id: str) -> None:
    (text,) = db.execute("SELECT setup FROM tables WHERE id = ?", (table_id,)).fetchone()
    setup = _LATER_IN_SETUP | decode(text)
    db.execute("UPDATE tables SET setup = CAST(? AS TEXT) WHERE id = ?", (encode(setup), table_id))
    _complete_steps(db, table_id, setup)


def _complete_steps(db: Connection, table_id: str, setup: dict[str, Any]) -> None:
    """Steps gained their changes with no new format, and may have been made under other rules."""
    (text,) = db.execute("SELECT progress FROM progress WHERE table_id = ?", (table_id,)).fetchone()
    progress = decode(text)
    rows = db.execute("SELECT number, entry FROM entries WHERE table_id = ? ORDER BY number", (table_id,))
    steps = {number: decode(entry, type=Step) for number, entry in rows}
    game_kit, game = kit(setup["game"]), _load_game(encode([setup["game"], setup["options"], setup["cards"]]))
    if lead_to(list(steps.values()), game_kit.restore(game, progress["snapshot"]), game.players):
        return
    known = {
        list(steps).index(point["entries"]): game_kit.restore(game, point["snapshot"])
        for point in [*progress["undo"], progress]
        if point["entries"] in steps
    }
    whole, notice = with_changes(game_kit, game, setup["seed"], list(steps.values()), known, setup["start"])
    db.executemany(
        "UPDATE entries SET entry = json_set(entry, '$.changes', json(CAST(? AS TEXT))) "
        "WHERE table_id = ? AND number = ?",
        [(encode(step.changes), table_id, number) for number, step in zip(steps, whole, strict=True)],
    )
    db.execute("UPDATE replays SET notice = ? WHERE table_id = ?", (notice, table_id))


@lru_cache(maxsize=8)
def _load_game(spec: bytes) -> Game:
    name, options, cards = decode(spec)
    return kit(name).load(options, cards)
