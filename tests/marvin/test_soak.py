"""Random games at every player count and length end with no card made or lost."""

import json

import pytest

import potager
from benchmarks import soak


def test_random_games_end_with_every_card(capsys):
    assert soak.main(["--game", "marvin", "--games", "100", "--seed", "1"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["game"], report["games"], report["failures"]) == ("marvin", 100, [])


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda seat: seat["deck"].pop(), "lost"),
        (lambda seat: seat["removed"].append("Sheers"), "made.*Sheers"),
    ],
)
def test_the_check_notices_a_card_lost_or_made(damage, cause):
    position = potager.load("marvin").new(seed=1).position()
    box = soak.census(position)
    damage(position["players"][1])
    with pytest.raises(soak.Broken, match=cause):
        soak.check_cards(position, box)
