"""Reads a set from the rows of its sheet."""

import re
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Final

from potager.abilities.grammar import MAX_ABILITIES, MAX_EFFECT_LENGTH, Effect
from potager.abilities.wording import spelling
from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.kit import CellNote, Row
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.cards import decks
from potager.games.nabis.cards.card_set import CardSet
from potager.games.nabis.cards.card_types import Card
from potager.games.nabis.cards.decks import Deck
from potager.games.nabis.rules.board_verbs import CreateDescribed, CreateNamed
from potager.games.nabis.sheet import ability_checks, dead_abilities, preparing, rewriting, usual_rows
from potager.games.nabis.sheet.language import LANGUAGE
from potager.sheets.built_in import read_rows
from potager.sheets.cells import Cells, start_check
from potager.sheets.limits import MAX_FAULTS, MAX_LIST_CELL_LENGTH

DECK: Final = "deck"
TOKEN: Final = "token"
PEST_TOKEN: Final = "pest token"
DECK_LIST: Final = "deck list"
COLUMNS: Final = [
    "name",
    "kind",
    "color",
    "cost",
    "power",
    "toughness",
    "effect",
    DECK_LIST,
    "stand-in",
    "tags",
]
MAX_FIGURE: Final = 999

_FIGURES: Final = ("power", "toughness")
_X_COST: Final = re.compile(r"(?:^|[,+;]|\band\b)\s*x(?:\s+any)?\s*(?=$|[,+;]|and\b)", re.IGNORECASE)
_COLORLESS: Final = ("none", "colorless", "colourless")
_NO_COLOR: Final = (
    "",
    "and",
    "or",
    "any",
    "none",
    "colorless",
    "colourless",
    "multi",
    "multicolor",
    "multicolour",
)


def read_set(rows: list[Row]) -> CardSet:
    return _Reader(rows).set


