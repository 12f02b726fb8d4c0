"""Changes to a card's figures, and to what it may do."""

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import i64


class Duration(Enum):
    USUAL = auto()  # For its verb.
    THIS_TURN = auto()
    UNTIL_YOUR_NEXT_TURN = auto()
    FOR_GOOD = auto()
    WHILE_THIS_STAYS = auto()


@final
class Modifier:
    """It never changes, so copies of a game share it.

    Its duration is where it is kept: on an `Instance` for the turn, or in a lasting ability's step for as
    long as that card stays.
    """

    def __init__(self, changes: list[int], marks: i64 = 0) -> None:
        self.changes: Final = changes  # By figure. A game numbers its figures from 0.
        self.marks: Final = marks  # A bit for each permission or ban.
        # Lasting abilities read these at nearly every move.
        self._first: Final[i64] = changes[0] if changes else 0
        self._second: Final[i64] = changes[1] if len(changes) > 1 else 0

    def of(self, figure: i64) -> i64:
        if figure < 2:
            return self._second if figure else self._first
        return self.changes[figure] if figure < len(self.changes) else 0

    def plus(self, other: "Modifier", times: i64 = 1) -> "Modifier":
        figures = max(len(self.changes), len(other.changes))
        changes: list[int] = [self.of(figure) + other.of(figure) * times for figure in range(figures)]
        marks = self.marks | other.marks
        return Modifier(changes, marks) if marks or any(changes) else UNMODIFIED


UNMODIFIED: Final = Modifier([])


def change(figure: int, amount: int) -> Modifier:
    return Modifier([0] * figure + [amount]) if amount else UNMODIFIED
