"""Measures the greedy bot's win rates, in every order of seats, and deals paired.

    python benchmarks/strength.py --game marvin --games 1000 --seed 2026

Prints one line of JSON a match, with the 95% Wilson interval of the first bot's win rate.
"""

import argparse
import json
import os

from potager.engine.game import Json
from potager.games.nabis.sheet.reading import built_in
from potager.lab.matches import Match, play_match

EASIER = ["no_redraw", "wilds_count", "four_plants"]
HARDER = ["head_start", "plants_wilds", "smart_wormsworth", "scores_bonuses"]
AGAINST_RANDOM: dict[str, tuple[list[str], Json]] = {
    "random": (["greedy", "random"], {}),
    "three random": (["greedy", "random", "random", "random"], {}),
}
AGAINST_FERN: dict[str, tuple[list[str], Json]] = {
    "easiest Fern": (["greedy"], {"fern": EASIER}),
    "Fern": (["greedy"], {}),
    "hardest Fern": (["greedy"], {"fern": HARDER}),
}
OTHER_LENGTHS: dict[str, tuple[list[str], Json]] = {
    f"random, {length} game": (["greedy", "random"], {"length": length}) for length in ("short", "long")
}
MIRRORS: dict[str, tuple[list[str], Json]] = {
    f"random, both with {deck.name}": (["greedy", "random"], {"decks": [deck.name, deck.name]})
    for deck in built_in().decks
}
MATCHES = {
    "vicious": AGAINST_RANDOM | AGAINST_FERN,
    "marvin": AGAINST_RANDOM | OTHER_LENGTHS,
    "nabis": MIRRORS,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=MATCHES, default="vicious")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    for against, (bots, options) in MATCHES[arguments.game].items():
        match = Match(arguments.game, {"players": len(bots), **options}, bots, arguments.seed)
        standings = play_match(match, arguments.games, arguments.workers).by_bot
        rate, interval = (
            float(standings.wins[0]) / arguments.games,
            [round(end, 3) for end in standings.interval(0)],
        )
        row = {"against": against, "games": arguments.games, "win_rate": rate, "interval": interval}
        print(json.dumps(row), flush=True)


if __name__ == "__main__":
    main()
