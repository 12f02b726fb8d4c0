"""Times the research interfaces on two-player games, per CPU second: python -m benchmarks.envs"""

import random
import time

import potager
from benchmarks.openspiel_bot import Ismcts
from potager.envs.pettingzoo import env
from potager.games import GAMES

SECONDS = 2.0


def steps_a_second(name: str) -> float:
    """Random play through PettingZoo, with an observation and a mask at each step."""
    table, chooser, steps, start = env(name), random.Random(1), 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        table.reset(seed=steps)
        for _ in table.agent_iter():
            observation, _, terminated, _, _ = table.last()
            table.step(None if terminated else chooser.choice(observation["action_mask"].nonzero()[0]))
            steps += not terminated
    return steps / spent


def simulations_a_second(name: str) -> float:
    """OpenSpiel's ISMCTS, at the decisions of whole games that it plays against itself."""
    game, bot, start = potager.load(name), Ismcts(seed=1, seconds=0.02), time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        state = game.new(bot.searches)
        while not state.is_over:
            state.apply(bot.choose(game, state.view(state.to_move)))
    return bot.simulations / spent


if __name__ == "__main__":
    print("| Game | Actions | Observation | Steps a second | ISMCTS simulations a second |")
    print("|---|---|---|---|---|")
    for name in GAMES:
        table = env(name)
        sizes = len(table.action_names), len(table.observation_names)
        figures = [*sizes, steps_a_second(name), simulations_a_second(name)]
        print(f"| `{name}` | " + " | ".join(f"{figure:,.0f}" for figure in figures) + " |")
