"""NABIS: The Gardening behind the engine's interface."""

from typing import Any, ClassVar, final

from potager.engine.chance import Chance, checked_seed
from potager.engine.features import Digest, Features
from potager.engine.game import Game, Json, State, checked_seat
from potager.games import reduce_game
from potager.games.nabis.bot import features, greedy, large_boards
from potager.games.nabis.positions import writing
from potager.games.nabis.positions.reading import read_position, resample, sample
from potager.games.nabis.rules import legal, turn
from potager.games.nabis.rules.board import OVER, Board
from potager.games.nabis.rules.moves import spell
from potager.games.nabis.rules.options import Options


@final
class NabisState(State):
    def __init__(self, board: Board) -> None:
        self._board = board
        self._legal: list[int] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Nabis(self._board.options).from_position, (self.position(),)

    def _moves(self) -> list[int]:
        if self._legal is None:
            self._legal = legal.legal_moves(self._board)
        return self._legal

    @property
    def to_move(self) -> int:
        return legal.to_move(self._board)

    @property
    def is_over(self) -> bool:
        return self._board.phase == OVER

    def apply(self, move: object) -> None:
        moves = self._moves()
        self._board.work = 0
        turn.play(self._board, move if type(move) is int and move in moves else self._checked(move, moves))
        self._legal = None

    def move_text(self, move: object) -> str:
        return spell(self._board, self.to_move, self._checked(move, self._moves()))

    def copy(self) -> "NabisState":
        twin = NabisState(self._board.copy())
        twin._legal = self._legal
        return twin

    def scores(self) -> list[int]:
        return [player.hp for player in self._board.players]

    def winners(self) -> list[int]:
        return turn.winners(self._board)

    def view(self, seat: object) -> Json:
        return writing.view(self._board, checked_seat(seat, 2))

    def position(self) -> Json:
        return writing.position(self._board)

    @property
    def _turn(self) -> int:
        return self._board.turns_taken

    @property
    def _is_crowded(self) -> bool:
        return large_boards.is_crowded(self._board)

    def _features(self) -> list[Features]:
        return features.features(self._board)

    def _digest_view(self, digest: Digest) -> None:
        features.digest_view(self._board, digest)

    def _ratings(self) -> list[float]:
        return greedy.ratings(self._board, self._moves())

    def _play_at_random(self, chance: Chance, most: int) -> int:
        board, made = self._board, 0
        self._legal = None
        while made < most and board.phase != OVER:
            moves, board.work = legal.legal_moves(board), 0
            turn.play(board, moves[chance.below(len(moves))])
            made += 1
        return made


@final
class Nabis(Game):
    name: ClassVar[str] = "nabis"

    def __init__(self, options: Options) -> None:
        self._options = options

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_game(self)

    @property
    def players(self) -> int:
        return 2

    def _rule_options(self) -> Json:
        return self._options.as_json()

    def new(self, seed: object = None) -> NabisState:
        return NabisState(turn.deal(self._options, checked_seed(seed)))

    def from_position(self, position: object) -> NabisState:
        return NabisState(read_position(self._options, position))

    def sample(self, view: object, seed: object) -> NabisState:
        return NabisState(sample(self._options, view, checked_seed(seed)))

    def _resample(self, state: State, seat: int, seed: int) -> NabisState:
        assert isinstance(state, NabisState)
        return NabisState(resample(state._board, seat, seed))
