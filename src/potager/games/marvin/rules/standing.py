"""Steps that go on applying after they have resolved, such as "the next card you buy costs 2 less"."""

from typing import Final, final

from mypy_extensions import i64

from potager.model.abilities import Frame

# What one does.
CHEAPER: Final = 0
DEARER: Final = 1
NEXT_IS_CHEAPER: Final = 2
NEXT_GOES: Final = 3
EARMARKED: Final = 4
SPENT_AS_OTHER: Final = 5
BOOSTED: Final = 6
FORBIDDEN: Final = 7
TAGGED: Final = 8
WARDED: Final = 9


@final
class Standing:
    """It never changes, so copies of a board share it. Its `frame` is at the step that made it."""

    def __init__(self, what: i64, frame: Frame, amount: i64) -> None:
        self.what: Final = what
        self.frame: Final = frame
        self.step: Final = frame.step
        self.amount: Final = amount

    def with_amount(self, amount: i64) -> "Standing":
        return Standing(self.what, self.frame, amount)
