"""The cards and settings of one set."""

from typing import Final, final

from potager.engine.kit import CheckedRows
from potager.games.marvin.cards.card_types import GNOME, STARTER, STOCKED, Card
from potager.sheets.names import Names

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 5
ZONE_SIZE: Final = 6

GNOME_PRICE: Final = "gnome price"
GNOME_HONEY: Final = "gnome honey"
GNOME_REQUIRES: Final = "gnome requires"
GARDEN_HEALTH: Final = "garden health"
BUYS: Final = "buys a turn"
SPARE_COPIES: Final = 10  # Of a card that is gained by name, and has no stock of its own.


@final
class CardSet:
    """It can be played if `checked` has no faults. A card's number is its place in `cards`."""

    def __init__(self, cards: list[Card], settings: dict[str, list[int]], checked: CheckedRows) -> None:
        self.cards = cards
        self.settings = settings  # By player count.
        self.checked = checked
        self.names = Names([card.name for card in cards])
        self.gnome = [card.kind for card in cards].index(GNOME)
        self.starters: list[int] = []
        self.garden: list[int] = []
        self.stock: list[int] = []
        # Whether any card needs more than kinds, pools and the Zone. If none does, the rules keep less.
        self.is_extended = False
        self.has_wards = False  # Whether a card prevents damage by its source.
        self.triggers = 0  # The bit of each that some card has.
        for card in cards:
            self.triggers |= card.triggers
        self.has_actions = any(cost.third for card in cards for each in card.abilities for cost in each.costs)

    def list_copies(self, gained_by_name: set[str]) -> None:
        """Once it is known that there are not too many."""
        for card in self.cards:
            if card.marks & STOCKED:
                self.stock += [card.number] * card.count
            elif card.kind != GNOME:
                self.stock += [card.number] * SPARE_COPIES * (card.name in gained_by_name)
                (self.starters if card.kind == STARTER else self.garden).extend([card.number] * card.count)

    def setting(self, name: str, players: int) -> int:
        return self.settings[name][players - MIN_PLAYERS]
