"""What every game promises, checked at each decision of random games.

A game joins with rows in `SETUPS`, a transcript (see transcripts.py), and an entry in hidden_cards.py.
"""

import json
import random
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import potager
from potager.engine.chance import seeded
from tests.hidden_cards import SECRETS

SETUPS = {
    "vicious-2": ("vicious", {"players": 2}),
    "vicious-solo": (
        "vicious",
        {"players": 1, "vicious_victories": True, "fern": ["head_start", "plants_wilds"]},
    ),
    "vicious-teams": (
        "vicious",
        {"players": 4, "teams": 2, "vicious_victories": True, "victories_to_end": 4},
    ),
    "vicious-house": ("vicious", {"players": 3, "stacked_markers": True, "stashing": True}),
    "vicious-6": ("vicious", {"players": 6, "teams": 3, "vicious_victories": True}),
    "marvin-2": ("marvin", {"players": 2, "length": "short"}),
    "marvin-5": ("marvin", {"players": 5}),
    "nabis": ("nabis", {}),
    "nabis-house": ("nabis", {"decks": ["Still Waters", "Hothouse"], "redraw": True, "pests_block": False}),
    "nibblers-3": ("nibblers", {"players": 3}),
    "nibblers-teams": ("nibblers", {"players": 4}),
}


pytestmark = [
    pytest.mark.parametrize("setup", SETUPS),
    pytest.mark.usefixtures("nibblers"),
    pytest.mark.slow("vicious-6", "marvin-5", "nabis-house"),
]


@cache
def load(setup, cards=None):
    name, options = SETUPS[setup]
    return potager.load(name, cards=cards, **options)


def decisions(setup, seed, cards=None):
    """Yield the state and the move about to be made, through one random game."""
    state, chooser = load(setup, cards).new(seed=seed), random.Random(seed)
    for _ in range(100_000):
        if state.is_over:
            return
        moves = state.legal_moves()
        # Of Python's random methods, only random() is promised to stay the same between versions.
        move = moves[int(chooser.random() * len(moves))]
        yield state, move
        state.apply(move)
    pytest.fail("the game does not end")


def onlookers(state):
    return [*range(len(state.scores())), None]


def through_json(value):
    return json.loads(json.dumps(value))


def moves_of(setup, seed):
    lines = []
    for state, move in decisions(setup, seed):
        lines.append(f"{state.to_move}: {state.move_text(move)}")
    return [*lines, f"{state.scores()} {state.winners()}"]


def test_a_seed_fixes_the_game(setup):
    assert moves_of(setup, 1) == moves_of(setup, 1) != moves_of(setup, 2)


def first_cards(game):
    """A set that has since been rebalanced, as it was. Its transcripts still show that no rule changed."""
    kept = Path(__file__).parent / "fixtures" / f"{game}-cards-v1.csv"
    return kept if kept.exists() else None


def test_copies_and_positions_play_on_identically(setup):
    expected = None
    for state, move in decisions(setup, 3):
        before = state.position()
        assert expected in (None, before)
        copy, restored = state.copy(), load(setup).from_position(through_json(before))
        assert restored.position() == before
        assert restored.legal_moves() == copy.legal_moves() == state.legal_moves()
        copy.apply(move)
        restored.apply(move)
        expected = copy.position()
        assert restored.position() == expected
        assert state.position() == before


def test_a_finished_game_survives_a_round_trip(setup):
    *_, (state, _) = decisions(setup, 4)
    game = load(setup)
    for twin in (state.copy(), game.from_position(state.position()), game.sample(state.view(None), 1)):
        assert (twin.is_over, twin.legal_moves()) == (True, [])
        assert (twin.scores(), twin.winners()) == (state.scores(), state.winners())
        assert twin.winners()


