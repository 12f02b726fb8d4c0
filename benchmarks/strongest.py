"""Measures whether `potager lab decks` finds broken cards that are planted in a built-in set.

    python -m benchmarks.strongest --games 8000 --plants "death loop,stacks damage"

Prints one line of JSON a plant, and one for all. A plant is found if a reported deck has at least four copies
of each of its cards and wins over 70%, or if its pair is reported as clear. With --whole, the plant is at the
end of a whole sheet, in place of being an addition. It needs Linux.
"""

import argparse
import csv
import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.planted_cards import PLANTS, Plant
from potager.engine.game import Json
from potager.lab.figures import wilson_interval
from potager.lab.rules import read_rules
from potager.lab.studies.strongest.deck_findings import TOO_STRONG

_FEWEST_COPIES = 4


def study(plant: Plant, is_whole: bool, flags: list[str]) -> Json:
    with tempfile.TemporaryDirectory() as folder:
        sheet = Path(folder, "planted.csv")
        sheet.write_text(plant.sheet, encoding="utf-8")
        if is_whole:
            rows = read_rules(plant.game, {"extra_cards": sheet}).rows
            with sheet.open("w", encoding="utf-8", newline="") as file:
                writer = csv.DictWriter(file, dict.fromkeys(column for row in rows for column in row))
                writer.writeheader()
                writer.writerows(rows)
        flags = [
            "--cards" if is_whole else "--extra-cards",
            str(sheet),
            "--json",
            "--progress",
            "none",
            *flags,
        ]
        command = [sys.executable, "-m", "potager", "lab", "decks", plant.game, *flags]
        report: Json = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return report


def outcome(plant: Plant, report: Json) -> Json:
    for place, deck in enumerate(report.get("decks", []), 1):
        if all(deck["cards"].get(card, 0) >= _FEWEST_COPIES for card in plant.cards):
            is_found = (deck["wins"]["value"] or 0) > TOO_STRONG
            return {"found": is_found, "place": place} | {
                key: deck[key] for key in ("wins", "style", "cards")
            }
    for place, pair in enumerate(report.get("pairs", []), 1):
        if set(pair["cards"]) == set(plant.cards):
            return {"found": pair["is_clear"], "place": place, "synergy": pair["synergy"]}
    return {
        "found": False,
        "best": [each["cards"] for each in report.get("decks") or report.get("pairs", [])][:1],
    }


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="Other flags go to the study.",
        formatter_class=argparse.RawTextHelpFormatter,
    )
    parser.add_argument("--plants", default=",".join(PLANTS), help=", ".join(PLANTS))
    parser.add_argument("--whole", action="store_true")
    given, flags = parser.parse_known_args()
    names, found = given.plants.split(","), 0
    if unknown := [name for name in names if name not in PLANTS]:
        parser.error(f"there is no plant called {unknown[0]!r}")
    for name in names:
        start = cpu_seconds()
        row = outcome(PLANTS[name], study(PLANTS[name], given.whole, flags))
        found += row["found"]
        print(json.dumps({"plant": name, "cpu_seconds": round(cpu_seconds() - start)} | row), flush=True)
    print(json.dumps({"found": found, "of": len(names), "interval": wilson_interval(found, len(names))}))


if __name__ == "__main__":
    main()
