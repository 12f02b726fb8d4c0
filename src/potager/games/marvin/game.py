"""Marvin's Gardens behind the engine's interface."""

from typing import ClassVar, final

from potager.engine.chance import checked_seed
from potager.engine.errors import BadInput, IllegalMove, quoted
from potager.engine.game import Game, Json, State
from potager.engine.options import as_index
from potager.games.marvin import advice, describe, legal, scoring, turn
from potager.games.marvin.board import OVER, Board
from potager.games.marvin.moves import spell
from potager.games.marvin.options import Options
from potager.games.marvin.position import read_position, sample


@final
class MarvinState(State):
    def __init__(self, board: Board) -> None:
        self._board = board
        self._legal: list[int] | None = None

    def _moves(self) -> list[int]:
        if self._legal is None:
            self._legal = legal.legal_moves(self._board)
        return self._legal

    def _checked(self, move: object) -> int:
        if self.is_over:
            raise IllegalMove("The game is over.")
        if isinstance(move, str):
            raise IllegalMove(f"{quoted(move)} is text, not a move: pass it through parse_move first.")
        wanted = as_index(move)
        for each in self._moves():
            if each == wanted:
                return each
        choices = [spell(self._board, each) for each in self._moves()]
        more = ", ..." if len(choices) > 8 else ""
        raise IllegalMove(f"{quoted(move)} is not a legal move now. Legal: {', '.join(choices[:8])}{more}.")

    @property
    def to_move(self) -> int:
        return self._board.turn

    @property
    def is_over(self) -> bool:
        return self._board.step == OVER

    def legal_moves(self) -> list[int]:
        return self._moves().copy()

    def apply(self, move: object) -> None:
        turn.play(self._board, self._checked(move))
        self._legal = None

    def move_text(self, move: object) -> str:
        return spell(self._board, self._checked(move))

    def copy(self) -> "MarvinState":
        twin = MarvinState(self._board.copy())
        twin._legal = self._legal
        return twin

    def scores(self) -> list[int]:
        return scoring.scores(self._board)

    def winners(self) -> list[int]:
        return scoring.leaders(self._board) if self.is_over else []

    def view(self, seat: object) -> Json:
        if seat is None:
            return describe.view(self._board, None)
        seats = self._board.options.players
        if not 0 <= as_index(seat) < seats:
            raise BadInput(f"There is no seat {quoted(seat)}; seats run from 0 to {seats - 1}.")
        return describe.view(self._board, as_index(seat))

    def position(self) -> Json:
        return describe.position(self._board)

    def _ratings(self) -> list[float]:
        return advice.ratings(self._board, self._moves())


@final
class MarvinsGardens(Game):
    name: ClassVar[str] = "marvin"

    def __init__(self, options: Options) -> None:
        self._options = options

    @property
    def players(self) -> int:
        return self._options.players

    def _rule_options(self) -> Json:
        return self._options.as_json()

    def new(self, seed: object = None) -> MarvinState:
        return MarvinState(turn.deal(self._options, checked_seed(seed)))

    def from_position(self, position: object) -> MarvinState:
        return MarvinState(read_position(self._options, position))

    def sample(self, view: object, seed: object) -> MarvinState:
        return MarvinState(sample(self._options, view, checked_seed(seed)))
