"""Reads one row of a sheet."""

import re
from collections import Counter
from functools import partial
from typing import Final, final

from potager.abilities.grammar import Effect
from potager.abilities.wording import spelling
from potager.engine.errors import BadInput, nearest, quoted, suggestion
from potager.engine.kit import Row
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import triggers as t
from potager.games.vicious.cards.card_types import PLANT_NAMES, WILD, is_plant
from potager.games.vicious.cards.cost import FREE, Cost
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.rules.all_cards import NAMES, VERBS
from potager.games.vicious.rules.gardener_verbs import PRINTED, Points
from potager.games.vicious.rules.verb import CardVerb
from potager.games.vicious.sheet.building import Built
from potager.games.vicious.sheet.heads import with_usual_heads
from potager.games.vicious.sheet.kinds import says_it_stays, usual_category
from potager.games.vicious.sheet.language import VOCABULARY
from potager.model.cards import NO_CARD
from potager.sheets.cells import Cells
from potager.sheets.spelling import name_key

COLUMNS: Final = ("name", "kind", "category", "count", "cost", "points", "tags", "effect", "stand-in")
CLASSES: Final = dict(enumerate(VERBS, c.POLLINATOR))

_KINDS: Final = {word: kind for kind, word in c.KINDS.items()}
_ICONS: Final = (*NAMES[:CATEGORIES], "any")
_KEYS: Final = {name_key(name): card for card, name in enumerate(NAMES) if name} | {"wild bloom": WILD}
_TAKEN_WORDS: Final = ("any", "plant", "card", "plot", "back", "marker", *_KINDS)
_MAX_NAME: Final = 60
_MAX_CATEGORY: Final = 20
_MAX_PLANT_COPIES: Final = 200
_MAX_COPIES: Final = 30
_MAX_POINTS: Final = 99
# The table lists every way to pay, and past these the ways run into many thousands.
_MAX_SPECIALIST_COST: Final = 6
_MAX_VICTORY_COST: Final = 12


def plant_text(plant: int) -> str:
    if plant == WILD:
        return "Plant it in any Plot you have, where it counts as one of them. It can’t stand alone."
    return f"Plant it in your {c.PLANT_TITLES[plant]} Plot. It scores 1, or can be harvested to pay a cost."


def _text_key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


@final
class Entry:
    """One row, as the rules take it."""

    def __init__(self, cells: Cells, kind: int) -> None:
        self.cells: Final = cells
        self.kind = kind  # 0 after a fault.
        self.card = NO_CARD  # A new card has no number yet.
        self.is_further = False
        self.count = 0
        self.cost = FREE
        self.points = 0
        self.tags: list[str] = []
        self.effect: Effect = ()
        self.built: Built | None = None
        self.like: CardVerb | None = None  # The built-in card whose very words it has.

    @property
    def name(self) -> str:
        return self.cells.text("name")


def _could_be_further(word: str) -> bool:
    if word in PLANT_NAMES:
        return False
    alike = [name for name in PLANT_NAMES if name[0] == word[:1] and abs(len(name) - len(word)) < 2]
    is_slip = nearest(word, alike) is not None
    return (
        word.isalpha()
        and len(word) <= _MAX_CATEGORY
        and not is_slip
        and word.removesuffix("s") not in _TAKEN_WORDS
    )


def further_category(rows: list[Row]) -> str:
    """The sheet's own category of Plant: the commonest that is none of the box's."""
    words = Counter(
        usual_category(row.get("category", "")) for row in rows if name_key(row.get("kind", "")) == "plant"
    )
    return next((word for word, _ in words.most_common() if _could_be_further(word)), "")


