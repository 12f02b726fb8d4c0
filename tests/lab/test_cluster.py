"""Every process of a cluster runs the study's own code, whenever it joined."""

import shutil
import sys
from pathlib import Path

import pytest
from distributed import LocalCluster

from potager.engine.errors import BadInput
from potager.lab import cluster, stamps
from potager.lab.runner import Runner
from tests.lab.test_running import fixture_arm


@pytest.fixture
def dask(lab):
    """It has no workers yet, and runs in this process."""
    address = "127.0.0.1:0"
    with LocalCluster(
        n_workers=0,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=address,
        threads_per_worker=1,
    ) as local:
        yield local


@pytest.mark.parametrize("part", ["Potager", "the game pebbles"])
def test_a_worker_that_joins_late_with_other_code_plays_nothing(dask, monkeypatch, part):
    def other_stamps(game, bot):
        return stamps.code_stamps(game, bot) | {part: "other"}

    executor = cluster.Cluster(dask.scheduler_address, 1, "pebbles", "random")
    monkeypatch.setattr(cluster, "code_stamps", other_stamps)
    dask.scale(1)
    runner = Runner(executor, 200)
    with pytest.raises(BadInput, match=f"The worker at .* another version of {part}"), executor:
        runner.play("Playing", [fixture_arm()])
    assert runner.games == 0


@pytest.mark.parametrize(
    ("file", "part"), [("shingle/kit.py", "the game shingle"), ("mine.py", "the bot mine:Bot")]
)
def test_a_prototypes_code_and_a_bots_are_in_the_stamps(lab, pebbles, monkeypatch, file, part):
    monkeypatch.setenv("POTAGER_GAMES", str(shutil.copytree(pebbles, Path("shingle").absolute())))
    monkeypatch.setattr(stamps, "_stamp", stamps._stamp.__wrapped__)
    Path("mine.py").write_text("class Bot: ...")
    try:
        before = stamps.code_stamps("shingle", "mine:Bot")
        Path(file).write_text(Path(file).read_text() + "\nCHANGED = True\n")
        assert [key for key, _ in stamps.code_stamps("shingle", "mine:Bot").items() - before.items()] == [
            part
        ]
    finally:
        for name in [name for name in sys.modules if name.startswith("potager.games.shingle")]:
            del sys.modules[name]
