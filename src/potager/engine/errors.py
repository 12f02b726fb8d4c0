"""The two errors that users meet, and help with wording them."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInput(ValueError):
    """An option, position or file that can't be used. The message names the cause."""


class IllegalMove(ValueError):
    """A move that is not legal now. The state is unchanged."""


def quoted(value: object) -> str:
    """A user's value, cut short enough to stand in a message."""
    if isinstance(value, int) and abs(value) > 10**57:
        return "a number that large"
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def suggestion(word: object, known: Iterable[str]) -> str:
    """A sentence to append: the nearest known spelling, or else all of a short list."""
    spellings = {name.casefold(): name for name in known}
    nearest = get_close_matches(
        (word if isinstance(word, str) else "")[:100].casefold(), list(spellings), n=1
    )
    if nearest:
        return f" Did you mean {spellings[nearest[0]]!r}?"
    if 0 < len(spellings) <= 12:
        return f" Choose from: {', '.join(spellings.values())}."
    return ""
