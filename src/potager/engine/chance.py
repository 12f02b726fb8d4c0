"""Seeded chance that gives the same numbers on every machine and build."""

import operator
import secrets
from typing import Any, Final, final

from mypy_extensions import i64, u64

from potager.engine.errors import BadInput, quoted

# The masks cost nothing compiled, and make Python's integers wrap as C's do.
_MASK: Final = 0xFFFF_FFFF_FFFF_FFFF


@final
class Chance:
    """A splitmix64 stream. Its whole state is one number, so it copies and saves cheaply."""

    def __init__(self, state: u64) -> None:
        self.state: u64 = state

    def __reduce__(self) -> tuple[Any, ...]:
        return Chance, (int(self.state),)

    def next(self) -> u64:
        self.state = (self.state + 0x9E37_79B9_7F4A_7C15) & _MASK
        mixed: u64 = self.state
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58_476D_1CE4_E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D0_49BB_1331_11EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1, for limits up to 2**32."""
        return int(((self.next() >> 32) * u64(limit)) >> 32)

    def shuffle(self, cards: list[Any]) -> None:
        # Compiled, a list of int would have each card unboxed and boxed again.
        index: i64 = len(cards) - 1
        while index > 0:
            other = i64(((self.next() >> 32) * u64(index + 1)) >> 32)  # As `below` gives.
            cards[index], cards[other] = cards[other], cards[index]
            index -= 1


def checked_seed(seed: Any) -> int:
    """A user's seed. Without one, a fresh one that is small enough for any JSON reader."""
    if seed is None:
        return secrets.randbits(53)
    if not isinstance(seed, bool):
        try:
            return operator.index(seed)
        except TypeError:
            pass
    raise BadInput(f"seed must be a whole number, not {quoted(seed)}.")


def seeded(seed: int, stream: int = 0) -> Chance:
    """The stream for a seed. Streams with different numbers are unrelated, even for one seed."""
    return Chance(Chance(u64((seed + (stream << 56)) & _MASK)).next())
