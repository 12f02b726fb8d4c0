"""Bots. They see only a seat's view, and draw on chance of their own."""

import math
import os
from collections.abc import Callable
from pathlib import Path
from typing import Final

from potager.bots.levels import LEVEL_BOTS, USUAL_ITERATIONS
from potager.bots.searcher import UNLIMITED, SearchBot
from potager.bots.simple import Bot, GreedyBot, RandomBot
from potager.bots.weights import read_weights
from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import as_index

__all__ = ["BOTS", "LEVELS", "Bot", "bot"]

LEVELS: Final = tuple(LEVEL_BOTS)
BOTS: Final[dict[str, Callable[[object], Bot]]] = {
    "greedy": GreedyBot,
    "random": RandomBot,
    "search": lambda seed: SearchBot(seed, USUAL_ITERATIONS),
    **LEVEL_BOTS,
}


def bot(
    name: object,
    seed: object = None,
    *,
    iterations: object = None,
    seconds: object = None,
    weights: object = None,
) -> Bot:
    """The bot called "random", "greedy" or "search", or a level: "easy", "normal", "hard" or "expert".

    Only "search" takes the keywords: the most playouts and seconds for a decision, and a file of weights.
    The same seed and views give the same moves, unless a limit in seconds is reached.
    """
    if not isinstance(name, str) or name not in BOTS:
        raise BadInput(f"There is no bot called {quoted(name)}.{suggestion(name, BOTS)}")
    if iterations is None and seconds is None and weights is None:
        return BOTS[name](seed)
    if name != "search":
        raise BadInput(f"Only the search bot takes iterations, seconds or weights, and this one is {name}.")
    if weights is not None and not isinstance(weights, str | os.PathLike):
        raise BadInput(f"weights must be the path of a file, not {quoted(weights)}.")
    own = None if weights is None else read_weights(Path(weights))
    if iterations is None:
        iterations = USUAL_ITERATIONS if seconds is None else UNLIMITED
    if as_index(iterations) < 1:
        raise BadInput(f"iterations must be a whole number from 1 up, not {quoted(iterations)}.")
    return SearchBot(seed, min(as_index(iterations), UNLIMITED), _checked_seconds(seconds), weights=own)


def _checked_seconds(seconds: object) -> float:
    if seconds is None:
        return 0.0
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds < math.inf:
        raise BadInput(f"seconds must be a number above 0, not {quoted(seconds)}.")
    return float(min(seconds, 1e9))
