"""A prototype in progress, behind the engine's interface. A move is its place among the legal ones."""

from typing import final
from zlib import crc32

from mypy_extensions import i64

from potager.engine.features import Digest, Features
from potager.engine.game import Json
from potager.engine.inputs import Inputs
from potager.model.cards import Card
from potager.model.game import BoardState
from potager.prototype import bot, inputs, turn
from potager.prototype.board import Board
from potager.prototype.moves import spellings


@final
class PrototypeState(BoardState[Board]):
    def _legal_moves(self, board: Board) -> list[int]:
        return list(range(len(turn.offered(board))))

    def _play(self, board: Board, move: i64) -> None:
        turn.play(board, move)

    def _spell(self, board: Board, move: i64) -> str:
        if not board.spelt:
            board.spelt = spellings(turn.offered(board))
        return board.spelt[move]

    @property
    def to_move(self) -> int:
        return self._face_up.to_move

    def scores(self) -> list[int]:
        return self._face_up.points.copy()

    def winners(self) -> list[int]:
        return turn.winners(self._face_up)

    def view(self, seat: object) -> Json:
        """Whether others know of hidden cards must not show, so the key is there only if this seat does."""
        view = super().view(seat)
        if view.get("known") == {}:
            del view["known"]
        return view

    def _side(self, seat: int) -> int:
        return self._face_up.sides[seat]

    def _is_out(self, side: int) -> bool:
        return side not in self._face_up.sides_in()

    def _digest_view(self, digest: Digest) -> None:
        digest.add(crc32(repr(self.view(self.to_move)).encode()))

    def _ratings(self) -> list[float]:
        return bot.ratings(self._board)

    def _write_board(self, board: Board, moves: list[int], into: Inputs) -> None:
        inputs.write(board, into)

    def _figures(self, card: Card) -> dict[str, int]:
        """A designer's rules may go by a card's name."""
        face = self._face_up.rules.cards.faces[card.name]
        return {**face.figures, f"kind {face.kind}": 3, f"named {card.name}": 3}

    def _features(self) -> list[Features]:
        return bot.features(self._board)
