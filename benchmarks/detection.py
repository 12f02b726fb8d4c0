"""Measures how often a balance report finds a planted card, and how often it flags a fair one.

    PYTHONPATH=build/compiled python benchmarks/detection.py cheap gross equal --game marvin

cheap   Built-in cards are made a point cheaper. Those that gain over 2 points by it, on deals of their
        own, are planted in default reports.
gross   A gross card joins the built-in set beside four fair ones, in reports of 400 games.
equal   Default reports on a set whose cards differ only in name.

Prints one line of JSON a row.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from potager.engine.game import Json
from potager.engine.kit import Row
from potager.games import GAMES
from potager.lab.arms import Arm, Edition, Player, Seating
from potager.lab.batches import play_batch
from potager.lab.figures import wilson_interval
from potager.lab.rules import Rules, playtest_of, read_rules
from potager.lab.studies.baseline import Baseline, deals_for_one_each
from potager.lab.studies.card_verdicts import per_copy
from potager.lab.tally import Tally, key
from potager.sheets.writing import write_sheet

LEAST_GAIN = 0.02
GROSS = {
    "marvin": [
        {"kind": "ally", "count": "2", "cost": "2", "purchase": "1", "honey": "9"},
        {"kind": "tool", "count": "2", "cost": "2", "purchase": "5", "combat": "5", "honey": "2"},
    ],
    "nabis": [
        {"kind": "plant", "cost": "1 green", "power": "5", "toughness": "5"},
        {"kind": "treatment", "cost": "1 red", "effect": "play: damage 10 to opponent"},
    ],
    "vicious": [
        {"kind": "victory", "count": "1", "cost": "2 any", "points": "20"},
        {"kind": "specialist", "count": "1", "effect": "play: gain 12 points"},
    ],
}
FAIR = {
    "marvin": {"kind": "ally", "count": "3", "cost": "4", "purchase": "2", "combat": "1", "honey": "2"},
    "nabis": {"kind": "plant", "cost": "3 green", "power": "4", "toughness": "2"},
    "vicious": {"kind": "victory", "count": "1", "cost": "6 any", "points": "5"},
}
NAMES = [f"{size} {plant}" for size in ("Dwarf", "Giant", "Wild", "Early") for plant in ("Pea", "Fig", "Yam")]


def report(game: str, rows: list[Row], seed: int, *flags: str) -> Json:
    with tempfile.TemporaryDirectory() as folder:
        sheet = Path(folder, "cards.csv")
        sheet.write_bytes(write_sheet(playtest_of(read_rules(game, {})).kit, rows, "csv"))
        command = [sys.executable, "-m", "potager", "lab", "report", game, "--cards", str(sheet), *flags]
        command += ["--seed", str(seed), "--json", "--progress", "none"]
        found: Json = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return found


def rate(hits: int, chances: int) -> Json:
    interval = [round(end, 2) for end in wilson_interval(hits, chances)] if chances else None
    return {"hits": hits, "of": chances, "interval": interval}


def price(row: Row) -> int:
    return max(map(int, re.findall(r"\d+", row.get("cost", ""))), default=0)


def cheapened(rules: Rules, names: list[str]) -> list[Row]:
    return [
        row | {"cost": row["cost"].replace(str(price(row)), str(price(row) - 1), 1)}
        if row["name"] in names
        else row
        for row in rules.rows
    ]


def gains(rules: Rules, names: list[str], deals: int) -> dict[str, float]:
    """What each card gains by being a point cheaper, in so many deals of its own."""
    found: dict[str, float] = {}
    sides = [rules, replace(rules, rows=cheapened(rules, names))]
    for pool in Baseline(rules, names).against_peers(names):
        editions = [Edition(side, [Seating(pool.options)]) for side in sides]
        arm = Arm("", round(deals * deals_for_one_each(pool)), 2026, editions, Player("greedy"), pool=pool)
        total = Tally()
        for batch in range(arm.batches):
            total.add(play_batch(arm, batch)[1])
        found |= {name: per_copy(total.changes[key("effect", name)], pool).value for name in pool.cards}
    return found


def cheap(game: str, given: argparse.Namespace) -> Iterator[Json]:
    rules, over, hits, chances = read_rules(game, {}), given.cards, 0, 0
    if not over:
        triable = {name for pool in playtest_of(rules).pools() for name in pool.cards}
        names = [row["name"] for row in rules.rows if row["name"] in triable and price(row) > 1]
        worth = gains(rules, random.Random(1).sample(names, given.candidates), given.deals)
        yield {"gains": {name: round(100 * gain, 1) for name, gain in worth.items()}}
        over = [name for name, gain in worth.items() if gain > LEAST_GAIN]
    at_once = min(given.at_once, len(over))
    for seed in range(given.seed, given.seed + given.reports):
        planted = [over[(seed * at_once + at) % len(over)] for at in range(at_once)]
        found = report(game, cheapened(rules, planted), seed, *given.flags)
        missed = [name for name in planted if name not in found["too_strong"]]
        others = [name for name in found["too_strong"] if name not in planted]
        hits, chances = hits + len(planted) - len(missed), chances + len(planted)
        measured = [
            {name: card[name] for name in ("name", "effect", "gain")}
            for card in found["cards"]
            if card["name"] in missed
        ]
        yield {"seed": seed, "planted": len(planted), "missed": measured, "others_too_strong": others}
    yield {"found": rate(hits, chances)}


def gross(game: str, given: argparse.Namespace) -> Iterator[Json]:
    rows, hits = read_rules(game, {}).rows, 0
    for seed in range(given.seed, given.seed + given.reports):
        new = [FAIR[game] | {"name": name} for name in NAMES[:4]]
        new.append(GROSS[game][seed % len(GROSS[game])] | {"name": "Gross"})
        hits += "Gross" in report(game, rows + new, seed, "--games", "400", *given.flags)["too_strong"]
    yield {"found": rate(hits, given.reports)}


def equal(game: str, given: argparse.Namespace) -> Iterator[Json]:
    """The game's own cards stay only if they are never tried."""
    rules = read_rules(game, {})
    tried = {name for pool in playtest_of(rules).pools() for name in pool.cards}
    rows = [row for row in rules.rows if row["name"] not in tried and row["kind"] != "deck"]
    rows += [FAIR[game] | {"name": name} for name in NAMES]
    flagged = 0
    for seed in range(given.seed, given.seed + given.reports):
        found = report(game, rows, seed, *given.flags)
        flagged += bool(found["too_strong"] or found["too_weak"])
    yield {"cards": len(found["cards"]), "reports_with_a_flag": rate(flagged, given.reports)}


MEASURES = {"cheap": cheap, "gross": gross, "equal": equal}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measures", nargs="+", choices=MEASURES)
    parser.add_argument("--game", choices=GAMES, required=True)
    parser.add_argument("--reports", type=int, default=3, help="for each measure")
    parser.add_argument("--seed", type=int, default=0, help="of the first report")
    parser.add_argument("--candidates", type=int, default=20, help="cards whose gain is measured")
    parser.add_argument("--deals", type=int, default=500, help="for the gain of each")
    parser.add_argument("--cards", nargs="+", help="cards that are known to gain enough, in their place")
    parser.add_argument("--at-once", type=int, default=10, help="cheap cards in one report")
    parser.add_argument("--flags", type=str.split, default=[], help="for each report, as one argument")
    given = parser.parse_args()
    for name in given.measures:
        for row in MEASURES[name](given.game, given):
            print(json.dumps({"measure": name, "game": given.game} | row), flush=True)


if __name__ == "__main__":
    main()
