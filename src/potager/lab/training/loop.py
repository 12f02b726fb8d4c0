"""The training loop. In each round, workers practise with one network, which then takes a step."""

import math
from dataclasses import dataclass

import numpy as np

from potager.bots.network import Network, shapes
from potager.bots.threads import one_thread
from potager.engine.inputs import Layout
from potager.lab.training.optimiser import Moments, direction, no_moments
from potager.lab.training.practice import Course, Learned, Share, practise
from potager.lab.training.self_play import Teaching
from potager.workers import Pool

SHARES = 2  # In a round, whatever the workers, so that the result doesn't depend on them.
_GAMES_A_SHARE = 50
_FEWEST_ROUNDS = 100  # A short run has smaller shares.
_TAUGHT = 0.3  # The share of decisions that greedy makes at first. It falls to nothing,
_TAUGHT_ROUNDS = 160  # over so many rounds.
_TAUGHT_OF_RARE = 0.2  # This falls over the whole run.
# Each is the first, and the last.
_RATES = (5.5e-3, 0.5e-4)
_ENTROPIES = (0.005, 0.001)
_WARMING_ROUNDS = 8
_TRAITS_RATE = 3.0  # They start at 0, and each is met by few cards.
_ADAPTING = 0.4  # The part of those schedules that a trained network goes through again.
_DECAY = 0.1  # Of the weights in a round, times the rate.


@dataclass
class Progress:
    """All that a run needs to go on."""

    network: Network
    moments: dict[str, Moments]
    rounds: int = 0


def untrained(game: str, layout: Layout, seed: int) -> Network:
    random, parameters = np.random.default_rng(seed % (1 << 64)), {}
    for name, shape in shapes(layout, 0).items():
        spread = {"ratings": 0.01, "query": 0.02, "partners": 0.0, "hidden": 0.12, "card": 0.2, "move": 0.2}
        parameters[name] = random.normal(0, spread.get(name, 0.05), shape).astype(np.float32)
    parameters["traits_bias"] += 0.05
    return Network(game, [], parameters)


def begin(network: Network) -> Progress:
    parameters = network.parameters.items()
    return Progress(network, {name: no_moments(each.shape, name != "traits") for name, each in parameters})


class Plan:
    """How a run's games are shared out, and how fast it learns from each round."""

    def __init__(self, course: Course, games: int, is_adapting: bool) -> None:
        self._course, self._is_adapting = course, is_adapting
        self._games = max(2, min(_GAMES_A_SHARE, games // (SHARES * _FEWEST_ROUNDS)))
        self.games_a_round = SHARES * self._games
        self.rounds = math.ceil(games / self.games_a_round)

    def play_round(self, progress: Progress, pool: Pool) -> None:
        done = progress.rounds / self.rounds
        taught = _TAUGHT * max(0, 1 - progress.rounds / min(_TAUGHT_ROUNDS, self.rounds / 2))
        if self._is_adapting:
            done, taught = 1 - _ADAPTING * (1 - done), 0.0
        rate, entropy = (first + done * (last - first) for first, last in (_RATES, _ENTROPIES))
        teaching = Teaching(taught, _TAUGHT_OF_RARE * (1 - done))
        numbers = range(SHARES * progress.rounds, SHARES * (progress.rounds + 1))
        shares = [Share(self._course, at, self._games, progress.network, entropy, teaching) for at in numbers]
        learned = list(pool.map(practise, shares))
        with one_thread():
            _step(progress, learned, rate * min(1, (progress.rounds + 1) / _WARMING_ROUNDS))


def _step(progress: Progress, shares: list[Learned], rate: float) -> None:
    game, known, before = progress.network
    traits = list(dict.fromkeys([*known, *(name for share in shares for name in share.traits)]))
    places = {name: place for place, name in enumerate(traits)}
    added, moments = ((0, len(traits) - len(known)), (0, 0)), progress.moments["traits"]
    progress.moments["traits"] = moments._replace(
        mean=np.pad(moments.mean, added), variance=np.pad(moments.variance, added)
    )
    parameters = before | {"traits": np.pad(before["traits"], added)}
    progress.rounds += 1
    for name, weights in parameters.items():
        gradient = np.zeros_like(weights)
        for share in shares:
            if name in share.gradients:
                rows = [places[each] for each in share.traits] if name == "traits" else slice(None)
                gradient[rows] += share.gradients[name]
        if gradient.any():
            way, progress.moments[name] = direction(progress.moments[name], gradient, progress.rounds)
            own_rate = rate * (_TRAITS_RATE if name == "traits" else 1)
            parameters[name] = weights * (1 - _DECAY * own_rate) - own_rate * way
    progress.network = Network(game, traits, parameters)
