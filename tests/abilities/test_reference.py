"""The examples in docs/reference/effects.md work, say what the page claims, and leave no phrase out."""

import re
from pathlib import Path

import pytest

from potager.abilities import grammar
from potager.abilities.parser import parse
from potager.games.marvin.sheet.language import LANGUAGE as MARVIN
from potager.games.nabis.cards.card_types import KINDS
from potager.games.nabis.sheet.language import LANGUAGE as NABIS
from tests.abilities.phrases import every_phrase, phrases_in
from tests.marvin import contest
from tests.nabis import duel

PAGE = (Path(__file__).parents[2] / "docs/reference/effects.md").read_text("utf-8")
EXAMPLES = [
    (kind, cell.replace(r"\|", "|"), text)
    for kind, cell, text in re.findall(r"^\| (\w+) \| `(.+?)` \| (.+?) \|", PAGE, re.MULTILINE)
]


def table_for(kind):
    """The games have no kind in common."""
    return duel if kind in KINDS else contest


@pytest.mark.parametrize(("kind", "cell", "text"), EXAMPLES)
def test_an_example_is_in_standard_spelling_and_makes_the_text_beside_it(kind, cell, text):
    table = table_for(kind)
    game = table.load(table.card(kind, cell))
    assert table.KIT.card_rows(game)[-1]["effect"] == cell
    assert [face.text.replace("\n", " ") for face in table.KIT.cards(game) if face.name == "It"] == [text]


@pytest.mark.parametrize(("table", "vocabulary"), [(contest, MARVIN.vocabulary), (duel, NABIS.vocabulary)])
def test_every_phrase_has_an_example(table, vocabulary):
    effects = tuple(parse(vocabulary, cell) for kind, cell, _ in EXAMPLES if table_for(kind) is table)
    assert phrases_in(effects) == every_phrase(vocabulary)


def test_the_limits_are_those_stated():
    assert [int(limit) for limit in re.findall(r"\| (\d+) \|$", PAGE, re.MULTILINE)] == [
        grammar.MAX_EFFECT_LENGTH,
        grammar.MAX_ABILITIES,
        grammar.MAX_TIMES,
        grammar.MAX_PAYMENTS,
        grammar.MAX_NUMBER,
    ]
