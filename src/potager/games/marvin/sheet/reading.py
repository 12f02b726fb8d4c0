"""Reads the rows of a sheet into a card set, and notes their faults."""

from functools import cache, partial
from importlib.resources import files
from typing import Final

from potager.engine.errors import nearest, quoted
from potager.engine.kit import CellNote, Row
from potager.games.marvin.cards.card_set import (
    BUYS,
    GARDEN_HEALTH,
    GNOME_HONEY,
    GNOME_PRICE,
    GNOME_REQUIRES,
    MAX_PLAYERS,
    MIN_PLAYERS,
    ZONE_SIZE,
    CardSet,
)
from potager.games.marvin.cards.card_types import (
    EFFECT,
    FAMILIES,
    GNOME,
    KINDS,
    STARTER,
    STOCKED,
    THREAT,
    Card,
)
from potager.games.marvin.rules.player_verbs import GainActions, GainBuys
from potager.games.marvin.sheet import ability_checks, dead_abilities, traits
from potager.games.marvin.sheet.language import LANGUAGE
from potager.sheets.built_in import read_rows
from potager.sheets.cells import TAGS, Cells, start_check

STARTERS: Final = 10
MAX_STARTERS: Final = 100
MAX_COPIES: Final = 999
MAX_GARDEN_CARDS: Final = 5000
MAX_STOCK: Final = 1000
MAX_FIGURE: Final = 999

