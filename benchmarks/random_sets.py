"""Plays random games on sets that are made up from every verb, with the checks of tests/GAME/random_sets.py.

    python benchmarks/random_sets.py --game nabis --games 3400 --seed 0

Prints one line of JSON, and exits with 1 if a game failed or a verb was never performed. Game n has the seed
`seed + n`, so `--games 1` with a failure's seed plays that game again, and a stopped run can go on.
"""

import argparse
import json
import sys
import time
import traceback
from functools import partial
from importlib import import_module
from pathlib import Path

from potager.abilities.grammar import VERB
from potager.workers import Pool

sys.path.insert(0, str(Path(__file__).parents[1]))

GAMES_A_SET = 20


def play(game: str, share: float, seeds: range) -> tuple[set[str], dict[int, str]]:
    """The verbs that were performed, and what failed."""
    verbs: set[str] = set()
    failures = {}
    for seed in seeds:
        try:
            checks = import_module(f"tests.{game}.random_sets")
            verbs |= checks.play_random_game(seed, set_seed=seed // GAMES_A_SET, share=share)
        except Exception:
            failures[seed] = traceback.format_exc(-2)
    return verbs, failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=["vicious", "marvin", "nabis"], required=True)
    parser.add_argument("--games", type=int, default=3400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--share", type=float, default=0.05, help="of decisions that get the slow checks")
    parser.add_argument("--workers", type=int, default=1)
    given = parser.parse_args()
    reference = import_module("tools.effects_reference")
    unused = {
        reference.verb_class(each).__name__ for each in reference.vocabulary(given.game).categories[VERB]
    }
    verbs, began = len(unused), time.monotonic()
    failed: list[int] = []
    seeds = range(given.seed, given.seed + given.games)
    batches = [seeds[at : at + GAMES_A_SET] for at in range(0, len(seeds), GAMES_A_SET)]
    with Pool(given.workers) as pool:
        played = pool.map(partial(play, given.game, given.share), batches)
        for batch, (performed, failures) in zip(batches, played, strict=True):
            unused -= performed
            failed += failures
            for seed, failure in failures.items():
                print(f"Seed {seed}: {failure}", file=sys.stderr)
            print(f"Played up to seed {batch[-1]}.", end="\r", file=sys.stderr)
    figures = {"game": given.game, "games": given.games, "failed": failed, "verbs": verbs}
    print(json.dumps(figures | {"unused": sorted(unused), "seconds": round(time.monotonic() - began)}))
    return int(bool(failed or unused))


if __name__ == "__main__":
    sys.exit(main())
