"""NABIS: The Gardening behind the engine's interface."""

from typing import Any, ClassVar, final

from mypy_extensions import i64

from potager.engine.features import Digest, Features
from potager.engine.game import Json
from potager.engine.inputs import Inputs, Layout
from potager.games import reduce_game
from potager.games.nabis.bot import features, greedy, inputs, large_boards
from potager.games.nabis.positions import reading
from potager.games.nabis.positions.fields import FORMAT
from potager.games.nabis.rules import legal, turn
from potager.games.nabis.rules.board import Board
from potager.games.nabis.rules.by_hand import CONTROLS
from potager.games.nabis.rules.moves import spell
from potager.games.nabis.rules.options import Options
from potager.model.by_hand_controls import Controls
from potager.model.cards import Card
from potager.model.game import BoardGame, BoardState


@final
class NabisState(BoardState[Board]):
    def _legal_moves(self, board: Board) -> list[int]:
        return legal.legal_moves(board)

    def _play(self, board: Board, move: i64) -> None:
        board.work = 0
        turn.play(board, move)

    def _spell(self, board: Board, move: i64) -> str:
        return spell(board, self.to_move, move)

    def _decider(self) -> int:
        return legal.to_move(self._face_up)

    def _controls(self) -> Controls[Board]:
        return CONTROLS

    def scores(self) -> list[int]:
        return [player.hp for player in self._face_up.players]

    def winners(self) -> list[int]:
        return turn.winners(self._face_up)

    @property
    def _is_crowded(self) -> bool:
        return large_boards.is_crowded(self._face_up)

    def _write_board(self, board: Board, moves: list[int], into: Inputs) -> None:
        inputs.write(board, moves, into)

    def _figures(self, card: Card) -> dict[str, int]:
        return inputs.figures(card)

    def _features(self) -> list[Features]:
        return features.features(self._board)

    def _digest_view(self, digest: Digest) -> None:
        features.digest_view(self._board, digest)

    def _rate(self) -> list[float]:
        return greedy.ratings(self._board, self._moves())


@final
class Nabis(BoardGame[Board]):
    name: ClassVar[str] = "nabis"

    def __init__(self, options: Options) -> None:
        super().__init__(FORMAT)
        self._options = options

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_game(self)

    @property
    def players(self) -> int:
        return 2

    def _rule_options(self) -> Json:
        return self._options.as_json()

    def _with_options(self, options: Json) -> "Nabis":
        return Nabis(Options(options, self._options.set))

    def _layout(self) -> Layout:
        return inputs.LAYOUT

    def _state(self, board: Board) -> NabisState:
        return NabisState(self, board)

    def _deal(self, seed: int) -> Board:
        return turn.deal(self._options, seed)

    def _read_position(self, position: object) -> Board:
        return reading.read_position(self._options, position)

    def _read_view(self, view: object, seed: int) -> Board:
        return reading.read_view(self._options, view, seed)

    def _redeal(self, board: Board, seat: int) -> None:
        reading.redeal(board, seat)
