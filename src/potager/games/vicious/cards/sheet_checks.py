"""Checks the rows of a card set. Abilities are in Python, so a sheet sets counts, costs and Plants."""

from functools import cache
from importlib.resources import files
from typing import Final

from potager.engine.errors import quoted, suggestion
from potager.engine.kit import CellNote, CheckedRows, Row
from potager.games.vicious.cards.card_types import (
    BOTANIST,
    CARDS,
    CATEGORIES,
    CURMUDGEON,
    FIRST_SPECIALIST,
    FIRST_VICIOUS,
    FIRST_VICTORY,
    NAMES,
    NO_CARD,
    WILD,
    is_plant,
    kind_of,
)
from potager.games.vicious.cards.cost import Cost
from potager.sheets.built_in import read_rows
from potager.sheets.cells import Cells, start_check
from potager.sheets.spelling import name_key

COLUMNS: Final = ("name", "kind", "category", "count", "cost", "stand-in")

_KINDS: Final = ("plant", "specialist", "victory", "vicious")
_ICONS: Final = (*NAMES[:CATEGORIES], "any")
_KEYS: Final = {name_key(name): card for card, name in enumerate(NAMES)} | {"wild bloom": WILD}
_MAX_NAME: Final = 60
_MAX_PLANT_COPIES: Final = 200
_MAX_PLANTS: Final = 1000
_MAX_SPECIALIST_COPIES: Final = 30
# The table lists every way to pay, and past these the ways run into many thousands.
_MAX_SPECIALIST_COST: Final = 6
_MAX_VICTORY_COST: Final = 12
# Enough for six first hands, and for the usual end of a season.
_MIN_PLANTS: Final = 18
_MIN_VICTORY_CARDS: Final = 3


class Entry:
    """One row, as the rules take it."""

    def __init__(self, cells: Cells, card: int, count: int, cost: Cost) -> None:
        self.cells = cells
        self.card = card
        self.count = count
        self.cost = cost


@cache
def built_in_rows() -> list[Row]:
    return read_rows(files("potager.games.vicious.cards").joinpath("cards.csv").read_text("utf-8"))


def read_entries(rows: list[Row]) -> tuple[CheckedRows, list[Entry]]:
    """The entries can be trusted if the rows have no faults."""
    checked, readers = start_check(rows, COLUMNS)
    known = {name_key(row["name"]): row for row in built_in_rows()}
    entries = [_entry(cells, known) for cells in readers]
    seen: set[str] = set()
    for cells in readers:
        name = cells.text("name")
        if name and name_key(name) in seen:
            cells.fault("name", f"{quoted(name)} is in the set twice. Keep one row.")
        seen.add(name_key(name))
    _check_set(checked, entries)
    return checked, entries


def _entry(cells: Cells, known: dict[str, Row]) -> Entry:
    name = cells.text("name")
    usual = known.get(name_key(name), {})
    if not name:
        cells.fault("name", "The cell is empty. Every card has a name.")
    kind = cells.word("kind", _KINDS)
    if kind == "plant":
        card = _plant(cells, usual)
        most = _MAX_PLANT_COPIES
    else:
        card = _named_rule(cells, kind)
        most = _MAX_SPECIALIST_COPIES if kind == "specialist" else _MAX_PLANT_COPIES
    count = cells.number("count", 0, most)
    if kind in ("victory", "vicious") and count > 1:
        cells.fault("count", "The rules allow one of each Victory Card. Give 1, or 0 to leave it out.")
    return Entry(cells, card, count, _cost(cells, kind, card))


def _plant(cells: Cells, usual: Row) -> int:
    name = cells.text("name")
    namesake = _KEYS.get(name_key(name), NO_CARD)
    if len(name) > _MAX_NAME:
        cells.fault("name", f"A name may have at most {_MAX_NAME} characters, and this has {len(name)}.")
    elif name.startswith("?"):
        cells.fault("name", "A name can't start with '?', which marks the back of a card.")
    elif not is_plant(namesake):
        cells.fault("name", f"{quoted(name)} is a {kind_of(namesake)} card. Give the Plant another name.")
        return NO_CARD
    if not cells.text("category"):
        cells.row["category"] = usual.get("category", "") if namesake == NO_CARD else NAMES[namesake]
    if not cells.text("category"):
        cells.fault("category", f"A new Plant needs a category: {', '.join(NAMES[:FIRST_SPECIALIST])}.")
        return NO_CARD
    card = _KEYS.get(cells.word("category", NAMES[:FIRST_SPECIALIST]), NO_CARD)
    if NO_CARD not in (card, namesake) and card != namesake:
        cells.fault("category", f"A Plant called {quoted(name)} must be of the category {NAMES[namesake]}.")
    return card


