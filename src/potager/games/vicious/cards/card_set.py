"""The cards of one set. sheet/reading.py makes it."""

from typing import Final, final

from mypy_extensions import i64

from potager.engine.kit import Row
from potager.games.vicious.cards.card_types import EVENT, Card
from potager.sheets.names import Names


@final
class CardSet:
    def __init__(
        self,
        rows: list[Row],
        cards: list[Card],
        listed: list[Card],
        plant_names: list[list[str]],
        further: str,
    ) -> None:
        self.rows: Final = rows
        self.cards: Final = cards
        # Those of the built-in sheet and of this one. A newer card leaves an older set's encodings alone.
        self.listed: Final = listed
        # One name for each copy of a Plant. Only the table shows them.
        self.plant_names: Final = plant_names
        self.names: Final = Names([card.name for card in cards])
        self.max_discount: Final[i64] = max([card.discount for card in cards])
        self.has_effects: Final = any(card.is_typed or card.manual != "" for card in listed)
        self.further: Final = further  # The sheet's own category, if it has one.
        self.events: Final = [card for card in listed if card.kind == EVENT]
        self.triggers: i64 = 0
        for card in listed:
            self.triggers |= card.triggers

    def of_kind(self, kinds: i64) -> list[Card]:
        return [card for card in self.listed if card.kind & kinds]
