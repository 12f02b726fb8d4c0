"""Deck lists that a study plays beside the set's own."""

from msgspec.structs import replace

from potager.engine.decks import Counts, DeckList
from potager.engine.errors import BadInput
from potager.engine.kit import Row
from potager.engine.playtest import Playtest
from potager.sheets.decks.files import open_deck
from potager.sheets.decks.names import free_name
from potager.sheets.files import fault_list


def playable_deck(playtest: Playtest, given: str) -> DeckList:
    """A file, or one of the set's decks by name. `BadInput` if it can't be played under these rules."""
    kit = playtest.kit
    if not kit.about.has_decks:
        raise BadInput(f"The players of {kit.about.title} bring no decks.")
    builder = kit.deck_builder(kit.card_rows(playtest.game))
    deck = open_deck(builder, given)
    if deck.faults:
        raise BadInput(fault_list(given, deck.faults))
    if errors := builder.legality(deck.cards, playtest.options.get("max_copies")).errors:
        raise BadInput(f"{deck.name} can't be played. {' '.join(errors)}")
    return replace(deck, cards={name: copies for name, copies in deck.cards.items() if copies})


def rows_with(playtest: Playtest, name: str, cards: Counts) -> list[Row]:
    """The set's rows with one more deck, renamed if need be."""
    catalogue = playtest.kit.deck_builder(playtest.kit.card_rows(playtest.game)).catalogue
    return playtest.rows_with_deck(free_name(catalogue, name, cards), cards)
