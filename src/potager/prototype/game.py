"""What a prototype writes, and the `Game` that follows from it."""

import inspect
import json
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, ClassVar

from potager.engine.chance import seeded
from potager.engine.errors import BadInput, quoted
from potager.engine.game import Json
from potager.engine.inputs import Layout
from potager.engine.options import whole, with_defaults
from potager.model.abilities import Trigger
from potager.model.game import BoardGame
from potager.model.zones import SPECTATOR
from potager.prototype import inputs, reading, triggers
from potager.prototype.board import Board
from potager.prototype.card_set import CardSet, Number
from potager.prototype.effects import EffectLanguage, Language
from potager.prototype.mistakes import Figures, Settings, Triggers, mistake
from potager.prototype.moves import Move
from potager.prototype.state import PrototypeState
from potager.prototype.status import PrototypeStatus, status
from potager.prototype.zones import Zone, lay_out

MAX_PLAYERS = SPECTATOR


class Prototype(BoardGame[Board]):
    title: ClassVar[str]
    blurb: ClassVar[str] = ""
    rules: ClassVar[tuple[str, ...]] = ()  # In a few paragraphs, for players.
    least_players: ClassVar[int] = 2
    most_players: ClassVar[int] = 4
    team_counts: ClassVar[Mapping[int, int]] = {}  # By the number of players, where that plays in teams.
    zones: ClassVar[tuple[Zone, ...]]  # A card starts in the first that can hold it, shuffled.
    counters: ClassVar[tuple[str, ...]] = ()  # What each seat has a number of, beside points.
    figures: ClassVar[tuple[Number, ...]] = ()  # The sheet's columns of numbers.
    settings: ClassVar[tuple[Number, ...]] = ()  # The options, beside `players` and `first`.
    effect_language: ClassVar[EffectLanguage | None] = None  # With one, the sheet has an `effect` column.
    shows_in_secret: ClassVar[bool] = False  # For a game with no zone that only its owner sees.

    def deal(self, board: Board) -> None:
        """Set the table for the first turn."""

    def moves(self, board: Board) -> list[Move]:
        """At least one, for `board.seat`. They may depend only on what it knows."""
        raise mistake(f"{self.title} needs a method moves(self, board).")

    def play(self, board: Board, move: Move) -> None:
        raise mistake(f"{self.title} needs a method play(self, board, move).")

    def before_next_turn(self, board: Board) -> None:
        """A turn has ended, with all its questions and abilities. This may end the game."""

    def figure(self, card: str, name: str) -> int:
        figures = self.cards.faces[card].figures
        return figures[name] if name in figures else Figures(figures)[name]

    def kind(self, card: str) -> str:
        return self.cards.faces[card].kind

    def cards_of_kind(self, kind: str) -> list[str]:
        """Each once, in the sheet's order."""
        return [name for name, face in self.cards.faces.items() if face.kind == kind.lower()]

    # The rest is Potager's.

    def __init_subclass__(cls) -> None:
        """A game is called after its folder."""
        cls.name = cls.__module__.rpartition(".")[0].rpartition(".")[2]

    def __init__(self, options: Json, cards: CardSet) -> None:
        super().__init__(reading.FORMAT)
        usual = {each.name: each.usual for each in self.settings}
        given = with_defaults(options, {"players": self.least_players, "first": None, **usual}, self.title)
        self._players = whole(given, "players", self.least_players, min(self.most_players, MAX_PLAYERS))
        self._first = None if given["first"] is None else whole(given, "first", 0, self._players - 1)
        self.setting = Settings(
            {name: whole(given, name, least, most) for name, least, most, _ in self.settings}
        )
        self.cards = cards
        self._places = lay_out(self.zones, self._players)
        self._teams = self.team_counts.get(self._players, 0)
        if self._teams and not (1 < self._teams < self._players and self._players % self._teams == 0):
            raise mistake(f"{self._players} players can't make {quoted(self._teams)} equal teams.")
        self._sides = [seat % (self._teams or self._players) for seat in range(self._players)]
        language = self._language()
        self._triggers: dict[str, Trigger] = language.triggers if language else Triggers()

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (
            type(self),
            json.dumps([self._rule_options(), self.cards.checked.rows, self._sheets]),
        )

    @classmethod
    @cache
    def _language(cls) -> Language | None:
        stated = cls.effect_language
        return None if stated is None else Language(stated, cls.zones, ("points", *cls.counters))

    @classmethod
    def _has_open_hands(cls) -> bool:
        """Whether no seat can know more than another, so that players may share a screen."""
        has_hands = any(zone.seen_by == "owner" for zone in cls.zones)
        return not (has_hands or cls.shows_in_secret or cls.effect_language)

    @property
    def players(self) -> int:
        return self._players

    def _with_options(self, options: Json) -> "Prototype":
        return type(self)(options, self.cards)

    def _layout(self) -> Layout:
        return inputs.layout(self)

    def _weights_file(self) -> Path | None:
        """A prototype need not have been trained."""
        file = Path(inspect.getfile(type(self))).with_name("weights.json")
        return file if file.is_file() else None

    def _rule_options(self) -> Json:
        return {"players": self._players, "first": self._first, **self.setting}

    def _team_seats(self) -> list[list[int]]:
        return [list(range(team, self._players, self._teams)) for team in range(self._teams)]

    def _own_zone(self, role: str, seat: int) -> str:
        """The deck, hand or discard that this seat's abilities mean."""
        language = self._language()
        assert language is not None
        return language.zones[role].of(seat)

    def _stocks(self, cards: list[str]) -> dict[str, list[str]]:
        """These cards, by the zones in which they start."""
        starts = {place.holds: place.name for place in reversed(self._places.values())}
        found: dict[str, list[str]] = {}
        for card in cards:
            found.setdefault(starts[self.cards.held_as[card]], []).append(card)
        return found

    def _status(self, board: Board) -> PrototypeStatus:
        return status(board)

    def _state(self, board: Board) -> PrototypeState:
        return PrototypeState(self, board)

    def _empty_board(self, seed: int) -> Board:
        board = Board(self, seed, seeded(seed))
        board.zones.update({zone: [] for zone in self._places})
        board.counters.update({name: [0] * self._players for name in ("points", *self.counters)})
        return board

    def _deal(self, seed: int) -> Board:
        board = self._empty_board(seed)
        for zone, cards in self._stocks(self.cards.copies).items():
            board.zones[zone] += cards
            board.shuffle(zone)
        drawn = board.chance.below(self._players)
        board.turn = drawn if self._first is None else self._first
        self.deal(board)
        board.frames.clear()  # Cards that are dealt set nothing off.
        board.set_off_own(triggers.START)
        board.run_on()
        return board

    def _read_position(self, position: object) -> Board:
        board = self._empty_board(0)
        reading.read_position(board, position)
        if not (board.is_over or (board.frames and not board.questions) or self.moves(board)):
            raise BadInput(f"The position leaves seat {board.to_move} with no move.")
        return board

    def _read_view(self, view: object, seed: int) -> Board:
        board = self._empty_board(seed)
        reading.read_view(board, view)
        return board

    def _redeal(self, board: Board, seat: int) -> None:
        reading.redeal(board, seat)


@lru_cache(maxsize=16)
def _restore(rules: type[Prototype], parts: str) -> Prototype:
    """Every pickled state brings its game, and reading the cards costs far more than the state does."""
    options, rows, sheets = json.loads(parts)
    game = rules(options, CardSet(rows, rules))
    game._sheets = sheets
    return game
