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
from potager.engine.presenter import CardFace, Presenter
from potager.games import GAMES, kit
from potager.server import limits
from potager.server.limits import TooFast

# A game's name, then its options and its cards as JSON. Null cards are the built-in ones.
GameSpec = tuple[str, bytes, bytes]
_MAX_KEPT = 32
_MAX_KEPT_BYTES = 1_000_000


class GameRegistry:
    def __init__(self, names: Sequence[str] = GAMES) -> None:
        chosen = [kit(name).about.name for name in names]
        self.names = [name for name in GAMES if name in chosen]

    def kit(self, name: str) -> Kit:
        game_kit = kit(name)
        if name not in self.names:
            raise BadInput(f"The host has left {game_kit.about.title} off this server.")
        return game_kit

    def load(self, name: str, options: Json, cards: list[Row] | None) -> "LoadedGame":
        """It can take long, for a large set that no table has used lately."""
        self.kit(name)
        own = None if cards == _built_in(name) else cards
        loaded = load_game((name, msgspec.json.encode(options), msgspec.json.encode(own)))
        loaded.precompute()
        return loaded


class LoadedGame:
    """A game with its options and cards. Tables that have the same ones share it."""

    def __init__(self, spec: GameSpec) -> None:
        self.kit = kit(spec[0])
        self.game = self.kit.load(msgspec.json.decode(spec[1]), msgspec.json.decode(spec[2]))
        # With the options in full, as a table stores them.
        self.spec = spec[0], msgspec.json.encode(self.game.options), spec[2]
        self.rows = self.kit.card_rows(self.game)

    @cached_property
    def faces(self) -> list[CardFace]:
        return self.kit.cards(self.game)

    @cached_property
    def decks(self) -> list[ListedDeck]:
        if not self.kit.about.has_decks:
            return []
        return self.kit.deck_builder(msgspec.json.decode(self.spec[2])).catalogue.decks

    def precompute(self) -> None:
        """Work out what clients are sent, so that the event loop need not."""
        _ = self.faces, self.decks

    def restore(self, snapshot: bytes | msgspec.Raw) -> Presenter:
        return self.kit.restore(self.game, msgspec.json.decode(snapshot))


class GameCache:
    """Those in use, and a few that were lately. A parsed set is many times the size of its text."""

    def __init__(self) -> None:
        self._alive: WeakValueDictionary[GameSpec, LoadedGame] = WeakValueDictionary()
        self._recent: dict[GameSpec, LoadedGame] = {}
        self._lock = threading.Lock()  # Never held while a set is parsed.

    def open(self, spec: GameSpec) -> LoadedGame:
        with self._lock:
            loaded = self._recent.get(spec) or self._alive.get(spec)
            if loaded is None and spec[2] != b"null":
                self._make_room()
        loaded = loaded or LoadedGame(spec)
        with self._lock:
            loaded = self._alive.setdefault(loaded.spec, loaded)
            self._recent.pop(spec, None)
            while len(self._recent) >= _MAX_KEPT or _size(self._recent.values()) > _MAX_KEPT_BYTES:
                del self._recent[next(iter(self._recent))]
            self._recent[spec] = loaded
        return loaded

    def _make_room(self) -> None:
        if _size(self._alive.values()) > limits.MAX_SET_BYTES_IN_PLAY:
            self._recent.clear()
        if _size(self._alive.values()) > limits.MAX_SET_BYTES_IN_PLAY:
            raise TooFast("This server has all the uploaded cards in play that it takes. Try again later.")


def _size(games: Iterable[LoadedGame]) -> int:
    return sum(len(loaded.spec[2]) for loaded in set(games))


load_game = GameCache().open


@cache
def _built_in(name: str) -> list[Row]:
    return kit(name).card_rows(kit(name).load({}))
