"""Positions typed by hand, positions that can't be, and the stored format."""

import json
from pathlib import Path

import pytest

import potager
from tests.nabis.duel import Table, growing, heirloom, load, nabis, side, through_json, treatment

FIXTURE = Path(__file__).parents[1] / "fixtures" / "nabis-position-v1.json"
TRICK = treatment("play: boost chosen fighter power 2; opponent discards 2; sneak it", "Trick")
BENCH = heirloom("twice: counter 1 on chosen plant | static: boost all your pests power 1", "Bench")
GAME = load(TRICK, BENCH)


def test_every_key_may_be_left_out():
    position = GAME.from_position({}).position()
    keys = ("hp", "hand", "deck", "compost", "garden")
    assert [[player[key] for key in keys] for player in position["players"]] == [[25, [], [], [], []]] * 2
    assert (position["turn"], position["pending"]["phase"]) == (0, "garden")


def test_a_typed_position_stands_after_the_draw_with_piles_top_first():
    rival = {"deck": ["oak", "Snip"], "garden": [{"name": "SPROUT", "counters": 1}]}
    table = Table(GAME, GAME.from_position({"turn": 1, "players": [{"deck": ["Rock", "Oak"]}, rival]}))
    assert (table.asked, table.rival.hand, table.rival.deck) == ((1, "garden"), [], ["Oak", "Snip"])
    assert table.rival.figures == {"Sprout": "3/3"}
    assert table.play("end turn").me.hand == ["Rock"]


def test_a_typed_position_may_already_be_lost():
    assert nabis(side(hp=0)).state.winners() == [1]
    assert nabis(side(hp=0), side(hp=-2)).state.winners() == [0, 1]


def test_a_finished_game_keeps_its_figures():
    table = nabis(side(growing("Oak", counters=2)), side(hp=1)).attack("Oak")
    view = table.state.view(0)
    assert table.game.sample(through_json(view), 1).view(0) == view


def mine(*garden, **rest):
    return {"players": [{"garden": list(garden)} | rest]}


def fighting(phase, attacker, *blockers):
    gardens = [{"name": "Oak", **attacker}], [{"name": "Sprout", **each} for each in blockers]
    return {"players": [{"garden": each} for each in gardens], "pending": {"phase": phase}}


def resolving(**ability):
    return mine("Oak") | {"pending": {"abilities": [{"seat": 0, "card": "Bench"} | ability]}}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ([], "Position"),
        ({"version": 3}, "version"),
        ({"turn": 2}, "turn"),
        ({"players": [{}, {}, {}]}, "players"),
        (mine(health=3), "health"),
        (mine(hp="25"), "hp"),
        (mine(hand=["Oka"]), r"players\[0\].hand.*'Oak'"),
        (mine(hand=["Oak"], seen=["Oak", "Oak"]), "not in the hand"),
        (mine({"name": "Oak", "counters": -1}), "counters"),
        (mine("Snip"), "never in a Garden"),
        (mine({"name": "Spade", "counters": 1}), "takes no counters"),
        (mine({"name": "Bench", "uses": [3]}), "used so often"),
        (mine({"name": "Oak", "uses": [1]}), "used so often"),
        (mine({"name": "Spade", "attacking": True}), "can't fight"),
        (mine({"name": "Oak", "attacking": True}), "can't be attacking"),
        (fighting("after_attackers", {"attacking": True}, {"blocking": 0}), "can't be blocking"),
        (fighting("after_blockers", {"attacking": True}, {"blocking": 1}), "no card there"),
        (fighting("after_blockers", {}, {"blocking": 0}), "an attacker of its own"),
        (fighting("after_blockers", {"attacking": True}, *[{"blocking": 0}] * 2), "an attacker of its own"),
        (fighting("attackers", {}), "no card is attacking"),
        ({"pending": {"phase": "gardne"}}, "'garden'"),
        ({"pending": {"phase": "over", "in_play": "Snip"}}, "the game is over"),
        ({"pending": {"in_play": "Oak"}}, "belongs in the Garden"),
        ({"pending": {"paid": False}}, "no card is in play"),
        ({"pending": {"owed": 1}}, "not enough untapped Canna"),
        (resolving(ability=1), "no such ability"),
        (resolving(step=1), "no such ability or step"),
        (resolving(step=0, left=1), "none can be left"),
        (resolving(index=0), "not at index 0"),
        (resolving(it=[1, 0]), "no card at index 0"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(potager.BadInput, match=cause):
        GAME.from_position(position)


def test_a_view_whose_cards_do_not_add_up_is_refused():
    view = GAME.new(1).view(0)
    view["players"][1]["unseen"].pop()
    with pytest.raises(potager.BadInput, match="don't fill the hand and the deck"):
        GAME.sample(view, 1)


def test_a_version_1_position_opens_whole_and_plays_on():
    stored = json.loads(FIXTURE.read_text("utf-8"))
    table = Table(GAME, GAME.from_position(stored))
    assert table.state.position() == stored
    assert (table.state.to_move, table.choices()) == (1, ["compost Oak", "compost Rock"])
    table.play("compost Rock")
    assert (table.asked, table.hp) == ((0, "garden"), (25, 14))
    assert (table.me.compost, table.rival.compost) == (["Sprout", "Trick", "Spade"], ["Oak", "Rock", "Snip"])


def test_a_position_of_version_2_opens_in_mid_choice_and_plays_on():
    game = potager.load("nabis", cards=FIXTURE.with_name("nabis-cards-v2.csv"))
    position = json.loads(FIXTURE.with_name("nabis-position-v2.json").read_text("utf-8"))
    table = Table(game, game.from_position(position))
    assert (table.state.position(), table.version, GAME.new(1).position()["version"]) == (position, 2, 1)
    assert table.choices() == ["put away Hybrid", "put away Sativa", "put back Hybrid", "put back Sativa"]
    assert table.play("put away Sativa", "put back Hybrid").me.deck == ["Hybrid", "Ghost Orchid", "Sativa"]
    assert table.me.figures["Spider Plant"] == "2/4"
    assert table.idle(200).state.winners()