@final
class EntryReader:
    def __init__(self, rows: list[Row], built_in: list[Row], further: str) -> None:
        self._built_in: Final = {name_key(row["name"]): row for row in built_in}
        self._further: Final = further
        self._plant_names: Final = {row["name"] for row in rows if name_key(row["kind"]) == "plant"}

    def entry(self, cells: Cells) -> Entry:
        if not cells.text("name"):
            cells.fault("name", "The cell is empty. Every card has a name.")
        entry = Entry(cells, _KINDS.get(cells.word("kind", list(_KINDS)), 0))
        for column in ("category", "points", "effect"):
            cells.drop_dash(column)
        if entry.kind == c.PLANT:
            self._plant(entry)
        elif entry.kind and entry.name:
            self._named_card(entry)
        entry.count = cells.number(
            "count",
            0,
            _MAX_PLANT_COPIES if entry.kind & (c.PLANT | c.ANY_VICTORY) or not entry.kind else _MAX_COPIES,
        )
        if entry.kind & c.ANY_VICTORY and entry.count > 1:
            cells.fault("count", "The rules allow one of each Victory Card. Give 1, or 0 to leave it out.")
        entry.tags = cells.tags()
        if entry.kind == c.PLANT and not entry.is_further:
            self._usual_plant(entry)
        elif entry.kind:
            self._effect(entry)
            _points(entry)
        entry.cost = _cost(entry, self._further)
        return entry

    def _is_named_well(self, entry: Entry) -> bool:
        name = entry.name
        if len(name) > _MAX_NAME:
            entry.cells.fault(
                "name", f"A name may have at most {_MAX_NAME} characters, and this has {len(name)}."
            )
        elif name.startswith("?"):
            entry.cells.fault("name", "A name can't start with '?', which marks the back of a card.")
        return len(name) <= _MAX_NAME and not name.startswith("?")

    def _plant(self, entry: Entry) -> None:
        cells, name = entry.cells, entry.name
        namesake = _KEYS.get(name_key(name), NO_CARD)
        if self._is_named_well(entry) and not is_plant(namesake):
            cells.fault(
                "name",
                f"{quoted(name)} is a {c.KINDS[CLASSES[namesake].kind]} card. Give the Plant another name.",
            )
            return
        if not cells.text("category"):
            usual = self._built_in.get(name_key(name), {}).get("category", "")
            cells.row["category"] = usual if namesake == NO_CARD else NAMES[namesake]
        category = usual_category(cells.text("category"))
        if not category:
            cells.fault(
                "category", f"A new Plant needs a category: {', '.join(PLANT_NAMES)}, or one of your own."
            )
            return
        if category != self._further and _could_be_further(category):
            cells.fault(
                "category",
                f"A set can have one category of its own, and this one has {quoted(self._further)}.",
            )
            return
        if category in (self._further, *PLANT_NAMES):
            cells.row["category"] = category
        entry.is_further = category == self._further
        if not entry.is_further:
            entry.card = _KEYS.get(cells.word("category", PLANT_NAMES), NO_CARD)
        own = NAMES[namesake] if namesake != NO_CARD else self._further * (name_key(name) == self._further)
        if own and own != category and (entry.is_further or entry.card != NO_CARD):
            cells.fault("category", f"A Plant called {quoted(name)} must be of the category {own}.")

    def _usual_plant(self, entry: Entry) -> None:
        cells = entry.cells
        own = quoted(self._further) if self._further else "a word of your own, such as 'mushroom'"
        alike = (
            "Plants of the box's categories all play alike, as a Plot only counts them. "
            f"For one that differs, change its category to {own}"
        )
        if entry.card != NO_CARD and _text_key(cells.text("effect")) == _text_key(plant_text(entry.card)):
            cells.row["effect"] = ""
        if cells.text("points") == "1":
            cells.row["points"] = ""
        if entry.card == NO_CARD:
            return
        if cells.text("points"):
            cells.fault("points", f"{alike}. Or leave this cell empty.")
        if entry.tags:
            cells.fault("tags", f"{alike}. Or leave this cell empty.")
        checked, trial = cells.trial("effect", cells.text("effect"))
        if not any(ability.steps for ability in trial.effect(VOCABULARY)) and (
            not checked.faults or "manual" in cells.text("effect").casefold()
        ):
            entry.effect = cells.effect(VOCABULARY)
        else:
            cells.fault("effect", f"{alike}. Or put 'manual:' before the words, to play them by hand.")

    def _named_card(self, entry: Entry) -> None:
        cells, name = entry.cells, entry.name
        self._is_named_well(entry)
        if entry.kind == c.EVENT:
            cells.word("category", ("plant", "specialist"), "")
        elif cells.text("category"):
            cells.fault(
                "category", "Only a Plant has a category, or an event its deck. Leave the cell empty."
            )
        card = _KEYS.get(name_key(name), NO_CARD)
        if card == NO_CARD and name_key(name) != self._further:
            return
        kind = c.PLANT if is_plant(card) else CLASSES[card].kind
        if kind != entry.kind:
            cells.fault(
                "kind", f"{quoted(name)} is of the kind {c.KINDS[kind]!r}, and that can't be changed."
            )
            entry.kind = 0
        else:
            cells.row["name"], entry.card = NAMES[card], card

    def _effect(self, entry: Entry) -> None:
        cells, key = entry.cells, _text_key(entry.cells.text("effect"))
        own = CLASSES.get(entry.card)
        if own is not None and key in ("", _text_key(own.text), _text_key(own.solo_text)):
            cells.row["effect"] = ""
            return
        if c.is_placed(entry.card):
            cells.fault(
                "effect",
                f"Other cards depend on what {entry.name} does, so it can't be changed. "
                f"Leave the cell empty.",
            )
            return
        entry.card, entry.like = NO_CARD, _class_with(key, entry.kind)
        if entry.like is not None:
            cells.row["effect"] = entry.like.text
            return
        if not key and entry.kind in (c.SPECIALIST, c.EVENT, c.GOAL) and entry.name:
            near = suggestion(entry.name, [verb.name for verb in VERBS if verb.kind == entry.kind])
            cause = f"The rules have no card {quoted(entry.name)}; a new one needs an effect."
            cells.fault(
                "name" if "Did you mean" in near else "effect", cause + near * ("Did you mean" in near)
            )
            return
        typed = cells.text("effect")
        entry.effect = with_usual_heads(cells.effect(VOCABULARY, partial(self._works, entry)), entry.kind)
        if (
            entry.kind == c.SPECIALIST
            and name_key(entry.name) not in _KEYS
            and says_it_stays(typed, entry.effect)
        ):
            cells.notice("kind", "This Specialist stays in a garden, so its kind is now 'helper'.")
            entry.kind, cells.row["kind"], cells.row["effect"] = c.HELPER, "helper", typed
            self._effect(entry)
            return
        try:
            entry.built = Built(entry.effect, entry.kind, self._further, self._plant_names)
        except BadInput as error:
            cells.fault("effect", f"{error} Or put 'manual:' before the words, to play them by hand.")
        if entry.built and entry.built.has_counters and entry.count > 1:
            cells.fault("count", "A card that holds counters has one copy. Give each its own row and name.")
        if entry.effect:
            cells.row["effect"] = spelling(entry.effect)
        elif (
            entry.kind & c.ANY_VICTORY
            and not (key or cells.text("points"))
            and (meant := nearest(entry.name, [verb.name for verb in VERBS], 85))
        ):
            cells.fault("name", f"Did you mean {meant!r}? If it is a new card, give it an effect or points.")

    def _works(self, entry: Entry, effect: str) -> bool:
        """A tag that no card has would load, with a notice, and do nothing."""
        checked, trial = entry.cells.trial("effect", effect)
        try:
            Built(
                with_usual_heads(trial.effect(VOCABULARY), entry.kind),
                entry.kind,
                self._further,
                self._plant_names,
            )
        except BadInput:
            return False
        return not (checked.faults or checked.notices)


