"""Players' decks on their way into a study, and the decks that a study found on their way out."""

from pathlib import Path

import msgspec
from msgspec import Struct

from potager.engine.decks import MAX_DECK_NAME_LENGTH
from potager.engine.errors import BadInput
from potager.engine.kit import Kit, Row
from potager.lab.added_decks import free_name
from potager.lab.studies.swaps import Swap
from potager.server.features.deck_tests.messages import DeckFigures, Estimate
from potager.server.features.lab.messages import NamedDeck
from potager.server.names import checked_name


class FoundDeck(Struct):
    name: str
    cards: dict[str, int]
    wins: Estimate | None = None
    gain: Estimate | None = None  # Over the deck that was studied.


class FoundDecks(Struct):
    decks: list[FoundDeck]
    card_set: str | None  # One of the caller's that still has the study's cards.


class _Result(DeckFigures):
    decks: list[FoundDeck] = []
    deck: FoundDeck | None = None


def named_apart(kit: Kit, rows: list[Row], decks: list[NamedDeck]) -> list[NamedDeck]:
    """A study knows a deck by its name alone, so each gets one that nothing else has."""
    if not decks:
        return []
    catalogue, found = kit.deck_builder(rows).catalogue, []
    taken: list[str] = []
    for deck in decks:
        name = checked_name(deck.name, "The deck", MAX_DECK_NAME_LENGTH)
        taken.append(free_name(catalogue, name, deck.cards, taken))
        found.append(NamedDeck(taken[-1], deck.cards))
    return found


def check_decks(kit: Kit, rows: list[Row], decks: list[NamedDeck], max_copies: int | None) -> None:
    builder = kit.deck_builder(rows)
    for deck in decks:
        if errors := builder.legality(deck.cards, max_copies).errors:
            raise BadInput(f"{deck.name} can't be played with this sheet. {errors[0]}")


def found_in(result: Path) -> list[FoundDeck]:
    """The strongest decks of a search; or a deck that was tested, after each swap that helps it."""
    try:
        found = msgspec.json.decode(result.read_bytes(), type=_Result)
    except (OSError, msgspec.DecodeError):
        return []
    if (deck := found.deck) is None:
        return found.decks
    changed = [
        FoundDeck(str(swap := Swap(each.remove, each.add)), swap.applied(deck.cards), gain=each.gain)
        for each in found.swaps
    ]
    best = found.check if found.disagree else found.result
    return [*changed, FoundDeck(deck.name, deck.cards, best and best.wins)]
