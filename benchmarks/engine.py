"""Times the engine beside OpenSpiel's Hearts and pyminion's Dominion, in one run and on one core.

    make peers && PYTHONPATH=build/compiled .venv/bin/python benchmarks/engine.py

Rates are per CPU second, the median of five samples that take turns with the peer's.
It prints one line of JSON.
"""

import argparse
import itertools
import json
import logging
import os
import random
import statistics
import time
from collections.abc import Callable
from typing import Any

import potager
from potager.engine.build import build_name
from potager.engine.chance import seeded
from potager.engine.game import Game, Json, State
from potager.games import GAMES

# Does a little work, and returns how many units of it.
Work = Callable[[], float]
SAMPLES = 5


def rate(work: Work, seconds: float) -> float:
    units, start = 0.0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        units += work()
    return units / spent


def side_by_side(ours: Work, theirs: Work, seconds: float) -> tuple[float, float]:
    samples = [(rate(ours, seconds), rate(theirs, seconds)) for _ in range(SAMPLES)]
    return statistics.median(one for one, _ in samples), statistics.median(other for _, other in samples)


def repeated(*actions: Callable[[], object]) -> Work:
    def work() -> int:
        for action in actions:
            for _ in range(200):
                action()
        return 200 * len(actions)

    return work


class Hearts:
    def __init__(self) -> None:
        import pyspiel

        self._spiel, self._game, self._chooser = pyspiel, pyspiel.load_game("hearts"), random.Random(1)
        self._bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
        histories = [self._native_game().full_history() for _ in range(300)]
        self._length = statistics.mean(sum(step.player >= 0 for step in history) for history in histories)

    def _native_game(self) -> Any:
        state = self._game.new_initial_state()
        self._spiel.evaluate_bots(state, self._bots, self._chooser.randrange(2**31))
        return state

    def _play(self, state: Any, most: int) -> int:
        """The deal is timed but not counted, as ours is."""
        made, choose = 0, self._chooser.choice
        while made < most and not state.is_terminal():
            made += not state.is_chance_node()
            state.apply_action(choose(state.legal_actions()))
        return made

    def looped(self) -> float:
        return self._play(self._game.new_initial_state(), 10**9)

    def native(self) -> float:
        self._native_game()
        return self._length

    def clones(self) -> Work:
        middle = self._game.new_initial_state()
        self._play(middle, 20)
        return repeated(middle.clone)


class RandomGames:
    def __init__(self, game: Game) -> None:
        self._game, self._seeds = game, itertools.count()
        self._chooser, self._chance = random.Random(1), seeded(1)
        self.length = statistics.mean(self.native() for _ in range(200))

    def looped(self) -> float:
        state, made, choose = self._game.new(next(self._seeds)), 0, self._chooser.choice
        while not state.is_over:
            made += 1
            state.apply(choose(state.legal_moves()))
        return made

    def native(self) -> float:
        return self._game.new(next(self._seeds))._play_at_random(self._chance, 10**9)

    def copies(self) -> Work:
        middles = [self._game.new(seed) for seed in range(10)]
        for state in middles:
            state._play_at_random(self._chance, state.copy()._play_at_random(seeded(2), 10**9) // 2)
        return repeated(*[state.copy for state in middles if not state.is_over])


def against_hearts(name: str, hearts: Hearts, seconds: float) -> Json:
    games = RandomGames(potager.load(name))
    looped, their_looped = side_by_side(games.looped, hearts.looped, seconds)
    native, their_native = side_by_side(games.native, hearts.native, seconds)
    copies, clones = side_by_side(games.copies(), hearts.clones(), seconds)
    return {
        "loop_decisions_per_s": round(looped),
        "loop_to_hearts": round(looped / their_looped, 2),
        "native_decisions_per_s": round(native),
        "native_to_hearts": round(native / their_native, 2),
        "native_games_per_s": round(native / games.length),
        "decisions_per_game": round(games.length),
        "copy_us": round(1e6 / copies, 2),
        "copy_to_hearts": round(clones / copies, 2),
    }


def against_dominion(seconds: float) -> Json:
    from pyminion.bots.examples import BigMoney
    from pyminion.expansions.base import base_set
    from pyminion.game import Game as Dominion

    logging.disable(logging.INFO)
    random.seed(1)
    game, seeds, bot = potager.load("marvin"), itertools.count(), potager.bot("greedy", seed=1)

    def ours() -> float:
        state = game.new(next(seeds))
        while not state.is_over:
            state.apply(bot._choose_at(game, state))
        return float(state.position()["turns_taken"])

    def theirs() -> float:
        result = Dominion([BigMoney("a"), BigMoney("b")], [base_set], log_stdout=False).play()
        return float(sum(player.turns for player in result.player_summaries))

    turns, their_turns = side_by_side(ours, theirs, seconds)
    return {"greedy_turns_per_s": round(turns), "greedy_turns_to_pyminion": round(turns / their_turns, 2)}


def crowded(game: Game, fighters: int) -> State:
    """Each side has this many of its deck's fighters, unlike in their counters, and HP to outlast them."""
    position = game.new(1).position()
    for side in position["players"]:
        probe = {"players": [{"garden": [name for name in sorted(set(side["deck"])) if _stays(game, name)]}]}
        garden = game.from_position(probe).view(0)["players"][0]["garden"]
        names = [card["name"] for card in garden if "power" in card]
        side["garden"] = [
            {"name": names[n % len(names)], "counters": n // len(names)} for n in range(fighters)
        ]
        side["hp"] = 10_000
    return game.from_position(position)


def _stays(game: Game, name: str) -> bool:
    try:
        game.from_position({"players": [{"garden": [name]}]})
    except potager.BadInput:
        return False
    return True


def crowding(seconds: float) -> Json:
    """The cost of a decision with 30 fighters a side, over that with 3."""
    game, chance, bot = potager.load("nabis"), seeded(1), potager.bot("greedy", seed=1)
    few, many = crowded(game, 3), crowded(game, 30)

    def greedily(start: State) -> float:
        state, made = start.copy(), 0
        while made < 40 and not state.is_over:
            state.apply(bot._choose_at(game, state))
            made += 1
        return made

    at_random = side_by_side(
        lambda: few.copy()._play_at_random(chance, 40),
        lambda: many.copy()._play_at_random(chance, 40),
        seconds,
    )
    greedy = side_by_side(lambda: greedily(few), lambda: greedily(many), seconds)
    return {
        "cost_of_ten_times_the_fighters": round(at_random[0] / at_random[1], 1),
        "greedy_cost_of_ten_times_the_fighters": round(greedy[0] / greedy[1], 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", choices=GAMES, help="Normally all.")
    parser.add_argument("--seconds", type=float, default=0.3, help="Of each sample.")
    arguments = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The peers load NumPy, whose idle threads cost CPU time.
    hearts, figures = Hearts(), {}
    for name in [arguments.game] if arguments.game else GAMES:
        figures[name] = against_hearts(name, hearts, arguments.seconds)
        extra = {"marvin": against_dominion, "nabis": crowding}.get(name)
        figures[name] |= extra(arguments.seconds) if extra else {}
    print(json.dumps({"build": build_name(), **figures}))


if __name__ == "__main__":
    main()
