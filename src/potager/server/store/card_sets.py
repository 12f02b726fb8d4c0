"""Card sets that people have uploaded, which tables, decks, the lab and the score pad all read."""

import secrets
from collections.abc import Iterable
from sqlite3 import Connection

import msgspec
from msgspec.structs import replace

from potager.engine.errors import BadInput
from potager.engine.kit import Row
from potager.games import kit
from potager.server.protocol import SetSummary
from potager.server.store import DAY, as_text, check_format, expansions, library
from potager.server.store.formats import SET_FORMAT

# Not a limit on all sets: nobody can delete one whose owner has gone, so the server would fill up.
MAX_SETS_A_DAY = 1000
SET_GONE = "That card set is not here. It may have been deleted: choose another."


def expansion_sets(games: Iterable[str]) -> list[SetSummary]:
    return [
        SetSummary(set_id, game, expansion.name, "", 0, "other", expansion.blurb)
        for set_id, game in expansions.GAME_OF.items()
        if game in games and (expansion := kit(game).expansion)
    ]


def keep_set(db: Connection, kept: SetSummary, rows: list[Row], player: str) -> SetSummary:
    """Replaces the set with this id if it is the player's. Otherwise they get a new one, with a new id."""
    old_id, owner = kept.id, library.owner_of(db, "set", kept.id, player)
    kept = replace(kept, id=old_id if owner == "you" else secrets.token_urlsafe(12), owner="you")
    recent, replaced = db.execute(
        "SELECT total(updated > ?), total(id = ?) FROM card_sets", (kept.updated - DAY, kept.id)
    ).fetchone()
    if recent >= MAX_SETS_A_DAY and not replaced:
        raise BadInput(
            f"This server takes at most {MAX_SETS_A_DAY:,} card sets a day. "
            "Replace one of yours, or try again tomorrow."
        )
    db.execute(
        "INSERT OR REPLACE INTO card_sets VALUES (?, ?, ?, ?, ?, ?, ?)",
        (kept.id, SET_FORMAT, kept.game, kept.name, kept.file_name, kept.updated, as_text(rows)),
    )
    library.own(db, "set", kept.id, player)
    if owner == "nobody":
        _take_the_place_of(db, old_id, kept.id, player)
    return kept


def _take_the_place_of(db: Connection, old_id: str, new_id: str, player: str) -> None:
    """To a player who edits a set that has no owner, the copy is that set from now on."""
    library.unlist(db, "set", old_id, player)
    db.execute(
        "UPDATE decks SET card_set = ? WHERE card_set = ? AND id IN "
        "(SELECT item FROM library WHERE player = ? AND kind = 'deck' AND relation = 'owner')",
        (new_id, old_id, player),
    )


def find_sets(db: Connection, set_ids: list[str], player: str) -> list[SetSummary]:
    """Those that exist, the latest upload first."""
    rows = db.execute(
        "SELECT id, game, name, file_name, updated FROM card_sets "
        "WHERE id IN (SELECT value FROM json_each(?)) ORDER BY updated DESC",
        (as_text(set_ids),),
    )
    found = [replace(SetSummary(*row), owner=library.owner_of(db, "set", row[0], player)) for row in rows]
    return found + expansion_sets([game for set_id, game in expansions.GAME_OF.items() if set_id in set_ids])


def load_set(db: Connection, set_id: str) -> tuple[SetSummary, list[Row]] | None:
    if game := expansions.GAME_OF.get(set_id):
        return expansion_sets([game])[0], [dict(row) for row in expansions.rows_of(game)]
    row = db.execute(
        "SELECT format, cards, id, game, name, file_name, updated FROM card_sets WHERE id = ?", (set_id,)
    ).fetchone()
    if row is None:
        return None
    check_format(row[0], SET_FORMAT, "this set")
    return SetSummary(*row[2:]), msgspec.json.decode(row[1], type=list[Row])


def rename_set(db: Connection, set_id: str, name: str) -> None:
    db.execute("UPDATE card_sets SET name = ? WHERE id = ?", (name, set_id))


def delete_set(db: Connection, set_id: str) -> None:
    db.execute("DELETE FROM card_sets WHERE id = ?", (set_id,))
    library.forget(db, "set", set_id)
