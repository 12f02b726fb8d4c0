"""Plants one blunder in each of some greedy games, and counts how often the review puts it first.

    python benchmarks/review.py --game nabis --games 20 --seed 2026

A blunder is found by playing whole games to their end, so the review's value function has no say in it.
The review's next two findings in each game are played out likewise, to see whether they are real.
Prints one line of JSON a game, and then the totals, with 95% intervals.
"""

import argparse
import json
import random
import statistics
import time
from contextlib import suppress
from itertools import count
from typing import NamedTuple

import potager
from potager.bots.evaluator import share_of_win
from potager.engine.errors import IllegalMove
from potager.engine.game import Game, Json, State
from potager.games import GAMES, kit
from potager.lab.figures import wilson_interval
from potager.records.recorder import Recorder
from potager.records.review.mistakes import mean_and_error
from potager.records.review.replaying import Replayer, game_of
from potager.records.review.reviewing import review
from potager.records.review.schema import GameReview, Mistake
from potager.records.schema import Record, record_of
from potager.records.starts import beginning

MIN_BLUNDER = 0.25
_ROUNDS = (4, 12, 48)  # A blunder must show in each of these numbers of fresh worlds.
_MAX_TRIED = 60  # Decisions of one deal.


class Planted(NamedTuple):
    record: Record
    seat: int
    turn: int
    cost: float


def planted(name: str, options: Json, seed: int, last_turns: int | None = None) -> Planted | None:
    """None if no blunder was found in this deal. With `last_turns`, the record starts so near the end."""
    game_kit, game = kit(name), potager.load(name, **options)
    state, states = game.new(seed), []
    while not state.is_over:
        states.append(state.copy())
        state.apply(_by_rating(state, best=True))
    start = None
    if last_turns is not None:
        states = [each for each in states if each._turn >= states[-1]._turn - last_turns + 1]
        start = game_kit.presenter(states[0].copy()).snapshot()
    chance = random.Random(seed)
    choices = [at for at, each in enumerate(states) if len(set(each._ratings())) > 1]
    tried = chance.sample(choices, min(len(choices), _MAX_TRIED))
    found = next(((at, cost) for at in tried if (cost := _cost_of_worst(game, states[at], chance))), None)
    if found is None:
        return None
    at, cost = found
    recorder = Recorder(game_kit, game, *beginning(game_kit, game, seed, start))
    state, turn = recorder.presenter.state, 0
    for number in count():
        if state.is_over:
            break
        if number == at:
            turn = sum(event.opens_turn for step in recorder.steps for event in step.events)
        recorder.play([state.move_text(_by_rating(state, best=number != at))])
    names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"][: game.players] + game_kit.automata(game)
    record = record_of(
        game_kit, game, recorder.presenter, recorder.steps, seed, names, [None] * game.players, start
    )
    return Planted(record, states[at].to_move, max(1, turn), cost)


def place_of(blunder: Planted, found: GameReview) -> int | None:
    """From 1, among everyone's mistakes. A review tells only a player's worst decision of a turn."""
    told = [(each.seat, each.turn) for each in found.mistakes]
    return told.index((blunder.seat, blunder.turn)) + 1 if (blunder.seat, blunder.turn) in told else None


def played_out_cost(record: Record, mistake: Mistake, chance: random.Random) -> float:
    """What a mistake that the review found costs in whole games."""
    game_kit = kit(record.game)
    game = game_of(game_kit, record)
    first = mistake.played[0].moves[0]
    state = next(
        each.before
        for each in Replayer(game_kit, game, record).decisions()
        if (each.seat, each.line, each.before.move_text(each.moves[0])) == (mistake.seat, mistake.line, first)
    )
    worlds = _worlds(game, state, _ROUNDS[-1], chance)
    ways = [
        [text for choice in choices for text in choice.moves] for choices in (mistake.better, mistake.played)
    ]
    return _wins(worlds, ways[0]) - _wins(worlds, ways[1])


def _by_rating(state: State, best: bool) -> int:
    moves = state._moves()
    ratings = state._ratings() if len(moves) > 1 else [0.0]
    return moves[ratings.index(max(ratings) if best else min(ratings))]


def _cost_of_worst(game: Game, state: State, chance: random.Random) -> float:
    """What the move that is rated worst loses against the one rated best, or 0 if it is no blunder."""
    best, worst = [state.move_text(_by_rating(state, True))], [state.move_text(_by_rating(state, False))]
    for size in _ROUNDS:
        worlds = _worlds(game, state, size, chance)
        if (wins := _wins(worlds, best)) < MIN_BLUNDER:
            return 0.0
        if (cost := wins - _wins(worlds, worst)) < MIN_BLUNDER:
            return 0.0
    return cost


def _worlds(game: Game, state: State, size: int, chance: random.Random) -> list[State]:
    return [game._resample(state, state.to_move, chance.getrandbits(32)) for _ in range(size)]


def _wins(worlds: list[State], moves: list[str]) -> float:
    """The mover's share of wins after as many of these moves as can be made, and then greedy play."""
    wins = 0.0
    for world in worlds:
        state = world.copy()
        with suppress(IllegalMove):
            for text in moves:
                if state.to_move != world.to_move:
                    break
                state.apply(state.parse_move(text))
        while not state.is_over:
            state.apply(_by_rating(state, best=True))
        wins += share_of_win(state, world._side(world.to_move))
    return wins / len(worlds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="vicious")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    places: list[int | None] = []
    seconds, claimed, real, outdone = list[float](), list[float](), list[float](), 0
    for seed in count(arguments.seed):
        if len(places) == arguments.games:
            break
        if blunder := planted(arguments.game, {"players": 2}, seed):
            began = time.process_time()
            found = review(blunder.record)
            seconds.append(round(time.process_time() - began, 1))
            places.append(place_of(blunder, found))
            others = [each for place, each in enumerate(found.mistakes, 1) if place != places[-1]][:2]
            claimed += [each.cost for each in others]
            costs = [played_out_cost(blunder.record, each, random.Random(seed)) for each in others]
            real += costs
            outdone += places[-1] != 1 and bool(costs) and costs[0] >= blunder.cost
            row = {"seed": seed, "turn": blunder.turn, "cost": round(blunder.cost, 2), "place": places[-1]}
            print(json.dumps(row | {"cpu_seconds": seconds[-1]}), flush=True)
    totals = {
        "games": len(places),
        "first": places.count(1),
        "interval": [round(end, 2) for end in wilson_interval(places.count(1), len(places))],
        "behind_a_worse_one": outdone,
        "missed": places.count(None),
        "median_cpu_seconds": statistics.median(seconds),
        "most_cpu_seconds": max(seconds),
    }
    if len(real) > 1:
        mean, error = mean_and_error(real)
        totals |= {
            "other_findings": len(real),
            "their_cost": round(statistics.fmean(claimed), 3),
            "their_cost_played_out": [round(mean + errors * error, 3) for errors in (-1.96, 0, 1.96)],
        }
    print(json.dumps(totals))


if __name__ == "__main__":
    main()
