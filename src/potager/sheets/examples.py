"""What a game's cells look like, learnt from its built-in set."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from potager.engine.kit import Kit, Row
from potager.sheets.markup import plain
from potager.sheets.spelling import heading_key

# Those whose cells are words from a short list.
WORD_COLUMNS = ("kind", "family", "category", "color")
_AMOUNTS = ("a", "an", "one", "two", "three", "chosen", "target", "all")


class Examples:
    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self._words = {
            column: {heading_key(row[column]) for row in rows if row.get(column)} for column in WORD_COLUMNS
        }
        abilities = [pair for row in rows for pair in _abilities(row.get("effect", ""))]
        self._triggers = {head[0] for head, _ in abilities}
        self._verbs = {step[0] for _, step in abilities} | {"deal"}

    def is_word(self, column: str, cell: str) -> bool:
        return heading_key(cell) in self._words[column]

    def is_ability(self, cell: str) -> bool:
        """In the effect language, though it may have mistakes."""
        return any(
            not self._verbs.isdisjoint(step) and (head[0] in self._triggers or any(map(str.isdecimal, step)))
            for head, step in _abilities(plain("effect", cell))
        )

    def tells_of_ability(self, cell: str) -> bool:
        """In any words, such as 'Draw a card.'"""
        words = _words(cell)
        return any(head[0] in self._triggers for head, _ in _abilities(cell)) or any(
            verb in self._verbs and (amount.isdecimal() or amount in _AMOUNTS)
            for verb, amount in pairwise(words)
        )

    def implied_by(self, title: str) -> Row:
        """The cells that a worksheet's title gives its cards, as 'Allies' gives their kind."""
        words = [word for word in _words(title) if word not in ("card", "cards") and not word.isdecimal()]
        plural = "".join(words)
        singulars = {plural, plural.removesuffix("s"), plural.removesuffix("ies") + "y"}
        for column in ("kind", "family", "category"):
            for row in self._rows:
                if row.get(column) and heading_key(row[column]) in singulars:
                    return {"kind": row["kind"], column: row[column]}
        return {}


def built_in_rows(kit: Kit) -> list[Row]:
    return kit.card_rows(kit.load({}))


@cache
def examples_of(kit: Kit) -> Examples:
    return Examples(built_in_rows(kit))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _abilities(cell: str) -> list[tuple[list[str], list[str]]]:
    """The words before and after each colon."""
    pieces = (piece.partition(":") for piece in re.split(r"[|;\n]", cell))
    pairs = ((_words(head), _words(step)) for head, colon, step in pieces if colon)
    return [(head, step) for head, step in pairs if head and step]
