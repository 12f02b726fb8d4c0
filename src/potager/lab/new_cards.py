"""The cards of a set that its game does not ship as they are, which a study tries first."""

import potager
from potager.lab.rules import Rules, playtest_of

_NO_MATTER = ("stand-in",)


def new_cards(rules: Rules) -> list[str]:
    """Those that are new or changed. The cards of the game's expansion count only if there are no others."""
    playtest = playtest_of(rules)
    kit = playtest.kit
    cards = {face.name for face in kit.cards(playtest.game)}
    rows = [_cells(row) for row in rules.rows if row["name"] in cards]
    new: list[dict[str, str]] = []
    for options in [{"expansion": True}] * (kit.expansion is not None) + [{}]:
        shipped = {row["name"]: _cells(row) for row in kit.card_rows(potager.load(rules.game, **options))}
        new = new or [row for row in rows if shipped.get(row["name"]) != row]
    return [row["name"] for row in new]


def _cells(row: dict[str, str]) -> dict[str, str]:
    return {column: cell for column, cell in row.items() if cell and column not in _NO_MATTER}
