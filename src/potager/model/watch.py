"""What the lab listens for in a game: steps that come round again, and limits that the rules meet."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from potager.model.abilities import Frame

AMOUNT_LIMIT: Final = "for the amount of one step"
_MAX_TRAIL: Final = 4000


@final
class Watch:
    """It belongs to one board. Copies have none, so it hears nothing of what a bot tries out."""

    def __init__(
        self,
        patience: i64,
        on_repeat: Callable[[Frame, int], None],
        on_limit: Callable[[int, str, int], None],
    ) -> None:
        """`on_repeat` hears of a step from its `patience`th time in a turn, and is told which time it is."""
        self._patience: Final = patience
        self._on_repeat: Final = on_repeat
        self.on_limit: Final = on_limit
        self.turn: i64 = 0
        self.trail: Final[list[int]] = []  # The card of each of that turn's latest steps.
        self._times: Final[dict[int, int]] = {}

    def performs(self, turn: i64, frame: Frame) -> None:
        if turn != self.turn:
            self.turn = turn
            self.trail.clear()
            self._times.clear()
        elif len(self.trail) == _MAX_TRAIL:
            del self.trail[: _MAX_TRAIL // 2]
        self.trail.append(frame.card)
        step: int = ((frame.card * 64 + frame.seat) * 64 + frame.ability.number) * 1024 + frame.at
        times = self._times[step] = self._times.get(step, 0) + 1
        if times >= self._patience:
            self._on_repeat(frame, times)
