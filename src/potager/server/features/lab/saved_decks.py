"""Players' decks on their way into a study, and the decks that a study found on their way out."""

from pathlib import Path

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from potager.engine.decks import MAX_DECK_NAME_LENGTH, Catalogue
from potager.engine.errors import BadInput
from potager.engine.kit import Kit, Row
from potager.server.features.lab import limits
from potager.server.features.lab.deck_figures import DeckFigures, Estimate
from potager.server.features.lab.messages import NamedDeck
from potager.server.names import checked_name
from potager.sheets.decks.names import free_name


class FoundDeck(Struct):
    name: str
    cards: dict[str, int]
    wins: Estimate | None = None
    is_checked: bool = True  # By the search bot.
    gain: Estimate | None = None  # Over the deck that was studied.


class FoundDecks(Struct):
    decks: list[FoundDeck]
    catalogue: Catalogue | None = None  # Of the cards in those decks, if there are any.
    card_set: str | None = None  # One of the caller's that still has the study's cards.


class _Result(DeckFigures):
    decks: list[FoundDeck] = field(default_factory=list)
    deck: FoundDeck | None = None


def named_apart(kit: Kit, rows: list[Row], decks: list[NamedDeck]) -> list[NamedDeck]:
    """A study knows a deck by its name alone, so each gets one that nothing else has."""
    if not decks:
        return []
    if len(decks) > limits.MAX_DECKS:
        raise BadInput(f"A study takes at most {limits.MAX_DECKS} of your decks, not {len(decks)}.")
    builder = kit.deck_builder(rows)
    found: list[NamedDeck] = []
    for deck in decks:
        name = checked_name(deck.name, "The deck", MAX_DECK_NAME_LENGTH)
        name = builder.read(builder.write(name, {})).name or "Deck"  # As the command will read it.
        name = free_name(builder.catalogue, name, deck.cards, [each.name for each in found])
        found.append(NamedDeck(name, deck.cards))
    return found


def found_in(result: Path, kit: Kit, rows: list[Row]) -> FoundDecks:
    if not kit.about.has_decks or not (decks := _decks_in(result)):
        return FoundDecks([])
    catalogue = kit.deck_builder(rows).catalogue
    held = [card for card in catalogue.cards if any(card.face.name in deck.cards for deck in decks)]
    return FoundDecks(decks, replace(catalogue, cards=held, decks=[]))


def _decks_in(result: Path) -> list[FoundDeck]:
    """The strongest decks of a search; or a deck that was tested, after each swap that helps it."""
    try:
        found = msgspec.json.decode(result.read_bytes(), type=_Result)
    except (OSError, msgspec.DecodeError):
        return []
    if (deck := found.deck) is None:
        return found.decks
    changed = [FoundDeck(each.text, each.cards, gain=each.gain) for each in found.swaps]
    best = found.check if found.disagree else found.result
    is_checked = found.check is None or found.check.wins.value is not None  # No check: it played them all.
    return [*changed, FoundDeck(deck.name, deck.cards, best.wins if best else None, is_checked)]
