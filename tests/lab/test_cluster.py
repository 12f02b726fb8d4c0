"""Every process of a cluster runs the study's own code, whenever it joined."""

import shutil
import sys
from contextlib import closing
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
    with closing(cluster.Cluster(dask.scheduler_address, 1, "pebbles", "random")) as executor:

        def other_stamps(game=None, bot=""):
            return stamps.code_stamps(game, bot) | ({part: "other"} if game else {})

        monkeypatch.setattr(cluster, "code_stamps", other_stamps)
        dask.scale(1)
        runner = Runner(executor, 200)
        with pytest.raises(BadInput, match=f"The worker at .* another version of {part}"):
            runner.play("Playing", [fixture_arm()])
    assert runner.games == 0


def test_a_scheduler_without_potager_is_named(dask):
    def run_function(**_):
        raise ModuleNotFoundError("No module named 'potager'")

    dask.scheduler.handlers["run_function"] = run_function
    with pytest.raises(BadInput, match=r"The Dask scheduler at .* needs the same Potager.* has no Potager"):
        cluster.Cluster(dask.scheduler_address, 1, "pebbles", "random")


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
