"""The options of one game, and the numbers that its card set gives for them."""

from typing import Final, final

from mypy_extensions import i64

from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import Json
from potager.engine.options import whole, with_defaults
from potager.games.marvin.cards import card_set
from potager.games.marvin.cards import card_types as c
from potager.games.marvin.cards.card_set import CardSet
from potager.games.marvin.cards.card_types import Card
from potager.games.marvin.rules.slot import NO_SERIAL, Slot

LENGTHS: Final = ("short", "medium", "long")
BY_DRAW: Final = -1


@final
class Options:
    def __init__(self, given: Json, cards: CardSet) -> None:
        values = with_defaults(given, {"players": 2, "length": "medium", "first": None}, "Marvin's Gardens")
        self.players: i64 = whole(values, "players", card_set.MIN_PLAYERS, card_set.MAX_PLAYERS)
        self.first = BY_DRAW if values["first"] is None else whole(values, "first", 0, self.players - 1)
        length = values["length"]
        if not isinstance(length, str) or length not in LENGTHS:
            raise BadInput(f"The option length can't be {quoted(length)}.{suggestion(length, LENGTHS)}")
        self.length: str = length
        self.set = cards
        self.deck_size: i64 = min(cards.setting(f"{length} game", self.players), len(cards.garden))
        self.full_health: i64 = cards.setting(card_set.GARDEN_HEALTH, self.players)
        self.gnome_requires: i64 = cards.setting(card_set.GNOME_REQUIRES, self.players)
        self.is_extended: Final = cards.is_extended
        self.triggers: Final[i64] = cards.triggers
        self.buys: i64 = cards.setting(card_set.BUYS, self.players) if card_set.BUYS in cards.settings else 0
        self.cards: Final = cards.cards.copy()
        self.cards[cards.gnome] = _gnome_for(cards, self.players)
        self.honey: Final[list[int]] = [card.honey for card in self.cards]
        self.slots: Final = [Slot(card, NO_SERIAL) for card in self.cards]

    def as_json(self) -> Json:
        first = None if self.first == BY_DRAW else self.first
        return {"players": self.players, "length": self.length, "first": first}


def _gnome_for(cards: CardSet, players: int) -> Card:
    """Its figures depend on the player count."""
    printed = cards.cards[cards.gnome]
    gnome = Card(printed.number, printed.name, printed.kind, printed.family, printed.abilities)
    gnome.count, gnome.stand_in = printed.count, printed.stand_in
    gnome.cues, gnome.triggers = printed.cues, printed.triggers
    gnome.effect, gnome.manual, gnome.tag_names = printed.effect, printed.manual, printed.tag_names
    gnome.price = cards.setting(card_set.GNOME_PRICE, players)
    gnome.honey = cards.setting(card_set.GNOME_HONEY, players)
    gnome.tags |= c.GIVING_TAGS["honey"] if gnome.honey else 0
    return gnome