def test_moves_have_unique_spellings(setup):
    for state, _ in decisions(setup, 5):
        moves = state.legal_moves()
        assert len({state.move_text(move).casefold() for move in moves}) == len(moves)
        assert [state.parse_move(state.move_text(move)) for move in moves] == moves


def test_no_move_is_a_dead_end(setup):
    for state, _ in decisions(setup, 6):
        assert (state.winners(), state.to_move in range(load(setup).players)) == ([], True)
        for move in state.legal_moves():
            after = state.copy()
            after.apply(move)
            assert after.is_over != bool(after.legal_moves())


def test_an_illegal_move_changes_nothing(setup):
    previous = None
    for state, move in decisions(setup, 7):
        if previous not in state.legal_moves():
            before = state.position()
            with pytest.raises(potager.IllegalMove):
                state.apply(previous)
            assert state.position() == before
        previous = move


def test_a_sample_agrees_with_its_view(setup):
    chooser = random.Random(8)
    for step, (state, _) in enumerate(decisions(setup, 8)):
        for seat in {state.to_move, chooser.choice(onlookers(state))}:
            view = state.view(seat)
            sample = load(setup).sample(through_json(view), step)
            assert sample.view(seat) == view
            if seat == state.to_move:
                assert sample.legal_moves() == state.legal_moves()


def test_samples_differ_by_seed_alone(setup):
    game, secrets = load(setup), SECRETS[SETUPS[setup][0]]
    view = game.new(seed=9).view(None)
    hands = [json.dumps(secrets.hidden(game.sample(view, seed).position())) for seed in (1, 1, 2, 3)]
    assert hands[0] == hands[1]
    assert len(set(hands)) == 3


def test_what_a_view_claims_about_hands_is_true(setup):
    secrets, remembered = SECRETS[SETUPS[setup][0]], 0
    for state, _ in (decision for seed in range(20, 23) for decision in decisions(setup, seed)):
        hands = secrets.hands(state.position())
        for seat in onlookers(state):
            for owner, claimed in enumerate(secrets.hands(state.view(seat))):
                if owner == seat:
                    assert sorted(claimed) == sorted(hands[owner])
                elif claimed:
                    assert Counter(claimed) <= Counter(hands[owner])
                    remembered += 1
    assert remembered


def test_cards_that_a_seat_cannot_see_do_not_change_its_view(setup):
    secrets, chooser, changed = SECRETS[SETUPS[setup][0]], random.Random(11), 0
    for state, _ in decisions(setup, 11):
        seat = chooser.choice(onlookers(state))
        view, position = state.view(seat), state.position()
        secrets.redeal(position, view, chooser)
        other = load(setup).from_position(position)
        assert json.dumps(other.view(seat)) == json.dumps(view)
        changed += secrets.hidden(other.position()) != secrets.hidden(state.position())
    assert changed


def test_resampling_gives_the_state_that_the_view_does(setup):
    game, chooser = load(setup), random.Random(12)
    for step, (state, _) in enumerate(decisions(setup, 12)):
        seat, before = chooser.randrange(game.players), state.position()
        assert game._resample(state, seat, step).position() == game.sample(state.view(seat), step).position()
        assert state.position() == before


def test_a_bot_in_a_simulation_plays_as_it_does_from_views(setup):
    game = load(setup)
    state, (one, other) = game.new(13), [potager.bot("greedy", seed=13) for _ in range(2)]
    while not state.is_over:
        move = one.choose(game, state.view(state.to_move))
        assert other._choose_at(game, state) == move
        state.apply(move)


def test_a_native_random_game_is_the_one_that_a_loop_plays(setup):
    native, looped, chance = load(setup).new(14), load(setup).new(14), seeded(1)
    stream = seeded(1)
    while made := native._play_at_random(stream, 50):
        for _ in range(made):
            looped.apply(looped.legal_moves()[chance.below(len(looped.legal_moves()))])
        assert (native.position(), native.legal_moves()) == (looped.position(), looped.legal_moves())
    assert looped.is_over
