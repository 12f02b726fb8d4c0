"""A record as sentences."""

import pytest

import potager
from potager.games import kit
from potager.records.recorder import Recorder
from potager.records.turns import turns


@pytest.mark.parametrize("viewer", [None, 0])
@pytest.mark.parametrize("seed", range(3))
def test_a_card_drawn_at_the_start_of_the_first_turn_is_not_in_the_hand_before_it(seed, viewer):
    game_kit, game = kit("nabis"), potager.load("nabis", first=0)
    recorder = Recorder(game_kit, game, game_kit.presenter(game.new(seed)))
    first = turns(recorder.record(seed, ["Ada", "Bo"], [None, None]), viewer)[-1]
    [line] = first.lines
    drawn = line.removeprefix("Ada drew ").removesuffix(".")
    assert sorted([*first.hand, drawn]) == sorted(recorder.presenter.scene(0).zones["hand/0"])
