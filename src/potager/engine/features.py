"""A position as numbers, for the search bot: features to judge it by, and a digest to know it again."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u64

MAX_FEATURES: Final = 160
_MASK: Final = 0xFFFF_FFFF_FFFF_FFFF


@final
@mypyc_attr(acyclic=True)
class Features:
    """Numbers in a fixed order and at any scale. Saved weights go by that order, so new ones go last."""

    def __init__(self) -> None:
        self.values = vec[float]([0.0] * MAX_FEATURES)
        self.size: i64 = 0

    def note(self, value: float) -> None:
        self.values[self.size] += value
        self.size += 1

    def count(self, value: i64) -> None:
        self.note(float(value))

    def flag(self, value: bool) -> None:
        self.note(1.0 if value else 0.0)

    def reserve(self, count: i64) -> i64:
        """The first of so many places, for `add`."""
        self.size += count
        return self.size - count

    def add(self, place: i64, value: float) -> None:
        self.values[place] += value

    def pick(self, index: i64, count: i64) -> None:
        """One of so many cases. The last stands for all that are beyond it."""
        self.add(self.reserve(count) + min(index, count - 1), 1.0)

    def rewind(self) -> None:
        """What is noted next is added to what is there, as for a teammate."""
        self.size = 0


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Digest:
    """A hash that is the same on every machine and build."""

    def __init__(self) -> None:
        self.value: u64 = 0

    def add(self, number: i64) -> None:
        mixed: u64 = ((self.value + u64(number & 0xFFFF_FFFF_FFFF) + 1) * 0x9E37_79B9_7F4A_7C15) & _MASK
        self.value = mixed ^ (mixed >> 29)

    def add_pile(self, cards: list[int]) -> None:
        """In whatever order they lie."""
        total: i64 = 0
        for card in cards:
            number: i64 = card & 0xFFF
            total += (number + 11) * (number + 5) * (number + 257)
        self.add(total)

    def key(self) -> int:
        return int(self.value >> 3)
