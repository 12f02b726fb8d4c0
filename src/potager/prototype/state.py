"""A prototype in progress, behind the engine's interface. A move is its place among the legal ones."""

from typing import TYPE_CHECKING, Any, NamedTuple
from zlib import crc32

from potager.engine.features import MAX_FEATURES, Digest, Features
from potager.engine.game import Json, State, checked_seat
from potager.prototype import positions
from potager.prototype.board import Board

if TYPE_CHECKING:
    from potager.prototype.game import Prototype


class Move(NamedTuple):
    """A player touches the card in its zone, or else the zone, or else a button with the verb on it."""

    verb: str
    card: str = ""
    zone: str = ""


class PrototypeState(State):
    def __init__(self, game: "Prototype", board: Board, redeal: tuple[int | None, int] | None = None) -> None:
        """`redeal` is a viewer and a seed, by which to deal again all that the viewer can't see."""
        self.game = game
        self._seen = board
        self._redeal = redeal
        self._offered: list[Move] | None = None
        self._spellings: list[str] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return PrototypeState, (self.game, self.board)

    @property
    def board(self) -> Board:
        """It is dealt again only when needed: the random bot never looks."""
        if self._redeal is not None:
            positions.redeal(self.game, self._seen, *self._redeal)
            self._redeal = None
        return self._seen

    @property
    def offered(self) -> list[Move]:
        if self._offered is None:
            moves = [] if self.is_over else self.game.moves(self.board)
            if not moves and not self.is_over:
                raise RuntimeError(f"{self.game.title} gives seat {self.to_move} no move, and is not over.")
            self._offered = list(dict.fromkeys(moves))
        return self._offered

    def resampled(self, seat: int, seed: int) -> "PrototypeState":
        twin = PrototypeState(self.game, self.board.copy(), (seat, seed))
        if seat == self.to_move:
            twin._offered = self._offered
        return twin

    @property
    def to_move(self) -> int:
        return self._seen.turn

    @property
    def is_over(self) -> bool:
        return self._seen.is_over

    def _moves(self) -> list[int]:
        return list(range(len(self.offered)))

    def apply(self, move: object) -> None:
        self.game.play(self.board, self.offered[self._checked(move, self._moves())])
        self._offered = self._spellings = None

    def move_text(self, move: object) -> str:
        if self._spellings is None:
            self._spellings = _spellings(self.offered)
        if type(move) is not int or not 0 <= move < len(self._spellings):
            move = self._checked(move, self._moves())
        return self._spellings[move]

    def copy(self) -> "PrototypeState":
        twin = PrototypeState(self.game, self.board.copy())
        twin._offered = self._offered
        return twin

    def scores(self) -> list[int]:
        return self._seen.points.copy()

    def winners(self) -> list[int]:
        points = self._seen.points
        return [seat for seat, each in enumerate(points) if each == max(points)] if self.is_over else []

    def view(self, seat: object) -> Json:
        return positions.view(self.game, self.board, checked_seat(seat, self.game.players))

    def position(self) -> Json:
        return positions.position(self.board)

    @property
    def _turn(self) -> int:
        return self._seen.turns_taken

    def _digest_view(self, digest: Digest) -> None:
        digest.add(crc32(repr(self.view(self.to_move)).encode()))

    def _ratings(self) -> list[float]:
        """The seat's lead after each move, tried on cards and dice that are made up to fit its view."""
        seat, ratings = self.to_move, []
        world = self.resampled(seat, self._turn).board
        for move in self.offered:
            after = world.copy()
            self.game.play(after, move)
            own = after.points.pop(seat)
            ratings.append(float(own - max(after.points, default=0)))
        return ratings

    def _features(self) -> list[Features]:
        """The turn and the counters, and then each zone's size and the sum of each figure in it."""
        board, game = self.board, self.game
        table, sides = [board.turns_taken], [[int(seat == board.turn)] for seat in range(game.players)]
        for seat, side in enumerate(sides):
            side += [numbers[seat] for numbers in board.counters.values()]
        for zone, cards in board.zones.items():
            owner = zone.partition("/")[2]
            sums = [sum(game.figure(card, each.name) for card in cards) for each in game.figures]
            (sides[int(owner)] if owner else table).extend([len(cards), *sums])
        return [_as_features(numbers) for numbers in (table, *sides)]


def _spellings(moves: list[Move]) -> list[str]:
    """A zone is named only to tell two moves apart."""
    short = [f"{verb} {card}".strip() for verb, card, _ in moves]
    return [
        f"{text} ({move.zone})" if move.zone and short.count(text) > 1 else text
        for text, move in zip(short, moves, strict=True)
    ]


def _as_features(numbers: list[int]) -> Features:
    features = Features()
    for number in numbers[:MAX_FEATURES]:
        features.note(float(number))
    return features