def _class_with(key: str, kind: int) -> CardVerb | None:
    for card, verb in CLASSES.items():
        is_alike = verb.kind == kind or (verb.kind & c.ANY_VICTORY and kind & c.ANY_VICTORY)
        if (
            key
            and is_alike
            and not c.is_placed(card)
            and key in (_text_key(verb.text), _text_key(verb.solo_text))
        ):
            return verb
    return None


def _points(entry: Entry) -> None:
    cells, kind = entry.cells, entry.kind
    if kind in (c.SPECIALIST, c.EVENT):
        cells.leave_empty("points", "Only a card that stays has points. Its effect can say 'gain 2 points'.")
        return
    usual = c.VICTORY_POINTS if kind & c.ANY_VICTORY else int(kind == c.PLANT)
    entry.points = cells.number("points", -_MAX_POINTS, _MAX_POINTS, usual)
    abilities = entry.built.abilities if entry.built else []
    verbs = [
        (step, step.verb)
        for each in abilities
        if each.trigger is t.SCORE and not each.condition
        for step in each.steps
    ]
    for step, verb in verbs:
        if not isinstance(verb, Points) or cells.text("points"):
            continue
        if verb.query.what == PRINTED:
            cells.fault("points", "Say what this goal scores.")
        elif (
            kind & c.ANY_VICTORY
            and verb.query.is_final
            and not (verb.query.what or step.per or step.condition)
        ):
            cells.notice(
                "effect", f"That is on top of its {usual} points. The column 'points' changes those."
            )


def _cost(entry: Entry, further: str) -> Cost:
    cells, kind = entry.cells, entry.kind
    if further and further.removesuffix("s") in re.findall(r"([^\W\d]+?)s?\b", name_key(cells.text("cost"))):
        instead = (
            f"'Compost 1 {further.title()} to …'"
            if kind == c.SPECIALIST
            else f"'… for each {further.title()}'"
        )
        cells.fault(
            "cost",
            f"Plants of the set's own category can't be harvested, so no cost asks for {quoted(further)}. "
            f"Use {', '.join(_ICONS[:-1])} or any. The effect can name them, as in {instead}.",
        )
        return FREE
    amounts = cells.cost("cost", _ICONS)
    total, free = sum(amounts), cells.text("cost") in ("", "free")
    most = _MAX_SPECIALIST_COST if kind & c.ANY_SPECIALIST else _MAX_VICTORY_COST
    verb = entry.like or CLASSES.get(entry.card)
    if kind == c.PLANT and total:
        cells.fault("cost", "A Plant costs nothing to plant. Leave the cell empty.")
    elif kind in (c.GOAL, c.EVENT) and total:
        cells.fault("cost", "Nobody pays for this kind of card. Leave the cell empty.")
    elif total > most:
        cells.fault("cost", f"This card may cost at most {most} Plants, and this cost comes to {total}.")
    elif free and verb is not None and not verb.may_be_free:
        cells.fault("cost", f"A free {entry.name} could fetch another, and the turn might never end.")
    elif not cells.text("cost") and kind & c.ANY_VICTORY:
        cells.fault("cost", "A Victory Card needs a cost, such as '3 herb, 3 any', or 'free'.")
    return Cost(amounts[:CATEGORIES], amounts[CATEGORIES])
