"""The two errors that users meet, and help with wording them."""

from collections.abc import Collection, Iterable, Mapping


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


def nearest(word: str, known: Collection[str], least_likeness: int = 60) -> str | None:
    """The most like of the known words, if one is like enough, in percent. Letter case counts."""
    # It is slow to import, and seldom needed.
    from rapidfuzz import fuzz, process

    found = process.extractOne(word[:100], list(known), scorer=fuzz.ratio, score_cutoff=least_likeness)
    return found[0] if found else None


def suggestion(word: object, known: Iterable[str]) -> str:
    """A sentence to append: the nearest known spelling, or else all of a short list."""
    return suggestion_among(word, {name.casefold(): name for name in known})


def suggestion_among(word: object, spellings: Mapping[str, str]) -> str:
    """As `suggestion`, for a caller who asks often and keeps the spellings by their folded case."""
    if isinstance(word, str) and word and (found := nearest(word.casefold(), spellings)):
        return f" Did you mean {spellings[found]!r}?"
    if 0 < len(spellings) <= 12:
        return f" Choose from: {', '.join(spellings.values())}."
    return ""
