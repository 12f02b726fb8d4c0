import json
import pickle
import random
from itertools import count
from types import SimpleNamespace

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import potager
from benchmarks import openspiel_bot
from potager.envs import openspiel
from potager.envs.pettingzoo import env
from tests.test_copying import WAYS

SHORT = {
    "vicious": "potager_vicious(victories_to_end=1)",
    "marvin": "potager_marvin(length=short)",
    "nabis": "potager_nabis(redraw=True)",
}


def midway(game, decisions=30):
    state, chooser = game.new_initial_state(), random.Random(1)
    while len(state.history()) < decisions or len(state.legal_actions()) < 2:
        state.apply_action(chooser.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize(
    "string",
    [*SHORT.values(), "potager_vicious(players=1)", "potager_vicious(players=4,teams=2,victories_to_end=1)"],
)
def test_openspiels_own_test_passes(string):
    pyspiel.random_sim_test(pyspiel.load_game(string), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", SHORT)
def test_its_searches_play(name):
    game, chance = pyspiel.load_game(SHORT[name]), np.random.RandomState(1)
    state, rollouts = midway(game), mcts.RandomRolloutEvaluator(1, chance, max_length=30)
    bots = [
        ismcts.ISMCTSBot(game, rollouts, 1.4, 10, random_state=chance),
        mcts.MCTSBot(game, 1.4, 10, rollouts, random_state=chance),
    ]
    for bot in bots * 3:
        before = str(state)
        action = bot.step(state)
        assert str(state) == before
        state.apply_action_with_legality_check(action)


@pytest.mark.parametrize("name", SHORT)
def test_resampling_keeps_what_the_player_knows_and_no_more(name):
    state, chooser = midway(pyspiel.load_game(SHORT[name])), random.Random(1)
    for player in range(2):
        once = state.resample_from_infostate(player, chooser.random)
        twice = once.clone().resample_from_infostate(player, chooser.random)
        assert len({str(each) for each in (state, once, twice)}) == 3
        for each in (once, twice):
            assert each.information_state_string(player) == state.information_state_string(player)
            assert each.observation_tensor(player) == state.observation_tensor(player)
        # Both agree with the view, so the same chance makes the same world of them.
        assert len({str(each.resample_from_infostate(player, lambda: 0.5)) for each in (state, once)}) == 1


@pytest.mark.parametrize("name", SHORT)
def test_it_is_the_same_game_as_in_pettingzoo(name):
    game, table = openspiel.load(name), env(name)
    state = game.new_initial_state()
    for byte in (0, 0, 1, 2):
        state.apply_action(byte)
    table.reset(seed=258)
    for _ in range(20):
        seat, observation = state.current_player(), table.last()[0]
        assert state.legal_actions_mask() == list(observation["action_mask"])
        assert state.observation_tensor(seat) == list(observation["observation"])
        assert json.loads(state.observation_string(seat)) == table.game_state.view(seat)
        action = state.legal_actions()[-1]
        assert state.action_to_string(action) == table.action_names[action]
        state.apply_action(action)
        table.step(action)
    assert state.information_state_string(0).startswith(" ".join(map(str, state.history()[4:])) + " {")


def test_a_resampled_state_with_awkward_options_is_serialised(tmp_path):
    sheet = tmp_path / "mine (v=2), 50%.csv"
    sheet.write_text("name,kind,color,cost,power,toughness\nLeek,plant,green,1 green,2,2\n")
    decks = [{"name": "Leeks; (all)", "cards": {"Leek": 40, "Sativa": 20}}, "Hothouse"]
    game = openspiel.load("nabis", extra_cards=sheet, decks=decks, first=1)
    state = midway(game).resample_from_infostate(0, lambda: 0.25)
    twin_game, twin = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    assert str(twin_game) == str(game) == str(pickle.loads(pickle.dumps(game)))
    for each in (twin, pickle.loads(pickle.dumps(state))):
        assert (str(each), each.legal_actions()) == (str(state), state.legal_actions())
        assert each.information_state_string(0) == state.information_state_string(0)


def test_parameters_are_the_games_options():
    game = pyspiel.load_game("potager_vicious(players=1,fern=no_redraw;head_start,vicious_victories=all)")
    same = openspiel.load("vicious", players=1, fern=["no_redraw", "head_start"], vicious_victories=True)
    assert (
        game.get_parameters()
        == same.get_parameters()
        != openspiel.load("vicious", players=1).get_parameters()
    )
    assert (game.num_players(), game.get_type().utility) == (1, pyspiel.GameType.Utility.GENERAL_SUM)
    for string, words in [("vicious(players=7)", "players must be"), ("nabis(decks={;Hothouse)", "not JSON")]:
        with pytest.raises(potager.BadInput, match=words):
            pyspiel.load_game(f"potager_{string}")


def test_bad_input_is_named_and_changes_nothing():
    game = openspiel.load("vicious")
    state = midway(game)
    before = str(state), state.history()
    with pytest.raises(potager.IllegalMove, match="'stop', is not legal now"):
        state.apply_action(1)
    with pytest.raises(potager.IllegalMove, match="not a chance outcome"):
        game.new_initial_state().apply_action(256)
    with pytest.raises(potager.BadInput, match="no seat 2"):
        state.resample_from_infostate(2, random.random)
    assert (str(state), state.history()) == before


def test_observers_and_the_learning_environment():
    game = openspiel.load("nabis")
    state, observer = midway(game), make_observation(game)
    observer.set_from(state, 1)
    assert list(observer.dict["players"][:, 0]) == state.game_state.scores()[::-1]
    public = pyspiel.IIGObservationType(perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE)
    assert json.loads(make_observation(game, public).string_from(state, 0)) == state.game_state.view(None)
    step = rl_environment.Environment(game).reset()
    assert step.observations["legal_actions"][step.current_player()]


def test_the_timed_bot_finds_the_win_and_spends_nothing_on_a_forced_move(monkeypatch):
    monkeypatch.setattr(openspiel_bot, "time", SimpleNamespace(process_time=count().__next__))
    game, bot = potager.load("marvin"), openspiel_bot.Ismcts(seed=1, seconds=20)
    position = {"players": [{"hand": ["Old Hoe"] * 2 + ["Hand Trowel"] * 2}, {}], "zone": ["Aphid Swarm"]}
    state = game.from_position(position)
    state.apply(bot.choose(game, state.view(0)))
    assert bot.simulations == 0
    assert state.move_text(bot.choose(game, state.view(0))) == "beat Aphid Swarm"
    assert 20 <= bot.simulations <= 22

    bot.seconds, before = 0, bot.simulations
    assert bot.choose(game, state.view(0)) in state.legal_moves()
    assert (bot.simulations - before, bot.searches) == (2, 2)


@pytest.mark.parametrize("duplicate", WAYS.values(), ids=WAYS)
def test_a_copy_keeps_its_cards_and_its_history(tmp_path, duplicate):
    sheet = tmp_path / "more.csv"
    sheet.write_text("name,kind,count,cost\nBee Queen,ally,9,1\n")
    game = openspiel.load("marvin", extra_cards=sheet)
    sheet.unlink()
    assert duplicate(game).num_distinct_actions() == game.num_distinct_actions()
    state = game.new_initial_state()
    for _ in range(12):
        twin, before = duplicate(state), str(state)
        action = twin.legal_actions()[-1]
        twin.apply_action(action)
        assert str(state) == before
        state.apply_action(action)
        assert (str(twin), twin.history()) == (str(state), state.history())
        assert twin.information_state_string(0) == state.information_state_string(0)
