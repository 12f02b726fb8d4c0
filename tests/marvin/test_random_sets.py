"""Made-up sets that use the whole language keep every promise that the built-in set does."""

import json
import random
from collections import Counter
from functools import cache

import pytest

import potager
from potager.abilities.parser import parse
from potager.abilities.wording import spelling
from potager.games.marvin.cards.card_types import FAMILIES, KINDS, Card
from potager.games.marvin.sheet import ability_checks
from potager.games.marvin.sheet.language import LANGUAGE
from tests.abilities.phrases import Author, every_phrase, phrases_in
from tests.mangling import mangle
from tests.marvin.contest import GNOME, KIT, SETTINGS, card

SEEDS = range(8)
FIGURES = {"starter": "purchase combat", "threat": "strength honey", "effect": "", "gnome": ""}


@cache
def random_set(seed):
    chooser = random.Random(seed)
    author = Author(LANGUAGE.vocabulary, chooser)

    def row(kind, name, count):
        effect, wanted = (), chooser.randint(1, 3)
        while len(effect) < wanted:
            longer = (*effect, author.ability())
            if not ability_checks.faults(Card(0, name, KINDS.index(kind), "", LANGUAGE.abilities(longer))):
                if len(spelling(longer)) > 500:
                    break
                effect = longer
        cells = {
            each: chooser.randint(0, 3) for each in FIGURES.get(kind, "cost purchase combat honey").split()
        }
        family = chooser.choice(["", *FAMILIES]) if kind == "effect" else ""
        return card(kind, spelling(effect), name, count=count, family=family, **cells)

    kinds = ["starter", "ally", "tool", "boon", "threat", "effect", "effect"] * 3
    cards = [row(kind, f"{kind} {number}", chooser.randint(1, 3)) for number, kind in enumerate(kinds)]
    return [*SETTINGS[:-1], row("gnome", GNOME, 1), card("effect", "end: damage 1", "Frost", count=4), *cards]


def census(position):
    piles = [position[key] for key in ("zone", "garden_deck", "garden_discard")]
    piles += [
        seat[key]
        for seat in position["players"]
        for key in ("hand", "deck", "discard", "trophies", "removed")
    ]
    return Counter(name for pile in piles for name in pile)


def through_json(value):
    return json.loads(json.dumps(value))


def check_state(game, state, cards):
    position, view, moves = state.position(), state.view(None), state.legal_moves()
    assert census(position) == cards
    assert all(0 <= seat["health"] <= 10 for seat in position["players"])
    assert bool(moves) != state.is_over
    assert [state.parse_move(state.move_text(move)) for move in moves] == moves
    sample = game.sample(through_json(view), 1)
    assert (sample.view(None), sample.legal_moves()) == (view, moves)
    assert game._resample(state, 0, 1).position() == sample.position()


def check_presenter(presenter, names):
    state = presenter.state
    assert presenter.text_scene(None, names).grid
    assert presenter.score_sheet().totals == state.scores()
    if not state.is_over:
        choices = presenter.prompt(names).choices
        assert {choice.moves[0] for choice in choices} == {
            state.move_text(move) for move in state.legal_moves()
        }
        assert len({tuple(choice.picks) for choice in choices}) == len(choices)


def play_out(seed):
    """Yields each position. A twin restored from the snapshot and a copy make every move too."""
    chooser = random.Random(seed)
    game = KIT.load({"players": 2 + seed % 4, "length": "long"}, random_set(seed))
    presenter, names = KIT.presenter(game.new(seed=seed)), list("ABCDE")
    state, cards = presenter.state, census(presenter.state.position())
    assert presenter.opening()
    for _ in range(5000):
        check_state(game, state, cards)
        check_presenter(presenter, names)
        yield game, state
        if state.is_over:
            return
        move = chooser.choice(state.legal_moves())
        twin, copy = KIT.restore(game, through_json(presenter.snapshot())), state.copy()
        assert twin.scene(None) == presenter.scene(None)
        before = copy.position()
        assert twin.play(move) == presenter.play(move)
        assert copy.position() == before  # Copies share their piles.
        copy.apply(move)
        assert twin.state.position() == copy.position() == state.position()
    pytest.fail("the game does not end")


def test_the_sets_use_the_whole_language():
    effects = tuple(
        parse(LANGUAGE.vocabulary, row.get("effect", "")) for seed in SEEDS for row in random_set(seed)
    )
    assert phrases_in(effects) == every_phrase(LANGUAGE.vocabulary)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_set_plays_to_the_end(seed):
    *_, (_, state) = play_out(seed)
    assert state.winners()


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_a_mangled_position_or_view_is_refused_or_plays_on(seed):
    chooser, outcomes = random.Random(seed), Counter()
    strays = [None, True, -1, 0, 1, 2, 3, 10**12, 10**30, 0.5, "", "\ud800", [], {}, [[]], GNOME, [GNOME]]
    strays += ["ally 1", ["threat 4"], "opening", "gardening", "choosing", "removing", "over", "zone", "hand"]
    for game, state in play_out(seed):
        for stated in (state.position(), state.view(0)):
            mangle(stated["pending"] if chooser.random() < 0.5 else stated, chooser, strays)
            try:
                odd = game.sample(stated, 1) if "seat" in stated else game.from_position(stated)
            except potager.BadInput:
                outcomes["refused"] += 1
                continue
            outcomes["read"] += 1
            for _ in range(3):
                assert game.from_position(odd.position()).position() == odd.position()
                if not odd.is_over:
                    odd.apply(chooser.choice(odd.legal_moves()))
    assert set(outcomes) == {"read", "refused"}
