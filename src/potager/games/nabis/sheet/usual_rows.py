"""Reads the trade's usual kinds, costs and tokens in a sheet's rows."""

import re
from typing import Final

from potager.engine.kit import Row
from potager.games.nabis.sheet.symbols import SYMBOLS, cost_words

# With what the word adds to the effect, if that doesn't say it.
_KINDS: Final = {
    "creature": ("plant", ""),
    "artifact creature": ("plant", ""),
    "land": ("canna", ""),
    "artifact": ("heirloom", ""),
    "equipment": ("heirloom", ""),
    "enchantment": ("pesticide", ""),
    "aura": ("pesticide", ""),
    "instant": ("treatment", ""),
    "sorcery": ("treatment", "slow"),
    "plant token": ("token", ""),
}
_TOKENS: Final = {
    "Treasure": "tap sacrifice this: add 1 any",
    "Food": "tap pay 2 any, sacrifice this: heal 3",
    "Clue": "pay 2 any, sacrifice this: draw 1",
}


def in_our_words(rows: list[Row]) -> list[Row]:
    """With a row after them for each of the usual tokens that they make and don't list."""
    names = {row.get("name", "").strip().casefold() for row in rows}
    effects = "\n".join(row.get("effect", "") for row in rows).casefold()
    tokens = [
        {"name": name, "kind": "token", "effect": effect}
        for name, effect in _TOKENS.items()
        if name.casefold() not in names and re.search(rf"(?:create|make) \w+ \W?{name.casefold()}\b", effects)
    ]
    return [*map(_row, rows), *tokens]


def _row(row: Row) -> Row:
    kind, keyword = _KINDS.get(row.get("kind", "").strip().casefold(), (row.get("kind", ""), ""))
    cost = row.get("cost", "").strip()
    changed = {"kind": kind}
    if re.fullmatch(rf"{SYMBOLS}|X?[0-9]{{0,2}}[GBUR]+", cost):
        changed["cost"] = cost_words(cost).replace(" and ", ", ")
    if keyword:
        changed["effect"] = f"{keyword} | {row.get('effect', '')}"
    return row | changed
