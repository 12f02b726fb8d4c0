"""Marvin's Gardens behind the engine's interface."""

from typing import Any, ClassVar, final

from mypy_extensions import i64

from potager.engine.features import Digest, Features
from potager.engine.game import Json
from potager.engine.inputs import Inputs, Layout
from potager.games import reduce_game
from potager.games.marvin.bot import features, greedy, inputs
from potager.games.marvin.positions import reading
from potager.games.marvin.positions.fields import FORMAT
from potager.games.marvin.rules import legal, sampling, scoring, turn
from potager.games.marvin.rules.board import Board
from potager.games.marvin.rules.by_hand import CONTROLS
from potager.games.marvin.rules.moves import spell
from potager.games.marvin.rules.options import Options
from potager.model.by_hand_controls import Controls
from potager.model.cards import Card
from potager.model.game import BoardGame, BoardState


@final
class MarvinState(BoardState[Board]):
    def _legal_moves(self, board: Board) -> list[int]:
        return legal.legal_moves(board)

    def _play(self, board: Board, move: i64) -> None:
        turn.play(board, move)

    def _spell(self, board: Board, move: i64) -> str:
        return spell(board, move)

    def _decider(self) -> int:
        return self._face_up.to_move

    def _controls(self) -> Controls[Board]:
        return CONTROLS

    def scores(self) -> list[int]:
        return scoring.scores(self._board)

    def winners(self) -> list[int]:
        return scoring.leaders(self._board) if self.is_over else []

    def _write_board(self, board: Board, moves: list[int], into: Inputs) -> None:
        inputs.write(board, moves, into)

    def _figures(self, card: Card) -> dict[str, int]:
        return inputs.figures(card)

    def _features(self) -> list[Features]:
        return features.features(self._board)

    def _digest_view(self, digest: Digest) -> None:
        features.digest_view(self._board, digest)

    def _rate(self) -> list[float]:
        return greedy.ratings(self._face_up, self._moves())


@final
class MarvinsGardens(BoardGame[Board]):
    name: ClassVar[str] = "marvin"

    def __init__(self, options: Options) -> None:
        super().__init__(FORMAT)
        self._options = options

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_game(self)

    @property
    def players(self) -> int:
        return self._options.players

    def _rule_options(self) -> Json:
        return self._options.as_json()

    def _with_options(self, options: Json) -> "MarvinsGardens":
        return MarvinsGardens(Options(options, self._options.set))

    def _layout(self) -> Layout:
        return inputs.LAYOUT

    def _state(self, board: Board) -> MarvinState:
        return MarvinState(self, board)

    def _deal(self, seed: int) -> Board:
        return turn.deal(self._options, seed)

    def _read_position(self, position: object) -> Board:
        return reading.read_position(self._options, position)

    def _read_view(self, view: object, seed: int) -> Board:
        return reading.read_view(self._options, view, seed)

    def _redeal(self, board: Board, seat: int) -> None:
        """Every seat has the same view."""
        sampling.redeal(board)
