"""Bots. They see only a seat's view, and draw on chance of their own."""

from typing import Final

from potager.bots.simple import Bot, GreedyBot, RandomBot
from potager.engine.chance import checked_seed
from potager.engine.errors import BadInput, quoted, suggestion

__all__ = ["BOTS", "Bot", "bot"]

BOTS: Final[dict[str, type[Bot]]] = {"greedy": GreedyBot, "random": RandomBot}


def bot(name: object, seed: object = None) -> Bot:
    """The bot called "random" or "greedy". The same seed and views give the same moves."""
    if not isinstance(name, str) or name not in BOTS:
        raise BadInput(f"There is no bot called {quoted(name)}.{suggestion(name, BOTS)}")
    return BOTS[name](checked_seed(seed))
