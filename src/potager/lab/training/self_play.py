"""Plays practice games side by side, with the network's policy in every seat, and notes each decision."""

from typing import NamedTuple

import numpy as np

from potager.bots.batch import Batch, Floats, Indices, batch_of
from potager.bots.evaluator import final_leads, final_shares, play_on, sides_of
from potager.bots.network import Pass
from potager.bots.simple import best_rated
from potager.engine.game import State
from potager.engine.inputs import Inputs, Layout
from potager.lab.training.gradients import Learner

# How far a decision is judged by those that followed it, and not just by the next (TD(λ) and GAE).
_VALUE_LAMBDA = 0.87
_ADVANTAGE_LAMBDA = 0.75
# The last few games, or any that runs on and on, are left unfinished and judged by the network.
_STRAGGLERS = 0.1
# Moves made at random. The search tries moves that the policy never would, so the values must know them.
_STRAY = 0.04
MAX_DECISIONS = 1500
_LEAD_WEIGHT = 0.3  # Beside the chance of winning. It tells more of a move, and still does in a decided game.


class Experience(NamedTuple):
    batch: Batch
    results: Floats  # What came of each decision: each side's chance, and then each side's lead.
    advantages: Floats
    chosen: Indices  # Among the decision's moves.
    likelihoods: Floats  # Of that choice, as it was made.
    taught: Indices  # Whether the choice was greedy's.


class Step(NamedTuple):
    """One decision of each game that is still going."""

    games: Indices
    estimates: Floats
    weights: Floats  # Of its move: the policy's odds on it, over the odds with which it was drawn.


class Teaching(NamedTuple):
    """The shares of decisions that greedy makes."""

    usual: float = 0.0
    # Where a move is about a made-up card, which is met too seldom to learn by trial alone.
    rare: float = 0.0
    rare_cards: range = range(0)

    def shares(self, batch: Batch, made: Pass) -> Floats:
        cards = batch.moves[:, 0]
        is_rare = np.logical_or.reduceat(
            (cards >= self.rare_cards.start) & (cards < self.rare_cards.stop), made.firsts
        )
        return np.where(is_rare, max(self.usual, self.rare), self.usual)


def play_games(
    states: list[State], layout: Layout, learner: Learner, random: np.random.Generator, teaching: Teaching
) -> Experience | None:
    """None if the games had no decision."""
    sides = np.array(sides_of(states[0]))
    inputs = Inputs(layout, states[0]._descriptions(), len(sides))
    live = [number for number, state in enumerate(states) if _goes_on(state, -1)]
    ends = np.zeros((len(states), 2 * (sides.max() + 1)), np.float32)
    steps: list[Step] = []
    batches, choices, likelihoods, lessons = [], [], [], []
    while live:
        inputs.clear()
        for number in live:
            states[number]._write(inputs)
        made = learner.forward(batch := batch_of(inputs))
        ends[live] = estimates = np.concatenate([made.chances, made.leads], axis=1)
        if len(live) <= _STRAGGLERS * len(states) or len(steps) == MAX_DECISIONS:
            break
        odds = (1 - _STRAY) * made.policy + (_STRAY / batch.move_counts).repeat(batch.move_counts)
        chosen = _drawn(odds, made, batch, random)
        lessons.append(random.random(len(live)) < teaching.shares(batch, made))
        for at in lessons[-1].nonzero()[0]:
            chosen[at] = _greedy(states[live[at]], random)
        likelihoods.append(made.policy[made.firsts + chosen])
        weights = np.where(lessons[-1], 1, likelihoods[-1] / odds[made.firsts + chosen]).astype(np.float32)
        steps.append(Step(np.array(live), estimates, weights))
        batches.append(batch)
        choices.append(chosen)
        live = [each for each, at in zip(live, chosen.tolist(), strict=True) if _goes_on(states[each], at)]
    if not steps:
        return None
    for end, state in zip(ends, states, strict=True):
        if state.is_over:
            end[:] = final_shares(state) + final_leads(state, layout.margin)
    whole = Batch(*map(np.concatenate, zip(*batches, strict=True)))
    gains = _gains(steps, ends, _ADVANTAGE_LAMBDA)
    rows, own = np.arange(len(gains)), sides[whole.movers]
    advantages = gains[rows, own] + _LEAD_WEIGHT * gains[rows, own + ends.shape[1] // 2]
    parts = [np.concatenate(each) for each in (choices, likelihoods, lessons)]
    results = np.concatenate([step.estimates for step in steps]) + _gains(steps, ends, _VALUE_LAMBDA)
    return Experience(whole, results, advantages, *parts)


def _goes_on(state: State, choice: int) -> bool:
    if choice >= 0:
        state.apply(state._moves()[choice])
    return play_on(state) and not state._is_crowded


def _greedy(state: State, random: np.random.Generator) -> int:
    best = best_rated(state)
    return state._moves().index(best[int(random.random() * len(best))])


def _drawn(odds: Floats, made: Pass, batch: Batch, random: np.random.Generator) -> Indices:
    reached = odds.cumsum(dtype=np.float64)
    before = reached[made.firsts] - odds[made.firsts]
    found: Indices = reached.searchsorted(before + random.random(len(before))) - made.firsts
    return found.clip(0, batch.move_counts - 1)


def _gains(steps: list[Step], ends: Floats, trace: float) -> Floats:
    """By how much what followed each decision beat its estimate. A stray move counts little (V-trace)."""
    following, found = ends.copy(), []
    for games, estimates, weights in reversed(steps):
        found.append(weights[:, None] * (following[games] - estimates))
        following[games] = estimates + trace * found[-1]
    return np.concatenate(found[::-1])
