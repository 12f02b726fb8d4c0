"""Chance that comes out the same on every machine."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """Random numbers, seeded by a name."""

    def __init__(self, name: str) -> None:
        self._state = name.encode("utf-8", "surrogatepass")

    def between(self, low: float, high: float) -> float:
        self._state = sha256(self._state).digest()
        return low + (high - low) * int.from_bytes(self._state[:4], "big") / 2**32

    def wobble(self, most: float) -> float:
        return self.between(-most, most)

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.between(0, len(options)))]

    def chance(self, odds: float) -> bool:
        return self.between(0, 1) < odds
