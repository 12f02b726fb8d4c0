"""Saved decks, in the store's database."""

import sqlite3
import time

import msgspec

from potager.engine.errors import BadInput
from potager.server.features.decks.messages import DeckEdit, SavedDeck
from potager.server.http.requests import Refused
from potager.server.store import DAY, StoreError, library

DECK_FORMAT = 1
MAX_DECKS_A_DAY = 1000


def find_decks(db: sqlite3.Connection, deck_ids: list[str], player: str) -> list[SavedDeck]:
    """Those that exist and can be opened, the last edited first."""
    return [deck for deck in _select(db, deck_ids, player) if isinstance(deck, SavedDeck)]


def load_deck(db: sqlite3.Connection, deck_id: str, player: str) -> SavedDeck | None:
    for deck in _select(db, [deck_id], player):
        if isinstance(deck, StoreError):
            raise deck
        return deck
    return None


def save_deck(db: sqlite3.Connection, deck_id: str, edit: DeckEdit, player: str) -> SavedDeck:
    """An edit of an older revision is refused, so that one tab never overwrites another's work."""
    old, now = load_deck(db, deck_id, player), time.time()
    if old is None:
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
    cards = msgspec.json.encode(deck.cards).decode()
    db.execute(
        "INSERT OR REPLACE INTO decks VALUES "
        "(?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, coalesce((SELECT created FROM decks WHERE id = ?1), ?8))",
        (deck_id, DECK_FORMAT, deck.game, deck.name, deck.card_set, cards, deck.revision, now),
    )
    library.own(db, "deck", deck_id, player)
    return deck


def delete_deck(db: sqlite3.Connection, deck_id: str, player: str) -> None:
    """One that has gone already is no error, so that a resend acts once."""
    if _select(db, [deck_id], player) and library.owner_of(db, "deck", deck_id, player) != "you":
        raise Refused(403, "This deck is not yours to delete.")
    db.execute("DELETE FROM decks WHERE id = ?", (deck_id,))
    library.forget(db, "deck", deck_id)


def _select(db: sqlite3.Connection, deck_ids: list[str], player: str) -> list[SavedDeck | StoreError]:
    rows = db.execute(
        "SELECT format, id, game, name, card_set, cards, revision, updated FROM decks "
        "WHERE id IN (SELECT value FROM json_each(?)) ORDER BY updated DESC",
        (msgspec.json.encode(deck_ids).decode(),),
    )
    found: list[SavedDeck | StoreError] = []
    for format, deck_id, game, name, card_set, cards, revision, updated in rows:
        if format > DECK_FORMAT:
            found.append(StoreError("this deck was saved by a newer Potager"))
            continue
        try:
            counts = msgspec.json.decode(cards, type=dict[str, int])
            owner = library.owner_of(db, "deck", deck_id, player)
            found.append(SavedDeck(deck_id, game, name, card_set, counts, revision, updated, owner))
        except msgspec.DecodeError:
            found.append(StoreError("this deck is damaged"))
    return found
