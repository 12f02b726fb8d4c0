"""Made-up sets that use the whole language keep every promise that the built-in set does."""

import random
from collections import Counter

import pytest

import potager
from potager.abilities.wording import spelling
from potager.games.nabis.cards.card_types import KINDS
from potager.games.nabis.sheet.language import LANGUAGE
from tests.abilities.phrases import Author
from tests.mangling import mangle
from tests.nabis.duel import KIT, PLAIN, card
from tests.nabis.random_sets import (
    SET_SIZE,
    STOCK,
    CheckedGame,
    census,
    play_random_game,
    random_set,
)

SEEDS = range(4)


@pytest.mark.parametrize("set_seed", range(3))
@pytest.mark.slow("1", "2")
def test_random_games_end_and_perform_the_verbs_of_their_set(set_seed):
    performed = play_random_game(set_seed)
    for seed in range(8):
        performed |= play_random_game(seed + 10, set_seed, 0.05)
    assert len(performed) > 0.5 * SET_SIZE


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_set_prints_whole_words(seed):
    faces = KIT.cards(KIT.load({}, random_set(seed)))
    assert not any(mark in face.text for face in faces for mark in ("[", "{", "  ", "Always"))


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_the_greedy_bot_finishes_a_game_with_a_random_set(seed):
    game, bot = KIT.load({"redraw": True}, random_set(seed)), potager.bot("greedy", seed=seed)
    state = game.new(seed)
    while not state.is_over:
        state.apply(bot.choose(game, state.view(state.to_move)))
    assert state.winners()


def test_any_grammatical_card_is_refused_or_plays():
    chooser, outcomes = random.Random(1), Counter()
    author = Author(LANGUAGE.vocabulary, chooser)
    for _ in range(200):
        kind = chooser.choice(KINDS[1:])
        try:
            game = KIT.load({}, [*PLAIN, *STOCK[4:], card(kind, spelling(author.effect()))])
        except potager.BadInput:
            outcomes["refused"] += 1
            continue
        outcomes["played"] += 1
        garden = ["Sativa", "Indica", "Hybrid", "Auto", "Oak", "Aphid", "Spade"]
        player = {"hand": ["It", "It"], "deck": ["It", "Auto"] * 3, "compost": ["Oak"], "garden": garden}
        state = game.from_position({"players": [player, player]})
        cards = census(state.position())
        while not state.is_over:
            state.apply(chooser.choice(state.legal_moves()))
        assert census(state.position()) == cards
    assert min(outcomes["refused"], outcomes["played"]) > 10


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_a_mangled_position_or_view_is_refused_or_plays_on(seed):
    chooser, outcomes = random.Random(seed), Counter()
    strays = [None, True, -1, 0, 1, 2, 3, 10**12, 10**30, 0.5, "", "\ud800", [], {}, [[]], [1, 0], "Auto"]
    strays += [
        "Card 1",
        "Card 6",
        ["Card 3"],
        "redraw",
        "draw",
        "attackers",
        "blockers",
        "discard",
        "over",
    ]
    checked = CheckedGame(seed, share=0.5)
    game = checked.game
    for state in checked.states():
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
