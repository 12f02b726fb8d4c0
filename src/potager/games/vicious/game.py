"""Vicious Gardens behind the engine's interface."""

from typing import Any, ClassVar, final

from potager.engine.chance import Chance, checked_seed
from potager.engine.features import Digest, Features
from potager.engine.game import Game, Json, State, checked_seat
from potager.games import reduce_game
from potager.games.vicious.bot import features, greedy
from potager.games.vicious.positions import writing
from potager.games.vicious.positions.reading import read_position
from potager.games.vicious.positions.sampling import resample, sample
from potager.games.vicious.rules import scoring, turn
from potager.games.vicious.rules.board import OVER, Board
from potager.games.vicious.rules.moves import spell
from potager.games.vicious.rules.options import Options


@final
class ViciousState(State):
    def __init__(self, board: Board) -> None:
        self._board = board
        self._legal: list[int] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return ViciousGardens(self._board.options).from_position, (self.position(),)

    def _moves(self) -> list[int]:
        if self._legal is None:
            self._legal = turn.legal_moves(self._board)
        return self._legal

    @property
    def to_move(self) -> int:
        return 0 if self._board.options.solo else self._board.turn

    @property
    def is_over(self) -> bool:
        return self._board.step == OVER

    def apply(self, move: object) -> None:
        legal = self._moves()
        turn.play(self._board, move if type(move) is int and move in legal else self._checked(move, legal))
        self._legal = None

    def move_text(self, move: object) -> str:
        return spell(self._board, self._checked(move, self._moves()))

    def copy(self) -> "ViciousState":
        twin = ViciousState(self._board.copy())
        twin._legal = self._legal
        return twin

    def scores(self) -> list[int]:
        return scoring.scores(self._board)

    def winners(self) -> list[int]:
        return scoring.leaders(self._board) if self.is_over else []

    def view(self, seat: object) -> Json:
        return writing.view(self._board, checked_seat(seat, self._board.options.seats))

    def position(self) -> Json:
        return writing.position(self._board)

    @property
    def _turn(self) -> int:
        return self._board.turns_taken

    @property
    def _search_horizon(self) -> int:
        return 1  # Its turns are long, so a second one would double the cost.

    def _side(self, seat: int) -> int:
        return seat % self._board.options.sides

    def _features(self) -> list[Features]:
        return features.features(self._board)

    def _digest_view(self, digest: Digest) -> None:
        features.digest_view(self._board, digest)

    def _ratings(self) -> list[float]:
        return greedy.ratings(self._board, self._moves())

    def _play_at_random(self, chance: Chance, most: int) -> int:
        board, made = self._board, 0
        while made < most and board.step != OVER:
            moves = turn.legal_moves(board)
            turn.play(board, moves[chance.below(len(moves))])
            made += 1
        self._legal = None
        return made


@final
class ViciousGardens(Game):
    name: ClassVar[str] = "vicious"

    def __init__(self, options: Options) -> None:
        self._options = options

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_game(self)

    @property
    def players(self) -> int:
        return self._options.players

    def _rule_options(self) -> Json:
        return self._options.as_json()

    def new(self, seed: object = None) -> ViciousState:
        return ViciousState(turn.deal(self._options, checked_seed(seed)))

    def from_position(self, position: object) -> ViciousState:
        return ViciousState(read_position(self._options, position))

    def sample(self, view: object, seed: object) -> ViciousState:
        return ViciousState(sample(self._options, view, checked_seed(seed)))

    def _resample(self, state: State, seat: int, seed: int) -> ViciousState:
        assert isinstance(state, ViciousState)
        twin = ViciousState(resample(state._board, seat, seed))
        if seat == state._board.turn:
            twin._legal = state._legal
        return twin
