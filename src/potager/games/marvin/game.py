"""Marvin's Gardens behind the engine's interface."""

from typing import Any, ClassVar, final

from potager.engine.chance import Chance, checked_seed
from potager.engine.features import Digest, Features
from potager.engine.game import Game, Json, State, checked_seat
from potager.games import reduce_game
from potager.games.marvin.bot import features, greedy
from potager.games.marvin.positions import writing
from potager.games.marvin.positions.reading import read_position, sample
from potager.games.marvin.positions.sampling import redeal
from potager.games.marvin.rules import legal, scoring, turn
from potager.games.marvin.rules.board import OVER, Board
from potager.games.marvin.rules.moves import spell
from potager.games.marvin.rules.options import Options


@final
class MarvinState(State):
    def __init__(self, board: Board) -> None:
        self._face_up = board  # Only what a view shows may be read from it. For the rest there is `_board`.
        self._redeal_seed: int | None = None
        self._legal: list[int] | None = None

    @property
    def _board(self) -> Board:
        """A resampled state is dealt only when needed: the greedy bot, which makes most, never looks."""
        if self._redeal_seed is not None:
            redeal(self._face_up, self._redeal_seed)
            self._redeal_seed = None
        return self._face_up

    def __reduce__(self) -> tuple[Any, ...]:
        return MarvinsGardens(self._board.options).from_position, (self.position(),)

    def _moves(self) -> list[int]:
        moves = self._legal
        if moves is None:
            moves = self._legal = legal.legal_moves(self._face_up)
        return moves

    @property
    def to_move(self) -> int:
        return self._face_up.turn

    @property
    def is_over(self) -> bool:
        return self._face_up.step == OVER

    def apply(self, move: object) -> None:
        turn.play(self._board, self._checked(move, self._moves()))
        self._legal = None

    def move_text(self, move: object) -> str:
        return spell(self._board, self._checked(move, self._moves()))

    def copy(self) -> "MarvinState":
        twin = MarvinState(self._board.copy())
        twin._legal = self._legal
        return twin

    def scores(self) -> list[int]:
        return scoring.scores(self._board)

    def winners(self) -> list[int]:
        return scoring.leaders(self._board) if self.is_over else []

    def view(self, seat: object) -> Json:
        return writing.view(self._board, checked_seat(seat, self._board.options.players))

    def position(self) -> Json:
        return writing.position(self._board)

    @property
    def _turn(self) -> int:
        return self._face_up.turns_taken

    def _features(self) -> list[Features]:
        return features.features(self._board)

    def _digest_view(self, digest: Digest) -> None:
        features.digest_view(self._board, digest)

    def _ratings(self) -> list[float]:
        return greedy.ratings(self._face_up, self._moves())

    def _play_at_random(self, chance: Chance, most: int) -> int:
        board, made = self._board, 0
        self._legal = None
        while made < most and board.step != OVER:
            moves = legal.legal_moves(board)
            turn.play(board, moves[chance.below(len(moves))])
            made += 1
        return made


@final
class MarvinsGardens(Game):
    name: ClassVar[str] = "marvin"

    def __init__(self, options: Options) -> None:
        self._options = options

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_game(self)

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

    def _resample(self, state: State, seat: int, seed: int) -> MarvinState:
        """Every seat has the same view."""
        assert isinstance(state, MarvinState)
        twin = state.copy()
        twin._redeal_seed = seed
        return twin
