"""The searching bots keep to what their seat can see, and to their limits."""

import itertools
import random

import numpy as np
import pytest

import potager
from benchmarks.ladder import Matchup, measure
from potager.bots.weights import evaluator_for, shipped_weights, weights_of
from potager.engine.features import Digest
from potager.games import GAMES
from potager.lab.training.loop import untrained
from tests.hidden_cards import SECRETS
from tests.test_contract import SETUPS, decisions, load

every_setup = pytest.mark.parametrize("setup", [setup for setup in SETUPS if setup != "nibblers-3"])
pytestmark = pytest.mark.usefixtures("nibblers")


def choices(setup, seed, count=None):
    """Copies of the states in one random game that have more than one move, spread through it."""
    states = [state.copy() for state, _ in decisions(setup, seed) if len(state.legal_moves()) > 1]
    return states[:: len(states) // count or 1] if count else states


def redealt(setup, state, chooser):
    position = state.position()
    SECRETS[SETUPS[setup][0]].redeal(position, state.view(state.to_move), chooser)
    return load(setup).from_position(position)


@every_setup
@pytest.mark.slow("vicious-teams", "vicious-6", "vicious-house", "marvin-5", "nabis-house", "nibblers-teams")
def test_cards_that_a_bot_cannot_see_never_change_its_move(setup):
    game, chooser = load(setup), random.Random(1)
    for seed, state in enumerate(choices(setup, 1, count=6)):
        other = redealt(setup, state, chooser)
        real, unreal, simulated = (potager.bot("search", seed, iterations=16) for _ in range(3))
        # The chance is a mean over the worlds searched, so it shows a leak too small to change the move.
        advice = real.advise(game, state.view(state.to_move))
        assert unreal.advise(game, other.view(other.to_move)) == advice
        assert simulated._choose_at(game, other) == advice.move


@every_setup
@pytest.mark.slow("vicious-6", "vicious-house", "marvin-5", "nabis-house", "nibblers-teams")
def test_in_a_playout_a_seat_does_not_tell_worlds_apart_by_hidden_cards(setup):
    def digest_view(state):
        digest = Digest()
        state._digest_view(digest)
        return digest.key(), state._ratings()

    chooser, states = random.Random(2), choices(setup, 2, count=40)
    for state in states:
        assert digest_view(redealt(setup, state, chooser)) == digest_view(redealt(setup, state, chooser))
    assert len({digest_view(state)[0] for state in states}) > 0.9 * len(states)


@every_setup
@pytest.mark.slow("vicious-6", "vicious-house", "marvin-5", "nabis-house", "nibblers-teams")
def test_the_networks_policy_reads_nothing_that_the_mover_cannot_see(setup):
    game, chooser, states = load(setup), random.Random(3), choices(setup, 3, count=40)
    network = untrained(game.name, game._layout(), 1)
    traits = sorted({name for each in states[0]._descriptions().traits for name in each})
    rows = np.random.default_rng(1).normal(size=(len(traits), len(network.parameters["traits_bias"])))
    weights = weights_of(network._replace(traits=traits, parameters=network.parameters | {"traits": rows}), 0)
    evaluator = evaluator_for(game, states[0], weights)
    real = evaluator.evaluate(states).policy
    unreal = evaluator.evaluate([redealt(setup, state, chooser) for state in states]).policy
    assert unreal == pytest.approx(real, abs=1e-4)


@every_setup
@pytest.mark.slow("vicious-6", "vicious-house", "marvin-5", "nabis-house", "nibblers-teams")
def test_searching_never_changes_a_deal(setup):
    game, bot = load(setup), potager.bot("search", 3, iterations=8)
    untouched = game.new(3)
    for step, (state, move) in enumerate(decisions(setup, 3)):
        if step % 40 == 0:
            bot._choose_at(game, state)
            bot.choose(game, state.view(state.to_move))
            assert state.position() == untouched.position()
        untouched.apply(move)
    assert state.position() == untouched.position()


@pytest.mark.parametrize("name", ["marvin", "nabis"])
def test_a_certain_win_is_seen(name):
    game, found = potager.load(name), 0
    for seed in range(40):
        state, bot = game.new(seed), potager.bot("greedy", seed)
        while not state.is_over:
            if len(state.legal_moves()) > 1:
                last = state.copy()
            state.apply(bot._choose_at(game, state))
        seat = last.to_move
        if state.winners() == [seat]:
            advice = potager.bot("search", seed, iterations=12).advise(game, last.view(seat))
            found += advice.chance == 1.0
            if found == 2:
                return
    pytest.fail("the search sees no certain win at the end of games that were won")


@pytest.mark.slow
def test_the_chance_of_winning_is_steady_when_the_choice_is_easy():
    game, bot, spreads = load("nabis"), potager.bot("greedy", 6), []
    state = game.new(6)
    while len(spreads) < 2:
        if len(state.legal_moves()) == 1 and state._turn > 6 + len(spreads):
            view = state.view(state.to_move)
            chances = [potager.bot("search", n, iterations=100).advise(game, view).chance for n in range(3)]
            spreads.append(max(chances) - min(chances))
        state.apply(bot._choose_at(game, state))
    assert 0 < max(spreads) < 0.06


@pytest.fixture
def clock(monkeypatch):
    """Each look at it takes a hundredth of a second."""
    ticks = itertools.count()
    monkeypatch.setattr("time.monotonic", lambda: 1 + next(ticks) / 100)
    return lambda: next(ticks) / 100


@pytest.mark.parametrize("setup", ["vicious-2", "nabis"])
def test_expert_keeps_to_a_second_a_decision_and_five_a_turn(setup, clock):
    game, bot = load(setup), potager.bot("expert", 4)
    state = max(choices(setup, 4), key=lambda state: len(state.legal_moves()))
    times = []
    for _ in range(30):
        start = clock()
        assert bot.choose(game, state.view(state.to_move)) in state.legal_moves()
        times.append(clock() - start - 0.05)  # Less the looks that begin and end a search.
    assert 0.9 < max(times) <= 1.0
    assert sum(times) <= 5.0


def test_a_game_and_a_state_describe_themselves():
    game = potager.load("nabis", first=1)
    assert "'first': 1" in repr(game)
    assert repr(game.new(1)) == "<State: seat 1 to move, scores [25, 25]>"


def test_a_forced_move_takes_no_thought(clock):
    state = next(state for state, _ in decisions("nabis", 5) if len(state.legal_moves()) == 1)
    assert potager.bot("expert", 5).choose(load("nabis"), state.view(state.to_move)) == state.legal_moves()[0]
    assert clock() == 0


@pytest.mark.parametrize(
    ("name", "keywords", "words"),
    [
        ("serch", {}, "Did you mean"),
        ("greedy", {"iterations": 5}, "Only the search bot"),
        ("search", {"iterations": 0}, "iterations must be"),
        ("search", {"iterations": "many"}, "iterations must be"),
        ("search", {"seconds": float("nan")}, "seconds must be"),
        ("search", {"weights": 3}, "path of a file"),
        ("search", {"weights": "missing.json"}, "missing.json: No such file"),
    ],
)
def test_a_bot_that_cannot_be_made_says_why(name, keywords, words):
    with pytest.raises(potager.BadInput, match=words):
        potager.bot(name, 1, **keywords)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_of_ours_without_its_weights_is_an_error(name, monkeypatch, tmp_path):
    game = potager.load(name)
    monkeypatch.setattr("potager.bots.weights._SHIPPED", {})
    monkeypatch.setattr("potager.engine.game.files", lambda _: tmp_path)
    with pytest.raises(potager.BadInput, match=r"weights\.json: No such file"):
        shipped_weights(game)


def test_the_ladder_credits_a_bot_with_its_wins_from_either_seat():
    row = measure(Matchup("nabis", "greedy", "random", "random"), games=8, seed=1, workers=1)
    assert row["win_rate"] >= 0.75
    assert row["interval"][0] < row["win_rate"] <= row["interval"][1]
