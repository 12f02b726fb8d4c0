import pickle
import re
import runpy
import sys
from importlib import import_module

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import potager
from potager.envs.pettingzoo import env
from tests.test_copying import WAYS

TABLES = [
    *[("vicious", {"players": players}) for players in range(1, 7)],
    ("vicious", {"players": 4, "teams": 2, "vicious_victories": True}),
    ("vicious", {"players": 6, "teams": 3}),
    *[("marvin", {"players": players}) for players in range(2, 6)],
    ("nabis", {"redraw": True}),
]


def played_out(table, seed):
    """Each agent's reward, from a game between greedy bots."""
    table.reset(seed=seed)
    bot, rewards = potager.bot("greedy", seed=seed), {}
    for agent in table.agent_iter():
        _, rewards[agent], terminated, _, _ = table.last(observe=False)
        table.step(None if terminated else table.action_for(bot._choose_at(table.game, table.game_state)))
    return [rewards[agent] for agent in table.possible_agents]


# Every observation of an agent that is not to move has an empty mask.
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("name", "options"), TABLES, ids=str)
def test_pettingzoos_own_tests_pass(name, options):
    api_test(env(name, **options), num_cycles=15)
    seed_test(lambda: env(name, **options), num_cycles=8)


@pytest.mark.parametrize(("name", "options"), [("marvin", {"length": "short"}), ("nabis", {})])
def test_pettingzoos_test_passes_to_the_end_of_a_game(name, options):
    api_test(env(name, **options), num_cycles=1000)


@pytest.mark.parametrize(
    ("options", "fruit", "rewards"),
    [
        ({"players": 2}, [2, 1], [1, -1]),
        ({"players": 2}, [1, 1], [0, 0]),
        ({"players": 3}, [1, 2, 1], [-0.5, 1, -0.5]),
        ({"players": 3}, [2, 2, 1], [0.25, 0.25, -0.5]),
        ({"players": 4, "teams": 2}, [1, 3, 4, 1], [1, -1, 1, -1]),
        ({"players": 6, "teams": 3}, [1, 1, 1, 1, 2, 1], [-0.5, 1, -0.5] * 2),
        ({"players": 1}, [2, 1], [1]),
        ({"players": 1}, [1, 1], [0]),
        ({"players": 1}, [1, 2], [-1]),
    ],
)
def test_rewards_share_out_the_win(options, fruit, rewards):
    table = env("vicious", **options)
    gardeners = [{"plots": {"fruit": {"plants": plants}}} for plants in fruit]
    table.reset(options={"position": {"gardeners": gardeners, "pending": {"step": "over"}}})
    assert list(table.rewards.values()) == pytest.approx(rewards)
    assert table.infos["player_0"]["scores"] == fruit


def test_a_bots_game_ends_as_it_does_outside_the_environment():
    table = env("vicious", players=3, victories_to_end=1)
    rewards = played_out(table, 4)
    state, bot = table.game.new(4), potager.bot("greedy", seed=4)
    while not state.is_over:
        state.apply(bot._choose_at(table.game, state))
    assert table.game_state.position() == state.position()
    assert [seat for seat, reward in enumerate(rewards) if reward > 0] == state.winners()
    with pytest.raises(potager.IllegalMove, match="Call reset"):
        table.step(0)


def test_a_seed_fixes_the_deals_that_follow():
    deals = []
    for table in (env("nabis"), env("nabis")):
        table.reset(seed=5)
        for _ in range(3):
            deals.append(table.game_state.position()["seed"])
            table.reset()
    assert deals[:3] == deals[3:]
    assert len(set(deals)) == 3


@pytest.mark.parametrize("duplicate", WAYS.values(), ids=WAYS)
def test_copies_deal_alike_only_if_a_seed_was_given(duplicate):
    def next_deals(table):
        twins = [duplicate(table) for _ in range(3)]
        for twin in twins:
            twin.reset()
        return {twin.game_state.position()["seed"] for twin in twins}

    table = env("vicious")
    assert len(next_deals(table)) == 3
    table.reset()
    assert len(next_deals(table)) == 3
    table.reset(seed=0)
    table.reset()
    assert len(next_deals(table)) == 1


