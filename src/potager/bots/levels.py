"""The levels: how each plays, and how people are offered it."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from potager.bots.beginner import BeginnerBot
from potager.bots.searcher import SearchBot
from potager.bots.simple import Bot, GreedyBot

USUAL_ITERATIONS = 1000
LEVEL_BOTS: dict[str, Callable[[object], Bot]] = {
    "easy": lambda seed: BeginnerBot(seed, slips=40),
    "normal": GreedyBot,
    "hard": lambda seed: SearchBot(seed, 24, seconds=0.5, turn_seconds=2.5),
    "expert": lambda seed: SearchBot(seed, USUAL_ITERATIONS, seconds=1.0, turn_seconds=5.0),
}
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
