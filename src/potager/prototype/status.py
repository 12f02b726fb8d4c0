"""A prototype's public facts. Records hold them, so a field that is added needs a default."""

from potager.engine.presenter import Status
from potager.prototype.board import Board
from potager.prototype.positions import Counters, Size

_MAX_LISTED = 200


class PrototypeStatus(Status):
    round: int
    counters: Counters
    sizes: dict[str, Size]  # Of every zone, in the order in which they are laid out.

    def seat_count(self) -> int:
        return len(self.counters.get("points", []))

    def cards(self) -> list[str | None]:
        return []

    def fault(self) -> str:
        is_long = len(self.sizes) + len(self.counters) > _MAX_LISTED
        return f"it has more than {_MAX_LISTED} zones and counters" if is_long else ""


def status(board: Board) -> PrototypeStatus:
    return PrototypeStatus(
        turn=None if board.is_over else board.turn,
        round=board.round,
        counters={name: numbers.copy() for name, numbers in board.counters.items()},
        sizes={zone: len(cards) for zone, cards in board.zones.items()},
    )
