"""What the table and the score pad make of Scorching Summer, and of a designer's own cards."""

import json
import random

import pytest
from typer.testing import CliRunner

import potager
from potager.cli import app
from potager.engine.events import plain
from potager.games import kit

KIT = kit("vicious")
NAMES = ["Ada", "Bo"]
PLOTS = {"fruit": {"plants": 3}, "herb": {"plants": 2}}


@pytest.fixture(scope="module")
def game():
    return potager.load("vicious", players=2, expansion=True)


def table(game, ada, bo=None, **position):
    gardeners = [{"plots": PLOTS} | ada, {"plots": PLOTS} | (bo or {})]
    return KIT.presenter(game.from_position({"seed": 1, "turn": 0, "gardeners": gardeners} | position))


def play(presenter, *spellings):
    return [event for each in spellings for event in presenter.play(presenter.state.parse_move(each))]


def touch(presenter, thing):
    choice = next(each for each in presenter.prompt(NAMES).choices if each.picks[0] == thing)
    return play(presenter, *choice.moves)


def lines(events):
    return [plain(event.public.words, NAMES, None) for event in events if event.public.words]


def test_a_goal_is_named_and_valued_only_to_its_gardener_until_the_end(game):
    ada = {"goals": ["Jam Champion"], "hand": ["herb"] * 5}
    presenter = table(game, ada, {"goals": ["Perfect Picnic"]}, token=1)
    assert presenter.prompt(NAMES).reasons["goals/0:Jam Champion"] == "As things stand, it scores 6 points."
    for viewer in (1, None):
        seen = [presenter.zones(), presenter.own_zones(viewer), presenter.status(), presenter.score_sheet()]
        assert "Jam Champion" not in str([*seen, presenter.text_scene(viewer, NAMES)])
    assert [each.score for each in presenter.status().gardeners] == [5, 7]

    play(presenter, "end turn")
    assert presenter.own_zones(None)["goals/0"] == ["Jam Champion"]
    assert [each.goal_points for each in presenter.status().effects.holdings] == [[6], [0]]


def test_the_status_says_what_the_cacti_are_worth_and_when_that_turns(game):
    presenter = table(game, {"further": ["Surly Saguaro"] * 2, "hand": ["Surly Saguaro"]})
    effects = presenter.status().effects
    assert (effects.turns_at, effects.holdings[0].further_points) == (3, -4)
    assert "2 (-4)" in presenter.text_scene(0, NAMES).grid[1]
    touch(presenter, "hand/0:Surly Saguaro")
    assert presenter.status().effects.holdings[0].further_points == 9


def test_an_event_is_told_once_and_what_it_forbids_says_why(game):
    ada = {"helpers": ["Thirsty Camel"], "hand": ["Lemonade Seller"], "further": ["Surly Saguaro"]}
    presenter = table(game, ada, plant_deck=["Wasp Season"])
    told = lines(touch(presenter, "helpers/0:Thirsty Camel"))
    assert len([line for line in told if "Wasp Season" in line]) == 1
    (rule,) = presenter.status().effects.lasting
    assert (rule.card, rule.seats, rule.turns_left) == ("Wasp Season", [0, 1], 2)
    reason = presenter.prompt(NAMES).reasons["hand/0:Lemonade Seller"]
    assert reason.endswith("Wasp Season won’t let you harvest Fruit. Cactus Plants can’t pay.")


def test_a_rival_is_told_whose_card_asks_and_the_loss_is_shown_as_done_to_them(game):
    presenter = table(game, {"hand": ["Hosepipe Inspector"]})
    play(presenter, "use Hosepipe Inspector", "pay herb")
    ask = presenter.prompt(NAMES).ask
    assert ask.startswith("Ada’s Hosepipe Inspector: ")
    assert ask.endswith("Choose a Plant to compost (2 to go).")
    events = touch(presenter, "plot/1/fruit:fruit")
    assert lines(events)[0].startswith("Bo composted ")
    assert events[0].actor == 0


def test_a_protected_plot_names_its_guard(game):
    bo = {"helpers": [{"name": "Parasol Tortoise", "on": "fruit"}]}
    presenter = table(game, {"hand": ["Landscaper"]}, bo)
    play(presenter, "use Landscaper", "pay herb")
    assert presenter.prompt(NAMES).reasons["plot/1/fruit"] == "Parasol Tortoise guards it."


