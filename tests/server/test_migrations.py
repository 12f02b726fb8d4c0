"""A database is upgraded as it is opened, and an upgrade that fails loses nothing."""

import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

import potager
from potager.engine.steps import VisibleState, visible_state
from potager.games import kit
from potager.server.store import Store, StoreError, chat, migrations, tables, waiting_rooms

FIXTURES = Path(__file__).parents[1] / "fixtures"
DATABASES = [
    path.name for path in sorted(FIXTURES.glob("*.sql")) if "user_version" in path.read_text("utf-8")
]


@pytest.fixture
def db(tmp_path):
    with closing(sqlite3.connect(tmp_path / "potager.sqlite3", isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        yield connection


def load(db, fixture):
    db.executescript((FIXTURES / fixture).read_text("utf-8"))


def ids(db, name):
    return [each for (each,) in db.execute(f"SELECT id FROM {name}")]


def contents(db):
    """Of every table in play, whatever the schema."""
    return [db.execute(f"SELECT * FROM {name}").fetchall() for name in ("tables", "entries")]


@pytest.mark.parametrize("fixture", DATABASES)
def test_every_row_is_upgraded_once_and_its_steps_lead_to_its_snapshot(db, tmp_path, fixture):
    load(db, fixture)
    Store(tmp_path).close()
    for table_id in ids(db, "waiting_rooms"):
        assert waiting_rooms.load_undealt(db, table_id)[0].slots[0].name == "Ada"
    for table_id in ids(db, "tables"):
        setup, progress, _ = tables.load_table(db, table_id)
        steps, game_kit = tables.load_steps(db, table_id), kit(setup.game)
        game = game_kit.load(setup.options, setup.cards)
        assert all(step.changes is not None for step in steps)
        for point in [*progress.undo, progress]:
            shown = VisibleState()
            for step in steps[: point.entries]:
                shown = shown.after(step)
            true = visible_state(game_kit.restore(game, msgspec.json.decode(point.snapshot)), game.players)
            assert shown.scene(0).zones == true.scene(0).zones
    upgraded = list(db.iterdump())
    Store(tmp_path).close()
    assert list(db.iterdump()) == upgraded


def test_a_version_8_database_keeps_its_chat_and_its_deleted_deck(db, tmp_path):
    load(db, "database-v8.sql")
    Store(tmp_path).close()
    [table_id] = ids(db, "waiting_rooms")
    assert [message.text for message in chat.load_messages(db, table_id)] == ["Come and play"]
    assert ids(db, "deleted_decks") == ["moonlit-melon-deck"]


def test_an_upgrade_that_is_cut_short_changes_no_row_and_goes_on_at_the_next_start(db, tmp_path, monkeypatch):
    def interrupted(connection, table_id):
        upgrade(connection, table_id)
        raise KeyboardInterrupt

    load(db, "tables-v2.sql")
    before, upgrade = contents(db), migrations.upgrade_table
    monkeypatch.setattr(migrations, "upgrade_table", interrupted)
    with pytest.raises(KeyboardInterrupt):
        Store(tmp_path)
    monkeypatch.undo()
    assert contents(db) == before
    Store(tmp_path).close()
    assert tables.load_table(db, "by-moonlight")[0].set_name == "Moonlit 庭"


def test_a_script_that_fails_leaves_the_schema_as_it_was(db, tmp_path):
    load(db, "tables-v8.sql")
    db.execute("CREATE TABLE deleted_decks (id)")
    before = list(db.iterdump())
    with pytest.raises(potager.BadInput, match="already exists"):
        Store(tmp_path)
    assert (list(db.iterdump()), db.execute("PRAGMA user_version").fetchone()) == (before, (7,))
    db.execute("DROP TABLE deleted_decks")
    Store(tmp_path).close()


@pytest.mark.parametrize(
    "damage",
    [
        "tables SET setup = '{'",
        "tables SET setup = CAST(x'ff' AS TEXT)",
        "tables SET setup = json_set(setup, '$.game', 'a game that was removed')",
        "progress SET progress = json_set(progress, '$.snapshot', 3)",
        "entries SET entry = '[]'",
    ],
)
def test_a_damaged_table_is_left_as_it_was_and_the_next_is_upgraded(db, tmp_path, damage, caplog):
    load(db, "tables-v2.sql")
    sound = {
        name: db.execute(f"SELECT * FROM {name}").fetchall() for name in ("tables", "progress", "entries")
    }
    db.execute(f"UPDATE {damage}")
    db.text_factory = bytes
    before = contents(db)
    for name, rows in sound.items():
        marks = ", ".join("?" * len(rows[0]))
        db.executemany(f"INSERT INTO {name} VALUES ({marks})", [("sound", *row[1:]) for row in rows])
    Store(tmp_path).close()
    assert [[row for row in rows if row[0] != b"sound"] for rows in contents(db)] == before
    assert "Table by-mo could not be upgraded" in caplog.text
    with pytest.raises(StoreError, match="could not be upgraded"):
        tables.load_table(db, "by-moonlight")
    assert tables.load_table(db, "sound")[0].keys == []
    assert tables.load_steps(db, "sound")[0].changes
