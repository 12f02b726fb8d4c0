"""Measures the balance of a Marvin's Gardens card set, in games between greedy bots.

    python -m benchmarks.balance --games 1000 --seed 2026

Prints one line of JSON a row. Each figure is a mean, followed by the ends of its 95% interval.
"""

import argparse
import json
import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Any

import potager
from benchmarks.marvin_records import Record, Seat, Turn, play
from potager.games.marvin import moves as m
from potager.games.marvin.card_set import LEAST_PLAYERS, MOST_PLAYERS
from potager.games.marvin.game import MarvinsGardens
from potager.games.marvin.options import LENGTHS, Options
from potager.games.marvin.prospects import Leaning
from potager.lab.matches import wilson_interval

Json = dict[str, Any]

PLAIN = Leaning()
LEANINGS = {
    "buyer": Leaning(buying=1.4, fighting=0.6),
    "fighter": Leaning(buying=0.6, fighting=1.4),
    "thinner": Leaning(thinning=3.0),
    "plain": PLAIN,
}
CARELESS = Leaning(health=0.0)
LOW_HEALTH = 3
OPENING_TURNS = 2  # Of each player: the ten starters.


def share(results: Sequence[float]) -> list[float]:
    """Of games, with a Wilson interval."""
    total = sum(results)
    return [round(each, 3) for each in (total / len(results), *wilson_interval(total, len(results)))]


def mean(values: Sequence[float]) -> list[float]:
    """Of one value a game."""
    centre, spread = statistics.fmean(values), 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return [round(each, 3) for each in (centre, centre - spread, centre + spread)]


def ratio(pairs: Sequence[tuple[int, int]]) -> list[float] | None:
    """Of one part and whole a game. The interval allows for a game's turns being alike."""
    whole = statistics.fmean(whole for _, whole in pairs)
    if whole == 0:
        return None
    centre = statistics.fmean(part for part, _ in pairs) / whole
    return mean([centre + (part - centre * each) / whole for part, each in pairs])


def turn_share(
    records: list[Record],
    counts: Callable[[Turn], bool],
    among: Callable[[Turn], bool] = lambda turn: True,
    first: int | None = None,
) -> list[float] | None:
    pairs = []
    for record in records:
        turns = [turn for seat in record.seats for turn in seat.turns[:first] if among(turn)]
        pairs.append((sum(map(counts, turns)), len(turns)))
    return ratio(pairs)


def load(cards: str | None, **options: object) -> Options:
    game = potager.load("marvin", cards=cards, **options)
    assert isinstance(game, MarvinsGardens)
    return game._options


def shape(records: list[Record]) -> Json:
    def by_seat(value: Callable[[Seat], float]) -> list[float]:
        return mean([statistics.fmean(map(value, record.seats)) for record in records])

    def is_idle(turn: Turn) -> bool:
        return not turn.within_reach

    def is_tended(turn: Turn) -> bool:
        return not turn.healed

    players = len(records[0].seats)
    return {
        "turns_each": by_seat(lambda seat: len(seat.turns)),
        "gnome_bought": share([record.gnome_bought for record in records]),
        "over_by_half_way": share([record.deck_left > 0.5 for record in records]),
        "nothing_in_reach": turn_share(records, is_idle, is_tended),
        "nothing_in_reach_at_first": turn_share(records, is_idle, is_tended, OPENING_TURNS),
        "reached_low_health": by_seat(lambda seat: min(turn.health for turn in seat.turns) <= LOW_HEALTH),
        "forced_healing": turn_share(records, lambda turn: turn.health == 0),
        "chosen_healing": turn_share(records, lambda turn: turn.healed and turn.health > 0),
        "bought_off": turn_share(records, lambda turn: turn.bought_off, lambda turn: turn.could_buy_off),
        "wins_in_turn_order": [
            share([record.seats[(record.first + place) % players].win for record in records])
            for place in range(players)
        ],
    }


def shapes(cards: str | None, seeds: range) -> Iterator[Json]:
    """Length, the Gnome, health and seats, at each length and player count."""
    for length in LENGTHS:
        for players in range(LEAST_PLAYERS, MOST_PLAYERS + 1):
            options = load(cards, players=players, length=length)
            records = [play(options, [PLAIN] * players, seed) for seed in seeds]
            yield {"length": length, "players": players, **shape(records)}


def duel(options: Options, one: Leaning, other: Leaning, seeds: range) -> list[Seat]:
    """The first bot's seats. Each deal is played from both sides."""
    seats = []
    for seed in seeds:
        deal, side = divmod(seed, 2)
        seats.append(play(options, [other, one] if side else [one, other], deal).seats[side])
    return seats


def habits(seats: list[Seat]) -> Json:
    return {
        "wins": share([seat.win for seat in seats]),
        "bought": mean([seat.moves[m.BUY] for seat in seats]),
        "beaten": mean([seat.moves[m.BEAT] for seat in seats]),
        "removed": mean([seat.moves[m.REMOVE] for seat in seats]),
        "healing_turns": mean([seat.moves[m.HEAL] for seat in seats]),
        "honey_from_trophies": ratio([(seat.trophy_honey, seat.honey) for seat in seats]),
    }


def leanings(cards: str | None, seeds: range) -> Iterator[Json]:
    """Each way to win against each other, in two-player medium games."""
    options, bots = load(cards), {**LEANINGS, "careless": CARELESS}
    for one, other in [*combinations(LEANINGS, 2), ("careless", "plain"), ("plain", "plain")]:
        yield {"bot": one, "against": other, **habits(duel(options, bots[one], bots[other], seeds))}


def card_rows(cards: str | None, seeds: range) -> Iterator[Json]:
    """How often each card is taken in a turn when it could be, and how its takers fare."""
    options = load(cards)
    offers: dict[str, list[tuple[int, int]]] = defaultdict(list)
    wins: dict[str, list[float]] = defaultdict(list)
    for seed in seeds:
        seats = play(options, [PLAIN, PLAIN], seed).seats
        turns = [turn for seat in seats for turn in seat.turns]
        for name in {name for turn in turns for name in turn.within_reach}:
            reached = [turn for turn in turns if name in turn.within_reach]
            offers[name].append((sum(name in turn.taken for turn in reached), len(reached)))
            takers = [seat for seat in seats if any(name in turn.taken for turn in seat.turns)]
            if len(takers) == 1:
                wins[name].append(takers[0].win)
    for card in options.cards:
        if len(offers[card.name]) > 1:
            won = share(wins[card.name]) if wins[card.name] else None
            yield {"card": card.name, "taken": ratio(offers[card.name]), "sole_taker_wins": won}


STUDIES = {"shapes": shapes, "leanings": leanings, "cards": card_rows}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=1000, help="for each row")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--cards", help="a card sheet, in place of the built-in set")
    parser.add_argument("--only", choices=STUDIES)
    given = parser.parse_args(arguments)
    if given.games < 2:
        parser.error("--games must be at least 2")
    for name in [given.only] if given.only else STUDIES:
        try:
            for row in STUDIES[name](given.cards, range(given.seed, given.seed + given.games)):
                print(json.dumps(row), flush=True)
        except potager.BadInput as error:
            parser.error(str(error))


if __name__ == "__main__":
    main()
