"""`potager score` counts a position as it stands, at the table that it states, and names the winner."""

import json
import sys
from pathlib import Path

import pytest

import potager
from potager.cli import main

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.fixture
def score(pebbles, monkeypatch, capsys, tmp_path):
    def run(name, position, *flags, status=0, as_json=True):
        file = tmp_path / "position.json"
        file.write_text(json.dumps(position))
        monkeypatch.setattr(sys, "argv", ["potager", "score", name, str(file), *flags, *["--json"] * as_json])
        with pytest.raises(SystemExit) as ending:
            main()
        out, errors = capsys.readouterr()
        assert ending.value.code == status, errors
        return errors if status else json.loads(out) if as_json else out

    return run


def garden(fruit=0, **rest):
    return {"plots": {"fruit": {"plants": fruit}}, **rest}


def outcome(found):
    return found["scores"], found["winners"]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("vicious", {"players": 1}),
        ("vicious", {"players": 1, "fern": ["scores_bonuses", "head_start"]}),
        ("vicious", {"players": 4, "teams": 2, "stacked_markers": True}),
        ("marvin", {"players": 4, "length": "short"}),
        ("nabis", {}),
        ("pebbles", {"players": 3}),
    ],
)
def test_a_written_position_needs_no_flags(score, name, options):
    game, bot = potager.load(name, **options), potager.bot("greedy", seed=1)
    state = game.new(seed=1)
    assert score(name, state.position())["scores"] == state.scores()
    while not state.is_over:
        state.apply(bot.choose(game, state.view(state.to_move)))
    assert outcome(score(name, state.position())) == (state.scores(), state.winners())


def test_fern_does_not_play_first(score):
    position = {"turn": 1, "gardeners": [garden(4), garden(3, face_down=1)]}
    found = score("vicious", position)
    assert (*outcome(found), found["verdict"]) == ([4, 5], [1], "Fern won.")


def test_a_position_says_what_table_it_is_and_flags_overrule_it(score):
    gardeners = [garden(1), garden(2, victory=["Old Dirt Bag"])]
    for options, points in [({}, 12), ({"players": 1}, 10), ({"fern": ["scores_bonuses"]}, 12)]:
        found = score("vicious", {"options": options, "gardeners": gardeners})
        assert (found["scores"], "Fern" in found["verdict"]) == ([1, points], bool(options))
    gardeners = [garden(4), garden(3), garden(), garden(3)]
    teams = {"options": {"teams": 2}, "gardeners": gardeners}
    assert score("vicious", teams)["verdict"] == "Player 2 and Player 4 won."
    assert score("vicious", teams, "--teams", "0")["verdict"] == "Player 1 won."


def test_a_position_cannot_name_a_file_and_a_game_refuses_another_tables(score):
    assert "position.json: Position, at options: there is no key 'cards'" in score(
        "vicious", {"options": {"cards": "mine.csv"}}, status=2
    )
    for options, key in [({"players": 1}, "players"), ({"players": 4, "teams": 2}, "teams")]:
        position = potager.load("vicious", **options).new(seed=1).position()
        with pytest.raises(potager.BadInput, match=f"options.{key}"):
            potager.load("vicious", players=max(2, options["players"])).from_position(position)


def test_ties_are_broken_or_shared(score):
    text = score("vicious", {"gardeners": [garden(victory=["Manure"]), garden(8)]}, as_json=False)
    assert text.splitlines()[-2:] == [
        "Level on points, so Plants in the garden decided it: 8 to 0.",
        "Player 2 won.",
    ]
    assert "shared the win" in score("vicious", {"gardeners": [garden(2), garden(2)]})["verdict"]
    assert outcome(score("pebbles", {"counters": {"points": [3, 1, 3]}})) == ([3, 1, 3], [0, 2])


def test_marvins_tie_goes_to_the_gnome_or_to_the_cards_that_are_typed(score, tmp_path):
    gnome = score("marvin", {"players": [{}, {"deck": ["Golden Gnome"]}]})["scores"][1]
    sheet = tmp_path / "more.csv"
    sheet.write_text(f"name,kind,count,cost,honey\nComb,ally,1,1,{gnome}\nDrop,ally,1,1,0\n")

    def winners(*players):
        found = score("marvin", {"players": players}, "--extra-cards", str(sheet))
        return found["winners"], found["notes"][0]

    comb = {"deck": ["Comb"]}
    assert winners(comb, {"deck": ["Golden Gnome"]}) == ([1], "Level on honey, so the Gnome decided it.")
    assert winners(comb | {"tie_break": "Comb"}, comb | {"tie_break": "Drop"})[0] == [0]
    level, note = winners(comb, comb)
    assert level == [0, 1]
    assert "no card has been drawn" in note


def test_no_nabis_ability_runs_first_and_only_a_loss_makes_a_winner(score, tmp_path):
    sheet = tmp_path / "more.csv"
    sheet.write_text(
        "name,kind,color,cost,power,toughness,effect\nBomb,plant,red,1 red,1,1,dies: damage 5 to opponent\n"
    )
    position = {"players": [{"garden": [{"name": "Bomb", "damage": 1}]}, {"hp": 5}]}
    found = score("nabis", position, "--extra-cards", str(sheet))
    assert (*outcome(found), found["verdict"]) == ([25, 5], [], "Nobody has won yet.")
    assert outcome(score("nabis", {"players": [{"hp": 0}, {"hp": 1}]})) == ([0, 1], [1])


@pytest.mark.parametrize("version", [1, 2])
def test_positions_of_every_version_are_scored(score, version):
    position = json.loads((FIXTURES / f"vicious-position-v{version}.json").read_text("utf-8"))
    state = potager.load("vicious", **position.get("options", {})).from_position(position)
    assert score("vicious", position)["scores"] == state.scores()
    assert state.position() == {"options": state.position()["options"]} | position | {"version": 2}
