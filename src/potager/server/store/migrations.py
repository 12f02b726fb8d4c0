"""The steps that bring a database up to date. Its `user_version` counts those it has been through.

Add a step at the end, with a fixture in the tests, and never edit one that has been released.
"""

MIGRATIONS = [
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        format INTEGER NOT NULL,
        setup TEXT NOT NULL,
        created REAL NOT NULL
    );
    CREATE TABLE progress (
        table_id TEXT PRIMARY KEY REFERENCES tables,
        revision INTEGER NOT NULL,
        progress TEXT NOT NULL,
        updated REAL NOT NULL
    );
    CREATE TABLE entries (
        table_id TEXT NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    );
    """,
    """
    CREATE TABLE card_sets (
        id TEXT PRIMARY KEY,
        format INTEGER NOT NULL,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        file_name TEXT NOT NULL,
        updated REAL NOT NULL,
        cards TEXT NOT NULL
    );
    """,
    """
    CREATE TABLE decks (
        id TEXT PRIMARY KEY,
        format INTEGER NOT NULL,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        card_set TEXT,
        cards TEXT NOT NULL,
        revision INTEGER NOT NULL,
        updated REAL NOT NULL,
        created REAL NOT NULL
    );
    CREATE INDEX decks_by_age ON decks (created);
    """,
    """
    ALTER TABLE progress ADD COLUMN due REAL;
    CREATE INDEX progress_by_due ON progress (due) WHERE due IS NOT NULL;
    CREATE TABLE gatherings (
        id TEXT PRIMARY KEY,
        format INTEGER NOT NULL,
        gathering TEXT NOT NULL,
        updated REAL NOT NULL
    );
    CREATE TABLE chat (
        table_id TEXT NOT NULL,
        number INTEGER NOT NULL,
        format INTEGER NOT NULL,
        remark TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE records (
        id TEXT PRIMARY KEY,
        format INTEGER NOT NULL,
        game TEXT NOT NULL,
        created REAL NOT NULL,
        record BLOB NOT NULL
    );
    CREATE INDEX records_by_age ON records (created);
    """,
]
