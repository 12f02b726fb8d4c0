"""Counts, costs and Plant names, from the rows of a card sheet."""

from functools import cache
from typing import final

from potager.engine.kit import Row
from potager.games.vicious.cards.card_types import CARDS, CATEGORIES, FIRST_SPECIALIST, is_plant
from potager.games.vicious.cards.cost import Cost
from potager.games.vicious.cards.sheet_checks import built_in_rows, read_entries
from potager.sheets.cells import refuse_faults


@final
class CardSet:
    def __init__(self, rows: list[Row]) -> None:
        checked, entries = read_entries(rows)
        refuse_faults(checked)
        self.rows = checked.rows
        self.counts = [0] * CARDS
        self.costs = [Cost([0] * CATEGORIES, 0) for _ in range(CARDS)]
        # One name for each copy of a Plant. Only the table shows them.
        self.plant_names: list[list[str]] = [[] for _ in range(FIRST_SPECIALIST)]
        for entry in entries:
            self.counts[entry.card] += entry.count
            if is_plant(entry.card):
                self.plant_names[entry.card] += [entry.cells.text("name")] * entry.count
            else:
                self.costs[entry.card] = entry.cost


@cache
def built_in() -> CardSet:
    return CardSet(built_in_rows())
