"""Sets to practise with, so that the network learns to read a card and not only to know it."""

import csv
import random
import re
from importlib.resources import files

from potager.engine.errors import BadInput
from potager.engine.kit import Kit, Row
from potager.sheets.example_rows import TAGS

_NEW_CARDS = 28
_CHANGED = 0.25  # Of the set's own cards.
_NUMBERS = ("cost", "power", "toughness", "purchase", "combat", "strength", "honey", "points", "effect")
_TRIES = 4


def varied_set(kit: Kit, rows: list[Row], seed: int) -> list[Row]:
    """Some numbers are changed, and cards are added: usual mechanics, and examples of the effect language."""
    chooser, examples, usual = random.Random(seed), kit.example_rows(), practice_cards(kit)
    varied = [_nudged(row, chooser) if chooser.random() < _CHANGED else row for row in rows]
    for number in range(_NEW_CARDS if examples else 0):
        card = chooser.choice(usual if chooser.random() < min(0.55, len(usual) / 80) else examples)
        varied.append(_new_card(card, rows, examples, chooser) | {"name": f"Practice Card {number + 1}"})
    for _ in range(_TRIES):
        faulty = {fault.index for fault in kit.check_rows(varied).faults}
        if not faulty:
            try:
                kit.load({}, varied)
            except BadInput:
                break
            return varied
        mended = [rows[at] if at in faulty else row for at, row in enumerate(varied[: len(rows)])]
        varied = mended + [row for at, row in enumerate(varied) if at >= len(rows) and at not in faulty]
    return rows


def practice_cards(kit: Kit) -> list[Row]:
    """The examples give each phrase one card, so alone they would make a usual mechanic rare."""
    file = files(f"potager.games.{kit.about.name}") / "bot" / "practice_cards.csv"
    rows = csv.DictReader(file.read_text("utf-8").splitlines())
    return [{"tags": TAGS} | {key: cell for key, cell in row.items() if cell} for row in rows]


def _new_card(example: Row, rows: list[Row], examples: list[Row], chooser: random.Random) -> Row:
    """It has the figures of one of the set's cards, and an example's ability or two."""
    card = {"effect": ""} | example
    if alike := [
        row for row in rows if row["kind"] == card["kind"] and (row.get("cost") or row.get("strength"))
    ]:
        model = chooser.choice(alike)
        kept = ("effect", "tags", *(["cost", "color"] if "X" in card.get("cost", "") else []))
        card = model | {key: card.get(key, "") for key in kept} | {"count": str(chooser.randint(2, 5))}
        if "count" not in model or model["count"] == "1":
            card["count"] = model.get("count", "")
    others = [each["effect"] for each in examples if each["kind"] == card["kind"]]
    if others and chooser.random() < 0.25:
        card["effect"] += f" | {chooser.choice(others)}"
    return _nudged({key: cell for key, cell in card.items() if cell}, chooser)


def _nudged(row: Row, chooser: random.Random) -> Row:
    """One of its numbers is 1 more or less."""
    found = [(key, match) for key in _NUMBERS for match in re.finditer(r"\b\d+\b", row.get(key, ""))]
    if not found:
        return row
    key, match = chooser.choice(found)
    number = int(match[0]) + (1 if int(match[0]) <= 1 else chooser.choice((-1, 1)))
    return row | {key: f"{row[key][: match.start()]}{number}{row[key][match.end() :]}"}
