"""The effect language's pages are up to date, leave no word out, and their examples can be played."""

import random
import re
from functools import cache

import pytest

from potager.abilities import grammar
from potager.abilities.grammar import COUNT, KEYWORD, TRIGGER, VERB, Example
from potager.games import kit
from potager.model import stack
from potager.sheets.examples import built_in_rows
from tools import effects_reference as reference

GAMES = list(reference.PAGES)
STALE = "Run tools/effects_reference.py."
MAX_GAMES = 40


@cache
def readings(game):
    listed = [phrase for phrases in reference.phrases(game).values() for phrase in phrases]
    return reference.read(game, reference.examples_of(listed))


@pytest.mark.parametrize("game", GAMES)
def test_a_games_page_is_up_to_date(game):
    assert reference.PAGES[game].read_text("utf-8") == reference.page(game), STALE


def test_the_shared_page_is_up_to_date():
    assert reference.SHARED_PAGE.read_text("utf-8") == reference.shared_page(), STALE


@pytest.mark.parametrize("game", GAMES)
def test_every_trigger_keyword_verb_and_count_is_in_an_example(game):
    categories = reference.vocabulary(game).categories
    phrases = [phrase for name in (TRIGGER, KEYWORD, VERB, COUNT) for phrase in categories.get(name, ())]
    shared = [each for each in phrases if type(each.meaning).__module__ == "potager.model.verbs"]
    assert [each.pattern for each in phrases if not each.examples and each not in shared] == []


@pytest.mark.parametrize("game", GAMES)
def test_what_an_example_prints_can_be_typed_back(game):
    typed_back = {Example(example.on, reading.text): reading for example, reading in readings(game).items()}
    assert reference.read(game, list(typed_back)) == typed_back


def nabis_table(rows):
    listed = [f"{-(-40 // len(rows))} {each['name']}" for each in rows]
    deck = {
        "name": "Examples",
        "kind": "deck",
        "deck list": "; ".join([*listed, "18 Sativa", "6 Auto", "8 Runner Bean"]),
    }
    return [*rows, deck], {"decks": ["Examples", "Examples"]}


def marvin_table(rows):
    """With enough copies that each is met, and a starter that stays out and attacks."""
    fence = {"name": "Fence", "kind": "starter", "effect": "lasting | when put out: each rival loses 1 honey"}
    return [*[each | {"count": str(3 + 60 // len(rows))} for each in rows], fence | {"count": "2"}], {}


def vicious_table(rows):
    """With a helper, a Plant and cheap Victory Cards for the examples to act on."""
    others = [
        {"name": "Lodger", "kind": "helper", "count": "9"},
        {"name": "Pear Cactus", "kind": "plant", "category": "cactus", "count": "1"},
        *[{"name": f"Rosette {n}", "kind": "victory", "count": "1", "cost": "free"} for n in range(20)],
    ]
    copies = {"count": str(min(30, 1 + 60 // len(rows)))}
    rows = [each | copies if each["kind"] in ("specialist", "helper") else each for each in rows]
    return [*rows, *others], {"players": 4, "teams": 2, "victories_to_end": 12}


TABLES = {"vicious": vicious_table, "marvin": marvin_table, "nabis": nabis_table}


@pytest.mark.parametrize("game", GAMES)
def test_each_verbs_example_is_played(game, monkeypatch):
    """Until its verb is performed, or the card is played if that verb takes no step."""
    phrases = reference.vocabulary(game).categories[VERB]
    verbs = {example: phrase.meaning for phrase in phrases for example in phrase.examples}
    unplayed = {f"Example {number}": example for number, example in enumerate(verbs)}
    perform = stack._perform

    def noted(board, frame, step, move):
        name = board.card(frame.card).name
        if name in unplayed and verbs[unplayed[name]] is step.source.verb.phrase.meaning:
            del unplayed[name]
        perform(board, frame, step, move)

    monkeypatch.setattr(stack, "_perform", noted)
    chooser = random.Random(1)
    for seed in range(MAX_GAMES):
        if not unplayed:
            break
        rows, options = TABLES[game]([reference.row(game, each, name) for name, each in unplayed.items()])
        checked = kit(game).check_rows([*built_in_rows(kit(game)), *rows])
        state = kit(game).load(options, checked.rows).new(seed)
        while not state.is_over:
            move = chooser.choice(state.legal_moves())
            for name in re.findall(r"Example \d+", state.move_text(move)):
                if name in unplayed and not acts_in_steps(unplayed[name]):
                    del unplayed[name]
            state.apply(move)
        for gardener in state.position().get("gardeners", []):  # No move names what only scores.
            for name in gardener.get("goals", []) + gardener.get("further", []):
                unplayed.pop(name, None)
    assert [example.cell for example in unplayed.values()] == []


def acts_in_steps(example):
    return not re.search(r"(^|\| )(static|score|price|while in zone|tap: add)", example.cell)


def test_the_limits_are_those_stated():
    page = reference.SHARED_PAGE.read_text("utf-8")
    assert [int(limit.replace(",", "")) for limit in re.findall(r"\| ([\d,]+) \|$", page, re.MULTILINE)] == [
        grammar.MAX_TYPED_LENGTH,
        grammar.MAX_EFFECT_LENGTH,
        grammar.MAX_ABILITIES,
        grammar.MAX_MODES,
        grammar.MAX_TIMES,
        grammar.MAX_PAYMENTS,
        grammar.MAX_NUMBER,
    ]
