"""No study's files take the place of another's."""

import errno
import json
import os
from pathlib import Path

import pytest

from potager.lab.runner import Runner
from tests.lab import sheets


def files(pattern="*"):
    paths = [path for top in Path().glob(pattern) for path in (top, *top.glob("*"))]
    return {str(path): path.read_bytes() for path in paths if path.is_file() and path.suffix != ".resume"}


@pytest.fixture
def report(lab, monkeypatch):
    """Runs a report to `out.html`, and returns its status. It can be stopped after its first batch."""

    def run(seed, *flags, is_stopped=False):
        add = Runner._add
        with monkeypatch.context() as patch:
            if is_stopped:
                patch.setattr(Runner, "_add", lambda runner, *batch: (add(runner, *batch), runner.stop()))
            study = [
                *sheets.even_pebbles(),
                "--only",
                "seats",
                "--players",
                2,
                "--games",
                400,
                "--seed",
                seed,
            ]
            return lab.run("report", *study, "--workers", 1, "--out", "out.html", *flags)[0]

    return run


def summaries():
    found = {path.name: json.loads(path.read_bytes()) for path in Path().glob("out*.json")}
    return {name: (summary["seed"], summary["complete"]) for name, summary in found.items()}


@pytest.mark.parametrize(("seed", "flags"), [(1, []), (2, []), (2, ["--force"])])
def test_a_stopped_study_leaves_a_finished_report_as_it_is(report, seed, flags):
    assert report(1) == 0
    before = files()
    assert report(seed, *flags, is_stopped=True) == 130
    assert before.items() < files().items()
    assert sorted(summaries().values()) == sorted([(1, True), (seed, False)])
    assert report(seed, *flags) == 0
    kept = {"out.1.json": (1, True)} if seed == 2 and not flags else {}
    assert summaries() == {"out.json": (seed, True)} | kept
    assert len(list(Path().glob("out*"))) == 4 * len(summaries())


def test_two_stopped_studies_each_have_their_own_page(report):
    assert [report(seed, is_stopped=True) for seed in (1, 2, 1)] == [130] * 3
    assert sorted(summaries().values()) == [(1, False), (2, False)]


def test_an_earlier_report_is_kept_whole_under_a_number(report):
    report(1)
    first = files("out*")
    assert [report(seed) for seed in (2, 2, 3)] == [0] * 3
    assert summaries() == {"out.1.json": (1, True), "out.2.json": (2, True), "out.json": (3, True)}
    assert files("out.1*") == {name.replace("out", "out.1", 1): data for name, data in first.items()}


def test_a_study_with_no_page_leaves_the_sample_games_of_one_that_has(lab):
    flags = ["report", "pebbles", "--cards", sheets.pebbles(), "--only", "seats", "--games", 4]
    lab.run(*flags, "--workers", 1)
    Path("broken.py").write_text("class Broken:\n    def choose(self, game, view): 1 / 0")
    before = files("pebbles-report*")
    assert lab.json(*flags, "--bot", "broken.py:Broken")["failed_games"] == 4
    assert before.items() < files("pebbles-report*").items()


def test_a_report_that_finds_the_disk_full_leaves_the_old_one_and_can_be_resumed(report, monkeypatch):
    report(1)
    before, write = files(), Path.write_bytes

    def write_if_small(path, data):
        if data.lower().startswith(b"<!doctype"):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_if_small)
    assert report(2, "--force") == 2
    assert files() == before
    assert len(list(Path().glob("*.resume"))) == 1