SETTING: Final = "setting"
# The least and the most of each.
_SETTINGS: Final = {
    "short game": (ZONE_SIZE, MAX_GARDEN_CARDS),
    "medium game": (ZONE_SIZE, MAX_GARDEN_CARDS),
    "long game": (ZONE_SIZE, MAX_GARDEN_CARDS),
    GNOME_PRICE: (0, MAX_FIGURE),
    GNOME_HONEY: (0, MAX_FIGURE),
    GNOME_REQUIRES: (0, MAX_FIGURE),
    GARDEN_HEALTH: (1, 99),
    BUYS: (1, 99),  # A set need not have it.
}
_CHART: Final = [f"{players} players" for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
_FIGURES: Final = ["cost", "purchase", "combat", "strength", "honey"]
_FOR_SALE: Final = ["cost", "purchase", "combat", "honey"]
# The figures that each kind has, in the order of KINDS.
_FIGURES_OF: Final = [
    ["purchase", "combat", "honey"],
    _FOR_SALE,
    _FOR_SALE,
    _FOR_SALE,
    ["strength", "honey"],
    [],
    ["cost", "honey"],
]
COLUMNS: Final = ["name", "kind", "family", "count", *_FIGURES, "effect", TAGS, *_CHART, "stand-in"]


def read_set(rows: list[Row]) -> CardSet:
    reader = _Reader(rows)
    cards = CardSet(reader.cards, reader.settings, reader.checked)
    if reader.has_right_counts:
        cards.list_copies({name for card in cards.cards for name in traits.gained_by_name(card)})
    cards.is_extended = BUYS in cards.settings or any(traits.is_extended(card) for card in cards.cards)
    cards.has_wards = any(traits.has_ward(card) for card in cards.cards)
    return cards


def _with_family_as_tag(row: Row) -> Row:
    """The rules know four families, all of effect cards. Any other is a tag, unless it looks like a slip."""
    family, kind = row.get("family", ""), row.get("kind", "").casefold()
    if kind not in KINDS or not family[:1].isalpha() or family.casefold() == "n/a":
        return row
    if nearest(family.casefold(), FAMILIES, 80):
        return row
    return row | {"family": "", TAGS: f"{row.get(TAGS, '')}, {family}"}


class _Reader:
    def __init__(self, rows: list[Row]) -> None:
        self.cards: list[Card] = []
        self.settings: dict[str, list[int]] = {}
        self._names: set[str] = set()
        self._gnome: Cells | None = None
        self._runnable: list[tuple[Cells, Card]] = []  # The cards with no fault in their effect.
        self.checked, readers = start_check([_with_family_as_tag(row) for row in rows], COLUMNS)
        for cells in readers:
            self._read(cells)
        self._add_what_is_missing()
        self._take_gnomes_figures()
        self.has_right_counts = self._count_copies()
        self._find_dead_abilities()
        self._note_idle_gains()

    def _take_gnomes_figures(self) -> None:
        """A number in the Gnome's own row stands for every player count."""
        gnome = next(card for card in self.cards if card.kind == GNOME)
        for name, column, figure in [(GNOME_PRICE, "cost", gnome.price), (GNOME_HONEY, "honey", gnome.honey)]:
            if self._gnome is not None and self._gnome.text(column):
                self.settings[name] = [figure] * len(_CHART)

    def _find_dead_abilities(self) -> None:
        is_health_read = not any(fault.column in _CHART for fault in self.checked.faults)
        full_health = max(self.settings[GARDEN_HEALTH]) if is_health_read else _SETTINGS[GARDEN_HEALTH][1]
        for cells, card in self._runnable:
            for cause in dead_abilities.faults(card, full_health):
                cells.dead_ability(cause)

    def _note_idle_gains(self) -> None:
        """Actions and buys are unlimited here, unless a set makes them scarce."""
        idle: dict[type, str] = {}
        if BUYS not in self.settings:
            idle[GainBuys] = f"Buys are unlimited, so more do nothing. The setting {BUYS!r} limits them."
        if not any(cost.third for card in self.cards for each in card.abilities for cost in each.costs):
            idle[GainActions] = (
                "Nothing costs an action, so more do nothing. Use 'once pay 1 action:' on some cards."
            )
        for cells, card in self._runnable:
            for step in [step for each in card.abilities for step in each.steps if type(step.verb) in idle]:
                if text := idle.pop(type(step.verb), ""):
                    cells.notice("effect", text)

    def _read(self, cells: Cells) -> None:
        cells.name(self._names)
        kind = self._kind(cells)
        if kind == SETTING:
            self._read_setting(cells)
        else:
            self._read_card(cells, KINDS.index(kind) if kind else -1)

    def _kind(self, cells: Cells) -> str:
        typed = cells.text("kind").casefold()
        if typed in FAMILIES and cells.text("family").casefold() in ("", typed):
            cells.row.update({"kind": KINDS[EFFECT], "family": typed})
        return cells.word(
            "kind", [*KINDS, SETTING], SETTING if cells.text("name").casefold() in _SETTINGS else None
        )

    def _read_setting(self, cells: Cells) -> None:
        name = cells.word("name", list(_SETTINGS))
        for column in ["family", "count", *_FIGURES, "effect", TAGS]:
            cells.leave_empty(column, "A setting's numbers go in the columns '2 players' to '5 players'.")
        if name:
            least, most = _SETTINGS[name]
            self.settings[name] = [cells.number(column, least, most) for column in _CHART]

    def _read_card(self, cells: Cells, kind: int) -> None:
        """With a kind of -1, the other cells are only checked."""
        count = cells.number("count", 0, MAX_COPIES, 1)
        figures = {column: _figure(cells, column, kind) for column in _FIGURES}
        for column in _CHART:
            cells.leave_empty(column, "Only settings have numbers by player count.")
        family = cells.word("family", FAMILIES, "") if kind in (EFFECT, -1) else ""
        if kind not in (EFFECT, -1):
            cells.leave_empty("family", "Only effect cards have a family.")
        tags = cells.tags()
        faults = len(self.checked.faults)
        effect = cells.effect(LANGUAGE.vocabulary, None if kind == -1 else partial(_works, cells, kind))
        if kind == -1:
            return
        card = Card(len(self.cards), cells.text("name"), kind, family, LANGUAGE.abilities(effect))
        card.count = count
        card.price = figures["strength" if kind == THREAT else "cost"]
        card.purchase, card.combat, card.honey = figures["purchase"], figures["combat"], figures["honey"]
        card.stand_in = cells.text("stand-in")
        traits.describe(card, effect, tags)
        for cause in ability_checks.faults(card):
            cells.fault("effect", cause)
        self.cards.append(card)
        if len(self.checked.faults) == faults:
            self._runnable.append((cells, card))
        if kind == GNOME:
            if self._gnome is not None:
                cells.fault("kind", f"A set has one gnome, and {quoted(self._gnome.text('name'))} is it.")
            elif count != 1:
                cells.fault("count", "A set has one copy of the gnome.")
            self._gnome = self._gnome or cells

    def _add_what_is_missing(self) -> None:
        """Settings and the Gnome come from the built-in set, and become part of this one."""
        wanted = [name for name in _SETTINGS if name not in self.settings and name != BUYS]
        if not wanted and self._gnome is not None:
            return
        added = []
        for row in _built_in_rows():
            if row["name"] in wanted or (row["kind"] == KINDS[GNOME] and self._gnome is None):
                if row["name"].casefold() in self._names and not self.checked.faults:
                    text = f"The set has no {row['kind']} {row['name']!r}, and a card has taken that name."
                    self.checked.faults.append(CellNote(None, "name", text))
                self.checked.rows.append(dict(row))
                self._names.discard(row["name"].casefold())
                self._read(Cells(self.checked, len(self.checked.rows) - 1))
                added.append(row["name"])
        self.checked.notices.append(CellNote(None, "", f"Taken from the built-in set: {', '.join(added)}."))

    def _count_copies(self) -> bool:
        starters = sum(card.count for card in self.cards if card.kind == STARTER)
        stock = sum(card.count for card in self.cards if card.marks & STOCKED)
        garden = sum(
            card.count
            for card in self.cards
            if card.kind not in (STARTER, GNOME) and not card.marks & STOCKED
        )
        faults = [f"The stock has {stock} cards, and the limit is {MAX_STOCK}."] if stock > MAX_STOCK else []
        if not 0 < starters <= MAX_STARTERS:
            faults.append(f"The set has {starters} starters. It needs from 1 to {MAX_STARTERS}, usually ten.")
        elif starters != STARTERS:
            self.checked.notices.append(
                CellNote(None, "count", f"Players start with {starters} cards, not ten.")
            )
        if not ZONE_SIZE <= garden <= MAX_GARDEN_CARDS:
            faults.append(
                f"The set has {garden} allies, tools, boons, threats and effects, counting copies. "
                f"It needs from {ZONE_SIZE} to {MAX_GARDEN_CARDS}."
            )
        self.checked.faults.extend([CellNote(None, "count", text) for text in faults])
        return not faults


def _works(cells: Cells, kind: int, cell: str) -> bool:
    """So that an error suggests only a cell that would."""
    checked, trial = cells.trial("effect", cell)
    effect = trial.effect(LANGUAGE.vocabulary)
    card = Card(0, "", kind, "", LANGUAGE.abilities(effect))
    traits.describe(card, effect, [])
    return not (checked.faults or ability_checks.faults(card))


def _figure(cells: Cells, column: str, kind: int) -> int:
    if kind != -1 and column not in _FIGURES_OF[kind]:
        instead = {("cost", THREAT): " Did you mean strength?", ("combat", THREAT): " Did you mean strength?"}
        cells.leave_empty(
            column, f"A card of kind {KINDS[kind]} has no {column}.{instead.get((column, kind), '')}"
        )
        return 0
    cells.drop_dash(column)
    is_price = column in ("cost", "strength") and kind not in (GNOME, -1)
    return cells.number(
        column, -MAX_FIGURE if column == "honey" and kind != GNOME else 0, MAX_FIGURE, None if is_price else 0
    )


def _built_in_rows() -> list[Row]:
    return read_rows(files("potager.games.marvin.cards").joinpath("cards.csv").read_text(encoding="utf-8"))


@cache
def built_in() -> CardSet:
    return read_set(_built_in_rows())
