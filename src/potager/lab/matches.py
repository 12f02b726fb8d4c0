"""Seat-rotated matches between bots. The result does not depend on the number of workers."""

import math
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from pathlib import Path

import potager
from potager.engine.chance import seeded
from potager.engine.game import Json
from potager.engine.kit import Row
from potager.games import kit
from potager.records.files import save_record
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
    batches = (range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH))
    if workers == 1:
        yield from (_play_batch(match, batch) for batch in batches)
        return
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(partial(_play_batch, match), batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _play_batch(match: Match, numbers: range) -> Tally:
    box = kit(match.game)
    game = box.load(match.options, match.cards)
    count = len(match.bots)
    tally = empty_tally(match)
    for number in numbers:
        # Each deal is played once with every rotation of the seats.
        deal, rotation = divmod(number, count)
        seed = seeded(seeded(match.seed).next() + deal).next()
        seated = [(seat + rotation) % count for seat in range(count)]
        bots = [potager.bot(match.bots[index], seed=seed + 1 + index) for index in seated]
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
            record = recorder.record(seed, names, [match.bots[index] for index in seated])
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
