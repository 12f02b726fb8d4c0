"""Whatever reports on bots' games says which cards they could not play in full."""

import json

import pytest
from typer.testing import CliRunner

import potager
from potager.cli import app
from potager.games import kit
from tests.by_hand.tables import BREW, OPTIONS, TREE, game_of, sheet

NOTICE = f"{BREW}, {TREE} and Odd Wasp are played by hand. Bots treat their words after “manual:” as blank."


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize("name", OPTIONS)
def test_the_words_are_on_the_face(name):
    (face,) = [face for face in kit(name).cards(game_of(name)) if face.name == BREW]
    assert face.text == "By hand: Each player swaps a card in hand for one of yours."


@pytest.mark.parametrize(
    "command",
    [["cards", "check", "nabis"], ["sim", "nabis", "--games", 1, "--extra-cards"]],
    ids=["check", "sim"],
)
def test_a_command_names_them(command):
    assert NOTICE in run(*command, sheet("nabis"))
    assert json.loads(run(*command, sheet("nabis"), "--json"))["by_hand"] == [BREW, TREE, "Odd Wasp"]


def test_the_lab_plays_its_trials_and_names_them_in_its_page_and_its_json(tmp_path):
    page = tmp_path / "report.html"
    flags = ["--games", 12, "--players", 2, "--length", "short", "--workers", 1, "--out", page]
    run("lab", "report", "marvin", "--extra-cards", sheet("marvin"), *flags)
    assert NOTICE.replace("Wasp", "Bargain") in page.read_text("utf-8")
    facts = json.loads(page.with_suffix(".json").read_bytes())
    assert (facts["by_hand"], facts["failed_games"]) == ([BREW, TREE, "Odd Bargain"], 0)


@pytest.mark.usefixtures("nibblers")
def test_a_prototype_shows_the_words_and_plays_on(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text("name,kind,count,effect\nWhistle,tool,9,manual: Whistle twice.\n")
    game = potager.load("nibblers", extra_cards=path)
    assert "By hand: Whistle twice." in [face.text for face in kit("nibblers").cards(game)]
    state = game.new(seed=1)
    for _ in range(30):
        if not state.is_over:
            state.apply(state.legal_moves()[0])
    assert "by_hand" not in state.position()
