"""Measures the balance of a NABIS set's decks, in games between greedy bots.

    python -m benchmarks.match_ups --games 1000 --seed 2026

Prints one line of JSON for each pair of decks, one for each deck against the field, and one for all games.
Each figure is a mean, followed by the ends of its 95% interval. Each deck goes first in half of its games.
"""

import argparse
import json
import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import potager
from benchmarks.balance import Json, mean, share
from potager.games.nabis import advice, legal, turn
from potager.games.nabis.board import OVER
from potager.games.nabis.game import Nabis
from potager.games.nabis.options import Options

USUAL_TURNS = range(12, 25)


@dataclass(frozen=True)
class Result:
    wins: float  # Seat 0's share.
    first_wins: float
    turns: int  # Of both players.
    by_hp: bool


def load(cards: str | None, **options: object) -> Options:
    game = potager.load("nabis", cards=cards, **options)
    assert isinstance(game, Nabis)
    return game._options


def deck_names(cards: str | None = None) -> list[str]:
    return [deck.name for deck in load(cards).set.decks]


def play(options: Options, seed: int) -> Result:
    """The bot's moves rest on its view alone, so it can be spared the sampling of one."""
    board = turn.deal(options, seed)
    first = board.turn
    while board.phase != OVER:
        turn.play(board, advice.best_move(board, legal.legal_moves(board)))
    winners = turn.winners(board)
    shares = [(seat in winners) / len(winners) for seat in (0, 1)]
    return Result(
        shares[0], shares[first], board.turns_taken + 1, min(each.hp for each in board.players) <= 0
    )


def shape(results: list[Result]) -> Json:
    turns = [result.turns for result in results]
    return {
        "games": len(results),
        "first_player_wins": share([result.first_wins for result in results]),
        "turns": mean(turns),
        "median_turns": statistics.median(turns),
        "from_12_to_24_turns": share([each in USUAL_TURNS for each in turns]),
        "ended_by_hp": share([result.by_hp for result in results]),
    }


def rows(cards: str | None, games: int, seed: int) -> Iterator[Json]:
    field: dict[str, list[float]] = defaultdict(list)
    everything: list[Result] = []
    for one, other in combinations(deck_names(cards), 2):
        starts = [load(cards, decks=[one, other], first=first) for first in (0, 1)]
        results = [play(starts[game % 2], seed + len(everything) + game) for game in range(games)]
        everything += results
        wins = [result.wins for result in results]
        field[one] += wins
        field[other] += [1 - each for each in wins]
        yield {"deck": one, "against": other, "wins": share(wins), **shape(results)}
    if not everything:
        raise potager.BadInput("The set has only one deck, so there is no match-up to measure.")
    for deck, wins in field.items():
        yield {"deck": deck, "against": "the field", "wins": share(wins), "games": len(wins)}
    yield shape(everything)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=1000, help="for each pair of decks")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--cards", help="a card sheet, in place of the built-in set")
    given = parser.parse_args(arguments)
    if given.games < 2:
        parser.error("--games must be at least 2")
    try:
        for row in rows(given.cards, given.games, given.seed):
            print(json.dumps(row), flush=True)
    except potager.BadInput as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
