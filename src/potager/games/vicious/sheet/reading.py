"""Checks the rows of a sheet, and makes a set of them."""

from functools import cache
from importlib.resources import files
from typing import Final

from potager.abilities.grammar import manual_words
from potager.engine.errors import quoted
from potager.engine.kit import CellNote, CheckedRows, Row
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards.card_set import CardSet
from potager.games.vicious.cards.card_types import PLANT_NAMES, WILD, Card
from potager.games.vicious.cards.cost import any_plants
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.rules.all_cards import NAMES, VERBS
from potager.games.vicious.rules.sheet_card import SheetCard
from potager.games.vicious.rules.verb import CardVerb
from potager.games.vicious.sheet.entries import CLASSES, COLUMNS, Entry, EntryReader, further_category
from potager.games.vicious.sheet.kinds import with_usual_kind
from potager.model.cards import NO_CARD
from potager.model.language import ability_of
from potager.sheets.built_in import read_rows
from potager.sheets.cells import refuse_faults, start_check
from potager.sheets.spelling import name_key

_MAX_PLANTS: Final = 1000
# Enough for six first hands, and for the usual end of a season.
_MIN_PLANTS: Final = 18
_MIN_VICTORY_CARDS: Final = 3


@cache
def built_in() -> CardSet:
    return read_set(_built_in_rows())


def read_set(rows: list[Row]) -> CardSet:
    checked, entries = read_entries(rows)
    refuse_faults(checked)
    cards = [Card(number, name, c.PLANT, CardVerb(), []) for number, name in enumerate(PLANT_NAMES)]
    cards += [_unused(number) for number in range(c.FURTHER, c.POLLINATOR)]
    cards += [_of_class(number, verb.name, verb.kind, verb) for number, verb in CLASSES.items()]
    further = _number_further(entries, cards)
    plant_names: list[list[str]] = [[] for _ in range(c.POLLINATOR)]
    for entry in entries:
        if entry.card == NO_CARD:
            _add(entry, cards)
        card = cards[entry.card]
        card.count += entry.count
        if card.kind == c.PLANT:
            plant_names[entry.card] += [entry.name] * entry.count
            if entry.card <= WILD and entry.count and (words := manual_words(entry.effect)):
                card.manual = (
                    f"{card.manual} {entry.name}: {words}".lstrip()
                )  # The rules can't tell it apart.
            continue
        card.cost, card.points, card.tag_names = entry.cost, entry.points, entry.tags
        card.effect, card.manual = entry.effect, manual_words(entry.effect)
        if card.kind & c.ANY_SPECIALIST:
            card.cost_to_use = entry.cost
    named = {entry.card for entry in entries}
    listed = [card for card in cards if card.kind and (not card.is_added or card.number in named)]
    return CardSet(checked.rows, cards, listed, plant_names, further)


def _unused(number: int) -> Card:
    return Card(number, "", 0, CardVerb(), [])


def _number_further(entries: list[Entry], cards: list[Card]) -> str:
    """Plants of the sheet's own category that play alike share a number. Returns the category."""
    groups = _further_groups(entries)
    for number, group in enumerate(groups, c.FURTHER):
        category = group[0].cells.text("category")
        card = cards[number] = _typed(number, category if len(groups) == 1 else group[0].name, group[0])
        card.title = category.title() if len(groups) == 1 else card.name
        card.points, card.tag_names = group[0].points, group[0].tags
        card.effect, card.manual = group[0].effect, manual_words(group[0].effect)
        for entry in group:
            entry.card = number
    return groups[0][0].cells.text("category") if groups else ""


def _further_groups(entries: list[Entry]) -> list[list[Entry]]:
    groups: dict[tuple[object, ...], list[Entry]] = {}
    for entry in entries:
        if entry.kind == c.PLANT and entry.is_further:
            groups.setdefault((entry.points, entry.cells.text("effect"), *entry.tags), []).append(entry)
    return list(groups.values())


def _add(entry: Entry, cards: list[Card]) -> None:
    """A built-in card that is given another effect is a new card, and its class goes unused."""
    if entry.name in NAMES:
        cards[NAMES.index(entry.name)] = _unused(NAMES.index(entry.name))
    entry.card = len(cards)
    if entry.like is None:
        cards.append(_typed(entry.card, entry.name, entry))
    else:
        cards.append(_of_class(entry.card, entry.name, entry.kind, entry.like))
    cards[-1].is_added = True


def _typed(number: int, name: str, entry: Entry) -> Card:
    built = entry.built
    assert built is not None
    card = Card(number, name, entry.kind, SheetCard(), built.abilities)
    card.is_typed = card.is_added = True
    card.is_usable = entry.kind & c.ANY_SPECIALIST != 0
    card.watched, card.scores_secretly, card.strikes_each = (
        built.watched,
        built.scores_secretly,
        built.strikes_each,
    )
    card.is_among_plants = entry.cells.text("category") != "specialist"
    return card


def _of_class(number: int, name: str, kind: int, verb: CardVerb) -> Card:
    """What the rules often ask is copied from the class, whose attributes are slow to read."""
    wording = verb.text.removesuffix(".")
    abilities = [ability_of(verb, wording, int(verb.is_once_a_turn))] if verb.is_usable else []
    card = Card(number, name, kind, verb, abilities)
    card.is_added = name not in _in_the_file()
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


def read_entries(rows: list[Row]) -> tuple[CheckedRows, list[Entry]]:
    """The entries can be trusted if the rows have no faults."""
    rows = [with_usual_kind(row) for row in rows]
    further = further_category(rows)
    checked, readers = start_check(rows, COLUMNS, [further] if further else [])
    reader = EntryReader(checked.rows, _file_rows(), further)
    entries = [reader.entry(cells) for cells in readers]
    seen: set[str] = set()
    for cells in readers:
        name = cells.text("name")
        if name and name_key(name) in seen:
            cells.fault("name", f"{quoted(name)} is in the set twice. Keep one row.")
        seen.add(name_key(name))
    for group in _further_groups(entries)[c.MAX_FURTHER :]:
        group[0].cells.fault(
            "effect",
            f"The {further} Plants can have {c.MAX_FURTHER} different effects, points and tags in all.",
        )
    for entry in [entry for entry in entries if entry.card == NO_CARD and entry.kind != c.PLANT][
        c.MAX_NEW_CARDS :
    ][:1]:
        entry.cells.fault("name", f"A set can have {c.MAX_NEW_CARDS} new cards besides its Plants.")
    _check_set(checked, entries)
    return checked, entries


def _check_set(checked: CheckedRows, entries: list[Entry]) -> None:
    """A row with a fault gets the benefit of the doubt, so that one slip is one fault."""
    doubtful = {checked.rows[fault.index]["kind"] for fault in checked.faults if fault.index is not None}
    if not doubtful <= set(c.KINDS.values()):
        return
    counts = [0] * len(NAMES)
    for entry in entries:
        if entry.card != NO_CARD:
            counts[entry.card] += entry.count
    victory = sum(entry.count for entry in entries if entry.kind == c.VICTORY)
    if victory < _MIN_VICTORY_CARDS and "victory" not in doubtful:
        text = f"The set needs at least {_MIN_VICTORY_CARDS} cards of the kind 'victory', and has {victory}."
        checked.faults.append(CellNote(None, "", text))
    if "plant" in doubtful:
        return
    rooted, plants = sum(counts[:CATEGORIES]), sum(entry.count for entry in entries if entry.kind == c.PLANT)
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
        if entry.kind & c.ANY_VICTORY:
            entry.cells.fault("cost", text)
        else:
            entry.cells.notice("cost", text)
