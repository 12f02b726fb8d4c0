"""Saved decks, in the store's database."""

import sqlite3
import time
from contextlib import suppress

import msgspec

from potager.engine.errors import BadInput
from potager.server.features.decks.messages import DeckEdit, SavedDeck
from potager.server.http.requests import Refused
from potager.server.store import DAY, StoreError, as_text, check_format, library
from potager.server.store.formats import DECK_FORMAT

MAX_DECKS_A_DAY = 1000


def find_decks(db: sqlite3.Connection, deck_ids: list[str], player: str) -> list[SavedDeck]:
    """Those that exist and can be opened, the last edited first."""
    found = []
    for deck_id in deck_ids:
        with suppress(StoreError):
            found.append(load_deck(db, deck_id, player))
    return sorted(filter(None, found), key=lambda deck: deck.updated, reverse=True)


def load_deck(db: sqlite3.Connection, deck_id: str, player: str) -> SavedDeck | None:
    row = db.execute(
        "SELECT format, game, name, card_set, cards, revision, updated FROM decks WHERE id = ?", (deck_id,)
    ).fetchone()
    if row is None:
        return None
    format, game, name, card_set, cards, revision, updated = row
    check_format(format, DECK_FORMAT, "this deck")
    try:
        counts = msgspec.json.decode(cards, type=dict[str, int])
    except msgspec.DecodeError:
        raise StoreError("this deck is damaged") from None
    owner = library.owner_of(db, "deck", deck_id, player)
    return SavedDeck(deck_id, game, name, card_set, counts, revision, updated, owner)


def save_deck(db: sqlite3.Connection, deck_id: str, edit: DeckEdit, player: str) -> SavedDeck:
    """An edit of an older revision is refused, so that one tab never overwrites another's work."""
    old, now = load_deck(db, deck_id, player), time.time()
    if old is None:
        if db.execute(
            "SELECT 1 FROM deleted_decks WHERE id = ? AND player != ?", (deck_id, player)
        ).fetchone():
            raise Refused(409, "The deck at this address was deleted. Save yours under another id.")
        (recent,) = db.execute("SELECT count(*) FROM decks WHERE created > ?", (now - DAY,)).fetchone()
        if recent >= MAX_DECKS_A_DAY:
            raise BadInput(
                f"This server takes at most {MAX_DECKS_A_DAY:,} new decks a day. "
                "Export this one as text, or try again tomorrow."
            )
    elif (old.game, old.name, old.card_set, old.cards) == (edit.game, edit.name, edit.card_set, edit.cards):
        return old  # A resend.
    elif old.owner != "you":
        raise Refused(403, "This deck is not yours to change. Make a copy of it.")
    elif old.revision != edit.revision:
        raise Refused(409, "This deck has been changed somewhere else since it was opened.")
    deck = SavedDeck(deck_id, edit.game, edit.name, edit.card_set, edit.cards, edit.revision + 1, now, "you")
    cards = as_text(deck.cards)
    db.execute(
        "INSERT OR REPLACE INTO decks VALUES "
        "(?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, coalesce((SELECT created FROM decks WHERE id = ?1), ?8))",
        (deck_id, DECK_FORMAT, deck.game, deck.name, deck.card_set, cards, deck.revision, now),
    )
    library.own(db, "deck", deck_id, player)
    return deck


def delete_deck(db: sqlite3.Connection, deck_id: str, player: str) -> None:
    """One that has gone already is no error, so that a resend acts once.

    Its id stays the player's, or anyone with the link could put another deck behind it.
    """
    if not db.execute("SELECT 1 FROM decks WHERE id = ?", (deck_id,)).fetchone():
        return
    if library.owner_of(db, "deck", deck_id, player) != "you":
        raise Refused(403, "This deck is not yours to delete.")
    db.execute("DELETE FROM decks WHERE id = ?", (deck_id,))
    db.execute("INSERT OR REPLACE INTO deleted_decks VALUES (?, ?)", (deck_id, player))
    library.forget(db, "deck", deck_id)
