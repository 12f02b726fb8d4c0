"""A `Game` and its `State`, made from a board and the rules that play on it."""

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from potager.engine.chance import Chance, checked_seed, seeded
from potager.engine.game import Game, Json, State, checked_seat
from potager.model.board import Board
from potager.model.positions import Format

B = TypeVar("B", bound=Board)


class BoardState(State, Generic[B]):
    """A game fills in the methods that take a board, and those of `State` that are left."""

    def __init__(self, game: "BoardGame[B]", board: B) -> None:
        self._game: Final = game
        self._face_up: Final = board  # Only what the sample's viewer sees may be read from it. Use `_board`.
        self._sample_seed: int | None = None
        self._sampled_for = 0
        self._legal: list[int] | None = None

    def _legal_moves(self, board: B) -> list[int]:
        """The list may be shared, and is never changed."""
        raise NotImplementedError

    def _play(self, board: B, move: i64) -> None:
        """Make a legal move, and run on to the next decision."""
        raise NotImplementedError

    def _spell(self, board: B, move: i64) -> str:
        raise NotImplementedError

    @property
    def _board(self) -> B:
        """A resampled state is dealt only when needed: the greedy bot, which makes most, seldom looks."""
        seed = self._sample_seed
        if seed is not None:
            self._sample_seed = None
            self._face_up.seed, self._face_up.chance = seed, seeded(seed)
            self._game._redeal(self._face_up, self._sampled_for)
        return self._face_up

    def __reduce__(self) -> tuple[Any, ...]:
        return self._game.from_position, (self.position(),)

    @property
    def is_over(self) -> bool:
        return self._face_up.is_over

    @property
    def _turn(self) -> int:
        return self._face_up.turns_taken

    def _moves(self) -> list[int]:
        moves = self._legal
        if moves is None:
            moves = self._legal = self._legal_moves(self._board)
        return moves

    def apply(self, move: object) -> None:
        moves = self._moves()
        self._play(self._board, move if type(move) is int and move in moves else self._checked(move, moves))
        self._legal = None

    def move_text(self, move: object) -> str:
        return self._spell(self._board, self._checked(move, self._moves()))

    def copy(self) -> "BoardState[B]":
        board: Any = self._board.copy()
        twin = self._game._state(board)
        twin._legal = self._legal
        return twin

    def view(self, seat: object) -> Json:
        board = self._board
        return self._game._format.view(board, checked_seat(seat, board.seats))

    def position(self) -> Json:
        return self._game._format.position(self._board)

    def _play_at_random(self, chance: Chance, most: int) -> int:
        board, made = self._board, 0
        self._legal = None
        while made < most and (moves := self._legal_moves(board)):
            self._play(board, moves[chance.below(len(moves))])
            made += 1
        return made


@mypyc_attr(allow_interpreted_subclasses=True)
class BoardGame(Game, Generic[B]):
    def __init__(self, format: Format) -> None:
        self._format = format

    def _state(self, board: B) -> BoardState[B]:
        raise NotImplementedError

    def _deal(self, seed: int) -> B:
        raise NotImplementedError

    def _read_position(self, position: object) -> B:
        raise NotImplementedError

    def _read_view(self, view: object, seed: int) -> B:
        """With the hidden cards dealt by the chance of this seed."""
        raise NotImplementedError

    def _redeal(self, board: B, seat: int) -> None:
        """Deal again, by the board's chance, all that this seat can't see, just as `_read_view` would."""
        raise NotImplementedError

    def new(self, seed: object = None) -> State:
        return self._state(self._deal(checked_seed(seed)))

    def from_position(self, position: object) -> State:
        return self._state(self._read_position(position))

    def sample(self, view: object, seed: object) -> State:
        return self._state(self._read_view(view, checked_seed(seed)))

    def _resample(self, state: State, seat: int, seed: int) -> State:
        assert isinstance(state, BoardState)
        twin = state.copy()
        twin._sample_seed, twin._sampled_for = seed, seat
        if seat != state.to_move:
            twin._legal = None
        return twin
