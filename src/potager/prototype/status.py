"""A prototype's public facts. Records hold them, so a field that is added needs a default."""

from msgspec import field

from potager.engine.presenter import Status
from potager.model.fields import Context
from potager.model.summaries import Summary
from potager.model.zones import SPECTATOR
from potager.prototype.board import Board
from potager.prototype.fields import BOARD, Counters, Size

_MAX_LISTED = 200


class PrototypeStatus(Status, omit_defaults=True):
    round: int
    counters: Counters
    sizes: dict[str, Size]  # Of every zone, in the order in which they are laid out.
    out: list[int] = field(default_factory=list)
    teams: list[int] = field(default_factory=list)  # Each seat's, from 0, if it is played in teams.

    def seat_count(self) -> int:
        return len(self.counters.get("points", []))

    def cards(self) -> list[str | None]:
        return []

    def figures(self, seat: int) -> dict[str, int]:
        return {name.replace("_", " "): numbers[seat] for name, numbers in self.counters.items()}

    def fault(self) -> str:
        is_long = max(len(self.sizes) + len(self.counters), len(self.out), len(self.teams)) > _MAX_LISTED
        return f"it has more than {_MAX_LISTED} zones and counters" if is_long else ""


_SUMMARY = Summary(PrototypeStatus, BOARD, "turn")


def status(board: Board) -> PrototypeStatus:
    others = {
        "turn": None if board.is_over else board.turn,
        "round": board.round,
        "sizes": {zone: len(cards) for zone, cards in board.zones.items()},
        "teams": board.sides.copy() if board.rules._teams else [],
    }
    return _SUMMARY.of(board, Context(board, SPECTATOR), others)
