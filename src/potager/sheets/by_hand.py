"""Which cards of a set have words that are played by hand, for whatever reports on bots' games."""

import re
from collections.abc import Iterable

from potager.engine.events import listed
from potager.engine.kit import Row

_MANUAL = re.compile(r"(?:^|\| )manual: ")


def by_hand_cards(rows: Iterable[Row]) -> list[str]:
    """The rows are in their standard spelling."""
    found = (row for row in rows if _MANUAL.search(row.get("effect", "")) and row.get("count") != "0")
    return list(dict.fromkeys(row["name"] for row in found))


def by_hand_notice(names: list[str]) -> str:
    cards = "".join(map(str, listed([[name] for name in names])))
    verb, whose = ("is", "its") if len(names) == 1 else ("are", "their")
    return f"{cards} {verb} played by hand. Bots treat {whose} words after “manual:” as blank."
