"""The games that a server offers."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

import msgspec

from potager.engine.errors import BadInput
from potager.engine.game import Json
from potager.engine.kit import Kit, Row
from potager.engine.stage import Card, Stage
from potager.games import GAMES, kit

# A game's name, then its options and its cards as JSON. Null cards are the built-in ones.
Label = tuple[str, bytes, bytes]


class Shelf:
    def __init__(self, names: Sequence[str] = GAMES) -> None:
        chosen = [kit(name).about.name for name in names]
        self.names = [name for name in GAMES if name in chosen]

    def kit(self, name: str) -> Kit:
        box = kit(name)
        if name not in self.names:
            raise BadInput(f"The host has left {box.about.title} off this server.")
        return box

    def box(self, name: str, options: Json, cards: list[Row] | None) -> "Box":
        """It can take long, for a large set that no table has used lately."""
        self.kit(name)
        own = None if cards == _built_in(name) else cards
        return open_box((name, msgspec.json.encode(options), msgspec.json.encode(own)))


class Box:
    """A game with its options and cards. Tables that have the same ones share it."""

    def __init__(self, label: Label) -> None:
        self.label = label
        self.kit = kit(label[0])
        self.game = self.kit.load(msgspec.json.decode(label[1]), msgspec.json.decode(label[2]))
        self.rows = self.kit.card_rows(self.game)

    @cached_property
    def faces(self) -> list[Card]:
        return self.kit.cards(self.game)

    def restore(self, snapshot: bytes | msgspec.Raw) -> Stage:
        return self.kit.restore(self.game, msgspec.json.decode(snapshot))


open_box = lru_cache(maxsize=64)(Box)


@cache
def _built_in(name: str) -> list[Row]:
    return kit(name).card_rows(kit(name).load({}))