class _Reader:
    def __init__(self, rows: list[Row]) -> None:
        self.cards: list[Card] = []
        self._taken: set[str] = set()
        self._runnable: list[tuple[Cells, Card]] = []  # The cards with no fault in their effect.
        self.checked, readers = start_check(usual_rows.in_our_words(rows), COLUMNS)
        deck_rows = [cells for cells in readers if self._read(cells) == DECK]
        self._add_basic_canna()
        self._find_tokens()
        self.set = CardSet(self.cards, self.checked)
        self._read_decks(deck_rows)
        if not deck_rows and not self.checked.faults:
            self._make_up_decks()
        for cells, card in self._runnable:
            for cause in [] if card.is_rich else dead_abilities.faults(card):
                cells.dead_ability(cause)

    def _read(self, cells: Cells) -> str:
        """Returns the row's kind. A row of no known kind has its other cells checked, and holds its name."""
        name = cells.name(self._taken)
        kind = cells.word("kind", [*c.KINDS, DECK, TOKEN, PEST_TOKEN])
        if kind != DECK:
            faults = len(self.checked.faults)
            self.cards.append(_read_card(cells, len(self.cards), name, kind))
            if kind and len(self.checked.faults) == faults:
                self._runnable.append((cells, self.cards[-1]))
        return kind

    def _find_tokens(self) -> None:
        by_name, listed = {card.name: card for card in self.cards}, len(self.cards)
        for cells, card in self._runnable:
            for step in [step for ability in card.abilities for step in ability.steps]:
                if isinstance(step.verb, CreateDescribed):
                    step.resource = preparing.described_token(step, self.cards).number
                elif isinstance(step.verb, CreateNamed):
                    name = str(step.source.verb.words[0])
                    if name in by_name and by_name[name].kind != c.TREATMENT:
                        step.resource = by_name[name].number
                    else:
                        cells.fault("effect", f"{quoted(name)} is never in a Garden, so it can't be a token.")
        for token in self.cards[listed:]:
            unknown = f"No card has the tag {quoted(token.tag_names[0])}."
            self.checked.notices[:] = [
                each for each in self.checked.notices if not each.text.startswith(unknown)
            ]

    def _add_basic_canna(self) -> None:
        """So that every colour can be paid for. They become part of this set."""
        present = {card.pile for card in self.cards}
        added = []
        for color, name in enumerate(c.BASIC_CANNA):
            if color in present:
                continue
            if name.casefold() not in self._taken:
                row = dict.fromkeys(COLUMNS, "") | {"name": name, "kind": "canna", "color": c.COLORS[color]}
                self.checked.rows.append(row)
                self._read(Cells(self.checked, len(self.checked.rows) - 1))
                added.append(name)
            elif not self.checked.faults:
                text = f"The set has no {c.COLORS[color]} Canna, and another row has taken the name {name!r}."
                self.checked.faults.append(CellNote(None, "name", text))
        if added:
            self.checked.notices.append(
                CellNote(None, "", f"Taken from the built-in set: {', '.join(added)}.")
            )

    def _read_decks(self, rows: list[Cells]) -> None:
        # A semicolon parts the cards, unless it could be part of a name.
        joint = "\n" if any(";" in name for name in self.set.names.exact) else "; "
        most_faults = len(self.checked.faults) + MAX_FAULTS
        for cells in rows:
            # Each unknown name is compared with every card's.
            if len(self.checked.faults) >= most_faults:
                cells.fault(DECK_LIST, f"The reading of decks stopped here, after {MAX_FAULTS} faults.")
                break
            self._read_deck(cells, joint)

    def _read_deck(self, cells: Cells, joint: str) -> None:
        for column in ("color", "cost", *_FIGURES, "effect"):
            cells.leave_empty(column, f"A deck has only a name and a {DECK_LIST}.")
        typed = cells.text(DECK_LIST)
        listed = self.set.lists.read(typed if joint == "\n" else re.sub(r";[; ]*\n?", "\n", typed))
        deck = Deck(cells.text("name"), {self.set.names.exact[name]: n for name, n in listed.cards.items()})
        standard = joint.join(self.set.lists.write("", listed.cards).splitlines())
        faults = [fault.text for fault in listed.faults]
        if len(standard) > MAX_LIST_CELL_LENGTH:  # It is what is stored, and must be read again.
            faults.append(
                f"With a count for each card, the list is over {MAX_LIST_CELL_LENGTH:,} characters."
            )
        for fault in faults or decks.errors(deck, self.cards, None):
            cells.fault(DECK_LIST, fault)
        for notice in listed.notices:
            cells.notice(DECK_LIST, notice.text)
        if not faults:
            cells.row[DECK_LIST] = standard
            for warning in decks.warnings(deck, self.cards) if not self.checked.faults else []:
                cells.notice(DECK_LIST, warning)
        self.set.decks.append(deck)

    def _make_up_decks(self) -> None:
        self.set.decks = decks.made_up(self.cards)
        if self.set.decks:
            names = ", ".join([deck.name for deck in self.set.decks])
            self.checked.notices.append(
                CellNote(None, "", f"The sheet lists no deck, so these are made up: {names}.")
            )
        else:
            self.checked.faults.append(CellNote(None, "kind", "The set has no cards but Canna."))


def _read_card(cells: Cells, number: int, name: str, word: str) -> Card:
    """A token is a Plant if it has figures, and otherwise an Heirloom, unless it is said to be a Pest."""
    cells.leave_empty(DECK_LIST, f"Only a row of kind {DECK} has a {DECK_LIST}.")
    is_token = word in (TOKEN, PEST_TOKEN)
    kind = c.KINDS.index(word) if word in c.KINDS else c.PEST if word == PEST_TOKEN else -1
    if kind == c.CANNA and cells.text("cost").casefold() != "free":
        cells.leave_empty("cost", "A Canna is added to the Garden for nothing.")
    cost, costs_x = _cost(cells)
    fights = _fights(cells, kind)
    if word == TOKEN:
        kind = c.PLANT if fights else c.HEIRLOOM
    effect, expanded = _effect(cells, kind, lambda cell: _works(cells, name, word, cell))
    colors = _colors(cells, name, kind == c.CANNA, "add" in cells.text("effect"))
    most = max(cost[: c.ANY_COLOR])
    color = colors[0] if colors else cost.index(most) if most else -1
    card = Card(
        number, name, c.PLANT if kind == -1 else kind, fights, cost, LANGUAGE.abilities(expanded), color
    )
    card.tags |= sum([1 << c.FIRST_COLOR + each for each in colors if kind == c.CANNA or is_token])
    card.tags |= c.TOKEN if is_token else 0
    card.costs_x = costs_x
    LANGUAGE.describe(card, effect, cells.tags())
    preparing.prepare(card, colors)
    card.stand_in = cells.text("stand-in")
    if fights:
        for column in _FIGURES:
            cells.row[column] = "0" if cells.text(column) == "*" else cells.row[column]
        card.power, card.toughness = [cells.number(column, 0, MAX_FIGURE) for column in _FIGURES]
        if cells.text("toughness") == "0" and not card.is_rich:
            cells.notice("toughness", "With no toughness it dies as it arrives, unless something boosts it.")
    for cause in ability_checks.faults(card) if kind != -1 else []:
        cells.fault("effect", cause)
    if kind == c.TREATMENT and not cells.text("effect"):
        cells.notice("effect", "A Treatment with no effect does nothing.")
    return card


