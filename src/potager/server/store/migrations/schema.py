"""The scripts that bring a schema up to date. Its `user_version` counts those it has been through.

Add a script at the end, with a fixture in the tests, and never edit one that has been released.
"""

SCRIPTS = [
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
    """
    CREATE TABLE table_keys (
        table_id TEXT NOT NULL,
        key TEXT NOT NULL,
        PRIMARY KEY (table_id, key)
    ) WITHOUT ROWID;
    CREATE INDEX table_keys_by_key ON table_keys (key);
    WITH stored (id, json) AS (
        SELECT id, setup FROM tables UNION ALL SELECT id, gathering FROM gatherings
    ), sound (id, json) AS (
        SELECT id, CASE WHEN json_valid(json) THEN json ELSE '{}' END FROM stored
    ), found (id, key) AS (
        SELECT id, json_extract(json, '$.host') FROM sound
        UNION SELECT sound.id, value FROM sound, json_each(sound.json, '$.keys')
        UNION SELECT sound.id, atom FROM sound, json_tree(sound.json, '$.chairs') AS part
        WHERE part.fullkey GLOB '$.chairs[[]*].key' AND part.path NOT GLOB '*.deck*'
    )
    INSERT INTO table_keys SELECT id, key FROM found WHERE key != '';
    CREATE TABLE credentials (
        credential TEXT NOT NULL,
        key TEXT NOT NULL,
        UNIQUE (credential, key)
    );
    CREATE INDEX credentials_by_key ON credentials (key);
    INSERT INTO credentials SELECT DISTINCT key, key FROM table_keys;
    CREATE TABLE library (
        player TEXT NOT NULL,
        kind TEXT NOT NULL,
        item TEXT NOT NULL,
        relation TEXT NOT NULL,
        UNIQUE (player, kind, item)
    );
    CREATE INDEX library_by_item ON library (kind, item);
    CREATE TABLE replays (
        id TEXT PRIMARY KEY,
        table_id TEXT NOT NULL UNIQUE REFERENCES tables
    ) WITHOUT ROWID;
    INSERT INTO replays SELECT lower(hex(randomblob(12))), id FROM tables;
    ALTER TABLE records ADD COLUMN file_name TEXT NOT NULL DEFAULT '';
    """,
    """
    CREATE TABLE uptime (began REAL PRIMARY KEY, ended REAL NOT NULL);
    INSERT INTO uptime SELECT 0, coalesce(max(updated), strftime('%s', 'now')) FROM progress;
    """,
    """
    ALTER TABLE gatherings RENAME TO waiting_rooms;
    ALTER TABLE waiting_rooms RENAME COLUMN gathering TO waiting_room;
    ALTER TABLE chat RENAME COLUMN remark TO message;
    ALTER TABLE replays ADD COLUMN notice TEXT NOT NULL DEFAULT '';
    CREATE INDEX tables_by_format ON tables (format);
    CREATE TABLE deleted_decks (id TEXT PRIMARY KEY, player TEXT NOT NULL) WITHOUT ROWID;
    """,
]
