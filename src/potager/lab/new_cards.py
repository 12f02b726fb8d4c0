"""The cards of a set that its game does not ship as they are, which a study tries first."""

import potager
from potager.engine.kit import Row
from potager.lab.rules import Rules, playtest_of

FEW_NEW_CARDS = 12
_NO_MATTER = ("name", "stand-in")


def new_cards(rules: Rules) -> list[str]:
    """Those with new names, then those with changed effects, and then those with changed figures.

    A later group is left out if it would make too many. The expansion counts only if nothing else does.
    """
    playtest = playtest_of(rules)
    kit = playtest.kit
    cards = {face.name for face in kit.cards(playtest.game)}
    rows = [row for row in rules.rows if row["name"] in cards]
    for options in [{"expansion": True}] * (kit.expansion is not None) + [{}]:
        shipped = {row["name"]: row for row in kit.card_rows(potager.load(rules.game, **options))}
        designs = set(map(_design, shipped.values()))
        groups: tuple[list[str], ...] = ([], [], [])
        for row in rows:
            old = shipped.get(row["name"])
            if old is None and _design(row) not in designs:
                groups[0].append(row["name"])
            elif old is not None and _design(row) != _design(old):
                groups[1 + (row.get("effect", "") == old.get("effect", ""))].append(row["name"])
        found: list[str] = []
        for group in groups:
            found += group * (not found or len(found) + len(group) <= FEW_NEW_CARDS)
        if found:
            return found
    return []


def _design(row: Row) -> frozenset[tuple[str, str]]:
    return frozenset((column, cell) for column, cell in row.items() if cell and column not in _NO_MATTER)
