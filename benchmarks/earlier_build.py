"""Times this build beside an earlier one, in one run: python benchmarks/earlier_build.py CHECKOUT

Run `make compiled` in both checkouts first. The two take turns at the same seeded work, in short slices, so
that a busy machine slows both alike. A ratio above 1 means that this build is the faster.
"""

import argparse
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles

import potager
from potager.engine.chance import seeded

ROOT = Path(__file__).resolve().parents[1]
# Both builds play the same NABIS cards.
CARDS = {"nabis": ROOT / "tests" / "fixtures" / "nabis-cards-first-release.csv"}


def tasks(name: str) -> dict[str, Callable[[int], int]]:
    """Each does the work of one seed, and returns how many decisions or calls that was."""
    game = potager.load(name, cards=CARDS.get(name))
    middle = game.new(seed=1)
    middle._play_at_random(seeded(1), 90)
    position, view = middle.position(), middle.view(0)

    def from_python(seed: int) -> int:
        state, chooser, made = game.new(seed=seed), random.Random(seed), 0
        while not state.is_over:
            state.apply(chooser.choice(state.legal_moves()))
            made += 1
        return made

    def with_bot(level: str, most: int, **settings: object) -> Callable[[int], int]:
        def play(seed: int) -> int:
            state, bot, made = game.new(seed=seed), potager.bot(level, seed, **settings), 0
            while not state.is_over and made < most:
                state.apply(bot._choose_at(game, state))
                made += 1
            return made

        return play

    def calls(call: Callable[[], object]) -> Callable[[int], int]:
        return lambda _: len([call() for _ in range(50)])

    return {
        "random decisions from Python": from_python,
        "random decisions inside compiled code": lambda n: game.new(seed=n)._play_at_random(seeded(n), 10**6),
        "greedy decisions": with_bot("greedy", 10**6),
        "search decisions": with_bot("search", 60, iterations=8),
        "copy": calls(middle.copy),
        "position": calls(middle.position),
        "view": calls(lambda: middle.view(0)),
        "from_position": calls(lambda: game.from_position(position)),
        "sample": calls(lambda: game.sample(view, 1)),
    }


def serve(name: str, seconds: float) -> None:
    """For each line, a task and a first seed, prints the task's rate for each CPU second."""
    known = tasks(name)
    for line in sys.stdin:
        task, _, first = line.strip().rpartition(" ")
        start, seed, done = time.process_time(), int(first), 0
        while time.process_time() - start < seconds:
            done += known[task](seed)
            seed += 1
        print(done / (time.process_time() - start), flush=True)


def compare(name: str, builds: list[tuple[Path, Path]], seconds: float, slices: int) -> None:
    workers = [
        subprocess.Popen(
            [python, __file__, "--serve", name, "--seconds", str(seconds), "."],
            env=os.environ | {"PYTHONPATH": str(build)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        for python, build in builds
    ]

    def rate(worker: "subprocess.Popen[str]", task: str, seed: int) -> float:
        assert worker.stdin
        assert worker.stdout
        print(task, seed, file=worker.stdin, flush=True)
        return float(worker.stdout.readline())

    for task in tasks(name):
        ratios = [
            rate(workers[0], task, 1000 * each) / rate(workers[1], task, 1000 * each)
            for each in range(slices)
        ]
        low, _, high = quantiles(ratios)
        print(f"{name:8} {task:38} {median(ratios):.2f}  (quartiles {low:.2f} to {high:.2f})", flush=True)
    for worker in workers:
        worker.communicate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="the earlier checkout")
    parser.add_argument("--build", type=Path, default=ROOT / "build" / "compiled", help="this one's build")
    parser.add_argument("--games", default="vicious,marvin,nabis")
    parser.add_argument("--seconds", type=float, default=0.05, help="of one slice")
    parser.add_argument("--slices", type=int, default=21)
    parser.add_argument("--serve", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.serve:
        serve(given.serve, given.seconds)
        return
    builds = [
        (Path(sys.executable), given.build.resolve()),
        (given.checkout / ".venv" / "bin" / "python", given.checkout.resolve() / "build" / "compiled"),
    ]
    for _, build in builds:
        if not (build / "potager").is_dir():
            parser.error(f"There is no build in {build}. Run `make compiled` in that checkout.")
    for name in given.games.split(","):
        compare(name, builds, given.seconds, given.slices)


if __name__ == "__main__":
    main()
