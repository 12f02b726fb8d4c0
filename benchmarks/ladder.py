"""Measures the searching bots and the levels, with seats rotated and deals paired.

    python -m benchmarks.ladder --game marvin --rows search,levels --games 400

Prints one line of JSON a match, with the 95% Wilson interval of the first bot's win rate. The rows:
  search  the search bot, at 1,000 iterations, against greedy
  levels  each level against the one below it
  ismcts  the search bot against OpenSpiel's ISMCTS, which gets as much CPU time for each decision
  fern    the search bot against Fern at each difficulty
  crowds  the search bot against several greedy bots, and as a team
"""

import argparse
import itertools
import json
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

import potager
from benchmarks.strength import AGAINST_FERN
from potager.bots import LEVELS
from potager.bots.playouts import share_of_win
from potager.engine.game import Json
from potager.games import GAMES, kit
from potager.lab.figures import wilson_interval
from potager.lab.matches import deal_seed
from potager.workers import Pool, batches

ROWS = ("search", "levels", "ismcts", "fern", "crowds")
CROWDS: dict[str, dict[str, Json]] = {
    "vicious": {"three greedy": {"players": 4}, "greedy, in pairs": {"players": 4, "teams": 2}},
    "marvin": {"three greedy": {"players": 4}},
    "nabis": {},
}
_FIRST_GUESS = 0.005  # Seconds for ISMCTS, until the search bot has made a decision to go by.


@dataclass(frozen=True)
class Matchup:
    game: str
    bot: str
    rival: str
    against: str
    options: Json = field(default_factory=dict)


@dataclass
class Clock:
    """One side's thinking, in CPU time, on decisions that were not forced."""

    decisions: int = 0
    seconds: float = 0.0
    longest: float = 0.0
    longest_turn: float = 0.0

    def add(self, other: "Clock") -> None:
        self.decisions += other.decisions
        self.seconds += other.seconds
        self.longest = max(self.longest, other.longest)
        self.longest_turn = max(self.longest_turn, other.longest_turn)

    def mean(self) -> float:
        return self.seconds / self.decisions if self.decisions else 0.0


def matchups(name: str, row: str) -> Iterator[Matchup]:
    if row == "search":
        yield Matchup(name, "search", "greedy", "greedy")
    elif row == "levels":
        yield from (Matchup(name, upper, lower, lower) for lower, upper in itertools.pairwise(LEVELS))
    elif row == "ismcts":
        yield Matchup(name, "search", "ismcts", "OpenSpiel's ISMCTS")
    elif row == "crowds":
        yield from (Matchup(name, "search", "greedy", label, each) for label, each in CROWDS[name].items())
    elif name == "vicious":
        for label, (_, options) in AGAINST_FERN.items():
            yield Matchup(name, "search", "greedy", label, {"players": 1, **options})


def tables(matchup: Matchup) -> list[Json]:
    """Deals go through every pairing of the listed decks in turn."""
    if not kit(matchup.game).about.has_decks:
        return [matchup.options]
    names = [deck.name for deck in kit(matchup.game).deck_builder().catalogue.decks]
    return [matchup.options | {"decks": list(pair)} for pair in itertools.product(names, repeat=2)]


def play_games(matchup: Matchup, seed: int, numbers: range) -> tuple[float, int, Clock, Clock]:
    """The first bot's wins, the turns taken, and each side's thinking."""
    options = tables(matchup)
    sides = matchup.options.get("teams") or matchup.options.get("players", 2)
    wins, turns, own, theirs = 0.0, 0, Clock(), Clock()
    for number in numbers:
        deal, side = divmod(number, sides)
        game, dealt = potager.load(matchup.game, **options[deal % len(options)]), deal_seed(seed, deal)
        state = game.new(dealt)
        bots = [
            potager.bot(matchup.bot, dealt + 1) if seat % sides == side else _rival(matchup, dealt + 2, own)
            for seat in range(game.players)
        ]
        in_turn: dict[tuple[int, int], float] = {}
        while not state.is_over:
            seat, moves, start = state.to_move, state.legal_moves(), time.process_time()
            move = bots[seat]._choose_at(game, state)
            if len(moves) > 1:
                took = time.process_time() - start
                in_turn[seat, state._turn] = in_turn.get((seat, state._turn), 0.0) + took
                (own if seat % sides == side else theirs).add(
                    Clock(1, took, took, in_turn[seat, state._turn])
                )
            state.apply(move)
        wins += share_of_win(state, side)
        turns += state._turn + 1
    return wins, turns, own, theirs


def _rival(matchup: Matchup, seed: int, pace: Clock) -> potager.Bot:
    return PacedIsmcts(seed, pace) if matchup.rival == "ismcts" else potager.bot(matchup.rival, seed)


class PacedIsmcts(potager.Bot):
    """Thinks for as long as the other side has on average."""

    def __init__(self, seed: int, pace: Clock) -> None:
        from benchmarks.openspiel_bot import Ismcts

        super().__init__(seed)
        self._bot, self._pace = Ismcts(seed, _FIRST_GUESS), pace

    def _choose_at(self, game: potager.Game, state: potager.State) -> int:
        self._bot.seconds = self._pace.mean() or _FIRST_GUESS
        return self._bot.choose(game, state.view(state.to_move))


def measure(matchup: Matchup, games: int, seed: int, workers: int) -> Json:
    wins, turns, own, theirs = 0.0, 0, Clock(), Clock()
    with Pool(workers) as pool:
        for won, taken, *clocks in pool.map(partial(play_games, matchup, seed), batches(range(games), 4)):
            wins, turns = wins + won, turns + taken
            own.add(clocks[0])
            theirs.add(clocks[1])
    return {
        "game": matchup.game,
        "bot": matchup.bot,
        "against": matchup.against,
        "games": games,
        "win_rate": round(wins / games, 4),
        "interval": [round(end, 3) for end in wilson_interval(wins, games)],
        "turns": round(turns / games, 1),
        "ms_a_decision": [round(1000 * clock.mean(), 2) for clock in (own, theirs)],
        "longest_decision_s": round(own.longest, 2),
        "longest_turn_s": round(own.longest_turn, 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", choices=GAMES, help="normally all")
    parser.add_argument("--rows", default=",".join(ROWS), help="with commas between; normally all")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    rows = arguments.rows.split(",")
    if not set(rows) <= set(ROWS):
        parser.error(f"--rows takes {', '.join(ROWS)}")
    for row, name in itertools.product(rows, [arguments.game] if arguments.game else GAMES):
        for matchup in matchups(name, row):
            print(
                json.dumps(measure(matchup, arguments.games, arguments.seed, arguments.workers)), flush=True
            )


if __name__ == "__main__":
    main()
