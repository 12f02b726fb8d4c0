"""What tuning aims for: a measure or a card's effect, and the range that it should lie in."""

import re
from typing import NamedTuple

from potager.engine.errors import BadInput, quoted, suggestion
from potager.lab.figures import Figure, Unit
from potager.lab.studies.baseline import triable_pools
from potager.lab.studies.numbers import Variant, split_setting
from potager.lab.studies.readings import Measure, Reading, measures_of
from potager.sheets.spelling import name_key

_NUMBER = r"([-+−]?\d{1,9}(?:\.\d{1,9})?)\s*%?"
_RANGE = re.compile(rf"{_NUMBER}\s*(?:\.\.|to|-|–)\s*{_NUMBER}")
_SEATS, _DECKS = "seats", "decks"


class Target(NamedTuple):
    name: str
    low: float
    high: float
    measure: Measure | None  # None for the card of this name.

    @property
    def unit(self) -> Unit:
        return self.measure.unit if self.measure else "points"

    def figure(self, reading: Reading) -> Figure:
        if self.measure:
            return reading.figure(self.measure)
        card = reading.card(self.name)
        return card.effect if card else Figure()


def target_names(variant: Variant) -> list[dict[str, str]]:
    measures = measures_of([variant])
    found = [(each.name, "percent" if each.unit == "share" else "", each.about) for each in measures]
    if _group(measures, "seat"):
        found.append((_SEATS, "points", "Each seat’s distance from its fair share"))
    if _group(measures, "deck"):
        found.append((_DECKS, "percent", "Each deck’s wins against the field"))
    found += [(name, "points", "Its effect on winning") for name in _cards(variant)]
    return [{"name": name, "unit": unit, "about": about} for name, unit, about in found]


def _group(measures: list[Measure], kind: str) -> list[Measure]:
    return [measure for measure in measures if measure.key.startswith(kind + "\t") and measure.fair]


def _cards(variant: Variant) -> list[str]:
    return [name for pool in triable_pools(variant.rules) for name in pool.cards]


def read_targets(typed: str, variant: Variant) -> list[Target]:
    """One, or one for each seat or deck."""
    name, ends = split_setting(typed, "--target", "turns=12..15")
    found = _RANGE.fullmatch(ends)
    low, high = (float(end.replace("−", "-")) for end in found.groups()) if found else (0.0, 0.0)
    if low >= high:
        raise BadInput(
            f"The target for {name} is a range from low to high, as in 45..55, not {quoted(ends)}."
        )
    wanted, measures = name_key(name), measures_of([variant])
    if wanted == _SEATS and (seats := _group(measures, "seat")):
        return [
            Target(each.name, (each.fair or 0) + low / 100, (each.fair or 0) + high / 100, each)
            for each in seats
        ]
    chosen = [each for each in measures if name_key(each.name) in (wanted, f"{wanted} wins")]
    if chosen := chosen or _group(measures, "deck") * (wanted == _DECKS):
        scale = 100 if chosen[0].unit == "share" else 1
        return [Target(each.name, low / scale, high / scale, each) for each in chosen]
    for card in _cards(variant):
        if name_key(card) == wanted:
            return [Target(card, low / 100, high / 100, None)]
    advice = suggestion(name, [each["name"] for each in target_names(variant)])
    raise BadInput(f"There is no measure called {quoted(name)}.{advice} `potager lab numbers` lists them.")
