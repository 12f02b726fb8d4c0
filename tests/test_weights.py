"""The network's weights: those that are shipped, and their files."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import potager
from potager.bots import network_evaluator
from potager.bots.weights import evaluator_for, read_weights
from potager.games import GAMES, kit
from tests.nabis.duel import nabis, plant, side

FIXTURES = Path(__file__).with_name("fixtures")
FIRST = FIXTURES / "marvin-weights-v1.json"


def second(name, folder, **changes):
    """Its numbers are a pattern, which packs small and still tells one input from another."""
    stored = json.loads(gzip.decompress((FIXTURES / f"{name}-weights-v2.json.gz").read_bytes()))
    (folder / "weights.json").write_text(json.dumps(stored | changes))
    return folder / "weights.json"


def stored_state(name):
    file = FIXTURES / f"{name}-position-v{2 if name == 'nabis' else 1}.json"
    stored = json.loads(file.read_text("utf-8"))
    if name == "marvin":
        game, stored = kit(name).load({"players": 3}, stored["cards"]), stored["position"]
    else:
        game = potager.load(name, cards=FIXTURES / "nabis-cards-v2.csv" if name == "nabis" else None)
    return game, game.from_position(stored)


@pytest.mark.parametrize("name", GAMES)
def test_the_shipped_weights_know_who_is_about_to_win(name):
    game, lasts, winners = potager.load(name), [], []
    for seed in range(6):
        state, bots = game.new(seed), [potager.bot("greedy", seed), potager.bot("random", seed)]
        while not state.is_over:
            last = state.copy()
            turn = state._turn
            while state._turn == turn and not state.is_over:
                state.apply(bots[(state.to_move + seed) % 2]._choose_at(game, state))
        lasts.append(last)
        winners.append(state.winners()[0])
    chances = evaluator_for(game, last).chances(lasts)
    assert sum(each[winner] for each, winner in zip(chances, winners, strict=True)) > 5


def test_a_card_is_read_by_what_it_does_and_not_by_its_name():
    def chance(name, effect):
        me = side(*["Sativa"] * 4, plant(effect, name, power=2, toughness=2), deck=["Rock"] * 30)
        table = nabis(me, side(*["Sativa"] * 4, "Sprout", deck=["Rock"] * 30))
        return evaluator_for(table.game, table.state).evaluate([table.state]).chances[0]

    assert chance("Aster", "start: draw 1") == pytest.approx(chance("Zinnia", "start: draw 1"), abs=1e-5)
    assert chance("Aster", "start: damage 2 to opponent") > chance("Aster", "start: damage 2 to you")


def test_the_network_runs_on_one_thread_and_leaves_the_users_setting(monkeypatch):
    def counts():
        return [each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"]

    (game, state), seen, make = stored_state("marvin"), [], network_evaluator.Pass
    monkeypatch.setattr(network_evaluator, "Pass", lambda *given: seen.extend(counts()) or make(*given))
    with threadpool_limits(2):
        before = counts()
        evaluator_for(game, state).evaluate([state])
        assert (seen, counts()) == ([1] * len(before), before)


def test_numpy_is_not_imported_until_a_network_is_needed():
    code = "import potager, sys; potager.bot('expert'); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_weights_of_version_1_still_forecast_the_same_and_play():
    game, state = stored_state("marvin")
    chances = evaluator_for(game, state, read_weights(FIRST)).chances([state])
    assert chances[0] == pytest.approx([0.4674, 0.2886, 0.2441], abs=1e-3)
    bot = potager.bot("search", 1, iterations=4, weights=FIRST)
    assert bot.choose(game, state.view(state.to_move)) in state.legal_moves()


@pytest.mark.parametrize(
    ("name", "chance", "likelihood"),
    [("vicious", 0.51262, 0.23914), ("marvin", 0.33487, 0.47274), ("nabis", 0.49779, 0.25282)],
)
def test_weights_of_version_2_still_forecast_the_same(tmp_path, name, chance, likelihood):
    game, state = stored_state(name)
    found = evaluator_for(game, state, read_weights(second(name, tmp_path))).evaluate([state])
    assert (found.chances[0], found.policy[0]) == pytest.approx((chance, likelihood), abs=1e-4)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 3}, "weights of version 3"),
        ({"bias": [0.5]}, "at table: each row needs 1"),
        ({"rivals": []}, "the same number of rows"),
        ({"output": "none"}, "not a file from potager train"),
    ],
)
def test_spoiled_weights_of_version_1_are_refused_with_the_place(tmp_path, change, words):
    file = tmp_path / "spoiled.json"
    file.write_text(json.dumps(json.loads(FIRST.read_text()) | change))
    with pytest.raises(potager.BadInput, match=words):
        read_weights(file)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"game": "nabis"}, "trained for"),
        ({"traits": ["one"]}, r"at parameters\.traits"),
        ({"parameters": {"card": "AH4="}}, r"at parameters\.card: these are not all numbers"),
        ({"parameters": {"card": [1, 2]}}, "not a file from potager train"),
    ],
)
def test_spoiled_weights_are_refused_with_the_place(tmp_path, change, words):
    game, state = stored_state("marvin")
    with pytest.raises(potager.BadInput, match=words):
        evaluator_for(game, state, read_weights(second("marvin", tmp_path, **change)))
