"""What a prototype writes, and the `Game` that follows from it."""

import inspect
from pathlib import Path
from typing import Any, ClassVar

from potager.engine.chance import checked_seed, seeded
from potager.engine.errors import BadInput
from potager.engine.game import Game, Json, State
from potager.engine.options import whole, with_defaults
from potager.prototype import positions
from potager.prototype.board import Board, Zone, lay_out
from potager.prototype.card_set import CardSet, Number
from potager.prototype.state import Move, PrototypeState


class Prototype(Game):
    title: ClassVar[str]
    blurb: ClassVar[str] = ""
    rules: ClassVar[tuple[str, ...]] = ()  # In a few paragraphs, for players.
    least_players: ClassVar[int] = 2
    most_players: ClassVar[int] = 4
    zones: ClassVar[tuple[Zone, ...]]  # All the cards start in the first, shuffled.
    counters: ClassVar[tuple[str, ...]] = ()  # What each seat has a number of, beside points.
    figures: ClassVar[tuple[Number, ...]] = ()  # The sheet's columns of numbers.
    settings: ClassVar[tuple[Number, ...]] = ()  # The options, beside `players` and `first`.

    def deal(self, board: Board) -> None:
        """Set the table for the first turn."""

    def moves(self, board: Board) -> list[Move]:
        """At least one, for the seat whose turn it is. They may depend only on what it can see."""
        raise NotImplementedError

    def play(self, board: Board, move: Move) -> None:
        raise NotImplementedError

    def figure(self, card: str, name: str) -> int:
        return self.cards.faces[card].figures[name]

    def __init_subclass__(cls) -> None:
        """A game is called after its folder."""
        cls.name = cls.__module__.rpartition(".")[0].rpartition(".")[2]

    def __init__(self, options: Json, cards: CardSet) -> None:
        usual = {each.name: each.usual for each in self.settings}
        given = with_defaults(options, {"players": self.least_players, "first": None, **usual}, self.title)
        self._players = whole(given, "players", self.least_players, self.most_players)
        self._first = None if given["first"] is None else whole(given, "first", 0, self._players - 1)
        self.setting = {name: whole(given, name, least, most) for name, least, most, _ in self.settings}
        self.cards = cards
        self.witnesses = lay_out(self.zones, self._players)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._rule_options(), self.cards), {"_sheets": self._sheets}

    @property
    def players(self) -> int:
        return self._players

    def _weights_file(self) -> Path | None:
        """A prototype need not have been trained."""
        file = Path(inspect.getfile(type(self))).with_name("weights.json")
        return file if file.is_file() else None

    def _rule_options(self) -> Json:
        return {"players": self._players, "first": self._first, **self.setting}

    def bare_board(self, seed: int) -> Board:
        counters = {name: [0] * self._players for name in ("points", *self.counters)}
        return Board({zone: [] for zone in self.witnesses}, counters, seeded(seed))

    def new(self, seed: object = None) -> State:
        board = self.bare_board(checked_seed(seed))
        stock = next(iter(board.zones))
        board.zones[stock] += self.cards.copies
        board.shuffle(stock)
        drawn = board.chance.below(self._players)
        board.turn = drawn if self._first is None else self._first
        self.deal(board)
        return PrototypeState(self, board)

    def from_position(self, position: object) -> State:
        board = positions.read_position(self, position)
        if not board.is_over and not self.moves(board):
            raise BadInput(f"The position leaves seat {board.turn} with no move.")
        return PrototypeState(self, board)

    def sample(self, view: object, seed: object) -> State:
        seat, board = positions.read_view(self, view)
        return PrototypeState(self, board, (seat, checked_seed(seed)))

    def _resample(self, state: State, seat: int, seed: int) -> State:
        assert isinstance(state, PrototypeState)
        return state.resampled(seat, seed)
