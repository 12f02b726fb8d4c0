"""The cards and decks of one set."""

from typing import final

from potager.engine.kit import CheckedRows
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.cards.decks import MIN_CARDS, Deck
from potager.sheets.decks.lists import DeckLists
from potager.sheets.names import Names


@final
class CardSet:
    """It can be played if `checked` has no faults. A card's number is its place in `cards`."""

    def __init__(self, cards: list[Card], checked: CheckedRows) -> None:
        self.cards = cards
        self.checked = checked
        self.decks: list[Deck] = []
        self.names = Names([card.name for card in cards])
        self.lists = DeckLists(self.names, [*c.KINDS, *c.COLORS, *c.BASIC_CANNA, "fighter"], MIN_CARDS)
        has_discounts = any(card.has(c.CHANGES_PRICES) for card in cards)
        self.has_free_treatment = any(
            card.is_quick and (card.total_cost == 0 or has_discounts or card.marks & c.CONVOKE != 0)
            for card in cards
        )
        self.animates = any(card.has(c.ANIMATES) for card in cards)  # Any card may come to fight.
        self.is_rich = any(card.is_rich for card in cards)
