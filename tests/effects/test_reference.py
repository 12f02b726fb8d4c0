"""The examples in docs/effects.md work, say what the page claims, and leave no phrase out."""

import re
from pathlib import Path

import pytest

from potager.cards.effects import grammar
from potager.cards.effects.parser import parse
from potager.games.marvin.vocabulary import VOCABULARY
from tests.effects.phrases import every_phrase, phrases_in
from tests.marvin.contest import KIT, card, load

PAGE = (Path(__file__).parents[2] / "docs" / "effects.md").read_text("utf-8")
EXAMPLES = [
    (kind, cell.replace(r"\|", "|"), text)
    for kind, cell, text in re.findall(r"^\| (\w+) \| `(.+?)` \| (.+?) \|", PAGE, re.MULTILINE)
]


@pytest.mark.parametrize(("kind", "cell", "text"), EXAMPLES)
def test_an_example_is_in_standard_spelling_and_makes_the_text_beside_it(kind, cell, text):
    game = load(card(kind, cell))
    assert KIT.card_rows(game)[-1]["effect"] == cell
    assert KIT.cards(game)[-1].text.replace("\n", " ") == text


def test_every_phrase_has_an_example():
    assert phrases_in(tuple(parse(VOCABULARY, cell) for _, cell, _ in EXAMPLES)) == every_phrase(VOCABULARY)


def test_the_limits_are_those_stated():
    assert [int(limit) for limit in re.findall(r"\| (\d+) \|$", PAGE, re.MULTILINE)] == [
        grammar.MOST_EFFECT_LENGTH,
        grammar.MOST_ABILITIES,
        grammar.MOST_TIMES,
        grammar.MOST_PAYMENTS,
        grammar.MOST_NUMBER,
    ]
