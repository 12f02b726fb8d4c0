"""Measures the searching bots and the levels, with seats rotated and deals paired.

    python -m benchmarks.ladder --game marvin --rows search,levels --games 400

Prints one line of JSON a match, with the 95% Wilson interval of the first bot's win rate. The rows:
  search     the search bot against greedy
  expansion  the same, with the expansion; in NABIS, with its decks
  thought    the search bot with 48 ms a decision against itself with 3
  sixteenth  Expert's playouts against a sixteenth of them
  levels     each level against the one below it
  ismcts     the search bot against OpenSpiel's ISMCTS, which gets as much CPU time for each decision
  fern       the search bot against Fern at each difficulty
  crowds     the search bot against several greedy bots, and as a team

--bot and --rival take a name, with any limits: search:iterations=100 or search:seconds=0.05.
"""

import argparse
import itertools
import json
import os
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial

import potager
from benchmarks.strength import AGAINST_FERN
from potager.bots import LEVELS
from potager.bots.evaluator import share_of_win
from potager.bots.levels import USUAL_ITERATIONS
from potager.engine.game import Json
from potager.games import GAMES, kit
from potager.lab.figures import wilson_interval
from potager.lab.matches import deal_seed
from potager.workers import Pool, batches

ROWS = ("search", "expansion", "thought", "sixteenth", "levels", "ismcts", "fern", "crowds")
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
    mirrors: tuple[str, ...] = ()  # Decks that each play themselves, in place of all pairings.
    own: Callable[[int], potager.Bot] | None = None  # Makes the first bot, if Potager has none of that name.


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


def matchups(name: str, row: str, bot: str, rival: str) -> Iterator[Matchup]:
    if row == "search":
        yield Matchup(name, bot, rival, rival)
    elif row == "expansion":
        yield Matchup(name, bot, rival, f"{rival}, with the expansion", {"expansion": True})
    elif row == "thought":
        yield Matchup(name, "search:seconds=0.048", "search:seconds=0.003", "itself with 3 ms")
    elif row == "sixteenth":
        yield Matchup(name, "expert", f"search:iterations={USUAL_ITERATIONS // 16}", "a sixteenth")
    elif row == "levels":
        yield from (Matchup(name, upper, lower, lower) for lower, upper in itertools.pairwise(LEVELS))
    elif row == "ismcts":
        yield Matchup(name, bot, "ismcts", "OpenSpiel's ISMCTS")
    elif row == "crowds":
        yield from (Matchup(name, bot, "greedy", label, each) for label, each in CROWDS[name].items())
    elif name == "vicious":
        for label, (_, options) in AGAINST_FERN.items():
            yield Matchup(name, bot, "greedy", label, {"players": 1, **options})


def tables(matchup: Matchup) -> list[Json]:
    """Deals go through every pairing of the listed decks in turn."""
    if matchup.mirrors:
        return [matchup.options | {"decks": [name, name]} for name in matchup.mirrors]
    if not kit(matchup.game).about.has_decks:
        return [matchup.options]
    names = deck_names(matchup.game, False)
    if matchup.options.get("expansion"):
        names = [name for name in deck_names(matchup.game, True) if name not in names]
    return [matchup.options | {"decks": list(pair)} for pair in itertools.product(names, repeat=2)]


def deck_names(name: str, expansion: bool) -> list[str]:
    rows = kit(name).card_rows(_game(name, json.dumps({"expansion": expansion})))
    return [deck.name for deck in kit(name).deck_builder(rows).catalogue.decks]


@cache
def _game(name: str, options: str) -> potager.Game:
    return potager.load(name, **json.loads(options))


def _bot(spec: str, seed: int) -> potager.Bot:
    name, _, limits = spec.partition(":")
    pairs = [limit.split("=") for limit in limits.split(",") if limit]
    return potager.bot(name, seed, **{key: json.loads(value) for key, value in pairs})


def play_games(matchup: Matchup, seed: int, numbers: range) -> tuple[float, int, Clock, Clock]:
    """The first bot's wins, the turns taken, and each side's thinking."""
    options = tables(matchup)
    sides = matchup.options.get("teams") or matchup.options.get("players", 2)
    wins, turns, own, theirs = 0.0, 0, Clock(), Clock()
    first = matchup.own or partial(_bot, matchup.bot)
    for number in numbers:
        deal, side = divmod(number, sides)
        game, dealt = _game(matchup.game, json.dumps(options[deal % len(options)])), deal_seed(seed, deal)
        state = game.new(dealt)
        bots = [
            first(dealt + 1) if seat % sides == side else _rival(matchup, dealt + 2, own)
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
    return PacedIsmcts(seed, pace) if matchup.rival == "ismcts" else _bot(matchup.rival, seed)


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
    parser.add_argument("--bot", default="search", help="in the rows of the search bot")
    parser.add_argument("--rival", default="greedy", help="in the rows search and expansion")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    rows = arguments.rows.split(",")
    if not set(rows) <= set(ROWS):
        parser.error(f"--rows takes {', '.join(ROWS)}")
    for row, name in itertools.product(rows, [arguments.game] if arguments.game else GAMES):
        for matchup in matchups(name, row, arguments.bot, arguments.rival):
            print(
                json.dumps(measure(matchup, arguments.games, arguments.seed, arguments.workers)), flush=True
            )


if __name__ == "__main__":
    main()
