"""The games that a server offers."""

import threading
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from weakref import WeakValueDictionary

import msgspec

from potager.engine.decks import ListedDeck
from potager.engine.errors import BadInput
from potager.engine.game import Json
from potager.engine.kit import Kit, Row
from potager.engine.presenter import Card, Presenter
from potager.games import GAMES, kit
from potager.server import limits
from potager.server.limits import TooFast

# A game's name, then its options and its cards as JSON. Null cards are the built-in ones.
Label = tuple[str, bytes, bytes]
_MAX_KEPT = 32
_MAX_KEPT_BYTES = 1_000_000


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
        box = open_box((name, msgspec.json.encode(options), msgspec.json.encode(own)))
        box.unpack()
        return box


class Box:
    """A game with its options and cards. Tables that have the same ones share it."""

    def __init__(self, label: Label) -> None:
        self.kit = kit(label[0])
        self.game = self.kit.load(msgspec.json.decode(label[1]), msgspec.json.decode(label[2]))
        # With the options in full, as a table stores them.
        self.label = label[0], msgspec.json.encode(self.game.options), label[2]
        self.rows = self.kit.card_rows(self.game)

    @cached_property
    def faces(self) -> list[Card]:
        return self.kit.cards(self.game)

    @cached_property
    def decks(self) -> list[ListedDeck]:
        if not self.kit.about.has_decks:
            return []
        return self.kit.deck_box(msgspec.json.decode(self.label[2])).catalogue.decks

    def unpack(self) -> None:
        """Work out what screens are sent, so that the event loop need not."""
        _ = self.faces, self.decks

    def restore(self, snapshot: bytes | msgspec.Raw) -> Presenter:
        return self.kit.restore(self.game, msgspec.json.decode(snapshot))


class Boxes:
    """Those in use, and a few that were lately. A parsed set is many times the size of its text."""

    def __init__(self) -> None:
        self._alive: WeakValueDictionary[Label, Box] = WeakValueDictionary()
        self._lately: dict[Label, Box] = {}
        self._lock = threading.Lock()  # Never held while a set is parsed.

    def open(self, label: Label) -> Box:
        with self._lock:
            box = self._lately.get(label) or self._alive.get(label)
            if box is None and label[2] != b"null":
                self._make_room()
        box = box or Box(label)
        with self._lock:
            box = self._alive.setdefault(box.label, box)
            self._lately.pop(label, None)
            while len(self._lately) >= _MAX_KEPT or _size(self._lately.values()) > _MAX_KEPT_BYTES:
                del self._lately[next(iter(self._lately))]
            self._lately[label] = box
        return box

    def _make_room(self) -> None:
        if _size(self._alive.values()) > limits.MAX_SET_BYTES_IN_PLAY:
            self._lately.clear()
        if _size(self._alive.values()) > limits.MAX_SET_BYTES_IN_PLAY:
            raise TooFast("This server has all the uploaded cards in play that it takes. Try again later.")


def _size(boxes: Iterable[Box]) -> int:
    return sum(len(box.label[2]) for box in set(boxes))


open_box = Boxes().open


@cache
def _built_in(name: str) -> list[Row]:
    return kit(name).card_rows(kit(name).load({}))
