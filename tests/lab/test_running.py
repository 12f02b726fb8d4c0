"""However a study is run, stopped or robbed of a worker, its figures are the same."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import msgspec
import psutil
import pytest

from potager.lab import replays
from potager.lab.arms import Arm, Edition, GameId, Player, Seating
from potager.lab.rules import Rules, read_rules
from potager.lab.runner import Runner
from potager.lab.studies.study import Sample
from potager.records.files import load_record
from potager.workers import Pool
from tests.lab import sheets
from tests.test_workers import STUCK

FIXTURE = Path(__file__).parents[1] / "fixtures" / "study-v1.resume"


@pytest.fixture
def executor():
    with Pool(1) as processes:
        yield processes


def quick_study():
    return [
        "report",
        "marvin",
        "--cards",
        sheets.marvin(),
        "--games",
        "300",
        "--bot",
        "random",
        "--only",
        "seats,cards",
        "--check-games",
        "0",
    ]


def quick_arm():
    """No seat is the hero's, but an arm that names a slow bot has small batches."""
    rules = read_rules("marvin", {"cards": sheets.marvin()})
    return Arm("quick", 60, 1, [Edition(rules, [Seating()])], Player("random"), Player("search", 20))


def test_ctrl_c_keeps_what_is_done_and_two_workers_resume_to_the_figures_of_one(lab):
    # On a fast machine the whole study would fit between two lines of progress.
    talkative = (
        "from potager.cli import lab_progress, main; lab_progress._SECONDS_BETWEEN['json'] = 0; main()"
    )
    command = [sys.executable, "-c", talkative, "lab", *quick_study()]
    command += ["--out", "cut.html", "--progress", "json"]
    with subprocess.Popen(
        [*command, "--workers", "1"], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as study:
        while not json.loads(study.stderr.readline())["done"]:
            pass
        study.send_signal(signal.SIGINT)
        last = json.loads(study.stderr.readlines()[-1])
    assert (study.returncode, last["event"], last["complete"]) == (130, "finished", False)
    kept = json.loads(Path(last["files"]["json"]).read_bytes())["games"]
    assert 0 < kept < 300
    assert "This study was stopped" in Path("cut.html").read_text("utf-8")

    status, _, errors = lab.run(*command[4:], "--workers", 2)
    assert status == 0
    assert json.loads(errors.splitlines()[0])["done"] > 0
    assert list(Path().glob("*.resume")) == []
    assert lab.run(*quick_study(), "--out", "whole.html", "--workers", 1)[0] == 0
    for suffix in ("json", "csv", "html"):
        assert Path(f"cut.{suffix}").read_bytes() == Path(f"whole.{suffix}").read_bytes()


def tallies_with(executor, mishap=None):
    """`mishap` happens once, when some games are done and others are in hand."""
    happened = []

    def watch(status):
        if mishap and 0 < status.done < status.total and not happened:
            happened.append(mishap())

    with executor:
        found = Runner(executor, 60, None, watch).play("Playing", [quick_arm()])
    assert len(happened) == bool(mishap)
    assert found[0][0].games == 60
    return found


def test_a_cluster_that_loses_a_worker_gives_the_same_figures_and_listens_only_on_this_machine(lab):
    from distributed import Client

    from potager.lab.cluster import Cluster, local_cluster

    with local_cluster(2) as cluster, Client(cluster) as client:
        workers = list(client.run(os.getpid).values())
        sockets = [each for pid in [os.getpid(), *workers] for each in psutil.Process(pid).net_connections()]
        assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
        found = tallies_with(
            Cluster(cluster.scheduler_address, 2, "marvin", "random"),
            lambda: os.kill(workers[0], signal.SIGKILL),
        )
        assert workers[0] not in client.run(os.getpid).values()
    assert found == tallies_with(Pool(1))


def test_a_failing_game_is_saved_and_the_study_goes_on(lab):
    Path("flaky.py").write_text(
        "import potager\n"
        "class Flaky:\n"
        "    def __init__(self, seed):\n"
        "        self.bot, self.left = potager.bot('random', seed), 4 if seed % 8 == 0 else -1\n"
        "    def choose(self, game, view):\n"
        "        self.left -= 1\n"
        "        return self.bot.choose(game, view) if self.left else 1 / 0\n"
    )
    flags = ["--cards", sheets.marvin(), "--players", 2, "--only", "seats", "--bot", "flaky.py:Flaky"]
    report = lab.json("report", "marvin", *flags, "--games", 12)
    assert 0 < report["failed_games"] == 12 - report["length"][0]["turns"]["n"] < 12
    assert report["findings"][0]["topic"] == "failures"
    record = load_record(Path("marvin-report-replays", report["failures"][0]["replay"]))
    assert "flaky.py, line 7: ZeroDivisionError" in record.notice
    assert len(record.steps) > 3
    assert record.sheet.winners == []


def fixture_arm():
    rules = Rules("pebbles", {}, [{"name": name, "worth": "1"} for name in ("Agate", "Flint")])
    return Arm("kept", 200, 1, [Edition(rules, [Seating()])], Player("random"))


def test_a_version_1_study_resumes(lab, executor):
    shutil.copy(FIXTURE, "old.resume")
    seen = []
    resumed = Runner(executor, 200, Path("old.resume"), seen.append).play("Playing", [fixture_arm()])
    assert seen[0].done == 80
    [[whole], [start]] = Runner(executor, 280).play(
        "Playing", [fixture_arm(), msgspec.structs.replace(fixture_arm(), deals=80)]
    )
    # The file's 80 games were played by older rules, so only its own tally can give this total.
    kept = next(iter(json.loads(FIXTURE.read_text())["arms"].values()))["tallies"][0]["sums"]["seat\t0"]
    totals = [tally.sum("seat", 0).total for tally in (resumed[0][0], whole, start)]
    assert (resumed[0][0].games, totals[0]) == (200, kept[1] + totals[1] - totals[2])
    assert kept[1] != totals[2]


def test_what_is_kept_does_not_grow_with_the_games(lab, executor):
    sizes = []
    for deals in (300, 3000):
        runner = Runner(executor, deals, Path(f"{deals}.resume"))
        runner.play("Playing", [msgspec.structs.replace(fixture_arm(), deals=deals)])
        runner.save()
        sizes.append(Path(f"{deals}.resume").stat().st_size)
    assert sizes[1] < 1.2 * sizes[0]


def test_a_stopped_study_does_not_wait_for_a_sample_game_that_never_ends(lab, monkeypatch):
    Path("stuck.py").write_text(STUCK)
    monkeypatch.setattr(replays, "_SECONDS_ONCE_STOPPED", 0)
    arm = msgspec.structs.replace(fixture_arm(), player=Player("stuck.py:Stuck"))
    assert replays.records_of({"file": Sample(arm, GameId(0), "Stuck")}, 1, lambda: True) == {}