def test_infos_have_one_shape_in_play_after_a_win_and_after_a_tie():
    table, infos = env("vicious", players=3), []
    for fruit in (1, 0):
        gardeners = [{"plots": {"fruit": {"plants": 3}}}, {"plots": {"fruit": {"plants": 3 + fruit}}}, {}]
        table.reset(options={"position": {"gardeners": gardeners}})
        infos.append(table.last()[-1])
        table.reset(options={"position": {"gardeners": gardeners, "pending": {"step": "over"}}})
        infos.append(table.last()[-1])
    assert [info["winners"] for info in infos] == [[-1, -1, -1], [1, -1, -1], [-1, -1, -1], [0, 1, -1]]
    assert [info["scores"] for info in infos] == [[3, 4, 0]] * 2 + [[3, 3, 0]] * 2


def test_your_own_cards_get_actions(tmp_path):
    sheet = tmp_path / "more.csv"
    sheet.write_text("name,kind,count,cost,effect\nMule,ally,2,1,once pay 1 purchase or 1 combat: heal 1\n")
    table = env("marvin", extra_cards=sheet)
    assert {"buy Mule (copy 2)", "use Mule (copy 2, 1 combat)"} <= set(table.action_names)
    assert "piles/+1/deck/Mule" in table.observation_names
    saved = pickle.dumps(table)
    sheet.unlink()
    assert pickle.loads(saved).observe("player_0")["observation"].tolist() == (
        table.observe("player_0")["observation"].tolist()
    )


@pytest.mark.parametrize("duplicate", WAYS.values(), ids=WAYS)
def test_a_copy_plays_on_alone(duplicate):
    table = env("vicious", players=1)
    table.step(table.action_names.index("end turn"))
    before, twin = table.game_state.position(), duplicate(table)
    assert twin.game_state.position() == before
    twin.step(np.flatnonzero(twin.observe("player_0")["action_mask"])[0])
    assert table.game_state.position() == before != twin.game_state.position()


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (1, r"Action 1, 'stop', is not legal now. Legal: 0 \(end turn\)"),
        (-1, "not an action"),
        (10**30, "not an action"),
    ]
    + [(stray, "not an action") for stray in (None, False, 0.0, "end turn", [0])],
)
def test_an_illegal_action_is_named_and_changes_nothing(action, words):
    table = env("vicious")
    before = table.game_state.position()
    with pytest.raises(potager.IllegalMove, match=words):
        table.step(action)
    assert table.game_state.position() == before


def test_bad_input_is_named():
    for call, words in [
        (lambda: env("vicous"), "Did you mean 'vicious'"),
        (lambda: env("vicious", players=9), "players must be"),
        (lambda: env("vicious", render_mode="rgb_array"), "Choose from: ansi, human"),
        (lambda: env("vicious").render(), "render_mode"),
        (lambda: env("vicious").observe("player_2"), "no agent 'player_2'"),
        (lambda: env("vicious").reset(seed="one"), "seed must be"),
        (lambda: env("vicious").unpack(np.zeros(3)), "array of 354 numbers"),
    ]:
        with pytest.raises(potager.BadInput, match=words):
            call()


def test_rendering_shows_only_the_movers_hand(capsys):
    position = {"gardeners": [{"hand": ["herb", "herb"]}, {"hand": ["Botanist"]}]}
    table = env("vicious", render_mode="ansi")
    table.reset(options={"position": position})
    assert "hand: 2 × herb" in table.render()
    assert "(plant herb)" in table.render()
    assert "Botanist" not in table.render()
    env("nabis", render_mode="human").render()
    assert "hp: 25" in capsys.readouterr().out


@pytest.mark.parametrize(("extra", "module"), [("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel")])
def test_a_missing_extra_says_what_to_install(monkeypatch, extra, module):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.delitem(sys.modules, f"potager.envs.{extra}", raising=False)
    with pytest.raises(ImportError, match=re.escape(f'pip install ".[{extra}]"')):
        import_module(f"potager.envs.{extra}")


@pytest.mark.slow
def test_the_example_learns_to_beat_random(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["train_agent.py", "--games", "60", "--trials", "30"])
    runpy.run_path("examples/train_agent.py", run_name="__main__")
    assert float(re.search(r"95%: ([\d.]+)%", capsys.readouterr().out)[1]) > 50
