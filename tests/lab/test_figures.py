import random

import pytest

from potager.lab import figures
from potager.lab.arms import shared_out
from potager.lab.tally import WHOLE, Sum, note


def summed(values):
    sums = {}
    for value in values:
        note(sums, {"it": round(WHOLE * value)})
    return sums["it"]


def test_a_share_has_wilsons_interval():
    assert figures.worded(figures.share(Sum(100, 60 * WHOLE)), "share") == "60% (50 to 69%)"
    assert figures.share(Sum(100, 0)).high == pytest.approx(0.037, abs=0.001)


def test_a_mean_has_students_interval():
    mean = figures.mean(summed(range(30)))
    assert (mean.value, mean.high) == (14.5, pytest.approx(17.787, abs=0.01))


@pytest.mark.parametrize("gains", [[-0.5, 0, 0.5], [0] * 18 + [0.5, 0.5]])
def test_intervals_of_paired_gains_hold_the_truth_as_often_as_they_say(gains):
    chance, truth = random.Random(1), sum(gains) / len(gains)
    means = [figures.mean(summed(chance.choices(gains, k=25)), step=0.5) for _ in range(400)]
    assert sum(mean.low <= truth <= mean.high for mean in means) >= 0.94 * 400


def test_games_are_shared_out_with_none_left_over():
    assert shared_out(10, [2, 1, 1, 0]) == [5, 3, 2, 0]
