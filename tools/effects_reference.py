"""Fills in the tables of the effect language's pages: python tools/effects_reference.py [GAME]

A page's prose is its own. In effects-GAME.md, a line such as `<!-- examples: trigger keyword -->` is
followed by the examples of those categories of phrase, where a verb's category is the name of its module.
`<!-- words: state place -->` is followed by the phrases themselves. In effects.md, each row that starts with
a kind of card and a sentence is completed.
"""

import re
import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from potager.abilities.grammar import NAME, NUMBER, TAG, VERB, Example, Phrase, Vocabulary
from potager.engine.kit import Row
from potager.games import kit
from potager.games.nabis.cards.card_types import KINDS as NABIS_KINDS
from potager.sheets.example_rows import example_row
from potager.sheets.examples import built_in_rows

SHARED_PAGE = Path(__file__).parents[1] / "docs/reference/effects.md"
PAGES = {game: SHARED_PAGE.with_name(f"effects-{game}.md") for game in ("vicious", "marvin", "nabis")}
_BLOCK = re.compile(r"^<!-- (examples|words): (.*) -->\n(?:\n?(?:[|-].*\n)+)?", re.MULTILINE)
_TYPED = re.compile(r"^\| ([a-z]+) \| ([A-Z+].*?) \|.*", re.MULTILINE)
_SLOTS = {NUMBER: "N", NAME: '"NAME"', TAG: "TAG", "known_tag": "TAG"}


class Reading(NamedTuple):
    kept: str  # The cell, in standard spelling.
    text: str


def vocabulary(game: str) -> Vocabulary:
    module = import_module(f"potager.games.{game}.sheet.language")
    found: Vocabulary = getattr(module, "VOCABULARY", None) or module.LANGUAGE.vocabulary
    return found


def verb_class(phrase: Phrase) -> type:
    """In Vicious Gardens a phrase only names the class."""
    named = getattr(phrase.meaning, "does", None)
    return named if isinstance(named, type) else type(phrase.meaning)


def phrases(game: str) -> dict[str, list[Phrase]]:
    """By the names that a page uses."""
    found = defaultdict(list)
    for category, listed in vocabulary(game).categories.items():
        for phrase in listed:
            module = verb_class(phrase).__module__.rpartition(".")[2]
            found[module if category == VERB else category].append(phrase)
    return dict(found)


def examples_of(listed: list[Phrase]) -> list[Example]:
    return list(dict.fromkeys(example for phrase in listed for example in phrase.examples))


def row(game: str, example: Example, name: str) -> Row:
    return {"name": name} | example_row(example, kit(game).example_cells)


def read(game: str, examples: list[Example]) -> dict[Example, Reading]:
    """Raises `ValueError` if any has a fault."""
    names = {example: f"Example {number}" for number, example in enumerate(examples)}
    rows = [*built_in_rows(kit(game)), *[row(game, *each) for each in names.items()]]
    checked = kit(game).check_rows(rows)
    if checked.faults:
        raise ValueError("\n".join(f"{rows[each.index or 0]}: {each.text}" for each in checked.faults))
    kept = {each["name"]: each.get("effect", "") for each in checked.rows}
    texts = {face.name: face.text for face in kit(game).cards(kit(game).load({}, checked.rows))}
    return {example: Reading(kept[name], texts[name]) for example, name in names.items()}


def _line(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|").replace("\n", " ") for cell in cells) + " |"


def _table(listed: list[Phrase], readings: dict[Example, Reading]) -> list[str]:
    notes = {each: each.note or phrase.reminder for phrase in listed for each in phrase.examples}
    lines = [_line(each.on, f"`{each.cell}`", readings[each].text, note) for each, note in notes.items()]
    return ["| On | Type | The card says | Notes |", "|---|---|---|---|", *lines]


def _shown(pattern: str) -> str:
    singular = re.sub(r"\[(.*?)\|.*?\]", r"\1", pattern)
    return re.sub(r"\{(\w+).*?\}", lambda slot: _SLOTS.get(slot[1], slot[1].upper()), singular)


def _words(category: str, listed: list[Phrase]) -> str:
    shown = dict.fromkeys(f"`{_shown(phrase.pattern)}`" for phrase in listed if phrase.pattern)
    return f"- {category.upper()}: {', '.join(shown)}"


def page(game: str) -> str:
    found = phrases(game)
    readings = read(game, examples_of([phrase for listed in found.values() for phrase in listed]))
    placed: set[Example] = set()

    def filled(block: re.Match[str]) -> str:
        categories = block[2].split()
        if block[1] == "words":
            lines = [_words(category, found[category]) for category in categories]
        else:
            lines = _table([phrase for category in categories for phrase in found[category]], readings)
            placed.update(examples_of([phrase for category in categories for phrase in found[category]]))
        return "\n".join([f"<!-- {block[1]}: {block[2]} -->", "", *lines, ""])

    text = _BLOCK.sub(filled, PAGES[game].read_text("utf-8"))
    if unplaced := {category for category, listed in found.items() if set(examples_of(listed)) - placed}:
        raise ValueError(f"{PAGES[game].name} needs a line: <!-- examples: {' '.join(sorted(unplaced))} -->")
    return text


def shared_page() -> str:
    def filled(line: re.Match[str]) -> str:
        example = Example(line[1], line[2])
        reading = read("nabis" if example.on in NABIS_KINDS else "marvin", [example])[example]
        return _line(example.on, example.cell, f"`{reading.kept}`", reading.text)

    return _TYPED.sub(filled, SHARED_PAGE.read_text("utf-8"))


if __name__ == "__main__":
    for name in sys.argv[1:] or PAGES:
        PAGES[name].write_text(page(name), "utf-8")
    if not sys.argv[1:]:
        SHARED_PAGE.write_text(shared_page(), "utf-8")
