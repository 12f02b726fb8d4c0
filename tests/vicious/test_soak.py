"""Random games across all options end with no card made or lost."""

import json

import pytest

import potager
from benchmarks import soak


@pytest.mark.slow
def test_random_games_end_with_every_card(capsys):
    assert soak.main(["--games", "120", "--seed", "1"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["games"], report["failures"]) == (120, [])


@pytest.mark.parametrize(
    ("damage", "cause"),
    [(lambda deck: deck.remove("wild"), "lost.*wild"), (lambda deck: deck.append("herb"), "made.*herb")],
)
def test_the_check_notices_a_card_lost_or_made(damage, cause):
    game = potager.load("vicious")
    position = game.new(seed=1).position()
    box = soak.census(position)
    damage(position["plant_deck"])
    with pytest.raises(soak.Broken, match=cause):
        soak.check_cards(position, box)
