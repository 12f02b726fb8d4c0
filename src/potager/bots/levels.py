"""The levels, as people are offered them."""

from collections.abc import Sequence
from itertools import zip_longest

USUAL_LEVEL = "normal"
LEVEL_WORDS = {
    "easy": "makes mistakes",
    "normal": "plays sensibly",
    "hard": "looks ahead",
    "expert": "thinks deeply",
}
# The bots that can take a second over a decision.
SLOW_BOTS = ("expert", "search")


def with_levels(names: Sequence[str], bots: Sequence[str | None]) -> str:
    """As in "Ada, Bo (Expert)"."""
    seats = zip_longest(names, bots)
    return ", ".join(f"{name} ({bot[:1].upper()}{bot[1:]})" if bot else name for name, bot in seats)
