"""The names and tags of a set's cards, which their effects may use."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from potager.abilities.tokens import Tokenizer

# In characters of a sheet's cells that can't be read. Those take longest, and there may be thousands.
MAX_REWRITTEN = 4_000
MAX_REFUSED = 12_000


class Index(NamedTuple):
    by_keys: dict[tuple[str, ...], str]
    longest: int


class Glossary:
    def __init__(
        self, names: Iterable[str] = (), tags: Iterable[str] = (), spell: Callable[[str], str] = str
    ) -> None:
        """`spell` gives a quoted name as the set spells it, or raises `BadInput`."""
        self.names = list(names)
        self.tags = list(dict.fromkeys(tags))
        self.spell = spell
        self.refused = 0  # Characters, so far.
        self._indexes: dict[tuple[Tokenizer, bool], Index] = {}

    def index(self, tokenizer: Tokenizer, of_tags: bool) -> Index:
        if (tokenizer, of_tags) not in self._indexes:
            found = {tokenizer.keys(each): each for each in reversed(self.tags if of_tags else self.names)}
            self._indexes[tokenizer, of_tags] = Index(found, max(map(len, found), default=0))
        return self._indexes[tokenizer, of_tags]


class Bearer(NamedTuple):
    """The card whose effect is being read."""

    name: str = ""
    kind: str = ""
    glossary: Glossary | None = None  # Without one, no card can be named and no tag.
    can_have: Callable[[str], bool] | None = None  # Whether a cell works on it, so that it can be suggested.
