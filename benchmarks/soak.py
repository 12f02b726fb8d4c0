"""Plays random games under random options, and checks that each ends with every card.

    python benchmarks/soak.py --game marvin --games 10000 --seed 1

Prints one line of JSON, and exits with 1 if a game failed. Game n has the seed `seed + n` for its
options, deal and moves, so `--games 1` with a failure's seed plays that game again.
"""

import argparse
import json
import random
import time
from collections import Counter
from collections.abc import Sequence
from typing import Any

import potager
from potager.games.nabis.sheet.reading import built_in

Json = dict[str, Any]

TEAMS = {4: [None, 2], 6: [None, 2, 3]}
FERN_VARIATIONS = [
    "no_redraw", "wilds_count", "four_plants",
    "head_start", "plants_wilds", "smart_wormsworth", "scores_bonuses",
]  # fmt: skip
VICIOUS_CARDS = [
    "Invasive Yeti", "Buried Competition", "Barrow of Fun", "Tacky Flamboyance",
    "Miserable Company", "Dubious Apple", "Garden Decor", "The Eternal Struggle",
]  # fmt: skip
MAX_DECISIONS = 100_000
CHECK_EVERY = 50


class Broken(Exception):
    """A game did something that no game may."""


def vicious_options(chooser: random.Random) -> Json:
    def some(names: list[str]) -> list[str]:
        return [name for name in names if chooser.random() < 0.5]

    players = chooser.randint(1, 6)
    return {
        "players": players,
        "teams": chooser.choice(TEAMS.get(players, [None])),
        "victories_to_end": chooser.choice([1, 2, 3, 3, 3, 3, 4, 5, 6]),
        "vicious_victories": chooser.choice([False, True, some(VICIOUS_CARDS)]),
        "stacked_markers": chooser.random() < 0.5,
        "stashing": chooser.random() < 0.5,
        "fern": some(FERN_VARIATIONS) if players == 1 else [],
        "first": chooser.choice([None, chooser.randrange(players)]),
    }


def marvin_options(chooser: random.Random) -> Json:
    players = chooser.randint(2, 5)
    return {
        "players": players,
        "length": chooser.choice(["short", "medium", "long"]),
        "first": chooser.choice([None, chooser.randrange(players)]),
    }


def nabis_options(chooser: random.Random) -> Json:
    names = [deck.name for deck in built_in().decks]
    return {
        "decks": [chooser.choice(names), chooser.choice(names)],
        "redraw": chooser.random() < 0.5,
        "pests_block": chooser.random() < 0.5,
        "first": chooser.choice([None, 0, 1]),
    }


OPTIONS = {"vicious": vicious_options, "marvin": marvin_options, "nabis": nabis_options}


def census(position: Json) -> Counter[str]:
    """How many of each card a position holds, wherever they lie."""
    if "gardeners" in position:
        return vicious_census(position)
    return marvin_census(position) if "zone" in position else nabis_census(position)


def nabis_census(position: Json) -> Counter[str]:
    """By seat, because a card never changes sides."""
    cards: Counter[str] = Counter()
    pending = position["pending"]
    for seat, player in enumerate(position["players"]):
        names = player["hand"] + player["deck"] + player["compost"]
        names += [permanent["name"] for permanent in player["garden"]]
        if pending["in_play"] is not None and pending["payer"] == seat:
            names.append(pending["in_play"])
        cards.update(f"{name} of seat {seat}" for name in names)
    return cards


def marvin_census(position: Json) -> Counter[str]:
    cards: Counter[str] = Counter(position["zone"] + position["garden_deck"] + position["garden_discard"])
    for player in position["players"]:
        for key in ("hand", "deck", "discard", "trophies", "removed"):
            cards.update(player[key])
    return cards


def vicious_census(position: Json) -> Counter[str]:
    cards: Counter[str] = Counter(position["pending"]["in_play"])
    for key in ("plant_deck", "specialist_deck", "compost", "retired"):
        cards.update(position[key])
    cards.update(position.get("effects", {}).get("past_events", []))
    for pile in position["victory_piles"]:
        cards.update(pile)
    for gardener in position["gardeners"]:
        cards.update(gardener["hand"] + gardener["face_down_cards"])
        cards.update(card["name"] for card in gardener["victory"])
        cards.update(gardener.get("further", []) + gardener.get("goals", []))
        cards.update(each if isinstance(each, str) else each["name"] for each in gardener.get("helpers", []))
        for category, plot in gardener["plots"].items():
            cards.update({category: plot["plants"], "wild": plot["wilds"], "Bird Bath": plot["bird_bath"]})
        for spot in [*gardener["plots"].values(), *gardener["victory"]]:
            cards.update({"Pollinator": spot["pollinators"], "Pestilence": spot["pestilence"]})
    return cards


def check_cards(position: Json, box: Counter[str]) -> None:
    cards = census(position)
    if box - cards:
        raise Broken(f"cards were lost: {dict(box - cards)}")
    if cards - box:
        raise Broken(f"cards were made: {dict(cards - box)}")


def ran_out_of_rounds(name: str, position: Json) -> bool:
    if name == "nabis":
        return all(player["hp"] > 0 and not player["ran_dry"] for player in position["players"])
    return name == "vicious" and position["token"] is None


def play(name: str, seed: int) -> tuple[int, bool]:
    """Play and check one game. Returns its decisions, and whether it ran out of rounds."""
    chooser = random.Random(seed)
    game = potager.load(name, **OPTIONS[name](chooser))
    state = game.new(seed=seed)
    # Marvin's Gardens leaves some cards in the box, so its count starts from the deal.
    box = census((game.from_position({}) if name == "vicious" else state).position())
    for decisions in range(MAX_DECISIONS):
        if state.is_over or decisions % CHECK_EVERY == 0:
            position = state.position()
            check_cards(position, box)
            game.from_position(position)  # Refuses what can't be, such as too many markers.
            if state.is_over:
                if not state.winners():
                    raise Broken("nobody won")
                return decisions, ran_out_of_rounds(name, position)
        moves = state.legal_moves()
        if not moves:
            raise Broken(f"no move is legal at decision {decisions}")
        state.apply(chooser.choice(moves))
    raise Broken(f"the game did not end in {MAX_DECISIONS} decisions")


def soak(name: str, games: int, seed: int) -> Json:
    started = time.perf_counter()
    decisions = out_of_rounds = 0
    failures: list[Json] = []
    for game_seed in range(seed, seed + games):
        try:
            length, timed_out = play(name, game_seed)
        except Exception as error:  # A crash is a finding, and its seed is worth more than its traceback.
            failures.append({"seed": game_seed, "error": f"{type(error).__name__}: {error}"})
        else:
            decisions += length
            out_of_rounds += timed_out
    return {
        "game": name,
        "games": games,
        "seed": seed,
        "decisions": decisions,
        "out_of_rounds": out_of_rounds,
        "failures": failures,
        "seconds": round(time.perf_counter() - started, 1),
    }


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", choices=OPTIONS, default="vicious")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args(arguments)
    if given.games < 1:
        parser.error("--games must be at least 1")
    report = soak(given.game, given.games, given.seed)
    print(json.dumps(report))
    return 1 if report["failures"] else 0


if __name__ == "__main__":
    raise SystemExit(main())
