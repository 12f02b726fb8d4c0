"""`potager train`, its file of weights, and users' own bots."""

import json
from pathlib import Path

import numpy as np
import pytest

import potager
from potager.bots.weights import read_weights, shipped_network
from potager.engine.chance import seeded
from potager.games import GAMES, kit
from potager.lab.training.fitting import Trainer
from potager.lab.training.self_play import SelfPlaySetup, _play, play_games
from tests.test_commands import potager as command

FIXTURE = Path(__file__).parent / "fixtures" / "marvin-weights-v1.json"


@pytest.mark.slow
def test_training_gives_the_same_weights_for_any_workers_and_they_play(tmp_path):
    for workers in (1, 2):
        flags = ["--games", 57, "--length", "short", "--players", 2, "--workers", workers]
        assert command("train", "marvin", *flags, "--out", tmp_path / f"{workers}.json").returncode == 0
    assert (tmp_path / "1.json").read_bytes() == (tmp_path / "2.json").read_bytes()

    match = ["--bots", "search,greedy", "--iterations", 4, "--games", 1, "--weights", tmp_path / "1.json"]
    assert sum(json.loads(command("sim", "marvin", *match, "--json").stdout)["wins"]) == 1
    refused = command("sim", "nabis", *match)
    assert refused.returncode == 2
    assert "trained for" in refused.stderr


@pytest.mark.parametrize(("name", "players"), [("vicious", 3), ("nabis", 2)])
def test_the_bots_network_forecasts_as_the_trainer_does(name, players):
    setup = SelfPlaySetup(name, kit(name).card_rows(potager.load(name)), {"players": players}, 1)
    game, bots = potager.load(name, players=players), [potager.bot("greedy", 1)]
    memory = play_games(setup, range(4))
    trainer = Trainer(memory, 1)
    memory = [trainer.take_in(part) for part in memory]
    before = trainer.loss(memory[0])
    for _ in range(20):
        trainer.learn(memory, 0.004)
    assert trainer.loss(memory[0]) < 0.8 * before

    network, deals = trainer.weights(name).network(), range(4)
    firsts = [trainer._chances(trainer.take_in(_play(game, bots, seeded(deal))))[0] for deal in deals]
    chances = [network.chances(game.new(seeded(deal).next())) for deal in deals]
    assert np.allclose(chances, firsts, atol=0.002)
    assert np.ptp(chances) > 0.01


@pytest.mark.parametrize("name", GAMES)
def test_the_shipped_weights_know_who_is_about_to_win(name):
    game, right = potager.load(name), 0.0
    for seed in range(10):
        state, bots = game.new(seed), [potager.bot("greedy", seed), potager.bot("easy", seed)]
        turn = -1
        while not state.is_over:
            if state._turn != turn:
                turn, chances = state._turn, shipped_network(game).chances(state)
            state.apply(bots[(state.to_move + seed) % 2]._choose_at(game, state))
        right += sum(chances[seat] for seat in state.winners())
    assert right > 7.5


def test_stored_weights_still_forecast_the_same():
    stored = json.loads(FIXTURE.with_name("marvin-position-v1.json").read_text("utf-8"))
    game = kit("marvin").load({"players": 3}, stored["cards"])
    state = game.from_position(stored["position"])
    assert read_weights(FIXTURE).network().chances(state) == pytest.approx([0.4674, 0.2886, 0.2441], abs=1e-3)
    bot = potager.bot("search", 1, iterations=4, weights=FIXTURE)
    assert bot.choose(game, state.view(state.to_move)) in state.legal_moves()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2}, "weights of version 2"),
        ({"bias": [0.5]}, "at table: each row needs 1"),
        ({"rivals": []}, "the same number of rows"),
        ({"output": "none"}, "not a file from potager train"),
    ],
)
def test_spoiled_weights_are_refused_with_the_place(tmp_path, change, words):
    file = tmp_path / "spoiled.json"
    file.write_text(json.dumps(json.loads(FIXTURE.read_text()) | change))
    with pytest.raises(potager.BadInput, match=words):
        read_weights(file)


OWN_BOTS = """
class First:
    def choose(self, game, view):
        return game.sample(view, 0).legal_moves()[0]

class Cheat:
    def choose(self, game, view):
        return -1

class Broken:
    def choose(self, game, view):
        return view["nothing"]
"""


@pytest.mark.parametrize(
    ("bot", "status", "words"),
    [
        ("mine:First", 0, '"bots": ["mine:First", "greedy"], "wins": ['),
        ("mine.py:Cheat", 2, "chose badly"),
        ("mine:Broken", 2, "mine.py, line 12: KeyError"),
        ("mine:Frist", 2, "First"),
    ],
)
def test_a_users_own_bot_plays_or_is_told_what_went_wrong(tmp_path, bot, status, words):
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    done = command("sim", "nabis", "--games", 2, "--bots", f"{bot},greedy", "--json", cwd=tmp_path)
    assert done.returncode == status
    assert words in " ".join((done.stdout + done.stderr).split())
