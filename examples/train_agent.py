"""Trains a linear policy by REINFORCE, through the PettingZoo environment, against a random opponent.

python examples/train_agent.py [--game marvin] [--games 300] [--trials 200] [--seed 1]
"""

import argparse
import math

import numpy as np
from numpy.typing import NDArray

from potager.envs.pettingzoo import PotagerEnv, env

Array = NDArray[np.float64]
Indices = NDArray[np.intp]
RATE = 0.05


class Policy:
    """A softmax over the legal actions. An action's score is its bias plus its weights on what is seen."""

    def __init__(self, table: PotagerEnv, chance: np.random.Generator) -> None:
        self.weights = np.zeros((len(table.action_names), len(table.observation_names)))
        self.biases = np.zeros(len(table.action_names))
        self.chance = chance
        self.choices: list[tuple[Indices, Indices, Array, Array]] = []  # This game's.

    def act(self, observation: Array, legal: Indices) -> int:
        seen = np.flatnonzero(observation)
        features = np.tanh(observation[seen]) / math.sqrt(len(seen))
        scores = self.biases[legal] + self.weights[np.ix_(legal, seen)] @ features
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        pick = self.chance.choice(len(legal), p=odds)
        gradient = -odds  # Of the pick's log probability, by each score.
        gradient[pick] += 1
        self.choices.append((legal, seen, features, gradient))
        return int(legal[pick])

    def learn(self, advantage: float) -> None:
        """Make this game's choices likelier if it went better than usual, and rarer if it went worse."""
        for legal, seen, features, gradient in self.choices:
            step = RATE * advantage * gradient
            self.biases[legal] += step
            self.weights[np.ix_(legal, seen)] += np.outer(step, features)


def play(table: PotagerEnv, policy: Policy, seed: int) -> float:
    """The policy's reward from one game. Its seat alternates with the seed."""
    learner, outcome = table.possible_agents[seed % 2], 0.0
    table.reset(seed=seed)
    policy.choices.clear()
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, _ = table.last()
        legal = np.flatnonzero(observation["action_mask"])
        if terminated or truncated:
            outcome += reward if agent == learner else 0
            table.step(None)
        elif agent == learner and len(legal) > 1:
            table.step(policy.act(observation["observation"], legal))
        else:
            table.step(legal[policy.chance.integers(len(legal))])
    return outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default="marvin", choices=["vicious", "marvin", "nabis"])
    parser.add_argument("--games", type=int, default=300, help="how many to learn from")
    parser.add_argument("--trials", type=int, default=200, help="how many to be measured on")
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    if min(flags.games, flags.seed, flags.trials - 1) < 0:
        parser.error("--trials must be at least 1, and --games and --seed at least 0")

    table = env(flags.game, players=2)
    policy, usual = Policy(table, np.random.default_rng(flags.seed)), 0.0
    first = flags.seed << 32
    for seed in range(first, first + flags.games):
        reward = play(table, policy, seed)
        policy.learn(reward - usual)
        usual += 0.05 * (reward - usual)

    # On deals that it has not met. A tie is half a win, and the interval is Wilson's.
    n, z = flags.trials, 1.96
    wins = sum((play(table, policy, first + flags.games + trial) + 1) / 2 for trial in range(n))
    centre = (wins + z * z / 2) / (n + z * z)
    spread = z * math.sqrt(wins * (n - wins) / n + z * z / 4) / (n + z * z)
    low, high = centre - spread, centre + spread
    print(f"Won {wins / n:.1%} of {n} games against random (95%: {low:.1%} to {high:.1%}).")


if __name__ == "__main__":
    main()
