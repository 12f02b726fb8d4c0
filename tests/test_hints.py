"""Hints as whole actions in words, and bots' pauses."""

import itertools
import random
from types import SimpleNamespace

import pytest

import potager
from potager.bots import pauses
from potager.bots.hints import hint, plan, worded
from potager.bots.pauses import WINDOW_SECONDS, PacedBot, TimeSpent
from potager.games import GAMES, kit
from tests.duels import CABBAGE, SEEDLING, TREATMENT, duel, under_attack

NAMES = ["Ada", "Bo"]


def steps_of(name, game, presenter, adviser):
    game_kit = kit(name)
    choices = plan(game_kit, game, presenter.state.view(presenter.state.to_move), adviser)
    return worded(game_kit.restore(game, presenter.snapshot()), NAMES, choices)


def hinted(name, position, *script):
    """The hint of an adviser who makes the first of these moves that is legal, and uses it up."""
    game, left = potager.load(name), list(script)

    def adviser(view):
        state = game.sample(view, 0)
        legal = {state.move_text(move): move for move in state.legal_moves()}
        text = next((text for text in left if text in legal), None)
        return legal[left.pop(left.index(text))] if text else state.legal_moves()[-1]

    return steps_of(name, game, kit(name).presenter(game.from_position(position)), adviser)


def labels(steps):
    return [step.label for step in steps]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_can_be_played_by_hints_and_none_goes_past_a_reveal(name):
    game, chooser = potager.load(name, players=2), random.Random(1)
    presenter, bots = (
        kit(name).presenter(game.new(1)),
        [potager.bot(each, seed=1) for each in ("greedy", "random")],
    )
    for _ in range(150):
        if presenter.state.is_over:
            break
        seat = presenter.state.to_move
        steps = steps_of(name, game, presenter, lambda view: chooser.choice(bots).choose(game, view))
        for step in steps:
            assert presenter.state.to_move == seat
            events = [
                event for text in step.moves for event in presenter.play(presenter.state.parse_move(text))
            ]
            assert step is steps[-1] or not any(event.reveals for event in events)
        assert (
            not presenter.mid_action
            or presenter.state.to_move != seat
            or any(each.reveals for each in events)
        )


@pytest.mark.slow
def test_a_hint_does_not_spoil_ones_own_plot_for_a_small_gain():
    game = potager.load("vicious", players=2, first=0)
    ada = {"hand": ["Pollinator", "Pestilence"], "plots": {name: {"plants": 1} for name in ("fruit", "herb")}}
    state = game.from_position({"gardeners": [ada, {"hand": ["fruit", "herb", "Botanist"]}]})
    advice = hint(kit("vicious"), game, kit("vicious").presenter(state), NAMES)
    assert "Play Pestilence" not in labels(advice.steps)


def test_a_specialist_comes_with_its_payment_and_targets():
    ada = {"hand": ["Landscaper"], "plots": {"herb": {"plants": 1}}}
    position = {"gardeners": [ada, {"plots": {"fruit": {"plants": 3}}}]}
    steps = hinted("vicious", position, "use Landscaper", "take fruit from 2")
    assert labels(steps)[:3] == ["Play Landscaper", "Harvest 1 Herb", "Take Fruit from Bo’s Fruit Plot"]
    assert [step.picks for step in steps[:3]] == [
        ["hand/0:Landscaper"],
        ["plot/0/herb:herb"],
        ["plot/1/fruit:fruit"],
    ]


def test_plant_all_is_hinted_only_if_every_plant_would_be_planted():
    position = {"gardeners": [{"hand": ["fruit", "herb", "herb"]}, {}]}
    [step] = hinted("vicious", position, "plant herb", "plant fruit", "plant herb")
    assert (step.label, set(step.picks) >= {"hand/0:fruit", "hand/0:herb"}) == ("Plant all", True)
    assert labels(hinted("vicious", position, "plant herb", "plant fruit")) == [
        "Plant Herb in your Herb Plot"
    ]


def test_an_attack_is_one_step():
    attack = [f"attack with {SEEDLING}", f"attack with {SEEDLING} (copy 2)", f"attack with {CABBAGE}"]
    [step] = hinted("nabis", duel(mine=[SEEDLING, SEEDLING, CABBAGE, CABBAGE]), *attack)
    assert (step.label, step.moves) == (f"Attack with {SEEDLING} ×2 and {CABBAGE}", [*attack, "attack"])
    assert (step.draft, step.picks) == ("attack 0 1 2", ["garden/0/0", "garden/0/1", "garden/0/2"])


def test_a_set_of_blocks_is_one_step():
    position = under_attack(attackers=3, blockers=2)
    position["pending"] = {"phase": "blockers", "has_attacked": True}
    [step] = hinted("nabis", position, "no block", f"block with {SEEDLING}")
    assert (step.label, step.draft) == (f"Block {CABBAGE} with {SEEDLING}", "block 1-0")
    assert step.moves == ["no block", f"block with {SEEDLING}", "no block"]
    assert labels(hinted("nabis", position)) == ["Don’t block"]


def test_a_bare_answer_comes_with_its_question():
    [step] = hinted("nabis", under_attack(), "pass")
    assert (step.ask.endswith("Play a Treatment?"), step.label) == (True, "Pass")


@pytest.fixture
def clocked(monkeypatch):
    """Decides by a clock that runs only during a search. Gives the whole pause, and the time spent."""
    game, now = potager.load("nabis"), [0.0]

    def decide(position, search_seconds, time_spent=None):
        presenter = kit("nabis").presenter(game.from_position(position))
        spent = search_seconds * (len(presenter.state.legal_moves()) > 1)
        readings = itertools.chain(now, itertools.repeat(spent))
        monkeypatch.setattr(pauses, "time", SimpleNamespace(monotonic=lambda: next(readings)))
        bot = PacedBot(potager.bot("search", seed=1, iterations=2), kit("nabis").about, time_spent)
        return spent + bot.decide(game, presenter)[1], bot.time_spent

    return decide


def test_a_window_takes_as_long_whatever_is_held_and_leaves_no_trace(clocked):
    before = TimeSpent((0, 2.0), 0.4)
    for hand in ([TREATMENT], []):
        assert clocked(under_attack(hand), 0.05, before) == (pytest.approx(WINDOW_SECONDS), before)


def test_having_nothing_left_to_play_takes_as_long_as_the_last_choice(clocked):
    pause, time_spent = clocked(duel([SEEDLING]), 0.6)
    assert pause == clocked(duel(), 0.6, time_spent)[0] == 0.6