def _named_rule(cells: Cells, kind: str) -> int:
    name = cells.text("name")
    if not kind or not name:
        return NO_CARD
    if cells.text("category"):
        cells.fault("category", "Only a Plant has a category. Leave the cell empty.")
    card = _KEYS.get(name_key(name), NO_CARD)
    if card == NO_CARD:
        near = suggestion(name, [NAMES[other] for other in range(CARDS) if kind_of(other) == kind])
        cells.fault("name", f"The rules have no {kind} card {quoted(name)}; only Plants can be new.{near}")
    elif kind_of(card) != kind:
        cells.fault("kind", f"{quoted(name)} is of the kind {kind_of(card)!r}, and that can't be changed.")
        return NO_CARD
    else:
        cells.row["name"] = NAMES[card]
    return card


def _cost(cells: Cells, kind: str, card: int) -> Cost:
    amounts = cells.cost("cost", _ICONS)
    total, free = sum(amounts), cells.text("cost") in ("", "free")
    most = _MAX_SPECIALIST_COST if kind == "specialist" else _MAX_VICTORY_COST
    if kind == "plant" and total:
        cells.fault("cost", "A Plant costs nothing to plant. Leave the cell empty.")
    elif total > most:
        cells.fault("cost", f"This card may cost at most {most} Plants, and this cost comes to {total}.")
    elif free and card in (BOTANIST, CURMUDGEON):
        cells.fault("cost", f"A free {NAMES[card]} could fetch another, and the turn might never end.")
    elif not cells.text("cost") and card >= FIRST_VICTORY:
        cells.fault("cost", "A Victory Card needs a cost, such as '3 herb, 3 any', or 'free'.")
    return Cost(amounts[:CATEGORIES], amounts[CATEGORIES])


def _check_set(checked: CheckedRows, entries: list[Entry]) -> None:
    """A row with a fault gets the benefit of the doubt, so that one slip is one fault."""
    doubtful = {checked.rows[fault.index]["kind"] for fault in checked.faults if fault.index is not None}
    if not doubtful <= set(_KINDS):
        return
    counts = [0] * CARDS
    for entry in entries:
        if entry.card != NO_CARD:
            counts[entry.card] += entry.count
    victory = sum(counts[FIRST_VICTORY:FIRST_VICIOUS])
    if victory < _MIN_VICTORY_CARDS and "victory" not in doubtful:
        text = f"The set needs at least {_MIN_VICTORY_CARDS} cards of the kind 'victory', and has {victory}."
        checked.faults.append(CellNote(None, "", text))
    if "plant" in doubtful:
        return
    rooted, plants = sum(counts[:CATEGORIES]), sum(counts[:FIRST_SPECIALIST])
    if rooted < _MIN_PLANTS:
        text = f"The set needs at least {_MIN_PLANTS} Plants that are not wild, and has {rooted}."
        checked.faults.append(CellNote(None, "", text))
    elif plants > _MAX_PLANTS:
        text = f"The set may have at most {_MAX_PLANTS:,} Plants, and has {plants:,}."
        checked.faults.append(CellNote(None, "", text))
    else:
        for entry in entries:
            if entry.count:
                _check_payable(entry, counts)


def _check_payable(entry: Entry, counts: list[int]) -> None:
    """Wild Blooms can make up the numbers, but only in a Plot that a real Plant has started."""
    icons = entry.cost.icons
    short = [category for category in range(CATEGORIES) if icons[category] > counts[category]]
    lacking = sum(icons[category] - counts[category] for category in short)
    if lacking > counts[WILD] or any(counts[category] == 0 for category in short):
        stock = " and ".join(f"{counts[category]} {NAMES[category]}" for category in short)
        text = f"This cost can never be paid: the set has {stock} Plants."
        # A Victory Card that nobody can buy blocks its pile, while a Specialist can be discarded.
        if entry.card >= FIRST_VICTORY:
            entry.cells.fault("cost", text)
        else:
            entry.cells.notice("cost", text)