def _works(cells: Cells, name: str, word: str, effect: str) -> bool:
    checked, trial = cells.trial("effect", effect)
    card = _read_card(trial, 0, name, word)
    is_sound = not any(fault.column == "effect" for fault in checked.faults)
    return is_sound and (card.is_rich or not word or not dead_abilities.faults(card))


def _cost(cells: Cells) -> tuple[list[int], bool]:
    """And whether it has an X."""
    rest, has_x = _X_COST.subn("", cells.text("cost"), count=1)
    if has_x:
        cells.row["cost"] = rest.strip(" ,+;")
    cost = cells.cost("cost", [*c.COLORS, "any"])
    if has_x:
        cells.row["cost"] = f"{cells.row['cost']}, X any" if any(cost) else "X any"
    return cost, bool(has_x)


def _effect(cells: Cells, kind: int, can_have: Callable[[str], bool]) -> tuple[Effect, Effect]:
    """As it is kept, and as the rules run it."""
    parsed = cells.effect(LANGUAGE.vocabulary, can_have)
    try:
        effect = rewriting.spelt_out(parsed, kind)
        expanded = rewriting.with_keywords_expanded(effect)
    except BadInput as error:
        cells.fault("effect", str(error))
        return (), ()
    if len([each for each in expanded if each.steps]) > MAX_ABILITIES:
        cells.fault("effect", f"A card can have {MAX_ABILITIES} abilities, with those of its keywords.")
        return (), ()
    if effect != parsed:
        if len(spelling(effect)) > MAX_EFFECT_LENGTH:
            cells.fault("effect", f"Spelt out, the effect is over {MAX_EFFECT_LENGTH} characters.")
            return (), ()
        cells.row["effect"] = spelling(effect)
    return effect, expanded


def _fights(cells: Cells, kind: int) -> bool:
    if kind in (c.PEST, -1):
        for column in _FIGURES:
            cells.drop_dash(column)
        if any(cells.text(column) not in ("", "0") for column in _FIGURES):
            return True
    if kind != c.PLANT:
        for column in _FIGURES:
            cells.leave_empty(column, "Only Plants and Pests have power and toughness.")
    return kind == c.PLANT


def _colors(cells: Cells, name: str, is_canna: bool, adds_mana: bool) -> list[int]:
    """Those in its cell. A Canna taps for any one of them."""
    cells.drop_dash("color")
    typed = cells.text("color") or (name if is_canna and name in c.BASIC_CANNA else "")
    known = {word.casefold(): at % c.ANY_COLOR for at, word in enumerate([*c.COLORS, *c.BASIC_CANNA])}
    words = [word for word in re.split(r"[\s,/+&-]+", typed.casefold()) if word not in _NO_COLOR]
    strangers = [word for word in words if word not in known]
    colors = [known[word] for word in dict.fromkeys(words) if word in known]
    if strangers:
        cells.fault("color", f"{quoted(typed)} is not a colour.{suggestion(strangers[0], c.COLORS)}")
    elif is_canna and not colors and typed.casefold() in _COLORLESS:
        cells.row["color"] = _COLORLESS[0]
    elif is_canna and not (colors or adds_mana):
        cells.fault("color", f"A Canna taps for a colour. Choose from: {', '.join(c.COLORS)}, or none.")
    else:
        cells.row["color"] = ", ".join([c.COLORS[color] for color in colors])
    return list(dict.fromkeys(colors))


@cache
def built_in() -> CardSet:
    return read_set(
        read_rows(files("potager.games.nabis.cards").joinpath("cards.csv").read_text(encoding="utf-8"))
    )
