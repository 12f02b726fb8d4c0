"""Counts, costs and Plant names, from the rows of a card sheet."""

from functools import cache
from importlib.resources import files
from typing import Final, final

from potager.cards.sheet import parse_cost, parse_count, read_rows
from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.kit import Row
from potager.games.vicious.cards import CARDS, CATEGORIES, FIRST_SPECIALIST, NAMES, NUMBERS, is_plant, kind_of
from potager.games.vicious.cost import Cost

_ICONS: Final = (*NAMES[:CATEGORIES], "any")


@final
class CardSet:
    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows
        self.counts = [0] * CARDS
        self.costs = [Cost([0] * CATEGORIES, 0) for _ in range(CARDS)]
        # One name for each copy of a Plant. Only the table shows them.
        self.plant_names: list[list[str]] = [[] for _ in range(FIRST_SPECIALIST)]
        for number, row in enumerate(rows, start=2):
            try:
                self._add(row)
            except BadInput as error:
                raise BadInput(f"Card sheet, row {number}: {error}") from None

    def _add(self, row: Row) -> None:
        kind, count = row["kind"], parse_count(row["count"])
        key = row["category"] if kind == "plant" else row["name"]
        known = [name for card, name in enumerate(NAMES) if kind_of(card) == kind]
        if key not in known:
            raise BadInput(f"the rules know no {kind} called {quoted(key)}.{suggestion(key, known)}")
        card = NUMBERS[key]
        self.counts[card] += count
        if is_plant(card):
            self.plant_names[card] += [row["name"]] * count
        else:
            amounts = parse_cost(row["cost"], _ICONS)
            self.costs[card] = Cost(amounts[:CATEGORIES], amounts[CATEGORIES])


@cache
def built_in() -> CardSet:
    return CardSet(read_rows(files("potager.games.vicious").joinpath("cards.csv").read_text("utf-8")))
