"""Seat-rotated matches between bots. The result does not depend on the number of workers."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from pathlib import Path

import potager
from potager.engine.chance import seeded
from potager.engine.game import Json
from potager.engine.kit import Row
from potager.games import kit
from potager.lab.own_bots import OwnBot, is_own
from potager.lab.workers import batches, spread_over
from potager.records.files import save_record
from potager.records.form import MOST_NAME_LENGTH
from potager.records.recorder import Recorder

_BATCH = 10


@dataclass(frozen=True)
class Match:
    game: str
    options: Json
    bots: list[str]
    seed: int
    # The rows themselves, so that saving the sheet during a match changes nothing. None is the built-in set.
    cards: list[Row] | None = None
    records: Path | None = None  # The folder in which to save each game.
    search: Json = field(default_factory=dict)


@dataclass
class Tally:
    """Totals for each bot. A win is split among all who share it, teammates included."""

    games: int
    decisions: int
    wins: list[Fraction]
    points: list[int]

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.decisions += other.decisions
        self.wins = [mine + theirs for mine, theirs in zip(self.wins, other.wins, strict=True)]
        self.points = [mine + theirs for mine, theirs in zip(self.points, other.points, strict=True)]


def empty_tally(match: Match) -> Tally:
    return Tally(0, 0, [Fraction(0)] * len(match.bots), [0] * len(match.bots))


def play_match(match: Match, games: int, workers: int) -> Iterator[Tally]:
    """Yield a tally for each batch of games, as it is finished."""
    with spread_over(workers) as spread:
        yield from spread(partial(_play_batch, match), batches(range(games), _BATCH))


def seat_bot(name: str, seed: int, search: Json) -> potager.Bot:
    """A built-in bot or a user's own. `search` has the settings of any that is called "search"."""
    if is_own(name):
        return OwnBot(name, seed)
    return potager.bot(name, seed, **(search if name == "search" else {}))


def _recorded_name(bot: str) -> str:
    """A record is for sharing, so it holds no path."""
    return bot.rpartition(":")[2][:MOST_NAME_LENGTH]


def deal_seed(seed: int, deal: int) -> int:
    return seeded(seeded(seed).next() + deal).next()


def _play_batch(match: Match, numbers: range) -> Tally:
    box = kit(match.game)
    game = box.load(match.options, match.cards)
    count = len(match.bots)
    tally = empty_tally(match)
    for number in numbers:
        # Each deal is played once with every rotation of the seats.
        deal, rotation = divmod(number, count)
        seed = deal_seed(match.seed, deal)
        seated = [(seat + rotation) % count for seat in range(count)]
        bots = [seat_bot(match.bots[index], seed + 1 + index, match.search) for index in seated]
        state = game.new(seed)
        recorder = None if match.records is None else Recorder(box, game, box.stage(state))
        while not state.is_over:
            move = bots[state.to_move]._choose_at(game, state)
            if recorder is None:
                state.apply(move)
            else:
                recorder.play([state.move_text(move)])
            tally.decisions += 1
        if recorder is not None and match.records is not None:
            names = [f"Bot {index + 1}" for index in seated] + box.automata(game)
            record = recorder.record(seed, names, [_recorded_name(match.bots[index]) for index in seated])
            save_record(record, match.records / f"{match.game}-{number + 1:06}.json.gz")
        winners, scores = state.winners(), state.scores()
        tally.games += 1
        for seat, index in enumerate(seated):
            tally.points[index] += scores[seat]
            if seat in winners:
                tally.wins[index] += Fraction(1, len(winners))
    return tally


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    z = 1.96
    centre = (wins + z * z / 2) / (games + z * z)
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, centre - spread), min(1.0, centre + spread)
