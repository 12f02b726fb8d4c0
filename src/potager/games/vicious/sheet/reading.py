"""Checks the rows of a sheet, and makes a set of them. A sheet gives counts, costs and Plants' names."""

from functools import cache
from importlib.resources import files
from typing import Final

from potager.engine.errors import quoted, suggestion
from potager.engine.kit import CellNote, CheckedRows, Row
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards.card_set import CardSet
from potager.games.vicious.cards.card_types import PLANT_NAMES, WILD, Card, is_plant
from potager.games.vicious.cards.cost import Cost, any_plants
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.rules.all_cards import NAMES, VERBS
from potager.games.vicious.rules.verb import CardVerb
from potager.model.cards import NO_CARD
from potager.model.language import ability_of
from potager.sheets.built_in import read_rows
from potager.sheets.cells import Cells, refuse_faults, start_check
from potager.sheets.spelling import name_key

COLUMNS: Final = ("name", "kind", "category", "count", "cost", "stand-in")

_KINDS: Final = tuple(c.KINDS.values())
_VERBS: Final = dict(enumerate(VERBS, len(PLANT_NAMES)))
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
def built_in() -> CardSet:
    return read_set(_built_in_rows())


def read_set(rows: list[Row]) -> CardSet:
    checked, entries = read_entries(rows)
    refuse_faults(checked)
    cards = [Card(number, name, c.PLANT, CardVerb(), []) for number, name in enumerate(PLANT_NAMES)]
    cards += [_card(number, verb) for number, verb in _VERBS.items()]
    plant_names: list[list[str]] = [[] for _ in PLANT_NAMES]
    for entry in entries:
        card = cards[entry.card]
        card.count += entry.count
        card.cost = entry.cost
        if card.kind == c.SPECIALIST:
            card.cost_to_use = entry.cost
        elif card.kind == c.PLANT:
            plant_names[entry.card] += [entry.cells.text("name")] * entry.count
    named = {entry.card for entry in entries}
    listed = [card for card in cards if not card.is_added or card.number in named]
    return CardSet(checked.rows, cards, listed, plant_names)


def _card(number: int, verb: CardVerb) -> Card:
    """What the rules often ask is copied from the class, whose attributes are slow to read."""
    wording = verb.text.removesuffix(".")
    abilities = [ability_of(verb, wording, int(verb.is_once_a_turn))] if verb.is_usable else []
    card = Card(number, verb.name, verb.kind, verb, abilities)
    card.is_added = verb.name not in _in_the_file()
    card.is_used_by_rivals = verb.is_used_by_rivals
    card.cost_to_use = any_plants(verb.harvests)
    card.discount = verb.discount
    card.modifier = verb.modifier
    return card


@cache
def _file_rows() -> list[Row]:
    return read_rows(files("potager.games.vicious.cards").joinpath("cards.csv").read_text("utf-8"))


@cache
def _in_the_file() -> set[str]:
    return {row["name"] for row in _file_rows()}


def _built_in_rows() -> list[Row]:
    """A card that has no row in cards.csv has the count and cost of its class."""
    return _file_rows() + [
        dict.fromkeys(COLUMNS, "")
        | {"name": verb.name, "kind": c.KINDS[verb.kind], "count": str(verb.count), "cost": verb.cost}
        for verb in VERBS
        if verb.name not in _in_the_file()
    ]


def _kind_of(card: int) -> str:
    return c.KINDS[_VERBS[card].kind if card in _VERBS else c.PLANT]


def _is_victory(card: int) -> bool:
    return _kind_of(card) in ("victory", "vicious")


def read_entries(rows: list[Row]) -> tuple[CheckedRows, list[Entry]]:
    """The entries can be trusted if the rows have no faults."""
    checked, readers = start_check(rows, COLUMNS)
    known = {name_key(row["name"]): row for row in _file_rows()}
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
        card = _named_card(cells, kind)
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
        cells.fault("name", f"{quoted(name)} is a {_kind_of(namesake)} card. Give the Plant another name.")
        return NO_CARD
    if not cells.text("category"):
        cells.row["category"] = usual.get("category", "") if namesake == NO_CARD else NAMES[namesake]
    if not cells.text("category"):
        cells.fault("category", f"A new Plant needs a category: {', '.join(PLANT_NAMES)}.")
        return NO_CARD
    card = _KEYS.get(cells.word("category", PLANT_NAMES), NO_CARD)
    if NO_CARD not in (card, namesake) and card != namesake:
        cells.fault("category", f"A Plant called {quoted(name)} must be of the category {NAMES[namesake]}.")
    return card


def _named_card(cells: Cells, kind: str) -> int:
    name = cells.text("name")
    if not kind or not name:
        return NO_CARD
    if cells.text("category"):
        cells.fault("category", "Only a Plant has a category. Leave the cell empty.")
    card = _KEYS.get(name_key(name), NO_CARD)
    if card == NO_CARD:
        near = suggestion(name, [verb.name for verb in VERBS if c.KINDS[verb.kind] == kind])
        cells.fault("name", f"The rules have no {kind} card {quoted(name)}; only Plants can be new.{near}")
    elif _kind_of(card) != kind:
        cells.fault("kind", f"{quoted(name)} is of the kind {_kind_of(card)!r}, and that can't be changed.")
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
    elif free and card in _VERBS and not _VERBS[card].may_be_free:
        cells.fault("cost", f"A free {NAMES[card]} could fetch another, and the turn might never end.")
    elif not cells.text("cost") and _is_victory(card):
        cells.fault("cost", "A Victory Card needs a cost, such as '3 herb, 3 any', or 'free'.")
    return Cost(amounts[:CATEGORIES], amounts[CATEGORIES])


def _check_set(checked: CheckedRows, entries: list[Entry]) -> None:
    """A row with a fault gets the benefit of the doubt, so that one slip is one fault."""
    doubtful = {checked.rows[fault.index]["kind"] for fault in checked.faults if fault.index is not None}
    if not doubtful <= set(_KINDS):
        return
    counts = [0] * len(NAMES)
    for entry in entries:
        if entry.card != NO_CARD:
            counts[entry.card] += entry.count
    victory = sum(counts[card] for card, verb in _VERBS.items() if verb.kind == c.VICTORY)
    if victory < _MIN_VICTORY_CARDS and "victory" not in doubtful:
        text = f"The set needs at least {_MIN_VICTORY_CARDS} cards of the kind 'victory', and has {victory}."
        checked.faults.append(CellNote(None, "", text))
    if "plant" in doubtful:
        return
    rooted, plants = sum(counts[:CATEGORIES]), sum(counts[: len(PLANT_NAMES)])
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
        if _is_victory(entry.card):
            entry.cells.fault("cost", text)
        else:
            entry.cells.notice("cost", text)
