"""Cards are typeset a few at a time, so that memory does not grow with their number."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import typst

_T = TypeVar("_T")
BATCH = 32
# typst keeps all that it has laid out, until so many compilations have gone by without using it.
_CACHE_AGE = 11


def in_batches(items: Sequence[_T], fonts: typst.Fonts) -> Iterator[Sequence[_T]]:
    for start in range(0, len(items), BATCH):
        if start:
            clear_cache(fonts)
        yield items[start : start + BATCH]


def clear_cache(fonts: typst.Fonts) -> None:
    blank = typst.Compiler(font_paths=fonts)
    for _ in range(_CACHE_AGE):
        blank.compile(b"", format="svg")
