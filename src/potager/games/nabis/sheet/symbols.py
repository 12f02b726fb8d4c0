"""Mana symbols, such as `{2}{G}`, in words."""

import re
from collections import Counter
from typing import Final

SYMBOLS: Final = r"(?:\{(?:[0-9]{1,2}|[XGBURCxgburc])\})+"
_COLORS: Final = {"G": "green", "B": "black", "U": "blue", "R": "red"}


def _counted(symbols: str, uncolored: str) -> Counter[str]:
    found = Counter[str]()
    for symbol in re.findall(r"[0-9]+|[A-Z]", symbols.upper()):
        found["X" if symbol == "X" else _COLORS.get(symbol, uncolored)] += (
            int(symbol) if symbol.isdigit() else 1
        )
    return found


def cost_words(symbols: str) -> str:
    counts = _counted(symbols, "any")
    parts = [f"{counts[word]} {word}" for word in [*_COLORS.values(), "any"] if counts[word]]
    return " and ".join(parts + ["X any"] * counts["X"]) or "free"


def mana_words(symbols: str) -> str:
    """To follow "add"."""
    return " and add ".join(f"{count} {word}" for word, count in _counted(symbols, "colorless").items())
