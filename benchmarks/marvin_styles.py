"""Measures the ways to win at Marvin's Gardens, in games between greedy bots with different styles of play.

    python benchmarks/marvin_styles.py --games 400 --seed 2026

Prints one line of JSON a pair of bots. `wins` is the first bot's share, then the ends of its 95% interval.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import potager
from potager.engine.game import Json
from potager.games.marvin.bot import greedy
from potager.games.marvin.bot.forecast import PlayStyle
from potager.games.marvin.game import MarvinsGardens
from potager.games.marvin.rules import legal, scoring, turn
from potager.games.marvin.rules import moves as m
from potager.games.marvin.rules.options import Options
from potager.lab.figures import wilson_interval

STYLES = {
    "buyer": PlayStyle(buying=1.4, fighting=0.6),
    "fighter": PlayStyle(buying=0.6, fighting=1.4),
    "thinner": PlayStyle(thinning=3.0),
    "plain": PlayStyle(),
}
CARELESS = PlayStyle(health=0.0)
HABITS = {"bought": m.BUY, "beaten": m.BEAT, "removed": m.REMOVE, "healing_turns": m.HEAL}


def duel(options: Options, one: PlayStyle, other: PlayStyle, seeds: range) -> Json:
    """Each deal is played from both sides. The ratings rest on the view alone, so none is sampled."""
    wins, types = 0.0, Counter[int]()
    for seed in seeds:
        deal, side = divmod(seed, 2)
        board, chooser = turn.deal(options, deal), random.Random(deal)
        while not board.is_over:
            moves = legal.legal_moves(board)
            if len(moves) > 1:
                ratings = greedy.ratings(board, moves, one if board.to_move == side else other)
                moves = [move for move, rating in zip(moves, ratings, strict=True) if rating == max(ratings)]
            move = chooser.choice(moves)
            types[m.type_of(move)] += board.to_move == side
            turn.play(board, move)
        winners = scoring.leaders(board)
        wins += (side in winners) / len(winners)
    shares = [round(each, 3) for each in (wins / len(seeds), *wilson_interval(wins, len(seeds)))]
    return {"wins": shares} | {name: round(types[type] / len(seeds), 1) for name, type in HABITS.items()}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=400, help="for each pair of bots")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--cards", help="a card sheet, in place of the built-in set")
    given = parser.parse_args(arguments)
    if given.games < 2:
        parser.error("--games must be at least 2")
    try:
        game = potager.load("marvin", cards=given.cards)
    except potager.BadInput as error:
        parser.error(str(error))
    assert isinstance(game, MarvinsGardens)
    bots, seeds = STYLES | {"careless": CARELESS}, range(given.seed, given.seed + given.games)
    for one, other in [*combinations(STYLES, 2), ("careless", "plain"), ("plain", "plain")]:
        row = {"bot": one, "against": other} | duel(game._options, bots[one], bots[other], seeds)
        print(json.dumps(row), flush=True)


if __name__ == "__main__":
    main()