def test_only_the_cards_that_have_no_place_yet_are_offered_for_ordering(game):
    deck = ["fruit", "herb", "flower", "wild", "produce"]
    presenter = table(game, {"hand": ["Water Diviner"]}, plant_deck=deck)
    play(presenter, "use Water Diviner", "pay herb")
    for card in ("fruit", "herb", "produce"):
        touch(presenter, f"seen:{card}")
    assert presenter.own_zones(0)["seen"] == ["Flower", "Wild Bloom"]
    assert presenter.own_zones(1)["seen"] == []
    assert presenter.prompt(NAMES).ask.endswith("Which goes second from the top?")
    touch(presenter, "seen:wild")
    assert presenter.own_zones(0)["top/plant_deck"] == ["Flower", "Wild Bloom", "Produce"]


def test_the_usual_plants_go_down_together_beside_helpers_that_ignore_them(game):
    helpers = ["Basking Lizard", {"name": "Parasol Tortoise", "on": "fruit"}]
    presenter = table(game, {"hand": ["fruit", "herb", "Surly Saguaro"], "helpers": helpers})
    touch(presenter, "button:Plant all")
    assert presenter.own_zones(0)["hand/0"] == ["Surly Saguaro"]


@pytest.mark.parametrize("event", ["Bone Dry Drought", "Sudden Cloudburst", "Wasp Season"])
def test_a_whole_resupply_can_be_drawn_at_once_past_an_event(game, event):
    presenter = table(game, {"plots": {}, "hand": []}, plant_deck=["fruit", event])
    touch(presenter, "button:End, +5 Plants")
    assert presenter.zones()["past_events"] == [event]
    assert len(presenter.own_zones(0)["hand/0"]) >= 5


def test_every_shortcut_in_a_game_against_fern_can_be_played_out():
    presenter = KIT.presenter(potager.load("vicious", players=1, expansion=True).new(seed=5))
    chooser = random.Random(1)
    while not presenter.state.is_over:
        choices = presenter.prompt(["Ada", "Fern"]).choices
        play(presenter, *chooser.choice([each for each in choices for _ in each.moves]).moves)
    assert any(row.label.startswith("Goal: ") for row in presenter.score_sheet().rows)


def test_the_pad_counts_each_new_kind_and_doubts_too_many(game):
    ada = {
        "plots": PLOTS,
        "victory": ["Shady Hammock", "Desert Rockery"],
        "further": ["Touchy Prickly Pear"] * 4,
        "helpers": ["Parasol Tortoise"],
        "goals": ["Jam Champion"],
        "points": -3,
    }
    position = {"gardeners": [ada, {}], "effects": {"counters": {"Shady Hammock": 2}}}
    sheet, doubts = KIT.count_up(game, position)
    assert {row.label: row.points[0] for row in sheet.rows if row.points[0]} == {
        "Fruit Plot": 3,
        "Herb Plot": 2,
        "Cactus Plot": 8,
        "Victory Cards": 14,
        "Shady Hammock": 2,
        "Desert Rockery": 4,
        "Parasol Tortoise": 2,
        "Points gained and lost": -3,
        "Goal: Jam Champion": 6,
    }
    assert doubts == ["Touchy Prickly Pear: the gardens have 4, but the card set has 3."]


def test_the_pad_heeds_a_lasting_ability_and_says_what_it_cannot_count(tmp_path):
    (tmp_path / "mine.csv").write_text(
        "name,kind,count,effect\n"
        "Hardy Hen,helper,1,static: your afflicted plots can be harvested and score\n"
        "Full Pockets,goal,1,gain 1 point per card that you hold\n"
        "Odd Job,helper,1,manual: Score 2 for a fine hat.\n",
        "utf-8",
    )
    game = potager.load("vicious", players=2, extra_cards=tmp_path / "mine.csv")
    ada = {"plots": {"herb": {"plants": 4, "pestilence": 1}}, "helpers": ["Hardy Hen", "Odd Job"]}
    sheet, doubts = KIT.count_up(game, {"gardeners": [ada, {"goals": ["Full Pockets"]}]})
    assert sheet.totals == [4, 0]
    assert [doubt.split(" ")[:3] for doubt in doubts] == [["Full", "Pockets", "counts"], ["Odd", "Job", "is"]]


def test_the_command_scores_a_position_with_the_expansion(tmp_path):
    ada = {"further": ["Surly Saguaro"], "goals": ["Spotless Record"]}
    (tmp_path / "end.json").write_text(json.dumps({"gardeners": [ada, {}]}), "utf-8")
    arguments = ["score", "vicious", str(tmp_path / "end.json"), "--expansion", "--json"]
    assert json.loads(CliRunner().invoke(app, arguments).stdout)["scores"] == [4, 0]
