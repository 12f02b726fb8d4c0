"""Matches in which a network makes its own first choice, which is a quick check of what it has learned."""

from typing import NamedTuple

from potager.bots.evaluator import Evaluator, play_on, share_of_win, side_count, sides_of
from potager.bots.network import Network
from potager.bots.network_evaluator import NetworkEvaluator
from potager.bots.simple import best_rated
from potager.engine.chance import seeded
from potager.engine.game import State
from potager.lab.training.practice import Course, deals, sampler_for
from potager.lab.training.self_play import MAX_DECISIONS

_STREAM = 13
_TABLES = 32


class Trial(NamedTuple):
    course: Course
    number: int
    deals: int  # Each is played from every side.
    network: Network
    rival: Network | None  # Or else greedy.


def play_trial(trial: Trial) -> tuple[float, int, int]:
    """The network's wins, the games, and the deals, which are what an equal player would win."""
    chance = seeded(seeded(trial.course.seed, _STREAM).next() + trial.number)
    games = sampler_for(trial.course, None).games(_TABLES, chance, is_smallest=True)
    states = deals(games, trial.deals, chance)
    shape = games[0]._layout(), states[0]._descriptions(), sides_of(states[0])
    rival = trial.rival and NetworkEvaluator(trial.rival, *shape)
    shares = win_shares(states, NetworkEvaluator(trial.network, *shape), rival)
    return sum(shares), len(shares), len(states)


def win_shares(dealt: list[State], ours: Evaluator, theirs: Evaluator | None) -> list[float]:
    """Of each deal from each side. A game that runs on and on is a tie."""
    sides = side_count(dealt[0])
    live = games = [(state.copy(), side) for state in dealt for side in range(sides)]
    for _ in range(MAX_DECISIONS):
        live = [(state, side) for state, side in live if play_on(state)]
        turns = [(state, state._side(state.to_move) == side) for state, side in live]
        _move([state for state, is_ours in turns if is_ours], ours)
        _move([state for state, is_ours in turns if not is_ours], theirs)
        if not live:
            break
    return [share_of_win(state, side) if state.is_over else 1 / sides for state, side in games]


def _move(states: list[State], evaluator: Evaluator | None) -> None:
    places = evaluator.choices(states) if evaluator else []
    for at, state in enumerate(states):
        state.apply(state._moves()[places[at]] if places else best_rated(state)[0])
