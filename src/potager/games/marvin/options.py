"""The options of one game, and the numbers that its card set gives for them."""

from typing import Final, final

from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import Json
from potager.engine.options import whole, with_defaults
from potager.games.marvin import card_set
from potager.games.marvin.card_set import CardSet

LENGTHS: Final = ("short", "medium", "long")
BY_DRAW: Final = -1


@final
class Options:
    def __init__(self, given: Json, cards: CardSet) -> None:
        values = with_defaults(given, {"players": 2, "length": "medium", "first": None}, "Marvin's Gardens")
        self.players = whole(values, "players", card_set.LEAST_PLAYERS, card_set.MOST_PLAYERS)
        self.first = BY_DRAW if values["first"] is None else whole(values, "first", 0, self.players - 1)
        length = values["length"]
        if not isinstance(length, str) or length not in LENGTHS:
            raise BadInput(f"The option length can't be {quoted(length)}.{suggestion(length, LENGTHS)}")
        self.length: str = length
        self.set = cards
        self.cards = cards.cards
        self.deck_size = min(cards.setting(f"{length} game", self.players), len(cards.garden))
        self.full_health = cards.setting(card_set.GARDEN_HEALTH, self.players)
        self.gnome_requires = cards.setting(card_set.GNOME_REQUIRES, self.players)
        # The Gnome's figures depend on the player count, so rules read these lists and not the cards.
        self.prices = [card.price for card in self.cards]
        self.honey = [card.honey for card in self.cards]
        self.prices[cards.gnome] = cards.setting(card_set.GNOME_PRICE, self.players)
        self.honey[cards.gnome] = cards.setting(card_set.GNOME_HONEY, self.players)

    def as_json(self) -> Json:
        first = None if self.first == BY_DRAW else self.first
        return {"players": self.players, "length": self.length, "first": first}
