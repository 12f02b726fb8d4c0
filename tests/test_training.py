"""`potager train`."""

import gzip
import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import potager
from potager.bots.evaluator import sides_of
from potager.bots.network import seating_of, trait_table
from potager.bots.weights import shipped_weights
from potager.games import GAMES, kit
from potager.lab.training import run
from potager.lab.training.checkpoint import Checkpoint
from potager.lab.training.gradients import Learner
from potager.lab.training.practice import for_traits
from potager.lab.training.run import Run
from potager.lab.training.self_play import Teaching, play_games
from potager.lab.training.varied_sets import varied_set
from tests.test_commands import potager as command

FIXTURES = Path(__file__).with_name("fixtures")
IN_THIS_PROCESS = SimpleNamespace(map=map)


def pebbles_run(out, games=24, seed=0, start=None):
    return Run(potager.load("pebbles", players=2), ["players"], out, games, seed, start, False)


def finished(training):
    list(training.practise(IN_THIS_PROCESS))
    return training.checked(IN_THIS_PROCESS)


def test_the_gradients_are_the_slopes_of_what_the_network_gives():
    game, random = potager.load("vicious", players=4, teams=2), np.random.default_rng(1)
    state, network = game.new(1), shipped_weights(game).network(game._layout())
    traits = sorted({name for each in state._descriptions().traits for name in each})
    parameters = for_traits(network.parameters, network.traits, traits)
    shape = seating_of(game._layout(), sides_of(state)), trait_table(state._descriptions(), traits)[1]
    learner = Learner(parameters, *shape)
    batch = play_games([state], game._layout(), learner, random, Teaching()).batch
    made = learner.forward(batch)
    at = [
        random.normal(size=each.shape).astype(np.float32) for each in (made.chances, made.leads, made.policy)
    ]

    def loss(changed):
        now = Learner(parameters | changed, *shape).forward(batch)
        outputs = np.log(now.chances), now.leads, np.log(now.policy)
        return sum((weights * each).sum(dtype=float) for weights, each in zip(at, outputs, strict=True))

    at_sides = at[0] - made.chances * at[0].sum(axis=1, keepdims=True)
    at_moves = at[2] - made.policy * np.add.reduceat(at[2], made.firsts).repeat(batch.move_counts)
    gradients = learner.gradients(batch, made, at_sides, at[1] * (1 - made.leads**2), at_moves)
    assert set(gradients) == set(parameters)
    for name, gradient in gradients.items():
        step = 1e-3 * gradient / np.linalg.norm(gradient)
        rise = loss({name: parameters[name] + step}) - loss({name: parameters[name] - step})
        assert rise == pytest.approx(2 * (gradient * step).sum(), rel=0.05), name


def test_a_stopped_run_goes_on_to_the_same_weights(pebbles, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "_SAVE_SECONDS", -1)
    whole, _ = finished(pebbles_run(tmp_path / "whole.json"))
    rounds = pebbles_run(tmp_path / "parts.json").practise(IN_THIS_PROCESS)
    played = [next(rounds), next(rounds)]

    again = pebbles_run(tmp_path / "parts.json")
    assert again.played == played[-1] > 0
    assert finished(again)[0].as_bytes() == whole.as_bytes()
    with pytest.raises(potager.BadInput, match="other cards or flags"):
        pebbles_run(tmp_path / "parts.json", seed=1)
    again.checkpoint.path.write_bytes(again.checkpoint.path.read_bytes()[:-100])
    with pytest.raises(potager.BadInput, match=r"parts\.json\.checkpoint is not a whole checkpoint"):
        pebbles_run(tmp_path / "parts.json")


def test_a_stored_checkpoint_still_opens(tmp_path):
    checkpoint = Checkpoint(tmp_path / "w.json", potager.load("marvin")._layout(), "settings")
    checkpoint.path.write_bytes(gzip.decompress((FIXTURES / "marvin-checkpoint-v1.gz").read_bytes()))
    progress = checkpoint.load()
    assert (progress.rounds, progress.network.traits) == (7, ["cost"])
    assert progress.network.parameters["card"].mean() == 0.5
    assert progress.moments["card"].variance.mean() == 0.25


def test_adapted_weights_are_kept_only_if_they_beat_those_that_they_came_from(pebbles, tmp_path, monkeypatch):
    (start := tmp_path / "start.json").write_bytes(finished(pebbles_run(start, games=10))[0].as_bytes())
    for wins, games in [(4, 10), (6, 20)]:
        monkeypatch.setattr(run, "play_trial", lambda _, wins=wins: (wins, 10, 5))
        weights, verdict = finished(pebbles_run(tmp_path / "new.json", games=10, start=start))
        assert (weights.games, "no gain" in verdict) == (games, wins == 4)


def test_own_cards_start_from_the_shipped_weights(tmp_path):
    def games(is_fresh=False, start=None, **options):
        return Run(potager.load("marvin", **options), options, tmp_path / "w", None, 0, start, is_fresh).games

    cards = FIXTURES / "marvin-cards-v2.csv"
    assert games(extra_cards=cards) == run.ADAPTING_GAMES
    assert games(extra_cards=cards, is_fresh=True) == games(players=3) == run.SHIPPED_GAMES
    with pytest.raises(potager.BadInput, match="played but not trained further"):
        games(start=FIXTURES / "marvin-weights-v1.json")


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow("vicious", "nabis")
def test_a_varied_set_has_new_cards_and_none_of_the_expansion(name):
    rows = kit(name).card_rows(potager.load(name))
    added = {row["name"] for row in varied_set(kit(name), rows, 1)} - {row["name"] for row in rows}
    assert len(added) > 10
    assert all(each.startswith("Practice Card") for each in added)


@pytest.mark.slow
def test_the_command_gives_the_same_weights_for_any_workers_and_they_play(tmp_path):
    for workers in (1, 2):
        flags = ["--games", 20, "--length", "short", "--players", 2, "--workers", workers]
        assert command("train", "marvin", *flags, "--out", tmp_path / f"{workers}.json").returncode == 0
    assert (tmp_path / "1.json").read_bytes() == (tmp_path / "2.json").read_bytes()

    match = ["--bots", "search,greedy", "--iterations", 4, "--games", 1, "--weights", tmp_path / "1.json"]
    assert sum(json.loads(command("sim", "marvin", *match, "--json").stdout)["wins"]) == 1
