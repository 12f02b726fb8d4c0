"""Matches between bots, in every order of seats. The result does not depend on the number of workers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import potager
from potager.engine.chance import seeded
from potager.engine.game import Game, Json
from potager.engine.kit import Row
from potager.files import write_whole
from potager.games import kit
from potager.lab.figures import wilson_interval
from potager.lab.own_bots import OwnBot, is_own
from potager.lab.seat_orders import Order, seat_orders
from potager.records.recorder import Recorder
from potager.records.schema import MAX_NAME_LENGTH, packed
from potager.workers import Pool, Worker

_BATCH = 10
_ORDER_STREAM = 13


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


class Standings:
    """Wins for each bot, deck or seat. A win is split among all who share it, teammates included."""

    def __init__(self, count: int) -> None:
        self.wins = [Fraction(0)] * count
        self._games = 0
        # Games that share a deal and differ in nothing that is being compared are one piece of evidence.
        self._samples = 0
        self._deal = -1
        self._seen: set[object] = set()

    def add(self, winners: list[int], shared_by: int, deal: int, layout: object) -> None:
        for winner in winners:
            self.wins[winner] += Fraction(1, shared_by)
        if deal != self._deal:
            self._deal, self._seen = deal, set()
        self._games += 1
        self._samples += layout not in self._seen
        self._seen.add(layout)

    def interval(self, index: int) -> tuple[float, float]:
        return wilson_interval(float(self.wins[index] / self._games * self._samples), self._samples)


@dataclass
class MatchTotals:
    by_bot: Standings
    by_deck: Standings
    by_seat: Standings  # In turn order.
    decks: list[str]  # Their names, in a game that has them.
    points: list[int]  # By bot.
    decisions: int = 0


class _Table(NamedTuple):
    number: int
    deal: int
    bots: Order
    decks: Order


class _Result(NamedTuple):
    table: _Table
    first: int
    winners: list[int]
    scores: list[int]
    decisions: int
    record: bytes


def play_match(
    match: Match, games: int, workers: int, on_games: Callable[[int], None] | None = None
) -> MatchTotals:
    game_kit, count = kit(match.game), len(match.bots)
    game = game_kit.load(match.options, match.cards)
    decks = list(game_kit.playtest(game._rule_options(), game).decks())
    totals = MatchTotals(Standings(count), Standings(len(decks)), Standings(count), decks, [0] * count)
    tables = islice(_tables(match, game), games)
    size = min(_BATCH, -(-games // workers))
    with Pool(workers) as pool:
        for results in pool.map(partial(_play_batch, match), iter(lambda: list(islice(tables, size)), [])):
            for result in results:
                _add(totals, match, result)
                if match.records is not None:
                    name = f"{match.game}-{result.table.number + 1:06}.json.gz"
                    write_whole(match.records / name, result.record)
            if on_games is not None:
                on_games(len(results))
    return totals


def _tables(match: Match, game: Game) -> Iterator[_Table]:
    """Decks change seats too, on the same deal."""
    game_kit, chance, number = kit(match.game), seeded(match.seed, _ORDER_STREAM), 0
    decks = game._rule_options()["decks"] if game_kit.about.has_decks else []
    differ = any(deck != decks[0] for deck in decks)
    deck_orders = seat_orders(len(decks), [], chance)
    for deal, orders in enumerate(seat_orders(game.players, game_kit.teams(game), chance)):
        for deck_order in next(deck_orders) if differ else [tuple(range(len(decks)))]:
            for order in orders:
                yield _Table(number, deal, order, deck_order)
                number += 1


def _add(totals: MatchTotals, match: Match, result: _Result) -> None:
    table, shared_by = result.table, len(result.winners)
    seats = [seat for seat in result.winners if seat < len(table.bots)]  # Not an automaton's.
    layout = tuple(match.bots[index] for index in table.bots), table.decks
    totals.by_bot.add([table.bots[seat] for seat in seats], shared_by, table.deal, layout)
    if table.decks:
        totals.by_deck.add([table.decks[seat] for seat in seats], shared_by, table.deal, table.decks)
    places = [(seat - result.first) % len(table.bots) for seat in seats]
    totals.by_seat.add(places, shared_by, table.deal, table.decks)
    totals.decisions += result.decisions
    for seat, index in enumerate(table.bots):
        totals.points[index] += result.scores[seat]


def seat_bot(name: str, seed: int, search: Json) -> potager.Bot:
    """A built-in bot or a user's own. `search` has the settings of any that is called "search"."""
    if is_own(name):
        return OwnBot(name, seed)
    return potager.bot(name, seed, **(search if name == "search" else {}))


def check_bots(names: list[str], search: Json) -> None:
    """In a worker, since what a user's own bot sets up, such as a GPU, may not survive a fork."""
    with Worker() as worker:
        worker.call(_check_bots, names, search)


def _check_bots(names: list[str], search: Json) -> None:
    for name in names:
        seat_bot(name, 0, search)


def _recorded_name(bot: str) -> str:
    """A record is for sharing, so it holds no path."""
    return bot.rpartition(":")[2][:MAX_NAME_LENGTH]


def deal_seed(seed: int, deal: int) -> int:
    return seeded(seeded(seed).next() + deal).next()


def _play_batch(match: Match, tables: list[_Table]) -> list[_Result]:
    game_kit = kit(match.game)
    given = game_kit.load(match.options, match.cards)
    playtest = game_kit.playtest(match.options, given)
    games: dict[Order, Game] = {(): given}
    for order in {table.decks for table in tables if table.decks}:
        decks = given._rule_options()["decks"]
        games[order] = playtest.with_options({"decks": [decks[index] for index in order]}).game
    results = []
    for table in tables:
        game, seed, decisions = games[table.decks], deal_seed(match.seed, table.deal), 0
        bots = [seat_bot(match.bots[index], seed + 1 + index, match.search) for index in table.bots]
        state = game.new(seed)
        first = playtest.turn(state)
        recorder = None if match.records is None else Recorder(game_kit, game, game_kit.presenter(state))
        while not state.is_over:
            move = bots[state.to_move]._choose_at(game, state)
            if recorder is None:
                state.apply(move)
            else:
                recorder.play([state.move_text(move)])
            decisions += 1
        record = b""
        if recorder is not None:
            names = [f"Bot {index + 1}" for index in table.bots] + game_kit.automata(game)
            played_by: list[str | None] = [_recorded_name(match.bots[index]) for index in table.bots]
            record = packed(recorder.record(seed, names, played_by))
        results.append(_Result(table, first, state.winners(), state.scores(), decisions, record))
    return results
