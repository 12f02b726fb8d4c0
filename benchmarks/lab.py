"""Measures the lab as a designer runs it: a report's time, the gain from a second worker, and its memory.

    PYTHONPATH=build/compiled python benchmarks/lab.py time scaling memory

Prints one line of JSON a row. It needs Linux, and for the first two an idle machine.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from potager.engine.build import build_name
from potager.engine.game import Json
from potager.games import GAMES


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # The most that any one of its processes held.
    report: Json


def run(game: str, games: int, workers: int) -> Run:
    """From the command's start to its end, with the page written."""
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "report.html")
        flags = ["--games", str(games), "--workers", str(workers), "--out", str(page), "--progress", "none"]
        start = time.perf_counter()
        study = subprocess.Popen(
            [sys.executable, "-m", "potager", "lab", "report", game, *flags], stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(study.pid, 0)
        seconds, study.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
        if study.returncode:
            raise SystemExit(f"The report ended with status {study.returncode}.")
        report = json.loads(page.with_suffix(".json").read_bytes())
    return Run(
        round(seconds, 1), round(usage.ru_utime + usage.ru_stime, 1), round(usage.ru_maxrss / 1024, 1), report
    )


def timing(given: argparse.Namespace) -> Iterator[Json]:
    for game in [given.game] if given.game else GAMES:
        found = run(game, given.games, 2)
        yield {"game": game, "games": given.games, "seconds": found.seconds, "cpu_seconds": found.cpu_seconds}


def scaling(given: argparse.Namespace) -> Iterator[Json]:
    """`ceiling` is what the second core gives to two one-worker reports that share nothing."""
    game = given.game or "marvin"
    for _ in range(given.repeats):
        one, two = run(game, given.games, 1), run(game, given.games, 2)
        with ThreadPoolExecutor(2) as pool:
            apart = statistics.fmean(
                each.seconds for each in pool.map(run, [game] * 2, [given.games] * 2, [1] * 2)
            )
        ratios = {
            "speed_up": round(one.seconds / two.seconds, 2),
            "ceiling": round(2 * one.seconds / apart, 2),
        }
        yield {"game": game, "games": given.games, "same": one.report == two.report} | ratios


def memory(given: argparse.Namespace) -> Iterator[Json]:
    game = given.game or "nabis"
    for games in (given.games, 10 * given.games):
        found = run(game, games, 2)
        flagged = {key: found.report[key] for key in ("too_strong", "too_weak")}
        yield {"game": game, "games": games, "megabytes": found.megabytes} | flagged


MEASURES = {"time": timing, "scaling": scaling, "memory": memory}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measures", nargs="+", choices=MEASURES)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--repeats", type=int, default=3, help="of the scaling runs")
    given = parser.parse_args()
    for name in given.measures:
        for row in MEASURES[name](given):
            print(json.dumps({"measure": name, "build": build_name()} | row), flush=True)


if __name__ == "__main__":
    main()
